"""What SPLAT writes into a message's parse data, and reads back from the tracker."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..engine.dialogue import Prediction, State
from ..schema.types import FALLBACK_INTENT, Schema

EXTRACTOR = "SplatNLU"
KEY = "splat"
_VERSION = 1
_RANKING_LENGTH = 10


def to_parse_data(prediction: Prediction, schema: Schema, state: State, synonyms: Mapping[str, str]) -> dict[str, Any]:
    """Final values are stored, not changes, because a form that starts applies them a second time."""

    def canonical(value: Any) -> Any:
        if isinstance(value, list):
            return [canonical(item) for item in value]
        return synonyms.get(value.lower(), value) if isinstance(value, str) else value

    entities: list[dict[str, Any]] = []
    for update in prediction.updates:
        mappings = schema.open_mappings(update.slot, intent=prediction.intent, form=state.form, asked=state.asked)
        if mapping := next((mapping for mapping in mappings if mapping.entity), None):
            labels = {key: label for key in ("entity", "role", "group") if (label := getattr(mapping, key))}
            for mention in update.mentions:
                entity = labels | {"start": mention.start, "end": mention.end, "value": canonical(mention.value)}
                if not any(entity.items() <= other.items() for other in entities):
                    entities.append(entity | {"confidence_entity": update.confidence, "extractor": EXTRACTOR})

    ranking = [{"name": name, "confidence": share} for name, share in prediction.ranking[:_RANKING_LENGTH]]
    return {
        "intent": dict(ranking[0]) if prediction.confidence else {"name": FALLBACK_INTENT, "confidence": 0.0},
        "intent_ranking": ranking,
        "entities": sorted(entities, key=lambda entity: entity["start"]),
        KEY: {
            "version": _VERSION,
            "fills": [slot.name for slot in schema.slots],
            "slots": {update.slot: canonical(update.value) for update in prediction.updates},
            "confidences": {update.slot: update.confidence for update in prediction.updates},
        },
    }


def predicted_slots(parse_data: Mapping[str, Any]) -> dict[str, Any]:
    return parse_data.get(KEY, {}).get("slots", {})
