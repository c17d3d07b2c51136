"""The streaming layout: which queries a turn has, what each attends to, and what each may point at.

Serving lays out one turn; training lays out many at once, with the same code.
"""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from ..schema.describe import spell_value
from ..schema.types import DONTCARE, Schema, Slot, SlotKind, Value
from .dialogue import State
from .tokens import N_FEATURES, ExchangeSegment, Feature, Segment
from .values import match_key

WINDOW = 12
INTENT_SCALE = 20.0
MASKED = -10_000.0
_DISTANCE_BUCKETS = (0, 1, 2, 3, 3, *[4] * (WINDOW - 5))
_N_DISTANCES = _DISTANCE_BUCKETS[-1] + 1

_QUERY_FEATURES = {
    SlotKind.TEXT: (Feature.TEXT_QUERY,),
    SlotKind.NUMBER: (Feature.NUMBER_QUERY,),
    SlotKind.BOOLEAN: (Feature.BOOLEAN_QUERY,),
    SlotKind.CATEGORICAL: (Feature.CATEGORICAL_QUERY,),
    SlotKind.LIST: (Feature.ADD_QUERY, Feature.REMOVE_QUERY),
}
_FREE_QUERIES = (Feature.TEXT_QUERY, Feature.NUMBER_QUERY)
_LIST_QUERIES = _QUERY_FEATURES[SlotKind.LIST]


class Relation(IntEnum):
    """What a key is to a query. Each has a learned bias. BOT and USER go on for each bucket of distance."""

    NONE = 0
    SELF = 1
    PEER = 2
    DESCRIPTION = 3
    BOT = 4
    USER = BOT + _N_DISTANCES


class Target(IntEnum):
    """What a candidate is to a query. The first five are also the first columns of the pointer's scores."""

    KEEP = 0
    CLEAR = 1
    DONTCARE = 2
    TRUE = 3
    FALSE = 4
    FORBIDDEN = 5
    CATEGORY = 6
    OTHER_SLOT = 7
    WHOLE_MESSAGE = 8
    BOT_SPAN = 9
    USER_SPAN = BOT_SPAN + _N_DISTANCES


class Holder(IntEnum):
    """Which slot has a candidate as its value already."""

    NOBODY = 0
    OTHER = 1
    OWN = 2


class Verdict(IntEnum):
    """The scores that a turn's own query gives."""

    NO_INTENT = 0
    ANSWER = 1
    NO_GOAL = 2


N_RELATIONS = Relation.USER + _N_DISTANCES
N_TARGETS = Target.USER_SPAN + _N_DISTANCES
N_FIXED_TARGETS = int(Target.FORBIDDEN)

# NumPy takes many times longer over an enum than over an int.
_SELF, _PEER, _DESCRIPTION, _BOT, _USER = map(int, list(Relation)[1:])
_KEEP, _CLEAR, _DONTCARE, _TRUE, _FALSE, _FORBIDDEN = range(N_FIXED_TARGETS + 1)
_BOT_SPAN, _USER_SPAN = int(Target.BOT_SPAN), int(Target.USER_SPAN)
_BIAS_BY_RELATION = np.array([MASKED] + [0] * (N_RELATIONS - 1), np.float32)


@dataclass(frozen=True)
class Frame:
    """A turn to predict: `exchanges[current]`, in a conversation that began at `exchanges[start]`.

    `start` is negative where the first exchanges have left the window.
    """

    state: State
    current: int
    start: int = 0


class Query(NamedTuple):
    """`slot` indexes the schema's slots; the turn's own query has none. `window` indexes the exchanges."""

    frame: int
    slot: int | None
    role: Feature
    window: range


def schema_bias(n_schema_tokens: int) -> float:
    """The dialogue's attention bias towards the schema, which gives any schema about the weight of seven tokens."""
    return min(2.0 - math.log(max(n_schema_tokens, 1)), 0.0)


