"""The streaming layout: which queries a turn has, what each attends to, and what each may point at.

Serving lays out one turn; training lays out many at once, with the same code.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from ..schema.describe import spell_value
from ..schema.types import DONTCARE, Schema, Slot, SlotKind, Value
from .dialogue import State
from .tokens import ExchangeSegment, Feature, Segment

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


@dataclass(frozen=True)
class Frame:
    """A turn to predict: `exchanges[current]`, in a conversation that began at `exchanges[start]`.

    `start` is negative where the first exchanges have left the window.
    """

    state: State
    current: int
    start: int = 0


@dataclass(frozen=True)
class Query:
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

    features: [queries, Feature]; relations: [queries, keys]; targets, holders: [queries, candidates];
    heard: [queries, exchanges' tokens], the current message.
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
        self._description_keys = _ranges([len(segment) for segment in descriptions], 0)
        self._n_schema_keys = sum(map(len, descriptions))
        self._exchange_keys = _ranges([len(segment) for segment in exchanges], self._n_schema_keys)
        self._first_query_key = self._exchange_keys[-1].stop
        self._first_category = N_FIXED_TARGETS + n_queries
        self._categories = _ranges([len(segment.spans) for segment in descriptions], self._first_category)
        self._first_span = self._first_category + sum(len(segment.spans) for segment in descriptions)
        self._spans = _ranges([len(segment.spans) for segment in exchanges], self._first_span)

        self.features = np.zeros((n_queries, len(Feature)), np.float32)
        self.relations = np.zeros((n_queries, self._first_query_key + n_queries), np.int64)
        self.heard = np.zeros((n_queries, self._first_query_key - self._n_schema_keys), np.float32)
        self.targets = np.full((n_queries, self._spans[-1].stop), Target.FORBIDDEN, np.int64)
        self.holders = np.zeros_like(self.targets)
        n_rows = n_queries // len(frames)
        for index, frame in enumerate(frames):
            rows = slice(index * n_rows, (index + 1) * n_rows)
            self._set_features(rows, frame.state)
            self._set_relations(rows, frame)
            self._set_targets(rows, frame)

    @property
    def bias(self) -> np.ndarray:
        """[queries, keys]: the attention mask."""
        return np.where(self.relations == Relation.NONE, np.float32(MASKED), np.float32(0))

    def columns_of(self, query: Query, value: Value) -> list[int]:
        """The candidates that give `value`, or one of its items, to a slot's query. Some may be forbidden."""
        assert query.slot is not None
        slot = self.schema.slots[query.slot]
        if slot.values:
            value = str(value)
        if isinstance(value, bool):
            return [Target.TRUE if value else Target.FALSE]
        if isinstance(value, list):
            return [column for item in value for column in self.columns_of(query, str(item))]
        if value == DONTCARE and value not in slot.values:
            return [Target.DONTCARE]
        text = spell_value(str(value)) if slot.values else str(value)
        columns = [
            self._spans[index].start + span for index in query.window for span in self.exchanges[index].find(text)
        ]
        categories = self._categories[query.slot]
        if value in slot.values[: categories.stop - categories.start]:
            columns.append(categories.start + slot.values.index(str(value)))
        return columns

    def span_at(self, column: int) -> tuple[int, int] | None:
        """The exchange and the span that a candidate stands for."""
        for index, spans in enumerate(self._spans):
            if spans.start <= column < spans.stop:
                return index, column - spans.start
        return None

    def message_spans(self) -> tuple[np.ndarray, np.ndarray]:
        """The candidates in the last exchange's user message, [spans], and their characters, [spans, 2]."""
        last = self.exchanges[-1]
        return self._spans[-1].start + np.flatnonzero(last.by_user), last.characters[last.by_user]

    def overlapping(self, start: int, end: int) -> np.ndarray:
        """[candidates]: the spans that share characters with `start:end` of the last exchange's user message."""
        last, mask = self.exchanges[-1], np.zeros(self.targets.shape[1], bool)
        mask[self._spans[-1]] = last.by_user & (last.characters[:, 0] < end) & (start < last.characters[:, 1])
        return mask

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
            first = min(max(window.start, frame.start + frame.state.hidden.get(slot.name, 0)), frame.current)
            queries += [Query(index, position, role, range(first, window.stop)) for role in _QUERY_FEATURES[slot.kind]]
        return queries

    def _set_features(self, rows: slice, state: State) -> None:
        form = self.schema.form(state.form)
        self.features[rows, Feature.ANY_ASKED] = state.asked is not None
        for features, query in zip(self.features[rows], self.queries[rows], strict=True):
            features[query.role] = 1
            if query.slot is not None:
                name = self.schema.slots[query.slot].name
                features[Feature.ASKED] = name == state.asked
                features[Feature.FILLED] = state.slots.get(name) not in (None, [])
                if form:
                    features[Feature.IN_ACTIVE_FORM if name in form.slots else Feature.OUTSIDE_ACTIVE_FORM] = 1

    def _set_relations(self, rows: slice, frame: Frame) -> None:
        for index in self.queries[rows.start].window:
            by_user = self.exchanges[index].features[:, Feature.USER] > 0
            speakers = np.where(by_user, Relation.USER, Relation.BOT)
            self.relations[rows, self._exchange_keys[index]] = speakers + _DISTANCE_BUCKETS[frame.current - index]
        self.heard[rows] = self.relations[rows.start, self._n_schema_keys : self._first_query_key] == Relation.USER
        self.relations[rows, self._first_query_key + rows.start : self._first_query_key + rows.stop] = Relation.PEER
        for row, query in enumerate(self.queries[rows], rows.start):
            self.relations[row, : self._exchange_keys[query.window.start].start] = Relation.NONE
            self.relations[row, self._first_query_key + row] = Relation.SELF
            if query.slot is not None:
                self.relations[row, self._description_keys[query.slot]] = Relation.DESCRIPTION

    def _set_targets(self, rows: slice, frame: Frame) -> None:
        offered = np.full(self.targets.shape[1], Target.FORBIDDEN, np.int64)
        for index in self.queries[rows.start].window:
            exchange = self.exchanges[index]
            spans = offered[self._spans[index]]
            spans[:] = np.where(exchange.by_user, Target.USER_SPAN, Target.BOT_SPAN)
            spans += _DISTANCE_BUCKETS[frame.current - index]
            if index == frame.current:
                spans[exchange.whole] = Target.WHOLE_MESSAGE

        held: dict[int, list[int]] = {}
        for row, query in enumerate(self.queries[rows], rows.start):
            if query.slot is None or (value := frame.state.slots.get(self.schema.slots[query.slot].name)) is None:
                continue
            held[row] = self.columns_of(query, value)
            self.holders[rows, [column for column in held[row] if column >= self._first_span]] = Holder.OTHER
            can_be_copied = type(value) in (str, int, float) and value != DONTCARE
            if can_be_copied and query.role in (Feature.TEXT_QUERY, Feature.NUMBER_QUERY):
                offered[N_FIXED_TARGETS + row] = Target.OTHER_SLOT

        self.targets[rows, Target.KEEP] = Target.KEEP
        for row, query in enumerate(self.queries[rows], rows.start):
            if query.slot is not None:
                self.holders[row, held.get(row, [])] = Holder.OWN
                if self._is_in_play(self.schema.slots[query.slot], frame.state):
                    self._allow_targets(row, offered, filled=row in held)

    def _is_in_play(self, slot: Slot, state: State) -> bool:
        """A slot that cannot take a value must not compete for one. With no form active, the message may start one."""
        if state.form is not None:
            return slot.is_open(form=state.form, asked=state.asked)
        forms = (None, *(form.name for form in self.schema.forms))
        return any(m.entity for m in slot.mappings) or any(slot.is_open(form=form, asked=None) for form in forms)

    def _allow_targets(self, row: int, offered: np.ndarray, *, filled: bool) -> None:
        query, targets = self.queries[row], self.targets[row]
        assert query.slot is not None
        visible = slice(self._spans[query.window.start].start, None)
        if query.role in (Feature.ADD_QUERY, Feature.REMOVE_QUERY):
            removable = self.holders[row, visible] == Holder.OWN
            targets[visible] = np.where(
                removable == (query.role is Feature.REMOVE_QUERY), offered[visible], Target.FORBIDDEN
            )
            return

        # A number or a yes cannot hold `dontcare`, but the model needs a way to say it. Decoding drops it.
        targets[Target.DONTCARE] = Target.DONTCARE
        if filled:
            targets[Target.CLEAR] = Target.CLEAR
        if query.role is Feature.BOOLEAN_QUERY:
            targets[[Target.TRUE, Target.FALSE]] = Target.TRUE, Target.FALSE
        elif query.role is Feature.CATEGORICAL_QUERY:
            values = self.schema.slots[query.slot].values
            spelled = [c for value in values for c in self.columns_of(query, value) if c >= self._first_span]
            targets[spelled] = offered[spelled]
            targets[self._categories[query.slot]] = Target.CATEGORY
        else:
            targets[visible] = offered[visible]
            targets[N_FIXED_TARGETS : self._first_category] = offered[N_FIXED_TARGETS : self._first_category]
            targets[N_FIXED_TARGETS + row] = Target.FORBIDDEN


def _ranges(sizes: Sequence[int], start: int) -> list[slice]:
    ranges = []
    for size in sizes:
        ranges.append(slice(start, start + size))
        start += size
    return ranges
