import pytest

from splat_rasa.schema.describe import common_role, describe_intent, describe_slot, name_to_words
from splat_rasa.schema.types import Intent, Slot, SlotKind, SlotMapping


@pytest.mark.parametrize(
    ("name", "words"),
    [("pay_cc", "pay cc"), ("applyAsSA", "apply as sa"), ("amount-of-money", "amount of money"), ("name2", "name 2")],
)
def test_names_become_words(name, words):
    assert name_to_words(name) == words


def test_the_authors_description_replaces_what_would_be_built():
    slot = Slot("x", description="town of departure", question="Where?", mappings=(SlotMapping(entity="city"),))
    assert describe_slot(slot).text == "x: town of departure"
    assert describe_intent(Intent("greet", "open the chat")).text == "greet: open the chat"


def test_a_slot_is_described_from_all_that_the_domain_says():
    mapping = SlotMapping(entity="city", role="origin")
    description = describe_slot(
        Slot("place1", question="Where from, {first_name}?", buttons=("Oslo",), mappings=(mapping,))
    )
    assert description.text == "place 1 (city) (origin): Where from, first name? such as Oslo"
    assert description.sources == ("name", "entity", "role", "question", "buttons")


def test_categorical_values_can_be_found_in_the_text():
    description = describe_slot(Slot("blood", SlotKind.CATEGORICAL, values=("A+", "A-", "not_known")))
    assert [description.text[start:end] for start, end in description.value_ranges] == ["A+", "A-", "not known"]


def test_common_intents_are_known_under_their_usual_names():
    assert describe_intent(Intent("ThankYou")) == describe_intent(Intent("thanks"))
    assert common_role(Intent("general.inform", "gives a detail")) == "answer"
    assert common_role(Intent("user_info")) is None
    assert describe_intent(Intent("thanks")).sources == ("built-in",)
