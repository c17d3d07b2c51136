"""Score a reader, on the passage that it is given and on a collection that it must search."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np

from splat_rasa.answers.answerer import Answerer, Models
from splat_rasa.answers.index import embed_passages
from splat_rasa.answers.passages import Passage
from splat_rasa.engine.model import on_every_core

from ..corpus.help_pages import read_sites
from ..readers.questions import Question, evaluation_questions, training_questions
from . import Results, Scores
from .metrics import score_answer


def evaluate_reading(models: Models, data: Path, name: str, *, limit: int | None = None) -> Results:
    """Only where some questions have no answer may the reader give none."""
    questions = _sample(evaluation_questions(data, name), limit)
    threshold = -np.inf if all(question.answers for question in questions) else models.threshold
    answers = [text if margin > threshold else "" for text, margin in _read(models, questions)]
    pairs = list(zip(answers, questions, strict=True))
    groups = {"answerable": [p for p in pairs if p[1].answers], "unanswerable": [p for p in pairs if not p[1].answers]}
    return {name: _scores(group) for name, group in ({"all": pairs} | (groups if all(groups.values()) else {})).items()}


def find_threshold(models: Models, data: Path) -> tuple[float, Results]:
    """The margin that best tells held-out SQuAD questions with their own passage from the same with another."""
    questions = training_questions(data, "squad2", held_out=True)
    texts, margins = zip(*_read(models, questions), strict=True)
    answerable = np.array([bool(question.answers) for question in questions])
    threshold = max(sorted(margins), key=lambda margin: np.mean((np.array(margins) > margin) == answerable))
    forced = [(text, question) for text, question in zip(texts, questions, strict=True) if question.answers]
    free = [(text if margin > threshold else "", q) for text, margin, q in zip(texts, margins, questions, strict=True)]
    return round(threshold, 2), {"answerable, forced": _scores(forced), "all, at the threshold": _scores(free)}


def evaluate_retrieval(models: Models, data: Path, *, limit: int | None = None) -> Results:
    """All of SQuAD 1.1 dev's paragraphs are one collection. The best span counts, whatever its confidence."""
    questions = evaluation_questions(data, "squad")
    passages = [Passage("", "", text) for text in dict.fromkeys(question.passage for question in questions)]
    answerer = Answerer(passages, embed_passages(passages, models.encoder), models)

    def is_found(question: Question) -> bool:
        hits = answerer.index.search(question.text, models.encoder._embed(question.text), 5)
        return any(passages[place].text == question.passage for place, _ in hits)

    found, asked = on_every_core(is_found, questions, unit="question"), _sample(questions, limit)
    answers = on_every_core(answerer.ask, [question.text for question in asked], unit="question")
    scores = _scores([(answer.text if answer else "", q) for answer, q in zip(answers, asked, strict=True)])
    return {"all": {"passages": len(passages), "in the top five": 100 * fmean(found)} | scores}


def evaluate_help_pages(models: Models, folder: Path) -> Results:
    """An answer is right if its sentence holds the true span."""
    outcomes: dict[str, list[str]] = {"answerable": [], "unanswerable": []}
    for site in read_sites(folder):
        answerer = Answerer(site.passages, embed_passages(site.passages, models.encoder), models)
        answers = on_every_core(answerer.ask, [question.text for question in site.questions])
        for question, answer in zip(site.questions, answers, strict=True):
            is_right = answer and any(truth in answer.sentence for truth in question.answers)
            outcome = "declined" if not (answer and answer.is_found) else "right" if is_right else "wrong"
            outcomes["answerable" if question.answers else "unanswerable"].append(outcome)
    return {
        name: {"questions": len(group)}
        | {key: 100 * group.count(key) / len(group) for key in ("right", "wrong", "declined")}
        for name, group in outcomes.items()
        if group
    }


def _read(models: Models, questions: Sequence[Question]) -> list[tuple[str, float]]:
    def read(question: Question) -> tuple[str, float]:
        [span] = models.reader.read(question.text, [Passage("", question.title, question.passage)])
        return (question.passage[span.start : span.end], span.margin) if span else ("", -np.inf)

    return on_every_core(read, questions, unit="question")


def _scores(answers: Sequence[tuple[str, Question]]) -> Scores:
    exact, overlap = zip(*(score_answer(text, question.answers) for text, question in answers), strict=True)
    return {"questions": len(answers), "exact match": 100 * fmean(exact), "F1": 100 * fmean(overlap)}


def _sample(questions: list[Question], limit: int | None) -> list[Question]:
    return Random(0).sample(questions, limit) if limit and limit < len(questions) else questions
