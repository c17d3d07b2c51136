"""Pack a step's lessons into arrays, so that the network runs on many dialogues in one call.

Blocks of like size are padded into groups. A GPU wants few calls. A CPU wants no padding, so there each block is a
group of its own.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

import numpy as np

from splat_rasa.engine.layout import MASKED, N_FIXED_TARGETS, Target, schema_bias
from splat_rasa.engine.tokens import N_FEATURES, Segment

from .batches import Bundle, Lesson
from .examples import ANSWER, NO_INTENT, Turn

Item = TypeVar("Item")

PADDING = -1
# Segments are packed into blocks of about this size: few calls, and little attention wasted on the mask.
_BLOCK_TOKENS = 96


class Blocks(NamedTuple):
    """owners: [blocks, rows], each row's segment; memory, memory_bias: [blocks, rows of the descriptions' pass]."""

    owners: np.ndarray
    memory: np.ndarray
    memory_bias: np.ndarray


class Pass(NamedTuple):
    """One run of the encoder. ids, positions: [rows]; features: [rows, Feature]."""

    ids: np.ndarray
    positions: np.ndarray
    features: np.ndarray
    groups: list[Blocks]
    n_segments: int


class Queries(NamedTuple):
    """A group of bundles. The first axis is the bundle, and the rest are as in `Layout`, each part padded.

    `seeds` are segments of the descriptions' pass; `descriptions` and `categories` are its rows. `tokens`,
    `user_tokens` and `spans` are rows of the exchanges' pass.
    """

    features: np.ndarray
    seeds: np.ndarray
    descriptions: np.ndarray
    tokens: np.ndarray
    relations: np.ndarray
    categories: np.ndarray
    spans: np.ndarray
    user_tokens: np.ndarray
    heard: np.ndarray
    targets: np.ndarray
    holders: np.ndarray


class SlotChoices(NamedTuple):
    """The labels of a group of bundles. turns: [turns, queries], into its queries end to end.

    queries: [choices], into `turns` end to end; gold, ignored: [2, n], a choice and a candidate.
    """

    turns: np.ndarray
    queries: np.ndarray
    gold: np.ndarray
    ignored: np.ndarray


class IntentChoices(NamedTuple):
    """turns: [choices], `PADDING` for a lone message; intents: [choices, intents], as sentences.

    gold: [choices, verdicts + intents].
    """

    turns: np.ndarray
    intents: np.ndarray
    gold: np.ndarray


class Step(NamedTuple):
    """The sentences start with the message of each of the `intents` choices."""

    sentences: Pass
    descriptions: Pass
    exchanges: Pass
    queries: list[Queries]
    slots: list[SlotChoices]
    intents: IntentChoices
    goals: IntentChoices


class _Placed(NamedTuple):
    """Where consecutive segments are in their pass: their numbers, their tokens' rows, and their spans as rows."""

    segments: np.ndarray
    rows: np.ndarray
    spans: np.ndarray


class _PlacedBundle(NamedTuple):
    lesson: int
    bundle: Bundle
    descriptions: _Placed
    exchanges: _Placed


def pack(lessons: Sequence[Lesson], n_groups: int = 0) -> Step:
    """With no `n_groups`, nothing is padded."""
    descriptions, schemas = _pack_pass([lesson.slots for lesson in lessons], n_groups)
    pairs = [(index, bundle) for index, lesson in enumerate(lessons) for bundle in lesson.bundles]
    exchanges, dialogues = _pack_pass(
        [bundle.layout.exchanges for _, bundle in pairs], n_groups, [schemas[index].rows for index, _ in pairs]
    )
    placed = [_PlacedBundle(i, bundle, schemas[i], own) for (i, bundle), own in zip(pairs, dialogues, strict=True)]
    groups = _group(placed, lambda item: item.bundle.layout.targets.size, n_groups)
    queries, slots = zip(*map(_pack_queries, groups), strict=True)

    ordered = [item for group in groups for item in group]
    messages = [message for item in ordered for message in item.bundle.messages]
    messages += [message for lesson in lessons for message, _ in lesson.lone]
    sentences, (_, *intents) = _pack_pass([messages, *(lesson.intents for lesson in lessons)], n_groups)
    turns = [(lessons[i], intents[i].segments, turn) for i, bundle, _, _ in ordered for turn in bundle.turns]
    lone = [(lesson, own.segments, t) for lesson, own in zip(lessons, intents, strict=True) for _, t in lesson.lone]
    said = _pack_intents(turns + lone, (NO_INTENT, ANSWER), lambda turn: turn.intents)
    aimed = _pack_intents(turns, (NO_INTENT,), lambda turn: (turn.goal,) if turn.goal else ())
    return Step(sentences, descriptions, exchanges, list(queries), list(slots), said, aimed)


