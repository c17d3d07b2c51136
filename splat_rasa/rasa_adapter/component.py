"""The pipeline component. Trained Rasa models store this module's path, so `SplatNLU` must stay importable from it."""

from __future__ import annotations

import json
import logging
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
from rasa.shared.nlu.constants import ENTITIES, INTENT, RESPONSE_SELECTOR, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from rasa.shared.utils.io import raise_warning

from ..engine.checkpoint import locate, weights_hash
from ..engine.dialogue import Prediction
from ..engine.engine import Engine
from ..engine.model import Model
from ..engine.patterns import WORD
from ..errors import SplatError
from ..files import Node
from ..schema.domain import read_domain_files
from ..schema.options import Options
from . import slot_filling
from .archive import Archive, find_weights
from .errors import as_config_error
from .history import is_payload, read_tracker
from .importer import carried_domain, load_domain
from .merging import MergingMessage
from .parse_data import no_intent, select_responses, to_parse_data
from .training_data import to_nlu

logger = logging.getLogger(__name__)

_DOMAIN_NODE = "domain_provider"


@DefaultV1Recipe.register(
    [DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR],
    is_trainable=True,
)
class SplatNLU(GraphComponent, IntentClassifier, EntityExtractorMixin):
    """Sets the intent, reports entities and fills slots, from the domain alone. `docs/rasa.md` lists the options.

    Neither `train` nor `process` takes `domain`: Rasa would then refuse a model that has no rules or stories.
    """

    _engine: Engine
    # The retrieval intents' responses, unless the pipeline has a `ResponseSelector` to choose among them.
    _responses: dict[str, Any] | None

    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self._config, self._storage, self._resource = config, storage, resource
        with as_config_error():
            self._options = Options.read(Node(config, "config.yml", "SplatNLU"))

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"model": None, "threads": 1, "domain": None, **Options.defaults()}

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> SplatNLU:
        with as_config_error():
            options = Node(config, "config.yml", "SplatNLU")
            options.only_keys(*cls.get_default_config())
            options["threads"].number()
        return cls(config, model_storage, resource)

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        """Rasa reuses a cached `train` unless this changes, and its own fingerprint leaves descriptions out."""
        with as_config_error():
            folder = locate(config.get("model"))
            domain = _domain_on_disk(config.get("domain"))
            return json.dumps([domain, str(folder.resolve()), weights_hash(folder)], default=str)

    def train(self, training_data: TrainingData) -> Resource:
        with as_config_error():
            carried = None if self._config["domain"] else carried_domain(training_data)
            domain = carried or _domain_on_disk(self._config["domain"]) or {"intents": sorted(training_data.intents)}
            # Rasa adds the responses among the training data to the domain only later.
            domain["responses"] = (domain.get("responses") or {}) | training_data.responses
            archive = Archive.build(self._config["model"], domain, to_nlu(training_data), self._options)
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
        with as_config_error():
            with model_storage.read_from(resource) as folder:
                archive = Archive.read(folder)
            domain = [Node(archive.domain, "the domain")]
            if _DOMAIN_NODE in execution_context.graph_schema.nodes and not execution_context.is_finetuning:
                with model_storage.read_from(Resource(_DOMAIN_NODE)) as folder:
                    domain = read_domain_files(folder)
            source = find_weights(config["model"], archive.folder)
            schema = archive.schema(domain, component._options, source)
            component._engine = Engine(schema, Model(source, threads=int(config["threads"])))
        nodes = execution_context.graph_schema.nodes.values()
        has_selector = any(base.__name__ == "ResponseSelector" for node in nodes for base in node.uses.__mro__)
        responses = {name: node.value for file in domain for name, node in file["responses"].items() if "/" in name}
        component._responses = None if has_selector else responses
        slot_filling.install()
        return component

    def process(self, messages: List[Message], tracker: Optional[DialogueStateTracker] = None) -> List[Message]:  # noqa: UP006, UP045
        return [self._process(MergingMessage.of(message), tracker) for message in messages]

    def _process(self, message: Message, tracker: DialogueStateTracker | None) -> Message:
        text = message.get(TEXT) or ""
        if is_payload(text):
            # Rasa reads the payload after the pipeline, and until then FallbackClassifier needs an intent.
            message.set(INTENT, no_intent(), add_to_output=True)
            return message
        prediction = self._predict(text, tracker)
        parse_data = to_parse_data(prediction, self._engine.schema, self._options)
        parse_data[ENTITIES] = [*message.get(ENTITIES, []), *parse_data[ENTITIES]]
        if prediction and prediction.variants and self._responses is not None:
            parse_data[RESPONSE_SELECTOR] = select_responses(prediction, self._responses)
        for key, value in parse_data.items():
            message.set(key, value, add_to_output=True)
        if not message.get(TOKENS_NAMES[TEXT]):
            # `rasa test nlu` aligns entities with tokens.
            message.set(TOKENS_NAMES[TEXT], [Token(word[0], word.start()) for word in WORD.finditer(text)])
        return message

    def _predict(self, text: str, tracker: DialogueStateTracker | None) -> Prediction | None:
        try:
            return self._engine._read(*read_tracker(tracker or DialogueStateTracker("", []), text))
        except Exception as error:
            # Rasa's tracebacks print local variables, and an error's message may quote the user.
            logger.error("SplatNLU failed on a message with %s, so the turn falls back.", type(error).__name__)
            return None


def _domain_on_disk(path: str | None) -> dict[str, Any]:
    if path and not Path(path).exists():
        raise SplatError(f"{path}: no such domain; correct SplatNLU's `domain` option")
    domain = Domain.load(path) if path else load_domain(Path())
    return {} if domain.is_empty() else domain.as_dict()
