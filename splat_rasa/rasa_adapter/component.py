"""The pipeline component. Trained Rasa models store this module's path, so `SplatNLU` must stay importable from it."""

from __future__ import annotations

import json
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, List, Optional  # noqa: UP035 - Rasa's graph validation compares against typing.List.

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.nlu.constants import TOKENS_NAMES
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.nlu.tokenizers.tokenizer import Token
from rasa.shared.core.constants import ACTION_EXTRACT_SLOTS
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import InvalidConfigException
from rasa.shared.nlu.constants import ENTITIES, INTENT, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from rasa.shared.utils.io import raise_warning

from ..engine.checkpoint import locate, weights_hash
from ..engine.dialogue import Prediction
from ..engine.engine import Engine, Model
from ..errors import SplatError
from ..files import Node
from ..schema.domain import domain_to_schema, read_domain_files
from . import slot_filling
from .archive import Archive
from .history import is_payload, read_tracker
from .importer import carried_domain, load_domain
from .parse_data import no_intent, to_parse_data

logger = logging.getLogger(__name__)

_DOMAIN_NODE = "domain_provider"
_TOKEN = re.compile(r"\w+|[^\w\s]")


@DefaultV1Recipe.register(
    [DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR],
    is_trainable=True,
)
class SplatNLU(GraphComponent, IntentClassifier, EntityExtractorMixin):
    """Sets the intent, reports entities and fills slots, from the domain alone. `docs/rasa.md` lists the options.

    Neither `train` nor `process` takes `domain`: Rasa would then refuse a model that has no rules or stories.
    """

    _engine: Engine

    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self._config, self._storage, self._resource = config, storage, resource

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"model": None, "threads": 1, "fill_from_text": False, "domain": None}

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> SplatNLU:
        with _as_config_error():
            options = Node(config, "config.yml", "SplatNLU")
            options.only_keys(*cls.get_default_config())
            options["threads"].number()
            options["fill_from_text"].flag()
        return cls(config, model_storage, resource)

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        """Rasa reuses a cached `train` unless this changes, and its own fingerprint leaves descriptions out."""
        with _as_config_error():
            folder = locate(config.get("model"))
            domain = _domain_on_disk(config.get("domain"))
            return json.dumps([domain, str(folder.resolve()), weights_hash(folder)], default=str)

    def train(self, training_data: TrainingData) -> Resource:
        with _as_config_error():
            carried = None if self._config["domain"] else carried_domain(training_data)
            domain = carried or _domain_on_disk(self._config["domain"]) or {"intents": sorted(training_data.intents)}
            examples = [(e.get(INTENT), e.get(TEXT)) for e in training_data.intent_examples if e.get(TEXT)]
            archive = Archive.build(self._config["model"], domain, examples, training_data.entity_synonyms)
        if ACTION_EXTRACT_SLOTS in (domain.get("actions") or []):
            raise_warning(f"SplatNLU cannot fill slots while the domain lists `{ACTION_EXTRACT_SLOTS}`; remove it.")
        with self._storage.write_to(self._resource) as folder:
            archive.write(folder)
        return self._resource

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> SplatNLU:
        component = cls(config, model_storage, resource)
        with _as_config_error():
            with model_storage.read_from(resource) as folder:
                archive = Archive.read(folder)
            domain = [Node(archive.domain, "the domain")]
            if _DOMAIN_NODE in execution_context.graph_schema.nodes and not execution_context.is_finetuning:
                with model_storage.read_from(Resource(_DOMAIN_NODE)) as folder:
                    domain = read_domain_files(folder)
            source = archive.find_weights(config["model"])
            schema = archive.complete(domain_to_schema(domain, fill_from_text=config["fill_from_text"]), source)
            component._engine = Engine(schema, Model(source, threads=int(config["threads"])))
        slot_filling.install()
        return component

    def process(self, messages: List[Message], tracker: Optional[DialogueStateTracker] = None) -> List[Message]:  # noqa: UP006, UP045
        for message in messages:
            text = message.get(TEXT) or ""
            if is_payload(text):
                # Rasa reads the payload after the pipeline, and until then FallbackClassifier needs an intent.
                message.set(INTENT, no_intent(), add_to_output=True)
                continue
            parse_data = self._parse(text, tracker)
            parse_data[ENTITIES] = [*message.get(ENTITIES, []), *parse_data[ENTITIES]]
            for key, value in parse_data.items():
                message.set(key, value, add_to_output=True)
            if not message.get(TOKENS_NAMES[TEXT]):
                # `rasa test nlu` aligns entities with tokens.
                message.set(TOKENS_NAMES[TEXT], [Token(word[0], word.start()) for word in _TOKEN.finditer(text)])
        return messages

    def _parse(self, text: str, tracker: DialogueStateTracker | None) -> dict[str, Any]:
        schema, fill_from_text = self._engine.schema, self._config["fill_from_text"]
        try:
            history, state = read_tracker(tracker or DialogueStateTracker("", []), text)
            return to_parse_data(self._engine._read(history, state), schema, fill_from_text=fill_from_text)
        except Exception as error:
            # Rasa's tracebacks print local variables, and an error's message may quote the user.
            logger.error("SplatNLU failed on a message with %s, so the turn falls back.", type(error).__name__)
            return to_parse_data(Prediction(()), schema, fill_from_text=fill_from_text)


def _domain_on_disk(path: str | None) -> dict[str, Any]:
    if path and not Path(path).exists():
        raise SplatError(f"{path}: no such domain; correct SplatNLU's `domain` option")
    domain = Domain.load(path) if path else load_domain(Path())
    return {} if domain.is_empty() else domain.as_dict()


@contextmanager
def _as_config_error() -> Iterator[None]:
    """This is the one kind of error that Rasa shows without a traceback."""
    try:
        yield
    except SplatError as error:
        raise InvalidConfigException(str(error)) from None
