"""Replay a large conversations file on every core."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from tqdm import tqdm

from ..engine.checkpoint import locate
from ..engine.engine import Engine
from ..engine.intents import learn_intents
from ..engine.model import Model
from ..engine.tagger import learn_entities
from ..schema.types import Schema
from .conversations import Script
from .replay import Played, replay

# About as long as a process takes to start.
_TURNS_A_PROCESS = 200

_engine: Engine


def replay_all(schema: Schema, source: str | Path | None, scripts: Sequence[Script]) -> Iterator[Played]:
    """In the scripts' order. Processes, because with many threads the interpreter's lock would be the limit."""
    folder = locate(source)
    model, n_turns = Model(folder), sum(len(script.turns) for script in scripts)
    n_processes = min(os.cpu_count() or 1, n_turns // _TURNS_A_PROCESS, len(scripts))
    if n_processes < 2:
        engine = Engine(schema, model)
        yield from (replay(engine, script) for script in scripts)
        return
    learned = learn_entities(learn_intents(schema, model), model)
    pool = ProcessPoolExecutor(n_processes, get_context("spawn"), _start, (learned, folder))
    try:
        yield from tqdm(pool.map(_replay, scripts), total=len(scripts), unit="conversation", leave=False, disable=None)
    finally:
        pool.shutdown(cancel_futures=True)


def _start(schema: Schema, folder: Path) -> None:
    global _engine
    _engine = Engine(schema, Model(folder))


def _replay(script: Script) -> Played:
    return replay(_engine, script)
