"""The streaming layout's task: dialogues from any mix of corpora."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random

from tokenizers import Tokenizer

from splat_rasa.engine.tokens import Segmenter

from .. import checkpoints
from ..batches import draw_lessons
from ..examples import Corpus
from ..model.splat import Splat
from ..objective import Objective
from ..packing import pack
from ..recipe import Recipe
from .task import Batch, Share, Task


def streaming_task(recipe: Recipe, model: Splat, tokenizer: Tokenizer, corpora: Mapping[Corpus, float]) -> Task:
    segmenter, teacher = Segmenter(tokenizer), None
    if recipe.drift_weight:
        is_own_teacher = not (recipe.start_from and recipe.encoder)
        teacher = (model if is_own_teacher else checkpoints.from_pretrained(recipe)[0]).encoder

    def draw(share: Share) -> Batch:
        rng = Random(share.key(recipe.seed))
        lessons = draw_lessons(corpora, segmenter, recipe.tokens_per_step, rng, recipe.slots_only)
        bundles = [bundle for lesson in lessons for bundle in lesson.bundles]
        n_turns = sum(len(bundle.turns) for bundle in bundles) + sum(len(lesson.lone) for lesson in lessons)
        n_unreachable = sum(bundle.labels.n_unreachable for bundle in bundles)
        return Batch(pack(lessons, recipe.padded_groups), n_turns, recipe.tokens_per_step, n_unreachable)

    return Task(
        model=model,
        tokenizer=tokenizer,
        objective=Objective(model, start_id=segmenter.start_id, teacher=teacher),
        weights={"slot": 1.0, "intent": recipe.intent_weight, "goal": recipe.goal_weight, "drift": recipe.drift_weight},
        draw=draw,
    )
