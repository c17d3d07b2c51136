"""Tool-calling corpora. A tool is an intent and its parameters are slots, so there are thousands of each."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Any

from splat_rasa.engine.dialogue import Exchange, State
from splat_rasa.files import read_json
from splat_rasa.schema.describe import name_to_words
from splat_rasa.schema.types import Intent, Schema, Slot, SlotKind

from ..examples import ANSWER, Change, Dialogue, Turn
from .files import read_json_lines

Json = dict[str, Any]

# SGD's unseen domains, and the businesses of the test bots.
_LEFT_OUT = re.compile(r"\b(alarms?|trains?|sms|send message|transfer|insurance|gym|flowers?|bikes?|bicycles?)\b")
_EXAMPLES = re.compile(r"\s*(\(|, )?\b(e\.g\.|such as|for example).*", re.IGNORECASE)
_MAX_SLOTS = 9
_MAX_WORDS = 90
_ACEBENCH_PARTS = (
    *(f"atom_{kind}" for kind in ("bool", "enum", "list", "number", "object_short")),
    *("multi_turn_user_adjust", "similar_api", "single_turn_single_function", "single_turn_parallel_function"),
)
_HAMMERBENCH_PARTS = ("IS", "SO_case2", "mQmA", "mQsA", "sQmA")


@dataclass(frozen=True)
class Tool:
    """`parameters` are JSON schemas, by name."""

    name: str
    description: str
    parameters: Mapping[str, Json]


@dataclass(frozen=True)
class Request:
    """A dialogue that calls `tools`. Each exchange has the arguments that are known after it, if it is labelled."""

    tools: tuple[Tool, ...]
    turns: Sequence[tuple[Exchange, Json | None]]


class ToolCorpus:
    def __init__(self, requests: Sequence[Request]) -> None:
        self._requests = [request for request in requests if _is_usable(request)]

    def draw(self, rng: Random) -> tuple[Schema, Iterator[Dialogue]]:
        index = rng.randrange(len(self._requests))
        request = self._requests[index]
        slots = _write_slots(request, rng)
        # Neighbours in a file are often of one field, which makes them the harder rivals.
        rivals = rng.choices(self._requests[max(index - 12, 0) : index + 12], k=3)
        tools = {tool.name: tool for tool in (*(rival.tools[0] for rival in rivals), *request.tools)}
        described = rng.random() < 0.3
        intents = tuple(Intent(name, tool.description if described else "") for name, tool in tools.items())
        if len(request.tools) > 1:
            intents = ()

        turns, known, lower = [], dict[str, Any](), rng.random() < 0.3
        for exchange, arguments in request.turns:
            exchange = replace(exchange, user=_roughen(exchange.user, lower, rng))
            if arguments is None:
                turns.append(Turn(exchange))
                continue
            given = {slot.name: arguments[slot.name] for slot in slots if slot.name in arguments}
            changes = {
                slot.name: _change(slot, given[slot.name])
                for slot in slots
                if slot.name in given and given[slot.name] != known.get(slot.name)
            }
            labels = () if not intents else (request.tools[0].name, ANSWER) if turns else (request.tools[0].name,)
            turns.append(Turn(exchange, State(slots=known), changes, labels))
            known = given
        return Schema(intents, slots), iter([turns])


def _is_usable(request: Request) -> bool:
    short = all(len(exchange.user.split()) <= _MAX_WORDS for exchange, _ in request.turns)
    allowed = not any(_LEFT_OUT.search(name_to_words(tool.name)) for tool in request.tools)
    return short and allowed and bool(request.turns) and any(arguments for _, arguments in request.turns)


def _write_slots(request: Request, rng: Random) -> tuple[Slot, ...]:
    """Those whose values stand in the dialogue or are categories, and those that get none."""
    said = " ".join(f"{exchange.bot} {exchange.user}" for exchange, _ in request.turns).casefold()
    names = [name for tool in request.tools for name in tool.parameters]
    described = rng.choice((0.0, 0.7, 1.0, 1.0))
    slots = []
    for name, parameter in (item for tool in request.tools for item in tool.parameters.items()):
        values = [arguments[name] for _, arguments in request.turns if arguments and name in arguments]
        slot = _typed_slot(name, parameter, rng)
        if slot and names.count(name) == 1 and all(_is_reachable(slot, value, said) for value in values):
            description = str(parameter.get("description", "")) if rng.random() < described else ""
            slots.append(replace(slot, description=_EXAMPLES.sub("", description)))
    return tuple(rng.sample(slots, min(len(slots), _MAX_SLOTS)))


def _typed_slot(name: str, parameter: Json, rng: Random) -> Slot | None:
    kind = str(parameter.get("type", "")).lower()
    if choices := parameter.get("enum"):
        return Slot(name, SlotKind.CATEGORICAL, values=tuple(dict.fromkeys(map(str, choices))))
    if kind.startswith("bool"):
        return Slot(name, SlotKind.BOOLEAN)
    if kind.startswith(("int", "float", "number")):
        return Slot(name, SlotKind.NUMBER if rng.random() < 0.7 else SlotKind.TEXT)
    if kind.startswith(("list", "array")):
        return Slot(name, SlotKind.LIST)
    return Slot(name) if kind.startswith("str") else None


def _is_reachable(slot: Slot, value: Any, said: str) -> bool:
    if slot.kind is SlotKind.BOOLEAN or slot.values:
        return isinstance(value, bool) if slot.kind is SlotKind.BOOLEAN else str(value) in slot.values
    if isinstance(value, list) != (slot.kind is SlotKind.LIST) or value in ("", []):
        return False
    items = value if isinstance(value, list) else [value]
    return all(type(item) in (str, int, float) and _spellings(item)[0].casefold() in said for item in items)


def _spellings(value: Any) -> tuple[str, ...]:
    whole = isinstance(value, float) and value.is_integer()
    return (str(int(value)), str(value)) if whole else (str(value),)


def _change(slot: Slot, value: Any) -> Change:
    if slot.kind is SlotKind.LIST:
        return Change(added=tuple(_spellings(item)[0] for item in value))
    return Change((value,) if slot.kind is SlotKind.BOOLEAN else _spellings(value))


def _roughen(text: str, lower: bool, rng: Random) -> str:
    """Generated requests put their values in quotes, which users seldom do."""
    if rng.random() < 0.8:
        text = re.sub(r"\"|(?<!\w)'|'(?!\w)", "", text)
    return text.lower() if lower else text


def read_tools(data: Path) -> ToolCorpus:
    return ToolCorpus([*_seal_tools(data), *_nestools(data), *_acebench(data), *_hammerbench(data)])


def _seal_tools(data: Path) -> Iterator[Request]:
    """Seal-Tools (Wu et al. 2024)."""
    tools = {row["api_name"]: _api(row) for row in read_json_lines(data / "seal_tools" / "tool.jsonl")}
    for part in ("dev", "test_in_domain", "test_out_domain"):
        for row in read_json_lines(data / "seal_tools" / f"{part}.jsonl"):
            calls = [(tools[call["api"]], call["parameters"]) for call in row["calling"]]
            yield _single_request([Exchange("", row["query"])], calls)


def _nestools(data: Path) -> Iterator[Request]:
    """NesTools (Han et al. 2024)."""
    for row in read_json_lines(data / "nestools" / "test_data.jsonl"):
        tools = {api["api_name"]: _api(api) for api in row["api"]}
        calls = [(tools[call["api_name"]], call["parameters"]) for call in row["call"] if call["api_name"] in tools]
        yield _single_request([Exchange("", row["task"])], calls)


def _acebench(data: Path) -> Iterator[Request]:
    """ACEBench (Chen et al. 2025)."""
    folder = data / "acebench" / "data_all" / "data_en"
    for name in (f"data_normal_{part}.json" for part in _ACEBENCH_PARTS):
        answers = {row["id"]: row["ground_truth"] for row in read_json_lines(folder / "possible_answer" / name)}
        for row in read_json_lines(folder / name):
            tools, answer = {f["name"]: _function(f) for f in row["function"]}, answers[row["id"]]
            if isinstance(answer, dict) and answer.keys() <= tools.keys():
                turns = re.findall(r"(?:^system: ?(.*)\n)?^user: ?(.*)", row["question"], re.MULTILINE)
                yield _single_request([Exchange(*turn) for turn in turns], [(tools[t], a) for t, a in answer.items()])


def _hammerbench(data: Path) -> Iterator[Request]:
    """HammerBench (Wang et al. 2024). A dialogue is cut where the user turns to another tool."""
    for part in _HAMMERBENCH_PARTS:
        for row in read_json(data / "hammerbench" / "data" / "en" / "multi-turn" / f"HammerBench_{part}.json").value:
            offered = [*row.get("multiple_tools", ()), *row.get("single_tool", ())]
            tools = {function["name"]: _function(function) for function in offered}
            calls = [message["content"] for message in row["messages"] if message["role"] == "function call"]
            if not (tool := tools.get(calls[0]["name"])):
                continue
            turns: list[tuple[Exchange, Json | None]] = []
            said = {"assistant": "", "user": ""}
            for message in row["messages"]:
                content = said[message["role"]] = message["content"]
                if message["role"] == "function call":
                    if content["name"] != tool.name:
                        break
                    turns.append((Exchange(said["assistant"], said["user"]), content["arguments"]))
            yield Request((replace(tool, name=tool.name.rpartition(".")[2]),), turns)


def _api(row: Json) -> Tool:
    return Tool(row["api_name"], row["api_description"], row["parameters"])


def _function(row: Json) -> Tool:
    parameters = row.get("parameters") or row.get("arguments") or {}
    return Tool(row["name"], row["description"], parameters.get("properties", {}))


def _single_request(exchanges: Sequence[Exchange], calls: Sequence[tuple[Tool, Json]]) -> Request:
    """Only the last exchange is labelled."""
    arguments = {name: value for _, given in calls for name, value in given.items()}
    labels = [*[None] * (len(exchanges) - 1), arguments]
    return Request(tuple(tool for tool, _ in calls), list(zip(exchanges, labels, strict=False)))
