"""The kinds of fault that Rasa's users report, through Rasa's tracker."""

import pytest
from bots import replay_through_rasa, train_with_one_rule
from paths import FIXTURES, outside

from splat_rasa import read_schema
from splat_rasa.scoring.conversations import read_conversations
from splat_rasa.scoring.report import Report

pytestmark = pytest.mark.anyio

SCHEMA = read_schema(FIXTURES / "reports")
SCRIPTS = read_conversations(FIXTURES / "reports" / "conversations.yml", SCHEMA)


@pytest.fixture(scope="module")
def agent(tmp_path_factory):
    return train_with_one_rule(FIXTURES / "reports", tmp_path_factory.mktemp("reports"))


async def misses(agent, schema, script):
    report = Report()
    report.add(script, await replay_through_rasa(agent, schema, script), dict(schema.initial_values))
    return report.misses


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.name)
async def test_a_kind_of_fault_is_fixed(agent, script):
    assert await misses(agent, SCHEMA, script) == []


async def test_nine_in_ten_of_the_reported_conversations_pass_whole(tmp_path):
    passed = []
    for source in sorted(outside("cases", "reports").iterdir()):
        agent, schema = train_with_one_rule(source, tmp_path / source.name), read_schema(source)
        for script in read_conversations(source / "conversations.yml", schema):
            passed.append(not await misses(agent, schema, script))
    assert sum(passed) >= 0.9 * len(passed)
