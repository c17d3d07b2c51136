"""Turn the pointer's scores into typed slot updates."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

import numpy as np

from ..schema.types import DONTCARE, Slot, SlotKind, Value
from .dates import to_iso
from .dialogue import Mention, SlotUpdate
from .layout import MASKED, Holder, Layout, Query, Target
from .tokens import Feature
from .values import match_key, to_number

_CANDIDATES_READ = 12
_MAX_ITEMS = 20
# How likely a change must be. A value is expected for the slot that was asked, and is a surprise for any other.
_NEEDED_IF_ASKED = 0.3
_NEEDED_IF_ANOTHER_IS_ASKED = 0.55
_NEEDED_OTHERWISE = 0.5
_ITEM_SLACK_FACTOR_IF_ASKED = 5 / 3
_LEAST_RUNNER_UP = 0.01
# An answer this long, of which no part is this likely, is free text. A part that is itself so long must be surer.
_FREE_TEXT_WORDS, _LIKELY_PART, _LIKELY_LONG_PART = 12, 0.4, 0.7
_SEPARATOR = re.compile(r"\s*,\s*(?:(?:and|or)\s+)?|\s+(?:and|or)\s+", re.IGNORECASE)
_LEAST_PART_MARGIN = -4.0
_FIXED_VALUES: dict[int, Value | None] = {Target.CLEAR: None, Target.TRUE: True, Target.FALSE: False}


class _Unusable(Exception):
    """The candidate gives no value of the slot's type."""


def open_rows(layout: Layout, scores: np.ndarray) -> list[int]:
    """The queries that are not plainly for keeping their slot as it is, surest of a change first.

    `layout` holds one frame; scores: [queries, candidates].
    """
    best = scores[:, 1:].max(axis=1)
    odds = np.exp(np.maximum(scores - np.maximum(best, scores[:, 0])[:, None], -30))
    earlier = scores.shape[1] - len(layout.exchanges[-1].spans)
    repeats = (odds[:, :earlier] * (layout.holders[:, :earlier] == int(Holder.OWN))).sum(axis=1)
    doubts, asked = (1 - (odds[:, 0] + repeats) / odds.sum(axis=1)).tolist(), layout.frames[0].state.asked

    def is_open(row: int) -> bool:
        if (query := layout.queries[row]).slot is None or query.role is Feature.REMOVE_QUERY:
            return False
        is_asked = layout.schema.slots[query.slot].name == asked
        return doubts[row] >= _LEAST_RUNNER_UP or is_asked or query.role is Feature.ADD_QUERY

    return list(filter(is_open, np.argsort(scores[:, 0] - best, kind="stable").tolist()))


def decode_slots(layout: Layout, scores: np.ndarray, rows: Sequence[int], *, item_slack: float) -> list[SlotUpdate]:
    """Words of the message give a value to one slot only, and the `rows` choose in their order."""
    updates: dict[int, SlotUpdate] = {}
    claims: list[tuple[Slot, np.ndarray]] = []
    for row in rows:
        query = layout.queries[row]
        assert query.slot is not None
        slot, free = layout.schema.slots[query.slot], scores[row].copy()
        for claimant, columns in claims:
            if _are_rivals(layout, claimant, slot):
                free[columns] = MASKED
        if slot.kind is SlotKind.LIST:
            update = _decode_list(layout, slot, item_slack, additions=free, removals=scores[row + 1])
        else:
            needed = _needed(layout, slot, [claimant for claimant, _ in claims])
            update = _decode_single(layout, query, slot, _likely(free), needed)
        if update and update.confidence >= slot.min_confidence:
            updates[row] = update
            claims += [(slot, layout.overlapping(mention.start, mention.end)) for mention in update.mentions]
    return [updates[row] for row in sorted(updates)]


def _are_rivals(layout: Layout, claimant: Slot, slot: Slot) -> bool:
    """A slot that waits for its form to start stands only in the way of that form's other slots."""
    state = layout.frames[0].state
    if claimant.is_open(form=state.form, asked=state.asked):
        return True
    return any(claimant.name in form.slots and slot.name in form.slots for form in layout.schema.forms)


def runners_up(
    layout: Layout, scores: np.ndarray, rows: Sequence[int], updates: Sequence[SlotUpdate]
) -> list[SlotUpdate]:
    """For each slot but a list, the likeliest value that it neither has nor gets, in other words of the message."""
    values = {**layout.frames[0].state.slots, **{update.slot: update.value for update in updates}}
    taken = {update.slot: update.mentions for update in updates}
    rivals = []
    for row in sorted(rows):
        query = layout.queries[row]
        if query.slot is None or (slot := layout.schema.slots[query.slot]).kind is SlotKind.LIST:
            continue
        spent = {Target.KEEP, Target.CLEAR}
        spent.update(*(layout.overlapping(mention.start, mention.end).tolist() for mention in taken.get(slot.name, ())))
        for column, probability in _likely(scores[row], _LEAST_RUNNER_UP).items():
            if column in spent:
                continue
            with suppress(_Unusable):
                if not _is_same(value := _value_at(layout, query, slot, column), values.get(slot.name)):
                    mentions = tuple(filter(None, [_mention(layout, column, value)]))
                    rivals.append(SlotUpdate(slot.name, value, probability, mentions))
                    break
    return rivals


