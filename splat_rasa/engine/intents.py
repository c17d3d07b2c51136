"""Rank a bot's intents for a message."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from ..schema.describe import common_role, describe_intent
from ..schema.types import Intent, Learned, Schema
from .dialogue import AMBIGUITY_THRESHOLD, FALLBACK_THRESHOLD, Exchange, State
from .examples import N_SPELLING_FEATURES, Outliers, fit_intents, with_spelling
from .layout import INTENT_SCALE, MASKED, Verdict
from .linear import softmax, unit
from .model import Model, on_every_core
from .negation import Refusals
from .network import Scores

Ranking = tuple[tuple[str, float], ...]


def learn_intents(schema: Schema, model: Model) -> Schema:
    """Fill in the intents' `learned` vectors, unless that has been done."""
    intents = matched_by_meaning(schema)
    if model._joint or all(intent.learned or not intent.examples for intent in intents):
        return schema
    descriptions = np.array([_description_vector(intent, model) for intent in intents])
    texts = [text for intent in intents for text in intent.examples]
    vectors = np.array(on_every_core(lambda text: with_spelling(model._embed(text), text), texts))
    examples = np.split(vectors, np.cumsum([len(intent.examples) for intent in intents])[:-1])
    fitted = zip(intents, fit_intents(descriptions, examples), strict=True)
    return with_learned(schema, {intent.name: learned for intent, learned in fitted if intent.examples})


def with_learned(schema: Schema, learned: Mapping[str, Learned]) -> Schema:
    def complete(intent: Intent) -> Intent:
        variants = tuple(map(complete, intent.variants))
        return replace(intent, learned=learned.get(intent.name), variants=variants)

    return replace(schema, intents=tuple(map(complete, schema.intents)))


def matched_by_meaning(schema: Schema) -> list[Intent]:
    """The intents that have a vector. A retrieval intent is matched through its variants.

    An answer can be about anything, so only examples give `inform` a meaning to match.
    """
    answer, matched = _answer_intent(schema), []
    for intent in (intent for intent in schema.intents if intent.typed):
        if intent.examples or not (intent.variants or intent.name == answer):
            matched.append(intent)
        matched += intent.variants
    return matched


def _answer_intent(schema: Schema) -> str | None:
    return next((intent.name for intent in schema.intents if intent.typed and common_role(intent) == "answer"), None)


def _description_vector(intent: Intent, model: Model) -> np.ndarray:
    return np.pad(model._embed(describe_intent(intent).text), (0, N_SPELLING_FEATURES))


