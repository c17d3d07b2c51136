import re

from paths import ROOT

from splat_rasa.scoring.conversations import read_conversations


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def test_the_api_examples_run(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    for block in blocks("api.md", "python"):
        exec(block, {})
    assert capsys.readouterr().out == "order_firewood\n{'wood_type': 'oak', 'bags': 12}\n{'bags': 12}\n"


def test_the_conversations_example_is_read(engine, write):
    [script] = read_conversations(write("c.yml", blocks("cli.md", "yaml")[0]), engine.schema)
    assert script.turns[2].slots == {"day": ("Monday", "on Monday"), "wood_type": ("ash",)}
