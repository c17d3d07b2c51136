"""What a bot's annotations, synonyms, regexes and lookup tables add."""

import pytest

from splat_rasa import Conversation, Engine, Exchange, SplatError, read_schema


@pytest.fixture
def build(model, write, tmp_path):
    def build(domain, nlu=""):
        write("domain.yml", f"intents: [greet, inform, request]\n{domain}")
        write("data/nlu.yml", f"nlu:\n{nlu}")
        return Engine(read_schema(tmp_path), model)

    return build


def block(kind, name, *lines):
    return f"- {kind}: {name}\n  examples: |\n" + "".join(f"    - {line}\n" for line in lines)


def entities(engine, text):
    found = engine.predict([Exchange("", text)]).entities
    return [(e.entity, text[e.start : e.end], *filter(None, (e.role, e.group))) for e in found]


def test_an_entity_with_no_slot_and_no_examples_is_found_twice(build):
    engine = build("entities: [city]")
    assert entities(engine, "do you deliver to Glasgow and Dundee?") == [("city", "Glasgow"), ("city", "Dundee")]
    assert entities(engine, "hello there") == []


def test_examples_teach_an_entity_whose_name_says_nothing(build):
    domain, text = "entities: [e7]", "please paint the fence purple"
    assert ("e7", "purple") not in entities(build(domain), text)
    examples = ("paint the door [red](e7)", "I want the shed [green](e7)", "make it [blue](e7) please")
    examples += ("a [yellow](e7) gate", "paint my wall [orange](e7)", "please paint the fence")
    assert entities(build(domain, block("intent", "request", *examples)), text) == [("e7", "purple")]


def test_a_regex_finds_its_entity_and_fills_its_slot(build):
    domain = "entities: [x]\nslots:\n  x: {type: text, mappings: [{type: from_entity, entity: x}]}"
    conversation = Conversation(build(domain, block("regex", "x", r"ZQ-\d{3}")))
    conversation.user("good morning, AB-12 and zq-481 were on the sheet")
    assert conversation.slots == {"x": "zq-481"}


def test_a_lookup_table_finds_the_longest_entry_and_synonyms_rename_it(build):
    nlu = block("lookup", "x", "wibble", "wibble wobble") + block("synonym", "WW", "wibble wobble")
    [entity] = build("entities: [x]", nlu).predict([Exchange("", "thanks for the Wibble Wobble")]).entities
    assert (entity.entity, entity.value) == ("x", "WW")


def test_roles_come_from_the_examples(build):
    def swap(old, new):
        return f'swap my [{old}]{{"entity": "fruit", "role": "a"}} for [{new}]{{"entity": "fruit", "role": "b"}}'

    nlu = block("intent", "request", swap("apples", "pears"), swap("plums", "limes"), swap("pears", "figs"))
    engine = build("entities:\n- fruit: {roles: [a, b]}", nlu)
    assert entities(engine, "swap my lemons for grapes") == [("fruit", "lemons", "a"), ("fruit", "grapes", "b")]


def test_numbered_groups_follow_the_order_of_the_mentions(build):
    engine = build("entities:\n- size: {groups: [1, 2]}", block("lookup", "size", "small", "large"))
    assert entities(engine, "one large and one small") == [("size", "large", "1"), ("size", "small", "2")]


@pytest.mark.parametrize(
    ("nlu", "message"),
    [
        (block("regex", "x", "(open"), r"nlu\[0\].examples: \(open is no regular expression"),
        (block("intent", "inform", "[a]{entity: x}"), "is not JSON"),
        (block("intent", "inform", '[a]{"role": "x"}'), "names no entity"),
    ],
)
def test_bad_nlu_data_is_named(build, nlu, message):
    with pytest.raises(SplatError, match=message):
        build("", nlu)
