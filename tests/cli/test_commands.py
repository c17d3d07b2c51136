import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from paths import EXAMPLE_BOT, FIXTURES

CONVERSATIONS = EXAMPLE_BOT / "conversations.yml"


def splat(*arguments, typed=""):
    command = [sys.executable, "-m", "splat_rasa", *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, text=True, check=False)


def test_track_prints_a_line_for_each_user_turn():
    lines = [json.loads(line) for line in splat("track", EXAMPLE_BOT, CONVERSATIONS).stdout.splitlines()]
    assert list(lines[0]) == ["conversation", "turn", "intent", "confidence", "ranking", "slots"]
    assert [line["turn"] for line in lines[:4]] == [0, 1, 2, 0]
    assert lines[0]["ranking"][0] == ["order_firewood", lines[0]["confidence"]]
    assert lines[1]["slots"] == {"bags": 6, "wood_type": "birch", "day": "Friday", "address": "27 Quarry Bank"}


def test_the_example_conversations_pass_whole():
    result = splat("test", EXAMPLE_BOT, CONVERSATIONS, "--fail-under", 100)
    assert result.returncode == 0, result.stdout


def test_a_miss_is_listed_as_plain_text_and_fails_the_gate(write):
    file = write("c.yml", 'conversations:\n- turns:\n  - {user: "hi [/red]\\e[2J", slots: {bags: 3}}')
    result = splat("test", EXAMPLE_BOT, file, "--fail-under", 50)
    assert result.returncode == 1
    assert "hi [/red] [2J\n  bags: expected 3, got null" in result.stdout


def test_misses_are_written_as_json_and_junit_with_their_spans(write, tmp_path):
    turns = "- name: <good>\n  turns: [user: hello]\n- name: bad\n  turns:\n"
    file = write("c.yml", f'conversations:\n{turns}  - {{user: "I need 8 bags\\0", intent: greet, slots: {{bags: 9}}}}')
    report = json.loads(splat("test", EXAMPLE_BOT, file, "--json", "--junit", tmp_path / "ci" / "junit.xml").stdout)
    intent, bags = report["misses"]
    assert (bags["expected"], bags["got"], bags["span"]) == ([9], 8, [7, 8])
    assert intent["runner_up"][0] != intent["got"]
    cases = ElementTree.parse(tmp_path / "ci" / "junit.xml").iter("testcase")
    assert [(case.get("name"), len(case)) for case in cases] == [("<good>", 0), ("bad", 1)]


def test_chat_asks_a_forms_questions_and_shows_spans():
    shown = splat("chat", typed="I want 4 bags of oak logs\n/ask nothing\nMonday\n").stdout
    assert "order_firewood" in shown
    assert 'wood_type = "oak"' in shown
    assert '17:20 "oak"' in shown
    assert "bot> Which day should we deliver?" in shown
    assert "unknown slot 'nothing'" in shown
    assert 'day = "Monday"' in shown


def test_describe_shows_sources_and_weak_spots(write):
    domain = write("domain.yml", "intents: [greet, pay_cc]\nslots:\n  x: {mappings: [{type: from_entity, entity: y}]}")
    shown = splat("describe", domain).stdout
    assert "built-in" in shown
    assert "weak: intent pay_cc" in shown
    assert "add `utter_ask_x`" in shown


def test_describe_reads_an_sgd_service():
    assert "hovercraft" in splat("describe", FIXTURES / "sgd/test/schema.json", "--service", "Hovercraft_1").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["track", EXAMPLE_BOT, "missing.yml"], "missing.yml: No such file"),
        (["chat", "--model", "missing"], "missing: no such checkpoint folder"),
        (["chat", "--model", EXAMPLE_BOT], "not a checkpoint"),
        (["train", "missing", "--out", "unused"], "no such recipe"),
        (["evaluate", "--data", "missing"], "no dialogues_*.json"),
    ],
)
def test_an_error_is_one_line(arguments, cause):
    result = splat(*arguments)
    assert result.returncode == 2
    assert len(result.stderr.splitlines()) == 1
    assert cause in result.stderr
