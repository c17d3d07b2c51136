import pytest

from splat_rasa import SplatError
from splat_rasa.answers.passages import read_passages, split_sentences

PAGE = """\
---
title: Visiting
---
# Opening

We are open **every** day,
see [the calendar](https://example.com). ![a door](door.png)

You may bring:

- dogs
- a `picnic`

| Ticket | Price |
|---|---|
| Café | £4 |

**Is there parking?**

Yes, behind the mill.
"""


def texts(path):
    return [(passage.heading, passage.text) for passage in read_passages(path)]


def test_markdown_loses_its_markup_and_keeps_its_structure(write):
    assert texts(write("page.md", PAGE)) == [
        ("Opening", "We are open every day, see the calendar."),
        ("Opening", "You may bring:"),
        ("Opening You may bring:", "dogs\na picnic"),
        ("Opening", "Ticket: Café; Price: £4"),
        ("Is there parking?", "Yes, behind the mill."),
    ]


@pytest.mark.parametrize("name", ["page.md", "PAGE.TXT"])
def test_a_file_as_windows_saves_it_reads_as_a_clean_one(write, name):
    assert texts(write(f"a/{name}", PAGE.replace("\n", "\r\n").encode("utf-8-sig"))) == texts(write(name, PAGE))


def test_wrapped_lines_are_joined_and_a_huge_paragraph_is_cut(write):
    assert texts(write("a.txt", "One line\nand the next.\n\nAnother.")) == [
        ("", "One line and the next."),
        ("", "Another."),
    ]
    parts = [text for _, text in texts(write("b.txt", "Some words stand here. " * 120))]
    assert [len(part.split()) for part in parts] == [200, 200, 80]


def test_sentences_survive_titles_initials_and_prices():
    text = "Ask Dr. J. Okoro. It costs £4.50, e.g. On Monday! Is it far?"
    expected = ["Ask Dr. J. Okoro.", "It costs £4.50, e.g. On Monday!", "Is it far?"]
    assert [text[start:end] for start, end in split_sentences(text)] == expected


def test_empty_and_unreadable_files_are_named_and_skipped(write, tmp_path, caplog):
    for name, content in {"good.md": "Fine.", "empty.md": " \n", "old.txt": b"caf\xe9", "scan.pdf": b"%PDF"}.items():
        write(f"sub/{name}", content)
    assert [passage.source for passage in read_passages(tmp_path)] == ["sub/good.md"]
    assert all(cause in caplog.text for cause in ("empty.md: empty", "old.txt: not readable", "scan.pdf: neither"))


def test_no_documents_at_all_is_an_error(tmp_path):
    with pytest.raises(SplatError, match="holds no text"):
        read_passages(tmp_path)
    with pytest.raises(SplatError, match="no such file or folder"):
        read_passages(tmp_path / "missing")
