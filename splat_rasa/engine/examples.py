"""Learn intents from a bot's NLU examples, on the frozen encoder."""

from __future__ import annotations

import re
import zlib
from collections.abc import Sequence

import numpy as np

from .layout import INTENT_SCALE
from .linear import fit_softmax, unit

N_SPELLING_FEATURES = 1024
_SPELLING_WEIGHT = 0.6
_MAX_SPELLED_CHARACTERS = 1000
# About the score that "none of these" gets, which examples must learn to beat.
_NO_INTENT_SCORE = 6.0
_PULL_TO_PRIOR = 30.0


def with_spelling(vector: np.ndarray, text: str) -> np.ndarray:
    """A sentence's vector, then its hashed runs of letters: the encoder knows neither a bot's jargon nor its typos."""
    counts = np.zeros(N_SPELLING_FEATURES, np.float32)
    for word in re.findall(r"\w+", text[:_MAX_SPELLED_CHARACTERS].lower()):
        padded = f" {word} ".encode()
        for code in (zlib.crc32(padded[at : at + n]) for n in (3, 4) for at in range(len(padded) - n + 1)):
            counts[code % N_SPELLING_FEATURES] += 1 if code >> 31 else -1
    return np.concatenate([vector, _SPELLING_WEIGHT * unit(counts)])


def fit_intent_vectors(descriptions: np.ndarray, examples: Sequence[np.ndarray]) -> np.ndarray:
    """Logistic regression that starts from, and is pulled back to, each intent's description and mean example.

    descriptions: [intents, width], with no spelling; examples: a [count, width] for each intent. An intent with no
    examples keeps its description. The more of those there are, the less the others move, so that it can compete.
    """
    counts = np.array([len(vectors) for vectors in examples])
    coverage = float(np.mean(counts > 0))
    means = np.array([vectors.sum(axis=0) / (len(vectors) + 1) for vectors in examples])
    means[:, -N_SPELLING_FEATURES:] = 0
    labels = np.concatenate([np.arange(len(counts)), np.repeat(np.arange(len(counts)), counts)])
    return fit_softmax(
        INTENT_SCALE * np.concatenate([descriptions, *examples]),
        labels,
        unit(descriptions + coverage * means),
        pull=_PULL_TO_PRIOR / coverage**3,
        # How many examples an author wrote says little about how often users mean the intent.
        importance=np.sqrt((counts + 1).mean() / (counts + 1))[labels],
        movable=(counts > 0)[:, None],
        rival=_NO_INTENT_SCORE,
    )
