"""The commands that need neither torch nor Rasa."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated

import typer

from ..engine.engine import Engine
from ..engine.model import Model
from ..schema.read import read_schema
from ..scoring.conversations import read_conversations
from ..scoring.formats import to_json, to_junit
from ..scoring.parallel import replay_all
from ..scoring.report import Report
from .advice import find_weak_spots
from .chat import run_chat
from .display import show_answer, show_descriptions, show_report

app = typer.Typer(
    help="Local zero-shot NLU for Rasa bots.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

_BOT_HELP = "A Rasa project, a domain file or folder, or an SGD schema.json."
Bot = Annotated[Path, typer.Argument(help=_BOT_HELP)]
OptionalBot = Annotated[Path | None, typer.Argument(help=f"{_BOT_HELP} Default: the example bot.")]
File = Annotated[Path, typer.Argument(help="A conversations file.")]
Service = Annotated[str | None, typer.Option(help="The service to take from an SGD schema.")]
Checkpoint = Annotated[str | None, typer.Option("--model", help="A checkpoint folder or hub id.")]
FillFromText = Annotated[bool, typer.Option("--fill-from-text", help="Also fill from_text slots with no description.")]


@app.command()
def chat(
    bot: OptionalBot = None, service: Service = None, model: Checkpoint = None, fill_from_text: FillFromText = False
) -> None:
    """Talk to a bot's schema, and see the intent and the slots change."""
    schema = read_schema(bot or _example_bot(), service=service, fill_from_text=fill_from_text)
    run_chat(Engine(schema, Model(model)))


@app.command()
def describe(
    bot: OptionalBot = None, service: Service = None, fill_from_text: FillFromText = False, model: Checkpoint = None
) -> None:
    """Show the descriptions that the model reads, where each came from, and which are weak."""
    schema = read_schema(bot or _example_bot(), service=service, fill_from_text=fill_from_text)
    loaded = Model(model)
    # A joint model has no vectors of sentences to compare.
    show_descriptions(schema, find_weak_spots(schema, Model() if loaded._joint else loaded))


@app.command()
def track(
    bot: Bot, file: File, service: Service = None, model: Checkpoint = None, fill_from_text: FillFromText = False
) -> None:
    """Print one JSON line for each user turn of a conversations file."""
    schema = read_schema(bot, service=service, fill_from_text=fill_from_text)
    scripts = read_conversations(file, schema)
    for script, played in zip(scripts, replay_all(schema, model, scripts), strict=True):
        for number, (prediction, outcome) in enumerate(played):
            line = {
                "conversation": script.name,
                "turn": number,
                "intent": prediction.intent,
                "confidence": prediction.confidence,
                "ranking": prediction.ranking,
                "slots": outcome.after,
            }
            print(json.dumps(line, default=str))


@app.command()
def test(
    bot: Bot,
    file: File,
    service: Service = None,
    model: Checkpoint = None,
    fill_from_text: FillFromText = False,
    fail_under: Annotated[
        float, typer.Option(min=0, max=100, help="Exit with 1 if turn or intent accuracy is below this percentage.")
    ] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the scores and misses as JSON.")] = False,
    junit: Annotated[
        Path | None, typer.Option(help="Also write a JUnit XML file, a test for each conversation.")
    ] = None,
) -> None:
    """Score a conversations file and list the misses."""
    schema = read_schema(bot, service=service, fill_from_text=fill_from_text)
    scripts = read_conversations(file, schema)
    report = Report()
    report.add_replays(schema, scripts, replay_all(schema, model, scripts))
    if as_json:
        print(to_json(report))
    else:
        show_report(report)
    if junit:
        junit.parent.mkdir(parents=True, exist_ok=True)
        junit.write_bytes(to_junit(report, file.name))
    gated = (report.scores[name] for name in ("turn accuracy", "intent accuracy"))
    if any(score is not None and score < fail_under for score in gated):
        raise typer.Exit(1)


@app.command()
def ask(
    docs: Annotated[Path, typer.Argument(help="A text or Markdown file, or a folder of them.")],
    question: Annotated[str, typer.Argument(help="The question, in quotes.")],
    model: Checkpoint = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the answer as JSON.")] = False,
) -> None:
    """Answer a question by quoting from documents."""
    # These bring in SciPy, which would slow every other command's start.
    from ..answers.answerer import Answerer, Models
    from ..answers.cache import cached_vectors
    from ..answers.passages import read_passages

    passages, models = read_passages(docs), Models.load(model)
    best = Answerer(passages, cached_vectors(docs, passages, models), models).ask(question)
    if as_json:
        found = best if best and best.is_found else None
        quoted = (found.text, found.sentence, found.source) if found else (None, None, None)
        keys = ("answer", "sentence", "source", "confidence")
        print(json.dumps(dict(zip(keys, (*quoted, best.confidence if best else 0.0), strict=True))))
    else:
        show_answer(best)


def _example_bot() -> Path:
    """A wheel has it inside the package; a checkout has it beside it."""
    package = Path(__file__).parents[1]
    return next(path for path in (package / "example_bot", package.parent / "example_bot") if path.is_dir())
