"""What SPLAT writes into a message's parse data, and reads back from the tracker."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ..engine.dialogue import EntityMention, Prediction
from ..schema.options import Options
from ..schema.types import FALLBACK_INTENT, Schema

EXTRACTOR = "SplatNLU"
KEY = "splat"
ANSWER_KEY = "splat_answer"
_VERSION = 1
_RANKING_LENGTH = 10


def to_parse_data(prediction: Prediction | None, schema: Schema, options: Options) -> dict[str, Any]:
    """Final values are stored, not changes, because a form that starts applies them a second time.

    No prediction means that the model failed on the message.
    """
    has_failed, prediction = prediction is None, prediction or Prediction(())
    ranking = [{"name": name, "confidence": share} for name, share in prediction.ranking[:_RANKING_LENGTH]]
    ours = {
        "version": _VERSION,
        "fill_from_text": options.fill_from_text,
        "slots": {update.slot: update.value for update in prediction.updates},
        "confidences": {update.slot: update.confidence for update in prediction.updates},
        "spans": {update.slot: [[m.start, m.end] for m in update.mentions] for update in prediction.updates},
    }
    if has_failed:
        ours["failed"] = True
    if options.relax_conditions:
        ours["relax_conditions"] = True
    if options.include_slots or options.exclude_slots:
        ours["only_slots"] = [slot.name for slot in schema.slots]
    return {
        "intent": dict(ranking[0]) if prediction.confidence else no_intent(),
        "intent_ranking": ranking,
        "entities": list(map(_entity, prediction.entities)),
        KEY: ours,
    }


def select_responses(prediction: Prediction, responses: Mapping[str, Any]) -> dict[str, Any]:
    """What `ResponseSelector` would write: one choice for each retrieval intent, and one among them all."""
    names = sorted({variant.partition("/")[0] for variant, _ in prediction.variants})
    rankings = {name: [entry for entry in prediction.variants if entry[0].startswith(f"{name}/")] for name in names}
    rankings["default"] = rankings.get(prediction.ranking[0][0]) or list(prediction.variants)
    return {"all_retrieval_intents": names} | {name: _choice(ranking, responses) for name, ranking in rankings.items()}


def no_intent() -> dict[str, Any]:
    return {"name": FALLBACK_INTENT, "confidence": 0.0}


def predicted_slots(parse_data: Mapping[str, Any]) -> dict[str, Any]:
    return parse_data.get(KEY, {}).get("slots", {})


def _entity(mention: EntityMention) -> dict[str, Any]:
    labels = {key: label for key in ("entity", "role", "group") if (label := getattr(mention, key))}
    place = {"start": mention.start, "end": mention.end, "value": mention.value}
    return labels | place | {"confidence_entity": mention.confidence, "extractor": EXTRACTOR}


def _choice(ranking: Sequence[tuple[str, float]], responses: Mapping[str, Any]) -> dict[str, Any]:
    total = sum(share for _, share in ranking) or 1.0
    entries = [{"intent_response_key": name, "confidence": share / total} for name, share in ranking[:_RANKING_LENGTH]]
    action = f"utter_{ranking[0][0]}"
    return {"response": entries[0] | {"utter_action": action, "responses": responses.get(action)}, "ranking": entries}
