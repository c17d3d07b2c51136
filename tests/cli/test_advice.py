import pytest
from paths import DEVELOPMENT, EXAMPLE_BOT

from splat_rasa import read_schema
from splat_rasa.cli.advice import find_weak_spots

GERMAN = """\
intents:
- termin: {description: einen Termin beim Friseur vereinbaren}
- absage: {description: eine bestehende Buchung stornieren oder verschieben}
"""
TWINS = """\
slots:
  name1: {mappings: [{type: from_entity, entity: name}]}
  name2: {mappings: [{type: from_entity, entity: name}]}
responses:
  utter_ask_name1: [text: 'What is your name?']
  utter_ask_name2: [text: 'What is your name?']
"""


@pytest.mark.parametrize(
    ("domain", "advice"),
    [
        ("intents: [greet, xq]", "weak: intent xq"),
        ("intents: [bye, goodbye, greet]", "alike: intents bye and goodbye"),
        (TWINS, "alike: slots name1 and name2"),
        (GERMAN, "language:"),
    ],
)
def test_a_weak_spot_is_pointed_out(model, write, domain, advice):
    [line] = find_weak_spots(read_schema(write("domain.yml", domain)), model)
    assert line.startswith(advice)


def test_good_english_bots_get_no_false_alarm(model):
    assert list(find_weak_spots(read_schema(EXAMPLE_BOT), model)) == []
    for domain in DEVELOPMENT.glob("*/domain.yml"):
        assert not any(line.startswith("language") for line in find_weak_spots(read_schema(domain), model))
