"""What a reader finds, and what is made of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from .passages import Passage


@dataclass(frozen=True)
class Span:
    """Characters of a passage's text. `margin` is the log-odds that the passage answers, against "no answer"."""

    start: int
    end: int
    margin: float


@dataclass(frozen=True)
class Answer:
    """`text` stands in `sentence` at `start`."""

    text: str
    sentence: str
    start: int
    source: str
    confidence: float

    @property
    def is_found(self) -> bool:
        """Otherwise it is only the best guess."""
        return self.confidence >= 0.5


class Reader(Protocol):
    def read(self, question: str, passages: Sequence[Passage]) -> list[Span | None]:
        """The best span of each passage, or None for one with no words."""
        ...
