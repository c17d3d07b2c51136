"""An SGD service as a bot with a conversations file, to measure fine-tuning on dialogues that people wrote."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

import yaml

from splat_rasa import SplatError
from splat_rasa.files import read_json

from ..readers.sgd_files import Row, open_corpus

_MAX_CONVERSATIONS = 80


def write_service(data: Path, service: str, folder: Path) -> tuple[Path, Path]:
    """Returns the files of the schema and of the conversations, which are dev dialogues about this service alone."""
    rows = [
        row
        for row in open_corpus(data, "sgd").rows("dev").filter(lambda name: name == service, input_columns="service")
        if all(turn["active_intent"] is not None for turn in row["turns"])
    ]
    if not rows:
        raise SplatError(f"{data / 'sgd' / 'dev'}: no dialogue is about {service} alone; choose another --service")
    rows = Random(0).sample(rows, _MAX_CONVERSATIONS) if len(rows) > _MAX_CONVERSATIONS else rows
    scripts = [{"name": row["dialogue"], "turns": list(_turns(row))} for row in rows]
    services = read_json(data / "sgd" / "dev" / "schema.json").value
    schema, conversations = folder / "schema.json", folder / "conversations.yml"
    schema.write_text(json.dumps([entry for entry in services if entry["service_name"] == service]), encoding="utf-8")
    conversations.write_text(yaml.safe_dump({"conversations": scripts}), encoding="utf-8")
    return schema, conversations


def _turns(row: Row) -> Iterator[dict[str, Any]]:
    """SGD's intents are the active ones, not the messages', so only the slots are labelled."""
    before: dict[str, list[str]] = {}
    for turn in row["turns"]:
        state = {entry["name"]: entry["values"] for entry in turn["slots"]}
        # A value gains other wordings as the dialogue goes on, which is no change.
        changed = {name: {"one_of": new} for name, new in state.items() if not set(new) & set(before.get(name, ()))}
        if turn["bot"]:
            yield {"bot": turn["bot"]}
        yield {"user": turn["user"], "slots": changed | dict.fromkeys(sorted(before.keys() - state.keys()))}
        before = state
