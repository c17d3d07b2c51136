"""Rasa's tracker ends up exactly where `splat test` says, so their scores are the same."""

import pytest
from bots import copy_bot, replay_through_rasa, train_agent
from paths import DEVELOPMENT, outside

from splat_rasa import Engine, read_schema
from splat_rasa.scoring.conversations import read_conversations
from splat_rasa.scoring.replay import replay

pytestmark = pytest.mark.anyio


async def assert_parity(source, folder, model):
    schema = read_schema(source)
    (copy_bot(source, folder) / "data").mkdir()
    # With no rule, Rasa skips slot extraction.
    rule = f"rules:\n- rule: any\n  steps:\n  - intent: {schema.intents[0].name}\n  - action: action_restart\n"
    (folder / "data" / "rules.yml").write_text(rule)
    agent, engine = train_agent(folder), Engine(schema, model)
    for script in read_conversations(source / "conversations.yml", schema):
        assert await replay_through_rasa(agent, schema, script) == [outcome for _, outcome in replay(engine, script)]


@pytest.mark.parametrize("source", sorted(DEVELOPMENT.glob("*/"))[:3], ids=lambda path: path.name)
async def test_on_development_bots(source, tmp_path, model):
    await assert_parity(source, tmp_path, model)


async def test_on_the_test_services(tmp_path, model):
    for source in sorted(outside("cases", "services").iterdir()):
        await assert_parity(source, tmp_path / source.name, model)
