"""The paper's layout, at a tiny size."""

import os
import socket
import subprocess
import sys
from dataclasses import asdict, replace
from random import Random

import numpy as np
import pytest
import torch
import yaml
from paths import EXAMPLE_BOT, FIXTURES
from safetensors.torch import load_file
from splat_training import checkpoints
from splat_training.benchmarks.attention import kept_bytes
from splat_training.evaluation.sgd import evaluate_sgd
from splat_training.export import export
from splat_training.model.longformer import to_longformer
from splat_training.model.unpadded import encode_unpadded
from splat_training.recipe import Recipe
from splat_training.tasks.build import build_task
from splat_training.tasks.recurring_spans import find_clusters, mask_recurring_spans
from splat_training.tasks.task import Share
from splat_training.train import train
from transformers import AutoModel, BertConfig, RobertaConfig

from splat_rasa import Conversation, Engine, Exchange, Model, SplatError, read_schema
from splat_rasa.engine.joint_input import MAX_TOKENS, JointEncoder

TINY = {"hidden_size": 48, "num_hidden_layers": 2, "num_attention_heads": 4, "intermediate_size": 96}
FERRIES = read_schema(FIXTURES / "sgd/train/schema.json")
STORY = "Ada Byron met Charles Babbage in London. Babbage showed Ada Byron an engine, and in London the engine stayed."


@pytest.fixture(scope="module")
def recipe(tiny_encoder):
    rates = {"encoder_learning_rate": 3e-3, "head_learning_rate": 3e-3}
    sizes = {"attention_window": 16, "batch_size": 2, "steps": 2}
    return Recipe(corpora={"sgd": 1}, layout="joint", encoder=tiny_encoder, precision="fp32", **rates, **sizes)


@pytest.fixture(scope="module")
def untrained(recipe):
    torch.manual_seed(0)
    return checkpoints.from_pretrained(recipe)


@pytest.mark.parametrize("config", [BertConfig(**TINY), RobertaConfig(**TINY)], ids=["bert", "roberta"])
def test_a_converted_encoder_agrees_with_its_source_on_a_short_input(config):
    source, ids = AutoModel.from_config(config).eval(), torch.arange(10, 22)[None]
    converted = to_longformer(source, attention_window=32).eval()
    hidden = converted(ids, global_attention_mask=(ids > 18).long()).last_hidden_state
    torch.testing.assert_close(hidden, source(ids).last_hidden_state, atol=1e-4, rtol=0)


def test_memory_grows_linearly_with_the_dialogue(untrained):
    small, medium, large = (kept_bytes(untrained[0].encoder, n_tokens) for n_tokens in (512, 1024, 2048))
    assert large - medium == pytest.approx(2 * (medium - small), rel=0.02)


def test_the_input_is_the_papers(untrained):
    tokenizer, encoder = untrained[1], JointEncoder(untrained[1])
    inputs = encoder.dialogue(encoder.schema(FERRIES), [Exchange("", "to Dublin"), Exchange("When?", "[SLOT]")])
    tokens = [tokenizer.id_to_token(token) for token in inputs.ids]
    dialogue = "[CLS] [UTT] user : to dublin [UTT] system : when ? user : [ slot ] [SEP]"
    assert " ".join(tokens).startswith(f"{dialogue} [NONE] [DONTCARE] [INTENT]")
    assert tokens[-2:] == ["[SLOT]", "[SEP]"]
    assert (tokens.count("[INTENT]"), tokens.count("[SLOT]")) == (len(FERRIES.intents) + 1, len(FERRIES.slots))
    assert np.flatnonzero(inputs.is_global).tolist() == list(range(len(dialogue.split()), len(tokens) - 1))


def test_a_long_dialogue_loses_its_oldest_turns(untrained):
    encoder = JointEncoder(untrained[1])
    inputs = encoder.dialogue(encoder.schema(FERRIES), [Exchange("and then?", f"turn {n}") for n in range(900)])
    assert MAX_TOKENS - 20 < len(inputs.ids) <= MAX_TOKENS
    assert inputs.texts[-1] == "turn 899"


@pytest.mark.parametrize("n_turns", [1, 9])
def test_the_exported_graph_equals_transformers_longformer(untrained, tmp_path, n_turns):
    model, tokenizer = untrained
    for layer in model.encoder.encoder.layer:
        torch.nn.init.normal_(layer.attention.self.value_global.weight, std=0.2)
    export(model, tokenizer, tmp_path, int8=False)
    network = Model(tmp_path)._joint
    inputs = network.encoder.dialogue(network.encoder.schema(FERRIES), [Exchange("Where to?", "to Dover")] * n_turns)
    with torch.no_grad():
        [hidden] = model.eval().encode([inputs])
        intents = model.intent_head(hidden[inputs.utterances], hidden[inputs.intents])
        spans = model.slot_head(hidden, hidden[inputs.slots], torch.as_tensor(inputs.spans))
    for served, trained in zip(network.score(inputs), (intents, spans), strict=True):
        np.testing.assert_allclose(served, trained, atol=1e-3)


