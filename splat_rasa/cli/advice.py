"""Find what in a bot's schema the model will struggle with, and say what to add."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

import numpy as np

from ..engine.intents import matched_by_meaning
from ..engine.linear import unit
from ..engine.model import Model, on_every_core
from ..schema.describe import describe_intent, describe_slot
from ..schema.types import Intent, Schema, Slot

_ALIKE_INTENTS = 0.9
_ALIKE_SLOTS = 0.92
_EXAMPLES_READ = 20
# English prose has nine words in ten whole in the vocabulary. Other languages have about half.
_LEAST_KNOWN_WORDS = 0.72
_LEAST_WORDS = 8


def find_weak_spots(schema: Schema, model: Model) -> Iterator[str]:
    intents = matched_by_meaning(schema)
    if _is_foreign(schema, intents, model):
        yield "language: this bot does not seem to be in English, the only language that the embedded model knows"
    for intent in filter(_is_opaque_intent, intents):
        yield f"weak: intent {intent.name} has only its name to go on; add a `description`, or a few examples"
    annotated = {note.entity for example in schema.annotated for note in example.annotations}
    for slot in schema.slots:
        has_examples = any(mapping.entity in annotated for mapping in slot.mappings)
        if not has_examples and not {"description", "question", "values"} & set(describe_slot(slot).sources):
            fix = f"add `utter_ask_{slot.name}`, or a mapping's `description`"
            yield f"weak: {slot.kind.value} slot {slot.name} has only its name to go on; {fix}"

    vectors = [_intent_vector(intent, model) for intent in intents]
    for first, second in _alike(vectors, _ALIKE_INTENTS):
        pair = f"{intents[first].name} and {intents[second].name}"
        yield f"alike: intents {pair} are hard to tell apart; merge them, or add descriptions that say how they differ"
    for first, second in _alike([model._embed(_meaning(slot)) for slot in schema.slots], _ALIKE_SLOTS):
        if _can_meet(schema.slots[first], schema.slots[second]):
            pair = f"{schema.slots[first].name} and {schema.slots[second].name}"
            yield f"alike: slots {pair} are hard to tell apart unless asked; add descriptions of how they differ"


def _is_opaque_intent(intent: Intent) -> bool:
    """One that is named in two words or more, such as `track_order`, usually explains itself."""
    description = describe_intent(intent)
    n_words = sum(len(word) > 2 for word in description.text.split())
    return not intent.examples and description.sources == ("name",) and n_words < 2


def _is_foreign(schema: Schema, intents: Sequence[Intent], model: Model) -> bool:
    texts = [text for i in intents for text in (i.description, i.reply, *i.examples[:_EXAMPLES_READ])]
    texts += [text for slot in schema.slots for text in (slot.description, slot.question)]
    words = re.findall(r"[^\W\d_]+", re.sub(r"\{[^}]*\}|\S*[/@]\S*", " ", " ".join(texts)).lower())
    # Start, word and end are three tokens. The vocabulary drops accents, so they are counted apart.
    known = {word for word in set(words) if word.isascii() and len(model._segmenter.sentence(word)) == 3}
    weight = sum(map(len, words))
    return weight >= 4 * _LEAST_WORDS and sum(len(w) for w in words if w in known) < _LEAST_KNOWN_WORDS * weight


def _intent_vector(intent: Intent, model: Model) -> np.ndarray:
    texts = intent.examples[:: len(intent.examples) // _EXAMPLES_READ + 1]
    return unit(np.sum(on_every_core(model._embed, texts or [_meaning(intent)]), axis=0))


def _meaning(element: Intent | Slot) -> str:
    """A digit that tells copies apart, as in `name2`, says nothing about them."""
    description = describe_slot(element) if isinstance(element, Slot) else describe_intent(element)
    return element.description or re.sub(r" \d+\b", "", description.text)


def _can_meet(first: Slot, second: Slot) -> bool:
    """Whether one message could fill either."""
    states = {(c.form, c.asked) for slot in (first, second) for m in slot.mappings for c in m.conditions} or {
        (None, None)
    }
    return any(
        first.is_open(form=form, asked=asked) and second.is_open(form=form, asked=asked) for form, asked in states
    )


def _alike(vectors: Sequence[np.ndarray], threshold: float) -> list[list[int]]:
    if not vectors:
        return []
    return np.argwhere(np.triu(np.array(vectors) @ np.array(vectors).T, 1) >= threshold).tolist()
