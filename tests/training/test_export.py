"""The exported model, fed a turn at a time by the engine, against torch fed a whole dialogue at once."""

from random import Random

import numpy as np
import pytest
import torch
from splat_training import checkpoints
from splat_training.batches import add_bundle, start_lesson
from splat_training.corpus.composer import FormCorpus
from splat_training.export import export
from splat_training.objective import Objective
from splat_training.packing import pack

from splat_rasa import Engine, Model
from splat_rasa.engine.layout import Target
from splat_rasa.engine.tokens import Segmenter


@pytest.fixture(scope="module")
def loaded():
    return checkpoints.load(None)


@pytest.fixture(scope="module")
def samples():
    corpus = FormCorpus()
    drawn = [corpus.draw(Random(seed)) for seed in range(6)]
    return [(schema, [next(dialogues), next(dialogues)]) for schema, dialogues in drawn]


def paired_probabilities(loaded, samples, exported):
    """For each query, its allowed candidates' probabilities in torch and in ONNX; likewise for each turn's verdicts."""
    model, segmenter = loaded[0], Segmenter(loaded[1])
    for schema, dialogues in samples:
        lesson, engine = start_lesson(schema, segmenter), Engine(schema, exported)
        add_bundle(lesson, dialogues, segmenter)
        with torch.no_grad():
            whole = Objective(model, start_id=segmenter.start_id).eval().score(pack([lesson]))
        rows = zip(whole.slots[0].flatten(0, 1), lesson.bundles[0].layout.targets, strict=True)
        verdicts = iter(whole.verdicts)
        for dialogue in dialogues:
            for index, turn in enumerate(dialogue):
                layout, scores = engine._tracker.pointer.score(
                    [earlier.exchange for earlier in dialogue[: index + 1]], turn.state
                )
                yield next(verdicts).softmax(0).numpy(), torch.tensor(scores.verdicts).softmax(0).numpy()
                for served, served_targets in zip(scores.slots, layout.targets, strict=True):
                    trained, trained_targets = next(rows)
                    yield (
                        trained[trained_targets != Target.FORBIDDEN].softmax(0).numpy(),
                        torch.tensor(served[served_targets != Target.FORBIDDEN]).softmax(0).numpy(),
                    )


def test_in_float_the_two_are_equal(loaded, samples, tmp_path):
    export(*loaded, tmp_path, int8=False)
    for trained, served in paired_probabilities(loaded, samples, Model(tmp_path)):
        np.testing.assert_allclose(served, trained, atol=1e-3)


def test_in_int8_they_choose_alike(loaded, samples, tmp_path):
    export(*loaded, tmp_path)
    pairs = list(paired_probabilities(loaded, samples, Model(tmp_path)))
    changes = [(trained, served) for trained, served in pairs if trained.argmax() != Target.KEEP]
    assert len(changes) > 50
    assert np.mean([trained.argmax() == served.argmax() for trained, served in changes]) > 0.95
    assert np.mean([np.abs(trained - served).max() for trained, served in pairs]) < 0.01


def test_weights_survive_being_read_back_and_exported_again(loaded, tmp_path):
    export(*loaded, tmp_path)
    again, _ = checkpoints.load(tmp_path)
    torch.testing.assert_close(again.state_dict(), loaded[0].state_dict())
    assert (tmp_path / "model.onnx").stat().st_size < 35e6
