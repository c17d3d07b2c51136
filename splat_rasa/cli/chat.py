"""`splat chat`: a stand-in for the dialogue manager, which asks a form's questions in order."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from dataclasses import replace

from ..engine.conversation import Conversation
from ..engine.dialogue import Prediction
from ..engine.engine import Engine
from ..errors import SplatError
from ..schema.describe import common_role, name_to_words
from ..schema.types import Form, Schema
from .display import console, plain, show_prediction

_HELP = "Type a message. /ask SLOT makes the bot ask for a slot, /reset starts again, /quit leaves."


def run_chat(engine: Engine) -> None:
    console.print(_HELP, style="dim", soft_wrap=True)
    chat = _Chat(engine)
    for line in _read_lines():
        command, _, argument = line.strip().partition(" ")
        if command == "/quit":
            return
        if command == "/reset":
            chat = _Chat(engine)
        elif command == "/ask":
            try:
                chat.ask(argument.strip())
            except SplatError as error:
                console.print(plain(str(error), "red"), soft_wrap=True)
        else:
            chat.hear(line)


def _read_lines() -> Iterator[str]:
    try:
        while True:
            line = input("you> ")
            if not sys.stdin.isatty():
                console.print(plain(line), soft_wrap=True)
            yield line
    except (EOFError, KeyboardInterrupt):
        print()


class _Chat:
    def __init__(self, engine: Engine) -> None:
        self._schema, self._conversation = engine.schema, Conversation(engine)
        self._form: Form | None = None

    def hear(self, message: str) -> None:
        prediction = self._conversation.user(message)
        intent = next((intent for intent in self._schema.intents if intent.name == prediction.intent), None)
        if intent and common_role(intent) == "stop":
            self._form = None
        elif self._form is None and intent and not intent.reply and common_role(intent) in (None, "answer"):
            self._form = _guess_form(self._schema, prediction)
            opening = self._conversation._start(self._form.name) if self._form else ()
            prediction = replace(prediction, updates=tuple({u.slot: u for u in prediction.updates + opening}.values()))
        show_prediction(message, prediction)
        missing = {slot.name for slot in self._schema.slots} - set(self._conversation.slots)
        wanted = next((name for name in self._form.slots if name in missing), None) if self._form else None
        if intent and intent.reply:
            self._say(intent.reply, asks=wanted)
        if wanted:
            self.ask(wanted)
        elif self._form or not (intent and intent.reply):
            self._conversation.bot("")
            if self._form:
                slots = ", ".join(f"{name}: {value}" for name, value in self._conversation.slots.items())
                console.print(plain(f"{self._form.name} is complete. {slots}", "dim"), soft_wrap=True)
            self._form = None

    def ask(self, name: str) -> None:
        questions = {slot.name: slot.question for slot in self._schema.slots}
        questions.update(self._form.questions if self._form else ())
        self._say(questions.get(name) or f"What is the {name_to_words(name)}?", asks=name)

    def _say(self, text: str, *, asks: str | None) -> None:
        self._conversation.bot(text, asks=asks)
        console.print(plain(f"bot> {text}", "magenta"), soft_wrap=True)


def _guess_form(schema: Schema, prediction: Prediction) -> Form | None:
    """Rules are not read, so the form is the one that shares most words with the intent, then most changed slots."""
    words, changed = set(name_to_words(prediction.intent).split()), {update.slot for update in prediction.updates}

    def overlap(form: Form) -> tuple[int, int]:
        return len(words & set(name_to_words(form.name).split())), len(changed & set(form.slots))

    return max((form for form in schema.forms if any(overlap(form))), key=overlap, default=None)
