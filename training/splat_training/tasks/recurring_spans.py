"""Pre-training by recurrent span selection (section 2.5 of the paper; Ram et al. 2021)."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
from bm25s.stopwords import STOPWORDS_EN_PLUS
from tokenizers import Tokenizer

from splat_rasa.engine.joint_input import MAX_TOKENS, JointEncoder, JointInput
from splat_rasa.engine.tokens import MAX_SPAN_TOKENS

from ..model.joint import JointExample, JointSplat
from ..readers.texts import read_texts
from ..recipe import Recipe
from .task import Batch, Share, Task, shuffled_index

_MAX_OCCURRENCES = 30
_MAX_SPAN_WORDS = 10
_CHARACTERS_A_TOKEN = 4
_STOP_WORDS = frozenset(STOPWORDS_EN_PLUS)

Cluster = list[range]


def recurring_spans_task(recipe: Recipe, model: JointSplat, tokenizer: Tokenizer, data: Path) -> Task:
    n_tokens, encoder = min(recipe.sequence_tokens, MAX_TOKENS) - 2, JointEncoder(tokenizer)
    texts = read_texts(data, n_characters=n_tokens * _CHARACTERS_A_TOKEN)

    def example(place: int) -> JointExample:
        text = texts[shuffled_index(place, len(texts), recipe.seed)]["text"]
        encoding = tokenizer.encode(text, add_special_tokens=False)
        words: dict[int, list[int]] = defaultdict(list)
        for token, word in zip(encoding.ids[:n_tokens], encoding.word_ids, strict=False):
            words[word].append(token)
        spellings = [text[slice(*encoding.word_to_chars(word))].strip().lower() for word in words]
        return mask_recurring_spans(encoder, list(words.values()), spellings, Random(f"{recipe.seed}/{place}"))

    def draw(share: Share) -> Batch:
        examples = list(map(example, share.places(recipe)))
        return Batch(examples, len(examples), len(examples))

    return Task(model=model, tokenizer=tokenizer, objective=model, weights={"slot": 1.0}, draw=draw)


def find_clusters(words: Sequence[str]) -> Iterator[Cluster]:
    """Runs of words that recur, longest first. They neither overlap nor start or end with a stop word."""
    is_content = [word.isalnum() and word not in _STOP_WORDS for word in words]
    taken: set[int] = set()
    for length in range(_MAX_SPAN_WORDS, 0, -1):
        runs: dict[tuple[str, ...], Cluster] = defaultdict(list)
        for first in range(len(words) - length + 1):
            if is_content[first] and is_content[first + length - 1]:
                earlier = runs[tuple(words[first : first + length])]
                if not earlier or earlier[-1].stop <= first:
                    earlier.append(range(first, first + length))
        for occurrences in runs.values():
            if len(cluster := [run for run in occurrences if taken.isdisjoint(run)]) > 1:
                taken.update(*cluster)
                yield cluster


def mask_recurring_spans(
    encoder: JointEncoder, tokens: Sequence[list[int]], words: Sequence[str], rng: Random
) -> JointExample:
    """All of a chosen cluster's occurrences but one become [SLOT], and must point at that one."""
    clusters, budget = list(find_clusters(words)), _MAX_OCCURRENCES
    answers: dict[int, range] = {}
    hidden: set[int] = set()
    for cluster in rng.sample(clusters, len(clusters)):
        if len(cluster) <= budget:
            budget -= len(cluster)
            answer, *masked = rng.sample(cluster, len(cluster))
            answers |= {run.start: answer for run in masked}
            hidden.update(*masked)

    ids, queries, edges = [encoder.segmenter.start_id], [], {}
    for word, pieces in enumerate(tokens):
        if word in answers:
            queries.append((len(ids), answers[word]))
            ids.append(encoder.slot_id)
        elif word not in hidden:
            edges[word] = (len(ids), len(ids) + len(pieces) - 1)
            ids += pieces
    firsts, lasts = np.array(list(edges.values()), np.int64).reshape(-1, 2).T
    first, last = np.nonzero((firsts[:, None] <= lasts) & (lasts - firsts[:, None] < MAX_SPAN_TOKENS))
    spans = np.stack([firsts[first], lasts[last]], axis=1)
    targets = np.array([(edges[answer[0]][0], edges[answer[-1]][1]) for _, answer in queries]).reshape(-1, 1, 2)
    slots, nothing = np.array([place for place, _ in queries], np.int64), np.zeros(0, np.int64)
    is_global = np.isin(np.arange(len(ids) + 1), slots)
    inputs = JointInput(np.array([*ids, encoder.segmenter.end_id]), is_global, nothing, nothing, slots, spans)
    gold = (spans == targets).all(axis=2)
    return JointExample(inputs, np.zeros((0, 0), bool), np.ones_like(gold), gold)
