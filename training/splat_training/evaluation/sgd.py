"""Track SGD's dialogues with the exported model. It sees the words and its own earlier predictions, no annotations."""

from __future__ import annotations

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import fmean

from tqdm import tqdm

from splat_rasa import Engine, Exchange, Model, Schema, State
from splat_rasa.schema.types import SlotKind, Value

from ..readers.sgd import NO_ACTIVE_INTENT, Row, load_schemas, load_split
from . import Results
from .metrics import FrameScore, score_frame, summarise


def evaluate_sgd(model: Model, data: Path, *, split: str, variant: int = 0, limit: int | None = None) -> Results:
    """Scores for all services, for those in the training split, and for the rest. `limit` samples dialogues."""
    root = data / "sgd"
    rows = load_split(root, split).to_list()
    if limit is not None:
        names = sorted({row["dialogue"] for row in rows})
        chosen = set(Random(0).sample(names, min(limit, len(names))))
        rows = [row for row in rows if row["dialogue"] in chosen]
    originals, wordings, seen = (
        load_schemas(root, split),
        load_schemas(root, split, variant),
        load_schemas(root, "train"),
    )
    groups: dict[str, list[FrameScore]] = {"all": [], "seen": [], "unseen": []}
    with (
        ThreadPoolExecutor(os.cpu_count()) as pool,
        tqdm(total=len(rows), unit="dialogue", leave=False, disable=None) as bar,
    ):
        for service in sorted({row["service"] for row in rows}):
            engine = Engine(wordings[service], model)
            dialogues = [row["turns"] for row in rows if row["service"] == service]
            for job in [pool.submit(track_dialogue, engine, originals[service], turns) for turns in dialogues]:
                groups["all"] += job.result()
                groups["seen" if service in seen else "unseen"] += job.result()
                bar.update()
    return {name: summarise(frames) for name, frames in groups.items()}


def evaluate_sgd_x(model: Model, data: Path, *, split: str, limit: int | None = None) -> Results:
    """Scores for all services in the original wording and in SGD-X's five, on the same dialogues."""
    original, *variants = [evaluate_sgd(model, data, split=split, variant=v, limit=limit)["all"] for v in range(6)]
    mean: dict[str, float | None] = {name: fmean(scores[name] or 0 for scores in variants) for name in original}
    return {"original": original} | {f"v{n}": scores for n, scores in enumerate(variants, 1)} | {"mean of five": mean}


def track_dialogue(engine: Engine, original: Schema, turns: Sequence[Row]) -> list[FrameScore]:
    """The engine's schema may be a rewording of `original`, whose names the labels use."""
    slot_names = {new.name: old.name for new, old in zip(engine.schema.slots, original.slots, strict=True)}
    intent_names = {new.name: old.name for new, old in zip(engine.schema.intents, original.intents, strict=True)}
    categorical = {slot.name for slot in original.slots if slot.kind is not SlotKind.TEXT}
    history, scores = [], []
    slots: dict[str, Value] = {}
    for turn in turns:
        history.append(Exchange(turn["bot"], turn["user"]))
        if turn["active_intent"] is None:
            continue
        prediction = engine.predict(history, State(slots=slots))
        updated = slots | {update.slot: update.value for update in prediction.updates}
        slots = {name: value for name, value in updated.items() if value is not None}
        scores.append(
            score_frame(
                true_intent=turn["active_intent"],
                true_slots={entry["name"]: entry["values"] for entry in turn["slots"]},
                intent=intent_names.get(prediction.active_intent or "", NO_ACTIVE_INTENT),
                slots={slot_names[name]: str(value) for name, value in slots.items()},
                categorical=categorical,
            )
        )
    return scores