class IntentRanker:
    def __init__(self, schema: Schema, model: Model) -> None:
        intents = matched_by_meaning(learn_intents(schema, model))
        self._model, self._answer = model, _answer_intent(schema)
        parents = {variant.name: intent.name for intent in schema.intents for variant in intent.variants}
        self._names = [parents.get(intent.name, intent.name) for intent in intents]
        self._matched = set(self._names)
        self._ranked = {name: i for i, name in enumerate(dict.fromkeys(filter(None, [*self._names, self._answer])))}
        self._labels = np.array(list(self._ranked), object)
        self._owners = np.array([self._ranked[name] for name in self._names], int)
        # An author who gives this intent examples wants it in place of a fallback.
        self._out_of_scope = next((i.name for i in intents if i.examples and common_role(i) == "out_of_scope"), None)
        self._variants = {intent.name: index for index, intent in enumerate(intents) if intent.name in parents}
        self._yes_or_no = {intent.name for intent in intents if common_role(intent) in ("affirm", "deny")}
        self._denials = {intent.name for intent in intents if common_role(intent) == "deny"}
        self._tasks = {intent.name for intent in intents if common_role(intent) is None and intent.name not in parents}
        self._has_examples = any(intent.examples for intent in intents)
        self._answers_by_slot = _answers_by_slot(schema, self._tasks)
        width = model._network.width
        vectors = [i.learned.vector if i.learned else _description_vector(i, model) for i in intents]
        self._vectors = np.array(vectors, np.float32).reshape(-1, width + N_SPELLING_FEATURES)
        self._outliers, self._refusals = Outliers.of(intents, width), Refusals(intents)
        self._meanings = np.ascontiguousarray(self._vectors[:, :width])

    def rank(self, exchange: Exchange, scores: Scores, state: State, *, fills_slots: bool) -> tuple[Ranking, Ranking]:
        """The intents, and the variants of the retrieval intents, whose confidences sum to 1.

        The message is matched alone. Context adds "none of these" and "this is an answer".
        """
        message = unit(scores.message)
        if self._has_examples:
            similarities = self._vectors @ with_spelling(message, exchange.user) + self._outliers.bonus(message)
        else:
            similarities = self._meanings @ message
        refused = self._refusals.of(exchange.user)
        similarities[refused] = -1
        logits, verdicts = INTENT_SCALE * similarities, scores.verdicts.tolist()
        # With no question before it and no value in it, only a bot that cannot know better takes it for an answer.
        may_answer = fills_slots or state.asked or exchange.bot or (self._answer and self._answer not in self._matched)
        context = [verdicts[Verdict.NO_INTENT], verdicts[Verdict.ANSWER] if may_answer else MASKED]
        probabilities = softmax(np.concatenate([logits, context]))
        nothing, answer = probabilities[-2:].tolist()
        confidences = np.bincount(self._owners, probabilities[:-2], len(self._ranked))
        if fills_slots:
            # A message that gives a value has been understood, whatever else is in doubt.
            answer += nothing
        elif self._out_of_scope:
            confidences[self._ranked[self._out_of_scope]] += nothing
        if recipient := self._recipient(similarities, scores, state):
            confidences[self._ranked[recipient]] += answer
        ranking = _best_first(self._labels, confidences)
        if len(ranking) > 1 and ranking[0][1] - ranking[1][1] < AMBIGUITY_THRESHOLD:
            (first, best), (second, runner_up) = ranking[:2]
            pair = {first, second}
            is_answer = recipient in pair and (fills_slots or pair & self._yes_or_no)
            if (is_answer or (refused and pair & self._denials)) and best + runner_up >= FALLBACK_THRESHOLD:
                # Both readings are right, so the doubt between them is no reason to fall back.
                ranking = ((first, min(best + runner_up, 1.0)), *ranking[2:], (second, 0.0))
        if not self._variants:
            return ranking, ()
        return ranking, _best_first(
            np.array(list(self._variants), object), softmax(logits[list(self._variants.values())])
        )

    def blank_ranking(self) -> Ranking:
        """For a message with nothing to read."""
        return tuple((name, 0.0) for name in self._ranked)

    def active_intent(self, scores: Scores) -> str | None:
        goals = INTENT_SCALE * (self._meanings @ scores.goal)
        if not len(goals) or goals.max() <= scores.verdicts[Verdict.NO_GOAL]:
            return None
        return self._names[int(goals.argmax())]

    def _recipient(self, similarities: np.ndarray, scores: Scores, state: State) -> str | None:
        """The intent that an answer gets: one that the bot keeps for this question, `inform`, or the task at hand."""
        candidates = self._answers_by_slot.get(state.asked or "")
        if not candidates:
            if self._answer and (state.asked or self._answer not in self._matched):
                return self._answer
            if state.form_intent in self._tasks:
                return self._answer or state.form_intent
            # With no question open, the examples know best whether a value comes with `inform` or with a request.
            candidates = self._tasks | {self._answer or ""}
        fits = similarities if self._has_examples else self._meanings @ scores.goal
        return max(((fits[i], name) for i, name in enumerate(self._names) if name in candidates), default=(0, None))[1]


def _answers_by_slot(schema: Schema, tasks: set[str]) -> dict[str, set[str]]:
    """The intents that a slot's mappings demand or, in a bot with no `inform`, whose examples mostly give its value."""
    sizes = Counter(example.intent for example in schema.annotated)
    mentions = Counter((e.intent, entity) for e in schema.annotated for entity in {a.entity for a in e.annotations})
    answer, answers = _answer_intent(schema), {}
    for slot in schema.slots:
        entities = {mapping.entity for mapping in slot.mappings}
        if all(mapping.intents and answer not in mapping.intents for mapping in slot.mappings):
            answers[slot.name] = {name for mapping in slot.mappings for name in mapping.intents} & tasks
        elif answer is None:
            giving = {name for (name, entity), n in mentions.items() if entity in entities and n > 0.8 * sizes[name]}
            answers[slot.name] = giving & tasks
    return answers


def _best_first(names: np.ndarray, confidences: np.ndarray) -> Ranking:
    order = np.argsort(-confidences, kind="stable")
    return tuple(zip(names[order].tolist(), np.minimum(confidences[order], 1.0).tolist(), strict=True))
