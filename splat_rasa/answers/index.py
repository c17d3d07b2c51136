"""Find the passages that may answer a question, by their words (BM25) and by their meaning."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

import bm25s
import numpy as np
import snowballstemmer
from bm25s.stopwords import STOPWORDS_EN_PLUS

from ..engine.model import Model, on_every_core
from .passages import Passage

# What one point of BM25 is worth in cosine. Few passages give low BM25 scores, so meaning then decides.
_WORDS_WEIGHT = 0.04
_STOP_WORDS = frozenset(STOPWORDS_EN_PLUS)


def embed_passages(passages: Sequence[Passage], model: Model) -> np.ndarray:
    """[passages, width], in half precision, as they are stored."""
    return np.array(on_every_core(lambda passage: model._embed(titled(passage)), passages, unit="passage"), np.float16)


def titled(passage: Passage) -> str:
    return f"{passage.heading}: {passage.text}" if passage.heading else passage.text


class Index:
    def __init__(self, passages: Sequence[Passage], vectors: np.ndarray) -> None:
        self._vectors, self._words = vectors.astype(np.float32), bm25s.BM25()
        # The library needs a word in every passage.
        self._words.index([stems(titled(passage)) or ["?"] for passage in passages], show_progress=False)

    def search(self, question: str, vector: np.ndarray, count: int) -> list[tuple[int, float]]:
        """The best passages' places and scores, best first."""
        scores = self._vectors @ vector
        if words := stems(question):
            scores += _WORDS_WEIGHT * self._words.get_scores(words)
        best = np.argpartition(-scores, min(count, len(scores)) - 1)[:count].tolist()
        return sorted(((place, float(scores[place])) for place in best), key=lambda hit: (-hit[1], hit[0]))


def stems(text: str) -> list[str]:
    return [_stem(word) for word in re.findall(r"\w+", text.casefold()) if word not in _STOP_WORDS]


@lru_cache(50_000)
def _stem(word: str) -> str:
    # A stemmer keeps state, so threads cannot share one.
    return snowballstemmer.stemmer("english").stemWord(word)
