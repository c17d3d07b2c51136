"""Score one set of slots against a conversation."""

from __future__ import annotations

import threading
from collections.abc import Sequence

from cachetools import LRUCache, cached

from ..schema.describe import describe_slot
from ..schema.types import Schema
from .dialogue import Exchange, State
from .layout import WINDOW, Frame, Layout
from .model import Model
from .network import Encoding, Scores
from .tokens import ExchangeSegment, tokens_of


class Pointer:
    def __init__(self, schema: Schema, model: Model, *, cache_bytes: int = 0, with_message: bool = False) -> None:
        """With `with_message`, the scores also hold the vector of the last message alone."""
        self._schema, self._model, self._with_message = schema, model, with_message
        self._slots = model._network.encode_slots([model._segmenter.slot(describe_slot(slot)) for slot in schema.slots])
        self._described = tokens_of(self._slots.segments)
        cache: LRUCache = LRUCache(cache_bytes, getsizeof=_size)
        self._encode = cached(cache, key=lambda exchange: exchange, lock=threading.Lock())(self._encode_uncached)

    def score(self, history: Sequence[Exchange], state: State) -> tuple[Layout, Scores]:
        encodings, segments = zip(*map(self._encode, history[-WINDOW:]), strict=True)
        frame = Frame(state, current=len(segments) - 1, start=len(segments) - len(history))
        layout = Layout(self._schema, self._slots.segments, segments, [frame])
        return layout, self._model._network.score(layout, self._slots, encodings)

    def _encode_uncached(self, exchange: Exchange) -> tuple[Encoding, ExchangeSegment]:
        segment = self._model._segmenter.exchange(exchange, self._described)
        aside = segment.sentence if self._with_message else None
        return self._model._network.encode(segment, self._slots, aside), segment


def _size(entry: tuple[Encoding, ExchangeSegment]) -> int:
    encoding, segment = entry
    n_characters = len(segment.exchange.bot) + len(segment.exchange.user)
    return encoding.memory.nbytes + encoding.signatures.nbytes + encoding.spans.nbytes + 4 * n_characters
