"""Read the corpora's line-based files."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from splat_rasa.errors import SplatError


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
