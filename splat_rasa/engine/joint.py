"""Understand a message with a joint model. It predicts the whole state, and what differs from the tracker changes."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime

import numpy as np

from ..schema.types import DONTCARE, Schema, Slot, SlotKind, Value
from .dialogue import Exchange, Mention, Prediction, SlotUpdate, State
from .entities import of_slots
from .joint_input import DONT_CARE, NONE, DialogueInput, with_truth_values
from .joint_network import JointNetwork
from .layout import MASKED
from .linear import softmax
from .slots import typed_value
from .values import match_key

_CANDIDATES_READ = 12


class JointTracker:
    def __init__(self, schema: Schema, network: JointNetwork) -> None:
        self._schema, self._network = schema, network
        self._schema_input = network.encoder.schema(schema)
        self._intents = [intent.name for intent in schema.intents if intent.typed]

    def read(self, history: Sequence[Exchange], state: State) -> Prediction:
        inputs = self._network.encoder.dialogue(self._schema_input, history)
        intent_scores, span_scores = self._network.score(inputs)
        *shares, none = softmax(intent_scores[-1]).tolist()
        ranking = tuple(sorted(zip(self._intents, shares, strict=True), key=lambda entry: -entry[1]))
        probabilities = softmax(np.where(inputs.allowed, span_scores, MASKED))
        found = (self._update(inputs, row, chances, state, len(history)) for row, chances in enumerate(probabilities))
        updates = tuple(filter(None, found))
        active_intent = ranking[0][0] if ranking and ranking[0][1] > none else None
        return Prediction(ranking, updates, active_intent, tuple(of_slots(self._schema, updates, ())))

    def _update(
        self, inputs: DialogueInput, row: int, probabilities: np.ndarray, state: State, n_exchanges: int
    ) -> SlotUpdate | None:
        """Spans that spell the same value pool their probability."""
        slot, pooled = self._schema.slots[row], dict[str, list[int]]()
        for column in np.argsort(-probabilities, kind="stable")[:_CANDIDATES_READ].tolist():
            key = match_key(inputs.text_at(column)) if column >= inputs.first_span else f"\0{column}"
            pooled.setdefault(key, []).append(column)
        columns = max(pooled.values(), key=lambda group: probabilities[group].sum())
        column, confidence = max(columns), min(float(probabilities[columns].sum()), 1.0)
        if column == NONE:
            return self._withdrawal(slot, confidence, state)
        value = self._value(inputs, row, column, state)
        if value is None or confidence < slot.min_confidence or _is_held(value, state.slots.get(slot.name)):
            return None
        if column < inputs.first_span:
            # A category has no place in the dialogue, so nothing says that it is newer than what was overruled.
            return None if _is_overruled(slot, state) else SlotUpdate(slot.name, value, confidence)
        text, start, end = inputs.places[column - inputs.first_span].tolist()
        if n_exchanges - (len(inputs.texts) + 1 - text) // 2 < state.hidden.get(slot.name, 0):
            return None
        mentions = (Mention(start, end, value),) if text == len(inputs.texts) - 1 else ()
        return SlotUpdate(slot.name, [str(value)] if slot.kind is SlotKind.LIST else value, confidence, mentions)

    def _withdrawal(self, slot: Slot, confidence: float, state: State) -> SlotUpdate | None:
        """A value that an action set, or that the slot started with, was never in the dialogue."""
        is_given = slot.name in state.hidden or slot.name in dict(self._schema.initial_values)
        return None if is_given or slot.name not in state.slots else SlotUpdate(slot.name, None, confidence)

    def _value(self, inputs: DialogueInput, row: int, column: int, state: State) -> Value | None:
        slot = with_truth_values(self._schema.slots[row])
        if column == DONT_CARE:
            return DONTCARE if slot.kind in (SlotKind.TEXT, SlotKind.CATEGORICAL) and slot.allows_dontcare else None
        if column in inputs.categories[row]:
            return (slot.literals or slot.values)[inputs.categories[row].index(column)]
        if not inputs.allowed[row, column]:
            return None
        return typed_value(self._schema.canonical(inputs.text_at(column)), slot, state.now or datetime.now())


def _is_held(value: Value, present: Value | None) -> bool:
    held = present if isinstance(present, list) else [] if present is None else [present]
    return match_key(str(value)) in {match_key(str(item)) for item in held}


def _is_overruled(slot: Slot, state: State) -> bool:
    return slot.name in state.hidden and slot.name != state.asked