class Layout:
    """The query pass's inputs.

    Keys are the slot descriptions' tokens, the exchanges' tokens, then the queries. Candidates are the fixed
    targets, the queries (each for its slot's current value), the categorical values, then the exchanges' spans.

    features: [queries, Feature]; relations: [queries, keys]; targets, holders: [queries, candidates].
    """

    def __init__(
        self,
        schema: Schema,
        descriptions: Sequence[Segment],
        exchanges: Sequence[ExchangeSegment],
        frames: Sequence[Frame],
    ) -> None:
        self.schema, self.exchanges, self.frames = schema, exchanges, frames
        self.queries = [query for index in range(len(frames)) for query in self._frame_queries(index)]
        n_queries = len(self.queries)
        self._description_keys = _bounds(map(len, descriptions), 0)
        self._exchange_keys = _bounds(map(len, exchanges), self._description_keys[-1])
        self._first_category = N_FIXED_TARGETS + n_queries
        self._categories = _bounds((len(segment.spans) for segment in descriptions), self._first_category)
        self._spans = _bounds((len(segment.spans) for segment in exchanges), self._categories[-1])

        self.features = np.zeros((n_queries, N_FEATURES), np.float32)
        self.relations = np.zeros((n_queries, self._exchange_keys[-1] + n_queries), np.int64)
        self.targets = np.full((n_queries, self._spans[-1]), int(Target.FORBIDDEN), np.int64)
        self.holders = np.zeros(self.targets.shape, np.int64)
        n_rows = n_queries // len(frames)
        for index, frame in enumerate(frames):
            rows = slice(index * n_rows, (index + 1) * n_rows)
            self._set_features(rows, frame.state)
            self._set_relations(rows, frame)
            self._set_targets(rows, frame)

    @property
    def bias(self) -> np.ndarray:
        """[queries, keys]: the attention mask."""
        return _BIAS_BY_RELATION.take(self.relations)

    @property
    def heard(self) -> np.ndarray:
        """[queries, exchanges' tokens]: the current message."""
        return (self.relations[:, self._exchange_keys[0] : self._exchange_keys[-1]] == _USER).astype(np.float32)

    def columns_of(self, query: Query, value: Value) -> list[int]:
        """The candidates that give `value`, or one of its items, to a slot's query. Some may be forbidden."""
        assert query.slot is not None
        slot = self.schema.slots[query.slot]
        if slot.values:
            value = str(value)
        if isinstance(value, bool):
            return [int(Target.TRUE if value else Target.FALSE)]
        if isinstance(value, list):
            return [column for item in value for column in self.columns_of(query, str(item))]
        if value == DONTCARE and value not in slot.values:
            return [int(Target.DONTCARE)]
        key = match_key(spell_value(str(value)) if slot.values else str(value))
        columns = [self._spans[index] + span for index in query.window for span in self.exchanges[index].find(key)]
        first, stop = self._categories[query.slot : query.slot + 2]
        if value in slot.values[: stop - first]:
            columns.append(first + slot.values.index(str(value)))
        return columns

    def span_at(self, column: int) -> tuple[int, int] | None:
        """The exchange and the span that a candidate stands for."""
        index = bisect_right(self._spans, column) - 1
        return (index, column - self._spans[index]) if index >= 0 else None

    def message_spans(self) -> tuple[np.ndarray, np.ndarray]:
        """The candidates in the last exchange's user message, [spans], and their characters, [spans, 2]."""
        last = self.exchanges[-1]
        return np.arange(self._spans[-2] + last.n_bot_spans, self._spans[-1]), last.characters[last.n_bot_spans :]

    def overlapping(self, start: int, end: int) -> np.ndarray:
        """The candidates that share characters with `start:end` of the last exchange's user message."""
        columns, characters = self.message_spans()
        return columns[(characters[:, 0] < end) & (start < characters[:, 1])]

    def category_at(self, query: Query, column: int) -> Value:
        """The categorical value that a candidate of a categorical slot gives."""
        assert query.slot is not None
        slot = self.schema.slots[query.slot]
        index = next(index for index, value in enumerate(slot.values) if column in self.columns_of(query, value))
        return (slot.literals or slot.values)[index]

    def slot_at(self, column: int) -> Slot | None:
        """The slot whose current value a candidate stands for."""
        if not N_FIXED_TARGETS <= column < self._first_category:
            return None
        slot = self.queries[column - N_FIXED_TARGETS].slot
        return None if slot is None else self.schema.slots[slot]

    def _frame_queries(self, index: int) -> list[Query]:
        frame = self.frames[index]
        window = range(max(frame.start, frame.current + 1 - WINDOW, 0), frame.current + 1)
        queries = [Query(index, None, Feature.TURN_QUERY, window)]
        for position, slot in enumerate(self.schema.slots):
            first = frame.start + frame.state.hidden.get(slot.name, 0)
            own = range(min(first, frame.current), window.stop) if first > window.start else window
            for role in _QUERY_FEATURES[slot.kind]:
                queries.append(Query(index, position, role, own))
        return queries

    def _set_features(self, rows: slice, state: State) -> None:
        form = self.schema.form(state.form)
        marked: list[int] = []
        for row, query in enumerate(self.queries[rows], rows.start):
            features = [query.role] if state.asked is None else [query.role, Feature.ANY_ASKED]
            if query.slot is not None:
                name = self.schema.slots[query.slot].name
                if name == state.asked:
                    features.append(Feature.ASKED)
                if state.slots.get(name) not in (None, []):
                    features.append(Feature.FILLED)
                if form:
                    features.append(Feature.IN_ACTIVE_FORM if name in form.slots else Feature.OUTSIDE_ACTIVE_FORM)
            marked += [row * N_FEATURES + feature for feature in features]
        self.features.put(marked, 1)

    def _set_relations(self, rows: slice, frame: Frame) -> None:
        window, keys = self.queries[rows.start].window, self._exchange_keys
        seen = np.zeros(self.relations.shape[1], np.int64)
        for index in window:
            distance, reply = _DISTANCE_BUCKETS[frame.current - index], keys[index] + self.exchanges[index].user_start
            seen[keys[index] : reply], seen[reply : keys[index + 1]] = _BOT + distance, _USER + distance
        seen[keys[-1] + rows.start : keys[-1] + rows.stop] = _PEER
        self.relations[rows] = seen
        for row, query in enumerate(self.queries[rows], rows.start):
            relations = self.relations[row]
            relations[keys[-1] + row] = _SELF
            if query.window.start > window.start:
                relations[: keys[query.window.start]] = int(Relation.NONE)
            if query.slot is not None:
                relations[self._description_keys[query.slot] : self._description_keys[query.slot + 1]] = _DESCRIPTION

    def _set_targets(self, rows: slice, frame: Frame) -> None:
        offered, spans = self.targets[rows.start].copy(), self._spans
        for index in self.queries[rows.start].window:
            distance, reply = _DISTANCE_BUCKETS[frame.current - index], spans[index] + self.exchanges[index].n_bot_spans
            offered[spans[index] : reply] = _BOT_SPAN + distance
            offered[reply : spans[index + 1]] = _USER_SPAN + distance
        if (whole := self.exchanges[frame.current].whole) is not None:
            offered[spans[frame.current] + whole] = int(Target.WHOLE_MESSAGE)

        held: dict[int, list[int]] = {}
        for row, query in enumerate(self.queries[rows], rows.start):
            if query.slot is None or (value := frame.state.slots.get(self.schema.slots[query.slot].name)) is None:
                continue
            held[row] = self.columns_of(query, value)
            if type(value) in (str, int, float) and value != DONTCARE and query.role in _FREE_QUERIES:
                offered[N_FIXED_TARGETS + row] = int(Target.OTHER_SLOT)
        self.holders[rows, [c for columns in held.values() for c in columns if c >= spans[0]]] = int(Holder.OTHER)
        self.holders.put([row * spans[-1] + c for row, columns in held.items() for c in columns], int(Holder.OWN))

        self.targets[rows, _KEEP] = _KEEP
        for row, query in enumerate(self.queries[rows], rows.start):
            if query.slot is not None and self.schema.is_in_play(
                self.schema.slots[query.slot], frame.state.form, frame.state.asked
            ):
                self._allow_targets(row, offered, filled=row in held)

    def _allow_targets(self, row: int, offered: np.ndarray, *, filled: bool) -> None:
        query, targets = self.queries[row], self.targets[row]
        assert query.slot is not None
        visible = slice(self._spans[query.window.start], None)
        if query.role in _LIST_QUERIES:
            allowed = (self.holders[row, visible] == int(Holder.OWN)) == (query.role is Feature.REMOVE_QUERY)
            np.copyto(targets[visible], offered[visible], where=allowed)
            return

        # A number or a yes cannot hold `dontcare`, but the model needs a way to say it. Decoding drops it.
        targets[_DONTCARE] = _DONTCARE
        if filled:
            targets[_CLEAR] = _CLEAR
        if query.role in _FREE_QUERIES:
            targets[visible] = offered[visible]
            targets[N_FIXED_TARGETS : self._first_category] = offered[N_FIXED_TARGETS : self._first_category]
            targets[N_FIXED_TARGETS + row] = _FORBIDDEN
        elif query.role is Feature.BOOLEAN_QUERY:
            targets[_TRUE], targets[_FALSE] = _TRUE, _FALSE
        else:
            values = self.schema.slots[query.slot].values
            for column in (c for value in values for c in self.columns_of(query, value) if c >= self._spans[0]):
                targets[column] = offered[column]
            targets[self._categories[query.slot] : self._categories[query.slot + 1]] = int(Target.CATEGORY)


def _bounds(sizes: Iterable[int], start: int) -> list[int]:
    """Where each of several consecutive parts starts, and where the last one ends."""
    return list(accumulate(sizes, initial=start))
