"""The example bot, through Rasa's own commands."""

import json
import re
import shutil
import socket

import play
import pytest
import yaml
from bots import copy_bot, rasa, train_agent
from paths import EXAMPLE_BOT, ROOT

CONVERSATIONS = yaml.load((EXAMPLE_BOT / "conversations.yml").read_bytes(), yaml.BaseLoader)["conversations"]


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    folder = copy_bot(EXAMPLE_BOT, tmp_path_factory.mktemp("bot"))
    rasa(folder, "train", "--fixed-model-name", "bot")
    return folder


@pytest.fixture(scope="module")
def port(bot, tmp_path_factory):
    """The server has only the model's archive, in another folder, and is told to stay offline."""
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    shutil.copy(bot / "models" / "bot.tar.gz", elsewhere)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HF_HUB_OFFLINE", "1")
        with play.serve(elsewhere, "--model", "bot.tar.gz", "--enable-api") as port:
            yield port


@pytest.mark.parametrize("conversation", CONVERSATIONS, ids=lambda conversation: conversation["name"])
def test_the_server_says_what_the_conversations_file_says(port, conversation):
    transcript = []
    for message in (turn["user"] for turn in conversation["turns"] if "user" in turn):
        transcript += [message, *play.send(port, conversation["name"], message)]
    assert transcript == [turn.get("user") or turn["bot"] for turn in conversation["turns"]]


def test_a_quote_beats_an_intent_that_is_only_close_to_the_question(port):
    play.send(port, "close intent", "I want to order 2 bags of ash")
    assert play.send(port, "close intent", "do I have to be at home?")[0].startswith("You do not need to be at home")


def test_model_parse_gives_the_intent_its_ranking_and_the_slots(port):
    parsed = play.request(port, "/model/parse", {"text": "I'd like to order 3 bags of ash"})
    assert parsed["intent"]["name"] == parsed["intent_ranking"][0]["name"] == "order_firewood"
    assert parsed["splat"]["slots"] == {"bags": 3, "wood_type": "ash"}


@pytest.mark.parametrize("message", ["", "🔥🔥", "/ ", "very " * 20_000], ids=len)
def test_an_odd_message_gets_a_reply(port, message):
    assert play.send(port, f"odd {len(message)}", message)


def test_a_payload_is_left_alone(port):
    assert play.send(port, "payload", "/book_chimney_sweep") == ["Is it an open fire, a stove or a gas fire?"]
    assert "splat" not in play.request(port, "/model/parse", {"text": "/greet"})


def test_rasa_shell_answers(bot):
    with socket.create_server((play.HOST, 0)) as probe:
        free = probe.getsockname()[1]
    shown = rasa(bot, "shell", "--interface", play.HOST, "--port", free, typed="hello\n/stop\n")
    assert "Welcome to Oak & Ember" in shown


def test_rasa_test_scores_examples_and_stories(bot):
    (bot / "tests").mkdir()
    (bot / "held_out.yml").write_text(
        "nlu:\n- intent: greet\n  examples: |\n    - hi there\n    - good morning\n"
        "- intent: ask_prices\n  examples: |\n    - what does it cost?\n    - how much is it?\n"
    )
    (bot / "tests" / "test_stories.yml").write_text(
        "stories:\n- story: thanks\n  steps:\n  - user: thank you\n    intent: thank\n  - action: utter_thank\n"
    )
    rasa(bot, "test", "--nlu", "held_out.yml", "--no-plot", "--fail-on-prediction-errors")
    assert json.loads((bot / "results" / "intent_report.json").read_text())["accuracy"] == 1
    assert json.loads((bot / "results" / "story_report.json").read_text())["conversation_accuracy"]["accuracy"] == 1


@pytest.mark.anyio
async def test_the_readmes_third_service_works(tmp_path):
    folder = copy_bot(EXAMPLE_BOT, tmp_path)
    blocks = re.findall(r"```yaml\n# example_bot/(\S+)\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    assert len(blocks) == 2
    for name, block in blocks:
        content = yaml.safe_load((folder / name).read_bytes())
        for key, added in yaml.safe_load(block).items():
            content[key] = content[key] + added if isinstance(added, list) else content[key] | added
        (folder / name).write_text(yaml.safe_dump(content))
    agent = train_agent(folder)
    replies = [(await agent.handle_text(text))[0]["text"] for text in ("do you do sharpening?", "axe", "Ravi Menon")]
    assert replies == ["Which tool is it?", "What is your name?", "Bring the axe to the yard, Ravi Menon."]
