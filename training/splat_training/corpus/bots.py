"""Write a service's domain as one of many authors might: other names, other types, descriptions or none."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from splat_rasa.schema.types import Form, Intent, Schema, Slot, SlotKind, SlotMapping, Value

from .services import IntentScript, Service, SlotScript

_CORE_SMALL_TALK = ("greet", "goodbye", "affirm", "deny", "thank")
OUT_OF_SCOPE = "out_of_scope"
_UNIVERSAL_KINDS = ("person", "first_name", "last_name", "address", "postcode", "email", "phone")
_MAX_BYSTANDERS = 40
_DESCRIBED_SHARES = (0.0, 0.0, 0.0, 0.5, 1.0, 1.0)


@dataclass(frozen=True)
class Bot:
    """`intents` and `slots` are keyed by their names in the service; the schema may call them otherwise.

    `unmapped` slots are asked for and spoken of, but the bot fills them itself, so the model must leave them.
    `bystanders` belong to the bot's other forms, and are never spoken of.
    """

    service: Service
    intents: dict[str, Intent]
    slots: dict[str, Slot]
    unmapped: frozenset[str]
    bystanders: tuple[Slot, ...] = ()

    @property
    def schema(self) -> Schema:
        forms = [
            Form(intent.name, tuple(self.slots[name].name for name in intent.form))
            for intent in self.service.intents.values()
            if intent.form
        ]
        slots = tuple(slot for name, slot in self.slots.items() if name not in self.unmapped)
        return Schema(tuple(self.intents.values()), slots + self.bystanders, tuple(forms))

    def truth(self, slot: str, holds: bool) -> Value:
        """A yes or a no, as this bot declares it."""
        return holds if self.slots[slot].kind is SlotKind.BOOLEAN else "yes" if holds else "no"


def write_bot(service: Service, small_talk: Service, rng: Random) -> Bot:
    described = rng.choice(_DESCRIBED_SHARES)
    extras = [name for name in small_talk.intents if name not in (*_CORE_SMALL_TALK, OUT_OF_SCOPE)]
    chosen = [name for name in _CORE_SMALL_TALK if rng.random() < 0.9] + rng.sample(extras, rng.randint(0, 2))
    chosen += [name for name in ("bot_challenge", "human_handoff") if rng.random() < 0.2]
    intents = {name: _write_intent(small_talk.intents[name], described / 5, rng) for name in chosen}
    intents |= {name: _write_intent(script, described, rng) for name, script in service.intents.items()}
    return replace(_write_slots(service, described, rng), intents=_with_unique_names(intents))


def write_bot_without_intents(service: Service, rng: Random) -> Bot:
    return _write_slots(service, rng.choice(_DESCRIBED_SHARES), rng)


def _write_slots(service: Service, described: float, rng: Random) -> Bot:
    slots = {name: _write_slot(script, described, rng) for name, script in service.slots.items()}
    unmapped = rng.sample(list(slots), rng.randrange(len(slots) - 1) if slots and rng.random() < 0.18 else 0)
    return Bot(service, {}, _with_unique_names(slots), frozenset(unmapped))


def enlarge(bot: Bot, others: Sequence[Service], rng: Random) -> Bot:
    """Add other services' slots, but for those that would mean the same as one of the bot's own."""
    scripts = [script for other in others if other.name != bot.service.name for script in other.slots.values()]
    slots = {s.name: s for s in (_write_slot(x, 0.3, rng) for x in scripts if x.kind not in _UNIVERSAL_KINDS)}
    taken = {slot.name for slot in bot.slots.values()}
    return replace(bot, bystanders=tuple(slot for name, slot in slots.items() if name not in taken)[:_MAX_BYSTANDERS])


def _write_intent(script: IntentScript, described: float, rng: Random) -> Intent:
    description = rng.choice(script.about) if script.about and rng.random() < described else ""
    reply = rng.choice(script.reply) if script.reply and not script.form and rng.random() < 0.5 else ""
    return Intent(_name(script, rng), description, reply)


def _write_slot(script: SlotScript, described: float, rng: Random) -> Slot:
    kind, values = _declared_type(script, rng)
    entity = script.kind if script.kind not in ("text", "choice", "bool", "list", "free") else ""
    slot = Slot(
        _name(script, rng),
        kind,
        description=rng.choice(script.about) if rng.random() < described else "",
        question=rng.choice(script.asks) if rng.random() < 0.8 else "",
        buttons=script.values[:4] if script.kind == "choice" and rng.random() < 0.3 else (),
        values=tuple(rng.sample(values, len(values))),
        mappings=(SlotMapping(entity=rng.choice(("", entity, _name(script, rng)))),),
    )
    if (slot.description or slot.question) and rng.random() < 0.03:
        return replace(slot, name=f"{rng.choice(('field', 'q', 'slot', 'value'))}{rng.randint(1, 20)}")
    return slot


def _declared_type(script: SlotScript, rng: Random) -> tuple[SlotKind, tuple[str, ...]]:
    chance = rng.random()
    match script.kind:
        case "number" | "money" if chance < 0.7:
            return SlotKind.NUMBER, ()
        case "choice" if chance < 0.85:
            return SlotKind.CATEGORICAL, script.values
        case "text" if script.values and chance < 0.12:
            return SlotKind.CATEGORICAL, tuple(rng.sample(script.values, min(len(script.values), 6)))
        case "bool":
            return (SlotKind.BOOLEAN, ()) if chance < 0.88 else (SlotKind.CATEGORICAL, ("yes", "no"))
        case "list":
            return SlotKind.LIST, ()
    return SlotKind.TEXT, ()


def _name(script: IntentScript | SlotScript, rng: Random) -> str:
    return rng.choice(script.aka) if script.aka and rng.random() < 0.35 else script.name


def _with_unique_names(elements: dict) -> dict:
    names = [element.name for element in elements.values()]
    if len(set(names)) == len(names):
        return elements
    return {name: replace(element, name=name) for name, element in elements.items()}
