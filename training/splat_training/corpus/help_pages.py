"""Our help pages: sections of a business's site, with the questions that users ask about them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from splat_rasa.answers.passages import Passage
from splat_rasa.answers.pointer_reader import ANSWER_SLOT, question_schema
from splat_rasa.engine.dialogue import Exchange, State
from splat_rasa.errors import SplatError
from splat_rasa.files import Node, read_yaml
from splat_rasa.schema.types import Schema

from ..examples import Change, Dialogue, Turn
from ..readers.questions import Question, shared_words


@dataclass(frozen=True)
class Site:
    passages: tuple[Passage, ...]
    questions: tuple[Question, ...]


def read_sites(folder: Path) -> list[Site]:
    if not (files := sorted(folder.glob("*.yml"))):
        raise SplatError(f"{folder}: no help pages; give a folder such as training/development/help_pages")
    return [_read_site(read_yaml(file, as_text=True)) for file in files]


class HelpPageCorpus:
    def __init__(self) -> None:
        self._sites = read_sites(Path(__file__).with_suffix(""))

    def draw(self, rng: Random) -> tuple[Schema, Iterator[Dialogue]]:
        """The section with the answer, if there is one, and often the likeliest of those without it."""
        site = rng.choice(self._sites)
        question = rng.choice(site.questions)
        right = [passage for passage in site.passages if passage.text == question.passage]
        wrong = [passage for passage in site.passages if passage not in right and (not right or rng.random() < 0.1)]
        wrong.sort(key=lambda passage: -shared_words(passage.text, question.text) - rng.random())
        turns = [
            Turn(
                Exchange(passage.heading if rng.random() < 0.8 else "", passage.text),
                State(),
                {ANSWER_SLOT: Change(question.answers)} if passage in right else {},
            )
            for passage in right + wrong[:1]
        ]
        return question_schema(question.text), iter([[turn] for turn in turns])


def _read_site(root: Node) -> Site:
    passages, questions = [], [Question(text, "") for text in _alternatives(root["unanswered"])]
    for section in root["sections"]:
        passages.append(passage := Passage(root.file, section["heading"].text(), section["text"].text()))
        for answer, wordings in section["answers"].items():
            if answer not in passage.text:
                raise wordings.error("is no span of the section's text; copy it exactly")
            questions += [Question(text, passage.text, (answer,)) for text in _alternatives(wordings)]
    return Site(tuple(passages), tuple(questions))


def _alternatives(node: Node) -> list[str]:
    return [text.strip() for line in node.text().splitlines() for text in line.split(" | ") if text.strip()]
