"""The corpora that a streaming recipe can name."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from .corpus.chats import ChatCorpus
from .corpus.composer import FormCorpus
from .corpus.desks import DeskCorpus
from .corpus.help_pages import HelpPageCorpus
from .corpus.questions import QuestionCorpus
from .corpus.requests import RequestCorpus
from .examples import Corpus
from .readers.clinc import ClincCorpus
from .readers.messages import read_massive, read_top
from .readers.sgd import read_multiwoz, read_sgd
from .readers.squad import SquadCorpus
from .readers.tools import read_tools

READERS: dict[str, Callable[[Path], Corpus]] = {
    "forms": lambda _data: FormCorpus(),
    "chats": lambda _data: ChatCorpus(),
    "questions": lambda _data: QuestionCorpus(),
    "desks": lambda _data: DeskCorpus(),
    "requests": lambda _data: RequestCorpus(),
    "help_pages": lambda _data: HelpPageCorpus(),
    "sgd": read_sgd,
    "multiwoz": read_multiwoz,
    "tools": read_tools,
    "squad": SquadCorpus,
    "squad2": lambda data: SquadCorpus(data, "squad2"),
    "natural_questions": lambda data: SquadCorpus(data, "natural_questions"),
    "massive": read_massive,
    "top": read_top,
    "clinc150": ClincCorpus,
}
