"""Read the services of a Schema-Guided Dialogue `schema.json`."""

from __future__ import annotations

from pathlib import Path

from ..files import Node, read_json
from .types import Form, Intent, Schema, Slot, SlotKind


def read_sgd_services(path: Path) -> dict[str, Schema]:
    return {service["service_name"].required_text(): _read_service(service) for service in read_json(path)}


def _read_service(service: Node) -> Schema:
    intents, forms, arguments = [], [], set()
    for intent in service["intents"]:
        name, required = intent["name"].required_text(), intent["required_slots"].texts()
        intents.append(Intent(name, intent["description"].text()))
        forms.append(Form(name, required))
        arguments |= {*required, *(slot for slot, _ in intent["optional_slots"].items())}
    slots = [_read_slot(slot) for slot in service["slots"]]
    # A slot that no intent takes is a result, such as a price: the service gives it, not the user.
    results = tuple(slot.name for slot in slots if arguments and slot.name not in arguments)
    return Schema(tuple(intents), tuple(slot for slot in slots if slot.name not in results), tuple(forms), results)


def _read_slot(slot: Node) -> Slot:
    name, description = slot["name"].required_text(), slot["description"].text()
    values = slot["possible_values"].texts() if slot["is_categorical"].value else ()
    if set(values) == {"True", "False"}:
        return Slot(name, SlotKind.BOOLEAN, description)
    return Slot(name, SlotKind.CATEGORICAL if values else SlotKind.TEXT, description, values=values)
