"""What the training commands share."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from splat_rasa import SplatError
from splat_rasa.engine.checkpoint import MANIFEST_FILE, locate, read_manifest, weights_hash

from ..evaluation import Results

Data = Annotated[Path, typer.Option(help="The folder of corpora.")]
Checkpoint = Annotated[str | None, typer.Option(help="A checkpoint or a run. Default: the embedded model.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]

_TRAINING_MODULES = (
    *("accelerate", "datasets", "faker", "num2words", "onnx", "psutil", "rapidfuzz", "safetensors"),
    *("tensorboardX", "torch", "transformers"),
)


def show(results: Results, *, as_json: bool = False) -> None:
    if as_json:
        print(json.dumps(results))
        return
    table = Table("", *next(iter(results.values())), box=None, pad_edge=False)
    for name, scores in results.items():
        cells = ("-" if score is None else str(round(score, 1 if score >= 10 else 2)) for score in scores.values())
        table.add_row(Text(name), *cells)
    Console().print(table)


@contextmanager
def exported(source: str | Path | None) -> Iterator[Path]:
    """A checkpoint that serves. A run is exported first."""
    folder = locate(source)
    if weights_hash(folder):
        yield folder
        return
    with tempfile.TemporaryDirectory() as name:
        write_export(folder, Path(name))
        yield Path(name)


def write_export(source: str | Path, out: Path) -> None:
    with needing_extras():
        from .. import checkpoints
        from ..export import export
    quieten_libraries()
    if ((folder := locate(source)) / MANIFEST_FILE).is_file():
        export(*checkpoints.load(folder), out, training=read_manifest(folder)["training"].value)
    elif Path(source).is_dir() and not (folder / "config.json").is_file():
        read_manifest(folder)
    else:
        export(*checkpoints.load_published(str(source)), out, training={"published": Path(source).name})


def quieten_libraries() -> None:
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()


@contextmanager
def needing_extras() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name not in (*_TRAINING_MODULES, "rasa"):
            raise
        extra = "rasa" if error.name == "rasa" else "train"
        fix = f"run `pip install '.[{extra}]'` in the checkout"
        raise SplatError(f"this command needs {error.name}, from the `{extra}` extra; {fix}") from None
