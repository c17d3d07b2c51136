"""What every reader gives."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from .passages import Passage


@dataclass(frozen=True)
class Span:
    """Characters of a passage's text. `margin` is the log-odds that the passage answers, against "no answer"."""

    start: int
    end: int
    margin: float


class Reader(Protocol):
    def read(self, question: str, passages: Sequence[Passage]) -> list[Span | None]:
        """The best span of each passage, or None for one with no words."""
        ...
