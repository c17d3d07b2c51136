"""The ways in which a bot can be trained."""

import shutil

import pytest
from bots import copy_bot, parse, rasa, train_agent
from paths import EXAMPLE_BOT, FIXTURES
from rasa.core.agent import Agent
from rasa.core.channels import UserMessage
from rasa.shared.exceptions import InvalidConfigException
from splat_training import checkpoints
from splat_training.export import export

from splat_rasa.engine.checkpoint import locate

EXAMPLES = """\
nlu:
- intent: greet
  examples: |
    - hello
    - hi
- intent: deny
  examples: |
    - the purple elephant dances
    - purple elephants are dancing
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
    agent = train_agent(folder)
    assert parse(agent, "a purple elephant is dancing")["intent"]["name"] == "deny"
    parsed = parse(agent, "send a crate from Porto")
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


@pytest.mark.anyio
async def test_another_extractors_value_wins(tmp_path):
    folder = copy_bot(FIXTURES / "courier", tmp_path)
    extractors = "- name: WhitespaceTokenizer\n- name: RegexEntityExtractor\n- name: EntitySynonymMapper\n"
    configure(folder, "pipeline:\n", f"pipeline:\n{extractors}")
    (folder / "data" / "nlu.yml").write_text(
        "nlu:\n- intent: inform\n  examples: |\n    - [Hull](city)\n    - [Bath](city)\n"
        "- regex: city\n  examples: |\n    - York\n"
    )
    domain = folder / "domain.yml"
    domain.write_text(domain.read_text().replace("[validate_crate_form, action_validate_slot_mappings]", "[]"))
    agent = train_agent(folder)
    await agent.handle_text("/send_crate")
    tracker = await agent.processor.log_message(UserMessage("New York", sender_id="default"))
    tracker = await agent.processor.run_action_extract_slots(None, tracker)
    assert tracker.latest_message.parse_data["splat"]["slots"] == {"from_city": "New York"}
    assert (tracker.get_slot("from_city"), tracker.get_slot("to_city")) == ("York", None)


def test_a_model_with_its_own_checkpoint_loads_from_another_folder(tmp_path):
    folder = copy_bot(EXAMPLE_BOT, tmp_path)
    shutil.copytree(locate(None), folder / "weights")
    configure(folder, "SplatNLU\n", "SplatNLU\n  model: weights\n")
    train_agent(folder)
    assert parse(Agent.load(folder / "models"), "hello")["intent"]["name"] == "greet"


def test_a_trained_model_learns_its_examples_again_when_the_weights_change(tmp_path):
    folder = copy_bot(FIXTURES / "courier", tmp_path)
    (folder / "data" / "nlu.yml").write_text(EXAMPLES)
    shutil.copytree(locate(None), folder / "weights")
    configure(folder, "SplatNLU\n", "SplatNLU\n  model: weights\n")

    def closest(agent):
        ranking = parse(agent, "a purple elephant is dancing")["intent_ranking"]
        return next(intent["name"] for intent in ranking if intent["name"] != "inform")

    assert closest(train_agent(folder)) == "deny"

    model, tokenizer = checkpoints.load(None)
    # Every vector turns round, so those that were stored now point the wrong way.
    for parameter in model.encoder.layers[-1].output.LayerNorm.parameters():
        parameter.data.neg_()
    export(model, tokenizer, folder / "weights")
    assert closest(Agent.load(folder / "models")) == "deny"


@pytest.mark.parametrize(
    ("option", "message"),
    [("model: nowhere", "nowhere: no such checkpoint folder"), ("thraeds: 2", "SplatNLU.thraeds: unknown key")],
)
def test_a_bad_option_is_a_config_error(tmp_path, option, message):
    folder = copy_bot(EXAMPLE_BOT, tmp_path)
    configure(folder, "SplatNLU\n", f"SplatNLU\n  {option}\n")
    with pytest.raises(InvalidConfigException, match=message):
        train_agent(folder)
