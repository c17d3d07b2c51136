"""Match a bot's regexes, lookup tables, synonyms and annotated values, each trusted as far as the examples bear out."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from ..schema.types import Schema

WORD = re.compile(r"\w+|[^\w\s]")
_MAX_PHRASE_WORDS = 12
_MAX_CHARACTERS = 4_000
# A pattern that bears an entity's name starts as if it had matched this often, and been right this often.
_NAMED_MATCHES, _NAMED_HITS = 2.0, 1.9
_UNNAMED_MATCHES = 0.5
_AMBIGUOUS_RATE, _UNDECIDED = 0.75, 0.3

Source = tuple[str, str]


class Patterns:
    """A source of matches is a regex's name, a lookup table's, or one value with all its synonyms."""

    def __init__(self, schema: Schema) -> None:
        self._regexes = [(("regex", name), re.compile(pattern, re.IGNORECASE)) for name, pattern in schema.regexes]
        self._phrases: dict[tuple[str, ...], set[Source]] = defaultdict(set)
        for name, value in schema.lookups:
            self._phrases[_key(value)].add(("lookup", name))
        notes = [(example.text, note) for example in schema.annotated for note in example.annotations]
        values = [text[note.start : note.end] for text, note in notes]
        for text in (*values, *(text for synonym in schema.synonyms for text in synonym)):
            value = schema.canonical(text)
            self._phrases[_key(text)] |= {("value", value.lower()), *self._phrases.get(_key(value), ())}
        self._longest = min(max(map(len, self._phrases), default=0), _MAX_PHRASE_WORDS)
        self._odds = self._rate(schema)

    def mentions(self, text: str) -> Iterator[tuple[str, int, int, float]]:
        """Entity, start, end and probability."""
        for source, start, end in self._matches(text):
            yield from ((entity, start, end, odds) for entity, odds in self._odds.get(source, {}).items())

    def _rate(self, schema: Schema) -> dict[Source, dict[str, float]]:
        matches: Counter[Source] = Counter()
        hits: dict[Source, Counter[str]] = defaultdict(Counter)
        for example in schema.annotated:
            for source, start, end in self._matches(example.text):
                matches[source] += 1
                hits[source].update({n.entity for n in example.annotations if (n.start, n.end) == (start, end)})
        odds = {s: {e: n / (matches[s] + _UNNAMED_MATCHES) for e, n in counts.items()} for s, counts in hits.items()}
        for source, rates in odds.items():
            for entity, rate in rates.items():
                # Words that the examples use in other senses too are for the tagger to judge, which sees the context.
                if rate < _AMBIGUOUS_RATE and matches[source] - hits[source][entity] > 1:
                    rates[entity] = min(rate, _UNDECIDED)

        annotated = {note.entity for example in schema.annotated for note in example.annotations}
        named = {
            (kind, name) for kind, pairs in (("regex", schema.regexes), ("lookup", schema.lookups)) for name, _ in pairs
        }
        for source in named:
            # An author who never annotates an entity says nothing against its pattern.
            n_matches = matches[source] if source[1] in annotated else 0
            rate = (hits[source][source[1]] + _NAMED_HITS) / (n_matches + _NAMED_MATCHES)
            odds.setdefault(source, {})[source[1]] = rate
        for slot in schema.slots:
            for value in slot.values:
                for entity in {mapping.entity for mapping in slot.mappings} - annotated:
                    odds.setdefault(("value", value.lower()), {})[entity] = _NAMED_HITS / _NAMED_MATCHES
        return odds

    def _matches(self, text: str) -> set[tuple[Source, int, int]]:
        text = text[:_MAX_CHARACTERS]
        words = list(WORD.finditer(text))
        starts, ends = {word.start() for word in words}, {word.end() for word in words}
        found = {
            (source, match.start(), match.end())
            for source, regex in self._regexes
            for match in regex.finditer(text)
            if match.start() in starts and match.end() in ends and match[0]
        }
        keys, reached = [word[0].lower() for word in words], dict[Source, int]()
        for first in range(len(words)):
            # The longest first, so that "York" is not found inside "New York".
            for stop in range(min(first + self._longest, len(words)), first, -1):
                for source in self._phrases.get(tuple(keys[first:stop]), ()):
                    if reached.get(source, 0) < stop:
                        reached[source] = stop
                        found.add((source, words[first].start(), words[stop - 1].end()))
        return found


def _key(text: str) -> tuple[str, ...]:
    return tuple(word.lower() for word in WORD.findall(text))
