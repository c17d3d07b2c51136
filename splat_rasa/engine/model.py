"""A loaded checkpoint."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path
from typing import TypeVar

import numpy as np
from tqdm import tqdm

from ..errors import SplatError
from .checkpoint import locate, read_manifest, read_tokenizer
from .format_1 import Format1Network
from .joint_input import JointEncoder
from .joint_network import JointNetwork
from .linear import unit
from .network import Network
from .tokens import Segmenter

T = TypeVar("T")
U = TypeVar("U")

_QUIET_SECONDS = 2


class Model:
    """A loaded checkpoint, which any number of engines can share."""

    _network: Network
    _joint: JointNetwork | None = None

    def __init__(self, source: str | Path | None = None, *, threads: int = 1) -> None:
        """`source` is a checkpoint folder or a hub id. None is the model in the package."""
        folder = locate(source)
        manifest, tokenizer = read_manifest(folder), read_tokenizer(folder)
        self._segmenter = Segmenter(tokenizer)
        if manifest["layout"].text() == "joint":
            self._joint = JointNetwork(folder, JointEncoder(tokenizer), threads=threads)
        elif manifest["layout"].text() == "streaming":
            self._network = (Format1Network if manifest["format"].number() < 2 else Network)(folder, threads=threads)
        else:
            raise SplatError(f"{folder}: this checkpoint reads documents, not dialogues; give it to `splat ask`")

    def _embed(self, text: str) -> np.ndarray:
        return unit(self._network.encode(self._segmenter.sentence(text)).mean)


def on_every_core(work: Callable[[T], U], items: Sequence[T], *, unit: str = "text") -> list[U]:
    """ONNX Runtime releases the interpreter's lock, so threads are enough. A long job shows its progress."""
    with ThreadPoolExecutor(cpu_count()) as pool:
        results = pool.map(work, items)
        return list(tqdm(results, total=len(items), unit=unit, delay=_QUIET_SECONDS, leave=False, disable=None))
