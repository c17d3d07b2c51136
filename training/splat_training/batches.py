"""Draw a step's dialogues from the corpora, and lay them out with their labels."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

import numpy as np

from splat_rasa.engine.layout import N_FIXED_TARGETS, Frame, Holder, Layout, Query, Target
from splat_rasa.engine.tokens import ExchangeSegment, Feature, Segment, Segmenter, tokens_of
from splat_rasa.engine.values import match_key
from splat_rasa.schema.describe import describe_intent, describe_slot
from splat_rasa.schema.types import Schema

from .examples import Corpus, Dialogue, Turn, without_intents

# Short dialogues are bundled up to this size. A bundle's queries attend as one block, so its cost grows as its square.
_BUNDLE_WORDS = 78
# Encoding a schema costs about a fifth of this.
_LESSON_TOKENS = 1300


@dataclass(frozen=True)
class SlotLabels:
    """One row for each choice to learn. A list's query has several: each item must beat `keep` but not the other
    items, and `keep` must beat all the rest.

    queries: [choices]; gold, ignored: [choices, candidates].
    """

    queries: np.ndarray
    gold: np.ndarray
    ignored: np.ndarray
    n_unreachable: int


@dataclass(frozen=True)
class Bundle:
    """Whole dialogues that share a layout. Each frame has a turn, and each turn with an intent label a message."""

    layout: Layout
    turns: Sequence[Turn]
    messages: Sequence[Segment]
    labels: SlotLabels


@dataclass(frozen=True)
class Lesson:
    """A schema, its dialogues and its lone messages."""

    schema: Schema
    intents: Sequence[Segment]
    slots: Sequence[Segment]
    bundles: list[Bundle] = field(default_factory=list)
    lone: list[tuple[Segment, Turn]] = field(default_factory=list)


def draw_lessons(
    corpora: Mapping[Corpus, float], segmenter: Segmenter, n_tokens: int, rng: Random, slots_only: float = 0.0
) -> list[Lesson]:
    """About `n_tokens` in all, so that steps cost the same on every process, and a corpus's weight is its cost.

    `slots_only` is the share of the schemas with slots whose intents are left out.
    """
    lessons, spent = [], 0
    n_shares = max(n_tokens // _LESSON_TOKENS, 1)
    for count in range(1, n_shares + 1):
        [corpus] = rng.choices(list(corpora), list(corpora.values()))
        # Where a schema has few dialogues, the share takes several schemas.
        is_full = False
        while not is_full:
            schema, dialogues = corpus.draw(rng)
            if slots_only and schema.slots and rng.random() < slots_only:
                schema, dialogues = replace(schema, intents=()), map(without_intents, dialogues)
            lesson = start_lesson(schema, segmenter)
            spent += sum(map(len, [*lesson.intents, *lesson.slots]))
            for bundled in _bundle(dialogues):
                cost = add_bundle(lesson, bundled, segmenter)
                spent += cost
                if is_full := spent + cost / 2 >= n_tokens * count / n_shares:
                    break
            lessons.append(lesson)
    return lessons


def _bundle(dialogues: Iterable[Dialogue]) -> Iterator[list[Dialogue]]:
    pending: list[Dialogue] = []
    for dialogue in dialogues:
        pending.append(dialogue)
        if sum(len(f"{t.exchange.bot} {t.exchange.user}".split()) + 6 for d in pending for t in d) >= _BUNDLE_WORDS:
            yield pending
            pending = []
    if pending:
        yield pending


def start_lesson(schema: Schema, segmenter: Segmenter) -> Lesson:
    intents = [segmenter.sentence(describe_intent(intent).text) for intent in schema.intents]
    return Lesson(schema, intents, [segmenter.slot(describe_slot(slot)) for slot in schema.slots])


def add_bundle(lesson: Lesson, dialogues: Sequence[Dialogue], segmenter: Segmenter) -> int:
    """Returns the number of tokens and queries that it adds."""
    exchanges: list[ExchangeSegment] = []
    frames, turns, described = [], [], tokens_of(lesson.slots)
    for dialogue in dialogues:
        start = len(exchanges)
        for turn in (turn for turn in dialogue if not turn.is_lone):
            if turn.state is not None:
                frames.append(Frame(turn.state, len(exchanges), start))
                turns.append(turn)
            exchanges.append(segmenter.exchange(turn.exchange, described))
    layout = Layout(lesson.schema, lesson.slots, exchanges, frames)
    messages = [segmenter.sentence(turn.exchange.user) for turn in turns if turn.intents]
    lesson.bundles.append(Bundle(layout, turns, messages, _label_slots(layout, turns)))
    lone = [(segmenter.sentence(t.exchange.user), t) for dialogue in dialogues for t in dialogue if t.is_lone]
    lesson.lone.extend(lone)
    return sum(map(len, [*exchanges, *messages, *(message for message, _ in lone)])) + len(layout.queries)


def _label_slots(layout: Layout, turns: Sequence[Turn]) -> SlotLabels:
    choices: list[tuple[int, list[int], list[int]]] = []
    n_unreachable = 0
    for row, query in enumerate(layout.queries):
        if query.slot is None:
            continue
        answers = [
            [column for column in columns if layout.targets[row, column] != Target.FORBIDDEN]
            for columns in _answers(layout, row, query, turns[query.frame])
        ]
        n_unreachable += answers.count([])
        for index, columns in enumerate(answers):
            rivals = {column for other in answers[:index] + answers[index + 1 :] for column in other}
            if columns:
                choices.append((row, columns, list(rivals - {Target.KEEP, *columns})))
    gold, ignored = np.zeros((2, len(choices), layout.targets.shape[1]), bool)
    for index, (_, columns, others) in enumerate(choices):
        gold[index, columns] = True
        ignored[index, others] = True
    return SlotLabels(np.array([row for row, _, _ in choices], np.int64), gold, ignored, n_unreachable)


def _answers(layout: Layout, row: int, query: Query, turn: Turn) -> list[list[int]]:
    """For each thing that the query must find, the candidates that would do."""
    assert query.slot is not None and turn.state is not None
    change = turn.changes.get(layout.schema.slots[query.slot].name)
    if query.role in (Feature.ADD_QUERY, Feature.REMOVE_QUERY):
        items = () if change is None else change.added if query.role is Feature.ADD_QUERY else change.removed
        return [[Target.KEEP], *(layout.columns_of(query, item) for item in items)]
    if change is None:
        # Pointing at the present value keeps it too, but in the message itself that would count as saying it again.
        held = np.flatnonzero(layout.holders[row] == Holder.OWN).tolist()
        return [
            [Target.KEEP, *(c for c in held if layout.targets[row, c] not in (Target.USER_SPAN, Target.WHOLE_MESSAGE))]
        ]
    if not change.values:
        return [[Target.CLEAR]]
    columns = [column for value in change.values for column in layout.columns_of(query, value)]
    keys = {match_key(str(value)) for value in change.values}
    for column in (
        N_FIXED_TARGETS + np.flatnonzero(layout.targets[row, N_FIXED_TARGETS:] == Target.OTHER_SLOT)
    ).tolist():
        source = layout.slot_at(column)
        if source and match_key(str(turn.state.slots[source.name])) in keys:
            columns.append(column)
    return [columns]
