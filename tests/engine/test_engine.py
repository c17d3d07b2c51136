import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st
from paths import FIXTURES

from splat_rasa import Conversation, Engine, Exchange, Model, Schema, SplatError, State, read_schema
from splat_rasa.engine.checkpoint import locate
from splat_rasa.schema.types import Condition, Form, Intent, Slot, SlotKind, SlotMapping


def answer(engine, slot, text):
    conversation = Conversation(engine)
    conversation.bot(next(s.question for s in engine.schema.slots if s.name == slot), asks=slot)
    conversation.user(text)
    return conversation.slots


@pytest.mark.parametrize(
    ("slot", "text", "value"),
    [
        ("bags", "fifteen please", 15),
        ("stacking", "yes", True),
        ("stacking", "nope", False),
        ("wood_type", "BIRCH", "birch"),
        ("wood_type", "I don't mind", "dontcare"),
        ("customer_name", "it's Zoë McÁdam", "Zoë McÁdam"),
    ],
)
def test_values_have_their_slots_type(engine, slot, text, value):
    slots = answer(engine, slot, text)
    assert slots == {slot: value}
    assert type(slots[slot]) is type(value)


def test_a_number_is_never_dontcare(engine):
    assert answer(engine, "bags", "I don't mind") == {}


def test_a_mapping_can_forbid_dontcare_and_ask_for_confidence(model, write):
    def engine(keys):
        slot = f"slots:\n  day:\n    mappings:\n    - {{type: custom, description: day of the visit, {keys}}}\n"
        return Engine(
            read_schema(write("domain.yml", f"{slot}responses:\n  utter_ask_day: [text: 'Which day?']")), model
        )

    assert answer(engine("dontcare: true"), "day", "I don't mind") == {"day": "dontcare"}
    assert answer(engine("dontcare: false"), "day", "I don't mind") == {}
    assert answer(engine("min_confidence: 0.5"), "day", "Monday") == {"day": "Monday"}
    assert answer(engine("min_confidence: 1"), "day", "Monday") == {}


def test_a_categorical_value_keeps_its_declared_type(model, write):
    slot = "slots:\n  rooms: {type: categorical, values: [1, 2, 3], mappings: [{type: from_entity, entity: n}]}\n"
    domain = write("domain.yml", f"{slot}responses:\n  utter_ask_rooms: [text: 'How many rooms?']")
    assert answer(Engine(read_schema(domain), model), "rooms", "two") == {"rooms": 2}


def test_a_list_takes_several_items_and_grows(model):
    toppings = Slot("toppings", SlotKind.LIST, question="Which toppings would you like?")
    conversation = Conversation(Engine(Schema((Intent("inform"),), (toppings,)), model))
    conversation.bot(toppings.question, asks="toppings")
    conversation.user("olives and onions")
    assert conversation.slots == {"toppings": ["olives", "onions"]}
    conversation.bot("Anything else?")
    conversation.user("add mushrooms")
    assert conversation.slots == {"toppings": ["olives", "onions", "mushrooms"]}


def test_a_cleared_slot_does_not_come_back(engine):
    conversation = Conversation(engine)
    conversation.user("I need 8 bags of logs")
    assert conversation.slots == {"bags": 8}
    conversation.set({"bags": None})
    conversation.user("I want to order some logs")
    assert conversation.slots == {}


def test_mapping_conditions_hold(model):
    engine = Engine(read_schema(FIXTURES / "courier"), model)
    history = [Exchange("How many kilos does it weigh?", "40")]
    assert [update.value for update in engine.predict(history, State(asked="kilos", form="crate_form")).updates] == [40]
    assert engine.predict(history, State(asked="kilos")).updates == ()


def test_a_slot_that_its_conditions_close_does_not_take_another_slots_value(model):
    def name_slot(name):
        mapping = SlotMapping(conditions=(Condition("form", name),))
        return Slot(name, question="What is your name?", mappings=(mapping,))

    slots = tuple(name_slot(f"name{number}") for number in range(30))
    engine = Engine(Schema((Intent("inform"),), slots, (Form("form", tuple(s.name for s in slots)),)), model)
    [update] = engine.predict(
        [Exchange("What is your name?", "I am Ana Reis")], State(asked="name7", form="form")
    ).updates
    assert (update.slot, update.value) == ("name7", "Ana Reis")


