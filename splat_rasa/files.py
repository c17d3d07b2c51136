"""Read the user's YAML and JSON files, and say exactly where one is wrong."""

from __future__ import annotations

import io
import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import yaml

from .errors import SplatError

MAX_MEGABYTES, MAX_JSON_MEGABYTES = 20, 200
MAX_DEPTH = 50
# Aliases may repeat this many characters of a file.
MAX_REPEATED = 5_000_000


class _Yaml12Loader(yaml.CSafeLoader):
    """Rasa reads YAML 1.2. PyYAML's 1.1 would turn `yes` into true, `10:30` into 630 and `010` into 8."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f"'{key.value}' is given twice", problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


for _tag, _pattern in {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?[0-9]+",
    "float": r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?",
    "merge": r"<<",
}.items():
    _Yaml12Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(rf"(?:{_pattern})\Z"), None)
_Yaml12Loader.add_constructor("tag:yaml.org,2002:int", lambda loader, node: int(node.value))


class _TextLoader(_Yaml12Loader):
    """For files of users' messages, where an unquoted `007` or `12.50` must keep its characters."""


for _tag in ("bool", "int", "float"):
    _TextLoader.add_constructor(f"tag:yaml.org,2002:{_tag}", lambda loader, node: node.value)


@dataclass(frozen=True)
class Node:
    """A part of a file that knows where it stands. An empty or missing part reads as an empty one of any type."""

    value: Any
    file: str
    key: str = ""

    def error(self, problem: str) -> SplatError:
        return SplatError(f"{self.file}: {self.key}: {problem}" if self.key else f"{self.file}: {problem}")

    def __bool__(self) -> bool:
        return self.value is not None

    def __contains__(self, key: str) -> bool:
        return key in self._expect(dict, "keys with values")

    def __getitem__(self, key: str) -> Node:
        value = self._expect(dict, "keys with values").get(key)
        return Node(value, self.file, f"{self.key}.{key}" if self.key else str(key))

    def __iter__(self) -> Iterator[Node]:
        for index, value in enumerate(self._expect(list, "a list")):
            yield Node(value, self.file, f"{self.key}[{index}]")

    def items(self) -> list[tuple[str, Node]]:
        return [(str(key), self[key]) for key in self._expect(dict, "keys with values")]

    def text(self) -> str:
        if isinstance(self.value, dict | list):
            raise self.error("expected text; put it in quotes if it holds ':' or brackets")
        return "" if self.value is None else str(self.value)

    def required_text(self) -> str:
        if not self.text():
            raise self.error("is missing or empty; give it a value")
        return self.text()

    def number(self) -> float:
        if isinstance(self.value, bool) or not isinstance(self.value, int | float) or self.value < 0:
            raise self.error("expected a number, 0 or more")
        return self.value

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self.error("expected true or false")
        return self.value

    def texts(self) -> tuple[str, ...]:
        """A list of texts, or a single one."""
        return tuple(node.text() for node in (self if isinstance(self.value, list) else [self]) if node)

    def only_keys(self, *known: str) -> None:
        for key, node in self.items():
            if key not in known:
                raise node.error(f"unknown key; use one of {', '.join(known)}")

    def _expect(self, kind: type, wanted: str) -> Any:
        if self.value is None:
            return kind()
        if not isinstance(self.value, kind):
            raise self.error(f"expected {wanted}; check the indentation and the dashes")
        return self.value


def yaml_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix in (".yml", ".yaml") and path.is_file())


def read_yaml(path: Path, *, as_text: bool = False) -> Node:
    content = _read_bytes(path, MAX_MEGABYTES)
    try:
        _check_shape(content, path)
        return Node(yaml.load(content, _TextLoader if as_text else _Yaml12Loader), str(path))
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise SplatError(f"{path}{line}: broken YAML ({error.problem}); fix that line") from None
    except yaml.YAMLError:
        raise SplatError(f"{path}: not readable as text; save it as UTF-8") from None
    except ValueError:
        raise SplatError(f"{path}: holds a number or a date that cannot be read; put it in quotes") from None


def read_json(path: Path) -> Node:
    try:
        return Node(json.loads(_read_bytes(path, MAX_JSON_MEGABYTES)), str(path))
    except (ValueError, RecursionError) as error:
        raise SplatError(f"{path}: broken JSON ({error}); fix or replace the file") from None


def read_text(path: Path) -> str:
    try:
        return io.TextIOWrapper(io.BytesIO(_read_bytes(path, MAX_MEGABYTES)), encoding="utf-8-sig").read()
    except UnicodeDecodeError:
        raise SplatError(f"{path}: not readable as text; save it as UTF-8") from None


def _check_shape(content: bytes, path: Path) -> None:
    """From the parser's events, before anything is built: a few lines of aliases can stand for gigabytes."""
    opened: list[tuple[str | None, float]] = []
    sizes: dict[str | None, float] = {}
    total = repeated = 0.0
    for event in yaml.parse(content, _Yaml12Loader):
        if isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 10 + len(event.value)
            total += sizes[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            total, repeated = total + sizes.get(event.anchor, 0), repeated + sizes.get(event.anchor, 0)
            if repeated > MAX_REPEATED:
                raise SplatError(f"{path}: its aliases repeat more than {MAX_REPEATED:,} characters; use fewer")
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, total))
            # Until it ends, an alias to it would be inside it.
            total, sizes[event.anchor] = total + 10, math.inf
            if len(opened) > MAX_DEPTH:
                raise SplatError(f"{path}: nested more than {MAX_DEPTH} deep; flatten it")
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = total - before


def _read_bytes(path: Path, max_megabytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read((max_megabytes << 20) + 1)
    except OSError as error:
        raise SplatError(f"{path}: {error.strerror}; check the path") from None
    if len(content) > max_megabytes << 20:
        raise SplatError(f"{path}: larger than {max_megabytes} MB; split it")
    return content
