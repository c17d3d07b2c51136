import json
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest
import torch
from paths import DEVELOPMENT, EXAMPLE_BOT
from safetensors.torch import load_file
from splat_training import checkpoints
from splat_training import train as training
from splat_training.batches import add_bundle, draw_lessons, start_lesson
from splat_training.corpus.composer import FormCorpus
from splat_training.corpus.desks import DeskCorpus
from splat_training.corpus.help_pages import HelpPageCorpus
from splat_training.corpus.questions import QuestionCorpus
from splat_training.examples import Turn
from splat_training.model.encoder import Block
from splat_training.model.splat import Splat
from splat_training.objective import Objective
from splat_training.packing import pack
from splat_training.readers.bot import BotCorpus
from splat_training.recipe import built_in_recipes, read_recipe
from splat_training.soap import Soap
from splat_training.tasks import streaming
from transformers import AutoModel, BertConfig, RobertaConfig

from splat_rasa import Exchange, Schema, SplatError, State, read_schema
from splat_rasa.engine.checkpoint import locate, read_tokenizer
from splat_rasa.engine.tokens import Feature, Segmenter
from splat_rasa.schema.types import Intent
from splat_rasa.scoring.conversations import UserTurn, read_conversations

TINY = {"hidden_size": 48, "num_hidden_layers": 2, "num_attention_heads": 4, "intermediate_size": 96}


@pytest.mark.parametrize("config", [BertConfig(**TINY), RobertaConfig(**TINY)], ids=["bert", "roberta"])
def test_the_encoder_starts_as_the_pretrained_one(config):
    pretrained = AutoModel.from_config(config).eval()
    encoder, ids = Splat(pretrained, pointer_width=8).encoder, torch.arange(10, 17)
    _, inputs = encoder.embed(ids, torch.arange(7), torch.ones(7, len(Feature)))
    hidden, _ = encoder(inputs, [Block(torch.zeros(1, 7, 7))])
    torch.testing.assert_close(hidden, pretrained(ids[None]).last_hidden_state[0], atol=1e-4, rtol=0)


def test_every_head_learns():
    torch.manual_seed(0)
    segmenter = Segmenter(read_tokenizer(locate(None)))
    step = pack(draw_lessons({FormCorpus(): 1}, segmenter, 500, Random(0)))
    model = Splat(AutoModel.from_config(BertConfig(**TINY, hidden_dropout_prob=0.0)), pointer_width=32)
    objective, optimizer = Objective(model, start_id=segmenter.start_id), torch.optim.Adam(model.parameters(), 3e-3)
    first = objective(step)
    for _ in range(120):
        optimizer.zero_grad()
        last = objective(step)
        sum(last.values()).backward()
        optimizer.step()
    for head in ("slot", "intent", "goal"):
        assert last[head] < first[head] / 10, head


@pytest.fixture
def tiny_recipe(tmp_path):
    model = Splat(AutoModel.from_config(BertConfig(**TINY), add_pooling_layer=False), pointer_width=8)
    checkpoints.save(model, read_tokenizer(locate(None)), tmp_path / "start", {})
    return replace(read_recipe("smoke"), start_from=str(tmp_path / "start"), steps=3, tokens_per_step=300)


@pytest.mark.parametrize("optimizer", ["adamw", "soap"])
def test_a_killed_run_resumes_to_the_same_weights(tiny_recipe, tmp_path, monkeypatch, optimizer):
    recipe = replace(tiny_recipe, optimizer=optimizer)
    training.train(recipe, tmp_path / "whole", data=tmp_path)

    steps = []

    def interrupted(*arguments):
        if len(steps) == 2:
            raise KeyboardInterrupt
        steps.append(draw_lessons(*arguments))
        return steps[-1]

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(streaming, "draw_lessons", interrupted)
        training.train(recipe, tmp_path / "killed", data=tmp_path)
    with pytest.raises(SplatError, match="add --resume"):
        training.train(recipe, tmp_path / "killed", data=tmp_path)
    assert training.train(recipe, tmp_path / "killed", data=tmp_path, resume=True).steps == 3
    torch.testing.assert_close(*(load_file(tmp_path / run / "model.safetensors") for run in ("whole", "killed")))


