"""A bot of any size and conversations with it, put together from the corpus's services."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path
from random import Random

import yaml

from ..corpus.sampler import ValueSampler
from ..corpus.services import MARKUP, IntentScript, SlotScript, read_services

FORM = "form"
_SLOT_TYPES = {"choice": "categorical", "number": "float", "money": "float"}


@dataclass(frozen=True)
class Reply:
    asked: str
    question: str
    text: str


class Workload:
    def __init__(self, *, n_intents: int = 15, n_slots: int = 10) -> None:
        intents, slots = _scripts()
        self._intents, self._slots, self._sampler = intents[:n_intents], slots[:n_slots], ValueSampler()

    @property
    def first_intent(self) -> str:
        return self._intents[0].name

    def write(self, folder: Path, *, with_examples: bool = False) -> Path:
        """Write the domain and, for a pipeline that needs them, the examples."""
        slots = {
            slot.name: {
                "type": _SLOT_TYPES.get(slot.kind, "text"),
                "influence_conversation": False,
                "mappings": [{"type": "custom", "description": slot.about[0]}],
            }
            | ({"values": list(slot.values)} if slot.kind == "choice" else {})
            for slot in self._slots
        }
        domain = {
            "intents": [{intent.name: {"description": intent.about[0]}} for intent in self._intents],
            "slots": slots,
            "forms": {FORM: {"required_slots": list(slots)}},
            "responses": {f"utter_ask_{slot.name}": [{"text": slot.asks[0]}] for slot in self._slots},
        }
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "domain.yml").write_text(yaml.safe_dump(domain), encoding="utf-8")
        if with_examples:
            nlu = [{"intent": intent.name, "examples": _examples(intent)} for intent in self._intents]
            (folder / "nlu.yml").write_text(yaml.safe_dump({"nlu": nlu}), encoding="utf-8")
        return folder

    def conversation(self, n_turns: int, seed: int) -> list[Reply]:
        """The bot asks for its first ten slots in turn, and the user answers in whole clauses."""
        rng = Random(seed)
        return [self._reply(self._slots[turn % 10], rng) for turn in range(n_turns)]

    def last_replies(self, n_turns: int) -> Iterator[str]:
        """Endless answers to a conversation's last question. None repeats, so no cache holds it."""
        rng, slot = Random(1), self._slots[(n_turns - 1) % 10]
        return (self._reply(slot, rng).text + " " * number for number in count(1))

    def _reply(self, slot: SlotScript, rng: Random) -> Reply:
        text = rng.choice(slot.says).replace("{}", self._sampler.sample(slot, rng))
        return Reply(slot.name, rng.choice(slot.asks), text)


def _examples(intent: IntentScript) -> str:
    texts = [MARKUP.sub(lambda mark: mark["words"] or f"[some]({mark['slot']})", text) for text in intent.says[:5]]
    return "".join(f"- {text}\n" for text in texts)


@cache
def _scripts() -> tuple[list[IntentScript], list[SlotScript]]:
    services = read_services()
    intents = {name: intent for service in services for name, intent in service.intents.items()}
    slots = {name: slot for service in services for name, slot in service.slots.items()}
    return list(intents.values()), [slot for slot in slots.values() if slot.kind not in ("bool", "list", "free")]