@pytest.mark.parametrize("global_places", [[], [0, 7, 8, 40], range(20, 69)], ids=["none", "scattered", "schema"])
def test_the_unpadded_pass_has_the_states_and_gradients_of_transformers_longformer(recipe, global_places):
    encoder, ids = checkpoints.from_pretrained(recipe)[0].encoder, torch.arange(1000, 1070)
    for layer in encoder.encoder.layer:
        torch.nn.init.normal_(layer.attention.self.value_global.weight, std=0.2)
    is_global, words = torch.as_tensor(np.isin(range(70), global_places)), encoder.embeddings.word_embeddings
    ours = encode_unpadded(encoder, words(ids), is_global)
    theirs = encoder(ids[None], global_attention_mask=is_global[None].long()).last_hidden_state[0]
    torch.testing.assert_close(ours, theirs, atol=1e-4, rtol=0)
    gradients = [torch.autograd.grad(states[:, 0].sum(), words.weight)[0][ids] for states in (ours, theirs)]
    torch.testing.assert_close(*gradients, atol=1e-3, rtol=1e-3)


@pytest.mark.parametrize("head", ["span", "start_end"])
def test_each_head_fits_dialogues_that_it_failed_untrained(recipe, tmp_path, head):
    scores = []
    for steps in (1, 90):
        train(replace(recipe, head=head, steps=steps), run := tmp_path / str(steps), data=FIXTURES)
        export(*checkpoints.load(run), run)
        scores.append(evaluate_sgd(Model(run), FIXTURES, split="train")["all"])
    assert scores[0]["joint goal accuracy"] < 50
    assert scores[1]["joint goal accuracy"] == scores[1]["intent accuracy"] == 100
    # Any bot can be served, whatever the types of its slots.
    assert len(Conversation(Engine(read_schema(EXAMPLE_BOT), Model(run))).user("six bags of oak").ranking) == 12


def test_clusters_are_the_longest_runs_that_recur():
    words = STORY.lower().replace(".", " .").replace(",", " ,").split()
    found = [" ".join(words[index] for index in cluster[0]) for cluster in find_clusters(words)]
    assert found == ["ada byron", "babbage", "london", "engine"]


def test_at_most_thirty_occurrences_are_used_and_one_of_each_stays(untrained):
    encoder = JointEncoder(untrained[1])
    words = [word for n in range(80) for word in (f"w{n % 20}", ",", f"once{n}")]
    example = mask_recurring_spans(encoder, [[2000 + len(word) + n] for n, word in enumerate(words)], words, Random(0))
    assert len(example.inputs.slots) == 7 * 3
    assert (example.inputs.ids[example.inputs.slots] == encoder.slot_id).all()
    assert example.gold.sum(axis=1).tolist() == [1] * 21
    assert example.gold.any(axis=0).sum() == 7


def test_pretraining_learns_and_fine_tuning_starts_from_it(recipe, write, tmp_path):
    text = write("text/wiki_00", f'<doc id="1" title="Ada">\n{STORY}\n</doc>\n').parent
    pretraining = replace(recipe, corpora={"text": 1}, steps=80)
    train(pretraining, tmp_path / "pretrained", data=text)

    def loss(**changes):
        task = build_task(replace(pretraining, **changes), text, {})
        return task.objective(task.draw(Share(999, 0, 1)).examples)["slot"]

    assert loss(start_from=str(tmp_path / "pretrained")) < loss() / 3
    tuned = replace(recipe, start_from=str(tmp_path / "pretrained"), steps=0, epochs=1, gradient_checkpointing=True)
    assert train(tuned, tmp_path / "tuned", data=FIXTURES).steps == 2
    assert (tmp_path / "tuned" / "epoch-1" / "model.safetensors").is_file()
    with pytest.raises(SplatError, match="its head is span"):
        train(replace(tuned, head="start_end"), tmp_path / "other", data=FIXTURES)


def test_two_processes_make_the_same_updates_as_one(recipe, write, tmp_path):
    train(recipe, tmp_path / "one", data=FIXTURES)
    train(replace(recipe, accumulation=2), tmp_path / "accumulated", data=FIXTURES)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        launch = ["--nproc-per-node", 2, "--master-addr", "127.0.0.1", "--master-port", probe.getsockname()[1]]
    arguments = ["train", write("recipe.yml", yaml.safe_dump(asdict(recipe))), "--out", tmp_path / "two"]
    command = [sys.executable, "-m", "torch.distributed.run", *launch, "-m", "splat_rasa", *arguments]
    environment = os.environ | {"ACCELERATE_USE_CPU": "true", "GLOO_SOCKET_IFNAME": socket.if_nameindex()[0][1]}
    subprocess.run([*map(str, command), "--data", FIXTURES], env=environment, check=True, timeout=600)
    one, *others = (load_file(tmp_path / run / "model.safetensors") for run in ("one", "accumulated", "two"))
    torch.manual_seed(recipe.seed)
    start = checkpoints.from_pretrained(recipe)[0].state_dict()

    def distance(first, second):
        return sum((first[name] - second[name]).abs().sum() for name in first)

    assert all(distance(one, other) < distance(one, start) / 100 for other in others)
