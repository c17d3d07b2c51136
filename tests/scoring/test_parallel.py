from paths import EXAMPLE_BOT

from splat_rasa.scoring.conversations import read_conversations
from splat_rasa.scoring.parallel import replay_all
from splat_rasa.scoring.replay import replay


def test_a_large_file_gives_the_same_results_on_every_core(engine):
    scripts = read_conversations(EXAMPLE_BOT / "conversations.yml", engine.schema)
    assert list(replay_all(engine.schema, None, scripts * 9)) == [replay(engine, script) for script in scripts] * 9
