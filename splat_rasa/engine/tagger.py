"""Learn entities, roles and groups from a bot's annotated examples, on the frozen encoder."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from ..schema.types import Classifier, Example, Schema
from .dialogue import Exchange
from .linear import fit_softmax, softmax, unit
from .model import Model, on_every_core

LEAST_PROBABILITY = 0.03
_ENTITIES = "entities"
_NONE = ""
_PULL = 0.01
_MAX_EXAMPLES = 3000
_MAX_ENTITY_WORDS = 30
_N_ORDINALS = 4


@dataclass(frozen=True)
class Words:
    """characters: [words, 2]; spelled, contextual: [words, width], unit vectors of each alone and in its sentence."""

    text: str
    characters: np.ndarray
    spelled: np.ndarray
    contextual: np.ndarray

    @classmethod
    def read(cls, text: str, model: Model) -> Words:
        """As a reply, because that is how the encoder was trained to find values."""
        starts, characters = model._segmenter.words(text)
        tokens = model._network.encode(model._segmenter.exchange(Exchange("", text))).signatures[2:-1]
        spelled, contextual = np.split(np.add.reduceat(tokens, starts) if len(starts) else tokens, 2, axis=1)
        return cls(text, characters, unit(spelled), unit(contextual))

    def features(self) -> np.ndarray:
        """[words, features]: each word, its neighbours and its shape."""
        padded = np.pad(0.6 * self.spelled, ((1, 1), (0, 0)))
        words = [self.text[start:end] for start, end in self.characters.tolist()]
        shapes = [(1, w.isdigit(), any(map(str.isdigit, w)), not w.isalnum(), min(len(w) / 12, 1)) for w in words]
        shape = 0.5 * np.array(shapes, np.float32).reshape(-1, 5)
        return np.hstack([self.spelled, 2 * self.contextual, padded[:-2], padded[2:], shape])

    def within(self, start: int, end: int) -> np.ndarray:
        return np.flatnonzero((self.characters[:, 0] < end) & (start < self.characters[:, 1]))

    def mention_features(self, start: int, end: int, ordinal: int) -> np.ndarray:
        """What tells a role or a group: the words around a mention, and how many of its entity came before."""
        inside, padded = self.within(start, end), np.pad(self.spelled, ((2, 1), (0, 0)))
        around = padded[[inside[0], inside[0] + 1, inside[-1] + 3]] * np.array([[0.5], [1], [0.7]], np.float32)
        place = np.eye(_N_ORDINALS, dtype=np.float32)[min(ordinal, _N_ORDINALS - 1)]
        return np.concatenate([2 * unit(self.contextual[inside].sum(axis=0)), around.ravel(), place])


def learn_entities(schema: Schema, model: Model) -> Schema:
    """Fill in the schema's `classifiers`, unless that has been done."""
    if model._joint or schema.classifiers or not schema.annotated:
        return schema
    examples = _sample(schema.annotated)
    rows: dict[str, list[tuple[np.ndarray, str]]] = defaultdict(list)
    sentences = on_every_core(lambda text: Words.read(text, model), [example.text for example in examples])
    for example, words in zip(examples, sentences, strict=True):
        labels = np.full(len(words.characters), _NONE, object)
        ordinals: Counter[str] = Counter()
        for note in sorted(note for note in example.annotations if len(words.within(note.start, note.end))):
            labels[words.within(note.start, note.end)] = note.entity
            features = words.mention_features(note.start, note.end, ordinals[note.entity])
            rows[f"role of {note.entity}"].append((features, note.role))
            rows[f"group of {note.entity}"].append((features, note.group))
            ordinals[note.entity] += 1
        rows[_ENTITIES] += zip(words.features(), labels, strict=True)
    labelled = {name: pairs for name, pairs in rows.items() if any(label for _, label in pairs)}
    return replace(schema, classifiers=tuple(_fit(name, pairs) for name, pairs in labelled.items()))


def _sample(examples: tuple[Example, ...]) -> list[Example]:
    """Past the limit, examples with no annotation are the first to go."""
    shuffled = Random(0).sample(examples, len(examples))
    return sorted(shuffled, key=lambda example: not example.annotations)[:_MAX_EXAMPLES]


def _fit(name: str, rows: list[tuple[np.ndarray, str]]) -> Classifier:
    labels = sorted({label for _, label in rows} | ({_NONE} if name == _ENTITIES else set()))
    inputs, indices = np.array([row for row, _ in rows]), np.array([labels.index(label) for _, label in rows])
    weights = fit_softmax(inputs, indices, np.zeros((len(labels), inputs.shape[1]), np.float32), pull=_PULL)
    return Classifier(name, tuple(labels), tuple(map(tuple, weights.tolist())))


class Tagger:
    def __init__(self, schema: Schema, model: Model) -> None:
        fitted = learn_entities(schema, model).classifiers
        self._classifiers = {c.name: (c.labels, np.array(c.weights, np.float32)) for c in fitted}
        self._model = model

    def read(self, text: str) -> Words | None:
        """None where the bot has no annotations to compare the words with."""
        return Words.read(text, self._model) if self._classifiers else None

    def mentions(self, words: Words) -> Iterator[tuple[str, int, int, float]]:
        """Entity, start, end and probability. A run is as likely as its weakest word, or its strongest neighbour."""
        labels, weights = self._classifiers[_ENTITIES]
        characters = words.characters.tolist()
        for entity, column in zip(labels[1:], softmax(words.features() @ weights.T).T[1:], strict=True):
            inside = [0.0, *column.tolist(), 0.0]
            for first in np.flatnonzero(column >= LEAST_PROBABILITY).tolist():
                weakest = 1 - inside[first]
                for last in range(first, min(first + _MAX_ENTITY_WORDS, len(characters))):
                    if (weakest := min(weakest, inside[last + 1])) < LEAST_PROBABILITY:
                        break
                    if (probability := min(weakest, 1 - inside[last + 2])) >= LEAST_PROBABILITY:
                        yield entity, characters[first][0], characters[last][1], probability

    def qualify(self, words: Words, kind: str, entity: str, start: int, end: int, ordinal: int) -> dict[str, float]:
        """How likely each of the entity's roles or groups is, as `kind` says. Empty where the examples give none."""
        classifier = self._classifiers.get(f"{kind} of {entity}")
        if classifier is None or not len(words.within(start, end)):
            return {}
        labels, weights = classifier
        return dict(zip(labels, softmax(weights @ words.mention_features(start, end, ordinal)).tolist(), strict=True))
