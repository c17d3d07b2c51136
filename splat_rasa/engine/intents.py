"""Rank a bot's intents for a message."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from ..schema.describe import common_role, describe_intent
from ..schema.types import FALLBACK_INTENT, Intent, Schema
from .dialogue import AMBIGUITY_THRESHOLD, FALLBACK_THRESHOLD, State
from .examples import fit_intent_vectors
from .layout import INTENT_SCALE, Verdict
from .network import Scores
from .slots import softmax

# Rasa's own intents, and those that it reserves for external events.
_NEVER_TYPED = (FALLBACK_INTENT, "session_start")
_EXTERNAL_PREFIX = "EXTERNAL_"


def can_be_typed(intent: Intent) -> bool:
    return intent.name not in _NEVER_TYPED and not intent.name.startswith(_EXTERNAL_PREFIX)


def learn_examples(schema: Schema, embed: Callable[[str], np.ndarray]) -> Schema:
    """Fill in the intents' `learned` vectors, unless that has been done. `embed` gives a sentence's unit vector."""
    intents = _matched_by_meaning(schema)
    if all(intent.learned or not intent.examples for intent in intents):
        return schema
    descriptions = np.array([embed(describe_intent(intent).text) for intent in intents])
    examples = [np.array([*map(embed, i.examples)], np.float32).reshape(-1, descriptions.shape[1]) for i in intents]
    vectors = zip(intents, fit_intent_vectors(descriptions, examples), strict=True)
    learned = {intent.name: tuple(vector.tolist()) for intent, vector in vectors if intent.examples}
    return with_learned(schema, learned)


def with_learned(schema: Schema, learned: Mapping[str, Sequence[float]]) -> Schema:
    return replace(schema, intents=tuple(replace(i, learned=tuple(learned.get(i.name, ()))) for i in schema.intents))


def _matched_by_meaning(schema: Schema) -> list[Intent]:
    """An answer can be about anything, so only examples give `inform` a meaning to match."""
    answer = _answer_intent(schema)
    return [i for i in schema.intents if can_be_typed(i) and (i.examples or i.name != answer)]


def _answer_intent(schema: Schema) -> str | None:
    return next((intent.name for intent in schema.intents if common_role(intent) == "answer"), None)


class IntentRanker:
    def __init__(self, schema: Schema, embed: Callable[[str], np.ndarray], width: int) -> None:
        intents = _matched_by_meaning(learn_examples(schema, embed))
        self._answer = _answer_intent(schema)
        self._names = [intent.name for intent in intents]
        self._yes_or_no = {intent.name for intent in intents if common_role(intent) in ("affirm", "deny")}
        self._tasks = [index for index, intent in enumerate(intents) if common_role(intent) is None]
        self._has_examples = any(intent.examples for intent in intents)
        vectors = [intent.learned or embed(describe_intent(intent).text) for intent in intents]
        self._vectors = np.array(vectors, np.float32).reshape(-1, width)

    def rank(
        self, message: np.ndarray, scores: Scores, state: State, *, fills_slots: bool
    ) -> tuple[tuple[str, float], ...]:
        """`message` is the unit vector of the message alone. Context adds "none of these" and "this is an answer"."""
        context = scores.verdicts[[Verdict.NO_INTENT, Verdict.ANSWER]]
        *shares, nothing, answer = softmax(np.concatenate([INTENT_SCALE * self._vectors @ message, context])).tolist()
        confidences = dict(zip(self._names, shares, strict=True))
        if fills_slots:
            # A message that gives a value has been understood, whatever else is in doubt.
            answer += nothing
        if recipient := self._answer or self._stand_in(message, scores, state):
            confidences[recipient] = confidences.get(recipient, 0.0) + answer
        ranking = _best_first(confidences)
        if len(ranking) > 1 and ranking[0][1] - ranking[1][1] < AMBIGUITY_THRESHOLD:
            (first, best), (second, runner_up) = ranking[:2]
            pair = {first, second}
            if recipient in pair and (fills_slots or pair & self._yes_or_no) and best + runner_up >= FALLBACK_THRESHOLD:
                # Both readings are right, so the doubt between them is no reason to fall back.
                ranking = _best_first(confidences | {first: best + runner_up, second: 0.0})
        return ranking

    def blank_ranking(self) -> tuple[tuple[str, float], ...]:
        """For a message with nothing to read."""
        return tuple((name, 0.0) for name in dict.fromkeys([*self._names, self._answer]) if name)

    def active_intent(self, scores: Scores) -> str | None:
        goals = INTENT_SCALE * self._vectors @ scores.goal
        if not len(goals) or goals.max() <= scores.verdicts[Verdict.NO_GOAL]:
            return None
        return self._names[int(goals.argmax())]

    def _stand_in(self, message: np.ndarray, scores: Scores, state: State) -> str | None:
        """The intent that an answer gets in a bot with no `inform`: the form's, or else the task at hand."""
        if state.form_intent in [self._names[index] for index in self._tasks]:
            return state.form_intent
        topic = message if self._has_examples else scores.goal
        return max(((self._vectors[i] @ topic, self._names[i]) for i in self._tasks), default=(0, None))[1]


def _best_first(confidences: dict[str, float]) -> tuple[tuple[str, float], ...]:
    return tuple(sorted(((name, min(share, 1.0)) for name, share in confidences.items()), key=lambda entry: -entry[1]))
