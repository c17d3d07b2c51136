"""The engine: a schema and a conversation in, an intent and slot updates out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np

from ..errors import SplatError
from ..schema.describe import describe_slot
from ..schema.types import Schema
from .checkpoint import locate, read_tokenizer
from .dialogue import Exchange, Prediction, State
from .intents import IntentRanker
from .layout import WINDOW, Frame, Layout
from .network import Encoding, Network, Scores
from .slots import decode_slots
from .tokens import ExchangeSegment, Segmenter

# An exchange's keys and values take about 0.6 MB.
_CACHED_EXCHANGES = 128


class Model:
    """A loaded checkpoint, which any number of engines can share."""

    def __init__(self, source: str | Path | None = None, *, threads: int = 1) -> None:
        """`source` is a checkpoint folder or a hub id. None is the model in the package."""
        folder = locate(source)
        self._network = Network(folder, threads=threads)
        self._segmenter = Segmenter(read_tokenizer(folder))

    def _embed(self, text: str) -> np.ndarray:
        mean = self._network.encode(self._segmenter.sentence(text)).mean
        return mean / np.linalg.norm(mean)


class Engine:
    """Understands messages for one schema. It keeps no conversation: its cache changes only the time."""

    def __init__(self, schema: Schema, model: Model | None = None) -> None:
        self.schema = schema
        self._model = model = model or Model()
        self._slots = model._network.encode_slots([model._segmenter.slot(describe_slot(slot)) for slot in schema.slots])
        self._intents = IntentRanker(schema, model._embed, model._network.width)
        self._encode_exchange = lru_cache(_CACHED_EXCHANGES)(self._encode_uncached)

    def predict(self, history: Sequence[Exchange], state: State | None = None) -> Prediction:
        """Read the last exchange's user message, given those before it and the tracker's state."""
        if not history:
            raise SplatError("there is no message to read; give at least one exchange")
        state = state or State()
        prediction = self._read(history, state)
        context = {"form": state.form, "asked": state.asked}
        allowed = (u for u in prediction.updates if self.schema.may_fill(u.slot, intent=prediction.intent, **context))
        return replace(prediction, updates=tuple(allowed))

    def _read(self, history: Sequence[Exchange], state: State) -> Prediction:
        """Before the mappings' conditions, which Rasa applies itself."""
        layout, scores = self._score(history, state)
        active_intent = self._intents.active_intent(scores)
        if not layout.exchanges[-1].has_words:
            return Prediction(self._intents.blank_ranking(), (), active_intent)
        updates = tuple(decode_slots(layout, scores.slots))
        ranking = self._intents.rank(self._model._embed(history[-1].user), scores, state, fills_slots=bool(updates))
        return Prediction(ranking, updates, active_intent)

    def _score(self, history: Sequence[Exchange], state: State) -> tuple[Layout, Scores]:
        encodings, segments = zip(*(self._encode_exchange(exchange) for exchange in history[-WINDOW:]), strict=True)
        frame = Frame(state, current=len(segments) - 1, start=len(segments) - len(history))
        layout = Layout(self.schema, self._slots.segments, segments, [frame])
        return layout, self._model._network.score(layout, self._slots, encodings)

    def _encode_uncached(self, exchange: Exchange) -> tuple[Encoding, ExchangeSegment]:
        segment = self._model._segmenter.exchange(exchange)
        return self._model._network.encode(segment, self._slots), segment
