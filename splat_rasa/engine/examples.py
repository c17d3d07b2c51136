"""Learn from a bot's NLU examples, on the frozen encoder."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from .layout import INTENT_SCALE

# About the score that "none of these" gets, which examples must learn to beat.
_NO_INTENT_SCORE = 6.0
_PULL_TO_PRIOR = 30.0
_ITERATIONS = 80


def fit_intent_vectors(descriptions: np.ndarray, examples: Sequence[np.ndarray]) -> np.ndarray:
    """Logistic regression that starts from, and is pulled back to, each intent's description and mean example.

    descriptions: [intents, width]; examples: a [count, width] for each intent; all unit vectors. An intent with no
    examples keeps its description. The more of those there are, the less the others move, so that it can compete.
    """
    counts = np.array([len(vectors) for vectors in examples])
    coverage = float(np.mean(counts > 0))
    prior = descriptions + coverage * np.array([vectors.sum(axis=0) / (len(vectors) + 1) for vectors in examples])
    prior /= np.linalg.norm(prior, axis=1, keepdims=True)
    pull = _PULL_TO_PRIOR / coverage**3

    inputs = INTENT_SCALE * np.concatenate([descriptions, *examples])
    labels = np.concatenate([np.arange(len(counts)), np.repeat(np.arange(len(counts)), counts)])
    truth = np.eye(len(counts), dtype=np.float32)[labels]
    # How many examples an author wrote says little about how often users mean the intent.
    weights = np.sqrt((counts + 1).mean() / (counts + 1)).astype(np.float32)[labels]

    def loss_and_gradient(vectors: np.ndarray) -> tuple[float, np.ndarray]:
        scores = inputs @ vectors.T
        best = np.maximum(scores.max(axis=1, keepdims=True), _NO_INTENT_SCORE)
        totals = best + np.log(np.exp(scores - best).sum(axis=1, keepdims=True) + np.exp(_NO_INTENT_SCORE - best))
        loss = weights @ (totals[:, 0] - (scores * truth).sum(axis=1)) + pull / 2 * np.square(vectors - prior).sum()
        gradient = (weights[:, None] * (np.exp(scores - totals) - truth)).T @ inputs + pull * (vectors - prior)
        return float(loss), gradient * (counts > 0)[:, None]

    vectors, step = prior, 0.1 / pull
    loss, gradient = loss_and_gradient(vectors)
    for _ in range(_ITERATIONS):
        moved = vectors - step * gradient
        new_loss, new_gradient = loss_and_gradient(moved)
        if new_loss < loss:
            vectors, loss, gradient, step = moved, new_loss, new_gradient, step * 1.3
        else:
            step /= 3
    return vectors
