"""Many bots keep a name or an address in several slots, and users still give it in one breath."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from .services import IntentScript, Parts, Service, SlotScript


def split_slots(service: Service, parts: Mapping[str, Parts], rng: Random) -> Service:
    """A slot is split only where no other slot could be taken for it or for a part."""
    for kind, split in parts.items():
        kinds = {kind, *(part.kind for part in split.slots.values())}
        rivals = [slot for slot in service.slots.values() if slot.kind in kinds or slot.name in split.slots]
        if [slot.kind for slot in rivals] == [kind] and rng.random() < 0.5:
            service = _split(service, rivals[0], split, rng)
        elif not rivals and rng.random() < split.added:
            service = _add(service, split)
    return service


def _add(service: Service, parts: Parts) -> Service:
    intents = {
        name: replace(intent, form=(*intent.form, *parts.slots)) if intent.form else intent
        for name, intent in service.intents.items()
    }
    return replace(service, slots=service.slots | parts.slots, intents=intents)


def _split(service: Service, whole: SlotScript, parts: Parts, rng: Random) -> Service:
    def rewrite_part(part: SlotScript) -> SlotScript:
        mark = f"{{{part.name}}}"
        wholes = [pattern.replace(mark, "{}") for pattern in parts.wholes if mark in pattern]
        says = [clause.replace("{}", rng.choice(wholes)) for clause in whole.says]
        return replace(part, says=(*part.says, *says), answers=(*part.answers, *wholes))

    def rewrite_intent(intent: IntentScript) -> IntentScript:
        says = (text.replace(f"{{{whole.name}}}", rng.choice(parts.wholes)) for text in intent.says)
        form = (name for old in intent.form for name in (parts.slots if old == whole.name else (old,)))
        return replace(intent, says=tuple(says), form=tuple(form))

    kept = {name: slot for name, slot in service.slots.items() if slot is not whole}
    return replace(
        service,
        slots=kept | {name: rewrite_part(part) for name, part in parts.slots.items()},
        intents={name: rewrite_intent(intent) for name, intent in service.intents.items()},
    )
