"""The engine: a schema and a conversation in, an intent and slot updates out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ..errors import SplatError
from ..schema.types import Schema
from .dialogue import Exchange, Prediction, SlotUpdate, State
from .joint import JointTracker
from .model import Model
from .streaming import StreamingTracker


class Engine:
    """Understands messages for one schema. It keeps no conversation: its cache changes only the time."""

    def __init__(self, schema: Schema, model: Model | None = None) -> None:
        self.schema = schema
        model = model or Model()
        self._tracker = JointTracker(schema, model._joint) if model._joint else StreamingTracker(schema, model)

    def predict(self, history: Sequence[Exchange], state: State | None = None) -> Prediction:
        """Read the last exchange's user message, given those before it and the tracker's state."""
        if not history:
            raise SplatError("there is no message to read; give at least one exchange")
        state = state or State()
        prediction = self._read(history, state)
        return replace(prediction, updates=self._allowed(prediction, state))

    def _allowed(self, prediction: Prediction, state: State) -> tuple[SlotUpdate, ...]:
        return tuple(
            update
            for update in prediction.updates
            if self.schema.may_fill(
                update.slot,
                intent=prediction.intent,
                form=state.form,
                asked=state.asked,
                filled=state.slots.get(update.slot) is not None,
            )
        )

    def _read(self, history: Sequence[Exchange], state: State) -> Prediction:
        """Before the mappings' conditions, which Rasa applies itself."""
        return self._tracker.read(history, state)
