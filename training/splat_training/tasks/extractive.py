"""The baseline readers' task: a question and a window of its passage."""

from __future__ import annotations

from pathlib import Path
from random import Random

import numpy as np
import torch
from tokenizers import Tokenizer
from torch.nn.utils.rnn import pad_sequence

from splat_rasa.answers.extractive_reader import Window, WindowCutter

from ..model.extractive import ExtractiveReader
from ..readers.questions import Question, training_questions
from ..recipe import Recipe
from .task import Batch, Share, Task, shuffled_index


def extractive_task(recipe: Recipe, model: ExtractiveReader, tokenizer: Tokenizer, data: Path) -> Task:
    questions = [question for name in recipe.corpora for question in training_questions(data, name)]
    # Neighbours in this order are alike in length, so a batch of them needs little padding.
    questions.sort(key=lambda question: len(question.passage))
    cutter, n_batches = WindowCutter(tokenizer), -(-len(questions) // recipe.batch_size)

    def draw(share: Share) -> Batch:
        first = shuffled_index(share.step, n_batches, recipe.seed) * recipe.batch_size
        chosen = [(questions[(first + p % recipe.batch_size) % len(questions)], p) for p in share.places(recipe)]
        labelled = [label_window(cutter, question, Random(f"{recipe.seed}/{place}")) for question, place in chosen]
        n_unreachable = sum(
            bool(q.answers) and not start for (q, _), (_, start, _) in zip(chosen, labelled, strict=True)
        )
        return Batch(collate(labelled), len(labelled), len(labelled), n_unreachable)

    epoch = n_batches * recipe.batch_size
    return Task(model=model, tokenizer=tokenizer, objective=model, weights={"answer": 1.0}, draw=draw, epoch=epoch)


def label_window(cutter: WindowCutter, question: Question, rng: Random) -> tuple[Window, int, int]:
    """A window that holds the answer, with its first and last token. With none, both are the first token of all."""
    windows = cutter.cut(question.text, question.passage)
    if question.answers:
        start, end = question.start, question.start + len(question.answers[0])
        for window in rng.sample(windows, len(windows)):
            starts, ends = window.characters.T
            [tokens] = np.nonzero(window.in_passage & (starts < end) & (start < ends))
            if len(tokens) and starts[tokens[0]] <= start and end <= ends[tokens[-1]]:
                return window, int(tokens[0]), int(tokens[-1])
    return rng.choice(windows), 0, 0


def collate(labelled: list[tuple[Window, int, int]]) -> dict[str, torch.Tensor]:
    windows, firsts, lasts = zip(*labelled, strict=True)
    columns = {
        "ids": [window.ids for window in windows],
        "in_passage": [window.in_passage for window in windows],
        "mask": [np.ones_like(window.ids) for window in windows],
    }
    padded = {name: pad_sequence(list(map(torch.as_tensor, rows)), batch_first=True) for name, rows in columns.items()}
    return padded | {"first": torch.tensor(firsts), "last": torch.tensor(lasts)}
