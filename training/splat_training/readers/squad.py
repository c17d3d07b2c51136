"""Reading comprehension as slot filling: a question describes a slot, and the passage is a message."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from random import Random

from splat_rasa.answers.passages import split_sentences
from splat_rasa.answers.pointer_reader import ANSWER_SLOT, question_schema
from splat_rasa.engine.dialogue import Exchange, State
from splat_rasa.schema.types import Schema

from ..examples import Change, Dialogue, Turn
from .questions import OtherPassages, shared_words, training_questions

_MAX_WORDS = 100


class SquadCorpus:
    def __init__(self, data: Path, name: str = "squad") -> None:
        self._questions = training_questions(data, name)
        self._others = OtherPassages(self._questions)

    def draw(self, rng: Random) -> tuple[Schema, Iterator[Dialogue]]:
        """A few sentences with the answer and, half of the time, a sentence that only looks as if it had one."""
        question = rng.choice(self._questions)
        turns = []
        if question.answers:
            bounds, end = split_sentences(question.passage), question.start + len(question.answers[0])
            first = max(sum(start <= question.start for start, _ in bounds) - 1, 0)
            last = max(sum(start < end for start, _ in bounds) - 1, first)
            wider = (
                bounds[max(first - rng.randint(0, 1), 0)][0],
                bounds[min(last + rng.randint(0, 1), len(bounds) - 1)][1],
            )
            text = question.passage[slice(*wider)]
            if len(text.split()) > _MAX_WORDS:
                text = question.passage[bounds[first][0] : bounds[last][1]]
            turns.append(Turn(Exchange("", text), State(), {ANSWER_SLOT: Change((question.answers[0].rstrip(".,"),))}))
        if not turns or rng.random() < 0.5:
            passage = ((turns and rng.random() < 0.4 and self._others.pair(question, rng)) or question).passage
            sentences = (passage[start:end] for start, end in split_sentences(passage))
            decoys = [text for text in sentences if not any(answer in text for answer in question.answers)]
            decoys.sort(key=lambda text: -shared_words(text, question.text) - 2 * rng.random())
            turns += [Turn(Exchange("", text), State()) for text in decoys[:1]]
        return question_schema(question.text), iter([[turn] for turn in turns])
