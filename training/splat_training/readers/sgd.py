"""SGD and MultiWOZ as streaming dialogues: states become changes, and schemas are reworded."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from datasets import Dataset

from splat_rasa.engine.dialogue import Exchange, State
from splat_rasa.engine.layout import WINDOW
from splat_rasa.schema.types import DONTCARE, Intent, Schema, Slot, SlotKind

from ..examples import ANSWER, NO_INTENT, Change, Dialogue, Turn
from .sgd_files import NO_ACTIVE_INTENT, Row, open_corpus

_ACT_INTENTS = {
    "AFFIRM": "affirm",
    "AFFIRM_INTENT": "affirm",
    "NEGATE": "deny",
    "NEGATE_INTENT": "deny",
    "THANK_YOU": "thank",
    "GOODBYE": "goodbye",
    "INFORM": ANSWER,
}
_SMALL_TALK = tuple(Intent(name) for name in ("greet", "affirm", "deny", "thank", "goodbye"))


def read_sgd(data: Path) -> SgdCorpus:
    files = open_corpus(data, "sgd")
    return SgdCorpus(files.rows("train"), [files.schemas("train", variant) for variant in range(6)])


def read_multiwoz(data: Path) -> SgdCorpus:
    """Trains are left out, as one of SGD's unseen domains, and so are the services with few dialogues."""
    files = open_corpus(data, "multiwoz")
    kept = {name: files.schemas("train")[name] for name in ("hotel", "restaurant", "taxi")}
    return SgdCorpus(files.rows("train", every_frame=False), [kept], has_acts=False)


class SgdCorpus:
    def __init__(self, rows: Dataset, wordings: Sequence[dict[str, Schema]], *, has_acts: bool = True) -> None:
        self._rows, self._wordings, self._has_acts = rows, wordings, has_acts
        self._by_service: dict[str, list[int]] = defaultdict(list)
        for index, service in enumerate(self._rows["service"][:]):
            if service in wordings[0]:
                self._by_service[service].append(index)

    def draw(self, rng: Random) -> tuple[Schema, Iterator[Dialogue]]:
        # The square root evens out the services: variety of schemas matters more than their share of the set.
        services = list(self._by_service)
        [service] = rng.choices(services, [len(self._by_service[name]) ** 0.5 for name in services])
        original = self._wordings[0][service]
        schema = self._reword(service, rng)
        slots = {old.name: new for old, new in zip(original.slots, schema.slots, strict=True)}
        intents = {old.name: new.name for old, new in zip(original.intents, schema.intents, strict=True)}
        label_messages = self._has_acts and rng.random() < 0.25
        if label_messages:
            schema = replace(schema, intents=schema.intents + _SMALL_TALK)

        def dialogues() -> Iterator[Dialogue]:
            while True:
                turns = self._rows[rng.choice(self._by_service[service])]["turns"]
                if self._has_acts:
                    labelled = _label(turns, slots, intents, label_messages, rng)
                else:
                    labelled = _label_multiwoz(turns, slots, rng)
                if dialogue := _trim(labelled, rng):
                    yield dialogue

        return schema, dialogues()

    def _reword(self, service: str, rng: Random) -> Schema:
        wordings = [schemas[service] for schemas in self._wordings]
        wordings += wordings[:1] * 2
        named = rng.choice(wordings)
        slots = []
        for index, slot in enumerate(named.slots):
            description = rng.choice(wordings).slots[index].description if rng.random() < 0.92 else ""
            slots.append(
                replace(slot, description=description, values=tuple(rng.sample(slot.values, len(slot.values))))
            )
        intents = [
            replace(intent, description=rng.choice(wordings).intents[index].description)
            for index, intent in enumerate(named.intents)
        ]
        return Schema(tuple(intents), tuple(slots))


def _label(
    turns: Sequence[Row], slots: dict[str, Slot], intents: dict[str, str], label_messages: bool, rng: Random
) -> list[Turn]:
    tell_asked, lower = rng.random() < 0.3, rng.random() < 0.15
    labelled = []
    held: dict[str, Any] = {}
    for turn in turns:
        exchange = Exchange(turn["bot"], turn["user"].lower() if lower else turn["user"])
        if turn["active_intent"] is None:
            labelled.append(Turn(exchange))
            continue
        gold = {
            slots[entry["name"]].name: _typed(slots[entry["name"]], entry["values"])
            for entry in turn["slots"]
            if entry["name"] in slots
        }
        # Now and then a value is missing from the state, as after a miss, and the model has to recover it.
        before = {name: value for name, value in held.items() if rng.random() > 0.03}
        changes = {name: Change() for name in before if name not in gold}
        for name, values in gold.items():
            said = [value for value in values if isinstance(value, str) and value.lower() in exchange.user.lower()]
            if before.get(name) not in values or before.get(name) in said:
                changes[name] = Change(values)
                held[name] = (said or values)[0]
        held = {name: held[name] for name in gold}
        asked = slots[turn["asked"]].name if tell_asked and turn["asked"] in slots else None
        goal = intents.get(turn["active_intent"], NO_INTENT)
        message_intents = _message_intents(turn["acts"], goal) if label_messages else ()
        labelled.append(Turn(exchange, State(slots=before, asked=asked), changes, message_intents, goal))
    return labelled


def _label_multiwoz(turns: Sequence[Row], slots: dict[str, Slot], rng: Random) -> list[Turn]:
    """Every service has a frame in every turn there, and the active intents are too noisy to learn from."""
    own = [turn | {"active_intent": None} if turn["active_intent"] == NO_ACTIVE_INTENT else turn for turn in turns]
    return [replace(turn, goal=None) for turn in _label(own, slots, {}, False, rng)]


def _typed(slot: Slot, values: Sequence[str]) -> tuple[Any, ...]:
    if slot.kind is SlotKind.BOOLEAN and DONTCARE not in values:
        return (values[0] == "True",)
    return tuple(values)


def _message_intents(acts: Sequence[str], goal: str) -> tuple[str, ...]:
    if "INFORM_INTENT" in acts:
        return (goal,)
    if not all(act in _ACT_INTENTS for act in acts):
        return ()
    return tuple(_ACT_INTENTS[act] for act in acts) + ((goal,) if "AFFIRM_INTENT" in acts else ())


def _trim(turns: list[Turn], rng: Random) -> Dialogue:
    """Drop the turns that teach least for their cost: early context that holds no value, and the farewells."""
    framed = [index for index, turn in enumerate(turns) if turn.state is not None]
    if not framed:
        return []
    last_change = max((index for index in framed if turns[index].changes), default=framed[-1])
    stop = framed[-1] if rng.random() < 0.3 else min(last_change + rng.randint(0, 2), framed[-1])
    start = framed[0] - rng.choice((1, 2, 3, 5))
    for index in framed:
        for change in turns[index].changes.values():
            texts = [value.lower() for value in change.values if isinstance(value, str) and len(value) > 2]
            for earlier in range(index, max(index - WINDOW, -1), -1):
                said = f"{turns[earlier].exchange.bot} {turns[earlier].exchange.user}".lower()
                if any(text in said for text in texts):
                    start = min(start, earlier - rng.randint(0, 1))
                    break
    return turns[max(start, 0) : stop + 1]
