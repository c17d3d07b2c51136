"""A tiny random checkpoint of format 1. The expected figures are those of the release that wrote it."""

import shutil

import pytest
from paths import FIXTURES

from splat_rasa import Engine, Exchange, Model, State, read_schema
from splat_rasa.engine.checkpoint import locate


@pytest.fixture(params=["as it was", "exported again"])
def checkpoint(request, tmp_path):
    shutil.unpack_archive(FIXTURES / "checkpoint_format_1.tar.xz", tmp_path / "old")
    shutil.copy(locate(None) / "tokenizer.json", tmp_path / "old")
    if request.param == "as it was":
        return tmp_path / "old"
    from splat_training.cli.common import write_export

    write_export(tmp_path / "old", tmp_path / "new")
    return tmp_path / "new"


def test_it_gives_the_same_results(checkpoint):
    engine = Engine(read_schema(FIXTURES / "courier"), Model(checkpoint))
    history = [Exchange("", "I have a crate for Porto"), Exchange("Where from?", "from Madrid, 40 kilos")]
    state = State(asked="contact_name")
    prediction = engine.predict(history, state)
    expected = {"affirm": 0.41, "deny": 0.23, "greet": 0.22, "send_crate": 0.07, "ask_opening_hours": 0.07, "inform": 0}
    assert dict(prediction.ranking) == pytest.approx(expected, abs=0.03)
    assert prediction.active_intent == "send_crate"
    _, scores = engine._tracker.pointer.score(history, state)
    assert scores.slots[2:, -1].tolist() == pytest.approx([1.19, 1.76, 1.24], abs=0.08)
