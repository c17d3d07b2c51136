"""Conversations that are written out whole. They have the oblique replies and references that no template gives."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from splat_rasa.schema.types import DONTCARE, Schema, SlotKind, Value

from ..examples import ANSWER, NO_INTENT, Change, Dialogue
from .bots import Bot, write_bot
from .services import FOLDER, IntentScript, read_service, read_services
from .speaker import Speech
from .transcript import Transcript

_MARK = re.compile(r"\[(?P<words>[^\[\]]+)\]\((?P<slot>\w+)(?P<removes>-?)(?:=(?P<value>[^)]+))?\)")
_LABELS = {"": ANSWER, "answer": ANSWER, "none": NO_INTENT}


class ChatCorpus:
    def __init__(self) -> None:
        self.services = read_services("chats")
        self.small_talk = read_service(FOLDER / "smalltalk.yml")

    def draw(self, rng: Random) -> tuple[Schema, Iterator[Dialogue]]:
        service = rng.choice(self.services)
        bot = _with_categories(write_bot(service, self.small_talk, rng))
        chats = rng.sample(service.chats, len(service.chats))
        return bot.schema, (play_chat(chat, bot, rng) for chat in chats)


def play_chat(chat: str, bot: Bot, rng: Random) -> Dialogue:
    return _Player(bot, rng).play(chat)


def _with_categories(bot: Bot) -> Bot:
    """A chat's choices are mostly implied, so a text slot would have no span to take."""
    choices = {
        name: replace(bot.slots[name], kind=SlotKind.CATEGORICAL, values=script.values)
        for name, script in bot.service.slots.items()
        if script.kind == "choice" and not bot.slots[name].values
    }
    return replace(bot, slots=bot.slots | choices)


class _Player(Transcript):
    _started: IntentScript | None = None

    def play(self, chat: str) -> Dialogue:
        for line in chat.strip().splitlines():
            if line.startswith("?"):
                slot, _, words = (part.strip() for part in line[1:].partition(":"))
                self._ask(slot, words)
            elif line.startswith("!"):
                self.bot_words.append(line[1:].strip())
            else:
                labels, _, marked = line.partition("> ")
                self._reply([_LABELS.get(label, label) for label in labels.split(",")], marked)
        return self.turns

    def _ask(self, slot: str, words: str) -> None:
        self.asked = slot
        if self._started and slot in self._started.form:
            self.task, self.goal = self._started, self.bot.intents[self._started.name].name
        self.bot_words.append(words or self.rng.choice(self.scripts[slot].asks))

    def _reply(self, labels: list[str], marked: str) -> None:
        intents = self.bot.service.intents
        if started := next((intents[label] for label in labels if label in intents and intents[label].form), None):
            self._started, self.goal = started, self.bot.intents[started.name].name
        changes: dict[str, Change] = {}
        for mark in _MARK.finditer(marked):
            changes[mark["slot"]] = self._change(mark, changes.get(mark["slot"], Change()))
        self.say(Speech(_MARK.sub(r"\g<words>", marked), changes), *labels)
        self.task = self.asked = self.goal = None

    def _change(self, mark: re.Match[str], so_far: Change) -> Change:
        slot, words = mark["slot"], mark["value"] or mark["words"]
        if self.scripts[slot].kind != "list":
            return Change(() if mark["value"] == "none" else (self._value(slot, words, mark["value"]),))
        if mark["value"] == "none":
            held = self.values.get(slot)
            return replace(so_far, removed=tuple(held) if isinstance(held, list) else ())
        if mark["value"] == "any":
            return so_far
        if mark["removes"]:
            return replace(so_far, removed=(*so_far.removed, words))
        return replace(so_far, added=(*so_far.added, words))

    def _value(self, slot: str, words: str, implied: str | None) -> Value:
        if implied == "any":
            return DONTCARE
        if self.scripts[slot].kind != "bool":
            return words
        return self.bot.truth(slot, implied == "true")
