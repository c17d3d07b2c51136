import json

import pytest
from splat_training.evaluation.messages import evaluate_banking77, evaluate_restaurants8k, evaluate_snips


def test_banking77_counts_right_intents(model, write, tmp_path):
    rows = 'text,category\n"Help, I lost my card",exchange_rate\nWhat is the exchange rate?,lost_card\n'
    write("banking77/test.csv", rows + "My card is lost,lost_card\n")
    write("banking77/train.csv", "text,category\n")
    assert evaluate_banking77(model, tmp_path)["names alone"]["intent accuracy"] == pytest.approx(100 / 3)


def test_restaurants8k_asks_the_requested_slot_and_needs_exact_spans(model, write, tmp_path):
    def row(text, *labels):
        spans = [{"slot": slot, "valueSpan": {"endIndex": end}} for slot, end in labels]
        return {"userInput": {"text": text}, "context": {"requestedSlots": ["people"]}, "labels": spans}

    write("restaurants8k/test.json", json.dumps([row("4", ("people", 1)), row("12", ("people", 1), ("time", 2))]))
    assert evaluate_restaurants8k(model, tmp_path)["all"]["slot F1"] == pytest.approx(200 * 1 / (3 + 2))


def test_snips_scores_intents_and_slots(model, write, tmp_path):
    for intent, words in {"GetWeather": "what is the weather in ", "BookHotel": "book a hotel in "}.items():
        pieces = [{"text": words}, {"text": "Paris", "entity": "city"}]
        write(f"snips/{intent}/validate_{intent}.json", json.dumps({intent: [{"data": pieces}]}))
    assert evaluate_snips(model, tmp_path)["all"] == {"messages": 2, "intent accuracy": 100, "slot F1": 100}
