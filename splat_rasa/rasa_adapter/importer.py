"""Let `rasa train` build a pipeline for a bot that has no NLU examples."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from rasa.shared.core.domain import Domain
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from ..schema.read import find_domain

_DOMAIN_KEY = "splat_domain"


class SplatImporter(RasaFileImporter):
    """`RasaFileImporter`, plus an example with no text that carries the domain.

    With no example at all, Rasa drops the whole pipeline. And `rasa train nlu` gives a component no domain.
    """

    def get_nlu_data(self, language: str | None = "en") -> TrainingData:
        domain = self.get_domain() if self._domain_path else load_domain(Path(self.config_file or "").parent)
        if domain.is_empty():
            return super().get_nlu_data(language)
        carrier = Message({_DOMAIN_KEY: json.dumps(domain.as_dict(), default=str)})
        # Rasa warns about an example that stands alone.
        return super().get_nlu_data(language).merge(TrainingData([carrier, Message({_DOMAIN_KEY: ""})]))


def carried_domain(training_data: TrainingData) -> dict[str, Any] | None:
    carried = (example.get(_DOMAIN_KEY) for example in training_data.training_examples)
    return next((json.loads(domain) for domain in carried if domain), None)


def load_domain(project: Path) -> Domain:
    """The domain under one of its usual names in a folder, or an empty one."""
    path = find_domain(project)
    return Domain.empty() if path == project else Domain.load(path)
