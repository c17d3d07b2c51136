"""Play a conversations file through the engine."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ..engine.conversation import Conversation
from ..engine.dialogue import Prediction
from ..engine.engine import Engine
from ..schema.types import Value
from .conversations import BotTurn, Script, SetTurn


@dataclass(frozen=True)
class Outcome:
    """What came of one user turn: the intent, and the slots around it."""

    intent: str
    before: Mapping[str, Value]
    after: Mapping[str, Value]


Played = list[tuple[Prediction, Outcome]]


def replay(engine: Engine, script: Script) -> Played:
    conversation, played = Conversation(engine), []
    pending: tuple[Prediction, Mapping[str, Value]] | None = None
    for turn in (*script.turns, None):
        if isinstance(turn, BotTurn):
            conversation.bot(turn.text, asks=turn.asks)
            continue
        # An outcome waits for the bot's reply, because a form that starts may take more from the message.
        if pending:
            played.append((pending[0], Outcome(pending[0].intent, pending[1], conversation.slots)))
            pending = None
        if isinstance(turn, SetTurn):
            conversation.set(turn.slots)
        elif turn is not None:
            before = conversation.slots
            pending = conversation.user(turn.text), before
    return played
