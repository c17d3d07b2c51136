"""Refused actions and excluded values."""

import pytest

from splat_rasa import Engine, Exchange, Schema, State
from splat_rasa.schema.types import Intent, Slot, SlotKind


@pytest.fixture(scope="module")
def engine(model):
    intents = tuple(map(Intent, ("deny", "inform", "close_account", "pay_bill")))
    tariff = Slot("tariff", SlotKind.CATEGORICAL, values=("fixed", "variable", "green"))
    return Engine(Schema(intents, (tariff, Slot("day"))), model)


@pytest.mark.parametrize(
    "text", ["Don\u2019t close my account", "please do not close the account", "I no longer want to close my account"]
)
def test_a_refused_action_is_not_its_intent(engine, text):
    assert engine.predict([Exchange("", text)]).intent != "close_account"


@pytest.mark.parametrize(
    "text", ["I can't pay my bill", "why don't I pay the bill now", "don't pay the old bill, pay the new bill"]
)
def test_other_negations_leave_the_intent(engine, text):
    assert engine.predict([Exchange("", text)]).intent == "pay_bill"


def test_examples_can_give_a_refusal_to_the_intent(model):
    schema = Schema((Intent("greet"), Intent("call_preferences", examples=("don't call me at work",))))
    assert Engine(schema, model).predict([Exchange("", "don't call me at night")]).intent == "call_preferences"


@pytest.mark.parametrize(
    ("slot", "text", "excluded"),
    [("tariff", "anything but the variable one", "variable"), ("day", "any day except Sunday", "Sunday")],
)
def test_an_excluded_value_is_not_taken(engine, slot, text, excluded):
    updates = engine.predict([Exchange(f"Which {slot}?", text)], State(asked=slot)).updates
    assert not {excluded, "dontcare"} & {update.value for update in updates}


def test_why_not_is_a_proposal(engine):
    [update] = engine.predict([Exchange("Which day?", "why not Sunday")], State(asked="day")).updates
    assert update.value == "Sunday"
