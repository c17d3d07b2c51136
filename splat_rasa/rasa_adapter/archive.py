"""What `SplatNLU` keeps in a trained Rasa model."""

from __future__ import annotations

import hashlib
import json
import logging
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from ..engine.checkpoint import weights_hash
from ..engine.engine import Model
from ..engine.intents import learn_examples, with_learned
from ..errors import SplatError
from ..files import Node, read_json
from ..schema.describe import describe_intent
from ..schema.domain import domain_to_schema
from ..schema.examples import with_examples
from ..schema.types import Schema

logger = logging.getLogger(__name__)

_FILE = "splat_nlu.json"
_VERSION = 1


@dataclass(frozen=True, kw_only=True)
class Archive:
    """The weights are only named, by `folder` and `sha256`: in the archive they would slow every `rasa train`.

    `learned` holds the intents' fitted vectors. The examples stay beside them, so that they can be fitted again.
    """

    folder: str | None
    sha256: str
    domain: dict[str, Any]
    examples: list[tuple[str, str]]
    synonyms: dict[str, str]
    learned_from: str
    learned: dict[str, tuple[float, ...]]

    @classmethod
    def build(
        cls, source: str | None, domain: dict[str, Any], examples: list[tuple[str, str]], synonyms: dict[str, str]
    ) -> Archive:
        schema = with_examples(domain_to_schema([Node(domain, "the domain")]), examples)
        if not schema.intents:
            raise SplatError("SplatNLU found no intents; list them in domain.yml, or name that in the `domain` option")
        intents = learn_examples(schema, Model(source)._embed).intents
        return cls(
            folder=str(Path(source).resolve()) if source and Path(source).is_dir() else None,
            sha256=weights_hash(source),
            domain=domain,
            examples=examples,
            synonyms=synonyms,
            learned_from=_fingerprint(schema),
            learned={intent.name: intent.learned for intent in intents if intent.learned},
        )

    @classmethod
    def read(cls, folder: Path) -> Archive:
        stored = read_json(folder / _FILE).value
        if stored.pop("version") > _VERSION:
            raise SplatError("this Rasa model was trained with a later release; upgrade splat-rasa")
        return cls(**stored)

    def write(self, folder: Path) -> None:
        (folder / _FILE).write_text(json.dumps({"version": _VERSION, **asdict(self)}, default=str), encoding="utf-8")

    def find_weights(self, source: str | None) -> str | Path | None:
        """A relative folder that is not here is looked for where it was at training."""
        return Path(self.folder) if self.folder and source and not Path(source).is_dir() else source

    def complete(self, schema: Schema, source: str | Path | None) -> Schema:
        """Add the examples, and what was learned from them if that still holds. Otherwise the engine learns anew."""
        schema = with_examples(schema, self.examples, self.synonyms)
        if weights_hash(source) != self.sha256:
            logger.info("SPLAT's weights have changed since this Rasa model was trained. The new ones are used.")
            return schema
        return with_learned(schema, self.learned) if _fingerprint(schema) == self.learned_from else schema


def _fingerprint(schema: Schema) -> str:
    material = [(intent.name, describe_intent(intent).text, intent.examples) for intent in schema.intents]
    return hashlib.sha256(json.dumps(material).encode()).hexdigest()
