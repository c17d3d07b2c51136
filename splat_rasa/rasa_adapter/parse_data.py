"""What SPLAT writes into a message's parse data, and reads back from the tracker."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..engine.dialogue import Prediction
from ..schema.types import FALLBACK_INTENT, Schema

EXTRACTOR = "SplatNLU"
KEY = "splat"
_VERSION = 1
_RANKING_LENGTH = 10


def to_parse_data(prediction: Prediction, schema: Schema, *, fill_from_text: bool) -> dict[str, Any]:
    """Final values are stored, not changes, because a form that starts applies them a second time."""
    ranking = [{"name": name, "confidence": share} for name, share in prediction.ranking[:_RANKING_LENGTH]]
    return {
        "intent": dict(ranking[0]) if prediction.confidence else no_intent(),
        "intent_ranking": ranking,
        "entities": _entities(prediction, schema),
        KEY: {
            "version": _VERSION,
            "fill_from_text": fill_from_text,
            "slots": {update.slot: update.value for update in prediction.updates},
            "confidences": {update.slot: update.confidence for update in prediction.updates},
        },
    }


def no_intent() -> dict[str, Any]:
    return {"name": FALLBACK_INTENT, "confidence": 0.0}


def predicted_slots(parse_data: Mapping[str, Any]) -> dict[str, Any]:
    return parse_data.get(KEY, {}).get("slots", {})


def _entities(prediction: Prediction, schema: Schema) -> list[dict[str, Any]]:
    entities: list[dict[str, Any]] = []
    for update in prediction.updates:
        if mapping := next((mapping for mapping in schema.slot(update.slot).mappings if mapping.entity), None):
            labels = {key: label for key in ("entity", "role", "group") if (label := getattr(mapping, key))}
            for mention in update.mentions:
                entity = labels | {"start": mention.start, "end": mention.end, "value": mention.value}
                if not any(entity.items() <= other.items() for other in entities):
                    entities.append(entity | {"confidence_entity": update.confidence, "extractor": EXTRACTOR})
    return sorted(entities, key=lambda entity: entity["start"])
