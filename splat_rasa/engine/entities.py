"""Report a message's entities: the slots' values, what the NLU data points to, and entities that have no slot."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ..schema.types import Entity, Schema, Slot, SlotKind, SlotMapping
from .dialogue import EntityMention, Exchange, Mention, SlotUpdate, State
from .evidence import Clue, Evidence
from .model import Model
from .pointer import Pointer
from .slots import decode_slots, open_rows

# No question leads up to an entity that has no slot, and a false one can derail a story.
_NEEDED_WITHOUT_SLOT = 0.6
# Where the NLU data finds the entity in the message, words that it passed over are less likely to be one.
_NEEDED_BESIDE_CLUES = 0.75


class EntityReader:
    """Entities that have no slot are read in a pass of their own, so that they take nothing from the slots."""

    def __init__(self, schema: Schema, model: Model, evidence: Evidence) -> None:
        self._schema, self._evidence = schema, evidence
        stand_ins = stand_in_slots(schema)
        self._free = Schema(slots=stand_ins, synonyms=schema.synonyms)
        self._pointer = Pointer(self._free, model) if stand_ins else None
        self._numbered_groups = {e.name: e.groups for e in schema.entities if all(map(str.isdigit, e.groups))}
        self._item_slack = model._network.item_slack

    def read(
        self, exchange: Exchange, updates: Sequence[SlotUpdate], repeats: Sequence[SlotUpdate], clues: Sequence[Clue]
    ) -> tuple[EntityMention, ...]:
        """Words are one entity at most. A slot's reading comes first, since it knows the conversation."""
        found: list[EntityMention] = []
        candidates = [*of_slots(self._schema, updates, clues), *self._of_clues(exchange.user, clues)]
        for candidate in (
            *candidates,
            *self._of_free_entities(exchange, clues),
            *of_slots(self._schema, repeats, clues),
        ):
            if not any(other.start < candidate.end and candidate.start < other.end for other in found):
                found.append(candidate)
        return self._with_groups(sorted(found, key=lambda mention: mention.start))

    def _of_clues(self, text: str, clues: Sequence[Clue]) -> Iterator[EntityMention]:
        """Longer words first: a known value inside a longer mention is a part of it."""
        for clue in sorted(clues, key=lambda clue: (clue.start - clue.end, -clue.probability)):
            if clue.probability > 0.5:
                value = self._schema.canonical(text[clue.start : clue.end])
                role, group = _likeliest(clue.roles), _likeliest(clue.groups)
                yield EntityMention(clue.entity, clue.start, clue.end, value, clue.probability, role, group)

    def _of_free_entities(self, exchange: Exchange, clues: Sequence[Clue]) -> list[EntityMention]:
        if self._pointer is None:
            return []
        layout, scores = self._pointer.score([exchange], State())
        weighed = self._evidence.weigh(layout, scores.slots, clues)
        updates = decode_slots(layout, weighed, open_rows(layout, weighed), item_slack=self._item_slack)
        return [m for m in of_slots(self._free, updates, clues) if m.confidence >= _needed(m, clues)]

    def _with_groups(self, mentions: list[EntityMention]) -> tuple[EntityMention, ...]:
        """Numbers as groups mean nothing but an order, so where nothing else gave one, the mentions are counted."""
        grouped = []
        for index, mention in enumerate(mentions):
            groups = self._numbered_groups.get(mention.entity, ())
            ordinal = sum(earlier.entity == mention.entity for earlier in mentions[:index])
            is_due = not mention.group and ordinal < len(groups)
            grouped.append(replace(mention, group=groups[ordinal]) if is_due else mention)
        return tuple(grouped)


def _needed(mention: EntityMention, clues: Sequence[Clue]) -> float:
    is_found = any(clue.entity == mention.entity and clue.probability > 0.5 for clue in clues)
    is_passed_over = is_found and _clue_at(mention, mention.entity, clues).probability <= 0.5
    return _NEEDED_BESIDE_CLUES if is_passed_over else _NEEDED_WITHOUT_SLOT


def stand_in_slots(schema: Schema) -> tuple[Slot, ...]:
    mappings = [mapping for slot in schema.slots for mapping in slot.mappings]
    return tuple(slot for entity in schema.entities for slot in _stand_ins(entity, mappings))


def _stand_ins(entity: Entity, mappings: Sequence[SlotMapping]) -> Iterator[Slot]:
    """A list slot for the entity or for each of its roles or named groups, where no real slot takes that."""
    taken = {(mapping.role, mapping.group) for mapping in mappings if mapping.entity == entity.name}
    named = [(role, "") for role in entity.roles] or [("", group) for group in entity.groups if not group.isdigit()]
    for role, group in named or ([] if taken else [("", "")]):
        if (role, group) not in taken and ("", "") not in taken:
            mapping = SlotMapping(entity.name, role, group)
            yield Slot(f"{role or group} {entity.name}".strip(), SlotKind.LIST, entity.description, mappings=(mapping,))


def of_slots(schema: Schema, updates: Sequence[SlotUpdate], clues: Sequence[Clue]) -> Iterator[EntityMention]:
    for update in updates:
        mappings = [mapping for mapping in schema.slot(update.slot).mappings if mapping.entity]
        for mention in update.mentions if mappings else ():
            pairs = ((mapping, _clue_at(mention, mapping.entity, clues)) for mapping in mappings)
            mapping, clue = max(pairs, key=lambda pair: pair[1].probability_for(pair[0]))
            role, group = mapping.role or _likeliest(clue.roles), mapping.group or _likeliest(clue.groups)
            confidence = update.confidence if mention.confidence is None else mention.confidence
            yield EntityMention(mapping.entity, mention.start, mention.end, mention.value, confidence, role, group)


def _clue_at(mention: Mention | EntityMention, entity: str, clues: Sequence[Clue]) -> Clue:
    overlapping = (c for c in clues if c.entity == entity and c.start < mention.end and mention.start < c.end)
    return max(overlapping, key=lambda clue: clue.probability, default=Clue(entity, mention.start, mention.end, 0.0))


def _likeliest(labels: Mapping[str, float]) -> str:
    return max(labels, key=labels.__getitem__, default="")
