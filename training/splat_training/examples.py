"""The one example type that every corpus is read into."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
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
    """Any of `intents` is right; `goal` is the active intent.

    A turn with no `state` is only context or, if it has `intents`, a lone message that is only matched to them.
    """

    exchange: Exchange
    state: State | None = None
    changes: Mapping[str, Change] = field(default_factory=dict)
    intents: tuple[str, ...] = ()
    goal: str | None = None

    @property
    def is_lone(self) -> bool:
        return self.state is None and bool(self.intents)


Dialogue = Sequence[Turn]


def without_intents(dialogue: Dialogue) -> Dialogue:
    """An intent's label takes two more passes over the message, which is a third of a turn's cost."""
    return [replace(turn, intents=(), goal=None) for turn in dialogue]


class Corpus(Protocol):
    def draw(self, rng: Random) -> tuple[Schema, Iterator[Dialogue]]:
        """One wording of one schema, and its dialogues, often endless. They share the cost of encoding it."""
        ...
