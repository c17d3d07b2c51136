"""Let a response quote the documents' answer. Rasa fills a response from slots alone, and a question changes none."""

from __future__ import annotations

from functools import cache, wraps
from typing import Any

from rasa.core.nlg.response import TemplatedNaturalLanguageGenerator
from rasa.shared.core.trackers import DialogueStateTracker

from .parse_data import ANSWER_KEY


@cache
def install() -> None:
    original = TemplatedNaturalLanguageGenerator.generate

    @wraps(original)
    async def generate(
        self: Any, utter_action: str, tracker: DialogueStateTracker, output_channel: str, **variables: Any
    ) -> Any:
        answer = tracker.latest_message.parse_data.get(ANSWER_KEY, {}) if tracker.latest_message else {}
        quoted = {f"splat_{key}": value for key, value in answer.items()}
        return await original(self, utter_action, tracker, output_channel, **quoted | variables)

    TemplatedNaturalLanguageGenerator.generate = generate
