"""A form with a real action server, and with every kind of mapping."""

import socket
import subprocess
import sys
import time

import play
import pytest
from bots import copy_bot, train_agent
from paths import FIXTURES
from rasa.shared.core.events import UserUtteranceReverted, UserUttered
from rasa.utils.endpoints import EndpointConfig

from splat_rasa.rasa_adapter.history import read_tracker

pytestmark = pytest.mark.anyio

TO_KILOS = ("I want to send a crate", "Porto", "Madrid")


@pytest.fixture(scope="module")
def agent(tmp_path_factory):
    folder = copy_bot(FIXTURES / "courier", tmp_path_factory.mktemp("courier"))
    with socket.create_server((play.HOST, 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "rasa_sdk", "--actions", "actions", "--port", str(port)]
    with subprocess.Popen(command, cwd=folder, env={"SANIC_HOST": play.HOST}) as server:
        try:
            agent = train_agent(folder, action_endpoint=EndpointConfig(f"http://{play.HOST}:{port}/webhook"))
            for _ in range(120):
                with socket.socket() as client:
                    if client.connect_ex((play.HOST, port)) == 0:
                        break
                time.sleep(0.5)
            yield agent
        finally:
            server.kill()


@pytest.fixture
def talk(agent, request):
    async def talk(*messages):
        for message in messages:
            replies = await agent.handle_text(message, sender_id=request.node.name)
        return [reply["text"] for reply in replies], await agent.processor.get_tracker(request.node.name)

    return talk


async def test_one_entity_goes_to_the_slot_that_was_asked_and_validators_see_it(talk):
    _, tracker = await talk(*TO_KILOS)
    assert (tracker.get_slot("from_city"), tracker.get_slot("to_city")) == ("PORTO", "Madrid")
    [entity] = [event for event in tracker.events if isinstance(event, UserUttered)][-1].entities
    assert entity.items() >= {"entity": "city", "value": "Madrid", "start": 0, "end": 6}.items()


async def test_a_rejected_value_stays_rejected(talk):
    replies, _ = await talk(*TO_KILOS, "500")
    assert replies == ["That is too heavy.", "How many kilos does it weigh?"]
    replies, tracker = await talk("when do you open?")
    assert replies == ["We open at 9.", "How many kilos does it weigh?"]
    assert tracker.get_slot("kilos") is None
    _, tracker = await talk("forty")
    assert tracker.get_slot("kilos") == 40


async def test_from_text_is_ours_only_with_a_description(talk):
    replies, tracker = await talk(*TO_KILOS, "40", "what are your opening hours?")
    assert (replies[0], tracker.get_slot("contact_name")) == ("We open at 9.", None)
    _, tracker = await talk("her name is Marta Silva", "please be careful")
    assert (tracker.get_slot("contact_name"), tracker.get_slot("remark")) == ("Marta Silva", "please be careful")


async def test_a_conditioned_slot_is_filled_by_the_message_that_opens_its_form(talk):
    _, tracker = await talk("I want to send a crate that weighs 30 kilos")
    assert tracker.get_slot("kilos") == 30


async def test_a_new_session_forgets_the_open_question(talk):
    _, tracker = await talk(*TO_KILOS, "/session_start")
    history, state = read_tracker(tracker, "now")
    assert (len(history), state.asked, state.slots["to_city"]) == (1, None, "Madrid")


async def test_from_intent_and_payloads_stay_rasas(talk):
    _, tracker = await talk("hello", *TO_KILOS, '/inform{"weight": 12}')
    assert (tracker.get_slot("greeted"), tracker.get_slot("kilos")) == (True, 12)


async def test_the_history_keeps_a_forms_turns_and_drops_what_is_undone(talk):
    _, tracker = await talk(*TO_KILOS)
    history, state = read_tracker(tracker, "now")
    assert [exchange.user for exchange in history] == [*TO_KILOS, "now"]
    assert (state.asked, state.form, state.form_intent) == ("kilos", "crate_form", "send_crate")

    tracker.update(UserUtteranceReverted())
    history, _ = read_tracker(tracker, "now")
    assert (len(history), history[-1].bot) == (3, "Which city is it going to?")

    _, tracker = await talk("/restart")
    history, state = read_tracker(tracker, "now")
    assert (len(history), state.form, state.slots) == (1, None, {})
