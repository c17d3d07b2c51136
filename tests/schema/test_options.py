import pytest

from splat_rasa import Conversation, Engine, SplatError, read_schema

DOMAIN = """\
intents: [greet, admin_wipe, admin_stats, pick_first, session_start, EXTERNAL_reminder, inform]
entities: [town, colour]
slots:
  town: {type: text, mappings: [{type: from_entity, entity: town}]}
  email:
    type: text
    mappings:
    - {type: custom, description: e-mail address, conditions: [{active_loop: form, requested_slot: email}]}
forms:
  form: {required_slots: [town, email]}
responses:
  utter_menu:
  - {text: Choose, buttons: [{title: First, payload: /pick_first}]}
"""


@pytest.fixture
def read(write, tmp_path):
    def read(options=""):
        write("domain.yml", DOMAIN)
        write("config.yml", f"pipeline:\n- name: splat_rasa.SplatNLU\n  {options}")
        return read_schema(tmp_path)

    return read


def predicted(schema, model):
    return {name for name, _ in Conversation(Engine(schema, model)).user("start the session").ranking}


def test_intents_that_nobody_types_are_never_predicted(read, write, model):
    assert predicted(read(), model) == {"greet", "admin_wipe", "admin_stats", "pick_first", "inform"}
    taught = ("greet", "admin_wipe", "admin_stats", "inform")
    write("data/nlu.yml", "nlu:\n" + "".join(f"- {{intent: {name}, examples: '- {name}'}}\n" for name in taught))
    assert predicted(read(), model) == set(taught)
    assert predicted(read("include_intents: [greet, pick_first]"), model) == {"greet", "pick_first"}


def test_intents_are_excluded_by_pattern(read, model):
    assert predicted(read("exclude_intents: admin_*"), model) == {"greet", "pick_first", "inform"}


def test_an_excluded_slot_takes_its_entity_with_it(read):
    schema = read("exclude_slots: [town]")
    assert ([slot.name for slot in schema.slots], schema.other_slots) == (["email"], ("town",))
    assert [entity.name for entity in schema.entities] == ["colour"]
    assert read("include_slots: [email]").entities == ()


@pytest.mark.parametrize(("option", "email"), [("", None), ("relax_conditions: true", "ana@example.com")])
def test_relaxed_conditions_take_a_value_from_the_opening_message(read, model, option, email):
    conversation = Conversation(Engine(read(option), model))
    conversation.user("my e-mail address is ana@example.com")
    conversation.bot("Which town?", asks="town")
    assert conversation.slots.get("email") == email


@pytest.mark.parametrize(
    ("option", "message"),
    [("exclude_intents: [gret]", "exclude_intents: 'gret' matches none"), ("relax_conditions: 3", "true or false")],
)
def test_a_bad_option_is_named(read, option, message):
    with pytest.raises(SplatError, match=f"config.yml: .*{message}"):
        read(option)
