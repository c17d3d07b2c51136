"""Print results. Users' text always goes in as `Text`, so that it is never read as markup."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import groupby

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..answers.spans import Answer
from ..engine.dialogue import Prediction
from ..engine.entities import stand_in_slots
from ..schema.describe import Description, describe_intent, describe_slot
from ..schema.types import Intent, Schema
from ..scoring.formats import describe_miss, literal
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
        change = "cleared" if update.value is None else f"= {literal(update.value)}"
        spans = "".join(f", {m.start}:{m.end} {literal(message[m.start : m.end])}" for m in update.mentions)
        details = plain(f"  ({update.confidence:.2f}{spans})", "dim")
        _line(Text.assemble("  slot    ", plain(update.slot, "bold green"), plain(f" {change}"), details))
    in_slots = {(mention.start, mention.end) for update in prediction.updates for mention in update.mentions}
    for entity in (entity for entity in prediction.entities if (entity.start, entity.end) not in in_slots):
        name = "/".join(filter(None, (entity.entity, entity.role, entity.group)))
        details = plain(f"  ({entity.confidence:.2f}, {entity.start}:{entity.end})", "dim")
        _line(Text.assemble("  entity  ", plain(name, "bold blue"), plain(f" = {literal(entity.value)}"), details))


def show_descriptions(schema: Schema, warnings: Iterable[str]) -> None:
    table = Table(box=None, pad_edge=False)
    for header in ("", "name", "the model reads", "from"):
        table.add_column(header, overflow="fold")
    typed = [variant for intent in schema.intents if intent.typed for variant in intent.variants or (intent,)]
    rows = [("intent", intent.name, _with_examples(intent)) for intent in typed]
    rows += [(f"{slot.kind.value} slot", slot.name, describe_slot(slot)) for slot in schema.slots]
    rows += [("entity", slot.name, describe_slot(slot)) for slot in stand_in_slots(schema)]
    for kind, name, description in rows:
        table.add_row(kind, plain(name, "bold"), plain(description.text), ", ".join(description.sources))
    console.print(table)
    for warning in warnings:
        _line(plain(warning, "yellow"))
    if never := [intent.name for intent in schema.intents if not intent.typed]:
        _line(plain(f"never predicted: {', '.join(never)}", "dim"))
    if schema.other_slots:
        _line(plain(f"not filled by SPLAT: {', '.join(schema.other_slots)}", "dim"))


def show_report(report: Report) -> None:
    for (conversation, turn, text), misses in groupby(
        report.misses, lambda miss: (miss.conversation, miss.turn, miss.text)
    ):
        _line(Text.assemble(plain(f"{conversation}, turn {turn}: ", "bold"), plain(text)))
        for miss in misses:
            _line(plain(f"  {describe_miss(miss)}", "red"))
    _line(Text(f"{report.turns} user turns"))
    for name, score in report.scores.items():
        _line(Text(f"{name:<16}{'-' if score is None else f'{score:.1f}':>6}"))


def show_answer(answer: Answer | None) -> None:
    if not answer or not answer.is_found:
        _line(Text("The documents hold no answer to that."))
        return
    sentence = plain(answer.sentence)
    sentence.stylize("bold green", answer.start, answer.start + len(answer.text))
    _line(plain(answer.text, "bold"))
    _line(Text.assemble("  ", sentence))
    _line(plain(f"  {answer.source}, confidence {answer.confidence:.2f}", "dim"))


def _with_examples(intent: Intent) -> Description:
    description = describe_intent(intent)
    counted = (f"{len(intent.examples)} examples",) if intent.examples else ()
    return Description(description.text, description.sources + counted)


def _line(text: Text) -> None:
    console.print(text, soft_wrap=True)
