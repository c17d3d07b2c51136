"""Rank a bot's intents for a message."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from ..schema.describe import common_role, describe_intent
from ..schema.types import FALLBACK_INTENT, Intent, Schema
from .dialogue import AMBIGUITY_THRESHOLD, FALLBACK_THRESHOLD, State
from .layout import INTENT_SCALE, Verdict
from .network import Scores
from .slots import softmax

# Rasa's own intents, and those that it reserves for external events.
_NEVER_TYPED = (FALLBACK_INTENT, "session_start")
_EXTERNAL_PREFIX = "EXTERNAL_"


def can_be_typed(intent: Intent) -> bool:
    return intent.name not in _NEVER_TYPED and not intent.name.startswith(_EXTERNAL_PREFIX)


class IntentRanker:
    def __init__(self, schema: Schema, embed: Callable[[str], np.ndarray], width: int) -> None:
        """`embed` gives a sentence's unit vector."""
        typed = [intent for intent in schema.intents if can_be_typed(intent)]
        self._answer = next((intent.name for intent in typed if common_role(intent) == "answer"), None)
        described = [intent for intent in typed if intent.name != self._answer]
        self._names = [intent.name for intent in described]
        self._yes_or_no = {intent.name for intent in described if common_role(intent) in ("affirm", "deny")}
        self._tasks = [index for index, intent in enumerate(described) if common_role(intent) is None]
        self._vectors = np.array([embed(describe_intent(intent).text) for intent in described]).reshape(-1, width)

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
        if recipient := self._answer or self._stand_in(scores, state):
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
        return tuple((name, 0.0) for name in [*self._names, self._answer] if name)

    def active_intent(self, scores: Scores) -> str | None:
        goals = INTENT_SCALE * self._vectors @ scores.goal
        if not len(goals) or goals.max() <= scores.verdicts[Verdict.NO_GOAL]:
            return None
        return self._names[int(goals.argmax())]

    def _stand_in(self, scores: Scores, state: State) -> str | None:
        """The intent that an answer gets in a bot with no `inform`: the form's, or else the task at hand."""
        if state.form_intent in self._names:
            return state.form_intent
        return max(((self._vectors[i] @ scores.goal, self._names[i]) for i in self._tasks), default=(0, None))[1]


def _best_first(confidences: dict[str, float]) -> tuple[tuple[str, float], ...]:
    return tuple(sorted(((name, min(share, 1.0)) for name, share in confidences.items()), key=lambda entry: -entry[1]))
