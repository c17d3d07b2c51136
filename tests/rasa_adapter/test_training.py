"""The ways in which a bot can be trained."""

import shutil

import pytest
from bots import copy_bot, parse, rasa, train_agent
from paths import EXAMPLE_BOT, FIXTURES
from rasa.core.agent import Agent
from rasa.shared.exceptions import InvalidConfigException

from splat_rasa.engine.checkpoint import locate

EXAMPLES = """\
nlu:
- intent: greet
  examples: |
    - hello
    - hi
- synonym: Oporto
  examples: |
    - porto
"""


def configure(folder, old, new):
    config = folder / "config.yml"
    assert old in config.read_text()
    config.write_text(config.read_text().replace(old, new))


def test_rasa_train_nlu_needs_no_examples(tmp_path):
    rasa(copy_bot(EXAMPLE_BOT, tmp_path), "train", "nlu", "--fixed-model-name", "nlu")
    parsed = parse(Agent.load(tmp_path / "models" / "nlu.tar.gz"), "I need my chimney swept")
    assert parsed["intent"]["name"] == "book_chimney_sweep"


def test_a_bot_with_examples_needs_neither_the_importer_nor_rules(tmp_path):
    folder = copy_bot(FIXTURES / "courier", tmp_path)
    configure(folder, "importers:\n- name: splat_rasa.SplatImporter\n", "")
    (folder / "data" / "rules.yml").unlink()
    (folder / "data" / "nlu.yml").write_text(EXAMPLES)
    parsed = parse(train_agent(folder), "send a crate from Porto")
    assert parsed["intent"]["name"] == "send_crate"
    assert parsed["splat"]["slots"] == {"from_city": "Oporto"}


def test_an_edited_description_counts_at_the_next_training_of_a_split_domain(tmp_path):
    folder = copy_bot(EXAMPLE_BOT, tmp_path)
    (folder / "parts").mkdir()
    (folder / "domain.yml").rename(folder / "parts" / "main.yml")
    intents = []
    for description in ("ask for a job", "ask about parking the car"):
        (folder / "parts" / "more.yml").write_text(f"intents:\n- x1: {{description: {description}}}")
        intents.append(parse(train_agent(folder, "parts"), "can I apply for a job with you?")["intent"]["name"])
    assert intents[0] == "x1" != intents[1]


def test_a_model_with_its_own_checkpoint_loads_from_another_folder(tmp_path):
    folder = copy_bot(EXAMPLE_BOT, tmp_path)
    shutil.copytree(locate(None), folder / "weights")
    configure(folder, "SplatNLU\n", "SplatNLU\n  model: weights\n")
    train_agent(folder)
    assert parse(Agent.load(folder / "models"), "hello")["intent"]["name"] == "greet"


@pytest.mark.parametrize(
    ("option", "message"),
    [("model: nowhere", "nowhere: no such checkpoint folder"), ("thraeds: 2", "SplatNLU.thraeds: unknown key")],
)
def test_a_bad_option_is_a_config_error(tmp_path, option, message):
    folder = copy_bot(EXAMPLE_BOT, tmp_path)
    configure(folder, "SplatNLU\n", f"SplatNLU\n  {option}\n")
    with pytest.raises(InvalidConfigException, match=message):
        train_agent(folder)
