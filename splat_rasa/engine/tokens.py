"""Cut descriptions and exchanges into tokens, and list the spans that a slot can point at."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np
from tokenizers import Tokenizer

from ..schema.describe import Description
from .dialogue import Exchange
from .values import fold, match_key

MAX_SPAN_TOKENS = 30
MAX_USER_TOKENS = 192
MAX_BOT_TOKENS = 96
MAX_DESCRIPTION_TOKENS = 500
_MAX_CHARACTERS = 4_000
_LETTERS = re.compile(r"[a-z]+")


class Feature(IntEnum):
    """Facts about a token or a query. Each has a vector that is added to the input embedding."""

    BOT = 0
    USER = 1
    SLOT_DESCRIPTION = 2
    CAPITALISED = 3
    JOINED = 4
    TURN_QUERY = 5
    TEXT_QUERY = 6
    NUMBER_QUERY = 7
    BOOLEAN_QUERY = 8
    CATEGORICAL_QUERY = 9
    ADD_QUERY = 10
    REMOVE_QUERY = 11
    ASKED = 12
    FILLED = 13
    ANY_ASKED = 14
    IN_ACTIVE_FORM = 15
    OUTSIDE_ACTIVE_FORM = 16
    IN_A_DESCRIPTION = 17


N_FEATURES = len(Feature)


@dataclass(frozen=True, eq=False)
class Segment:
    """Tokens that are encoded together, with positions from zero.

    ids: [tokens]; features: [tokens, Feature]; spans: [spans, 2], the first and last token of each.
    """

    ids: np.ndarray
    features: np.ndarray
    spans: np.ndarray

    def __len__(self) -> int:
        return len(self.ids)


@dataclass(frozen=True, eq=False)
class ExchangeSegment(Segment):
    """characters: [spans, 2], where each span stands in its speaker's text.

    The bot's tokens and spans come first. `whole` is the span that is all of the user's message.
    """

    exchange: Exchange
    characters: np.ndarray
    user_start: int
    n_bot_spans: int
    whole: int | None

    @property
    def sentence(self) -> Segment:
        """The user's message alone, as `Segmenter.sentence` gives it."""
        return _bare(np.concatenate([self.ids[:1], self.ids[self.user_start :]]))

    def span_text(self, span: int) -> str:
        start, end = self.characters[span].tolist()
        return (self.exchange.bot if span < self.n_bot_spans else self.exchange.user)[start:end]

    def find(self, key: str) -> list[int]:
        """The spans whose text has this `match_key`."""
        spelled = self._number_words.get(key, [])
        if key not in self._folded:
            return spelled
        # Folding the case can make a text longer.
        shortest = len(key) - (len(self._folded) - len(self._text))
        fitting = (span for length in range(shortest, len(key) + 1) for span in self._spans_by_length.get(length, ()))
        return sorted({*spelled, *(span for span in fitting if match_key(self.span_text(span)) == key)})

    @cached_property
    def _text(self) -> str:
        return f"{self.exchange.bot[-_MAX_CHARACTERS:]}\n{self.exchange.user[:_MAX_CHARACTERS]}"

    @cached_property
    def _folded(self) -> str:
        return fold(self._text)

    @cached_property
    def _spans_by_length(self) -> dict[int, list[int]]:
        spans: dict[int, list[int]] = {}
        for span, length in enumerate((self.characters[:, 1] - self.characters[:, 0]).tolist()):
            spans.setdefault(length, []).append(span)
        return spans

    @cached_property
    def _number_words(self) -> dict[str, list[int]]:
        words = {word: key for word in set(_LETTERS.findall(self._folded)) if (key := match_key(word)) != word}
        spans: dict[str, list[int]] = {}
        for word, key in sorted(words.items()):
            fitting = self._spans_by_length.get(len(word), ())
            spans.setdefault(key, []).extend(span for span in fitting if self.span_text(span).casefold() == word)
        return spans


@dataclass(frozen=True)
class Pieces:
    text: str
    ids: list[int]
    offsets: list[tuple[int, int]]
    words: list[int]


