"""A loaded checkpoint."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path
from typing import TypeVar

import numpy as np

from .checkpoint import locate, read_manifest, read_tokenizer
from .network import Network
from .tokens import Segmenter

T = TypeVar("T")

# In format 1, a list's items were trained to beat the other spans but not `keep`, so they need only come close to it.
_FORMAT_1_ITEM_SLACK = 3.0


class Model:
    """A loaded checkpoint, which any number of engines can share."""

    def __init__(self, source: str | Path | None = None, *, threads: int = 1) -> None:
        """`source` is a checkpoint folder or a hub id. None is the model in the package."""
        folder = locate(source)
        self._network = Network(folder, threads=threads)
        self._segmenter = Segmenter(read_tokenizer(folder))
        self._item_slack = _FORMAT_1_ITEM_SLACK if read_manifest(folder)["format"].number() < 2 else 0.0

    def _embed(self, text: str) -> np.ndarray:
        mean = self._network.encode(self._segmenter.sentence(text)).mean
        return mean / np.linalg.norm(mean)


def on_every_core(encode: Callable[[str], T], texts: Sequence[str]) -> list[T]:
    """ONNX Runtime releases the interpreter's lock, so threads are enough."""
    with ThreadPoolExecutor(cpu_count()) as pool:
        return list(pool.map(encode, texts))
