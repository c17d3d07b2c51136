"""Give a schema the NLU examples and synonyms that a bot already has."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from ..files import Node
from .types import Schema

_ANNOTATION = re.compile(r"\[(?P<text>[^\]]+)\](?:\([^:)]+(?::(?P<value>[^)]+))?\)|(?P<json>\{[^}]+\}|\[[^\]]*\]))")


def read_examples(files: Sequence[Node]) -> Iterator[tuple[str, str]]:
    """Each intent and text in NLU files, without entity annotations."""
    for block in (block for file in files for block in file["nlu"] if block["intent"]):
        # A retrieval intent, such as faq/opening_hours, is predicted by its first part.
        intent = block["intent"].text().partition("/")[0]
        yield from ((intent, _ANNOTATION.sub(r"\g<text>", text)) for text in _texts(block["examples"]))


def read_synonyms(files: Sequence[Node]) -> dict[str, str]:
    """From `synonym` blocks, and from annotations that give a value."""
    synonyms: dict[str, str] = {}
    for block in (block for file in files for block in file["nlu"]):
        if block["synonym"]:
            synonyms |= dict.fromkeys(_texts(block["examples"]), block["synonym"].text())
        elif block["intent"]:
            for annotation in (found for text in _texts(block["examples"]) for found in _ANNOTATION.finditer(text)):
                value = _annotated_value(annotation, block)
                if value not in (None, annotation["text"]):
                    synonyms[annotation["text"]] = str(value)
    return synonyms


def with_examples(
    schema: Schema, examples: Iterable[tuple[str, str]], synonyms: Mapping[str, str] | None = None
) -> Schema:
    """Sorted and without repeats, so that their order in the files changes nothing."""
    texts: dict[str, set[str]] = defaultdict(set)
    for intent, text in examples:
        texts[intent].add(text.strip())
    return replace(
        schema,
        intents=tuple(replace(intent, examples=tuple(sorted(texts[intent.name] - {""}))) for intent in schema.intents),
        synonyms=tuple(sorted((text.lower(), str(value)) for text, value in (synonyms or {}).items())),
    )


def _texts(examples: Node) -> list[str]:
    if isinstance(examples.value, list):
        return [(entry["text"] if isinstance(entry.value, dict) else entry).text().strip() for entry in examples]
    return [line.strip()[1:].strip() for line in examples.text().splitlines() if line.strip().startswith("-")]


def _annotated_value(annotation: re.Match[str], block: Node) -> object:
    if not (annotation["json"] or "").startswith("{"):
        return annotation["value"]
    try:
        return json.loads(annotation["json"]).get("value")
    except ValueError:
        raise block["examples"].error(f"{annotation['json']} is not JSON; check its quotes") from None
