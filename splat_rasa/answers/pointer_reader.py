"""Read an answer as a slot is filled: the question is the description, and the passage is the message."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from ..engine.dialogue import Exchange, State
from ..engine.layout import Target
from ..engine.model import Model
from ..engine.pointer import Pointer
from ..schema.types import Schema, Slot
from .passages import Passage, split_sentences
from .spans import Span

ANSWER_SLOT = "answer"
# The model learned from texts of about this length.
_WINDOW_TOKENS = 110


def question_schema(question: str) -> Schema:
    return Schema(slots=(Slot(ANSWER_SLOT, question=question),))


class PointerReader:
    def __init__(self, model: Model) -> None:
        self._model = model

    def read(self, question: str, passages: Sequence[Passage]) -> list[Span | None]:
        pointer = Pointer(question_schema(question), self._model)
        found = ((self._point(pointer, p, *window) for window in self._windows(p.text)) for p in passages)
        return [max(filter(None, spans), key=lambda span: span.margin, default=None) for spans in found]

    def _point(self, pointer: Pointer, passage: Passage, first: int, last: int) -> Span | None:
        layout, scores = pointer.score([Exchange(passage.heading, passage.text[first:last])], State())
        columns, characters = layout.message_spans()
        if not len(columns):
            return None
        margins = scores.slots[-1, columns] - scores.slots[-1, Target.KEEP]
        start, end = characters[margins.argmax()].tolist()
        # Spans that overlap the best one differ on the answer's ends, not on whether it is there.
        agreeing = margins[(characters[:, 0] < end) & (start < characters[:, 1])]
        return Span(first + start, first + end, float(np.logaddexp.reduce(agreeing)))

    def _windows(self, text: str) -> Iterator[tuple[int, int]]:
        """Runs of whole sentences. Each starts with the last sentence of the one before, where that fits."""
        pieces = [piece for sentence in split_sentences(text) for piece in self._pieces(text, *sentence)]
        first = 0
        while first < len(pieces):
            totals = np.cumsum([size for *_, size in pieces[first : first + _WINDOW_TOKENS]])
            stop = first + max(int(np.searchsorted(totals, _WINDOW_TOKENS, side="right")), 1)
            yield pieces[first][0], pieces[stop - 1][1]
            can_overlap = first + 1 < stop < len(pieces) and pieces[stop - 1][2] + pieces[stop][2] <= _WINDOW_TOKENS
            first = stop - can_overlap

    def _pieces(self, text: str, start: int, end: int) -> list[tuple[int, int, int]]:
        """A sentence and its tokens' count or, if it is longer than a window, parts of it that let windows overlap."""
        starts = self._model._segmenter.token_starts(text[start:end])
        if len(starts) <= _WINDOW_TOKENS:
            return [(start, end, len(starts))]
        cuts = [*(start + offset for offset in starts[:: _WINDOW_TOKENS // 4]), end]
        return [(cuts[index], cuts[index + 1], _WINDOW_TOKENS // 4) for index in range(len(cuts) - 1)]
