"""Print results. Users' text always goes in as `Text`, so that it is never read as markup."""

from __future__ import annotations

import json
import re
from itertools import groupby

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..engine.dialogue import Prediction
from ..engine.intents import can_be_typed
from ..schema.describe import Description, describe_intent, describe_slot
from ..schema.types import Intent, Schema, Value
from ..scoring.report import Report

console = Console(highlight=False)

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def plain(text: str, style: str = "") -> Text:
    """Control characters become spaces, so that text cannot drive the terminal, and offsets hold."""
    return Text(_CONTROL.sub(" ", text), style)


def show_prediction(message: str, prediction: Prediction) -> None:
    shares = ", ".join(f"{name} {share:.2f}" for name, share in prediction.ranking[:3] if share >= 0.01)
    _line(
        Text.assemble(
            "  intent  ", plain(prediction.intent, "bold cyan"), plain(f"  ({shares})" if shares else "", "dim")
        )
    )
    for update in prediction.updates:
        change = "cleared" if update.value is None else f"= {_literal(update.value)}"
        spans = "".join(f", {m.start}:{m.end} {_literal(message[m.start : m.end])}" for m in update.mentions)
        details = plain(f"  ({update.confidence:.2f}{spans})", "dim")
        _line(Text.assemble("  slot    ", plain(update.slot, "bold green"), plain(f" {change}"), details))


def show_descriptions(schema: Schema) -> None:
    table = Table(box=None, pad_edge=False)
    for header in ("", "name", "the model reads", "from"):
        table.add_column(header, overflow="fold")
    rows = [("intent", intent.name, _with_examples(intent)) for intent in schema.intents if can_be_typed(intent)]
    rows += [(f"{slot.kind.value} slot", slot.name, describe_slot(slot)) for slot in schema.slots]
    for kind, name, description in rows:
        table.add_row(kind, plain(name, "bold"), plain(description.text), ", ".join(description.sources))
    console.print(table)
    for kind, name, description in rows:
        if _is_weak(kind, description):
            fix = "add a `description`" if kind == "intent" else f"add `utter_ask_{name}`, or a mapping's `description`"
            _line(plain(f"weak: {kind} {name} has only its name to go on; {fix}", "yellow"))
    if schema.other_slots:
        _line(plain(f"not filled by SPLAT: {', '.join(schema.other_slots)}", "dim"))


def show_report(report: Report) -> None:
    for (conversation, turn, text), misses in groupby(
        report.misses, lambda miss: (miss.conversation, miss.turn, miss.text)
    ):
        _line(Text.assemble(plain(f"{conversation}, turn {turn}: ", "bold"), plain(text)))
        for miss in misses:
            expected = " or ".join(map(_literal, miss.expected))
            _line(plain(f"  {miss.slot or 'intent'}: expected {expected}, got {_literal(miss.got)}", "red"))
    _line(Text(f"{report.turns} user turns"))
    for name, score in report.scores.items():
        _line(Text(f"{name:<16}{'-' if score is None else f'{score:.1f}':>6}"))


def _with_examples(intent: Intent) -> Description:
    description = describe_intent(intent)
    counted = (f"{len(intent.examples)} examples",) if intent.examples else ()
    return Description(description.text, description.sources + counted)


def _is_weak(kind: str, description: Description) -> bool:
    """An intent named in two words or more, such as `track_order`, usually explains itself."""
    if kind == "intent":
        return description.sources == ("name",) and sum(len(word) > 2 for word in description.text.split()) < 2
    return not {"description", "question", "values"} & set(description.sources)


def _literal(value: Value | None) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _line(text: Text) -> None:
    console.print(text, soft_wrap=True)
