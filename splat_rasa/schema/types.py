"""What a bot can understand, whichever kind of file it was read from."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property

Value = str | float | bool | list[str]

DONTCARE = "dontcare"
FALLBACK_INTENT = "nlu_fallback"
# The intent of a question that the bot's documents answer.
DOCUMENTS_INTENT = "splat_question"


class SlotKind(Enum):
    TEXT = "text"
    NUMBER = "float"
    BOOLEAN = "bool"
    CATEGORICAL = "categorical"
    LIST = "list"


@dataclass(frozen=True)
class Learned:
    """What one model's weights make of an intent's examples: a fitted vector, and the examples that it leaves out."""

    vector: tuple[float, ...]
    outliers: tuple[tuple[float, ...], ...] = ()


@dataclass(frozen=True)
class Intent:
    """`learned` is set where the examples were fitted beforehand.

    A retrieval intent such as `faq` has `variants` such as `faq/parking`. One that is not `typed` is never predicted.
    """

    name: str
    description: str = ""
    reply: str = ""
    examples: tuple[str, ...] = ()
    learned: Learned | None = field(default=None, repr=False)
    variants: tuple[Intent, ...] = ()
    typed: bool = True


@dataclass(frozen=True)
class Entity:
    name: str
    description: str = ""
    roles: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()


@dataclass(frozen=True, order=True)
class Annotation:
    start: int
    end: int
    entity: str
    role: str = ""
    group: str = ""


@dataclass(frozen=True, order=True)
class Example:
    intent: str
    text: str
    annotations: tuple[Annotation, ...] = ()


@dataclass(frozen=True)
class Classifier:
    """A linear classifier that was fitted to the examples, with one row of weights for each label."""

    name: str
    labels: tuple[str, ...]
    weights: tuple[tuple[float, ...], ...] = field(repr=False)


@dataclass(frozen=True)
class Condition:
    """Holds while `form` is active (None: while none is) and, if one is named, while `asked` is asked for."""

    form: str | None
    asked: str | None = None


@dataclass(frozen=True)
class SlotMapping:
    """One way for a slot to be filled. The default allows it in every message."""

    entity: str = ""
    role: str = ""
    group: str = ""
    intents: tuple[str, ...] = ()
    not_intents: tuple[str, ...] = ()
    conditions: tuple[Condition, ...] = ()

    def applies(self, *, intent: str, ignored: tuple[str, ...], form: str | None, asked: str | None) -> bool:
        if intent not in self.intents and (self.intents or intent in self.not_intents + ignored):
            return False
        return self.holds(form=form, asked=asked)

    def holds(self, *, form: str | None, asked: str | None) -> bool:
        return not self.conditions or any(c.form == form and c.asked in (None, asked) for c in self.conditions)


@dataclass(frozen=True)
class Slot:
    """`literals` are the categorical `values` as they were declared, where some are numbers or true and false.

    `iso` is "date", "time" or "datetime" where the value is wanted in that form.
    """

    name: str
    kind: SlotKind = SlotKind.TEXT
    description: str = ""
    question: str = ""
    buttons: tuple[str, ...] = ()
    values: tuple[str, ...] = ()
    mappings: tuple[SlotMapping, ...] = (SlotMapping(),)
    literals: tuple[Value, ...] = ()
    allows_dontcare: bool = True
    min_confidence: float = 0.0
    iso: str = ""
    day_first: bool = False

    def is_open(self, *, form: str | None, asked: str | None) -> bool:
        """Whether its conditions allow a value now."""
        return any(mapping.holds(form=form, asked=asked) for mapping in self.mappings)


@dataclass(frozen=True)
class Form:
    """`questions` holds this form's own wording for some slots."""

    name: str
    slots: tuple[str, ...]
    ignored_intents: tuple[str, ...] = ()
    questions: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Schema:
    """`slots` are those that SPLAT fills; `other_slots` names the ones that stay the bot's own.

    `annotated` holds every example, if any has an annotation. `classifiers` are what one model's weights learned
    about entities from them, where that was done beforehand. `button_intents` stand in the buttons' payloads.
    """

    intents: tuple[Intent, ...] = ()
    slots: tuple[Slot, ...] = ()
    forms: tuple[Form, ...] = ()
    other_slots: tuple[str, ...] = ()
    initial_values: tuple[tuple[str, Value], ...] = ()
    synonyms: tuple[tuple[str, str], ...] = ()
    entities: tuple[Entity, ...] = ()
    annotated: tuple[Example, ...] = field(default=(), repr=False)
    regexes: tuple[tuple[str, str], ...] = ()
    lookups: tuple[tuple[str, str], ...] = field(default=(), repr=False)
    classifiers: tuple[Classifier, ...] = ()
    button_intents: tuple[str, ...] = ()
    relax_conditions: bool = False

    @property
    def slot_names(self) -> tuple[str, ...]:
        return (*(slot.name for slot in self.slots), *self.other_slots)

    def form(self, name: str | None) -> Form | None:
        return next((form for form in self.forms if form.name == name), None)

    def canonical(self, text: str) -> str:
        """The value that `text` is a synonym of, or `text` itself."""
        return self._synonyms.get(text.lower(), text)

    @cached_property
    def _synonyms(self) -> dict[str, str]:
        return dict(self.synonyms)

    def slot(self, name: str) -> Slot:
        return next(slot for slot in self.slots if slot.name == name)

    def is_in_play(self, slot: Slot, form: str | None, asked: str | None) -> bool:
        """A slot that cannot take a value must not compete for one. With no form active, the message may start one."""
        return slot.is_open(form=form, asked=asked) if form else slot.name in self._in_play_between_forms

    @cached_property
    def _in_play_between_forms(self) -> set[str]:
        forms = (None, *(form.name for form in self.forms))
        return {
            s.name
            for s in self.slots
            if any(m.entity or m.holds(form=f, asked=None) for m in s.mappings for f in forms)
        }

    def may_fill(self, slot: str, *, intent: str, form: str | None, asked: str | None, filled: bool = False) -> bool:
        """Whether Rasa's rules let a message fill `slot`."""
        active, mappings = self.form(form), self.slot(slot).mappings
        ignored = active.ignored_intents if active else ()
        if self.relax_conditions and filled and form is None:
            mappings = tuple(replace(mapping, conditions=()) for mapping in mappings)
        return any(m.applies(intent=intent, ignored=ignored, form=form, asked=asked) for m in mappings)
