"""Turn intents and slots into the sentences that the model reads, in training and in serving alike."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from .types import Intent, Slot

_WORD_BREAK = re.compile(r"[\W_]+|(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z])")
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_GROUP_PREFIX = re.compile(r"^(general|common|generic|smalltalk|small talk|chitchat|intent|user|answer) (?=.)")
_MAX_WORDS = 40
_MAX_REPLY_WORDS = 14


@dataclass(frozen=True)
class Description:
    """`value_ranges` holds the characters of `text` at which each of a slot's categorical values stands."""

    text: str
    sources: tuple[str, ...]
    value_ranges: tuple[tuple[int, int], ...] = ()


def name_to_words(name: str) -> str:
    return " ".join(_WORD_BREAK.sub(" ", name).lower().split())


def spell_value(value: str) -> str:
    """A categorical value as a user would type it. Punctuation stays: it tells `A+` from `A-`."""
    return " ".join(value.replace("_", " ").split()) or "?"


def common_role(intent: Intent) -> str | None:
    """The entry of `common_intents.yml` that this intent's name belongs to."""
    common = _look_up(intent)
    return common[0] if common else None


def describe_intent(intent: Intent) -> Description:
    words = name_to_words(intent.name)
    if intent.description:
        return Description(f"{words}: {_tidy(intent.description)}", ("name", "description"))
    if common := _look_up(intent):
        return Description(common[1], ("built-in",))
    if intent.reply:
        return Description(f"{words}. {_tidy(intent.reply, _MAX_REPLY_WORDS)}", ("name", "reply"))
    return Description(words, ("name",))


def describe_slot(slot: Slot) -> Description:
    text, sources = name_to_words(slot.name), ["name"]
    if slot.description:
        text += f": {_tidy(slot.description)}"
        sources.append("description")
    else:
        for source in ("entity", "role"):
            words = next(filter(None, (name_to_words(getattr(m, source)) for m in slot.mappings)), "")
            if not set(words.split()) <= set(text.split()):
                text += f" ({words})"
                sources.append(source)
        if slot.question:
            text += f": {_tidy(slot.question)}"
            sources.append("question")
        if slot.buttons and not slot.values:
            text += f" such as {_tidy(', '.join(slot.buttons))}"
            sources.append("buttons")

    value_ranges = []
    for index, value in enumerate(map(spell_value, slot.values)):
        text += ", " if index else " = "
        value_ranges.append((len(text), len(text) + len(value)))
        text += value
    if slot.values:
        sources.append("values")
    return Description(text, tuple(sources), tuple(value_ranges))


def _tidy(text: str, max_words: int = _MAX_WORDS) -> str:
    spoken = _PLACEHOLDER.sub(lambda match: name_to_words(match[1]), text)
    return " ".join(spoken.split()[:max_words])


def _look_up(intent: Intent) -> tuple[str, str] | None:
    """A prefix that only groups intents, as in `general.inform` or `smalltalk_greet`, does not count."""
    return _common_intents().get(_GROUP_PREFIX.sub("", name_to_words(intent.name)))


@cache
def _common_intents() -> dict[str, tuple[str, str]]:
    table = yaml.safe_load(Path(__file__).with_name("common_intents.yml").read_bytes())
    return {name: (role, entry["description"]) for role, entry in table.items() for name in entry["names"]}
