"""Time several things side by side."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from ..evaluation import Scores


def interleave(runs: Mapping[str, Iterator[float]]) -> dict[str, list[float]]:
    """One sample of each in turn, so that a slow spell of the machine hits them all alike."""
    return dict(zip(runs, map(list, zip(*zip(*runs.values(), strict=False), strict=True)), strict=True))


def milliseconds(seconds: Sequence[float], *, against: Sequence[float] | None = None) -> Scores:
    median, slow = (1000 * np.percentile(seconds, [50, 95])).tolist()
    ratio = None if against is None else float(np.median(seconds) / np.median(against))
    return {"median ms": median, "95th percentile ms": slow, "ratio": ratio}
