import pytest
from paths import DEVELOPMENT, outside
from splat_training.evaluation.bots import evaluate_bots

from splat_rasa import SplatError
from splat_rasa.scoring.conversations import Script, SetTurn, UserTurn, read_conversations
from splat_rasa.scoring.replay import Outcome
from splat_rasa.scoring.report import Report, is_same


def test_scores_match_a_case_worked_out_on_paper():
    script = Script(
        "worked",
        (
            UserTurn("right", ("a",), {"x": ("one", "1")}),
            UserTurn("misses y, invents z", ("a", "b"), {"y": (2,)}),
            UserTurn("right, but the errors stay", (), {}),
            SetTurn({"y": 2, "z": None}),
            UserTurn("clears x", ("a",), {"x": (None,)}),
        ),
    )
    outcomes = [
        Outcome("a", {}, {"x": " ONE"}),
        Outcome("c", {"x": " ONE"}, {"x": " ONE", "z": 2}),
        Outcome("c", {"x": " ONE", "z": 2}, {"x": " ONE", "z": 2}),
        Outcome("a", {"x": " ONE", "y": 2}, {"y": 2}),
    ]
    report = Report()
    report.add(script, outcomes, {})
    expected = {"intent accuracy": 200 / 3, "turn accuracy": 75, "joint accuracy": 50, "slot F1": 200 / 3}
    assert report.scores == pytest.approx(expected)
    assert [(miss.turn, miss.slot) for miss in report.misses] == [(1, None), (1, "y"), (1, "z")]


def test_values_compare_by_meaning():
    assert is_same(4, 4.0)
    assert is_same(["b", "A"], ["a", "b"])
    assert not is_same(True, 1)
    assert not is_same(False, None)
    assert not is_same(["a"], "a")


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        ("{user: hi, slots: {bgas: 1}}", r"turns\[0\].slots.bgas: unknown slot 'bgas'; did you mean 'bags'"),
        ("{bot: hi, asks: colour}", "asks: unknown slot 'colour'"),
        ("{user: hi, intent: wave}", "intent: unknown intent 'wave'"),
        ("{user: hi, slot: {}}", "slot: unknown key"),
        ("{usr: hi}", "start it with `user`, `bot` or `set`"),
        ("{bot: hi}", "holds no user turns"),
    ],
)
def test_a_bad_conversations_file_names_the_key(engine, write, turn, message):
    with pytest.raises(SplatError, match=message):
        read_conversations(write("c.yml", f"conversations:\n- turns:\n  - {turn}"), engine.schema)


def test_an_unquoted_message_keeps_its_characters(engine, write):
    messages = ["007", "12.50", "true", "no", "10:30", "+4420"]
    path = write("c.yml", "conversations:\n- turns:\n" + "".join(f"  - user: {text}\n" for text in messages))
    assert [turn.text for turn in read_conversations(path, engine.schema)[0].turns] == messages


@pytest.mark.parametrize("folder", [lambda: DEVELOPMENT, lambda: outside("cases", "services")], ids=["dev", "test"])
def test_the_embedded_model_understands_new_services(model, folder):
    scores = evaluate_bots(model, folder())["all"]
    assert scores["intent accuracy"] >= 80
    assert scores["turn accuracy"] >= 62
    assert scores["slot F1"] >= 55