def test_a_run_goes_on_with_another_optimiser(tiny_recipe, tmp_path):
    first = training.train(tiny_recipe, tmp_path / "run", data=tmp_path)
    later = training.train(
        replace(tiny_recipe, optimizer="soap", steps=4), tmp_path / "run", data=tmp_path, resume=True
    )
    assert later.steps == 4
    assert later.frames > first.frames


def test_workers_change_no_weight(tiny_recipe, tmp_path):
    for workers in (0, 2):
        training.train(replace(tiny_recipe, workers=workers, accumulation=2), tmp_path / str(workers), data=tmp_path)
    torch.testing.assert_close(*(load_file(tmp_path / run / "model.safetensors") for run in "02"))


def test_padding_changes_no_loss_and_no_gradient():
    model, tokenizer = checkpoints.load(None)
    segmenter, rng = Segmenter(tokenizer), Random(0)
    corpora = [FormCorpus(), QuestionCorpus(), HelpPageCorpus(), DeskCorpus()]
    lessons = [lesson for i in (0, 1, 3, 2, 0) for lesson in draw_lessons({corpora[i]: 1}, segmenter, 250, rng)]
    padded, results = pack(lessons, 2), []
    assert len(padded.queries) <= 2 < len(pack(lessons).queries)
    for step in (pack(lessons), padded):
        losses = Objective(model, start_id=segmenter.start_id)(step)
        results.append([losses, torch.autograd.grad(sum(losses.values()), [model.relations, model.seed.weight])])
    torch.testing.assert_close(*results, atol=1e-3, rtol=1e-3)


def test_a_lone_message_is_matched_to_its_own_label_and_skips_the_dialogue_pass():
    model, tokenizer = checkpoints.load(None)
    segmenter = Segmenter(tokenizer)
    schema = Schema((Intent("lost_luggage"), Intent("order_pizza")))
    first = Turn(Exchange("", "my suitcase has gone missing"), State(), intents=("lost_luggage",))
    losses, sizes = {}, set()
    for label in (None, "order_pizza", "lost_luggage"):
        lesson = start_lesson(schema, segmenter)
        lone = [Turn(Exchange("", "one large pepperoni pizza"), intents=(label,))] if label else []
        add_bundle(lesson, [[first, *lone]], segmenter)
        step = pack([lesson])
        sizes.add(len(step.exchanges.ids))
        losses[label] = Objective(model, start_id=segmenter.start_id)(step)["intent"].item()
    assert len(sizes) == 1
    assert losses["order_pizza"] == pytest.approx(losses[None], abs=0.05)
    assert losses["lost_luggage"] > losses[None] + 3


def test_leaving_intents_out_buys_more_turns():
    corpora, segmenter = {FormCorpus(): 1}, Segmenter(read_tokenizer(locate(None)))
    whole, bare = (pack(draw_lessons(corpora, segmenter, 8000, Random(0), share)) for share in (0, 1))
    assert bare.sentences.n_segments == 0 < whole.sentences.n_segments
    assert sum(len(group.turns) for group in bare.slots) > 1.2 * sum(len(group.turns) for group in whole.slots)


def test_soap_fits_correlated_inputs_faster_than_adam():
    torch.manual_seed(0)
    inputs = torch.randn(200, 16) * torch.logspace(0, -2, 16) @ torch.linalg.qr(torch.randn(16, 16)).Q
    targets, errors = inputs @ torch.randn(16, 4), []
    for kind in (torch.optim.AdamW, Soap):
        layer = torch.nn.Linear(16, 4)
        optimizer = kind([{"params": layer.parameters(), "lr": 0.03}], betas=(0.9, 0.98), weight_decay=0.0)
        for _ in range(150):
            optimizer.zero_grad()
            error = (layer(inputs) - targets).square().mean()
            error.backward()
            optimizer.step()
        errors.append(error.item())
    assert errors[1] < errors[0] / 5


