"""SQuAD 1.1 and 2.0 (Rajpurkar et al. 2016, 2018) and Natural Questions (Kwiatkowski et al. 2019)."""

from __future__ import annotations

import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from splat_rasa.errors import SplatError
from splat_rasa.files import read_json

from .files import read_json_lines

_TRAINING_FILES = {
    "squad": "squad_1.1/*train*.json*",
    "squad2": "squad_2.0/*train*.json*",
    "natural_questions": "natural_questions/*train*.json*",
}
_TEST_FILES = {
    "squad": "squad_1.1/dev-v1.1.json",
    "squad2": "squad_2.0/dev-v2.0*.json",
    "natural_questions": "natural_questions/qed-dev.jsonlines",
}
_HELD_OUT_EVERY = 14


@dataclass(frozen=True)
class Question:
    """An unanswerable one has no `answers`. `start` is where the first stands in the passage."""

    text: str
    passage: str
    answers: tuple[str, ...] = ()
    start: int = 0
    title: str = ""


def training_questions(data: Path, name: str, *, held_out: bool = False) -> list[Question]:
    """The questions on one passage in 14 are held out of all training, to set thresholds on.

    Without SQuAD 2.0's own file, `squad2` is 1.1 with every second question also asked of another passage.
    """
    files = sorted(data.glob(_TRAINING_FILES[name]))
    if not files and name == "squad2":
        questions, rng = training_questions(data, "squad", held_out=held_out), Random(0)
        others = OtherPassages(training_questions(data, "squad") + questions if held_out else questions)
        return [*questions, *filter(None, (others.pair(q, rng) for q in questions[:: 1 if held_out else 2]))]
    if not files:
        raise SplatError(f"{data / _TRAINING_FILES[name]}: no such files; docs/training.md says how to get the corpus")
    return [
        question
        for question in dict.fromkeys(question for file in files for question in _read_file(file))
        if (zlib.crc32(question.passage.encode()) % _HELD_OUT_EVERY == 0) == held_out
        and question.passage.startswith(question.answers[:1] or "", question.start)
    ]


def evaluation_questions(data: Path, name: str) -> list[Question]:
    return list(_read_file(min(data.glob(_TEST_FILES[name]), default=data / _TEST_FILES[name])))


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


def shared_words(first: str, second: str) -> int:
    return len(_words(first) & _words(second))


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{4,}", text.lower()))


def _read_file(path: Path) -> Iterator[Question]:
    """SQuAD's own JSON, or lines in MRQA's or QED's format."""
    records = read_json(path)["data"].value if path.suffix == ".json" else read_json_lines(path)
    for number, record in enumerate(records or [{}], 1):
        try:
            yield from _read_record(record)
        except (KeyError, TypeError, IndexError) as error:
            raise SplatError(f"{path}, record {number}: holds no questions ({error!r}); replace the file") from None


def _read_record(record: dict[str, Any]) -> Iterator[Question]:
    if "paragraphs" in record:
        for paragraph in record["paragraphs"]:
            for entry in paragraph["qas"]:
                texts = tuple(answer["text"] for answer in entry["answers"])
                start = entry["answers"][0]["answer_start"] if texts else 0
                yield Question(entry["question"], paragraph["context"], texts, start)
    elif "qas" in record:
        for entry in record["qas"]:
            start = entry["detected_answers"][0]["char_spans"][0][0]
            yield Question(
                entry["question"].removesuffix(" [MASK]."), record["context"], tuple(entry["answers"]), start
            )
    elif "header" not in record:
        spans = [span for answer in record["original_nq_answers"] for span in answer]
        texts = tuple(span["string"] for span in spans)
        yield Question(
            record["question_text"], record["paragraph_text"], texts, spans[0]["start"], record["title_text"]
        )
