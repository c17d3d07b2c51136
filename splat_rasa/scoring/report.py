"""Score what came of conversations against what their file expects."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from ..engine.dialogue import Prediction
from ..schema.types import Schema, Value
from .conversations import Script, SetTurn, UserTurn
from .replay import Outcome, Played

Options = tuple[Value | None, ...]


@dataclass(frozen=True)
class Miss:
    """`slot` is None for a missed intent. `span` holds the characters of `text` that gave the value."""

    conversation: str
    turn: int
    text: str
    slot: str | None
    expected: Options
    got: Value | None
    confidence: float | None = None
    span: tuple[int, int] | None = None
    runner_up: tuple[Value | None, float] | None = None


@dataclass
class Report:
    """Scores are percentages, or None where there was nothing to score. `conversations` has each with its misses."""

    turns: int = 0
    right_turns: int = 0
    right_states: int = 0
    intents: int = 0
    right_intents: int = 0
    expected_changes: int = 0
    predicted_changes: int = 0
    right_changes: int = 0
    conversations: list[tuple[str, list[Miss]]] = field(default_factory=list)

    @property
    def misses(self) -> list[Miss]:
        return [miss for _, misses in self.conversations for miss in misses]

    @property
    def scores(self) -> dict[str, float | None]:
        return {
            "intent accuracy": _percent(self.right_intents, self.intents),
            "turn accuracy": _percent(self.right_turns, self.turns),
            "joint accuracy": _percent(self.right_states, self.turns),
            "slot F1": _percent(2 * self.right_changes, self.expected_changes + self.predicted_changes),
        }

    def __add__(self, other: Report) -> Report:
        return Report(**{name: value + getattr(other, name) for name, value in vars(self).items()})

    def add_replays(self, schema: Schema, scripts: Iterable[Script], replays: Iterable[Played]) -> None:
        for script, played in zip(scripts, replays, strict=True):
            self.add(script, (outcome for _, outcome in played), dict(schema.initial_values))
            _, misses = self.conversations[-1]
            misses[:] = [_explain(miss, played[miss.turn][0]) for miss in misses]

    def add(self, script: Script, outcomes: Iterable[Outcome], initial: Mapping[str, Value]) -> None:
        """`outcomes` has one entry for each user turn."""
        state: dict[str, Options] = {name: (value,) for name, value in initial.items()}
        numbered = enumerate(outcomes)
        misses: list[Miss] = []
        self.conversations.append((script.name, misses))
        for turn in script.turns:
            if isinstance(turn, SetTurn):
                state |= {name: (value,) for name, value in turn.slots.items()}
            elif isinstance(turn, UserTurn):
                number, outcome = next(numbered)
                state |= turn.slots
                wrong = self._score_intent(turn, outcome) + self._score_slots(turn, outcome, state)
                misses += [Miss(script.name, number, turn.text, *miss) for miss in wrong]

    def _score_intent(self, turn: UserTurn, outcome: Outcome) -> list[tuple[str | None, Options, Value | None]]:
        self.intents += bool(turn.intents)
        self.right_intents += outcome.intent in turn.intents
        return [(None, turn.intents, outcome.intent)] if turn.intents and outcome.intent not in turn.intents else []

    def _score_slots(
        self, turn: UserTurn, outcome: Outcome, state: Mapping[str, Options]
    ) -> list[tuple[str | None, Options, Value | None]]:
        before, after = outcome.before, outcome.after
        changed = {name for name in {*before, *after} if not is_same(before.get(name), after.get(name))}
        right = {name for name, options in turn.slots.items() if _is_among(after.get(name), options)}
        # A slot that already holds the expected value needs no change, and earns nothing.
        expected = set(turn.slots) - (right - changed)
        wrong = sorted((changed | expected) - right)
        self.turns += 1
        self.right_turns += not wrong
        self.right_states += all(_is_among(after.get(name), state.get(name, (None,))) for name in {*state, *after})
        self.expected_changes += len(expected)
        self.predicted_changes += len(changed)
        self.right_changes += len(right & changed)
        return [(name, turn.slots.get(name, (before.get(name),)), after.get(name)) for name in wrong]


def _explain(miss: Miss, prediction: Prediction) -> Miss:
    if miss.slot is None:
        # A fallback's runner-up is the best of the bot's intents.
        others = [entry for entry in prediction.ranking if entry[0] != miss.got]
        return replace(miss, confidence=dict(prediction.ranking).get(str(miss.got)), runner_up=next(iter(others), None))
    update, rival = (
        next((u for u in us if u.slot == miss.slot), None) for us in (prediction.updates, prediction.runners_up)
    )
    mentions = update.mentions if update else ()
    return replace(
        miss,
        confidence=update.confidence if update else None,
        span=(mentions[0].start, mentions[-1].end) if mentions else None,
        runner_up=(rival.value, rival.confidence) if rival else None,
    )


def is_same(first: Value | None, second: Value | None) -> bool:
    """Text without case or outer spaces, numbers by value, lists without order."""
    return _comparable(first) == _comparable(second)


def _is_among(value: Value | None, options: Options) -> bool:
    return any(is_same(value, option) for option in options)


def _comparable(value: Value | None) -> object:
    if isinstance(value, list):
        return sorted(str(_comparable(item)) for item in value) or None
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return None if value is None else str(value).strip().casefold()


def _percent(part: int, whole: int) -> float | None:
    return 100 * part / whole if whole else None
