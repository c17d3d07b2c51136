"""Keep passages' vectors between runs of `splat ask`. Losing the cache costs only time."""

from __future__ import annotations

import hashlib
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from platformdirs import user_cache_path

from ..engine.checkpoint import weights_hash
from .answerer import Models
from .index import embed_passages, titled
from .passages import Passage

_VERSION = 1
_MAX_FILES = 16


def cached_vectors(documents: Path, passages: Sequence[Passage], models: Models) -> np.ndarray:
    """A vector is found by its passage's words, so only new and changed passages are encoded."""
    name = _digest(f"{_VERSION} {documents.resolve()} {weights_hash(models.encoder_folder)}")
    file, keys = user_cache_path("splat-rasa") / f"{name}.npz", [_digest(titled(passage)) for passage in passages]
    known: dict[str, np.ndarray] = {}
    with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile), np.load(file) as stored:
        known = dict(zip(stored["keys"].tolist(), stored["vectors"], strict=True))
    new = {key: passage for key, passage in zip(keys, passages, strict=True) if key not in known}
    known.update(zip(new, embed_passages(list(new.values()), models.encoder), strict=True))
    vectors = np.array([known[key] for key in keys])
    if new:
        with suppress(OSError):
            _store(file, np.array(keys), vectors)
    return vectors


def _store(file: Path, keys: np.ndarray, vectors: np.ndarray) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=file.parent, suffix=".npz", delete=False) as partial:
        np.savez(partial, keys=keys, vectors=vectors)
    Path(partial.name).replace(file)
    for old in sorted(file.parent.glob("*.npz"), key=lambda path: path.stat().st_mtime)[:-_MAX_FILES]:
        old.unlink()


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:24]
