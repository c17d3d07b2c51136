"""Follow one conversation: the job that Rasa's tracker does when there is one."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace
from difflib import get_close_matches

from ..errors import SplatError
from ..schema.types import Schema, Value
from .dialogue import Exchange, Prediction, SlotUpdate, State
from .engine import Engine


class Conversation:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._tracker = engine, Tracker(engine.schema)
        self._latest: Prediction | None = None

    @property
    def slots(self) -> dict[str, Value]:
        """Every slot that has a value."""
        return dict(self._tracker.slots)

    def bot(self, text: str, *, asks: str | None = None) -> None:
        """The bot speaks. Asking for a slot activates a form that requires it; saying anything else ends the form."""
        form = self._tracker.form
        self._tracker.bot(text, asks=asks, heard=[u.slot for u in self._latest.updates] if self._latest else ())
        if self._tracker.form != form:
            self._start(self._tracker.form)

    def user(self, text: str) -> Prediction:
        """The user speaks, and the slots change as predicted."""
        state = self._tracker.hear(text)
        self._latest = self._engine._read(self._tracker.history, state)
        return self._apply(self._latest, state)

    def set(self, slots: Mapping[str, Value | None]) -> None:
        """An action sets slots, or clears them with None. What the user said before will not undo that."""
        self._tracker.set(slots)
        if self._latest:
            self._latest = replace(self._latest, updates=tuple(u for u in self._latest.updates if u.slot not in slots))

    def _start(self, form: str | None) -> tuple[SlotUpdate, ...]:
        """With `relax_conditions`, a form takes its values from the message that opened it."""
        self._tracker.form, self._tracker.form_intent = form, self._latest.intent if self._latest and form else None
        if form and self._latest and self._engine.schema.relax_conditions:
            return self._apply(self._latest, State(form=form)).updates
        return ()

    def _apply(self, prediction: Prediction, state: State) -> Prediction:
        allowed = self._engine._allowed(prediction, state)
        for update in allowed:
            self._tracker.write(update.slot, update.value)
        return replace(prediction, updates=allowed)


class Tracker:
    """What has been said and set, whoever decides on the values: the engine, or a file of right answers."""

    def __init__(self, schema: Schema) -> None:
        self.history: list[Exchange] = []
        self.slots: dict[str, Value] = dict(schema.initial_values)
        self.form: str | None = None
        self.form_intent: str | None = None
        self._schema = schema
        self._bot_words: list[str] = []
        self._hidden: dict[str, int] = {}
        self._asked: str | None = None

    def bot(self, text: str, *, asks: str | None, heard: Collection[str] = ()) -> None:
        """Of several forms that ask for the slot, the one that takes most of the slots just `heard` starts."""
        if asks is not None:
            check_slot_name(self._schema, asks)
        forms = {f.name: len(set(heard).intersection(f.slots)) for f in self._schema.forms if asks in f.slots}
        if self.form not in forms:
            self.form = max(forms, key=forms.__getitem__, default=None)
        self._asked = asks
        self._bot_words.append(text)

    def hear(self, text: str) -> State:
        """Returns the state in which the message is to be read."""
        self.history.append(Exchange(" ".join(filter(None, self._bot_words)), text))
        self._bot_words = []
        slots, hidden = dict(self.slots), dict(self._hidden)
        return State(slots=slots, asked=self._asked, form=self.form, form_intent=self.form_intent, hidden=hidden)

    def set(self, slots: Mapping[str, Value | None]) -> None:
        for name in slots:
            check_slot_name(self._schema, name)
        for name, value in slots.items():
            if value != self.slots.get(name):
                self._hidden[name] = len(self.history)
            self.write(name, value)

    def write(self, name: str, value: Value | None) -> None:
        if value is not None:
            self.slots[name] = value
        elif self.slots.pop(name, None) is not None:
            self._hidden[name] = len(self.history)


def check_slot_name(schema: Schema, name: str) -> None:
    if name not in schema.slot_names:
        close = get_close_matches(name, schema.slot_names, n=1)
        fix = f"did you mean '{close[0]}'?" if close else "declare it under `slots` in the domain"
        raise SplatError(f"unknown slot '{name}'; {fix}")
