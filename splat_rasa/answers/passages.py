"""Read text and Markdown files into passages."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from ..errors import SplatError
from ..files import read_text

logger = logging.getLogger(__name__)

_MARKDOWN_SUFFIXES = (".md", ".markdown")
_SUFFIXES = (*_MARKDOWN_SUFFIXES, ".txt", ".text")
_FRONT_MATTER = re.compile(r"\A---\n(?:\w[\w-]*:.*\n)(?:.*\n)*?---\n")
# A full stop after an initial or a title ends no sentence. Line breaks are left only between a list's items.
_SENTENCE_END = re.compile(
    r"(?<!\b[A-Z])(?<!\b(?:Mr|Ms|Dr|St|No|vs))(?<!\bMrs)(?<!\b(?:e\.g|i\.e))[.?!]+[\"')\]”’]*(?= +[^\sa-z])|(?=\n)"  # noqa: RUF001
)
_MAX_PASSAGE_WORDS = 200


@dataclass(frozen=True)
class Passage:
    """A paragraph, a list or a table's row, without markup. `source` is its file, from the documents' folder."""

    source: str
    heading: str
    text: str


def read_passages(path: Path) -> list[Passage]:
    """A file, or every text and Markdown file under a folder. One that is empty or unreadable is named and skipped."""
    if not path.exists():
        raise SplatError(f"{path}: no such file or folder; check the path")
    root = path if path.is_dir() else path.parent
    passages = []
    for file in _files_under(path) if path.is_dir() else [path]:
        try:
            passages += _read_file(file, file.relative_to(root).as_posix())
        except SplatError as error:
            if file == path:
                raise
            logger.warning("Skipped %s", error)
    if not passages:
        raise SplatError(f"{path}: holds no text to answer from; put .md or .txt files there")
    return passages


def split_sentences(text: str) -> list[tuple[int, int]]:
    """Where each sentence starts and ends."""
    ends = [0, *(match.end() for match in _SENTENCE_END.finditer(text)), len(text)]
    parts = [(text[start:end], start, end) for start, end in zip(ends, ends[1:], strict=False)]  # noqa: RUF007
    return [(end - len(part.lstrip()), start + len(part.rstrip())) for part, start, end in parts if part.strip()]


def _files_under(folder: Path) -> Iterator[Path]:
    for file in sorted(folder.rglob("*")):
        if not file.is_dir() and not any(part.startswith(".") for part in file.relative_to(folder).parts):
            if file.suffix.lower() in _SUFFIXES:
                yield file
            else:
                logger.warning("Skipped %s: neither text nor Markdown; save it as .txt or .md", file)


def _read_file(file: Path, source: str) -> list[Passage]:
    content = read_text(file)
    blocks = _markdown_blocks(content) if file.suffix.lower() in _MARKDOWN_SUFFIXES else _text_blocks(content)
    passages = [Passage(source, heading, part) for heading, text in _under_questions(blocks) for part in _parts(text)]
    if not passages:
        raise SplatError(f"{file}: empty; write in it or remove it")
    return passages


def _text_blocks(content: str) -> Iterator[tuple[str, str]]:
    """Lines are joined, but for those that start a list's item or follow a colon."""
    for paragraph in re.split(r"\n\s*\n", content):
        lines = re.split(r"\n\s*[-*•] +|(?<=:)\n|\n(?=[\w ]{1,20}: )", paragraph.strip().removeprefix("- "))
        yield "", "\n".join(" ".join(line.split()) for line in lines if line.strip())


def _markdown_blocks(content: str) -> Iterator[tuple[str, str]]:
    tokens = MarkdownIt("commonmark").enable("table").parse(_FRONT_MATTER.sub("", content))
    heading, lead_in = "", ""
    for block in SyntaxTreeNode(tokens).children:
        if block.type == "heading":
            heading, lead_in = _plain(block), ""
        elif block.type == "table":
            names, *rows = ([_plain(cell) for cell in row.children] for row in block.walk() if row.type == "tr")
            for row in rows:
                yield heading, "; ".join(f"{name}: {cell}".lstrip(": ") for name, cell in zip(names, row, strict=True))
        else:
            text = _plain(block)
            yield f"{heading} {lead_in}".strip(), text
            lead_in = text[split_sentences(text)[-1][0] :] if text.endswith(":") else ""


def _plain(node: SyntaxTreeNode) -> str:
    if node.type in ("text", "code_inline", "fence", "code_block"):
        return node.content
    if node.type in ("softbreak", "hardbreak"):
        return " "
    parts = [] if node.type == "image" else [_plain(child) for child in node.children]
    return ("\n" if node.is_nested and node.block else "").join(parts).strip("\n")


def _under_questions(blocks: Iterator[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """In a list of questions and answers, a question is the heading of what follows it, and no answer itself."""
    asked = ""
    for heading, text in blocks:
        if (sentences := split_sentences(text)) and text[: sentences[0][1]].endswith("?"):
            asked, text = text[: sentences[0][1]], text[sentences[0][1] :].strip()
        if any(map(str.isalnum, text)):
            yield asked or heading, text
            asked = ""


def _parts(text: str) -> Iterator[str]:
    """A very long paragraph is cut between sentences, so that retrieval can tell its topics apart."""
    first, n_words = 0, 0
    for start, end in split_sentences(text):
        length = len(text[start:end].split())
        if n_words and n_words + length > _MAX_PASSAGE_WORDS:
            yield text[first:start].strip()
            first, n_words = start, 0
        n_words += length
    yield text[first:].strip()
