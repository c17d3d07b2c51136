"""Write the files that a run's folder and an exported one have in common."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from splat_rasa.engine.checkpoint import FORMAT_VERSION, MANIFEST_FILE, TOKENIZER_FILE

from .model.splat import Splat


def write_manifest(model: Splat, tokenizer: Tokenizer, folder: Path, **extra: Any) -> None:
    manifest = {
        "format": FORMAT_VERSION,
        "layout": "streaming",
        "pointer_width": model.pointer_width,
        "encoder": {key: value for key, value in model.encoder.config.to_dict().items() if not key.startswith("_")},
        **extra,
    }
    with replacing(folder / TOKENIZER_FILE) as path:
        tokenizer.save(str(path), pretty=False)
    with replacing(folder / MANIFEST_FILE) as path:
        path.write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Write beside `path` and rename, so that a killed run never leaves half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.partial")
    yield partial
    partial.replace(path)
