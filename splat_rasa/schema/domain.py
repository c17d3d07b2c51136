"""Read a Rasa 3 domain."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..files import Node, read_yaml, yaml_files
from .types import Condition, Entity, Form, Intent, Schema, Slot, SlotKind, SlotMapping

_SECTIONS = ("intents", "entities", "slots", "forms", "responses")
_KINDS = {kind.value: kind for kind in SlotKind} | {"any": SlotKind.TEXT}
_CLASS_PATH = re.compile(r"\w+(\.\w+)+")
_MAPPING_TYPES = ("from_entity", "from_text", "from_intent", "from_trigger_intent", "custom")
_RASAS_OWN_SLOTS = ("requested_slot", "session_started_metadata")
_ISO_FORMS = ("date", "time", "datetime")
_PAYLOAD_INTENT = re.compile(r"\s*/([^\s{@]+)")


def read_domain_files(path: Path) -> list[Node]:
    """A file, or every domain file under a folder."""
    paths = yaml_files(path) if path.is_dir() else [path]
    files = [
        file for file in map(read_yaml, paths) if isinstance(file.value, dict) and any(key in file for key in _SECTIONS)
    ]
    if not files:
        raise Node(None, str(path)).error(
            "holds no Rasa domain; give a domain.yml with `intents` or `slots`, or its folder"
        )
    return files


def read_responses(files: Sequence[Node]) -> dict[str, Node]:
    """The first variation of each response."""
    responses = {name: list(variations) for file in files for name, variations in file["responses"].items()}
    return {name: variations[0] for name, variations in responses.items() if variations}


def domain_to_schema(files: Sequence[Node], *, fill_from_text: bool = False) -> Schema:
    """Everything is sorted by name, so that neither the order in a file nor a split over files changes a result."""
    for file in files:
        # Many Rasa 3 domains still say 2.0. Slots without mappings give a real one away.
        if file["version"].text().startswith("2") and any("mappings" not in slot for _, slot in file["slots"].items()):
            raise file["version"].error("this is a Rasa 2 domain; convert it with `rasa data migrate`")
    responses = read_responses(files)
    intents: dict[str, Intent] = {}
    for intent in (_read_intent(node, responses) for file in files for node in file["intents"]):
        if intent.description or intent.name not in intents:
            intents[intent.name] = intent
    declared = {name: node for name, node in _merge(files, "slots").items() if name not in _RASAS_OWN_SLOTS}
    forms = [_read_form(name, node, declared, responses) for name, node in _merge(files, "forms").items()]
    slots = [_read_slot(name, node, forms, responses, fill_from_text) for name, node in declared.items()]
    return Schema(
        intents=tuple(intents[name] for name in sorted(intents)),
        slots=tuple(slot for slot in slots if slot.mappings),
        forms=tuple(forms),
        other_slots=tuple(slot.name for slot in slots if not slot.mappings),
        initial_values=tuple(
            (name, node["initial_value"].value) for name, node in declared.items() if node["initial_value"]
        ),
        entities=_read_entities(files),
        button_intents=_button_intents(files),
    )


def is_our_mapping(mapping: dict[str, Any], slots_mappings: Sequence[dict[str, Any]], *, fill_from_text: bool) -> bool:
    if mapping["type"] == "from_text":
        return fill_from_text or any(other.get("description") for other in slots_mappings)
    return mapping["type"] == "from_entity" or bool(mapping.get("description"))


def _merge(files: Sequence[Node], section: str) -> dict[str, Node]:
    merged: dict[str, Node] = {}
    for name, node in (item for file in files for item in file[section].items()):
        if name in merged and merged[name].value != node.value:
            raise node.error(f"is declared differently in {merged[name].file}; keep one of the two")
        merged[name] = node
    return dict(sorted(merged.items()))


def _name_and_properties(node: Node, kind: str) -> tuple[str, Node]:
    if not isinstance(node.value, dict):
        return node.required_text(), Node(None, node.file, node.key)
    if len(node.value) != 1:
        raise node.error(f"expected one {kind}; indent its properties under its name")
    return node.items()[0]


def _read_intent(node: Node, responses: dict[str, Node]) -> Intent:
    name, properties = _name_and_properties(node, "intent")
    reply = responses.get(f"utter_{name}")
    variants = tuple(
        Intent(key.removeprefix("utter_"), reply=response["text"].text())
        for key, response in sorted(responses.items())
        if key.startswith(f"utter_{name}/")
    )
    return Intent(name, properties["description"].text(), reply["text"].text() if reply else "", variants=variants)


def _read_entities(files: Sequence[Node]) -> tuple[Entity, ...]:
    entities: dict[str, Entity] = {}
    for name, properties in (_name_and_properties(node, "entity") for file in files for node in file["entities"]):
        if properties or name not in entities:
            roles, groups = properties["roles"].texts(), properties["groups"].texts()
            entities[name] = Entity(name, properties["description"].text(), roles, groups)
    return tuple(entities[name] for name in sorted(entities))


def _button_intents(files: Sequence[Node]) -> tuple[str, ...]:
    variations = (variation for file in files for _, node in file["responses"].items() for variation in node)
    payloads = (button["payload"].text() for variation in variations for button in variation["buttons"])
    return tuple(sorted({match[1] for match in map(_PAYLOAD_INTENT.match, payloads) if match}))


def _read_form(name: str, node: Node, slots: dict[str, Node], responses: dict[str, Node]) -> Form:
    for slot in node["required_slots"]:
        if slot.text() not in slots:
            raise slot.error(f"unknown slot '{slot.text()}'; declare it under `slots`")
    required = node["required_slots"].texts()
    questions = ((slot, ask["text"].text()) for slot in required if (ask := responses.get(f"utter_ask_{name}_{slot}")))
    return Form(name, required, node["ignored_intents"].texts(), tuple(questions))


def _read_slot(name: str, node: Node, forms: Sequence[Form], responses: dict[str, Node], fill_from_text: bool) -> Slot:
    if "description" in node:
        raise node["description"].error("Rasa refuses it here; move it to a mapping: {type: custom, description: ...}")
    description = next(filter(None, (mapping["description"].text() for mapping in node["mappings"])), "")
    for mapping in node["mappings"]:
        if mapping["type"].text() not in _MAPPING_TYPES:
            raise mapping["type"].error(f"use one of {', '.join(_MAPPING_TYPES)}")
    declared = [mapping.value for mapping in node["mappings"]]
    ours = [m for m in node["mappings"] if is_our_mapping(m.value, declared, fill_from_text=fill_from_text)]
    slot = Slot(
        name,
        _read_kind(node),
        description,
        mappings=tuple(map(_read_mapping, ours)),
        allows_dontcare=all(mapping["dontcare"].flag() for mapping in ours if mapping["dontcare"]),
        min_confidence=max((m["min_confidence"].number() for m in ours if m["min_confidence"]), default=0.0),
        iso=next((_read_iso(mapping["iso"], node) for mapping in ours if mapping["iso"]), ""),
        day_first=any(mapping["day_first"].flag() for mapping in ours if mapping["day_first"]),
    )
    if slot.kind is SlotKind.CATEGORICAL:
        # Rasa adds "__other__" to the values that it loads.
        values = {value.text(): value.value for value in node["values"] if value and value.text() != "__other__"}
        kind = slot.kind if values else SlotKind.TEXT
        slot = replace(slot, kind=kind, values=tuple(values), literals=tuple(values.values()))
    for key in (f"utter_ask_{name}", *(f"utter_ask_{form.name}_{name}" for form in forms)):
        if ask := responses.get(key):
            return replace(slot, question=ask["text"].text(), buttons=tuple(b["title"].text() for b in ask["buttons"]))
    return slot


def _read_kind(slot: Node) -> SlotKind:
    """A custom slot class is filled as text, and so is a slot with neither a type nor values."""
    name = slot["type"].text()
    if name.lower() in _KINDS:
        return _KINDS[name.lower()]
    if _CLASS_PATH.fullmatch(name) or not (name or slot["values"]):
        return SlotKind.TEXT
    raise slot["type"].error(f"use one of {', '.join(_KINDS)}")


def _read_iso(node: Node, slot: Node) -> str:
    if node.text().lower() not in _ISO_FORMS:
        raise node.error(f"use one of {', '.join(_ISO_FORMS)}")
    if _read_kind(slot) is not SlotKind.TEXT:
        raise node.error("needs a slot of type text or any")
    return node.text().lower()


def _read_mapping(node: Node) -> SlotMapping:
    return SlotMapping(
        entity=node["entity"].required_text() if node["type"].text() == "from_entity" else "",
        role=node["role"].text(),
        group=node["group"].text(),
        intents=node["intent"].texts(),
        not_intents=node["not_intent"].texts(),
        conditions=tuple(
            Condition(condition["active_loop"].text() or None, condition["requested_slot"].text() or None)
            for condition in node["conditions"]
        ),
    )
