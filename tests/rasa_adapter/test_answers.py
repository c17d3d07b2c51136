import pytest
from bots import copy_bot, parse, train_agent
from paths import EXAMPLE_BOT, FIXTURES
from rasa.shared.core.events import SlotSet
from rasa.shared.exceptions import InvalidConfigException

from splat_rasa.engine.engine import Engine

RULE = "- rule: quote\n  steps:\n  - intent: splat_question\n  - action: utter_quote\n"


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.fixture(scope="module")
def courier(tmp_path_factory):
    folder = copy_bot(FIXTURES / "courier", tmp_path_factory.mktemp("courier"))
    (folder / "help.txt").write_text("The longest crate that we carry is {three} metres long.")
    edit(folder / "config.yml", "policies:", "- {name: splat_rasa.SplatAnswers, documents: help.txt}\npolicies:")
    edit(folder / "domain.yml", "[validate_crate_form, action_validate_slot_mappings]", "[]")
    edit(folder / "domain.yml", "intents: [", "intents: [splat_question, ")
    edit(folder / "domain.yml", "responses:", "responses:\n  utter_quote: [text: '{splat_sentence} ({splat_source})']")
    edit(folder / "data" / "rules.yml", "rules:\n", f"rules:\n{RULE}")
    return train_agent(folder)


async def reach_the_remark(agent, sender):
    """Rasa's own `from_text` takes any message there."""
    for text in ("/send_crate", "Porto", "Madrid", "40", "Marta Silva"):
        await agent.handle_text(text, sender_id=sender)
    return len((await agent.processor.get_tracker(sender)).events)


async def slots_set(agent, sender, since):
    events = list((await agent.processor.get_tracker(sender)).events)[since:]
    return {event.key for event in events if isinstance(event, SlotSet)} - {"requested_slot"}


@pytest.mark.anyio
async def test_a_question_in_a_form_is_answered_and_changes_no_slot(courier):
    since = await reach_the_remark(courier, "asks")
    replies = await courier.handle_text("How long is the longest crate that you carry?", sender_id="asks")
    quoted = "The longest crate that we carry is {three} metres long. (help.txt)"
    assert [reply["text"] for reply in replies] == [quoted, "Any remarks?"]
    assert await slots_set(courier, "asks", since) == set()


@pytest.mark.anyio
async def test_when_the_model_fails_the_turn_falls_back_and_the_log_holds_no_text(courier, monkeypatch, caplog):
    since = await reach_the_remark(courier, "fails")

    def fail(_, history, __):
        raise ValueError(history[-1].user)

    monkeypatch.setattr(Engine, "_read", fail)
    assert (await courier.parse_message("my secret is 4711"))["intent"]["name"] == "nlu_fallback"
    await courier.handle_text("my secret is 4711", sender_id="fails")
    assert await slots_set(courier, "fails", since) == set()
    assert "failed on a message with ValueError" in caplog.text
    assert "4711" not in caplog.text


def test_a_changed_document_counts_at_the_next_training(tmp_path):
    folder = copy_bot(EXAMPLE_BOT, tmp_path)
    for old, new in (("45 minutes", "50 minutes"), ("50 minutes", "two hours")):
        edit(folder / "help" / "sweeping.md", old, new)
        assert new in parse(train_agent(folder), "how long does a sweep take?")["splat_answer"]["sentence"]


def test_missing_documents_are_a_config_error(tmp_path):
    edit(copy_bot(EXAMPLE_BOT, tmp_path) / "config.yml", "documents: help", "documents: nowhere")
    with pytest.raises(InvalidConfigException, match="nowhere: no such file"):
        train_agent(tmp_path)
