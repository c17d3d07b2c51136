"""Score a folder of bots, each with a domain and a `conversations.yml`."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from splat_rasa import Engine, Model, SplatError, read_schema
from splat_rasa.engine.model import on_every_core
from splat_rasa.scoring.conversations import read_conversations
from splat_rasa.scoring.replay import replay
from splat_rasa.scoring.report import Report

from . import Results


def evaluate_bots(model: Model, folder: Path) -> Results:
    """Scores over all the bots' turns, then for each bot."""
    files = sorted(folder.glob("*/conversations.yml"))
    if not files:
        raise SplatError(f"{folder}: no */conversations.yml; give a folder of bots, such as training/development")
    reports = {"all": Report()}
    for file in files:
        schema = read_schema(file.parent)
        reports[file.parent.name] = report = Report()
        scripts = read_conversations(file, schema)
        report.add_replays(schema, scripts, on_every_core(partial(replay, Engine(schema, model)), scripts))
        reports["all"] += report
    return {name: {"turns": report.turns} | report.scores for name, report in reports.items()}
