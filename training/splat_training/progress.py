"""How far a run has come, and where that is shown: a progress bar, `log.jsonl` and TensorBoard."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

from tensorboardX import SummaryWriter
from tqdm import tqdm

_LOG_STEPS = 25


@dataclass
class Progress:
    """`frames` counts the labelled examples, and `unreachable` their gold values that no span covers."""

    steps: int = 0
    frames: int = 0
    seconds: float = 0.0
    unreachable: int = 0

    def advance(self, frames: int, unreachable: int, seconds: float) -> None:
        self.steps, self.seconds = self.steps + 1, seconds
        self.frames, self.unreachable = self.frames + frames, self.unreachable + unreachable


class Journal:
    def __init__(self, folder: Path, fraction: float, *, is_main: bool) -> None:
        self._folder, self._is_main = folder, is_main
        self._recent: Counter[str] = Counter()
        self._curves: SummaryWriter | None = None
        layout = "{l_bar}{bar}| {elapsed}<{remaining}{postfix}"
        self._bar = tqdm(total=1, initial=min(fraction, 1), bar_format=layout, smoothing=0.02, disable=not is_main)

    def add(self, progress: Progress, totals: Mapping[str, float], fraction: float) -> None:
        """`totals` holds a step's `frames`, and each loss summed over them."""
        self._recent.update(totals)
        self._bar.update(min(fraction, 1) - self._bar.n)
        if self._is_main and (progress.steps % _LOG_STEPS == 0 or fraction >= 1):
            n_frames = self._recent.pop("frames")
            means = {name: round(total / n_frames, 4) for name, total in self._recent.items()}
            self._recent.clear()
            self._bar.set_postfix(frames=progress.frames, **means)
            self._curves = self._curves or SummaryWriter(str(self._folder / "tensorboard"))
            for name, mean in means.items():
                self._curves.add_scalar(f"loss/{name}", mean, progress.steps)
            with (self._folder / "log.jsonl").open("a", encoding="utf-8") as log:
                print(json.dumps(asdict(progress) | means), file=log)

    def close(self) -> None:
        self._bar.close()
        if self._curves:
            self._curves.close()