def test_the_commands_train_on_a_time_budget_export_and_serve(tmp_path):
    def splat(*arguments):
        command = [sys.executable, "-m", "splat_rasa", *map(str, arguments)]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    assert "100%" in splat("train", "smoke", "--out", "run", "--minutes", 0.03, "--seed", 7).stderr
    training = json.loads((tmp_path / "run" / "splat.json").read_text())["training"]
    assert training["seconds"] >= 1.8
    assert training["recipe"]["seed"] == 7
    conversations = EXAMPLE_BOT / "conversations.yml"
    assert splat("test", EXAMPLE_BOT, conversations, "--model", "run", "--fail-under", 70).returncode == 0
    assert list((tmp_path / "run" / "tensorboard").glob("events.*"))
    assert splat("export", "run", "--out", "exported").returncode == 0
    assert sorted(path.name for path in (tmp_path / "exported").iterdir()) == [
        "model.onnx",
        "splat.json",
        "tokenizer.json",
    ]


def test_a_bots_conversations_become_labels_that_the_pointer_can_choose():
    bot = DEVELOPMENT / "marina_berths"
    schema = read_schema(bot)
    scripts = read_conversations(bot / "conversations.yml", schema)
    matched, dialogues = BotCorpus(schema, scripts).draw(Random(0))
    segmenter = Segmenter(read_tokenizer(locate(None)))
    lesson = start_lesson(matched, segmenter)
    for dialogue in dialogues:
        add_bundle(lesson, [dialogue], segmenter)
    n_changes = sum(len(turn.changes) for bundle in lesson.bundles for turn in bundle.turns)
    assert n_changes == sum(
        len(turn.slots) for script in scripts for turn in script.turns if isinstance(turn, UserTurn)
    )
    assert sum(bundle.labels.n_unreachable for bundle in lesson.bundles) < 0.1 * n_changes


def test_with_no_inform_an_answers_label_is_also_its_goal():
    bot = DEVELOPMENT / "allotment_society"
    schema = read_schema(bot)
    _, dialogues = BotCorpus(schema, read_conversations(bot / "conversations.yml", schema)).draw(Random(0))
    goals = {turn.exchange.user: turn.goal for dialogue in dialogues for turn in dialogue}
    assert goals["LS7 3QB"] == "join_waiting_list"
    assert goals["lovely weather for ducks eh"] is None


def test_gradient_checkpointing_changes_no_gradient():
    segmenter = Segmenter(read_tokenizer(locate(None)))
    step = pack(draw_lessons({FormCorpus(): 1}, segmenter, 300, Random(0)))
    model = Splat(AutoModel.from_config(BertConfig(**TINY, hidden_dropout_prob=0.0)), pointer_width=8)
    weight, gradients = model.encoder.layers[0].attention.self.key.weight, []
    for _ in range(2):
        gradients += torch.autograd.grad(Objective(model, start_id=segmenter.start_id)(step)["slot"], weight)
        model.save_memory()
    torch.testing.assert_close(*gradients)


def test_every_built_in_recipe_is_read():
    layouts = {read_recipe(name).layout for name in built_in_recipes()}
    assert layouts == {"streaming", "joint", "extractive"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("corpora: {forms: 1}\nminuets: 3", "minuets: unknown key"),
        ("corpora: {wiki: 1}", "corpora.wiki: unknown key"),
        ("corpora: {forms: 1}\nminutes: long", "minutes: expected a number"),
        ("corpora: {forms: 1}\noptimizer: sgd", "optimizer: use one of adamw, soap"),
        ("minutes: 3", "corpora: is empty"),
        ("layout: joint\ncorpora: {forms: 1}", "corpora.forms: unknown key; use one of sgd"),
        ("layout: joint\nhead: bidaf\ncorpora: {sgd: 1}", "head: use one of span, start_end"),
        ("corpora: {forms: 1}\nepochs: 2", "epochs: these corpora have no end"),
        ("corpora: {forms: 1}\naccumulation: 0", "accumulation: expected a number, 1 or more"),
    ],
)
def test_a_bad_recipe_names_the_key(write, content, message):
    with pytest.raises(SplatError, match=message):
        read_recipe(str(write("recipe.yml", content)))
