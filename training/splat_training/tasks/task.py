"""What the training loop asks of a task."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any

from tokenizers import Tokenizer
from torch import nn

from splat_rasa.errors import SplatError

from ..model.trainable import Trainable
from ..recipe import Recipe


@dataclass(frozen=True)
class Share:
    """One of the `count` parts of an update. Processes and accumulation divide an update alike."""

    step: int
    index: int
    count: int

    def key(self, seed: int) -> str:
        return f"{seed}/{self.step}/{self.index}"

    def places(self, recipe: Recipe) -> range:
        """This share's examples, counted from the start of the run."""
        if recipe.batch_size % self.count:
            raise SplatError(f"batch_size: {recipe.batch_size} does not divide among {self.count} shares; change it")
        size = recipe.batch_size // self.count
        first = self.step * recipe.batch_size + self.index * size
        return range(first, first + size)


@dataclass(frozen=True)
class Batch:
    """`n_unreachable` counts the gold values that no span covers. The losses' sums are divided by `size`."""

    examples: Any
    n_examples: int
    size: int
    n_unreachable: int = 0


@dataclass(frozen=True, kw_only=True)
class Task:
    """`objective` turns a batch's examples into the losses that `weights` names. `epoch` is 0 for endless data."""

    model: Trainable
    tokenizer: Tokenizer
    objective: nn.Module
    weights: Mapping[str, float]
    draw: Callable[[Share], Batch]
    epoch: int = 0


def shuffled_index(place: int, size: int, seed: int) -> int:
    """Each epoch goes through every example once, in an order of its own."""
    return _order(size, f"{seed}/{place // size}")[place % size]


@lru_cache(2)
def _order(size: int, key: str) -> list[int]:
    return Random(key).sample(range(size), size)
