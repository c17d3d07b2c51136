"""MASSIVE (FitzGerald et al. 2022): single messages as people typed them, with intents and slots."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

from datasets import Dataset

from splat_rasa.engine.dialogue import Exchange, State
from splat_rasa.errors import SplatError
from splat_rasa.schema.types import Intent, Schema, Slot

from ..examples import Change, Dialogue, Turn

_ANNOTATION = re.compile(r"\[(\w+) : ([^\]]+)\]")
# Alarms are one of SGD's unseen domains, and "general" is a rag-bag with no meaning to describe.
_LEFT_OUT = ("alarm", "general")
_MAX_SLOTS = 6


class MassiveCorpus:
    def __init__(self, data: Path) -> None:
        path = data / "massive" / "en-US.jsonl"
        if not path.is_file():
            raise SplatError(f"{path}: no such file; put MASSIVE's English data there")
        self._scenarios: dict[str, list[Turn]] = defaultdict(list)
        for row in Dataset.from_json(str(path)).to_list():
            if row["scenario"] not in _LEFT_OUT:
                changes: dict[str, Change] = {}
                for name, value in _ANNOTATION.findall(row["annot_utt"]):
                    changes[name] = Change((*changes.get(name, Change()).values, value))
                turn = Turn(Exchange("", row["utt"]), State(), changes, (row["intent"],))
                self._scenarios[row["scenario"]].append(turn)

    def draw(self, rng: Random) -> tuple[Schema, Iterator[Dialogue]]:
        scenarios = rng.sample(list(self._scenarios.values()), 3)
        intents = sorted({turn.intents[0] for turns in scenarios for turn in turns})
        counts = Counter(name for turn in scenarios[0] for name in turn.changes)
        slots = tuple(Slot(name) for name, _ in counts.most_common(_MAX_SLOTS))

        def dialogues() -> Iterator[Dialogue]:
            while True:
                yield [rng.choice(scenarios[0])]

        return Schema(tuple(map(Intent, intents)), slots), dialogues()
