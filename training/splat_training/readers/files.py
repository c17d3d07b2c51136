"""What the corpora's readers share."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from datasets import Dataset, Features

from splat_rasa.errors import SplatError

Stamp = tuple[str, int, float]


def read_lines(path: Path) -> list[str]:
    try:
        return [line for line in path.read_text(encoding="utf-8-sig").split("\n") if line.strip()]
    except (OSError, UnicodeDecodeError):
        raise SplatError(f"{path}: missing or not UTF-8; docs/training.md says where each corpus comes from") from None


def read_json_lines(path: Path) -> list[Any]:
    rows = []
    for number, line in enumerate(read_lines(path), 1):
        try:
            rows.append(json.loads(line))
        except ValueError:
            raise SplatError(f"{path}, record {number}: broken JSON; replace the file") from None
    return rows


def stamps(files: Sequence[Path]) -> tuple[Stamp, ...]:
    """The sizes and times are there to renew a cache when a file changes."""
    return tuple((str(file.resolve()), file.stat().st_size, file.stat().st_mtime) for file in files)


def cached_rows(read: Callable[..., Iterator[Any]], features: Features | None = None, **arguments: Any) -> Dataset:
    """The rows are read once, and then mapped from the disk."""
    try:
        return Dataset.from_generator(read, features, gen_kwargs=arguments)
    except Exception as error:
        raise error.__cause__ if isinstance(error.__cause__, SplatError) else error from None
