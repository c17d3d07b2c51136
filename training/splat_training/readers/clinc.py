"""CLINC150 (Larson et al. 2019): 150 intents known by name alone, small talk, and messages that fit none."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

from splat_rasa.engine.dialogue import Exchange, State
from splat_rasa.files import read_json
from splat_rasa.schema.types import Intent, Schema

from ..examples import NO_INTENT, Dialogue, Turn


class ClincCorpus:
    def __init__(self, data: Path) -> None:
        self._domains = [list(names.texts()) for _, names in read_json(data / "clinc150" / "domains.json").items()]
        self._messages: dict[str, list[str]] = defaultdict(list)
        for _, split in read_json(data / "clinc150" / "data_full.json").items():
            for text, intent in split.value:
                self._messages[intent].append(text)

    def draw(self, rng: Random) -> tuple[Schema, Iterator[Dialogue]]:
        main, second, absent = rng.sample(self._domains, 3)
        names = rng.sample(main, rng.randint(3, len(main))) + rng.sample(second, rng.randint(0, 8))

        def dialogues() -> Iterator[Dialogue]:
            while True:
                name = rng.choice(names) if rng.random() < 0.88 else rng.choice(["oos", rng.choice(absent)])
                exchange = Exchange("", rng.choice(self._messages[name]))
                yield [Turn(exchange, State(), intents=(name if name in names else NO_INTENT,))]

        return Schema(tuple(map(Intent, names))), dialogues()
