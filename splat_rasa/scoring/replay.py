"""Play a conversations file through the engine."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ..engine.conversation import Conversation
from ..engine.dialogue import Prediction
from ..engine.engine import Engine
from ..schema.types import Value
from .conversations import BotTurn, Script, SetTurn, UserTurn


@dataclass(frozen=True)
class Outcome:
    """What came of one user turn: the intent, and the slots around it."""

    intent: str
    before: Mapping[str, Value]
    after: Mapping[str, Value]


def replay(engine: Engine, script: Script) -> Iterator[tuple[Prediction, Outcome]]:
    conversation = Conversation(engine)
    for turn in script.turns:
        match turn:
            case BotTurn():
                conversation.bot(turn.text, asks=turn.asks)
            case SetTurn():
                conversation.set(turn.slots)
            case UserTurn():
                before = conversation.slots
                prediction = conversation.user(turn.text)
                yield prediction, Outcome(prediction.intent, before, conversation.slots)
