"""SQuAD 1.1 (Rajpurkar et al. 2016), in MRQA's format. A question describes a slot, and the passage is a message."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from splat_rasa.engine.dialogue import Exchange, State
from splat_rasa.errors import SplatError
from splat_rasa.schema.types import Schema, Slot

from ..examples import Change, Dialogue, Turn
from .files import read_json_lines

_SENTENCE_BREAK = re.compile(r"(?<=[a-z)\"][.?!]) (?=[A-Z])")
_MAX_WORDS = 90


@dataclass(frozen=True)
class _Question:
    """The answer stands in `sentences[place]`."""

    text: str
    answer: str
    sentences: tuple[str, ...]
    place: int


class SquadCorpus:
    def __init__(self, data: Path) -> None:
        files = sorted((data / "squad_1.1").glob("squad-train*.jsonl"))
        if not files:
            raise SplatError(f"{data / 'squad_1.1'}: no squad-train*.jsonl; put SQuAD's MRQA training files there")
        rows = [row for file in files for row in read_json_lines(file) if "qas" in row]
        by_id = {entry["id"]: _read_question(entry, row["context"]) for row in rows for entry in row["qas"]}
        self._questions = [question for question in by_id.values() if question]

    def draw(self, rng: Random) -> tuple[Schema, Iterator[Dialogue]]:
        """A few sentences with the answer or, now and then, the passage's other sentences, which lack it."""
        question = rng.choice(self._questions)
        sentences, place = question.sentences, question.place
        text = " ".join(sentences[max(place - rng.randint(0, 1), 0) : place + 1 + rng.randint(0, 1)])
        if len(text.split()) > _MAX_WORDS:
            text = sentences[place]
        changes = {"answer": Change((question.answer,))}
        others = [sentence for sentence in sentences if question.answer not in sentence]
        if others and rng.random() < 0.15:
            text, changes = rng.choice(others), {}
        schema = Schema(slots=(Slot("answer", question=question.text),))
        return schema, iter([[Turn(Exchange("", text), State(), changes)]])


def _read_question(entry: dict, passage: str) -> _Question | None:
    start, end = entry["detected_answers"][0]["char_spans"][0]
    answer, sentences = passage[start : end + 1], tuple(_SENTENCE_BREAK.split(passage))
    place = len(_SENTENCE_BREAK.findall(passage[: start + 1]))
    if answer != entry["answers"][0] or answer not in sentences[place]:
        return None
    return _Question(entry["question"].removesuffix(" [MASK]."), answer.rstrip(".,"), sentences, place)
