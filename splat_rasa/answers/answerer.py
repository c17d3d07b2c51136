"""Answer a question by quoting: retrieve passages, select a span, and judge whether it answers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..engine.checkpoint import locate, read_manifest
from ..engine.model import Model
from ..errors import SplatError
from .extractive_reader import ExtractiveReader
from .index import Index
from .passages import Passage, split_sentences
from .pointer_reader import PointerReader
from .spans import Answer, Reader, Span

PASSAGES_READ = 3
MAX_QUESTION_CHARACTERS = 1000
# The log-odds of an answer are a sum of the reader's margin and the question's likeness to the passage.
_MARGIN_WEIGHTS = {PointerReader: 0.5, ExtractiveReader: 0.2}
_LIKENESS_WEIGHT, _EVEN_LIKENESS = 6.0, 0.35
_RETRIEVAL_WEIGHT = 6.0


@dataclass(frozen=True)
class Models:
    """The reader, and the model whose vectors retrieve for it. `threshold` is the margin of an even chance."""

    reader: Reader
    encoder: Model
    encoder_folder: Path
    threshold: float

    @classmethod
    def load(cls, source: str | Path | None, *, threads: int = 1) -> Models:
        folder = locate(source)
        manifest = read_manifest(folder)
        threshold = float(manifest["answer_threshold"].value or 0)
        if manifest["layout"].text() == "extractive":
            return cls(ExtractiveReader(folder, threads=threads), Model(threads=threads), locate(None), threshold)
        if manifest["layout"].text() == "joint":
            raise SplatError(f"{folder}: a joint model cannot read documents; use a streaming or an extractive one")
        model = Model(folder, threads=threads)
        return cls(PointerReader(model), model, folder, threshold)


class Answerer:
    def __init__(self, passages: Sequence[Passage], vectors: np.ndarray, models: Models) -> None:
        self._passages, self._vectors, self._models = passages, vectors, models
        self.index = Index(passages, vectors)

    def ask(self, question: str) -> Answer | None:
        """None for a question with no words."""
        if len(question) > MAX_QUESTION_CHARACTERS:
            raise SplatError(f"a question can have {MAX_QUESTION_CHARACTERS} characters; shorten it")
        if not any(map(str.isalnum, question)):
            return None
        vector = self._models.encoder._embed(question)
        hits = self.index.search(question, vector, PASSAGES_READ)
        spans = self._models.reader.read(question, [self._passages[place] for place, _ in hits])
        ranked = [
            (self._odds(span) + _RETRIEVAL_WEIGHT * score, place, span)
            for (place, score), span in zip(hits, spans, strict=True)
            if span
        ]
        if not ranked:
            return None
        _, place, span = max(ranked, key=lambda entry: entry[0])
        likeness = float(self._vectors[place] @ vector)
        return _quote(self._passages[place], span, self._odds(span) + _LIKENESS_WEIGHT * (likeness - _EVEN_LIKENESS))

    def _odds(self, span: Span) -> float:
        return _MARGIN_WEIGHTS[type(self._models.reader)] * (span.margin - self._models.threshold)


def _quote(passage: Passage, span: Span, odds: float) -> Answer:
    sentences = [(start, end) for start, end in split_sentences(passage.text) if start < span.end and span.start < end]
    first, last = min(sentences[0][0], span.start), max(sentences[-1][1], span.end)
    confidence = float(1 / (1 + np.exp(-odds)))
    return Answer(
        passage.text[span.start : span.end], passage.text[first:last], span.start - first, passage.source, confidence
    )
