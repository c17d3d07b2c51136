"""Train and drive real Rasa bots."""

import asyncio
import contextlib
import os
import shutil
import subprocess
import sys

from paths import EXAMPLE_BOT
from rasa.core.agent import Agent
from rasa.core.channels import CollectingOutputChannel, UserMessage
from rasa.model_training import train
from rasa.shared.core.events import ActiveLoop, BotUttered, SlotSet

from splat_rasa import read_schema
from splat_rasa.scoring.conversations import BotTurn, SetTurn
from splat_rasa.scoring.replay import Outcome

CONFIG = """\
recipe: default.v1
assistant_id: test
language: en
importers:
- name: splat_rasa.SplatImporter
pipeline:
- name: splat_rasa.SplatNLU
- name: FallbackClassifier
policies:
- name: RulePolicy
"""


def copy_bot(source, folder):
    shutil.copytree(source, folder, ignore=shutil.ignore_patterns("models", ".rasa", "results"), dirs_exist_ok=True)
    shutil.copy(EXAMPLE_BOT / "credentials.yml", folder)
    if source != EXAMPLE_BOT:
        (folder / "config.yml").write_text(CONFIG)
    return folder


def rasa(folder, *arguments, typed=""):
    command = [sys.executable, "-m", "rasa", *map(str, arguments)]
    result = subprocess.run(command, cwd=folder, input=typed, capture_output=True, text=True, check=False, timeout=600)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout + result.stderr


@contextlib.contextmanager
def inside(folder):
    previous = os.getcwd()
    os.chdir(folder)
    try:
        yield
    finally:
        os.chdir(previous)


def train_agent(folder, domain="domain.yml", **options):
    with inside(folder):
        return Agent.load(train(domain, "config.yml", "data").model, **options)


def train_with_one_rule(source, folder):
    """With no rule, Rasa skips slot extraction."""
    (copy_bot(source, folder) / "data").mkdir()
    steps = f"[intent: {read_schema(source).intents[0].name}, action: action_restart]"
    (folder / "data" / "rules.yml").write_text(f"rules:\n- rule: any\n  steps: {steps}\n")
    return train_agent(folder)


def parse(agent, text):
    return asyncio.run(agent.parse_message(text))


async def replay_through_rasa(agent, schema, script):
    """Put a script's turns on Rasa's tracker, and read the slots from there."""
    processor, outcomes = agent.processor, []

    def slots(tracker):
        return {name: tracker.get_slot(name) for name in schema.slot_names if tracker.get_slot(name) is not None}

    for turn in script.turns:
        tracker = await processor.fetch_tracker_and_update_session(script.name)
        if isinstance(turn, BotTurn):
            forms = [form.name for form in schema.forms if turn.asks in form.slots]
            if tracker.active_loop_name not in forms:
                tracker.update(ActiveLoop(next(iter(forms), None)))
            tracker.update_with_events([SlotSet("requested_slot", turn.asks), BotUttered(turn.text)], agent.domain)
        elif isinstance(turn, SetTurn):
            tracker.update_with_events([SlotSet(*entry) for entry in turn.slots.items()], agent.domain)
        else:
            before, channel = slots(tracker), CollectingOutputChannel()
            tracker = await processor.log_message(
                UserMessage(turn.text, channel, script.name), should_save_tracker=False
            )
            tracker = await processor.run_action_extract_slots(channel, tracker)
            outcomes.append(Outcome(tracker.latest_message.intent_name, before, slots(tracker)))
        await processor.save_tracker(tracker)
    return outcomes
