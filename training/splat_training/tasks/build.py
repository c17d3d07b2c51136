"""Set up the task that a recipe describes."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from splat_rasa.errors import SplatError

from .. import checkpoints
from ..corpora import READERS
from ..examples import Corpus
from ..model.extractive import ExtractiveReader
from ..model.joint import JointSplat
from ..model.splat import Splat
from ..recipe import Recipe
from .extractive import extractive_task
from .joint import joint_task
from .recurring_spans import recurring_spans_task
from .streaming import streaming_task
from .task import Task


def build_task(recipe: Recipe, data: Path, own_corpora: Mapping[Corpus, float]) -> Task:
    model, tokenizer = checkpoints.load(recipe.start_from) if recipe.start_from else checkpoints.from_pretrained(recipe)
    settings = model.settings()
    for key, found in (("layout", settings["layout"]), ("head", settings.get("head", "span"))):
        if found != getattr(recipe, key):
            raise SplatError(f"{recipe.start_from}: its {key} is {found}; say `{key}: {found}` in the recipe")
    if isinstance(model, Splat):
        corpora = {READERS[name](data): weight for name, weight in recipe.corpora.items()}
        return streaming_task(recipe, model, tokenizer, {**corpora, **own_corpora})
    if isinstance(model, JointSplat):
        return (recurring_spans_task if "text" in recipe.corpora else joint_task)(recipe, model, tokenizer, data)
    assert isinstance(model, ExtractiveReader)
    return extractive_task(recipe, model, tokenizer, data)
