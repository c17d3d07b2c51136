"""SQuAD 1.1's training questions (Rajpurkar et al. 2016), in MRQA's format.

A question describes a slot, and the passage is a message.
"""

from __future__ import annotations

import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from splat_rasa.answers.pointer_reader import ANSWER_SLOT, question_schema
from splat_rasa.engine.dialogue import Exchange, State
from splat_rasa.errors import SplatError
from splat_rasa.schema.types import Schema

from ..examples import Change, Dialogue, Turn
from .files import read_json_lines

_SENTENCE_BREAK = re.compile(r"(?<=[a-z)\"][.?!]) (?=[A-Z])")
_MAX_WORDS = 100
_HELD_OUT_EVERY = 14


@dataclass(frozen=True)
class Question:
    """An unanswerable one has no `answers`. `start` is where the first stands in the passage, if that is known."""

    text: str
    passage: str
    answers: tuple[str, ...] = ()
    start: int | None = None


def read_training_questions(data: Path, *, held_out: bool = False) -> list[Question]:
    """The questions on one passage in 14 are held out of all training, to set thresholds on."""
    files = sorted((data / "squad_1.1").glob("squad-train*.jsonl"))
    if not files:
        raise SplatError(f"{data / 'squad_1.1'}: no squad-train*.jsonl; put SQuAD's MRQA training files there")
    questions = {}
    for row in (row for file in files for row in read_json_lines(file) if "qas" in row):
        passage = row["context"]
        for entry in row["qas"] if (zlib.crc32(passage.encode()) % _HELD_OUT_EVERY == 0) == held_out else ():
            start, last = entry["detected_answers"][0]["char_spans"][0]
            if (answer := passage[start : last + 1]) == entry["answers"][0]:
                questions[entry["id"]] = Question(entry["question"].removesuffix(" [MASK]."), passage, (answer,), start)
    return list(questions.values())


class OtherPassages:
    """Makes a question unanswerable, with a passage that shares one of its rarest words and lacks its answer."""

    def __init__(self, questions: Sequence[Question]) -> None:
        self._passages = sorted({question.passage for question in questions})
        self._by_word: dict[str, list[str]] = defaultdict(list)
        for passage in self._passages:
            for word in _words(passage):
                self._by_word[word].append(passage)

    def pair(self, question: Question, rng: Random) -> Question | None:
        holders = sorted((self._by_word.get(word, []) for word in sorted(_words(question.text))), key=len)
        for passages in (*holders, self._passages):
            if others := [passage for passage in passages if question.answers[0] not in passage]:
                return Question(question.text, rng.choice(others))
        return None


class SquadCorpus:
    def __init__(self, data: Path) -> None:
        self._questions = read_training_questions(data)
        self._others = OtherPassages(self._questions)

    def draw(self, rng: Random) -> tuple[Schema, Iterator[Dialogue]]:
        """A few sentences with the answer and, half of the time, a sentence that only looks as if it had one."""
        question = rng.choice(self._questions)
        answer, sentences = question.answers[0], _SENTENCE_BREAK.split(question.passage)
        place = len(_SENTENCE_BREAK.findall(question.passage[: (question.start or 0) + 1]))
        text = " ".join(sentences[max(place - rng.randint(0, 1), 0) : place + 1 + rng.randint(0, 1)])
        texts = [text if len(text.split()) <= _MAX_WORDS else sentences[place]]
        if rng.random() < 0.5:
            other = self._others.pair(question, rng) if rng.random() < 0.4 else None
            decoys = [text for text in _SENTENCE_BREAK.split((other or question).passage) if answer not in text]
            texts += sorted(decoys, key=lambda text: -shared_words(text, question.text) - 2 * rng.random())[:1]
        change = {ANSWER_SLOT: Change((answer.rstrip(".,"),))}
        turns = [Turn(Exchange("", text), State(), change if answer in text else {}) for text in texts]
        return question_schema(question.text), iter([[turn] for turn in turns])


def shared_words(first: str, second: str) -> int:
    return len(_words(first) & _words(second))


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{4,}", text.lower()))
