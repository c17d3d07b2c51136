"""The training commands. Each imports what it needs when it runs, so that `splat` starts fast and without torch."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from enum import Enum
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from splat_rasa import Model, SplatError
from splat_rasa.engine.checkpoint import locate, read_manifest, weights_hash

from .recipe import built_in_recipes, read_recipe

app = typer.Typer()

_EXTRA_MODULES = (
    "accelerate",
    "datasets",
    "faker",
    "num2words",
    "onnx",
    "rapidfuzz",
    "safetensors",
    "torch",
    "transformers",
)


class Benchmark(str, Enum):
    SGD = "sgd"
    SGD_X = "sgd-x"
    BOTS = "bots"
    BANKING77 = "banking77"
    RESTAURANTS8K = "restaurants8k"
    SNIPS = "snips"


class Split(str, Enum):
    DEV = "dev"
    TEST = "test"


@app.command()
def train(
    recipe: Annotated[str, typer.Argument(help=f"A YAML file, or a built-in recipe: {', '.join(built_in_recipes())}.")],
    out: Annotated[Path, typer.Option(help="The run's folder.")],
    data: Annotated[Path, typer.Option(help="The folder of corpora.")] = Path("data"),
    minutes: Annotated[float | None, typer.Option(min=0, help="The time budget, in place of the recipe's.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the run in --out.")] = False,
) -> None:
    """Train a model."""
    settings = read_recipe(recipe)
    if minutes is not None:
        settings = replace(settings, minutes=minutes, steps=0)
    with _needing_the_extra():
        from .train import train as run
    _quieten_libraries()
    progress = run(settings, out, data=data, resume=resume)
    print(f"{progress.steps} steps, {progress.frames} turns. Next: splat export {out} --out FOLDER")


@app.command()
def export(
    run: Annotated[Path, typer.Argument(help="A folder that `splat train` wrote.")],
    out: Annotated[Path, typer.Option(help="The checkpoint folder to write.")],
) -> None:
    """Export a run to int8 ONNX, for `--model` and for SplatNLU's `model`."""
    _export(run, out)
    print(f"Wrote {out}. Try it: splat chat --model {out}")


@app.command()
def evaluate(
    benchmark: Annotated[Benchmark, typer.Argument(help="What to score.")] = Benchmark.SGD,
    data: Annotated[Path, typer.Option(help="The folder of corpora, or of bots.")] = Path("data"),
    model: Annotated[str | None, typer.Option(help="A checkpoint or a run. Default: the embedded model.")] = None,
    split: Annotated[Split, typer.Option(help="SGD's split.")] = Split.TEST,
    limit: Annotated[int | None, typer.Option(min=1, help="Score a fixed sample of this many SGD dialogues.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Score the int8 model."""
    with _needing_the_extra():
        if benchmark in (Benchmark.SGD, Benchmark.SGD_X):
            from .evaluation.sgd import evaluate_sgd, evaluate_sgd_x

            evaluate_split = evaluate_sgd if benchmark is Benchmark.SGD else evaluate_sgd_x
            results = evaluate_split(_load(model), data, split=split.value, limit=limit)
        else:
            from .evaluation import bots, messages

            results = {
                Benchmark.BOTS: bots.evaluate_bots,
                Benchmark.BANKING77: messages.evaluate_banking77,
                Benchmark.RESTAURANTS8K: messages.evaluate_restaurants8k,
                Benchmark.SNIPS: messages.evaluate_snips,
            }[benchmark](_load(model), data)
    if as_json:
        print(json.dumps(results))
        return
    table = Table("", *next(iter(results.values())), box=None, pad_edge=False)
    for name, scores in results.items():
        table.add_row(Text(name), *("-" if score is None else str(round(score, 1)) for score in scores.values()))
    Console().print(table)


def _load(source: str | None) -> Model:
    folder = locate(source)
    if weights_hash(folder):
        return Model(folder)
    with tempfile.TemporaryDirectory() as exported:
        _export(folder, Path(exported))
        return Model(exported)


def _export(run: Path, out: Path) -> None:
    training = read_manifest(locate(run))["training"].value
    with _needing_the_extra():
        from . import checkpoints
        from .export import export as write
    write(*checkpoints.load(run), out, training=training)


def _quieten_libraries() -> None:
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()


@contextmanager
def _needing_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name not in _EXTRA_MODULES:
            raise
        fix = "run `pip install '.[train]'` in the checkout"
        raise SplatError(f"this command needs {error.name}, from the `train` extra; {fix}") from None
