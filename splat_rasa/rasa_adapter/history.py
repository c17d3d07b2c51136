"""Read the conversation so far, and its state, from Rasa's tracker."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from rasa.shared.core.constants import REQUESTED_SLOT
from rasa.shared.core.events import (
    ActionExecuted,
    ActionReverted,
    ActiveLoop,
    AllSlotsReset,
    BotUttered,
    Event,
    Restarted,
    SessionStarted,
    SlotSet,
    UserUtteranceReverted,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker

from ..engine.dialogue import Exchange, State
from .parse_data import predicted_slots

_PAYLOAD = re.compile(r"\s*/[^\s{@]+(@[\d.]+)?\s*(\{|$)")
_BEGINNINGS = (Restarted.type_name, SessionStarted.type_name)
_UNDOES = {UserUtteranceReverted.type_name: UserUttered.type_name, ActionReverted.type_name: ActionExecuted.type_name}


def is_payload(text: str) -> bool:
    return bool(_PAYLOAD.match(text))


def read_tracker(tracker: DialogueStateTracker, text: str) -> tuple[list[Exchange], State]:
    """The history, ending in the message `text`, which the tracker does not hold yet."""
    history: list[Exchange] = []
    bot_words: list[str] = []
    initial = {name: slot.initial_value for name, slot in tracker.slots.items()}
    values = dict(initial)
    predicted: dict[str, Any] = {}
    hidden: dict[str, int] = {}
    intent = form = form_intent = None
    for event in _standing_events(tracker.events):
        # `isinstance` is slow on Rasa's events, and a long conversation has thousands.
        kind = event.type_name
        if kind == BotUttered.type_name and event.text:
            bot_words.append(event.text)
        elif kind == UserUttered.type_name:
            said = event.text or ""
            history.append(Exchange(" ".join(bot_words), "" if is_payload(said) else said))
            bot_words, intent, predicted = [], event.intent_name, dict(predicted_slots(event.parse_data))
        elif kind == ActiveLoop.type_name and event.name != form:
            form, form_intent = event.name, intent
        elif kind == SlotSet.type_name:
            present = values.get(event.key)
            overruled = event.value != predicted.pop(event.key, present)
            if overruled or (event.value is None and present is not None):
                hidden[event.key] = len(history)
            values[event.key] = event.value
        elif kind == AllSlotsReset.type_name:
            hidden |= {name: len(history) for name, value in values.items() if value != initial.get(name)}
            values = dict(initial)

    active = tracker.active_loop_name
    # A form that has yielded is not asking, and a new session carries `requested_slot` over without its form.
    is_asking = not tracker.is_active_loop_rejected if active else bool(bot_words)
    state = State(
        slots={name: value for name, value in tracker.current_slot_values().items() if value is not None},
        asked=tracker.get_slot(REQUESTED_SLOT) if is_asking and REQUESTED_SLOT in tracker.slots else None,
        form=active,
        form_intent=form_intent if active else None,
        hidden=hidden,
    )
    return [*history, Exchange(" ".join(bot_words), text)], state


def _standing_events(events: Iterable[Event]) -> list[Event]:
    """Those of this session that were not undone. Rasa's `applied_events` would also drop a form's turns."""
    standing: list[Event] = []
    for event in events:
        if event.type_name in _BEGINNINGS:
            standing = []
        elif undone := _UNDOES.get(event.type_name):
            while standing and standing.pop().type_name != undone:
                pass
        else:
            standing.append(event)
    return standing
