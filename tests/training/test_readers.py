"""Reading comprehension: its data, its metric and the baseline readers."""

import json
from dataclasses import replace
from random import Random

import pytest
import torch
from paths import DEVELOPMENT
from splat_training import checkpoints
from splat_training.cli.common import write_export
from splat_training.corpus.help_pages import HelpPageCorpus
from splat_training.evaluation.answers import evaluate_help_pages, evaluate_reading
from splat_training.evaluation.metrics import score_answer
from splat_training.readers.questions import training_questions
from splat_training.readers.squad import SquadCorpus
from splat_training.recipe import Recipe
from splat_training.tasks.extractive import collate, label_window
from splat_training.train import train
from tokenizers import ByteLevelBPETokenizer, Tokenizer
from tokenizers.processors import RobertaProcessing
from transformers import AutoModelForQuestionAnswering, AutoTokenizer

from splat_rasa import SplatError
from splat_rasa.answers.answerer import Models
from splat_rasa.answers.extractive_reader import WindowCutter
from splat_rasa.engine.checkpoint import locate, read_tokenizer

FACTS = {
    "The lighthouse was built in 1843 by Mary Orr.": {"When was it built?": "1843", "Who built it?": "Mary Orr"},
    "Otters eat crabs, and they sleep in kelp beds.": {
        "What do otters eat?": "crabs",
        "Where do they sleep?": "kelp beds",
    },
}


@pytest.fixture
def data(write, tmp_path):
    paragraphs = [
        {
            "context": passage,
            "qas": [
                {"question": q, "answers": [{"text": a, "answer_start": passage.index(a)}]} for q, a in pairs.items()
            ],
        }
        for passage, pairs in FACTS.items()
    ]
    for name in ("train-v1.1.json", "dev-v1.1.json"):
        write(f"data/squad_1.1/{name}", json.dumps({"data": [{"paragraphs": paragraphs}]}))
    return tmp_path / "data"


@pytest.mark.parametrize(
    ("answer", "truths", "scores"),
    [
        ("The  Eiffel Tower!", ["eiffel tower"], (1, 1)),
        # Against the second: 2 shared words, of 3 and 2, so precision 2/3 and recall 1.
        ("in late 1843", ["1843", "late 1843"], (0, 0.8)),
        ("", [], (1, 1)),
        ("something", [], (0, 0)),
        ("", ["something"], (0, 0)),
    ],
)
def test_the_metric_is_squads(answer, truths, scores):
    assert score_answer(answer, truths) == pytest.approx(scores)


def test_unanswerable_questions_are_made_from_other_passages(data):
    made = [question for question in training_questions(data, "squad2") if not question.answers]
    assert len(made) == 2
    assert all(question.text not in FACTS[question.passage] for question in made)


def test_a_malformed_file_is_named(write, tmp_path):
    write("squad_1.1/train.jsonl", '{"header": {}}\n{"context": "a", "qas": [{}]}')
    with pytest.raises(SplatError, match=r"train\.jsonl, record 2: holds no questions"):
        training_questions(tmp_path, "squad")


def test_every_answer_that_the_streaming_model_learns_is_in_its_text(data):
    for corpus in (SquadCorpus(data), HelpPageCorpus()):
        turns = [turn for seed in range(50) for [turn] in corpus.draw(Random(seed))[1]]
        answered = [turn for turn in turns if turn.changes]
        assert 0 < len(answered) < len(turns)
        assert all(turn.changes["answer"].values[0] in turn.exchange.user for turn in answered)


def test_windows_overlap_and_cover_a_long_passage():
    passage = " ".join(f"item {number}" for number in range(600))
    windows = WindowCutter(read_tokenizer(locate(None))).cut("why? " * 100, passage)
    reach = [window.characters[window.in_passage][[0, -1], [0, 1]].tolist() for window in windows]
    assert (reach[0][0], reach[-1][1]) == (0, len(passage))
    assert all(later[0] < earlier[1] for earlier, later in zip(reach, reach[1:], strict=False))  # noqa: RUF007
    assert max(len(window.ids) for window in windows) == 384


def test_a_roberta_tokenizer_s_offsets_cut_whole_words():
    tokenizer = ByteLevelBPETokenizer()
    tokenizer.train_from_iterator(["otters eat crabs"] * 5, special_tokens=["<s>", "</s>"], show_progress=False)
    tokenizer = Tokenizer.from_str(tokenizer.to_str())
    tokenizer.post_processor = RobertaProcessing(("</s>", 1), ("<s>", 0), add_prefix_space=False)
    [window] = WindowCutter(tokenizer).cut("otters eat", "otters eat crabs")
    assert window.characters[window.in_passage].tolist() == [[0, 6], [7, 10], [11, 16]]


@pytest.mark.parametrize("head", ["start_end", "bidaf"])
def test_a_baseline_fits_questions_that_it_failed_untrained(data, tiny_encoder, tmp_path, head):
    rates = {"encoder_learning_rate": 3e-3, "head_learning_rate": 3e-3, "precision": "fp32"}
    recipe = Recipe(corpora={"squad": 1}, layout="extractive", head=head, encoder=tiny_encoder, batch_size=4, **rates)
    scores = []
    for steps in (1, 100):
        train(replace(recipe, steps=steps), run := tmp_path / str(steps), data=data)
        write_export(run, run)
        scores.append(evaluate_reading(Models.load(run), data, "squad")["all"]["exact match"])
    assert scores[0] <= 50
    assert scores[1] == 100

    model, tokenizer = checkpoints.load(run)
    rows = [
        label_window(WindowCutter(tokenizer), question, Random(0)) for question in training_questions(data, "squad")
    ]
    alone = sum(model.eval()(collate([row]))["answer"] for row in rows)
    torch.testing.assert_close(model(collate(rows))["answer"], alone, msg="padding changed the loss")


def test_a_published_reader_is_exported_and_any_other_model_is_refused(data, tiny_encoder, tmp_path):
    AutoModelForQuestionAnswering.from_pretrained(tiny_encoder).save_pretrained(tmp_path / "published")
    AutoTokenizer.from_pretrained(tiny_encoder).save_pretrained(tmp_path / "published")
    write_export(tmp_path / "published", tmp_path / "reader")
    assert evaluate_reading(Models.load(tmp_path / "reader"), data, "squad")["all"]["questions"] == 4
    with pytest.raises(SplatError, match="neither a run nor a question answering model"):
        write_export(tiny_encoder, tmp_path / "other")


def test_the_embedded_model_answers_from_help_pages():
    results = evaluate_help_pages(Models.load(None), DEVELOPMENT / "help_pages")
    assert results["answerable"]["right"] > 35
    assert results["unanswerable"]["declined"] > 60
