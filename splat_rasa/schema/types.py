"""What a bot can understand, whichever kind of file it was read from."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

Value = str | float | bool | list[str]

DONTCARE = "dontcare"
FALLBACK_INTENT = "nlu_fallback"


class SlotKind(Enum):
    TEXT = "text"
    NUMBER = "float"
    BOOLEAN = "bool"
    CATEGORICAL = "categorical"
    LIST = "list"


@dataclass(frozen=True)
class Intent:
    name: str
    description: str = ""
    reply: str = ""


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

    def applies(self, *, intent: str, form: str | None, asked: str | None) -> bool:
        if intent in self.not_intents or (self.intents and intent not in self.intents):
            return False
        return not self.conditions or any(c.form == form and c.asked in (None, asked) for c in self.conditions)


@dataclass(frozen=True)
class Slot:
    name: str
    kind: SlotKind = SlotKind.TEXT
    description: str = ""
    question: str = ""
    buttons: tuple[str, ...] = ()
    values: tuple[str, ...] = ()
    mappings: tuple[SlotMapping, ...] = (SlotMapping(),)


@dataclass(frozen=True)
class Form:
    name: str
    slots: tuple[str, ...]
    ignored_intents: tuple[str, ...] = ()


@dataclass(frozen=True)
class Schema:
    """`slots` are those that SPLAT fills; `other_slots` names the ones that stay the bot's own."""

    intents: tuple[Intent, ...] = ()
    slots: tuple[Slot, ...] = ()
    forms: tuple[Form, ...] = ()
    other_slots: tuple[str, ...] = ()
    initial_values: tuple[tuple[str, Value], ...] = ()

    @property
    def slot_names(self) -> tuple[str, ...]:
        return (*(slot.name for slot in self.slots), *self.other_slots)

    def form(self, name: str | None) -> Form | None:
        return next((form for form in self.forms if form.name == name), None)

    def open_mappings(self, slot: str, *, intent: str, form: str | None, asked: str | None) -> list[SlotMapping]:
        """The mappings through which Rasa's rules let this message fill `slot`."""
        active = self.form(form)
        if active and intent in active.ignored_intents:
            return []
        mappings = next(candidate.mappings for candidate in self.slots if candidate.name == slot)
        return [mapping for mapping in mappings if mapping.applies(intent=intent, form=form, asked=asked)]
