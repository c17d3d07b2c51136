"""Rasa's tracker ends up exactly where `splat test` says, so their scores are the same."""

import pytest
from bots import replay_through_rasa, train_with_one_rule
from paths import DEVELOPMENT, outside

from splat_rasa import Engine, read_schema
from splat_rasa.scoring.conversations import read_conversations
from splat_rasa.scoring.replay import replay

pytestmark = pytest.mark.anyio


async def assert_parity(source, folder, model):
    schema = read_schema(source)
    agent, engine = train_with_one_rule(source, folder), Engine(schema, model)
    for script in read_conversations(source / "conversations.yml", schema):
        assert await replay_through_rasa(agent, schema, script) == [outcome for _, outcome in replay(engine, script)]


@pytest.mark.parametrize("source", sorted(DEVELOPMENT.glob("*/"))[:3], ids=lambda path: path.name)
async def test_on_development_bots(source, tmp_path, model):
    await assert_parity(source, tmp_path, model)


async def test_on_the_test_services(tmp_path, model):
    for source in sorted(outside("cases", "services").iterdir()):
        await assert_parity(source, tmp_path / source.name, model)
