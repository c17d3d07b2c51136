"""Single messages as people typed them, with intents and slots that are known by name alone."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from splat_rasa.engine.dialogue import Exchange, State
from splat_rasa.schema.types import Intent, Schema, Slot, SlotKind

from ..examples import Change, Dialogue, Turn
from .files import read_json_lines, read_lines

# Alarms and messaging are among SGD's unseen domains, and "general" is a rag-bag with no meaning to describe.
_LEFT_OUT = ("alarm", "messaging", "general")
_MAX_SLOTS = 7
# TOP also labels words such as "me", "tell" and "song", which no bot would want as a value.
_GRAMMAR_SLOT = re.compile(r"method_(retrieval|timer)|person_reminded|amount|ordinal|music_type|attribute_event")
_MASSIVE_SLOT = re.compile(r"\[(\w+) : ([^\]]+)\]")
# "In two days" is a date, and "two days" is not.
_LEADING_WORDS = re.compile(
    r"^(?!in [\w ]+ (minute|hour|day|week|month)s?$)((at|on|in|for|to|by|from|the|my|an?) )+", re.IGNORECASE
)


@dataclass(frozen=True)
class Message:
    """`values` holds a slot's name and words for each time that one is given."""

    scenario: str
    intent: str
    text: str
    values: tuple[tuple[str, str], ...]


class MessageCorpus:
    def __init__(self, messages: Iterable[Message]) -> None:
        self._scenarios: dict[str, list[Message]] = defaultdict(list)
        for message in messages:
            if message.scenario not in _LEFT_OUT:
                self._scenarios[message.scenario].append(message)

    def draw(self, rng: Random) -> tuple[Schema, Iterator[Dialogue]]:
        main, *others = rng.sample(list(self._scenarios.values()), 3)
        intents = {message.intent for message in main} | {rng.choice(other).intent for other in others * 3}
        counts = Counter(name for message in main for name, _ in message.values if not _GRAMMAR_SLOT.match(name))
        slots = tuple(
            Slot(name, SlotKind.LIST if rng.random() < 0.15 else SlotKind.TEXT)
            for name, _ in counts.most_common(_MAX_SLOTS)
        )

        def dialogues() -> Iterator[Dialogue]:
            while True:
                # Of two messages, the one with more values teaches more.
                message = max(rng.sample(main, 2), key=lambda message: len(message.values))
                yield [_label(message, slots)]

        return Schema(tuple(map(Intent, sorted(intents))), slots), dialogues()


def _label(message: Message, slots: Iterable[Slot]) -> Turn:
    changes = {}
    for slot in slots:
        values = [words for name, words in message.values if name == slot.name]
        bare = tuple(_LEADING_WORDS.sub("", words) for words in values)
        if values:
            changes[slot.name] = Change(added=bare) if slot.kind is SlotKind.LIST else Change(bare)
    return Turn(Exchange("", message.text), State(), changes, (message.intent,))


def read_massive(data: Path) -> MessageCorpus:
    """MASSIVE (FitzGerald et al. 2022)."""
    return MessageCorpus(
        Message(row["scenario"], row["intent"], row["utt"], tuple(_MASSIVE_SLOT.findall(row["annot_utt"])))
        for row in read_json_lines(data / "massive" / "en-US.jsonl")
    )


def read_top(data: Path) -> MessageCorpus:
    """The English half of Hinglish-TOP (Agarwal et al. 2022), which is a part of TOPv2 (Chen et al. 2020)."""
    files = (data / "top_hinglish" / f"{split}.tsv" for split in ("train", "validation", "test"))
    rows = (line.split("\t") for file in files for line in read_lines(file)[1:])
    return MessageCorpus(_read_parse(row[2], row[4].strip()) for row in rows if len(row) == 5)


def _read_parse(parse: str, scenario: str) -> Message:
    """Only the outermost slots count: `[IN:A go to [SL:B [IN:C [SL:D the gym ] ] ] ]` gives B."""
    intent, *tokens = parse.split()
    words: list[str] = []
    values, opened = [], []
    for token in tokens[:-1]:
        if token.startswith(("[IN:", "[SL:")):
            opened.append((token[4:].lower(), len(words)))
        elif token == "]" and opened:
            name, start = opened.pop()
            if not opened:
                values.append((name, _untokenise(words[start:])))
        else:
            words.append(token)
    return Message(scenario, intent[4:].lower(), _untokenise(words), tuple(values))


def _untokenise(words: list[str]) -> str:
    return re.sub(r" ([':/-]) | ([.,?!])", r"\1\2", " ".join(words))
