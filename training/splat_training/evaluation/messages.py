"""Zero-shot scores on corpora of single messages. The embedded model is trained on none of them."""

from __future__ import annotations

import csv
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from random import Random

from tqdm import tqdm

from splat_rasa import Engine, Exchange, Model, Prediction, Schema, SplatError, State
from splat_rasa.engine.model import on_every_core
from splat_rasa.files import read_json
from splat_rasa.schema.examples import with_examples
from splat_rasa.schema.types import Intent, Slot

from . import Results

# The corpus has no schema, so this is the one that a bot's author would write.
_RESTAURANT_SLOTS = (
    Slot("date", question="Which day would you like to book for?"),
    Slot("time", question="What time would you like the table?"),
    Slot("people", question="How many people is the booking for?"),
    Slot("first_name", question="What is your first name?"),
    Slot("last_name", question="What is your last name?"),
)


def evaluate_banking77(model: Model, data: Path) -> Results:
    """The best of the 77 intents, known by their names alone, and given ten random training examples each."""
    train, test = (_read_banking77(data / "banking77" / name) for name in ("train.csv", "test.csv"))
    names = sorted({intent for intent, _ in test})
    Random(0).shuffle(train)
    examples = [example for name in names for example in [row for row in train if row[0] == name][:10]]
    named = Schema(tuple(map(Intent, names)))
    results: Results = {}
    for label, schema in {"names alone": named, "ten examples": with_examples(named, examples)}.items():
        engine = Engine(schema, model)
        predictions = on_every_core(engine.predict, [[Exchange("", text)] for _, text in test])
        right = sum(found.ranking[0][0] == intent for found, (intent, _) in zip(predictions, test, strict=True))
        results[label] = {"messages": len(test), "intent accuracy": 100 * right / len(test)}
    return results


def evaluate_snips(model: Model, data: Path) -> Results:
    """The validation files. Intents and slots are known by name, and the slots on offer are the true intent's."""
    files = sorted((data / "snips").glob("*/validate_*.json"))
    if not files:
        raise SplatError(f"{data / 'snips'}: no */validate_*.json; put SNIPS's 2017-06 intent folders there")
    intents = tuple(Intent(file.parent.name) for file in files)
    counts: Counter[str] = Counter()
    for file in _progress(files):
        messages = [message["data"] for message in read_json(file).value[file.parent.name]]
        names = sorted({piece["entity"] for pieces in messages for piece in pieces if "entity" in piece})
        engine = Engine(Schema(intents, tuple(map(Slot, names))), model)
        for pieces in messages:
            prediction = engine.predict([Exchange("", "".join(piece["text"] for piece in pieces))])
            _count_values(
                counts, prediction, [(piece["entity"], piece["text"]) for piece in pieces if "entity" in piece]
            )
            counts.update(messages=1, intents=prediction.ranking[0][0] == file.parent.name)
    accuracy = 100 * counts["intents"] / counts["messages"]
    return {"all": {"messages": counts["messages"], "intent accuracy": accuracy, "slot F1": _f1(counts)}}


def evaluate_restaurants8k(model: Model, data: Path) -> Results:
    """The test file. Where the corpus names requested slots, the bot has just asked their questions."""
    engine = Engine(Schema((Intent("inform"),), _RESTAURANT_SLOTS), model)
    rows = read_json(data / "restaurants8k" / "test.json").value
    counts: Counter[str] = Counter()
    for row in _progress(rows):
        text, requested = row["userInput"].get("text", ""), row.get("context", {}).get("requestedSlots", [])
        question = " ".join(slot.question for slot in _RESTAURANT_SLOTS if slot.name in requested)
        prediction = engine.predict([Exchange(question, text)], State(asked=next(iter(requested), None)))
        spans = [(label["slot"], label["valueSpan"]) for label in row.get("labels", [])]
        _count_values(
            counts, prediction, [(slot, text[at.get("startIndex", 0) : at["endIndex"]]) for slot, at in spans]
        )
    return {"all": {"messages": len(rows), "slot F1": _f1(counts)}}


def _read_banking77(path: Path) -> list[tuple[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return [(row["category"], row["text"]) for row in csv.DictReader(file)]


def _count_values(counts: Counter[str], prediction: Prediction, truth: Iterable[tuple[str, str]]) -> None:
    expected = {(slot, text.strip()) for slot, text in truth}
    predicted = {(update.slot, update.value) for update in prediction.updates}
    counts.update(expected=len(expected), predicted=len(predicted), right=len(expected & predicted))


def _f1(counts: Mapping[str, int]) -> float:
    """Micro-averaged, over exact values."""
    return 200 * counts["right"] / max(counts["expected"] + counts["predicted"], 1)


def _progress(items: list) -> Iterable:
    return tqdm(items, leave=False, disable=None)
