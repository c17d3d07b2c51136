"""Record a composed dialogue as labelled turns, and keep its state as a tracker would."""

from __future__ import annotations

from random import Random

from splat_rasa.engine.dialogue import Exchange, State
from splat_rasa.engine.values import to_number
from splat_rasa.schema.types import DONTCARE, SlotKind, Value

from ..examples import ANSWER, NO_INTENT, Change, Turn
from .bots import Bot
from .services import IntentScript
from .speaker import Speech


class Transcript:
    """Slots go by their names in the service. `spoken` has the words for those values that can be said again."""

    def __init__(self, bot: Bot, rng: Random) -> None:
        self.bot, self.rng = bot, rng
        self.scripts = bot.service.slots
        self.turns: list[Turn] = []
        self.bot_words: list[str] = []
        self.values: dict[str, Value] = {}
        self.spoken: dict[str, str] = {}
        self.hidden: dict[str, int] = {}
        self.task: IntentScript | None = None
        self.goal: str | None = NO_INTENT
        self.asked: str | None = None
        self.tell_asked = rng.random() < 0.85
        self.lower_case = rng.random() < 0.35

    def say(self, speech: Speech, *intents: str) -> None:
        slots, text, chance = self.bot.slots, speech.text, self.rng.random()
        if self.lower_case:
            text = text.lower().replace("'", "") if not speech.changes and chance < 0.5 else text.lower()
        elif chance < 0.4:
            text = text[:1].upper() + text[1:] + ("." if chance < 0.15 and text[-1:].isalnum() else "")
        if text.endswith("?") and self.rng.random() < 0.3:
            text = text[:-1]
        state = State(
            slots={slots[name].name: value for name, value in self.values.items()},
            asked=slots[self.asked].name if self.asked and self.tell_asked else None,
            form=self.task.name if self.task and self.tell_asked else None,
            hidden={slots[name].name: count for name, count in self.hidden.items()},
        )
        known = {ANSWER: ANSWER, NO_INTENT: NO_INTENT} | {key: intent.name for key, intent in self.bot.intents.items()}
        labels = tuple(known[name] for name in intents if name in known) or ((ANSWER,) if speech.changes else ())
        changes = {slots[name].name: change for name, change in speech.changes.items()}
        self.turns.append(Turn(Exchange(" ".join(self.bot_words), text), state, changes, labels, self.goal))
        self.bot_words = []
        for name, change in speech.changes.items():
            self._apply(name, change)

    def _apply(self, slot: str, change: Change) -> None:
        old = self.values.pop(slot, None)
        self.spoken.pop(slot, None)
        kind = self.bot.slots[slot].kind
        if kind is SlotKind.LIST:
            kept = [
                item for item in (old if isinstance(old, list) else []) if item not in change.removed + change.added
            ]
            if kept or change.added:
                self.values[slot] = [*kept, *change.added]
        elif not change.values:
            self._forget(slot)
        else:
            value = change.values[0]
            number = to_number(str(value)) if kind is SlotKind.NUMBER else None
            self.values[slot] = value if number is None else number
            if value != DONTCARE and self.scripts[slot].kind not in ("bool", "free"):
                self.spoken[slot] = str(value).replace("_", " ") if kind is SlotKind.CATEGORICAL else str(value)

    def _forget(self, slot: str) -> None:
        self.values.pop(slot, None)
        self.spoken.pop(slot, None)
        self.hidden[slot] = len(self.turns)
