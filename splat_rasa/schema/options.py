"""SplatNLU's options that shape a schema. `docs/rasa.md` explains them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from fnmatch import fnmatchcase
from pathlib import Path

from ..files import Node, read_yaml
from .types import Schema, Slot

# An entity that has no slot counts as a slot.
MAX_INTENTS, MAX_SLOTS = 5000, 300


@dataclass(frozen=True, kw_only=True)
class Options:
    """`source` is where they were read, for messages."""

    source: Node
    fill_from_text: bool = False
    relax_conditions: bool = False
    include_intents: tuple[str, ...] = ()
    exclude_intents: tuple[str, ...] = ()
    include_slots: tuple[str, ...] = ()
    exclude_slots: tuple[str, ...] = ()

    @classmethod
    def defaults(cls) -> dict[str, object]:
        return {f.name: False if f.default is False else None for f in fields(cls) if f.name != "source"}

    @classmethod
    def read(cls, node: Node) -> Options:
        given = {key: default for key, default in cls.defaults().items() if node[key]}
        values = {key: node[key].flag() if default is False else node[key].texts() for key, default in given.items()}
        return cls(source=node, **values)  # type: ignore[arg-type]

    def apply(self, schema: Schema) -> Schema:
        intents = self._choose("intents", [intent.name for intent in schema.intents])
        wanted = self._choose("slots", [*schema.slot_names, *(entity.name for entity in schema.entities)])
        slots = [slot for slot in schema.slots if slot.name in wanted]
        _check_count(self.source, "intents", len(intents), MAX_INTENTS)
        # An entity goes with its slots. One that has none is chosen by its own name.
        mapped, kept = _entities_of(schema.slots), _entities_of(slots)
        entities = tuple(e for e in schema.entities if e.name in (kept if e.name in mapped else wanted))
        _check_count(self.source, "slots", len(slots) + sum(e.name not in mapped for e in entities), MAX_SLOTS)
        return replace(
            schema,
            intents=tuple(
                # An intent that is included by its very name is predicted, whatever else speaks against it.
                replace(i, typed=i.name in intents and (i.typed or i.name in self.include_intents))
                for i in schema.intents
            ),
            slots=tuple(map(_relax, slots) if self.relax_conditions else slots),
            other_slots=(*schema.other_slots, *(slot.name for slot in schema.slots if slot.name not in wanted)),
            entities=entities,
            relax_conditions=self.relax_conditions,
        )

    def _choose(self, kind: str, names: list[str]) -> set[str]:
        chosen = {}
        for key in (f"include_{kind}", f"exclude_{kind}"):
            matches = {p: {name for name in names if fnmatchcase(name, p)} for p in getattr(self, key)}
            if unknown := next((pattern for pattern, found in matches.items() if not found), None):
                raise self.source[key].error(f"'{unknown}' matches none of the domain's {kind}; correct or remove it")
            chosen[key] = set().union(*matches.values())
        return (chosen[f"include_{kind}"] or set(names)) - chosen[f"exclude_{kind}"]


def read_project_options(project: Path) -> Options:
    config = project / "config.yml"
    steps = list(read_yaml(config)["pipeline"]) if config.is_file() else []
    return Options.read(next((s for s in steps if s["name"].text().endswith("SplatNLU")), Node(None, str(config))))


def _check_count(source: Node, kind: str, count: int, limit: int) -> None:
    if count > limit:
        raise source.error(
            f"the domain has {count} {kind}, and SPLAT takes {limit}; leave some out with exclude_{kind}"
        )


def _entities_of(slots: Iterable[Slot]) -> set[str]:
    return {mapping.entity for slot in slots for mapping in slot.mappings}


def _relax(slot: Slot) -> Slot:
    mappings = (replace(m, conditions=tuple(replace(c, asked=None) for c in m.conditions)) for m in slot.mappings)
    return replace(slot, mappings=tuple(mappings))
