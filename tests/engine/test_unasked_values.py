"""Values that no question asked for."""

import numpy as np
import pytest

from splat_rasa import Engine, Exchange, Schema, State
from splat_rasa.engine.layout import MASKED, Target
from splat_rasa.engine.slots import decode_slots
from splat_rasa.schema.types import Form, Intent, Slot, SlotKind, SlotMapping


@pytest.mark.parametrize(
    ("text", "slot"), [("I'd like a haircut on Friday", "day_1"), ("I'd like a massage on Friday", "day_2")]
)
def test_of_two_like_slots_the_one_in_the_messages_form_gets_the_value(model, text, slot):
    slots = tuple(Slot(name, question="Which day suits you?") for name in ("day_1", "day_2"))
    forms = (Form("haircut_form", ("day_1",)), Form("massage_form", ("day_2",)))
    prediction = Engine(Schema((Intent("book"),), slots, forms), model).predict([Exchange("", text)])
    assert [(update.slot, update.value) for update in prediction.updates] == [(slot, "Friday")]


@pytest.mark.parametrize(
    ("asked", "yes", "no", "values"), [(None, 4, 3, []), (None, 6, 1, [True]), ("wrap", 4, 3, [True])]
)
def test_a_doubt_between_yes_and_no_fills_only_the_asked_slot(model, asked, yes, no, values):
    engine = Engine(Schema((Intent("inform"),), (Slot("wrap", SlotKind.BOOLEAN),)), model)
    layout, _ = engine._tracker.pointer.score([Exchange("", "well")], State(asked=asked))
    scores = np.full(layout.targets.shape, MASKED)
    scores[1, [Target.KEEP, Target.TRUE, Target.FALSE]] = np.log([3, yes, no])
    assert [update.value for update in decode_slots(layout, scores, [1], item_slack=0)] == values


def decode(model, slots, text, odds):
    """The values that each slot gets, from the odds of its spans against `keep`."""
    engine = Engine(Schema((Intent("inform"),), slots), model)
    layout, _ = engine._tracker.pointer.score([Exchange("", text)], State())
    columns = {text[start:end]: column for column, (start, end) in zip(*layout.message_spans(), strict=True)}
    scores = np.full(layout.targets.shape, MASKED)
    scores[:, Target.KEEP] = 0
    rows = [[query.slot for query in layout.queries].index(index) for index in range(len(slots))]
    for row, spans in zip(rows, odds, strict=True):
        scores[row, [columns[span] for span in spans]] = np.log(list(spans.values()))
    return [update.value for update in decode_slots(layout, scores, rows, item_slack=0)]


@pytest.mark.parametrize(("entity", "values"), [("currency", ["yen", "euros"]), ("other", ["yen"])])
def test_a_second_value_is_expected_for_an_entitys_other_slot(model, entity, values):
    slots = (Slot("bought", mappings=(SlotMapping("currency"),)), Slot("sold", mappings=(SlotMapping(entity),)))
    assert decode(model, slots, "yen for my euros", [{"yen": 20}, {"euros": 0.7}]) == values


@pytest.mark.parametrize(
    ("text", "odds", "items"),
    [
        ("some leeks, kale and peas", 0.1, ["leeks", "kale", "peas"]),
        ("some leeks, kale and peas", 0.001, ["leeks"]),
        ("some leeks beside my kale and peas", 0.1, ["leeks"]),
    ],
)
def test_a_plausible_item_that_is_joined_to_a_sure_one_is_listed(model, text, odds, items):
    slots = (Slot("seeds", SlotKind.LIST),)
    assert decode(model, slots, text, [{"leeks": 20, "kale": odds, "peas": odds}]) == [items]


@pytest.mark.parametrize("text", ["put it under Anna Kowalski", "first name Anna, last name Kowalski"])
def test_a_full_name_is_split_between_two_slots(model, text):
    slots = tuple(Slot(f"{part}_name", question=f"What is your {part} name?") for part in ("first", "last"))
    updates = Engine(Schema((Intent("inform"),), slots), model).predict([Exchange("", text)]).updates
    assert {update.slot: update.value for update in updates} == {"first_name": "Anna", "last_name": "Kowalski"}
