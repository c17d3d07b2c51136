"""A training recipe: the encoder, the corpora and the optimiser's settings."""

from __future__ import annotations

from dataclasses import dataclass, fields
from pathlib import Path

from splat_rasa.errors import SplatError
from splat_rasa.files import read_yaml

CORPUS_NAMES = ("forms", "questions", "help_pages", "sgd", "multiwoz", "tools", "squad", "massive", "top", "clinc150")


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """`docs/training.md` explains each setting."""

    corpora: dict[str, float]
    encoder: str = "sentence-transformers/all-MiniLM-L6-v2"
    start_from: str = ""
    pointer_width: int = 128
    minutes: float = 60.0
    steps: int = 0
    tokens_per_step: int = 1400
    encoder_learning_rate: float = 3e-4
    head_learning_rate: float = 1e-3
    warmup: float = 0.02
    decay: float = 0.7
    intent_weight: float = 0.5
    goal_weight: float = 0.1
    drift_weight: float = 3.0
    precision: str = "auto"
    seed: int = 0


def built_in_recipes() -> dict[str, Path]:
    return {path.stem: path for path in sorted(Path(__file__).with_name("recipes").glob("*.yml"))}


def read_recipe(name_or_path: str) -> Recipe:
    built_in = built_in_recipes()
    path = built_in.get(name_or_path, Path(name_or_path))
    if not path.is_file():
        raise SplatError(f"{name_or_path}: no such recipe; give a YAML file or one of {', '.join(built_in)}")
    root = read_yaml(path)
    root.only_keys(*(field.name for field in fields(Recipe)))
    root["corpora"].only_keys(*CORPUS_NAMES)
    corpora = {name: weight.number() for name, weight in root["corpora"].items() if weight.number()}
    if not corpora:
        raise root["corpora"].error(f"is empty; give a weight to one of {', '.join(CORPUS_NAMES)}")
    settings = {}
    for key, node in root.items():
        if key != "corpora" and node:
            kind = type(getattr(Recipe, key))
            settings[key] = node.text() if kind is str else kind(node.number())
    if settings.get("precision", "auto") not in ("auto", "bf16", "fp32"):
        raise root["precision"].error("use auto, bf16 or fp32")
    return Recipe(corpora=corpora, **settings)  # type: ignore[arg-type]
