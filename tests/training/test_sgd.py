import json
import shutil
import tarfile
from random import Random

import pytest
from paths import FIXTURES, outside
from splat_training.benchmarks.fine_tuning import write_service
from splat_training.evaluation.metrics import FrameScore, is_exact, score_frame, summarise
from splat_training.evaluation.sgd import evaluate_multiwoz, evaluate_sgd
from splat_training.readers.sgd import read_sgd
from splat_training.readers.sgd_files import DialogueFiles

from splat_rasa import SplatError, read_schema
from splat_rasa.scoring.conversations import UserTurn, read_conversations

TRUTH = {"city": ["New York", "NYC"], "time": ["6 pm"], "seats": ["2"]}


def score(**slots):
    return score_frame(true_intent="Find", true_slots=TRUTH, intent="find", slots=slots, categorical={"seats"})


def test_any_true_value_counts_whatever_its_case_and_word_order():
    assert score(city="york, new", time="6 PM", seats="2") == FrameScore(1, 1, 1)


def test_a_near_miss_earns_its_fuzzy_score():
    # "6 pm" and "6 30 pm" share 4 characters: 2 * 4 / (4 + 7) is 0.73.
    frame = score(city="NYC", time="6:30 pm", seats="2")
    assert (frame.joint_goal, frame.average_goal) == pytest.approx((0.73, 2.73 / 3))


def test_a_category_must_be_exact():
    assert score(city="NYC", time="6 pm", seats="22") == FrameScore(1, 0, pytest.approx(2 / 3))


def test_an_invented_slot_costs_only_the_joint_score():
    assert score(city="NYC", time="6 pm", seats="2", day="today") == FrameScore(1, 0, 1)


def test_an_empty_state_is_left_out_of_the_average():
    empty = score_frame(true_intent="NONE", true_slots={}, intent="Find", slots={}, categorical=())
    expected = {"frames": 2, "joint goal accuracy": 50, "average goal accuracy": 0, "intent accuracy": 50}
    assert summarise([empty, score()]) == expected


def test_services_are_split_into_seen_and_unseen(model):
    results = evaluate_sgd(model, FIXTURES, split="test")
    assert [results[group]["frames"] for group in ("all", "seen", "unseen")] == [6, 3, 3]
    assert (results["seen"], results["unseen"]) == (results["Ferries_1"], results["Hovercraft_1"])
    assert results["seen"]["average goal accuracy"] > 70


def test_the_embedded_model_tracks_both_services(model):
    assert evaluate_sgd(model, FIXTURES, split="test")["all"]["average goal accuracy"] > 70


def test_predictions_are_written_in_the_dialogues_own_format(model, tmp_path):
    results = evaluate_sgd(model, FIXTURES, split="test", predictions=tmp_path / "sgd" / "test")
    assert {"Ferries_1", "Hovercraft_1"} < set(results)
    [dialogue, _] = json.loads((tmp_path / "sgd" / "test" / "dialogues_001.json").read_text())
    assert set(dialogue["turns"][0]["frames"][0]["state"]) == {"active_intent", "requested_slots", "slot_values"}
    for split in ("train", "test"):
        (tmp_path / "sgd" / split).mkdir(exist_ok=True)
        shutil.copy(FIXTURES / "sgd" / split / "schema.json", tmp_path / "sgd" / split)
    assert evaluate_sgd(model, tmp_path, split="test")["all"]["joint goal accuracy"] == 100


def test_multiwoz_wants_exact_values_in_every_turn(model, tmp_path):
    assert is_exact(TRUTH, {"city": "nyc", "time": "6 pm", "seats": "2"})
    assert not is_exact(TRUTH, {"city": "NYC", "time": "6:00 pm", "seats": "2"})
    assert not is_exact(TRUTH, {"city": "NYC", "time": "6 pm"})
    shutil.copytree(FIXTURES / "sgd" / "test", tmp_path / "multiwoz_2.2" / "dev")
    shutil.copy(FIXTURES / "sgd" / "test" / "schema.json", tmp_path / "multiwoz_2.2")
    scores = evaluate_multiwoz(model, tmp_path, split="dev")["all"]
    assert scores["turns"] == 6
    assert scores["joint goal accuracy"] >= 50


def test_states_become_changes(tmp_path):
    root = shutil.copytree(FIXTURES / "sgd", tmp_path / "sgd")
    for variant in range(1, 6):
        shutil.copytree(root / "train", root / "sgd_x" / "data" / f"v{variant}" / "train")
    _, dialogues = read_sgd(tmp_path).draw(Random(1))
    changes = [{name: change.values for name, change in turn.changes.items()} for turn in next(dialogues)]
    assert changes[:2] == [{"port": ("Dublin",)}, {"passengers": ("2",)}]


def test_a_malformed_dialogue_is_named(write, tmp_path):
    write("train/dialogues_001.json", '[{"dialogue_id": "1", "services": ["A"]}]')
    with pytest.raises(SplatError, match=r"dialogues_001.json: \[0\]: not an SGD dialogue \(id 1"):
        DialogueFiles(tmp_path).rows("train")


def test_the_embedded_model_tracks_a_sample_of_the_test_set(model, tmp_path):
    archives = outside("data", "sgd")
    for name in ("test.tar.xz", "train.tar.xz"):
        with tarfile.open(archives / name) as archive:
            for member in archive:
                if member.isfile() and (name == "test.tar.xz" or member.name.endswith("schema.json")):
                    archive.extract(member, tmp_path / "sgd")
    results = evaluate_sgd(model, tmp_path, split="test", limit=300)
    assert results["seen"]["joint goal accuracy"] >= 55
    assert results["unseen"]["joint goal accuracy"] >= 35


def test_a_service_becomes_a_bot_whose_turns_list_what_they_change(tmp_path):
    shutil.copytree(FIXTURES / "sgd" / "test", tmp_path / "sgd" / "dev")
    schema, conversations = write_service(tmp_path, "Ferries_1", tmp_path)
    [script] = read_conversations(conversations, read_schema(schema))
    assert [list(turn.slots) for turn in script.turns if isinstance(turn, UserTurn)] == [["port"], ["passengers"], []]
    with pytest.raises(SplatError, match="Trams_1"):
        write_service(tmp_path, "Trams_1", tmp_path)
