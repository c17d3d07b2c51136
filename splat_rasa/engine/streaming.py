"""Understand a message with a streaming model."""

from __future__ import annotations

import logging
from collections.abc import Sequence

from ..schema.types import Schema
from .dialogue import Exchange, Prediction, State
from .entities import EntityReader
from .evidence import Evidence
from .forms import FormPrior
from .intents import IntentRanker
from .model import Model
from .negation import without_excluded
from .pointer import Pointer
from .slots import decode_slots, open_rows, runners_up
from .tokens import MAX_USER_TOKENS

logger = logging.getLogger(__name__)

# An exchange takes about 0.6 MB, and each turn needs its conversation's last 12.
_CACHE_BYTES = 128 << 20
# Where the pointer's second choice is this likely, the message mentions the slot's entity twice.
_REPEAT_PROBABILITY = 0.1


class StreamingTracker:
    def __init__(self, schema: Schema, model: Model) -> None:
        self.pointer = Pointer(schema, model, cache_bytes=_CACHE_BYTES, with_message=True)
        self._item_slack = model._network.item_slack
        self._intents = IntentRanker(schema, model)
        self._evidence, self._forms = Evidence(schema, model), FormPrior(schema, model)
        self._entities = EntityReader(schema, model, self._evidence)

    def read(self, history: Sequence[Exchange], state: State) -> Prediction:
        layout, scores = self.pointer.score(history, state)
        active_intent, exchange = self._intents.active_intent(scores), history[-1]
        if not exchange.has_words:
            return Prediction(self._intents.blank_ranking(), (), active_intent)
        if len(layout.exchanges[-1]) - layout.exchanges[-1].user_start > MAX_USER_TOKENS:
            logger.warning("SPLAT read only the first %d tokens of a long message.", MAX_USER_TOKENS)
        clues = self._evidence.find(exchange.user)
        weighed = self._forms.weigh(layout, scores.slots, scores.message)
        weighed = without_excluded(layout, self._evidence.weigh(layout, weighed, clues))
        rows = open_rows(layout, weighed)
        updates = decode_slots(layout, weighed, rows, item_slack=self._item_slack)
        rivals = runners_up(layout, weighed, rows, updates)
        changed = {update.slot for update in updates if update.mentions}
        repeats = [rival for rival in rivals if rival.slot in changed and rival.confidence >= _REPEAT_PROBABILITY]
        entities = self._entities.read(exchange, updates, repeats, clues)
        ranking, variants = self._intents.rank(exchange, scores, state, fills_slots=bool(updates))
        return Prediction(ranking, tuple(updates), active_intent, entities, variants, tuple(rivals))
