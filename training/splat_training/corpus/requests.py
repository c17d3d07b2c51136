"""Opening messages that give several values at once. For their cost, they teach the most about unasked values."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from splat_rasa.schema.types import Schema

from ..examples import Dialogue, without_intents
from .bots import enlarge, write_bot_without_intents
from .sampler import ValueSampler
from .services import read_phrases, read_requests
from .speaker import Speaker
from .transcript import Transcript


class RequestCorpus:
    def __init__(self) -> None:
        self.tasks = read_requests()
        self._phrases = read_phrases("phrases.yml")
        self._sampler = ValueSampler()

    def draw(self, rng: Random) -> tuple[Schema, Iterator[Dialogue]]:
        task = rng.choice(self.tasks)
        bot = write_bot_without_intents(task, rng)
        if rng.random() < 0.1:
            bot = enlarge(bot, [rng.choice(self.tasks)], rng)
        speaker, templates = Speaker(bot, self._phrases, self._sampler, rng), task.intents[task.name].says

        def dialogues() -> Iterator[Dialogue]:
            for template in rng.sample(templates, len(templates)):
                transcript = Transcript(bot, rng)
                if rng.random() < 0.08:
                    transcript.bot_words.append(speaker.phrase("welcome").text)
                transcript.say(speaker.message(template))
                yield without_intents(transcript.turns)

        return bot.schema, dialogues()
