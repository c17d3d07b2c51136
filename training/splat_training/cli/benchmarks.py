"""`splat benchmark`. `docs/benchmarks.md` gives each one's method and results."""

from __future__ import annotations

import os
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from .common import AsJson, Data, needing_extras, show
from .training import train

app = typer.Typer(help="Compare speed, cost and accuracy, side by side in one run.", no_args_is_help=True)


@app.callback()
def _quieten_rasa() -> None:
    for name, value in (
        ("RASA_TELEMETRY_ENABLED", "false"),
        ("TF_CPP_MIN_LOG_LEVEL", "3"),
        ("SQLALCHEMY_SILENCE_UBER_WARNING", "1"),
    ):
        os.environ.setdefault(name, value)


@app.command()
def diet(
    bots: Annotated[list[Path], typer.Argument(help="Rasa 3 projects that have NLU examples.")],
    examples: Annotated[int | None, typer.Option(min=1, help="Train on at most this many for each intent.")] = None,
    as_json: AsJson = False,
) -> None:
    """Train DIET and SPLAT on 70% of each bot's examples, and score the rest."""
    with needing_extras():
        from ..benchmarks.diet import compare_with_diet
    show(compare_with_diet(bots, examples=examples), as_json=as_json)


@app.command()
def fine_tuning(
    data: Data = Path("data"),
    service: Annotated[str, typer.Option(help="A service of SGD's dev split.")] = "Hotels_4",
) -> None:
    """Fine-tune on a new service's dialogues, as `splat train BOT` does, and score a quarter before and after."""
    with needing_extras():
        from ..benchmarks.fine_tuning import write_service
    with tempfile.TemporaryDirectory() as name:
        schema, conversations = write_service(data, service, Path(name))
        train(str(schema), Path(name) / "run", conversations=conversations)


@app.command()
def speed(as_json: AsJson = False) -> None:
    """A turn's time on one thread: against DIET and the joint layout, and as the bot and the conversation grow."""
    with needing_extras():
        from ..benchmarks.speed import measure_speed
    show(measure_speed(), as_json=as_json)


@app.command()
def load(
    messages: Annotated[int, typer.Option(min=1000, help="How many to send.")] = 20_000, as_json: AsJson = False
) -> None:
    """Messages a second and memory of one `rasa run` process, under interleaved conversations."""
    with needing_extras():
        from ..benchmarks.load import measure_load
    show(measure_load(messages), as_json=as_json)


@app.command()
def documents(data: Data = Path("data"), as_json: AsJson = False) -> None:
    """A question's time over 1,000 and over 10,000 passages."""
    with needing_extras():
        from ..benchmarks.documents import measure_documents
    show(measure_documents(data), as_json=as_json)


@app.command()
def attention(as_json: AsJson = False) -> None:
    """The joint encoder's time and memory from 512 to 4,096 tokens, beside full attention."""
    with needing_extras():
        from ..benchmarks.attention import measure_attention
    show(measure_attention(), as_json=as_json)
