import pytest
from paths import EXAMPLE_BOT, FIXTURES, outside

from splat_rasa import SplatError, read_schema
from splat_rasa.schema.types import Condition, SlotKind

INTENTS = "intents:\n- yes\n- order_tea: {description: order a thé}\n"
SLOTS = """\
slots:
  milk:
    type: categorical
    values: [yes, no, 10:30]
    mappings:
    - {type: from_entity, entity: milk}
"""


def test_yaml_has_its_1_2_meaning(write):
    schema = read_schema(write("domain.yml", INTENTS + SLOTS))
    assert [intent.name for intent in schema.intents] == ["order_tea", "yes"]
    assert schema.slots[0].values == ("yes", "no", "10:30")


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text + "entities:\nforms:\nresponses:\n",
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(write, save):
    assert read_schema(write("a.yml", save(INTENTS + SLOTS))) == read_schema(write("b.yml", INTENTS + SLOTS))


def test_a_split_domain_reads_as_a_whole_one(write, tmp_path):
    write("bot/domain/z/intents.yml", INTENTS)
    write("bot/domain/slots.yaml", SLOTS)
    write("bot/domain/notes.yml", "- not a domain")
    assert read_schema(tmp_path / "bot") == read_schema(write("whole.yml", INTENTS + SLOTS))


def test_only_entity_slots_and_described_ones_are_ours():
    schema = read_schema(FIXTURES / "courier")
    assert [slot.name for slot in schema.slots] == ["contact_name", "from_city", "kilos", "to_city"]
    assert schema.other_slots == ("greeted", "remark")
    assert schema.slots[0].mappings[0].conditions == (Condition("crate_form", "contact_name"),)


def test_fill_from_text_hands_over_plain_text_slots():
    assert read_schema(FIXTURES / "courier", fill_from_text=True).other_slots == ("greeted",)


def test_an_sgd_service_has_typed_slots_and_leaves_out_results():
    schema = read_schema(FIXTURES / "sgd/test/schema.json", service="Ferries_1")
    assert [slot.kind for slot in schema.slots] == [SlotKind.TEXT, SlotKind.CATEGORICAL, SlotKind.BOOLEAN]
    assert schema.other_slots == ("fare",)


def test_an_sgd_schema_with_several_services_lists_them():
    with pytest.raises(SplatError, match="--service: Ferries_1, Hovercraft_1"):
        read_schema(FIXTURES / "sgd/test/schema.json")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("intents:\n- greet\n  slots: [", r"domain.yml, line 3: broken YAML"),
        ("intents: [a]\nintents: [b]", "line 2: .*'intents' is given twice"),
        ("intents: greet", "intents: expected a list"),
        ("slots:\n  a: {description: b}", "slots.a.description: .*move it to a mapping"),
        ("slots:\n  a:\n    mappings: [{type: from_entity}]", r"slots.a.mappings\[0\].entity: is missing"),
        ("forms:\n  f: {required_slots: [size]}", r"forms.f.required_slots\[0\]: unknown slot 'size'"),
        ("slots:\n  a: {type: number}", "slots.a.type: use one of text, float"),
        ("slots:\n  a:\n    mappings: [{type: entity}]", "type: use one of from_entity"),
        ("version: '2.0'\nslots:\n  a: {type: text}", "rasa data migrate"),
        ("", "holds no Rasa domain"),
        ("intents: [thé]".encode("cp1252"), "save it as UTF-8"),
    ],
)
def test_a_bad_domain_is_named_in_one_line(write, content, message):
    with pytest.raises(SplatError, match=message) as error:
        read_schema(write("domain.yml", content))
    assert "\n" not in str(error.value)


def test_a_missing_file_is_named():
    with pytest.raises(SplatError, match=r"nowhere\.yml: No such file"):
        read_schema(EXAMPLE_BOT / "nowhere.yml")


@pytest.mark.parametrize(
    ("bot", "n_intents", "n_slots"), [("medical", 21, 51), ("dapp", 8, 11), ("internship", 28, 14)]
)
def test_real_bots_are_read_whole(bot, n_intents, n_slots):
    schema = read_schema(outside("bots", bot))
    assert (len(schema.intents), len(schema.slot_names)) == (n_intents, n_slots)
