"""The paper's task: the whole state and the active intents, for one service at one turn of a dialogue."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from datasets import concatenate_datasets
from tokenizers import Tokenizer

from splat_rasa.engine.dialogue import Exchange
from splat_rasa.engine.joint_input import DONT_CARE, NONE, JointEncoder, SchemaInput, with_truth_values
from splat_rasa.engine.values import match_key
from splat_rasa.schema.types import DONTCARE, Schema

from ..model.joint import JointExample, JointSplat
from ..readers.sgd_files import NO_ACTIVE_INTENT, Row, open_corpus
from ..recipe import Recipe
from .task import Batch, Share, Task, shuffled_index

# Equation 7.
WEIGHTS = {"slot": 0.5, "intent": 0.5}


def joint_task(recipe: Recipe, model: JointSplat, tokenizer: Tokenizer, data: Path) -> Task:
    corpora = [open_corpus(data, name) for name in recipe.corpora]
    rows = concatenate_datasets([corpus.rows("train") for corpus in corpora])
    schemas = {name: schema for corpus in corpora for name, schema in corpus.schemas("train").items()}
    frames = [
        (index, turn)
        for index, turns in enumerate(rows.data.column("turns"))
        for turn, intent in enumerate(turns.values.field("active_intent").to_pylist())
        if intent is not None
    ]
    encoder = JointEncoder(tokenizer)
    encode_schema = cache(lambda service: encoder.schema(schemas[service]))

    def example(place: int) -> JointExample:
        index, turn = frames[shuffled_index(place, len(frames), recipe.seed)]
        row = rows[index]
        return label_frame(encoder, schemas[row["service"]], encode_schema(row["service"]), row["turns"][: turn + 1])

    def draw(share: Share) -> Batch:
        examples = list(map(example, share.places(recipe)))
        return Batch(examples, len(examples), len(examples), sum(int((~e.gold.any(axis=1)).sum()) for e in examples))

    return Task(model=model, tokenizer=tokenizer, objective=model, weights=WEIGHTS, draw=draw, epoch=len(frames))


def label_frame(encoder: JointEncoder, schema: Schema, encoded: SchemaInput, turns: Sequence[Row]) -> JointExample:
    """Every span that spells a true value is right. A turn that is about another service has no intent to learn."""
    inputs = encoder.dialogue(encoded, [Exchange(turn["bot"], turn["user"]) for turn in turns])
    names = [*(intent.name for intent in schema.intents), NO_ACTIVE_INTENT]
    intents = [[name == turn["active_intent"] for name in names] for turn in turns[-len(inputs.utterances) :]]
    state = {entry["name"]: entry["values"] for entry in turns[-1]["slots"]}
    gold, lengths = np.zeros_like(inputs.allowed), inputs.places[:, 2] - inputs.places[:, 1]
    for row, slot in enumerate(map(with_truth_values, schema.slots)):
        values = state.get(slot.name, ())
        gold[row, NONE], gold[row, DONT_CARE] = not values, DONTCARE in values
        for column, category in zip(inputs.categories[row], slot.values, strict=False):
            gold[row, column] = category.lower() in map(str.lower, values)
        for value in () if slot.values else values:
            for column in (inputs.first_span + np.flatnonzero(lengths == len(value))).tolist():
                gold[row, column] |= match_key(inputs.text_at(column)) == match_key(value)
    return JointExample(inputs, np.array(intents), inputs.allowed, gold)