def _pack_pass(
    texts: Sequence[Sequence[Segment]], n_groups: int, memories: Sequence[np.ndarray] | None = None
) -> tuple[Pass, list[_Placed]]:
    """Every segment is encoded alone, but for its text's memory."""
    segments = [segment for text in texts for segment in text]
    bounds = np.cumsum([0, *map(len, texts)])
    numbers = [np.arange(*bounds[index : index + 2]) for index in range(len(texts))]
    lengths = np.array([len(segment) for segment in segments], np.int64)
    blocks = [
        (np.repeat(block, lengths[block]), memories[index] if memories else own[:0])
        for index, own in enumerate(numbers)
        for block in _fill_blocks(own, lengths)
    ]
    groups = [
        Blocks(
            _stack([owners for owners, _ in group], PADDING),
            _stack([memory for _, memory in group]),
            _stack([np.full(len(memory), schema_bias(len(memory)), np.float32) for _, memory in group], MASKED),
        )
        for group in _group(blocks, lambda block: len(block[0]), n_groups)
    ]
    owners = np.concatenate([lengths[:0], *(group.owners.ravel() for group in groups)])
    ids, positions = np.zeros((2, len(owners)), np.int64)
    features = np.zeros((len(owners), N_FEATURES), bool)
    starts = dict(zip(*np.unique(owners, return_index=True), strict=True))
    for number, segment in enumerate(segments):
        rows = slice(starts[number], starts[number] + len(segment))
        ids[rows], positions[rows], features[rows] = segment.ids, np.arange(len(segment)), segment.features
    placed = [
        _Placed(
            own,
            np.concatenate([own[:0], *(starts[number] + np.arange(lengths[number]) for number in own)]),
            np.concatenate([own[:0].reshape(0, 2), *(starts[number] + segments[number].spans for number in own)]),
        )
        for own in numbers
    ]
    return Pass(ids, positions, features, groups, len(segments)), placed


def _fill_blocks(segments: np.ndarray, lengths: np.ndarray) -> Iterator[list[int]]:
    block: list[int] = []
    for segment in segments.tolist():
        block.append(segment)
        if lengths[block].sum() >= _BLOCK_TOKENS:
            yield block
            block = []
    if block:
        yield block


def _pack_queries(group: Sequence[_PlacedBundle]) -> tuple[Queries, SlotChoices]:
    _, bundles, schemas, dialogues = zip(*group, strict=True)
    layouts = [bundle.layout for bundle in bundles]
    parts = list(zip(layouts, schemas, dialogues, strict=True))
    keys, n_keys = _align([(len(s.rows), len(d.rows), len(layout.queries)) for layout, s, d in parts])
    columns, n_columns = _align([(N_FIXED_TARGETS, len(x.queries), len(s.spans), len(d.spans)) for x, s, d in parts])
    n_rows = max(len(layout.queries) for layout in layouts)
    relations = np.zeros((len(group), n_rows, n_keys), np.int8)
    targets = np.full((len(group), n_rows, n_columns), int(Target.FORBIDDEN), np.int8)
    holders = np.zeros_like(targets)
    seeds, user_tokens, heard = [], [], []
    for index, (layout, schema, dialogue) in enumerate(parts):
        n_own = len(layout.queries)
        relations[index, :n_own][:, keys[index]] = layout.relations
        targets[index, :n_own][:, columns[index]] = layout.targets
        holders[index, :n_own][:, columns[index]] = layout.holders
        seeds.append(np.array([PADDING if q.slot is None else schema.segments[q.slot] for q in layout.queries]))
        # Only the present message counts for a category's affinity, so the bot's tokens are left out.
        by_user = (is_heard := layout.heard.astype(bool)).any(axis=0)
        user_tokens.append(dialogue.rows[by_user])
        heard.append(is_heard[:, by_user])
    queries = Queries(
        features=_stack([layout.features for layout in layouts]),
        seeds=_stack(seeds, PADDING),
        descriptions=_stack([schema.rows for schema in schemas]),
        tokens=_stack([dialogue.rows for dialogue in dialogues]),
        relations=relations,
        categories=_stack([schema.spans for schema in schemas]),
        spans=_stack([dialogue.spans for dialogue in dialogues]),
        user_tokens=_stack(user_tokens),
        heard=_stack(heard),
        targets=targets,
        holders=holders,
    )
    return queries, _pack_slot_labels(bundles, columns, n_rows)


