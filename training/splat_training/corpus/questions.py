"""One-turn dialogues for bots with many intents and no slots. They teach intents at a third of a form's cost."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from splat_rasa.engine.dialogue import Exchange, State
from splat_rasa.schema.types import Schema

from ..examples import NO_INTENT, Dialogue, Turn
from .bots import write_bot
from .composer import FormCorpus
from .services import FOLDER, Service, read_service
from .speaker import Speaker

# The first pairs all give an opinion, and mean much the same, so a bot gets one of them.
_N_OPINIONS = 15


class QuestionCorpus:
    def __init__(self) -> None:
        self._forms = FormCorpus()
        opposites = list(read_service(FOLDER / "opposites.yml").intents.values())
        self._pairs = list(zip(opposites[::2], opposites[1::2], strict=True))

    def draw(self, rng: Random) -> tuple[Schema, Iterator[Dialogue]]:
        forms = self._forms
        [service] = rng.choices(forms.services, [len(service.intents) ** 2 for service in forms.services])
        bot = write_bot(service, forms.small_talk, rng)
        speaker = Speaker(bot, forms.phrases, forms.sampler, rng)
        pairs = [rng.choice(self._pairs[:_N_OPINIONS]), *rng.sample(self._pairs[_N_OPINIONS:], 3)]
        opposed = {script.name: script for pair in pairs for script in pair}
        rivals = write_bot(Service("", opposed, {}, (), ()), forms.small_talk, rng).intents
        intents = bot.intents | {name: rivals[name] for name in opposed}
        scripts = [*service.intents.values(), *opposed.values()]

        def dialogues() -> Iterator[Dialogue]:
            while True:
                script = rng.choice(scripts)
                text, label = speaker.message(rng.choice(script.says)).text, intents[script.name].name
                if service.unsupported and rng.random() < 0.05:
                    text, label = rng.choice(service.unsupported), NO_INTENT
                yield [Turn(Exchange("", text), State(), intents=(label,))]

        return Schema(tuple({intent.name: intent for intent in intents.values()}.values())), dialogues()
