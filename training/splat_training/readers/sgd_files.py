"""The files of Schema-Guided Dialogue (Rastogi et al. 2020), with the SGD-X wordings (Lee et al. 2022).

MultiWOZ 2.2 (Zang et al. 2020) has the same format.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from datasets import Dataset, Features, Value

from splat_rasa.errors import SplatError
from splat_rasa.files import read_json
from splat_rasa.schema.sgd import read_sgd_services
from splat_rasa.schema.types import Schema

from .files import Stamp, cached_rows, stamps

Row = dict[str, Any]

NO_ACTIVE_INTENT = "NONE"
_TEXT = Value("string")
_FEATURES = Features(
    dialogue=_TEXT,
    service=_TEXT,
    turns=[
        {
            "bot": _TEXT,
            "user": _TEXT,
            "asked": _TEXT,
            "active_intent": _TEXT,
            "acts": [_TEXT],
            "slots": [{"name": _TEXT, "values": [_TEXT]}],
        }
    ],
)


@dataclass(frozen=True)
class DialogueFiles:
    """MultiWOZ has one schema for all splits, and a frame for each of its services in every turn."""

    root: Path
    is_multiwoz: bool = False

    def paths(self, split: str) -> list[Path]:
        if not (files := sorted((self.root / split).glob("dialogues_*.json"))):
            raise SplatError(f"{self.root / split}: no dialogues_*.json; docs/training.md says how to get the corpus")
        return files

    def rows(self, split: str, *, every_frame: bool = True) -> Dataset:
        """One row for each dialogue and service. A turn that is about another service has no `active_intent`.

        Without `every_frame`, only the services that a dialogue lists get a row.
        """
        return cached_rows(
            _read_rows, _FEATURES, files=stamps(self.paths(split)), every_frame=every_frame and self.is_multiwoz
        )

    def schemas(self, split: str, variant: int = 0) -> dict[str, Schema]:
        """By the services' original names. Variants 1 to 5 are SGD-X's, whose slots and intents keep their order."""
        original = read_sgd_services(self.root / ("" if self.is_multiwoz else split) / "schema.json")
        if not variant:
            return original
        reworded = read_sgd_services(self.root / "sgd_x" / "data" / f"v{variant}" / split / "schema.json")
        return dict(zip(original, reworded.values(), strict=True))


def open_corpus(data: Path, name: str) -> DialogueFiles:
    return DialogueFiles(data / "multiwoz_2.2", is_multiwoz=True) if name == "multiwoz" else DialogueFiles(data / "sgd")


def _read_rows(files: Sequence[Stamp], every_frame: bool) -> Iterator[Row]:
    for file, *_ in files:
        for node in read_json(Path(file)):
            name = node["dialogue_id"].text()
            try:
                framed = (frame["service"] for turn in node.value["turns"] for frame in turn["frames"])
                services = sorted(set(framed)) if every_frame else node.value["services"]
                yield from [_read_row(node.value, service) for service in services]
            except (KeyError, TypeError, AttributeError) as error:
                raise node.error(f"not an SGD dialogue (id {name}: {error!r}); replace the file") from None


def _read_row(dialogue: Row, service: str) -> Row:
    turns, bot, asked = [], "", None
    for turn in dialogue["turns"]:
        frame: Row = next((frame for frame in turn["frames"] if frame["service"] == service), {})
        actions = frame.get("actions", [])
        if turn["speaker"] == "SYSTEM":
            requested = [action["slot"] for action in actions if action["act"] == "REQUEST"]
            bot, asked = turn["utterance"], requested[0] if len(requested) == 1 else None
            continue
        state = frame.get("state", {})
        turns.append(
            {
                "bot": bot,
                "user": turn["utterance"],
                "asked": asked,
                "active_intent": state.get("active_intent"),
                "acts": [action["act"] for action in actions],
                "slots": [{"name": name, "values": values} for name, values in state.get("slot_values", {}).items()],
            }
        )
    return {"dialogue": dialogue["dialogue_id"], "service": service, "turns": turns}
