"""The engine: a schema and a conversation in, an intent and slot updates out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ..errors import SplatError
from ..schema.types import Schema
from .dialogue import Exchange, Prediction, SlotUpdate, State
from .entities import EntityReader
from .evidence import Evidence
from .intents import IntentRanker
from .layout import Layout
from .model import Model
from .network import Scores
from .pointer import Pointer
from .slots import decode_slots, runners_up

# An exchange's keys and values take about 0.6 MB.
_CACHED_EXCHANGES = 128
# Where the pointer's second choice is this likely, the message mentions the slot's entity twice.
_REPEAT_PROBABILITY = 0.1


class Engine:
    """Understands messages for one schema. It keeps no conversation: its cache changes only the time."""

    def __init__(self, schema: Schema, model: Model | None = None) -> None:
        self.schema = schema
        self._model = model = model or Model()
        self._pointer = Pointer(schema, model, cached_exchanges=_CACHED_EXCHANGES)
        self._intents = IntentRanker(schema, model)
        self._evidence = Evidence(schema, model)
        self._entities = EntityReader(schema, model, self._evidence)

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
        layout, scores = self._score(history, state)
        active_intent, text = self._intents.active_intent(scores), history[-1].user
        if not layout.exchanges[-1].has_words:
            return Prediction(self._intents.blank_ranking(), (), active_intent)
        clues = self._evidence.find(text)
        weighed = self._evidence.weigh(layout, scores.slots, clues)
        updates = decode_slots(layout, weighed, item_slack=self._model._item_slack)
        rivals = runners_up(layout, weighed, updates)
        changed = {update.slot for update in updates if update.mentions}
        repeats = [rival for rival in rivals if rival.slot in changed and rival.confidence >= _REPEAT_PROBABILITY]
        ranking, variants = self._intents.rank(text, scores, state, fills_slots=bool(updates))
        entities = self._entities.read(history[-1], updates, repeats, clues)
        return Prediction(ranking, tuple(updates), active_intent, entities, variants, tuple(rivals))

    def _score(self, history: Sequence[Exchange], state: State) -> tuple[Layout, Scores]:
        return self._pointer.score(history, state)
