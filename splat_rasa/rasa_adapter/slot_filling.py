"""Put SPLAT's values into slots. This is the one place that relies on a private part of Rasa.

Entities alone cannot route one entity to two slots, clear a slot or use an earlier turn, and Rasa has no hook
for slot events. So `ActionExtractSlots` is wrapped just before it validates, and validators see our values.
"""

from __future__ import annotations

from functools import cache, wraps
from typing import Any

from rasa.core.actions.action import ActionExtractSlots
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import Event, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from .parse_data import EXTRACTOR, KEY, predicted_slots


@cache
def install() -> None:
    validate = ActionExtractSlots._execute_validation_action

    @wraps(validate)
    async def fill_then_validate(
        action: ActionExtractSlots,
        events: list[Event],
        output_channel: Any,
        nlg: Any,
        tracker: DialogueStateTracker,
        domain: Domain,
    ) -> list[Event]:
        message = tracker.latest_message
        if message and KEY in message.parse_data:
            events = _with_our_values(events, message)
        return await validate(action, events, output_channel, nlg, tracker, domain)

    ActionExtractSlots._execute_validation_action = fill_then_validate  # type: ignore[assignment]


def _with_our_values(events: list[Event], message: UserUttered) -> list[Event]:
    """Values from `from_intent`, custom actions and other extractors stay, and win over ours."""
    echoes = [message.text, *(entity["value"] for entity in message.entities if entity.get("extractor") == EXTRACTOR)]
    # Types are compared too, or an entity of 1 would pass for `from_intent`'s true.
    typed_echoes = [(type(value), value) for value in echoes]

    def is_echo(event: Event) -> bool:
        """Whether Rasa made this event, for a slot that we fill, out of the whole text or of our own entities."""
        if not isinstance(event, SlotSet) or event.key not in message.parse_data[KEY]["fills"]:
            return False
        items = event.value if isinstance(event.value, list) and event.value else [event.value]
        return all((type(item), item) in typed_echoes for item in items)

    kept = [event for event in events if not is_echo(event)]
    taken = {event.key for event in kept if isinstance(event, SlotSet)}
    return kept + [
        SlotSet(name, value) for name, value in predicted_slots(message.parse_data).items() if name not in taken
    ]
