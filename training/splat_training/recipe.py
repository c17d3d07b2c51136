"""A training recipe: the model, the corpora and the optimiser's settings."""

from __future__ import annotations

from dataclasses import dataclass, fields
from pathlib import Path

from splat_rasa.errors import SplatError
from splat_rasa.files import Node, read_yaml

_QUESTION_SETS = ("squad", "squad2", "natural_questions")
CORPUS_NAMES = {
    "streaming": (
        *("forms", "chats", "questions", "desks", "requests", "help_pages"),
        *("sgd", "multiwoz", "tools", "massive", "top", "clinc150"),
        *_QUESTION_SETS,
    ),
    "joint": ("sgd", "multiwoz", "text"),
    "extractive": _QUESTION_SETS,
}
_HEADS = {"streaming": ("span",), "joint": ("span", "start_end"), "extractive": ("start_end", "bidaf")}
_COUNTS = ("pointer_width", "attention_window", "tokens_per_step", "batch_size", "sequence_tokens", "accumulation")


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """`docs/training.md` explains each setting."""

    corpora: dict[str, float]
    layout: str = "streaming"
    head: str = "span"
    encoder: str = "sentence-transformers/all-MiniLM-L6-v2"
    start_from: str = ""
    pointer_width: int = 128
    attention_window: int = 512
    dropout: float = 0.0
    minutes: float = 60.0
    steps: int = 0
    epochs: int = 0
    tokens_per_step: int = 1400
    padded_groups: int = 0
    workers: int = 0
    batch_size: int = 32
    sequence_tokens: int = 512
    accumulation: int = 1
    gradient_checkpointing: bool = False
    optimizer: str = "adamw"
    encoder_learning_rate: float = 3e-4
    head_learning_rate: float = 1e-3
    warmup: float = 0.02
    decay: float = 0.7
    beta2: float = 0.98
    weight_decay: float = 0.01
    max_gradient_norm: float = 0.25
    slots_only: float = 0.0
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
        raise SplatError(f"{name_or_path}: no such recipe; give a YAML file, a bot or one of {', '.join(built_in)}")
    root = read_yaml(path)
    root.only_keys(*(field.name for field in fields(Recipe)))
    layout = _choice(root["layout"], *CORPUS_NAMES)
    root["corpora"].only_keys(*CORPUS_NAMES[layout])
    corpora = {name: weight.number() for name, weight in root["corpora"].items() if weight.number()}
    if not corpora:
        raise root["corpora"].error(f"is empty; give a weight to one of {', '.join(CORPUS_NAMES[layout])}")
    settings = {
        key: _setting(node, type(getattr(Recipe, key))) for key, node in root.items() if key != "corpora" and node
    }
    settings["head"] = _choice(root["head"], *_HEADS[layout])
    settings["optimizer"] = _choice(root["optimizer"], "adamw", "soap")
    settings["precision"] = _choice(root["precision"], "auto", "bf16", "fp16", "fp32")
    if zero := next((key for key in _COUNTS if settings.get(key) == 0), None):
        raise root[zero].error("expected a number, 1 or more")
    if settings.get("epochs") and (layout == "streaming" or "text" in corpora):
        raise root["epochs"].error("these corpora have no end; give `steps` or `minutes`")
    return Recipe(corpora=corpora, **settings)  # type: ignore[arg-type]


def _setting(node: Node, kind: type) -> object:
    return node.text() if kind is str else node.flag() if kind is bool else kind(node.number())


def _choice(node: Node, *options: str) -> str:
    """The first option is the default."""
    if node and node.text() not in options:
        raise node.error(f"use one of {', '.join(options)}")
    return node.text() or options[0]
