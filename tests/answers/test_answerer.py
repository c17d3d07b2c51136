import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from paths import EXAMPLE_BOT

from splat_rasa import SplatError
from splat_rasa.answers.answerer import Answerer, Models
from splat_rasa.answers.index import embed_passages
from splat_rasa.answers.passages import Passage, read_passages


@pytest.fixture(scope="module")
def models():
    return Models.load(None)


def answerer(passages, models):
    return Answerer(passages, embed_passages(passages, models.encoder), models)


@pytest.fixture(scope="module")
def pages(models):
    return answerer(read_passages(EXAMPLE_BOT / "help"), models)


def ask(*arguments, cache):
    command = [sys.executable, "-m", "splat_rasa", "ask", *map(str, arguments)]
    return subprocess.run(
        command, env={"XDG_CACHE_HOME": str(cache)}, capture_output=True, text=True, check=True
    ).stdout


def test_an_answer_is_a_span_in_its_sentence(pages):
    answer = pages.ask("How long does a sweep take?")
    assert (answer.sentence, answer.source) == ("A sweep takes about 45 minutes.", "sweeping.md")
    assert answer.is_found
    assert answer.text in ("45 minutes", "about 45 minutes")


def test_a_passage_is_found_by_its_meaning(pages):
    assert "Dogs and cats" in pages.ask("what about my puppy?").sentence


@pytest.mark.parametrize("question", ["Who won the World Cup in 1998?", "is there wifi?"])
def test_a_question_about_something_else_has_no_answer(pages, question):
    assert not pages.ask(question).is_found


@pytest.mark.parametrize("filler", ["The walls are white and the floor is grey. ", "walls and floors and "])
def test_a_passage_longer_than_the_window_is_read_to_its_end(models, filler):
    text = f"{filler * 80}The bell was cast in 1911. {filler * 3}"
    [span] = models.reader.read("When was the bell cast?", [Passage("", "", text)])
    assert text[span.start : span.end] in ("1911", "in 1911")


@given(st.text(max_size=30), st.text(max_size=60))
def test_any_answer_is_quoted_from_the_passage(models, question, text):
    if answer := answerer([Passage("", "", text)], models).ask(f"{question} what?"):
        assert answer.sentence in text
        assert answer.sentence[answer.start :].startswith(answer.text)
        assert 0 <= answer.confidence <= 1


def test_a_huge_question_is_refused(pages):
    with pytest.raises(SplatError, match="1000 characters"):
        pages.ask("why " * 1000)


def test_the_command_sees_a_changed_document(write, tmp_path):
    for year in ("1911", "1927"):
        page = write("docs/bell.md", f"The [red]bell was cast in {year}.\n\nThe shop sells tea.")
        found = json.loads(ask(page.parent, "When was the bell cast?", "--json", cache=tmp_path))
        assert list(found) == ["answer", "sentence", "source", "confidence"]
        assert (found["answer"][-4:], found["source"]) == (year, "bell.md")
    next(tmp_path.rglob("*.npz")).write_text("damaged")
    printed = ask(page.parent, "When was the bell cast?", cache=tmp_path)
    assert "  The [red]bell was cast in 1927.\n  bell.md" in printed
    assert json.loads(ask(page, "Who is the king of Spain?", "--json", cache=tmp_path))["answer"] is None
