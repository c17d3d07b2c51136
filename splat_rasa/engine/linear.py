"""Fit a linear classifier to a bot's examples."""

from __future__ import annotations

import numpy as np

# Stored weights are rounded, so fresh ones are too: a trained Rasa model and the standalone engine must agree.
DECIMALS = 5


def fit_softmax(
    inputs: np.ndarray,
    labels: np.ndarray,
    prior: np.ndarray,
    *,
    pull: float,
    importance: np.ndarray | float = 1.0,
    movable: np.ndarray | bool = True,
    rival: float = -np.inf,
) -> np.ndarray:
    """Logistic regression whose weights start from `prior`, and are pulled back to it.

    inputs: [n, width]; labels, importance: [n]; prior: [labels, width]; movable: [labels, 1]. `rival` is a fixed
    score that the right label must also beat.
    """
    # Importing it takes longer than starting the engine, and most starts fit nothing.
    from scipy.optimize import minimize

    truth = np.eye(len(prior), dtype=np.float32)[labels]
    weights = np.broadcast_to(np.float32(1) * importance, labels.shape).astype(np.float32)[:, None]

    def loss_and_gradient(flat: np.ndarray) -> tuple[float, np.ndarray]:
        shift = flat.reshape(prior.shape).astype(np.float32)
        scores = inputs @ (prior + shift).T
        best = np.maximum(scores.max(axis=1, keepdims=True), np.float32(rival))
        totals = best + np.log(np.exp(scores - best).sum(axis=1, keepdims=True) + np.exp(np.float32(rival) - best))
        loss = (weights * truth * (totals - scores)).sum(dtype=float) + pull / 2 * np.square(flat).sum()
        gradient = (weights * (np.exp(scores - totals) - truth)).T @ inputs + pull * shift
        return loss, (gradient * movable).ravel().astype(float)

    result = minimize(loss_and_gradient, np.zeros(prior.size), jac=True, method="L-BFGS-B", options={"maxiter": 40})
    return np.round(prior + result.x.reshape(prior.shape), DECIMALS)


def softmax(scores: np.ndarray) -> np.ndarray:
    """Over the last axis."""
    exponentials = np.exp(scores.astype(np.float64) - scores.max(axis=-1, keepdims=True))
    return exponentials / exponentials.sum(axis=-1, keepdims=True)


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), np.float32(1e-6))
