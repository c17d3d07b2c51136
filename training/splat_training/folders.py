"""Write the files that a run's folder and an exported one have in common."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from splat_rasa.engine.checkpoint import FORMAT_VERSION, MANIFEST_FILE, TOKENIZER_FILE, read_manifest

from .model.trainable import Trainable


def write_manifest(model: Trainable, tokenizer: Tokenizer, folder: Path, **extra: Any) -> None:
    manifest = {"format": FORMAT_VERSION, **model.settings(), **extra}
    with replacing(folder / TOKENIZER_FILE) as path:
        tokenizer.save(str(path), pretty=False)
    _write_json(folder / MANIFEST_FILE, manifest)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Write beside `path` and rename, so that a killed run never leaves half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.partial")
    yield partial
    partial.replace(path)


def amend_manifest(folder: Path, **entries: Any) -> None:
    _write_json(folder / MANIFEST_FILE, read_manifest(folder).value | entries)


def _write_json(file: Path, content: dict[str, Any]) -> None:
    with replacing(file) as path:
        path.write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")