def _likely(scores: np.ndarray, least: float = 1e-3) -> dict[int, float]:
    """The probabilities of the candidates that have any to speak of, best first."""
    odds = np.exp(np.maximum(scores - scores.max(), -30))
    total = float(odds.sum())
    columns = (odds >= least * total).nonzero()[0]
    pairs = sorted(zip(columns.tolist(), odds[columns].tolist(), strict=True), key=lambda pair: -pair[1])
    return {column: share / total for column, share in pairs[:_CANDIDATES_READ]}


def _decode_single(
    layout: Layout, query: Query, slot: Slot, probabilities: dict[int, float], needed: float
) -> SlotUpdate | None:
    """Candidates that give the same value pool their probability."""
    state = layout.frames[0].state
    present = state.slots.get(slot.name)
    unchanged = probabilities.pop(Target.KEEP, 0.0)
    if 1 - unchanged <= needed:
        return None
    pooled: dict[str, list[tuple[int, Value | None]]] = defaultdict(list)
    for column in probabilities:
        try:
            value = _value_at(layout, query, slot, column)
        except _Unusable:
            unchanged += probabilities[column]
            continue
        if _is_same(value, present) and slot.name != state.asked and not _mention(layout, column, value):
            unchanged += probabilities[column]
        else:
            pooled[match_key(str(value)) if value is not None else ""].append((column, value))
    if 1 - unchanged <= needed or not pooled:
        return None
    best = max(pooled.values(), key=lambda group: sum(probabilities[column] for column, _ in group))
    mentions = [mention for column, value in best if (mention := _mention(layout, column, value))]
    value = mentions[0].value if mentions else best[0][1]
    confidence = min(sum(probabilities[column] for column, _ in best), 1.0)
    # A yes and a no contradict each other, so together they are no sign that an unasked slot was spoken of.
    if _is_yes_or_no(slot) and slot.name != state.asked and confidence <= needed:
        return None
    likely = _LIKELY_LONG_PART if len(str(value).split()) >= _FREE_TEXT_WORDS else _LIKELY_PART
    if mentions and confidence < likely and (whole := _free_text(layout, slot)):
        return SlotUpdate(slot.name, whole.value, 1 - unchanged, (whole,))
    return SlotUpdate(slot.name, present if _is_same(value, present) else value, confidence, tuple(mentions[:1]))


def _is_yes_or_no(slot: Slot) -> bool:
    return slot.kind is SlotKind.BOOLEAN or {value.lower() for value in slot.values} == {"yes", "no"}


def _free_text(layout: Layout, slot: Slot) -> Mention | None:
    """All of a long answer to a text slot's question. Keeping too much loses less than keeping the wrong part."""
    current = layout.exchanges[-1]
    if slot.kind is not SlotKind.TEXT or slot.iso or slot.name != layout.frames[0].state.asked or current.whole is None:
        return None
    text, (start, end) = current.span_text(current.whole), current.characters[current.whole].tolist()
    return Mention(start, end, text) if len(text.split()) >= _FREE_TEXT_WORDS else None


def _needed(layout: Layout, slot: Slot, filled: Sequence[Slot]) -> float:
    """Once the message has filled one slot of an entity, a second value is expected for its other slot."""
    asked = layout.frames[0].state.asked
    entities = {mapping.entity for other in filled for mapping in other.mappings if mapping.entity}
    if asked == slot.name or any(mapping.entity in entities for mapping in slot.mappings):
        return _NEEDED_IF_ASKED
    return _NEEDED_IF_ANOTHER_IS_ASKED if asked else _NEEDED_OTHERWISE


def _is_same(value: Value | None, present: Value | None) -> bool:
    return value is not None and present is not None and match_key(str(value)) == match_key(str(present))


def _value_at(layout: Layout, query: Query, slot: Slot, column: int) -> Value | None:
    if column in _FIXED_VALUES:
        return _FIXED_VALUES[column]
    if column == Target.DONTCARE:
        if slot.kind in (SlotKind.NUMBER, SlotKind.BOOLEAN) or not slot.allows_dontcare:
            raise _Unusable
        return DONTCARE
    if slot.kind is SlotKind.CATEGORICAL:
        return layout.category_at(query, column)
    source = layout.slot_at(column)
    text = str(layout.frames[0].state.slots[source.name]) if source else _text_at(layout, column)
    if (value := typed_value(text, slot, layout.frames[0].state.now or datetime.now())) is None:
        raise _Unusable
    return value


