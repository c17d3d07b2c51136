"""Track SGD's and MultiWOZ's dialogues with the exported model. It sees the words and its own earlier predictions."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import fmean

from splat_rasa import Engine, Exchange, Model, Schema, State
from splat_rasa.engine.model import on_every_core
from splat_rasa.files import read_json
from splat_rasa.schema.types import SlotKind, Value

from ..folders import replacing
from ..readers.sgd_files import NO_ACTIVE_INTENT, DialogueFiles, Row, open_corpus
from . import Results, Scores
from .metrics import FrameScore, is_exact, score_frame, summarise


@dataclass(frozen=True)
class Tracked:
    """What was predicted for one service at one user turn."""

    dialogue: str
    service: str
    turn: int
    intent: str
    slots: dict[str, str]
    score: FrameScore
    is_exact: bool


def evaluate_sgd(
    model: Model, data: Path, *, split: str, limit: int | None = None, predictions: Path | None = None
) -> Results:
    """Scores for all services, those in the training split, the rest, and each. `limit` samples dialogues."""
    files = open_corpus(data, "sgd")
    frames, seen = _track(model, files, _sample(files, split, limit), split), files.schemas("train")
    if predictions:
        write_predictions(frames, files.paths(split), predictions)
    groups: dict[str, list[FrameScore]] = {"all": [], "seen": [], "unseen": []}
    for frame in frames:
        for group in ("all", "seen" if frame.service in seen else "unseen", frame.service):
            groups.setdefault(group, []).append(frame.score)
    return {name: summarise(scores) for name, scores in groups.items()}


def evaluate_sgd_x(model: Model, data: Path, *, split: str, limit: int | None = None) -> Results:
    """Scores for all services in the original wording and in SGD-X's five, on the same dialogues."""
    files = open_corpus(data, "sgd")
    rows = _sample(files, split, limit)
    original, *variants = [summarise([f.score for f in _track(model, files, rows, split, v)]) for v in range(6)]
    mean: Scores = {name: fmean(scores[name] or 0 for scores in variants) for name in original}
    drop: Scores = {name: (original[name] or 0) - (mean[name] or 0) for name in original}
    reworded = {f"v{number}": scores for number, scores in enumerate(variants, 1)}
    return {"original": original, **reworded, "mean of five": mean, "drop": drop | {"frames": None}}


def evaluate_multiwoz(
    model: Model, data: Path, *, split: str, limit: int | None = None, predictions: Path | None = None
) -> Results:
    """A turn's joint goal is right if every service's values are exact. Intents are scored for each frame."""
    files = open_corpus(data, "multiwoz")
    frames = _track(model, files, _sample(files, split, limit), split)
    if predictions:
        write_predictions(frames, files.paths(split), predictions)
    turns: dict[tuple[str, int], bool] = defaultdict(lambda: True)
    for frame in frames:
        turns[frame.dialogue, frame.turn] &= frame.is_exact
    joint, intent = 100 * fmean(turns.values()), 100 * fmean(frame.score.intent for frame in frames)
    return {"all": {"turns": len(turns), "joint goal accuracy": joint, "intent accuracy": intent}}


def write_predictions(frames: Sequence[Tracked], files: Sequence[Path], folder: Path) -> None:
    """DSTC8's format: the dialogues' own files, with the predicted `state` in each user frame."""
    by_place = {(frame.dialogue, frame.turn, frame.service): frame for frame in frames}
    tracked = {frame.dialogue for frame in frames}
    for file in files:
        dialogues = [dialogue for dialogue in read_json(file).value if dialogue["dialogue_id"] in tracked]
        for dialogue in dialogues:
            for number, turn in enumerate(turn for turn in dialogue["turns"] if turn["speaker"] == "USER"):
                for frame in turn["frames"]:
                    found = by_place[dialogue["dialogue_id"], number, frame["service"]]
                    values = {name: [value] for name, value in found.slots.items()}
                    frame["state"] = {"active_intent": found.intent, "requested_slots": [], "slot_values": values}
                    frame["slots"] = []
        with replacing(folder / file.name) as path:
            path.write_text(json.dumps(dialogues, indent=2), encoding="utf-8")


def _sample(files: DialogueFiles, split: str, limit: int | None) -> list[Row]:
    rows = files.rows(split)
    names = sorted(set(rows["dialogue"][:]))
    chosen = set(Random(0).sample(names, min(limit or len(names), len(names))))
    return rows.select([index for index, name in enumerate(rows["dialogue"][:]) if name in chosen]).to_list()


def _track(model: Model, files: DialogueFiles, rows: Sequence[Row], split: str, variant: int = 0) -> list[Tracked]:
    originals, wordings = files.schemas(split), files.schemas(split, variant)

    def track_service(service: str) -> list[list[Tracked]]:
        engine, own = Engine(wordings[service], model), [row for row in rows if row["service"] == service]
        return on_every_core(lambda row: list(track_dialogue(engine, originals[service], row)), own, unit=service)

    services = sorted({row["service"] for row in rows})
    return [frame for service in services for frames in track_service(service) for frame in frames]


def track_dialogue(engine: Engine, original: Schema, row: Row) -> Iterator[Tracked]:
    """The engine's schema may be a rewording of `original`, whose names the labels use."""
    slot_names = {new.name: old.name for new, old in zip(engine.schema.slots, original.slots, strict=True)}
    intent_names = {new.name: old.name for new, old in zip(engine.schema.intents, original.intents, strict=True)}
    categorical = {slot.name for slot in original.slots if slot.kind is not SlotKind.TEXT}
    history = []
    held: Mapping[str, Value] = {}
    for number, turn in enumerate(row["turns"]):
        history.append(Exchange(turn["bot"], turn["user"]))
        if turn["active_intent"] is None:
            continue
        prediction = engine.predict(history, State(slots=held))
        updated = {**held, **{update.slot: update.value for update in prediction.updates}}
        held = {name: value for name, value in updated.items() if value is not None}
        intent = intent_names.get(prediction.active_intent or "", NO_ACTIVE_INTENT)
        slots = {slot_names[name]: str(value) for name, value in held.items()}
        truth = {entry["name"]: entry["values"] for entry in turn["slots"]}
        score = score_frame(
            true_intent=turn["active_intent"], true_slots=truth, intent=intent, slots=slots, categorical=categorical
        )
        yield Tracked(row["dialogue"], row["service"], number, intent, slots, score, is_exact(truth, slots))
