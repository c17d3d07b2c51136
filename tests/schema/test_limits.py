import pytest

from splat_rasa import Exchange, SplatError, read_schema

LAUGHS = "a0: &a0 [ha, ha]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
SLOT = "{mappings: [{type: custom, description: a value}]}"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: LAUGHS, "its aliases repeat more than"),
        (lambda: "intents: &loop [*loop]", "its aliases repeat more than"),
        (lambda: "intents: " + "[" * 99 + "]" * 99, "nested more than 50 deep"),
        (lambda: "#" * (21 << 20), "larger than 20 MB"),
        (lambda: f"intents: [{', '.join(f'i{n}' for n in range(5001))}]", "5001 intents.*exclude_intents"),
        (lambda: "slots:\n" + "".join(f"  s{n}: {SLOT}\n" for n in range(301)), "301 slots.*exclude_slots"),
    ],
)
def test_a_domain_past_a_limit_is_refused(write, content, message):
    with pytest.raises(SplatError, match=message):
        read_schema(write("domain.yml", content()))


def test_ordinary_aliases_work(write):
    assert read_schema(write("domain.yml", f"slots:\n  a: &slot {SLOT}\n  b: *slot")).slot_names == ("a", "b")


def test_cutting_a_message_is_logged_without_its_text(engine, caplog):
    engine.predict([Exchange("", "secret " * 100)])
    assert not caplog.text
    engine.predict([Exchange("", "secret " * 300)])
    assert "first 192 tokens" in caplog.text
    assert "secret" not in caplog.text
