"""A bot's own conversations file, as training dialogues."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random

from splat_rasa.engine.conversation import Tracker
from splat_rasa.schema.describe import common_role
from splat_rasa.schema.types import FALLBACK_INTENT, Schema, SlotKind, Value
from splat_rasa.scoring.conversations import BotTurn, Script, SetTurn, UserTurn

from ..examples import ANSWER, NO_INTENT, Change, Dialogue, Turn


class BotCorpus:
    def __init__(self, schema: Schema, scripts: Sequence[Script]) -> None:
        self._answers = {intent.name for intent in schema.intents if common_role(intent) == "answer"}
        matched = (intent for intent in schema.intents if intent.typed and intent.name not in self._answers)
        self._schema = replace(schema, intents=tuple(matched))
        self._tasks = {intent.name for intent in self._schema.intents if common_role(intent) is None}
        self._dialogues = [dialogue for script in scripts if (dialogue := self._read(script))]

    def draw(self, rng: Random) -> tuple[Schema, Iterator[Dialogue]]:
        return self._schema, iter(rng.sample(self._dialogues, len(self._dialogues)))

    def _read(self, script: Script) -> Dialogue:
        """The tracker is fed the file's right answers, so each turn has the state that it should have."""
        tracker, turns = Tracker(self._schema), []
        for turn in script.turns:
            if isinstance(turn, BotTurn):
                tracker.bot(turn.text, asks=turn.asks)
            elif isinstance(turn, SetTurn):
                tracker.set(turn.slots)
            else:
                state = tracker.hear(turn.text)
                intents = self._intents(turn, is_asked=state.asked is not None)
                # An answer that is labelled with a task tells which task is under way.
                goal = next((name for name in intents if name in self._tasks and ANSWER in intents), None)
                turns.append(Turn(tracker.history[-1], state, self._changes(turn, state.slots), intents, goal))
                for name, options in turn.slots.items():
                    tracker.write(name, options[0])
        return turns

    def _intents(self, turn: UserTurn, *, is_asked: bool) -> tuple[str, ...]:
        known = {intent.name: intent.name for intent in self._schema.intents} | dict.fromkeys(self._answers, ANSWER)
        labels = [
            label for name in turn.intents if (label := NO_INTENT if name == FALLBACK_INTENT else known.get(name))
        ]
        # In a bot with no `inform`, an answer is labelled with the intent that started its form.
        return (*labels, ANSWER) if labels and is_asked and turn.slots else tuple(labels)

    def _changes(self, turn: UserTurn, before: Mapping[str, Value]) -> dict[str, Change]:
        changes = {}
        for slot in (slot for slot in self._schema.slots if slot.name in turn.slots):
            options = turn.slots[slot.name]
            if slot.kind is SlotKind.LIST:
                old, new = _items(before.get(slot.name)), _items(options[0])
                changes[slot.name] = Change(
                    (), tuple(i for i in new if i not in old), tuple(i for i in old if i not in new)
                )
            else:
                changes[slot.name] = Change(tuple(option for option in options if option is not None))
        return changes


def _items(value: Value | None) -> list[str]:
    return value if isinstance(value, list) else [] if value is None else [str(value)]
