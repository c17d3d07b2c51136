"""Which form a message is about. The pointer reads each slot's description, and not the form that it belongs to."""

from __future__ import annotations

import numpy as np

from ..schema.describe import name_to_words
from ..schema.types import Schema
from .layout import Layout
from .linear import softmax, unit
from .model import Model

_SIMILARITY_SCALE = 12.0
# A slot's changes gain this many logits if its form is sure, and lose about as many if it is ruled out.
_GAIN, _SLOPE, _LEAST_CHANCE = 0.8, 0.5, 0.05


class FormPrior:
    def __init__(self, schema: Schema, model: Model) -> None:
        forms = schema.forms
        # Annotated examples show when an entity is meant, and know that better than a form's name.
        annotated = {note.entity for example in schema.annotated for note in example.annotations}
        unguided = {slot.name for slot in schema.slots if annotated.isdisjoint(m.entity for m in slot.mappings)}
        members = [[slot.name in unguided and slot.name in form.slots for form in forms] for slot in schema.slots]
        # The last row is for the turn's own query.
        self._members = np.array([*members, [False] * len(forms)], bool)
        names = [name_to_words(form.name).removesuffix(" form") for form in forms] if self._members.any() else []
        self._names = _SIMILARITY_SCALE * np.array([model._embed(name) for name in names])

    def weigh(self, layout: Layout, scores: np.ndarray, message: np.ndarray) -> np.ndarray:
        """The scores of one frame. Between forms, the slots of the form that the message resembles are favoured."""
        state = layout.frames[0].state
        if state.form or state.asked or not len(self._names):
            return scores
        members = self._members[[-1 if query.slot is None else query.slot for query in layout.queries]]
        chances = members @ softmax(self._names @ unit(message))
        shifts = (_GAIN + _SLOPE * np.log(np.maximum(chances, _LEAST_CHANCE))) * members.any(axis=1)
        weighed = scores.copy()
        weighed[:, 1:] += shifts[:, None]
        return weighed
