"""Put SPLAT's values into slots. This relies on private parts of Rasa.

Entities alone cannot route one entity to two slots, clear a slot or use an earlier turn, and Rasa has no hook
for slot events. So `ActionExtractSlots.run` is wrapped: Rasa runs every mapping but the `from_entity` and
`from_text` ones of our slots, we add our values, and then Rasa validates them all.
"""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from functools import cache, wraps
from typing import Any

from rasa.core.actions.action import ActionExtractSlots
from rasa.shared.core.constants import ACTIVE_LOOP, REQUESTED_SLOT
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import Event, SlotSet
from rasa.shared.core.slot_mappings import SlotMapping
from rasa.shared.core.slots import ListSlot, Slot
from rasa.shared.core.trackers import DialogueStateTracker

from ..schema.domain import is_our_mapping
from .merging import overlaps
from .parse_data import ANSWER_KEY, EXTRACTOR, KEY, predicted_slots

_TAKEN_OVER = ("from_entity", "from_text")


@cache
def install() -> None:
    original = ActionExtractSlots.run

    @wraps(original)
    async def run(
        action: ActionExtractSlots, output_channel: Any, nlg: Any, tracker: DialogueStateTracker, domain: Domain
    ) -> list[Event]:
        parse_data = tracker.latest_message.parse_data if tracker.latest_message else {}
        if ANSWER_KEY in parse_data or parse_data.get(KEY, {}).get("failed"):
            # Not even a `from_text` mapping may take a question, or a message that was not read.
            return []
        if KEY not in parse_data:
            return await original(action, output_channel, nlg, tracker, domain)
        filler = _Filler(action, tracker, domain)

        async def fill_then_validate(events: list[Event], *_: Any) -> list[Event]:
            events = [*events, *filler.events(besides=events)]
            return await action._execute_validation_action(events, output_channel, nlg, tracker, domain)

        extractor = copy(action)
        extractor._execute_validation_action = fill_then_validate
        return await original(extractor, output_channel, nlg, tracker, filler.rest_of_domain())

    ActionExtractSlots.run = run


class _Filler:
    """Conditions are checked here and not at parsing, because a form that starts extracts the same message again."""

    def __init__(self, action: ActionExtractSlots, tracker: DialogueStateTracker, domain: Domain) -> None:
        self._action, self._tracker, self._domain = action, tracker, domain
        self._message = tracker.latest_message
        self._ours = self._message.parse_data[KEY]
        self._slots = [slot for slot in domain.slots if any(self._is_ours(slot, m) for m in slot.mappings)]

    def rest_of_domain(self) -> Domain:
        rest, ours = copy(self._domain), {slot.name for slot in self._slots}
        rest.slots = [copy(slot) for slot in rest.slots]
        for slot in rest.slots:
            if slot.name in ours:
                slot.mappings = [mapping for mapping in slot.mappings if mapping["type"] not in _TAKEN_OVER]
        return rest

    def events(self, *, besides: list[Event]) -> list[SlotSet]:
        """A value from `from_intent` or a custom action wins over all of these."""
        taken = {event.key for event in besides if isinstance(event, SlotSet)}
        candidates = (next(self._candidates(slot), None) for slot in self._slots if slot.name not in taken)
        return [event for event in candidates if event is not None]

    def _candidates(self, slot: Slot) -> Iterator[SlotSet]:
        """Best first: another extractor's entity, our value, and the whole text for a `from_text` that is Rasa's."""
        mappings = [mapping for mapping in slot.mappings if self._is_open(slot, mapping)]
        for mapping in mappings:
            if values := self._other_extractors_values(slot, mapping):
                yield SlotSet(slot.name, values if isinstance(slot, ListSlot) else values[-1])
        predicted = predicted_slots(self._message.parse_data)
        if slot.name in predicted and any(self._is_ours(slot, mapping) for mapping in mappings):
            # Any event on a form's slot keeps the form from yielding to an interruption, so a repeat sets nothing.
            is_asked = self._tracker.get_slot(REQUESTED_SLOT) == slot.name
            if is_asked or predicted[slot.name] != self._tracker.get_slot(slot.name):
                yield SlotSet(slot.name, predicted[slot.name])
        if any(mapping["type"] == "from_text" and not self._is_ours(slot, mapping) for mapping in mappings):
            yield SlotSet(slot.name, [self._message.text] if isinstance(slot, ListSlot) else self._message.text)

    def _other_extractors_values(self, slot: Slot, mapping: dict[str, Any]) -> list[Any]:
        """Where SPLAT read the same words, it says which slot they are for, and the other extractor what they mean."""
        if mapping["type"] != "from_entity":
            return []
        named = [
            e
            for e in self._message.entities
            if e.get("extractor") != EXTRACTOR and e.get("entity") == mapping["entity"]
        ]
        if routed := [entity.get("value") for entity in named if self._is_read_for(slot, entity)]:
            return routed
        rivals = [other for other in self._slots if any(m.get("entity") == mapping["entity"] for m in other.mappings)]
        values = [
            entity.get("value")
            for entity in named
            if all(entity.get(key) == mapping.get(key) for key in ("role", "group"))
            and not any(self._is_read_for(rival, entity) for rival in rivals)
        ]
        if values and self._action._fails_unique_entity_mapping_check(slot.name, mapping, self._tracker, self._domain):
            return []
        return values

    def _is_read_for(self, slot: Slot, entity: dict[str, Any]) -> bool:
        return any(overlaps(entity, *span) for span in self._ours.get("spans", {}).get(slot.name, ()))

    def _is_open(self, slot: Slot, mapping: dict[str, Any]) -> bool:
        if self._ours.get("relax_conditions") and self._is_ours(slot, mapping):
            mapping = self._relaxed(slot, mapping)
        is_wanted = SlotMapping.intent_is_desired(mapping, self._tracker, self._domain)
        return is_wanted and self._action._verify_mapping_conditions(mapping, self._tracker, slot.name)

    def _relaxed(self, slot: Slot, mapping: dict[str, Any]) -> dict[str, Any]:
        """Open throughout its form and, once it has a value, between forms."""
        conditions = [{ACTIVE_LOOP: condition.get(ACTIVE_LOOP)} for condition in mapping.get("conditions") or ()]
        is_correction = self._tracker.active_loop_name is None and self._tracker.get_slot(slot.name) is not None
        return mapping | {"conditions": [] if is_correction else conditions}

    def _is_ours(self, slot: Slot, mapping: dict[str, Any]) -> bool:
        is_included = slot.name in self._ours.get("only_slots", [slot.name])
        return is_included and is_our_mapping(mapping, slot.mappings, fill_from_text=self._ours["fill_from_text"])
