"""Report a value once where another extractor finds it too, wherever that stands in the pipeline."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from rasa.shared.nlu.constants import ENTITIES
from rasa.shared.nlu.training_data.message import Message

from .parse_data import EXTRACTOR


class MergingMessage(Message):
    """Extractors add their entities with `set`, so those that run after SPLAT are merged here too."""

    @classmethod
    def of(cls, message: Message) -> MergingMessage:
        return cls(message.data, message.output_properties, message.time, message.features)

    def set(self, prop: str, info: Any, add_to_output: bool = False) -> None:
        super().set(prop, _merge(info) if prop == ENTITIES else info, add_to_output)


def overlaps(entity: Mapping[str, Any], start: int, end: int) -> bool:
    """An entity from a payload or a custom extractor may have no place in the text."""
    return entity.get("start", end) < end and start < entity.get("end", start)


def _merge(entities: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The other extractor's entity stays, with its parsed value. It gains our role and group if it has none."""
    merged = []
    for entity in entities:
        twins = [
            other
            for other in entities
            if other.get("extractor") != EXTRACTOR == entity.get("extractor")
            and other.get("entity") == entity["entity"]
            and overlaps(other, entity["start"], entity["end"])
        ]
        for twin in twins:
            twin.update({key: entity[key] for key in ("role", "group") if key in entity and key not in twin})
        if not twins:
            merged.append(entity)
    return merged
