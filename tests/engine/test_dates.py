from datetime import datetime

import pytest

from splat_rasa import Engine, Exchange, SplatError, State, read_schema
from splat_rasa.engine.dates import to_iso

WEDNESDAY = datetime(2030, 5, 15, 10, 0)
DOMAIN = "slots:\n  day: {type: %s, mappings: [{type: custom, description: day of the visit, iso: %s}]}"


@pytest.mark.parametrize(
    ("text", "kind", "iso"),
    [
        ("tomorrow", "date", "2030-05-16"),
        ("next Friday", "date", "2030-05-17"),
        ("the third of June", "date", "2030-06-03"),
        ("the 2nd", "date", "2030-06-02"),
        ("2031-02-03", "date", "2031-02-03"),
        ("in two weeks", "date", "2030-05-29"),
        ("half past three", "time", "15:30"),
        ("quarter to 9 in the morning", "time", "08:45"),
        ("7.15pm", "time", "19:15"),
        ("noon", "time", "12:00"),
        ("tomorrow at 8 in the evening", "datetime", "2030-05-16T20:00"),
        ("June", "date", None),
        ("Friday", "time", None),
        ("when the cows come home", "date", None),
        ("31 February", "date", None),
    ],
)
def test_words_become_iso_or_nothing(text, kind, iso):
    assert to_iso(text, kind, WEDNESDAY) == iso


def test_the_author_says_whether_the_day_comes_first():
    assert to_iso("04/07/2031", "date", WEDNESDAY) == "2031-04-07"
    assert to_iso("04/07/2031", "date", WEDNESDAY, day_first=True) == "2031-07-04"


def test_a_value_that_is_no_date_leaves_the_slot_as_it_was(model, write):
    engine = Engine(read_schema(write("domain.yml", DOMAIN % ("text", "date"))), model)

    def values(text):
        updates = engine.predict([Exchange("Which day?", text)], State(asked="day", now=WEDNESDAY)).updates
        return [update.value for update in updates]

    assert values("Friday please") == ["2030-05-17"]
    assert values("after the harvest") == []


@pytest.mark.parametrize(
    ("kind", "iso", "message"), [("text", "week", "iso: use one of date"), ("float", "date", "slot of type text")]
)
def test_a_bad_iso_key_is_named(write, kind, iso, message):
    with pytest.raises(SplatError, match=message):
        read_schema(write("domain.yml", DOMAIN % (kind, iso)))
