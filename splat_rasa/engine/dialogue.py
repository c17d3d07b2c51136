"""What goes into the engine and what comes out."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from ..schema.types import FALLBACK_INTENT, Value

# The defaults of Rasa's FallbackClassifier.
FALLBACK_THRESHOLD = 0.3
AMBIGUITY_THRESHOLD = 0.1


@dataclass(frozen=True)
class Exchange:
    """All that the bot said since the last user message, and the user's reply."""

    bot: str
    user: str

    @property
    def has_words(self) -> bool:
        """Whether the user's message holds a letter or a digit. The vocabulary knows no emoji."""
        return any(map(str.isalnum, self.user))


@dataclass(frozen=True, kw_only=True)
class State:
    """The tracker before the message that is being read.

    `form_intent` is the intent that started the active form. `hidden` gives, for a slot that was cleared or
    overruled, how many exchanges from the start it may no longer take a value from. `now` is when the message was
    sent, for slots that want an ISO date; the default is the present.
    """

    slots: Mapping[str, Value] = field(default_factory=dict)
    asked: str | None = None
    form: str | None = None
    form_intent: str | None = None
    hidden: Mapping[str, int] = field(default_factory=dict)
    now: datetime | None = None


@dataclass(frozen=True)
class Mention:
    """The characters `start:end` of the current message, and the value that they give.

    A list's item has a `confidence` of its own.
    """

    start: int
    end: int
    value: Value
    confidence: float | None = field(default=None, compare=False)


@dataclass(frozen=True)
class EntityMention:
    """The characters `start:end` of the current message, as one of the bot's entities."""

    entity: str
    start: int
    end: int
    value: Value
    confidence: float
    role: str = ""
    group: str = ""


@dataclass(frozen=True)
class SlotUpdate:
    """A value of None clears the slot. A value that was implied, or said earlier, has no mentions."""

    slot: str
    value: Value | None
    confidence: float
    mentions: tuple[Mention, ...] = ()


@dataclass(frozen=True)
class Prediction:
    """`ranking` holds the bot's intents, best first. What its confidences lack of 1 is "none of these".

    `active_intent` is the goal that the user has been pursuing, as SGD defines it. `variants` ranks the parts of
    retrieval intents, such as `faq/parking`. `runners_up` holds, for some slots, the best value that was not taken.
    """

    ranking: tuple[tuple[str, float], ...]
    updates: tuple[SlotUpdate, ...] = ()
    active_intent: str | None = None
    entities: tuple[EntityMention, ...] = ()
    variants: tuple[tuple[str, float], ...] = ()
    runners_up: tuple[SlotUpdate, ...] = ()

    @property
    def confidence(self) -> float:
        return self.ranking[0][1] if self.ranking else 0.0

    @property
    def intent(self) -> str:
        """The best intent, or `nlu_fallback` where `FallbackClassifier`'s defaults would say so."""
        second = self.ranking[1][1] if len(self.ranking) > 1 else 0.0
        if self.confidence < FALLBACK_THRESHOLD or self.confidence - second < AMBIGUITY_THRESHOLD:
            return FALLBACK_INTENT
        return self.ranking[0][0]
