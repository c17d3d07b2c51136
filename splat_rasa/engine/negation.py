"""What a message rules out. The encoder gives "do not cancel" and "cancel" nearly the same vector."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from ..schema.describe import name_to_words, spell_value
from ..schema.types import Intent, SlotKind
from .layout import MASKED, Layout, Target

_DO_NOT = r"(?:do not|don\W?t)"
# An order or a wish. "I don't pay tax" and "I can't pay" refuse nothing.
_REFUSAL = re.compile(
    rf"(?:(?:^|[,.;:!]|\b(?:please|no|but|actually|wait))\s*{_DO_NOT}(?! (?:want|need|wish)\b)"
    rf"|\b(?:(?:{_DO_NOT}|no longer) (?:want|need|wish)(?: you)?|no need) to) (\w+)",
    re.IGNORECASE,
)
_EXCLUSION = re.compile(
    r"\b(?:instead of|rather than|other than|except(?: for)?|any\w*(?: \w+)? but|(?<!why )not)"
    r" (?:(?:on|at|in|by) )?(?:(?:the|an?) )?(?=\w)",
    re.IGNORECASE,
)
# "Any but this one" is a preference, though it begins as "any is fine" does.
_EXCEPTION = re.compile(r"\bany\w*(?: \w+)? (?:but|except|other than)\b", re.IGNORECASE)
_MAX_CHARACTERS = 1000


class Refusals:
    """An intent that is named for an action is not meant by a message that refuses the action."""

    def __init__(self, intents: Sequence[Intent]) -> None:
        self._by_verb: dict[str, list[int]] = defaultdict(list)
        for index, intent in enumerate(intents):
            verb = name_to_words(intent.name).partition(" ")[0]
            if not any(verb in _refused_verbs(example) for example in intent.examples):
                self._by_verb[verb].append(index)

    def of(self, text: str) -> list[int]:
        return [index for verb in _refused_verbs(text) for index in self._by_verb.get(verb, ())]


def _refused_verbs(text: str) -> set[str]:
    """Not one that is also asked for, as in "don't book Monday, book Tuesday"."""
    text = text[:_MAX_CHARACTERS].lower()
    verbs = _REFUSAL.findall(text)
    return {verb for verb in verbs if verbs.count(verb) == re.findall(r"\w+", text).count(verb)}


def without_excluded(layout: Layout, scores: np.ndarray) -> np.ndarray:
    """The scores of one frame, less the values that follow "instead of", "anything but" and their like."""
    text = layout.exchanges[-1].exchange.user[:_MAX_CHARACTERS]
    starts = [match.end() for match in _EXCLUSION.finditer(text)]
    if not starts:
        return scores
    columns, characters = layout.message_spans()
    following, scores = columns[np.isin(characters[:, 0], starts)], scores.copy()
    has_exception = _EXCEPTION.search(text)
    for row, query in enumerate(layout.queries):
        # After "not", a list's item is one to remove.
        if query.slot is None or (slot := layout.schema.slots[query.slot]).kind is SlotKind.LIST:
            continue
        scores[row, following] = MASKED
        if has_exception:
            scores[row, Target.DONTCARE] = MASKED
        for value in slot.values:
            said = [match.start() for match in re.finditer(rf"\b{re.escape(spell_value(value))}\b", text, re.I)]
            if said and set(said) <= set(starts):
                scores[row, layout.columns_of(query, value)] = MASKED
    return scores
