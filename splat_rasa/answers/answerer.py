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
# What a point of the retrieval score is worth in the reader's margin.
_RETRIEVAL_WEIGHT = 20.0
# The log-odds of an answer are a sum of the reader's margin and its sentence's likeness to the question.
_MARGIN_WEIGHTS = {PointerReader: 0.15, ExtractiveReader: 0.05}
_LIKENESS_WEIGHT, _EVEN_LIKENESS = 8.0, 0.35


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
        self._passages, self._models = passages, models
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
            (span.margin + _RETRIEVAL_WEIGHT * score, place, span)
            for (place, score), span in zip(hits, spans, strict=True)
            if span
        ]
        if not ranked:
            return None
        _, place, span = max(ranked, key=lambda entry: entry[0])
        return self._quote(self._passages[place], span, vector)

    def _quote(self, passage: Passage, span: Span, question: np.ndarray) -> Answer:
        bounds = [(start, end) for start, end in split_sentences(passage.text) if start < span.end and span.start < end]
        first, last = min(bounds[0][0], span.start), max(bounds[-1][1], span.end)
        models, sentence = self._models, passage.text[first:last]
        likeness = float(models.encoder._embed(sentence) @ question)
        odds = _MARGIN_WEIGHTS[type(models.reader)] * (span.margin - models.threshold)
        confidence = float(1 / (1 + np.exp(-odds - _LIKENESS_WEIGHT * (likeness - _EVEN_LIKENESS))))
        return Answer(passage.text[span.start : span.end], sentence, span.start - first, passage.source, confidence)
