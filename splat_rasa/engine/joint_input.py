"""The paper's input (section 2.2): `[CLS] U [SEP] T D_intent D_slot [SEP]`. Training and serving both build it here."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from tokenizers import Tokenizer

from ..errors import SplatError
from ..schema.describe import describe_intent, describe_slot
from ..schema.types import Schema, Slot, SlotKind
from .dialogue import Exchange
from .tokens import MAX_BOT_TOKENS, MAX_DESCRIPTION_TOKENS, MAX_USER_TOKENS, Segmenter, list_spans

MAX_TOKENS = 4096
SPECIAL_TOKENS = ("[UTT]", "[INTENT]", "[SLOT]", "[NONE]", "[DONTCARE]")
# The first two candidates: the shared target values T.
NONE, DONT_CARE = 0, 1
TRUTH_VALUES = ("True", "False")
_NO_INTENT = "NONE: no intent is active"


@dataclass(frozen=True, eq=False)
class JointInput:
    """ids, is_global: [tokens]; spans: [candidates, 2], the first and last token of each.

    `utterances`, `intents` and `slots` place the [UTT], [INTENT] and [SLOT] tokens. The last intent is NONE.
    """

    ids: np.ndarray
    is_global: np.ndarray
    utterances: np.ndarray
    intents: np.ndarray
    slots: np.ndarray
    spans: np.ndarray


@dataclass(frozen=True, eq=False)
class DialogueInput(JointInput):
    """Candidates are T, each slot's categorical values, then the dialogue's spans from `first_span` on.

    allowed: [slots, candidates]; places: [dialogue's spans, 3], the index of each one's text, its start and its end.
    """

    allowed: np.ndarray
    categories: Sequence[range]
    first_span: int
    texts: Sequence[str]
    places: np.ndarray

    def text_at(self, column: int) -> str:
        index, start, end = self.places[column - self.first_span].tolist()
        return self.texts[index][start:end]


@dataclass(frozen=True)
class SchemaInput:
    """Places count from the start of T."""

    ids: list[int]
    intents: list[int]
    slots: list[int]
    spans: list[tuple[int, int]]
    categories: list[range]
    is_free: list[bool]


class JointEncoder:
    def __init__(self, tokenizer: Tokenizer) -> None:
        self.segmenter = Segmenter(tokenizer)
        self._utterance, self._intent, self.slot_id, *self._targets = map(tokenizer.token_to_id, SPECIAL_TOKENS)
        self._speakers = [self.segmenter.cut(name, MAX_BOT_TOKENS).ids for name in (" system:", " user:")]

    def schema(self, schema: Schema) -> SchemaInput:
        ids, intents, slots = list(self._targets), [], []
        spans, categories = [(NONE, NONE), (DONT_CARE, DONT_CARE)], []
        for text in (*(describe_intent(intent).text for intent in schema.intents if intent.typed), _NO_INTENT):
            intents.append(len(ids))
            ids += [self._intent, *self.segmenter.cut(text, MAX_DESCRIPTION_TOKENS).ids]
        for slot in schema.slots:
            segment = self.segmenter.slot(describe_slot(with_truth_values(slot)))
            categories.append(range(len(spans), len(spans) + len(segment.spans)))
            spans += [(first - 1 + len(ids), last - 1 + len(ids)) for first, last in segment.spans.tolist()]
            ids += [*segment.ids[1:-1].tolist(), self.slot_id]
            slots.append(len(ids) - 1)
        if len(ids) > MAX_TOKENS - 2 * (MAX_BOT_TOKENS + MAX_USER_TOKENS):
            raise SplatError(f"the schema takes {len(ids)} of a joint model's {MAX_TOKENS} tokens; exclude some of it")
        return SchemaInput(ids, intents, slots, spans, categories, [not category for category in categories])

    def dialogue(self, schema: SchemaInput, history: Sequence[Exchange]) -> DialogueInput:
        """The oldest exchanges go, where the whole would pass `MAX_TOKENS`."""
        room, kept = MAX_TOKENS - len(schema.ids) - 3, []
        for exchange in reversed(history):
            bot = self.segmenter.cut(exchange.bot, MAX_BOT_TOKENS, keep_end=True)
            user = self.segmenter.cut(exchange.user, MAX_USER_TOKENS)
            if (room := room - 1 - sum(map(len, [*self._speakers, bot.ids, user.ids]))) < 0:
                break
            kept.append((bot, user))
        ids, utterances, texts = [self.segmenter.start_id], [], list[str]()
        tables = [np.zeros((0, 5), np.int64)]
        for pair in reversed(kept):
            utterances.append(len(ids))
            ids.append(self._utterance)
            for speaker, pieces in zip(self._speakers, pair, strict=True):
                ids += speaker if pieces.ids else []
                tables.append(
                    np.insert(np.array(list_spans(pieces, len(ids)), np.int64).reshape(-1, 4), 2, len(texts), 1)
                )
                texts.append(pieces.text)
                ids += pieces.ids
        shift, table = len(ids) + 1, np.concatenate(tables)
        ids += [self.segmenter.end_id, *schema.ids, self.segmenter.end_id]

        allowed = np.zeros((len(schema.slots), len(schema.spans) + len(table)), bool)
        allowed[:, [NONE, DONT_CARE]] = allowed[schema.is_free, len(schema.spans) :] = True
        for row, category in zip(allowed, schema.categories, strict=True):
            row[category.start : category.stop] = True
        return DialogueInput(
            ids=np.array(ids),
            is_global=np.isin(np.arange(len(ids)), range(shift, len(ids) - 1)),
            utterances=np.array(utterances),
            intents=np.array(schema.intents) + shift,
            slots=np.array(schema.slots, np.int64) + shift,
            spans=np.concatenate([np.array(schema.spans) + shift, table[:, :2]]),
            allowed=allowed,
            categories=schema.categories,
            first_span=len(schema.spans),
            texts=texts,
            places=table[:, 2:],
        )


def with_truth_values(slot: Slot) -> Slot:
    """The paper knows no yes-or-no slots, only categories."""
    return replace(slot, values=TRUTH_VALUES, literals=(True, False)) if slot.kind is SlotKind.BOOLEAN else slot
