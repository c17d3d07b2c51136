"""A question's time, as the collection grows."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from splat_rasa import SplatError
from splat_rasa.answers.answerer import Answerer, Models
from splat_rasa.answers.index import embed_passages
from splat_rasa.answers.passages import Passage

from ..evaluation import Results
from ..readers.questions import evaluation_questions
from ..readers.texts import read_texts
from .timing import interleave, milliseconds

_SIZES = (1_000, 10_000)
_PASSAGE_CHARACTERS = 300
_QUESTIONS = 100


def measure_documents(data: Path) -> Results:
    """SQuAD's questions, asked of passages from Wikipedia."""
    texts = read_texts(data / "wikipedia_en", n_characters=_PASSAGE_CHARACTERS)[: _SIZES[-1]]["text"]
    if len(texts) < _SIZES[-1]:
        raise SplatError(f"{data / 'wikipedia_en'}: too little text for {_SIZES[-1]} passages; add 3 MB or more")
    passages, models = [Passage("", "", text) for text in texts], Models.load(None)
    vectors = embed_passages(passages, models.encoder)
    questions = [question.text for question in evaluation_questions(data, "squad")[::_QUESTIONS][:_QUESTIONS]]
    seconds = interleave(
        {f"{size} passages": _answers(Answerer(passages[:size], vectors[:size], models), questions) for size in _SIZES}
    )
    return {name: milliseconds(samples, against=seconds[f"{_SIZES[0]} passages"]) for name, samples in seconds.items()}


def _answers(answerer: Answerer, questions: Sequence[str]) -> Iterator[float]:
    for question in questions:
        started = time.perf_counter()
        answerer.ask(question)
        yield time.perf_counter() - started