def typed_value(text: str, slot: Slot, now: datetime) -> Value | None:
    """None where the words give no value of the slot's type."""
    if slot.iso:
        return to_iso(text, slot.iso, now, day_first=slot.day_first)
    return to_number(text) if slot.kind is SlotKind.NUMBER else text


def _decode_list(
    layout: Layout, slot: Slot, slack: float, *, additions: np.ndarray, removals: np.ndarray
) -> SlotUpdate | None:
    present = layout.frames[0].state.slots.get(slot.name)
    items = present if isinstance(present, list) else [] if present is None else [str(present)]
    slack *= _ITEM_SLACK_FACTOR_IF_ASKED if layout.frames[0].state.asked == slot.name else 1
    removed = {match_key(_text_at(layout, column)): margin for column, margin in _pick_items(layout, removals, slack)}
    kept = [item for item in items if match_key(str(item)) not in removed]
    margins = list(removed.values())
    mentions: list[Mention] = []
    for column, margin in sorted(_pick_items(layout, additions, slack)):
        text = _text_at(layout, column)
        if match_key(text) not in {match_key(str(item)) for item in kept}:
            kept.append(text)
            margins.append(margin)
            if mention := _mention(layout, column, text):
                mentions.append(replace(mention, confidence=_sigmoid(margin)))
    if kept == items:
        return None
    return SlotUpdate(slot.name, kept or None, _sigmoid(min(margins)), tuple(mentions))


def _sigmoid(margin: float) -> float:
    return float(1 / (1 + np.exp(-margin)))


def _pick_items(layout: Layout, scores: np.ndarray, slack: float) -> list[tuple[int, float]]:
    """The best spans that do not overlap and come within `slack` of `keep`, each with its margin."""
    margins = scores - scores[Target.KEEP] + slack
    margins[Target.KEEP] = MASKED
    chosen: dict[int, tuple[int, int, int]] = {}
    for column in sorted(np.flatnonzero(margins > 0).tolist(), key=lambda column: -margins[column]):
        location = layout.span_at(column)
        assert location is not None
        exchange, (first, last) = location[0], layout.exchanges[location[0]].spans[location[1]]
        if not any(exchange == other and first <= end and start <= last for other, start, end in chosen.values()):
            chosen[column] = (exchange, first, last)
        if len(chosen) == _MAX_ITEMS:
            break
    items = {part: float(margins[column]) for column in chosen for part in _parts(layout, column, margins)}
    return list(_with_neighbours(layout, items, margins).items())


def _with_neighbours(layout: Layout, items: dict[int, float], margins: np.ndarray) -> dict[int, float]:
    """Add each plausible span that a comma, "and" or "or" joins to an item. It shares that item's margin."""
    text, (columns, characters) = layout.exchanges[-1].exchange.user, layout.message_spans()
    is_plausible = margins[columns] > _LEAST_PART_MARGIN
    spans = zip(columns[is_plausible].tolist(), characters[is_plausible].tolist(), strict=True)
    plausible = sorted(spans, key=lambda span: -margins[span[0]])
    items = dict(items)
    waiting = [(column, start, end) for column in items for start, end in characters[columns == column].tolist()]
    while waiting and len(items) < _MAX_ITEMS:
        item, first, last = waiting.pop()
        for column, (start, end) in plausible:
            is_joined = _SEPARATOR.fullmatch(text[last:start]) or _SEPARATOR.fullmatch(text[end:first])
            if is_joined and items.keys().isdisjoint(layout.overlapping(start, end).tolist()):
                items[column] = items[item]
                waiting.append((column, start, end))
    return items


def _parts(layout: Layout, column: int, margins: np.ndarray) -> list[int]:
    """The items that a span such as "Leeds, York or Hull" lists, if each could be one. Otherwise the span itself."""
    if not (mention := _mention(layout, column, "")):
        return [column]
    text, (columns, characters) = layout.exchanges[-1].exchange.user, layout.message_spans()
    gaps = [edge for gap in _SEPARATOR.finditer(text, mention.start, mention.end) for edge in gap.span()]
    bounds = np.reshape([mention.start, *gaps, mention.end], (-1, 1, 2))
    parts = columns[(characters == bounds).all(axis=2).any(axis=0)]
    return parts.tolist() if len(parts) == len(bounds) and margins[parts].min() > _LEAST_PART_MARGIN else [column]


def _text_at(layout: Layout, column: int) -> str:
    location = layout.span_at(column)
    assert location is not None
    text = layout.exchanges[location[0]].span_text(location[1])
    return layout.schema.canonical(text)


def _mention(layout: Layout, column: int, value: Value | None) -> Mention | None:
    location, current = layout.span_at(column), layout.exchanges[-1]
    if value is None or location is None or location < (len(layout.exchanges) - 1, current.n_bot_spans):
        return None
    start, end = current.characters[location[1]].tolist()
    return Mention(start, end, value)
