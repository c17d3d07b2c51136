"""`splat evaluate`."""

from __future__ import annotations

from enum import Enum
from pathlib import Path
from typing import Annotated

import typer

from splat_rasa import Model, SplatError

from ..evaluation import Results
from .common import AsJson, Checkpoint, exported, needing_extras, show


class Benchmark(str, Enum):
    SGD = "sgd"
    SGD_X = "sgd-x"
    MULTIWOZ = "multiwoz"
    BOTS = "bots"
    BANKING77 = "banking77"
    RESTAURANTS8K = "restaurants8k"
    SNIPS = "snips"
    SQUAD = "squad"
    SQUAD2 = "squad2"
    NATURAL_QUESTIONS = "natural-questions"
    SQUAD_OPEN = "squad-open"
    HELP_PAGES = "help-pages"


class Split(str, Enum):
    DEV = "dev"
    TEST = "test"


_DIALOGUES = (Benchmark.SGD, Benchmark.SGD_X, Benchmark.MULTIWOZ)
_MESSAGES = (Benchmark.BOTS, Benchmark.BANKING77, Benchmark.RESTAURANTS8K, Benchmark.SNIPS)


def evaluate(
    benchmark: Annotated[Benchmark, typer.Argument(help="What to score.")] = Benchmark.SGD,
    data: Annotated[Path, typer.Option(help="The folder of corpora, of bots or of help pages.")] = Path("data"),
    model: Checkpoint = None,
    split: Annotated[Split, typer.Option(help="SGD's or MultiWOZ's split.")] = Split.TEST,
    limit: Annotated[int | None, typer.Option(min=1, help="Score a fixed sample of dialogues or questions.")] = None,
    as_json: AsJson = False,
    predictions: Annotated[Path | None, typer.Option(help="A folder for predictions in DSTC8's format.")] = None,
) -> None:
    """Score the int8 model."""
    if predictions and benchmark not in (Benchmark.SGD, Benchmark.MULTIWOZ):
        raise SplatError("only sgd and multiwoz have predictions in DSTC8's format; leave out --predictions")
    if predictions and predictions.exists() and (predictions.is_file() or any(predictions.iterdir())):
        raise SplatError(f"{predictions}: is not empty; choose another folder for the predictions")
    with needing_extras(), exported(model) as folder:
        if benchmark in _DIALOGUES:
            results = _track(benchmark, Model(folder), data, split.value, limit, predictions)
        elif benchmark in _MESSAGES:
            results = _understand(benchmark, Model(folder), data)
        else:
            results = _answer(benchmark, folder, data, limit)
    show(results, as_json=as_json)


def _track(benchmark: Benchmark, model: Model, data: Path, split: str, limit: int | None, out: Path | None) -> Results:
    from ..evaluation.sgd import evaluate_multiwoz, evaluate_sgd, evaluate_sgd_x

    if benchmark is Benchmark.SGD_X:
        return evaluate_sgd_x(model, data, split=split, limit=limit)
    evaluate_split = evaluate_sgd if benchmark is Benchmark.SGD else evaluate_multiwoz
    return evaluate_split(model, data, split=split, limit=limit, predictions=out)


def _understand(benchmark: Benchmark, model: Model, data: Path) -> Results:
    from ..evaluation import bots, messages

    functions = (
        bots.evaluate_bots,
        messages.evaluate_banking77,
        messages.evaluate_restaurants8k,
        messages.evaluate_snips,
    )
    return functions[_MESSAGES.index(benchmark)](model, data)


def _answer(benchmark: Benchmark, folder: Path, data: Path, limit: int | None) -> Results:
    from splat_rasa.answers.answerer import Models

    from ..evaluation.answers import evaluate_help_pages, evaluate_reading, evaluate_retrieval

    if benchmark is Benchmark.HELP_PAGES:
        return evaluate_help_pages(Models.load(folder), data)
    if benchmark is Benchmark.SQUAD_OPEN:
        return evaluate_retrieval(Models.load(folder), data, limit=limit)
    return evaluate_reading(Models.load(folder), data, benchmark.name.lower(), limit=limit)
