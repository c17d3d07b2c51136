"""Read an answer with a model that scores each token as its start and as its end, such as BERT for SQuAD."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from ..engine.checkpoint import open_session, read_tokenizer
from ..engine.tokens import MAX_SPAN_TOKENS, readable
from .passages import Passage
from .spans import Span

OUTPUTS = ["starts", "ends"]
_WINDOW_TOKENS, _OVERLAP_TOKENS, _QUESTION_TOKENS = 384, 128, 64


@dataclass(frozen=True, eq=False)
class Window:
    """A question and a part of a passage. ids, in_passage: [tokens]; characters: [tokens, 2], in the passage."""

    ids: np.ndarray
    in_passage: np.ndarray
    characters: np.ndarray


class WindowCutter:
    def __init__(self, tokenizer: Tokenizer) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True
        self._tokenizer = tokenizer

    def cut(self, question: str, passage: str) -> list[Window]:
        asked, read = (self._tokenizer.encode(readable(text), add_special_tokens=False) for text in (question, passage))
        if len(asked) > _QUESTION_TOKENS:
            return self.cut(question[: asked.offsets[_QUESTION_TOKENS - 1][0]], passage)
        read.truncate(_WINDOW_TOKENS - len(asked) - self._tokenizer.num_special_tokens_to_add(True), _OVERLAP_TOKENS)
        windows = []
        for part in (read, *read.overflowing):
            pair = self._tokenizer.post_process(asked, part)
            # The passage is the last run of ordinary tokens, and only one special token follows it.
            in_passage = np.isin(np.arange(len(pair)), range(len(pair) - 1 - len(part), len(pair) - 1))
            # The pair's own offsets are wrong for RoBERTa, which trims a word's leading space a second time.
            characters = np.zeros((len(pair), 2), int)
            characters[in_passage] = np.reshape(part.offsets, (-1, 2))
            windows.append(Window(np.array(pair.ids), in_passage, characters))
        return windows


class ExtractiveReader:
    def __init__(self, folder: Path, *, threads: int) -> None:
        self._cutter, self._session = WindowCutter(read_tokenizer(folder)), open_session(folder, threads=threads)
        self._inputs = [entry.name for entry in self._session.get_inputs()]

    def read(self, question: str, passages: Sequence[Passage]) -> list[Span | None]:
        spans = []
        for passage in passages:
            lead = f"{passage.heading}\n" if passage.heading else ""
            found = (self._point(window, len(lead)) for window in self._cutter.cut(question, lead + passage.text))
            spans.append(max(filter(None, found), key=lambda span: span.margin, default=None))
        return spans

    def _point(self, window: Window, n_heading: int) -> Span | None:
        [tokens] = np.nonzero(window.in_passage & (window.characters[:, 0] >= n_heading))
        if not len(tokens):
            return None
        starts, ends = self._session.run(OUTPUTS, {name: getattr(window, name) for name in self._inputs})
        scores = starts[tokens, None] + ends[tokens]
        lengths = tokens - tokens[:, None]
        scores[(lengths < 0) | (lengths >= MAX_SPAN_TOKENS)] = -np.inf
        first, last = tokens[list(np.unravel_index(scores.argmax(), scores.shape))]
        start, end = int(window.characters[first, 0]) - n_heading, int(window.characters[last, 1]) - n_heading
        return Span(start, end, float(scores.max() - starts[0] - ends[0]))