def _pack_slot_labels(bundles: Sequence[Bundle], columns: Sequence[np.ndarray], n_rows: int) -> SlotChoices:
    widths = [len(bundle.layout.queries) // len(bundle.turns) for bundle in bundles]
    turns: list[np.ndarray] = []
    gold: list[np.ndarray] = []
    ignored: list[np.ndarray] = []
    queries, n_choices = [], 0
    for index, (bundle, width) in enumerate(zip(bundles, widths, strict=True)):
        frames, places = np.divmod(bundle.labels.queries, width)
        queries.append((len(turns) + frames) * max(widths) + places)
        turns += list(index * n_rows + np.arange(len(bundle.layout.queries)).reshape(-1, width))
        for pairs, marked in ((gold, bundle.labels.gold), (ignored, bundle.labels.ignored)):
            choices, candidates = marked.nonzero()
            pairs.append(np.stack([n_choices + choices, columns[index][candidates]]))
        n_choices += len(frames)
    return SlotChoices(_stack(turns, PADDING), *(np.concatenate(part, axis=-1) for part in (queries, gold, ignored)))


def _pack_intents(
    turns: Sequence[tuple[Lesson, np.ndarray, Turn]], verdicts: Sequence[str], labels: Callable[[Turn], Sequence[str]]
) -> IntentChoices:
    chosen = [index for index, (_, _, turn) in enumerate(turns) if labels(turn)]
    if not chosen:
        return IntentChoices(np.zeros(0, np.int64), np.zeros((0, 0), np.int64), np.zeros((0, len(verdicts)), bool))
    gold = [
        np.array([name in labels(turn) for name in (*verdicts, *(intent.name for intent in lesson.schema.intents))])
        for lesson, _, turn in map(turns.__getitem__, chosen)
    ]
    rows = np.array([PADDING if turns[index][2].is_lone else index for index in chosen])
    return IntentChoices(rows, _stack([turns[index][1] for index in chosen], PADDING), _stack(gold))


def _group(items: Sequence[Item], size: Callable[[Item], int], n_groups: int) -> list[list[Item]]:
    """The groups have about equal totals, so a rare large item pads few others."""
    if not n_groups or not items:
        return [[item] for item in items]
    ordered = sorted(items, key=size)
    totals = np.cumsum([size(item) for item in ordered])
    numbered = zip((totals - 1) * n_groups // totals[-1], ordered, strict=True)
    return [[item for _, item in run] for _, run in groupby(numbered, key=lambda pair: pair[0])]


def _align(sizes: Sequence[Sequence[int]]) -> tuple[list[np.ndarray], int]:
    """Where each item's columns go when each of its parts is padded to the widest, and the width of them all."""
    starts = np.cumsum([0, *np.max(sizes, axis=0)])
    return [np.concatenate([starts[i] + np.arange(n) for i, n in enumerate(own)]) for own in sizes], int(starts[-1])


def _stack(arrays: Sequence[np.ndarray], fill: float = 0) -> np.ndarray:
    stacked = np.full((len(arrays), *np.max([array.shape for array in arrays], axis=0)), fill, arrays[0].dtype)
    for index, array in enumerate(arrays):
        stacked[index][tuple(map(slice, array.shape))] = array
    return stacked
