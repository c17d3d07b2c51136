"""What `SplatNLU` keeps in a trained Rasa model."""

from __future__ import annotations

import hashlib
import json
import logging
from dataclasses import dataclass, is_dataclass, replace
from pathlib import Path
from typing import Any

from ..engine.checkpoint import locate, weights_hash
from ..engine.intents import learn_intents, matched_by_meaning, with_learned
from ..engine.model import Model
from ..engine.tagger import learn_entities
from ..errors import SplatError
from ..files import Node, read_json
from ..schema.describe import describe_intent
from ..schema.domain import domain_to_schema
from ..schema.examples import Nlu, with_nlu
from ..schema.options import Options
from ..schema.types import Annotation, Classifier, Example, Learned, Schema

logger = logging.getLogger(__name__)

_FILE = "splat_nlu.json"
_VERSION = 2


@dataclass(frozen=True, kw_only=True)
class Archive:
    """The weights are only named, by `folder` and `sha256`: in the archive they would slow every `rasa train`.

    `learned` holds the intents' fitted vectors, and `classifiers` the entities'. The NLU data stays beside them, so
    that they can be fitted again.
    """

    folder: str | None
    sha256: str
    domain: dict[str, Any]
    nlu: Nlu
    learned_from: str
    learned: dict[str, Learned]
    classifiers: tuple[Classifier, ...]

    @classmethod
    def build(cls, source: str | None, domain: dict[str, Any], nlu: Nlu, options: Options) -> Archive:
        schema = _schema([Node(domain, "the domain")], nlu, options)
        if not schema.intents:
            raise SplatError("SplatNLU found no intents; list them in domain.yml, or name that in the `domain` option")
        model = Model(source)
        intents = matched_by_meaning(learn_intents(schema, model))
        return cls(
            folder=absolute_folder(source),
            sha256=weights_hash(source),
            domain=domain,
            nlu=nlu,
            learned_from=_fingerprint(schema),
            learned={intent.name: intent.learned for intent in intents if intent.learned},
            classifiers=learn_entities(schema, model).classifiers,
        )

    @classmethod
    def read(cls, folder: Path) -> Archive:
        stored = read_json(folder / _FILE).value
        if (version := stored.pop("version")) > _VERSION:
            raise SplatError("this Rasa model was trained with a later release; upgrade splat-rasa")
        if version == 1:
            stored = _from_version_1(stored)
        examples = [
            Example(e["intent"], e["text"], tuple(Annotation(**note) for note in e["annotations"]))
            for e in stored["nlu"]["examples"]
        ]
        regexes, lookups = ([(name, text) for name, text in stored["nlu"][key]] for key in ("regexes", "lookups"))
        classifiers = (Classifier(c["name"], tuple(c["labels"]), tuple(c["weights"])) for c in stored["classifiers"])
        nlu = Nlu(examples, stored["nlu"]["synonyms"], regexes, lookups)
        learned = {name: Learned(tuple(e["vector"]), tuple(e["outliers"])) for name, e in stored["learned"].items()}
        return cls(**stored | {"nlu": nlu, "learned": learned, "classifiers": tuple(classifiers)})

    def write(self, folder: Path) -> None:
        def plain(part: object) -> object:
            """`asdict` would copy every weight, one by one. A domain may hold a date."""
            return vars(part) if is_dataclass(part) else str(part)

        (folder / _FILE).write_text(json.dumps({"version": _VERSION, **vars(self)}, default=plain), encoding="utf-8")

    def schema(self, domain: list[Node], options: Options, source: str | Path | None) -> Schema:
        """With what was learned from the NLU data, if that still holds. Otherwise the engine learns anew."""
        schema = _schema(domain, self.nlu, options)
        if weights_hash(source) != self.sha256:
            logger.info("SPLAT's weights have changed since this Rasa model was trained. The new ones are used.")
            return schema
        schema = replace(schema, classifiers=self.classifiers)
        return with_learned(schema, self.learned) if _fingerprint(schema) == self.learned_from else schema


def absolute_folder(source: str | None) -> str | None:
    return str(Path(source).resolve()) if source and Path(source).is_dir() else None


def find_weights(source: str | None, folder_at_training: str | None) -> Path:
    """A relative folder that is not here is looked for where it was at training."""
    return locate(Path(folder_at_training) if folder_at_training and source and not Path(source).is_dir() else source)


def _schema(domain: list[Node], nlu: Nlu, options: Options) -> Schema:
    return options.apply(with_nlu(domain_to_schema(domain, fill_from_text=options.fill_from_text), nlu))


def _from_version_1(stored: dict[str, Any]) -> dict[str, Any]:
    """It held no annotations, and vectors without spelling, which are fitted again."""
    examples = [{"intent": intent, "text": text, "annotations": []} for intent, text in stored.pop("examples")]
    nlu = {"examples": examples, "synonyms": stored.pop("synonyms"), "regexes": [], "lookups": []}
    return stored | {"nlu": nlu, "learned_from": "", "learned": {}, "classifiers": []}


def _fingerprint(schema: Schema) -> str:
    material = [(intent.name, describe_intent(intent).text, intent.examples) for intent in matched_by_meaning(schema)]
    return hashlib.sha256(json.dumps(material).encode()).hexdigest()
