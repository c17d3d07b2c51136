"""Read an answer as a slot is filled: the question is the description, and the passage is the message."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from ..engine.dialogue import Exchange, State
from ..engine.layout import Target
from ..engine.model import Model
from ..engine.pointer import Pointer
from ..schema.types import Schema, Slot
from .index import stems
from .passages import Passage, split_sentences
from .spans import Span

ANSWER_SLOT = "answer"
# The model learned from texts of about this length.
_WINDOW_TOKENS = 110
# The pointer knows what kind of words answer a question better than it knows which sentence does.
_LIKENESS_WEIGHT, _SHARED_WORDS_WEIGHT = 10.0, 3.0
_SPANS_COMPARED = 60
_CACHED_SENTENCES = 4096


def question_schema(question: str) -> Schema:
    return Schema(slots=(Slot(ANSWER_SLOT, question=question),))


class PointerReader:
    def __init__(self, model: Model) -> None:
        self._model, self._embed = model, lru_cache(_CACHED_SENTENCES)(model._embed)

    def read(self, question: str, passages: Sequence[Passage]) -> list[Span | None]:
        pointer = Pointer(question_schema(question), self._model)
        return [self._select(pointer, question, passage) for passage in passages]

    def _select(self, pointer: Pointer, question: str, passage: Passage) -> Span | None:
        found = [_point(pointer, passage, *window) for window in self._windows(passage.text)]
        if not any(len(margins) for margins, _ in found):
            return None
        margins, characters = map(np.concatenate, zip(*found, strict=True))
        sentences = split_sentences(passage.text)
        relevance = self._relevance(question, [passage.text[start:end] for start, end in sentences])
        margins = margins + relevance[np.searchsorted([start for start, _ in sentences[1:]], characters[:, 0], "right")]
        return _consensus(margins, characters)

    def _relevance(self, question: str, sentences: Sequence[str]) -> np.ndarray:
        """Each sentence's likeness to the question, and its share of the question's words."""
        asked = set(stems(question))
        shared = [asked.intersection(stems(sentence)) for sentence in sentences]
        n_holders = Counter(word for words in shared for word in words)
        shares = np.array([sum(1 / n_holders[word] for word in sorted(words)) for words in shared]) / max(len(asked), 1)
        likenesses = np.array([*map(self._embed, sentences)]) @ self._embed(question)
        return _LIKENESS_WEIGHT * likenesses + _SHARED_WORDS_WEIGHT * shares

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


def _point(pointer: Pointer, passage: Passage, first: int, last: int) -> tuple[np.ndarray, np.ndarray]:
    """The margins of a window's spans over "no answer", [spans], and their characters in the passage, [spans, 2]."""
    layout, scores = pointer.score([Exchange(passage.heading, passage.text[first:last])], State())
    columns, characters = layout.message_spans()
    return scores.slots[-1, columns] - scores.slots[-1, Target.KEEP], first + characters


def _consensus(margins: np.ndarray, characters: np.ndarray) -> Span:
    """The span that overlaps the likely ones most. They often agree on the answer and differ on its ends."""
    order = np.argsort(-margins, kind="stable")[: 2 * _SPANS_COMPARED]
    # Where windows overlap, a span is scored twice.
    best = order[np.sort(np.unique(characters[order], axis=0, return_index=True)[1])[:_SPANS_COMPARED]]
    margins, (starts, ends) = margins[best], characters[best].T
    shared = np.maximum(np.minimum.outer(ends, ends) - np.maximum.outer(starts, starts), 0)
    chosen = (shared / np.add.outer(ends - starts, ends - starts) @ np.exp(margins - margins[0])).argmax()
    return Span(int(starts[chosen]), int(ends[chosen]), float(np.logaddexp.reduce(margins)))
