"""Read the corpus's files. `docs/corpus.md` gives their format."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

FOLDER = Path(__file__).parent
MARKUP = re.compile(r"\{(?P<slot>\w+)\}|\[(?P<words>[^\]]+)\]\((?P<implied>\w+)=(?P<value>[^)]+)\)")

Alternatives = tuple[str, ...]


@dataclass(frozen=True)
class IntentScript:
    name: str
    aka: Alternatives
    about: Alternatives
    reply: Alternatives
    says: Alternatives
    form: tuple[str, ...]


@dataclass(frozen=True)
class SlotScript:
    name: str
    kind: str
    aka: Alternatives
    about: Alternatives
    asks: Alternatives
    says: Alternatives
    values: Alternatives
    wordings: dict[str, Alternatives]
    implies: dict[str, Alternatives]
    range: tuple[int, int]
    answers: Alternatives
    changes: Alternatives
    any: Alternatives


@dataclass(frozen=True)
class Service:
    name: str
    intents: dict[str, IntentScript]
    slots: dict[str, SlotScript]
    remarks: Alternatives
    unsupported: Alternatives
    chats: tuple[str, ...] = ()


@dataclass(frozen=True)
class Parts:
    """Slots that together hold what one slot could, and the patterns that say them all at once.

    `added` is the share of services with no such slot that get them too.
    """

    wholes: Alternatives
    slots: dict[str, SlotScript]
    added: float


def read_services(folder: str = "services") -> list[Service]:
    return [read_service(path) for path in sorted((FOLDER / folder).glob("*.yml"))]


def read_service(path: Path) -> Service:
    return _service(path.stem, _load(path))


def read_requests() -> list[Service]:
    """Each task as a service with one intent, which has the task's name."""
    tasks = (task for path in sorted((FOLDER / "requests").glob("*.yml")) for task in _load(path).items())
    return [_service(name, {"intents": {name: entry}, "slots": entry["slots"]}) for name, entry in tasks]


def _service(service_name: str, content: dict[str, Any]) -> Service:
    intents = {
        name: IntentScript(
            name,
            *(_alternatives(entry.get(key, "")) for key in ("aka", "about", "reply", "says")),  # type: ignore[arg-type]
            form=tuple(entry.get("form", "").split()),  # type: ignore[misc]
        )
        for name, entry in content["intents"].items()
    }
    remarks, unsupported = (_alternatives(content.get(key, "")) for key in ("remarks", "unsupported"))
    return Service(service_name, intents, _slots(content), remarks, unsupported, tuple(content.get("chats", ())))


def read_phrases(name: str) -> dict[str, Alternatives]:
    return _by_key(_load(FOLDER / name))


def read_parts() -> dict[str, Parts]:
    entries = _load(FOLDER / "parts.yml")
    return {
        kind: Parts(_alternatives(entry["wholes"]), _slots(entry), float(entry.get("added", 0)))
        for kind, entry in entries.items()
    }


def _slots(content: dict[str, Any]) -> dict[str, SlotScript]:
    return {name: _slot(name, entry) for name, entry in content.get("slots", {}).items()}


def _slot(name: str, entry: dict[str, Any]) -> SlotScript:
    values = entry.get("values", "")
    low, high = (int(float(bound)) for bound in entry.get("range", "1 10").split())
    return SlotScript(
        name,
        entry["kind"],
        aka=_alternatives(entry.get("aka", "")),
        about=_alternatives(entry["about"]),
        asks=_alternatives(entry["asks"]),
        says=_alternatives(entry.get("says", "")),
        values=tuple(values) if isinstance(values, dict) else _alternatives(values),
        wordings=_by_key(values) if isinstance(values, dict) else {},
        implies=_by_key(entry.get("implies", {})),
        range=(low, high),
        answers=_alternatives(entry.get("answers", "")),
        changes=_alternatives(entry.get("changes", "")),
        any=_alternatives(entry.get("any", "")),
    )


def _load(path: Path) -> dict[str, Any]:
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)


def _by_key(blocks: dict[str, str]) -> dict[str, Alternatives]:
    return {key: _alternatives(block) for key, block in blocks.items()}


def _alternatives(block: str) -> Alternatives:
    return tuple(filter(None, (part.strip() for part in re.split(r" \| |\n", block))))
