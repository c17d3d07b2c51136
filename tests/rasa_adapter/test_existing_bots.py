"""A bot that was written for DIET, with only its pipeline changed."""

import shutil

import pytest
import yaml
from bots import parse, train_agent
from paths import FIXTURES, outside
from rasa.core.agent import Agent

from splat_rasa import read_schema
from splat_rasa.schema.read import find_domain

SPLAT = {"name": "splat_rasa.SplatNLU"}
TOKENIZER, REGEXES = {"name": "WhitespaceTokenizer"}, {"name": "RegexEntityExtractor"}
SELECTOR = [TOKENIZER, {"name": "CountVectorsFeaturizer"}, {"name": "ResponseSelector", "epochs": 30, "random_seed": 0}]
RASA_3_BOTS = (
    *("dapp", "data-science", "expense-tracker", "financial-demo"),
    *("internship", "ixo-assistant", "medical", "restaurant"),
)


def train(source, folder, *pipeline):
    shutil.copytree(source, folder, dirs_exist_ok=True)
    config = {"recipe": "default.v1", "language": "en", "assistant_id": "test", "pipeline": list(pipeline)}
    # The policies that learn take minutes, and never see the pipeline.
    (folder / "config.yml").write_text(yaml.safe_dump(config | {"policies": [{"name": "RulePolicy"}]}))
    return train_agent(folder, find_domain(folder))


async def talk(agent, *messages, sender="default"):
    for message in messages:
        replies = await agent.handle_text(message, sender_id=sender)
    return [reply.get("text") for reply in replies], await agent.processor.get_tracker(sender)


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    options = {"relax_conditions": True, "exclude_slots": ["mood"]}
    return train(FIXTURES / "library", tmp_path_factory.mktemp("bot"), SPLAT | options, {"name": "FallbackClassifier"})


@pytest.mark.anyio
async def test_a_retrieval_intent_is_answered_without_a_response_selector(library):
    assert (await talk(library, "what do I pay if I bring a book back late?", sender="faq"))[0] == ["10p a day."]


@pytest.mark.anyio
async def test_a_retrieval_intent_is_answered_by_a_response_selector(tmp_path):
    agent = train(FIXTURES / "library", tmp_path, SPLAT, *SELECTOR)
    assert (await talk(agent, "is there wifi"))[0] == ["The wifi is free."]


@pytest.mark.anyio
async def test_a_relaxed_slot_is_filled_early_and_corrected_after_the_form(library):
    _, tracker = await talk(library, "I want to join the library, my card number is LB-2041", sender="relax")
    assert [tracker.get_slot(name) for name in ("card", "source", "requested_slot")] == ["LB-2041", "chat", "branch"]
    _, tracker = await talk(library, "Hove", "sorry, my card number is LB-2042", sender="relax")
    assert [tracker.get_slot(name) for name in ("card", "branch", "requested_slot")] == ["LB-2042", "Hove", None]


@pytest.mark.anyio
async def test_an_ignored_intent_fills_nothing_and_an_initial_value_stands(library):
    _, tracker = await talk(library, "/join", "is there wifi at the Hove branch?", sender="ignored")
    assert (tracker.get_slot("branch"), tracker.get_slot("loans")) == (None, 3)


@pytest.mark.anyio
async def test_a_carried_over_slot_can_be_corrected(library):
    _, tracker = await talk(library, "/join", "Hove", "LB-1000", "/session_start", "hello", sender="carry")
    assert tracker.get_slot("branch") == "Hove"
    _, tracker = await talk(library, "change my branch to Lewes", sender="carry")
    assert tracker.get_slot("branch") == "Lewes"


@pytest.mark.anyio
async def test_two_stage_fallback_asks_and_then_goes_on(library):
    [question], _ = await talk(library, "why is the sky blue", sender="fallback")
    assert question.startswith("Did you mean")
    assert (await talk(library, "/out_of_scope", sender="fallback"))[0] == ["Please say it another way."]
    assert (await talk(library, "I want to become a member", sender="fallback"))[0] == ["Which branch?"]


@pytest.mark.anyio
async def test_an_excluded_slot_is_left_to_rasa(library):
    _, tracker = await talk(library, "hello, my mood is cheerful", sender="excluded")
    assert tracker.get_slot("mood") is None
    _, tracker = await talk(library, '/greet{"mood": "cheerful"}', sender="excluded")
    assert tracker.get_slot("mood") == "cheerful"


@pytest.mark.parametrize(
    "pipeline", [(SPLAT, TOKENIZER, REGEXES), (TOKENIZER, REGEXES, SPLAT)], ids=["after", "before"]
)
def test_beside_another_extractor_a_value_is_reported_once(tmp_path, pipeline):
    parsed = parse(train(FIXTURES / "library", tmp_path, *pipeline), "my card number is LB-7777")
    assert [(e["value"], e["extractor"]) for e in parsed["entities"]] == [("LB-7777", "RegexEntityExtractor")]


def test_a_model_that_the_first_release_trained_still_knows_its_examples():
    parsed = parse(Agent.load(FIXTURES / "archive_version_1.tar.gz"), "a purple elephant is dancing")
    assert parsed["intent"]["name"] == "deny"


@pytest.mark.anyio
@pytest.mark.parametrize("name", RASA_3_BOTS)
async def test_a_real_bot_trains_and_answers(tmp_path, name):
    agent = train(outside("bots", name), tmp_path, SPLAT)
    intent = max(read_schema(tmp_path).intents, key=lambda intent: len(intent.examples))
    parsed = [await agent.parse_message(text) for text in intent.examples[:20]]
    assert sum(message["intent"]["name"] == intent.name for message in parsed) >= 0.8 * len(parsed)
    _, tracker = await talk(agent, "hello")
    assert len(tracker.events) > 5
