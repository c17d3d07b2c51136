"""Help desks: bots with dozens of close intents and no slots."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from splat_rasa.engine.dialogue import Exchange, State
from splat_rasa.schema.types import Schema

from ..examples import NO_INTENT, Dialogue, Turn
from .bots import write_bot
from .services import FOLDER, read_service, read_services

# The first of these is read in full, to learn when no intent fits. The rest are only matched, at half the cost.
_MESSAGES_A_DIALOGUE = 7
_UNSUPPORTED_SHARE = 0.12


class DeskCorpus:
    def __init__(self) -> None:
        self.desks = read_services("desks")
        self._small_talk = read_service(FOLDER / "smalltalk.yml")

    def draw(self, rng: Random) -> tuple[Schema, Iterator[Dialogue]]:
        desk = rng.choice(self.desks)
        bot = write_bot(desk, self._small_talk, rng)
        messages = [(text, bot.intents[name].name) for name, script in desk.intents.items() for text in script.says]
        rng.shuffle(messages)

        def dialogues() -> Iterator[Dialogue]:
            for start in range(0, len(messages), _MESSAGES_A_DIALOGUE):
                (text, label), *others = messages[start : start + _MESSAGES_A_DIALOGUE]
                if rng.random() < _UNSUPPORTED_SHARE:
                    text, label = rng.choice(desk.unsupported), NO_INTENT
                matched = [Turn(Exchange("", other), intents=(name,)) for other, name in others]
                yield [Turn(Exchange("", text), State(), intents=(label,)), *matched]

        return bot.schema, dialogues()