class Segmenter:
    def __init__(self, tokenizer: Tokenizer) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        # A user who types "[SEP]" means the characters.
        tokenizer.encode_special_tokens = True
        self._tokenizer = tokenizer
        self.start_id, self.end_id = tokenizer.encode("").ids

    def sentence(self, text: str) -> Segment:
        """A message or an intent's description, as the pretrained sentence encoder would read it."""
        return _bare(np.array([self.start_id, *self.cut(text, MAX_USER_TOKENS).ids, self.end_id]))

    def slot(self, description: Description) -> Segment:
        """Its spans are the categorical values, as many as fit."""
        pieces = self.cut(description.text, MAX_DESCRIPTION_TOKENS)
        ids = np.array([self.start_id, *pieces.ids, self.end_id])
        features = np.zeros((len(ids), N_FEATURES), np.float32)
        features[:, Feature.SLOT_DESCRIPTION] = 1
        starts = np.array([start for start, _ in pieces.offsets])
        spans = [
            (1 + np.searchsorted(starts, start), np.searchsorted(starts, end))
            for start, end in description.value_ranges
            if start <= starts[-1]
        ]
        return Segment(ids, features, np.sort(np.array(spans, np.int64).reshape(-1, 2)))

    def exchange(self, exchange: Exchange, described: Container[int] = ()) -> ExchangeSegment:
        """`described` holds the tokens of the slots' descriptions. An exact match is hard to learn by attention."""
        bot = self.cut(exchange.bot, MAX_BOT_TOKENS, keep_end=True)
        user = self.cut(exchange.user, MAX_USER_TOKENS)
        user_start = len(bot.ids) + 2
        ids = np.array([self.start_id, *bot.ids, self.end_id, *user.ids, self.end_id])
        features = np.zeros((len(ids), N_FEATURES), np.float32)
        features[:user_start, int(Feature.BOT)] = features[user_start:, int(Feature.USER)] = 1
        features.put([*_marks(bot, 1, described), *_marks(user, user_start, described)], 1)
        bot_spans, user_spans = list_spans(bot, 1), list_spans(user, user_start, open_ended=True)
        table = np.array(bot_spans + user_spans, np.int64).reshape(-1, 4)
        n_bot_spans, spans = len(bot_spans) // 4, np.ascontiguousarray(table[:, :2])
        whole = np.flatnonzero(spans[n_bot_spans:, 1] - spans[n_bot_spans:, 0] == len(user.ids) - 1).tolist()
        return ExchangeSegment(
            ids,
            features,
            spans,
            exchange,
            table[:, 2:],
            user_start,
            n_bot_spans,
            n_bot_spans + whole[0] if whole else None,
        )

    def words(self, text: str) -> tuple[np.ndarray, np.ndarray]:
        """The first token of each word of a user's message, [words], and the words' characters, [words, 2]."""
        pieces = self.cut(text, MAX_USER_TOKENS)
        offsets, edges = np.array(pieces.offsets, np.int64).reshape(-1, 2), np.diff([-1, *pieces.words, -1]) != 0
        return np.flatnonzero(edges[:-1]), np.stack([offsets[edges[:-1], 0], offsets[edges[1:], 1]], axis=1)

    def token_starts(self, text: str) -> list[int]:
        """For a text of any length."""
        return [start for start, _ in self._tokenizer.encode(readable(text), add_special_tokens=False).offsets]

    def cut(self, text: str, limit: int, *, keep_end: bool = False) -> Pieces:
        shift = max(len(text) - _MAX_CHARACTERS, 0) if keep_end else 0
        encoding = self._tokenizer.encode(readable(text[shift : shift + _MAX_CHARACTERS]), add_special_tokens=False)
        kept = slice(-limit, None) if keep_end else slice(limit)
        offsets = [(start + shift, end + shift) for start, end in encoding.offsets[kept]]
        if offsets and not keep_end and (len(encoding) > limit or len(text) > _MAX_CHARACTERS):
            # The last token stands for all that was cut, so that a long free-text answer stays whole.
            offsets[-1] = (offsets[-1][0], len(text.rstrip()))
        return Pieces(text, encoding.ids[kept], offsets, encoding.word_ids[kept])


def tokens_of(segments: Iterable[Segment]) -> set[int]:
    return {token for segment in segments for token in segment.ids.tolist()}


def readable(text: str) -> str:
    """JSON can carry lone surrogates, which the tokenizer refuses. Each becomes one "?", so offsets hold."""
    return text.encode(errors="replace").decode()


def list_spans(pieces: Pieces, shift: int, *, open_ended: bool = False) -> list[int]:
    """Runs of whole words, each as four numbers: its first and last token from `shift`, its start and its end.

    With `open_ended`, those that reach the end of the text have no limit on their length.
    """
    text, words, final = pieces.text, [-1, *pieces.words, -1], len(pieces.ids) - 1
    marks = [text[start:end] in ",;:?!" for start, end in pieces.offsets]
    lasts = [(token, end) for token, (_, end) in enumerate(pieces.offsets) if words[token + 1] != words[token + 2]]
    spans: list[int] = []
    for index, (previous, _) in enumerate([(-1, 0), *lasts[:-1]] if lasts else []):
        if not marks[first := previous + 1]:
            start = pieces.offsets[first][0]
            for last, end in lasts[index:]:
                if (last - first < MAX_SPAN_TOKENS and not marks[last]) or (open_ended and last == final):
                    spans += (first + shift, last + shift, start, end)
    return spans


def _bare(ids: np.ndarray) -> Segment:
    return Segment(ids, np.zeros((len(ids), N_FEATURES), np.float32), np.zeros((0, 2), np.int64))


def _marks(pieces: Pieces, shift: int, described: Container[int]) -> Iterator[int]:
    """Flat indices of features. Two give back what an uncased tokenizer drops: capitals, and a missing space."""
    previous_end = -1
    for token, (start, end) in enumerate(pieces.offsets, shift):
        if pieces.text[start : start + 1].isupper():
            yield token * N_FEATURES + Feature.CAPITALISED
        if start == previous_end:
            yield token * N_FEATURES + Feature.JOINED
        if end - start > 1 and pieces.ids[token - shift] in described:
            yield token * N_FEATURES + Feature.IN_A_DESCRIPTION
        previous_end = end
