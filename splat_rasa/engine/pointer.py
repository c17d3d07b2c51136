"""Score one set of slots against a conversation."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from ..schema.describe import describe_slot
from ..schema.types import Schema
from .dialogue import Exchange, State
from .layout import WINDOW, Frame, Layout
from .model import Model
from .network import Encoding, Scores
from .tokens import ExchangeSegment


class Pointer:
    def __init__(self, schema: Schema, model: Model, *, cached_exchanges: int) -> None:
        self._schema, self._model = schema, model
        self._slots = model._network.encode_slots([model._segmenter.slot(describe_slot(slot)) for slot in schema.slots])
        self._encode_exchange = lru_cache(cached_exchanges)(self._encode_uncached)

    def score(self, history: Sequence[Exchange], state: State) -> tuple[Layout, Scores]:
        encodings, segments = zip(*(self._encode_exchange(exchange) for exchange in history[-WINDOW:]), strict=True)
        frame = Frame(state, current=len(segments) - 1, start=len(segments) - len(history))
        layout = Layout(self._schema, self._slots.segments, segments, [frame])
        return layout, self._model._network.score(layout, self._slots, encodings)

    def _encode_uncached(self, exchange: Exchange) -> tuple[Encoding, ExchangeSegment]:
        segment = self._model._segmenter.exchange(exchange)
        return self._model._network.encode(segment, self._slots), segment
