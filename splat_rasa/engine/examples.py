"""Learn intents from a bot's NLU examples, on the frozen encoder."""

from __future__ import annotations

import re
import zlib
from collections.abc import Sequence

import numpy as np

from ..schema.types import Intent, Learned
from .layout import INTENT_SCALE
from .linear import DECIMALS, fit_softmax, softmax, unit

N_SPELLING_FEATURES = 1024
_SPELLING_WEIGHT = 0.6
_MAX_SPELLED_CHARACTERS = 1000
# About the score that "none of these" gets, which examples must learn to beat.
_NO_INTENT_SCORE = 6.0
_PULL_TO_PRIOR = 10.0
# A description that is less like its intent's examples than this, such as `code_7`, counts for less beside them.
_APT_DESCRIPTION = 0.4
# Only an example that its own intent does not win is kept: ordinary ones, kept too, would outvote the vectors.
_OUTLIER_SHARE, _MAX_OUTLIERS = 0.5, 30
_OUTLIER_REACH, _OUTLIER_SLOPE = 0.7, 2.0
_SAME_EXAMPLE = 0.99


def with_spelling(vector: np.ndarray, text: str) -> np.ndarray:
    """A sentence's vector, then its hashed runs of letters: the encoder knows neither a bot's jargon nor its typos."""
    counts = np.zeros(N_SPELLING_FEATURES, np.float32)
    for word in re.findall(r"\w+", text[:_MAX_SPELLED_CHARACTERS].lower()):
        padded = f" {word} ".encode()
        for code in (zlib.crc32(padded[at : at + n]) for n in (3, 4) for at in range(len(padded) - n + 1)):
            counts[code % N_SPELLING_FEATURES] += 1 if code >> 31 else -1
    return np.concatenate([vector, _SPELLING_WEIGHT * unit(counts)])


def fit_intents(descriptions: np.ndarray, examples: Sequence[np.ndarray]) -> list[Learned]:
    """descriptions: [intents, width], with no spelling; examples: a [count, width] for each intent."""
    vectors, inputs = _fit_vectors(descriptions, examples), np.concatenate(examples)
    labels = np.repeat(np.arange(len(examples)), [len(own) for own in examples])
    meanings = np.ascontiguousarray(inputs[:, :-N_SPELLING_FEATURES])
    kept = _pick_outliers(inputs @ vectors.T, meanings, labels)
    outliers = np.round(meanings[kept].astype(float), DECIMALS)
    return [
        Learned(tuple(vector.tolist()), tuple(map(tuple, outliers[labels[kept] == label].tolist())))
        for label, vector in enumerate(vectors)
    ]


class Outliers:
    """One vector cannot reach an odd example without taking ground from other intents. So those are kept as they are,
    and count only for messages that come very close to them."""

    def __init__(self, labels: np.ndarray, vectors: np.ndarray, n_intents: int) -> None:
        self._labels, self._vectors, self._n_intents = labels, vectors, n_intents

    @classmethod
    def of(cls, intents: Sequence[Intent], width: int) -> Outliers:
        rows = [(label, row) for label, i in enumerate(intents) if i.learned for row in i.learned.outliers]
        vectors = np.array([row for _, row in rows], np.float32).reshape(-1, width)
        return cls(np.array([label for label, _ in rows], int), vectors, len(intents))

    def bonus(self, message: np.ndarray) -> np.ndarray:
        """[intents]: what to add to the similarities."""
        bonus = np.zeros(self._n_intents, np.float32)
        np.maximum.at(bonus, self._labels, _OUTLIER_SLOPE * (self._vectors @ message - _OUTLIER_REACH))
        return bonus


def _pick_outliers(similarities: np.ndarray, meanings: np.ndarray, labels: np.ndarray) -> list[int]:
    """The examples that their own intent loses, worst first, but none that another intent lists too.

    similarities: [examples, intents]. The second round wins back the examples that the first one's outliers took.
    """
    kept: list[int] = []
    for _ in range(2):
        outliers = Outliers(labels[kept], meanings[kept], similarities.shape[1])
        scores = INTENT_SCALE * (similarities + np.array([outliers.bonus(meaning) for meaning in meanings]))
        scores = np.pad(scores, ((0, 0), (0, 1)), constant_values=_NO_INTENT_SCORE)
        shares = softmax(scores)[np.arange(len(labels)), labels]
        for index in np.argsort(shares, kind="stable")[: np.count_nonzero(shares < _OUTLIER_SHARE)].tolist():
            if index in kept or np.count_nonzero(labels[kept] == labels[index]) >= _MAX_OUTLIERS:
                continue
            if (labels[meanings @ meanings[index] > _SAME_EXAMPLE] == labels[index]).all():
                kept.append(index)
    return kept


def _fit_vectors(descriptions: np.ndarray, examples: Sequence[np.ndarray]) -> np.ndarray:
    """Logistic regression that starts from, and is pulled back to, each intent's description and mean example.

    An intent with no examples keeps its description. The more of those there are, the less the others move, so that
    it can compete.
    """
    counts = np.array([len(vectors) for vectors in examples])
    coverage = float(np.mean(counts > 0))
    means = np.array([vectors.sum(axis=0) / (len(vectors) + 1) for vectors in examples])
    means[:, -N_SPELLING_FEATURES:] = 0
    likeness = (descriptions * unit(means)).sum(axis=1, keepdims=True)
    trust = np.clip(likeness / _APT_DESCRIPTION, coverage**2, 1)
    labels = np.concatenate([np.arange(len(counts)), np.repeat(np.arange(len(counts)), counts)])
    return fit_softmax(
        INTENT_SCALE * np.concatenate([descriptions, *examples]),
        labels,
        unit(trust * descriptions + coverage * means),
        pull=_PULL_TO_PRIOR / coverage**4,
        # How many examples an author wrote says little about how often users mean the intent.
        importance=np.sqrt((counts + 1).mean() / (counts + 1))[labels],
        movable=(counts > 0)[:, None],
        rival=_NO_INTENT_SCORE,
    )
