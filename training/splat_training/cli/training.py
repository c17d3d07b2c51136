"""`splat train`, `pretrain`, `export` and `download`."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from splat_rasa import SplatError, read_schema
from splat_rasa.engine.checkpoint import EMBEDDED
from splat_rasa.scoring.conversations import read_conversations
from splat_rasa.scoring.parallel import replay_all
from splat_rasa.scoring.report import Report

from ..evaluation import Results
from ..examples import Corpus
from ..recipe import Recipe, built_in_recipes, read_recipe
from ..sources import SOURCES, fetch
from .common import Data, needing_extras, quieten_libraries, show, write_export

Out = Annotated[Path, typer.Option(help="The run's folder.")]
Minutes = Annotated[float | None, typer.Option(min=0, help="The time budget, in place of the recipe's.")]
Resume = Annotated[bool, typer.Option("--resume", help="Go on with the run in --out.")]
StartFrom = Annotated[str | None, typer.Option(help="A run or checkpoint to start from, in place of the recipe's.")]
Seed = Annotated[int | None, typer.Option(min=0, help="The seed, in place of the recipe's.")]
_RECIPE_HELP = f"A YAML file, a Rasa project to fine-tune on, or a built-in recipe: {', '.join(built_in_recipes())}."


def train(
    recipe: Annotated[str, typer.Argument(help=_RECIPE_HELP)],
    out: Out,
    data: Data = Path("data"),
    minutes: Minutes = None,
    resume: Resume = False,
    start_from: StartFrom = None,
    conversations: Annotated[
        Path | None, typer.Option(help="A bot's conversations file. Default: its conversations.yml.")
    ] = None,
    hold_out: Annotated[
        float, typer.Option(min=0, max=0.9, help="The share of a bot's conversations to score before and after.")
    ] = 0.25,
    seed: Seed = None,
) -> None:
    """Train a model, or fine-tune the embedded one on a bot's conversations. The run's folder is ready to serve."""
    if recipe in built_in_recipes() or not (conversations or Path(recipe).is_dir()):
        _run(_adjust(read_recipe(recipe), minutes, start_from, seed), out, data, resume=resume)
        return
    schema = read_schema(recipe)
    scripts = read_conversations(conversations or Path(recipe) / "conversations.yml", schema)
    Random(0).shuffle(scripts)
    n_held, settings = int(hold_out * len(scripts)), _adjust(read_recipe("bot"), minutes, start_from, seed)
    with needing_extras():
        from ..readers.bot import BotCorpus
    if _run(settings, out, data, resume=resume, own_corpora={BotCorpus(schema, scripts[n_held:]): 1}) and n_held:
        results: Results = {}
        for name, source in (("before", settings.start_from or EMBEDDED), ("after", out)):
            report = Report()
            report.add_replays(schema, scripts[:n_held], replay_all(schema, source, scripts[:n_held]))
            results[name] = {"held-out turns": report.turns} | report.scores
        show(results)


def pretrain(
    text: Annotated[Path, typer.Argument(help="A folder of text files, such as WikiExtractor's output.")],
    out: Out,
    recipe: Annotated[str, typer.Option(help="A YAML file or a built-in recipe, with the corpus `text`.")] = "pretrain",
    minutes: Minutes = None,
    resume: Resume = False,
    start_from: StartFrom = None,
    seed: Seed = None,
) -> None:
    """Pre-train a joint model by recurrent span selection."""
    settings = _adjust(read_recipe(recipe), minutes, start_from, seed)
    if "text" not in settings.corpora:
        raise SplatError(f"{recipe}: not a recipe for pre-training; say `corpora: {{text: 1}}` in it")
    _run(settings, out, text, resume=resume)


def export(
    run: Annotated[Path, typer.Argument(help="A run's folder, or an extractive reader's folder or hub id.")],
    out: Annotated[Path, typer.Option(help="The checkpoint folder to write.")],
    data: Annotated[Path | None, typer.Option(help="The folder of corpora, to set the no-answer threshold on.")] = None,
) -> None:
    """Export a model to int8 ONNX, for `--model` and for the components' `model`."""
    write_export(run if run.exists() else run.as_posix(), out)
    if data:
        from splat_rasa.answers.answerer import Models

        from ..evaluation.answers import find_threshold
        from ..folders import amend_manifest

        threshold, results = find_threshold(Models.load(out), data)
        amend_manifest(out, answer_threshold=threshold)
        show(results)
    print(f"Wrote {out}. Use it with --model {out}")


def download(
    corpora: Annotated[list[str], typer.Argument(help=f"Any of {', '.join(SOURCES)}.")], data: Data = Path("data")
) -> None:
    """Fetch public corpora at fixed commits, in the layout that the other commands read."""
    if unknown := next((name for name in corpora if name not in SOURCES), None):
        raise SplatError(f"{unknown}: no such corpus; use one of {', '.join(SOURCES)}")
    for source in (source for name in corpora for source in SOURCES[name]):
        print(f"{data / source.folder}: {'fetched' if fetch(source, data) else 'there already'}")


def _adjust(recipe: Recipe, minutes: float | None, start_from: str | None, seed: int | None) -> Recipe:
    recipe = recipe if minutes is None else replace(recipe, minutes=minutes, steps=0, epochs=0)
    return replace(recipe, start_from=start_from or recipe.start_from, seed=recipe.seed if seed is None else seed)


def _run(
    recipe: Recipe, out: Path, data: Path, *, resume: bool, own_corpora: Mapping[Corpus, float] | None = None
) -> bool:
    """Returns whether this is the process that writes."""
    with needing_extras():
        from ..train import train
    quieten_libraries()
    progress = train(recipe, out, data=data, resume=resume, own_corpora=own_corpora)
    if int(os.environ.get("RANK", "0")):
        return False
    write_export(out, out)
    print(
        f"{progress.steps} steps, {progress.frames} examples, {progress.unreachable} gold values that no span covers."
    )
    print(f"Use it with --model {out}")
    return True
