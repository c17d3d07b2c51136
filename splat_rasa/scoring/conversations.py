"""Read a conversations file. `docs/cli.md` gives the format."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from ..engine.conversation import check_slot_name
from ..engine.values import to_number
from ..errors import SplatError
from ..files import Node, read_yaml
from ..schema.types import FALLBACK_INTENT, Schema, SlotKind, Value

FORMAT_VERSION = 1


@dataclass(frozen=True)
class UserTurn:
    """Any of `intents` is right, as is any of the values listed for a slot. No intents means that it is not scored."""

    text: str
    intents: tuple[str, ...]
    slots: dict[str, tuple[Value | None, ...]]


@dataclass(frozen=True)
class BotTurn:
    text: str
    asks: str | None


@dataclass(frozen=True)
class SetTurn:
    slots: dict[str, Value | None]


@dataclass(frozen=True)
class Script:
    name: str
    turns: tuple[UserTurn | BotTurn | SetTurn, ...]


def read_conversations(path: Path, schema: Schema) -> list[Script]:
    root = read_yaml(path, as_text=True)
    if root["version"].text() not in ("", str(FORMAT_VERSION)):
        raise root["version"].error(
            f"this release reads version {FORMAT_VERSION}; remove the key or upgrade splat-rasa"
        )
    scripts = []
    for number, node in enumerate(root["conversations"], 1):
        node.only_keys("name", "turns")
        turns = tuple(_read_turn(turn, schema) for turn in node["turns"])
        scripts.append(Script(node["name"].text() or f"conversation {number}", turns))
    if not any(isinstance(turn, UserTurn) for script in scripts for turn in script.turns):
        raise root["conversations"].error("holds no user turns; list conversations, each with a `name` and `turns`")
    return scripts


def _read_turn(node: Node, schema: Schema) -> UserTurn | BotTurn | SetTurn:
    if "user" in node:
        node.only_keys("user", "intent", "slots")
        intents = tuple(_intent(option, schema) for option in _options(node["intent"]) if option)
        slots = {
            _slot(key, value, schema): tuple(_value(option, key, schema) for option in _options(value))
            for key, value in node["slots"].items()
        }
        return UserTurn(node["user"].text(), intents, slots)
    if "bot" in node:
        node.only_keys("bot", "asks")
        return BotTurn(node["bot"].text(), _slot(node["asks"].text(), node["asks"], schema) if node["asks"] else None)
    if "set" in node:
        node.only_keys("set")
        return SetTurn({_slot(key, value, schema): _value(value, key, schema) for key, value in node["set"].items()})
    raise node.error("is no turn; start it with `user`, `bot` or `set`")


def _options(node: Node) -> list[Node]:
    if not isinstance(node.value, dict):
        return [node]
    node.only_keys("one_of")
    if not (options := list(node["one_of"])):
        raise node["one_of"].error("is empty; list the right answers")
    return options


def _value(node: Node, name: str, schema: Schema) -> Value | None:
    """The file is read as text, so the slot's type decides what `007` or `true` is."""
    if isinstance(node.value, list):
        return list(node.texts())
    kind = next((slot.kind for slot in schema.slots if slot.name == name), None)
    text = node.text()
    if kind in (SlotKind.BOOLEAN, None) and text.lower() in ("true", "false"):
        return text.lower() == "true"
    if kind is SlotKind.NUMBER and (number := to_number(text)) is not None:
        return number
    if node and kind in (SlotKind.BOOLEAN, SlotKind.NUMBER):
        raise node.error(f"is a {kind.value} slot; give {'a number' if kind is SlotKind.NUMBER else 'true or false'}")
    return text if node else None


def _intent(node: Node, schema: Schema) -> str:
    if node.text() not in (FALLBACK_INTENT, *(intent.name for intent in schema.intents)):
        raise node.error(f"unknown intent '{node.text()}'; declare it under `intents` in the domain")
    return node.text()


def _slot(name: str, node: Node, schema: Schema) -> str:
    try:
        check_slot_name(schema, name)
    except SplatError as error:
        raise node.error(str(error)) from None
    return name
