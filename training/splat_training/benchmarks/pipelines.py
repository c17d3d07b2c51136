"""Train a Rasa pipeline as a user does, and load it."""

from __future__ import annotations

import logging
import os
import subprocess
import sys
import time
from pathlib import Path

import yaml
from rasa.core.agent import Agent
from rasa.utils.log_utils import configure_structlog

from splat_rasa import SplatError

PIPELINES: dict[str, list[dict[str, object]]] = {
    "SPLAT": [{"name": "splat_rasa.SplatNLU"}],
    # Rasa 3.6's default pipeline, less ResponseSelector and FallbackClassifier, which neither side needs here.
    "DIET": [
        {"name": "WhitespaceTokenizer"},
        {"name": "RegexFeaturizer"},
        {"name": "LexicalSyntacticFeaturizer"},
        {"name": "CountVectorsFeaturizer"},
        {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
        {"name": "DIETClassifier", "epochs": 100, "constrain_similarities": True, "random_seed": 0},
        {"name": "EntitySynonymMapper"},
    ],
    # It learns nothing, so its time is what Rasa spends on any pipeline.
    "empty": [{"name": "KeywordIntentClassifier"}],
}


def train_nlu(folder: Path, pipeline: str, *, importer: bool = False) -> tuple[Path, float]:
    """Train on `folder/nlu.yml`, or with the importer on the domain alone. Returns the model and the seconds taken."""
    write_config(folder, pipeline, importer=importer)
    started = time.perf_counter()
    run_rasa(folder, "train", "nlu", "--nlu", "." if importer else "nlu.yml", "--fixed-model-name", pipeline)
    return folder / "models" / f"{pipeline}.tar.gz", time.perf_counter() - started


def load_agent(model: Path) -> Agent:
    # Left as it is, Rasa prints every message that it parses.
    configure_structlog(logging.ERROR)
    return Agent.load(model)


def write_config(folder: Path, pipeline: str, *, importer: bool) -> None:
    config = {
        "recipe": "default.v1",
        "assistant_id": "benchmark",
        "language": "en",
        "pipeline": PIPELINES[pipeline],
        "policies": [{"name": "RulePolicy"}],
    } | ({"importers": [{"name": "splat_rasa.SplatImporter"}]} if importer else {})
    (folder / "config.yml").write_text(yaml.safe_dump(config), encoding="utf-8")


def run_rasa(folder: Path, *arguments: str) -> None:
    """With no cache."""
    command, environment = [sys.executable, "-m", "rasa", *arguments], os.environ | {"RASA_MAX_CACHE_SIZE": "0"}
    result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=False)
    if result.returncode:
        raise SplatError(f"`rasa train` failed: {(result.stdout + result.stderr).strip().splitlines()[-1]}")
