"""The component that answers from documents. Trained Rasa models store this module's path, so it must stay."""

from __future__ import annotations

import json
import logging
import re
from pathlib import Path
from typing import Any, List, Optional  # noqa: UP035 - Rasa's graph validation compares against typing.List.

import numpy as np
from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ENTITIES, INTENT, INTENT_RANKING_KEY, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from ..answers.answerer import MAX_QUESTION_CHARACTERS, Answerer, Models
from ..answers.index import embed_passages
from ..answers.passages import Passage, read_passages
from ..engine.checkpoint import locate, weights_hash
from ..engine.dialogue import State
from ..errors import SplatError
from ..files import Node, read_json
from ..schema.describe import common_role
from ..schema.types import DOCUMENTS_INTENT, FALLBACK_INTENT, Intent
from . import quoting, slot_filling
from .archive import absolute_folder, find_weights
from .errors import as_config_error
from .history import is_payload, read_tracker
from .parse_data import ANSWER_KEY, KEY

logger = logging.getLogger(__name__)

_PASSAGES_FILE, _VECTORS_FILE = "splat_answers.json", "vectors.npy"
_VERSION = 1
_QUESTION = re.compile(
    r"\?|(^|[,.!] *)(wh(at|en|ere|ich|o|y)|how|(can|could|may|do|does|did|is|are|am|will|would|should|must) \w)",
    re.IGNORECASE,
)
# These are what a question about something else is most often taken for.
_WEAK_ROLES = ("answer", "affirm", "deny", "help", "out_of_scope")


@DefaultV1Recipe.register([DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER], is_trainable=True)
class SplatAnswers(GraphComponent):
    """Gives a question that the documents answer the intent `splat_question`. `docs/answers.md` lists the options."""

    _answerer: Answerer

    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self._config, self._storage, self._resource = config, storage, resource

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"documents": None, "model": None, "threads": 1, "min_confidence": 0.5}

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> SplatAnswers:
        with as_config_error():
            options = _options(config)
            options.only_keys(*cls.get_default_config())
            for key in ("threads", "min_confidence"):
                options[key].number()
        return cls(config, model_storage, resource)

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        """Rasa reuses a cached `train` unless this changes."""
        with as_config_error():
            folder = locate(config.get("model"))
            return repr([_read_documents(config), str(folder.resolve()), weights_hash(folder), weights_hash(None)])

    def train(self, training_data: TrainingData) -> Resource:
        with as_config_error():
            passages, models = _read_documents(self._config), Models.load(self._config["model"])
        stored = {
            "version": _VERSION,
            "folder": absolute_folder(self._config["model"]),
            "sha256": weights_hash(models.encoder_folder),
            "passages": list(map(vars, passages)),
        }
        with self._storage.write_to(self._resource) as folder:
            (folder / _PASSAGES_FILE).write_text(json.dumps(stored), encoding="utf-8")
            np.save(folder / _VECTORS_FILE, embed_passages(passages, models.encoder))
        return self._resource

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> SplatAnswers:
        component = cls(config, model_storage, resource)
        with as_config_error(), model_storage.read_from(resource) as folder:
            stored = read_json(folder / _PASSAGES_FILE).value
            if stored["version"] > _VERSION:
                raise SplatError("this Rasa model was trained with a later release; upgrade splat-rasa")
            models = Models.load(find_weights(config["model"], stored["folder"]), threads=int(config["threads"]))
            passages = [Passage(**entry) for entry in stored["passages"]]
            is_current = weights_hash(models.encoder_folder) == stored["sha256"]
            vectors = np.load(folder / _VECTORS_FILE) if is_current else embed_passages(passages, models.encoder)
        component._answerer = Answerer(passages, vectors, models)
        quoting.install()
        slot_filling.install()
        return component

    def process(self, messages: List[Message], tracker: Optional[DialogueStateTracker] = None) -> List[Message]:  # noqa: UP006, UP045
        for message in messages:
            try:
                self._process(message, tracker or DialogueStateTracker("", []))
            except Exception as error:
                # Rasa's tracebacks print local variables, and an error's message may quote the user.
                logger.error("SplatAnswers failed on a message with %s, so it is left as it was.", type(error).__name__)
        return messages

    def _process(self, message: Message, tracker: DialogueStateTracker) -> None:
        text = message.get(TEXT) or ""
        if is_payload(text) or len(text) > MAX_QUESTION_CHARACTERS:
            return
        needed = max(self._config["min_confidence"], _rival_confidence(message, read_tracker(tracker, text)[1]))
        if needed >= 1 or not (answer := self._answerer.ask(text)) or answer.confidence < needed:
            return
        intent = {"name": DOCUMENTS_INTENT, "confidence": answer.confidence}
        quoted = {"answer": answer.text, "sentence": answer.sentence, "source": answer.source}
        changes = {INTENT: intent, INTENT_RANKING_KEY: [intent], ENTITIES: [], ANSWER_KEY: quoted}
        if ours := message.get(KEY):
            changes[KEY] = ours | {"slots": {}, "confidences": {}, "spans": {}}
        for key, value in changes.items():
            message.set(key, value, add_to_output=True)


def _rival_confidence(message: Message, state: State) -> float:
    """How sure the pipeline is of another reading. At 1 the documents are not even asked."""
    intent, is_question = message.get(INTENT) or {}, bool(_QUESTION.search(message.get(TEXT)))
    if (reply := message.get(KEY, {}).get("confidences", {}).get(state.asked)) is not None:
        return reply if is_question else 1.0
    name = intent.get("name") or FALLBACK_INTENT
    if name == FALLBACK_INTENT:
        return 0.0
    if not is_question:
        return 1.0
    return 0.0 if name == state.form_intent or common_role(Intent(name)) in _WEAK_ROLES else intent["confidence"]


def _options(config: dict[str, Any]) -> Node:
    return Node(config, "config.yml", "SplatAnswers")


def _read_documents(config: dict[str, Any]) -> list[Passage]:
    return read_passages(Path(_options(config)["documents"].required_text()))
