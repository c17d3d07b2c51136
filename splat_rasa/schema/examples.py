"""Give a schema the NLU data that a bot already has: examples, synonyms, regexes and lookup tables."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..files import Node
from .describe import common_role
from .types import DOCUMENTS_INTENT, FALLBACK_INTENT, Annotation, Entity, Example, Intent, Schema

_ANNOTATION = re.compile(
    r"\[(?P<text>[^\]]+)\](?:\((?P<entity>[^:)]+)(?::(?P<value>[^)]+))?\)|(?P<json>\{[^}]+\}|\[[^\]]*\]))"
)
# Rasa's own intents and ours, and those that Rasa reserves for external events.
_NEVER_TYPED = re.compile(rf"({FALLBACK_INTENT}|{DOCUMENTS_INTENT}|session_start|EXTERNAL_.*)\Z")


@dataclass
class Nlu:
    """`regexes` and `lookups` hold pairs of a name and one pattern or value."""

    examples: list[Example] = field(default_factory=list)
    synonyms: dict[str, str] = field(default_factory=dict)
    regexes: list[tuple[str, str]] = field(default_factory=list)
    lookups: list[tuple[str, str]] = field(default_factory=list)


def read_nlu(files: Sequence[Node]) -> Nlu:
    nlu = Nlu()
    for block in (block for file in files for block in file["nlu"]):
        texts = _texts(block["examples"])
        if block["intent"]:
            nlu.examples += [_read_example(text, block, nlu.synonyms) for text in texts]
        elif block["synonym"]:
            nlu.synonyms |= dict.fromkeys(texts, block["synonym"].text())
        elif block["lookup"]:
            nlu.lookups += [(block["lookup"].text(), text) for text in texts]
        elif block["regex"]:
            nlu.regexes += [(block["regex"].text(), check_regex(text, block["examples"])) for text in texts]
    return nlu


def check_regex(pattern: str, source: Node) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise source.error(f"{pattern} is no regular expression ({error.msg}); correct it") from None
    return pattern


def annotate(start: int, end: int, labels: Mapping[str, Any]) -> Annotation:
    """`labels` is an entity in Rasa's form, where a role or group may be missing, or a number."""
    role, group = ("" if labels.get(key) is None else str(labels[key]) for key in ("role", "group"))
    return Annotation(start, end, str(labels["entity"]), role, group)


def with_examples(schema: Schema, examples: Iterable[tuple[str, str]]) -> Schema:
    """`examples` are pairs of an intent and a text."""
    return with_nlu(schema, Nlu([Example(*example) for example in examples]))


def with_nlu(schema: Schema, nlu: Nlu) -> Schema:
    """Sorted and without repeats, so that the order in the files changes nothing.

    As in Rasa, an intent or entity that is in the examples counts even if the domain forgets to declare it.
    """
    examples = sorted({example for example in nlu.examples if example.text.strip()})
    annotated = {annotation.entity for example in examples for annotation in example.annotations}
    mapped = {mapping.entity for slot in schema.slots for mapping in slot.mappings if mapping.entity}
    undeclared = (annotated | mapped) - {entity.name for entity in schema.entities}
    return replace(
        schema,
        intents=_intents_with(examples, schema),
        synonyms=tuple(sorted((text.lower(), str(value)) for text, value in nlu.synonyms.items())),
        entities=(*schema.entities, *map(Entity, sorted(undeclared))),
        annotated=tuple(examples) if annotated else (),
        regexes=tuple(sorted(set(nlu.regexes))),
        lookups=tuple(sorted(set(nlu.lookups))),
    )


def _intents_with(examples: Sequence[Example], schema: Schema) -> tuple[Intent, ...]:
    texts: dict[str, list[str]] = defaultdict(list)
    for intent, text in sorted({(example.intent, example.text.strip()) for example in examples}):
        texts[intent].append(text)
    declared = {intent.name: intent for intent in schema.intents}
    taught = {name.partition("/")[0] for name in texts}
    # Where the author writes examples, an intent that has only a button is not meant to be typed.
    is_taught_bot = len(taught) >= len(declared) / 2

    def complete(intent: Intent) -> Intent:
        variants = {name: Intent(name) for name in texts if name.startswith(f"{intent.name}/")}
        variants |= {variant.name: variant for variant in intent.variants}
        is_explained = intent.description or intent.variants or common_role(intent)
        is_button = is_taught_bot and intent.name in schema.button_intents and not is_explained
        return replace(
            intent,
            examples=tuple(texts.get(intent.name, ())),
            variants=tuple(replace(variants[name], examples=tuple(texts.get(name, ()))) for name in sorted(variants)),
            typed=intent.name in taught or not (is_button or _NEVER_TYPED.match(intent.name)),
        )

    return tuple(map(complete, (*schema.intents, *map(Intent, sorted(taught - set(declared))))))


def _texts(examples: Node) -> list[str]:
    if isinstance(examples.value, list):
        return [(entry["text"] if isinstance(entry.value, dict) else entry).text().strip() for entry in examples]
    return [line.strip()[1:].strip() for line in examples.text().splitlines() if line.strip().startswith("-")]


def _read_example(marked: str, block: Node, synonyms: dict[str, str]) -> Example:
    """An annotation that gives a value is also added to `synonyms`."""
    annotations = []
    for match in _ANNOTATION.finditer(marked):
        start = len(_ANNOTATION.sub(r"\g<text>", marked[: match.start()]))
        for labels in _read_labels(match, block["examples"]):
            annotations.append(annotate(start, start + len(match["text"]), labels))
            if labels.get("value") not in (None, match["text"]):
                synonyms[match["text"]] = str(labels["value"])
    return Example(block["intent"].text(), _ANNOTATION.sub(r"\g<text>", marked), tuple(annotations))


def _read_labels(match: re.Match[str], source: Node) -> list[dict[str, Any]]:
    if not match["json"]:
        return [{"entity": match["entity"], "value": match["value"]}]
    try:
        parsed = json.loads(match["json"])
    except ValueError:
        raise source.error(f"{match['json']} is not JSON; check its quotes") from None
    labels = parsed if isinstance(parsed, list) else [parsed]
    if not all(isinstance(entry, dict) and entry.get("entity") for entry in labels):
        raise source.error(f'{match["json"]} names no entity; write it as {{"entity": "name"}}')
    return labels
