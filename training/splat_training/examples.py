"""The one example type that every corpus is read into."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from splat_rasa.engine.dialogue import Exchange, State
from splat_rasa.schema.types import Schema, Value

# Labels that stand beside a schema's own intents.
ANSWER = "<answer>"
NO_INTENT = "<none>"


@dataclass(frozen=True)
class Change:
    """Any of `values` is right, as spoken; none at all clears the slot. A list has `added` and `removed` instead."""

    values: tuple[Value, ...] = ()
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()


@dataclass(frozen=True)
class Turn:
    """A turn with no `state` is only context. Any of `intents` is right; `goal` is the active intent."""

    exchange: Exchange
    state: State | None = None
    changes: Mapping[str, Change] = field(default_factory=dict)
    intents: tuple[str, ...] = ()
    goal: str | None = None


Dialogue = Sequence[Turn]


class Corpus(Protocol):
    def draw(self, rng: Random) -> tuple[Schema, Iterator[Dialogue]]:
        """One wording of one schema, and its dialogues, often endless. They share the cost of encoding it."""
        ...
