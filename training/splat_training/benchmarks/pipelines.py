"""Train a Rasa pipeline as a user does."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from pathlib import Path

import yaml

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


def train_nlu(folder: Path, pipeline: str) -> tuple[Path, float]:
    """Run `rasa train nlu` on `folder/nlu.yml`, with no cache. Returns the model and the command's seconds."""
    config = {"recipe": "default.v1", "assistant_id": "benchmark", "language": "en", "pipeline": PIPELINES[pipeline]}
    (folder / "config.yml").write_text(yaml.safe_dump(config), encoding="utf-8")
    command = [sys.executable, "-m", "rasa", "train", "nlu", "--nlu", "nlu.yml", "--fixed-model-name", pipeline]
    environment = os.environ | {"RASA_MAX_CACHE_SIZE": "0", "RASA_TELEMETRY_ENABLED": "false"}
    started = time.perf_counter()
    result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=False)
    if result.returncode:
        raise SplatError(f"`rasa train nlu` failed for {pipeline}: {(result.stdout + result.stderr).splitlines()[-1]}")
    return folder / "models" / f"{pipeline}.tar.gz", time.perf_counter() - started