def test_without_inform_an_answer_gets_the_intent_that_started_the_form(model):
    slot = Slot("city", question="Which city?")
    intents = tuple(map(Intent, ("greet", "book_hotel", "rent_car")))
    engine = Engine(Schema(intents, (slot,), (Form("form", ("city",)),)), model)
    for opener in ("book_hotel", "rent_car"):
        prediction = engine.predict(
            [Exchange(slot.question, "Lisbon")], State(asked="city", form="form", form_intent=opener)
        )
        assert prediction.intent == opener


def test_a_message_that_fits_no_intent_falls_back(engine):
    assert Conversation(engine).user("what is the capital of Mongolia?").intent == "nlu_fallback"


def test_an_empty_schema_understands_nothing(model):
    assert Conversation(Engine(Schema(), model)).user("hello").intent == "nlu_fallback"


@pytest.mark.parametrize("text", ["", " \n", "👍🔥", "\ud83d"])
def test_a_message_without_words_falls_back_and_changes_nothing(engine, text):
    prediction = engine.predict([Exchange("What is your name?", text)], State(asked="customer_name"))
    assert (prediction.intent, prediction.updates) == ("nlu_fallback", ())


@pytest.mark.parametrize("text", ["logs please " * 100_000, "x" * 1_000_000, "[SEP] [CLS] a\x00b \ud83d"], ids=len)
def test_a_huge_or_odd_message_is_read(engine, text):
    assert len(engine.predict([Exchange(text, text)]).ranking) == len(engine.predict([Exchange("", "hi")]).ranking) > 0


@given(st.text(max_size=40), st.sampled_from(["", "Ann Lee", "12", "oak", "yes"]), st.integers(0, 6))
def test_any_text_gives_typed_values_with_true_offsets(engine, noise, words, index):
    asked, text = engine.schema.slots[index], f"{noise} {words}"
    for update in engine.predict([Exchange(asked.question, text)], State(asked=asked.name)).updates:
        slot = next(slot for slot in engine.schema.slots if slot.name == update.slot)
        assert 0 < update.confidence <= 1
        assert type(update.value) in {SlotKind.NUMBER: (int, float), SlotKind.BOOLEAN: (bool,)}.get(slot.kind, (str,))
        if slot.kind is SlotKind.CATEGORICAL:
            assert update.value in (*slot.values, "dontcare")
        if slot.kind is SlotKind.TEXT:
            assert all(text[mention.start : mention.end] == update.value for mention in update.mentions)


def test_results_do_not_depend_on_the_cache_or_on_threads(engine, model):
    history = [Exchange("How many bags?", f"make it {count}") for count in range(1, 16)]
    prefixes = [history[:length] for length in range(1, len(history) + 1)]
    warm = [engine.predict(prefix) for prefix in prefixes]
    assert Engine(engine.schema, model).predict(history) == warm[-1]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(Engine(engine.schema, model).predict, prefixes)) == warm


def test_an_unknown_slot_suggests_a_known_one(engine):
    with pytest.raises(SplatError, match="unknown slot 'bag'; did you mean 'bags'"):
        Conversation(engine).set({"bag": 1})


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("model.onnx", "cut short", "model.onnx: missing or damaged"),
        ("tokenizer.json", "{", "tokenizer.json: missing or damaged"),
        ("splat.json", "{", "splat.json: broken JSON"),
        ("splat.json", '{"format": 99}', "upgrade splat-rasa"),
    ],
)
def test_a_damaged_checkpoint_is_named(tmp_path, file, content, message):
    shutil.copytree(locate(None), tmp_path / "copy")
    (tmp_path / "copy" / file).write_text(content)
    with pytest.raises(SplatError, match=message):
        Model(tmp_path / "copy")
