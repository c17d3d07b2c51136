"""Any folder of text, such as WikiExtractor's output for Wikipedia."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from datasets import Dataset

from splat_rasa.errors import SplatError

from .files import Stamp, cached_rows, stamps

_DOCUMENT_TAG = re.compile(r"</?doc\b.*>\s*")


def read_texts(folder: Path, *, n_characters: int) -> Dataset:
    """Consecutive lines of one document, joined until they are `n_characters` long."""
    files = sorted(path for path in folder.rglob("*") if path.is_file() and not path.name.startswith((".", "LICENSE")))
    if not any(file.stat().st_size for file in files):
        raise SplatError(f"{folder}: holds no text; give a folder of UTF-8 text files")
    return cached_rows(_read_chunks, files=stamps(files), n_characters=n_characters)


def _read_chunks(files: Sequence[Stamp], n_characters: int) -> Iterator[dict[str, str]]:
    for file, *_ in files:
        words: list[str] = []
        try:
            with open(file, encoding="utf-8-sig") as lines:
                size = 0
                for line in lines:
                    is_tag = _DOCUMENT_TAG.fullmatch(line)
                    for word in [""] if is_tag else line.split():
                        words.append(word)
                        size += len(word) + 1
                        if is_tag or size >= n_characters:
                            yield from [{"text": " ".join(words)}] if any(words) else []
                            words, size = [], 0
        except UnicodeDecodeError:
            raise SplatError(f"{file}: not readable as text; save it as UTF-8, or move it out") from None
        if words:
            yield {"text": " ".join(words)}
