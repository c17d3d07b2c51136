"""SOAP (Vyas et al. 2024, https://arxiv.org/abs/2409.11321): Adam in the eigenbasis of each matrix's gradients.

To be cheap on a CPU, it leaves wide sides alone, samples the gradients every few steps, and keeps the momentum rotated.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

_WIDEST_SIDE = 1024
_STEPS_A_SAMPLE, _STEPS_A_BASIS = 3, 24
_SAMPLE_SHARE = 0.06
_EPSILON = 1e-8


class Soap(torch.optim.Optimizer):
    def __init__(self, groups: Iterable[dict[str, Any]], *, betas: tuple[float, float], weight_decay: float) -> None:
        super().__init__(groups, {"lr": 0.0, "betas": betas, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for parameter in group["params"]:
                if parameter.grad is not None:
                    direction = _direction(parameter.grad, self.state[parameter], *group["betas"])
                    parameter.mul_(1 - group["lr"] * group["weight_decay"]).sub_(direction, alpha=group["lr"])


def _direction(gradient: Tensor, state: dict[str, Any], beta1: float, beta2: float) -> Tensor:
    if not state:
        sides = [size if size <= _WIDEST_SIDE else 0 for size in gradient.shape] if gradient.ndim == 2 else []
        state.update(step=0, exp_avg=torch.zeros_like(gradient), exp_avg_sq=torch.zeros_like(gradient))
        state.update({name: [gradient.new_zeros(size, size) for size in sides] for name in ("covariances", "bases")})
    if state["step"] % _STEPS_A_SAMPLE == 0:
        for covariance, rows in zip(state["covariances"], (gradient, gradient.t()), strict=False):
            if len(covariance):
                covariance.addmm_(rows, rows.T, beta=1 - _SAMPLE_SHARE)
    if state["step"] % _STEPS_A_BASIS == 0:
        momentum = _rotate(state["exp_avg"], [basis.T for basis in state["bases"]])
        # Eigenvalues come sorted, so each second moment stays with a direction of about its size.
        state["bases"] = [torch.linalg.eigh(c.double()).eigenvectors.to(c.dtype) for c in state["covariances"]]
        state["exp_avg"] = _rotate(momentum, state["bases"])
    state["step"] += 1
    rotated = _rotate(gradient, state["bases"])
    mean = state["exp_avg"].lerp_(rotated, 1 - beta1) / (1 - beta1 ** state["step"])
    square = state["exp_avg_sq"].lerp_(rotated.square(), 1 - beta2) / (1 - beta2 ** state["step"])
    return _rotate(mean.div_(square.sqrt_().add_(_EPSILON)), [basis.T for basis in state["bases"]])


def _rotate(matrix: Tensor, bases: list[Tensor]) -> Tensor:
    """A vector has no bases, and a side that is too wide has an empty one."""
    for side, basis in enumerate(bases):
        if len(basis):
            matrix = matrix @ basis if side else basis.T @ matrix
    return matrix
