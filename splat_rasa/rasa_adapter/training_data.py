"""Read the NLU data that Rasa has loaded."""

from __future__ import annotations

from rasa.shared.nlu.constants import ENTITIES, TEXT
from rasa.shared.nlu.training_data.training_data import TrainingData

from ..files import Node
from ..schema.examples import Nlu, annotate, check_regex
from ..schema.types import Example


def to_nlu(data: TrainingData) -> Nlu:
    examples = [
        Example(
            message.get_full_intent(),
            message.get(TEXT),
            tuple(annotate(entity["start"], entity["end"], entity) for entity in message.get(ENTITIES) or ()),
        )
        for message in data.intent_examples
        if message.get(TEXT)
    ]
    regexes = [
        (regex["name"], check_regex(regex["pattern"], Node(None, "the NLU data", f"regex {regex['name']}")))
        for regex in data.regex_features
    ]
    # Rasa 1 let a table name a file in place of its values.
    tables = [table for table in data.lookup_tables if isinstance(table["elements"], list)]
    lookups = [(table["name"], value) for table in tables for value in table["elements"]]
    return Nlu(examples, dict(data.entity_synonyms), regexes, lookups)
