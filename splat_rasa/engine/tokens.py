"""Cut descriptions and exchanges into tokens, and list the spans that a slot can point at."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np
from tokenizers import Tokenizer

from ..schema.describe import Description
from .dialogue import Exchange
from .values import match_key

MAX_SPAN_TOKENS = 30
MAX_USER_TOKENS = 192
MAX_BOT_TOKENS = 96
MAX_DESCRIPTION_TOKENS = 500
_MAX_CHARACTERS = 4_000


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
    """characters: [spans, 2], where each span stands in its speaker's text; by_user, whole: [spans]."""

    exchange: Exchange
    characters: np.ndarray
    by_user: np.ndarray
    whole: np.ndarray

    @property
    def has_words(self) -> bool:
        """Whether the user's message holds a letter or a digit. The vocabulary knows no emoji."""
        return any(map(str.isalnum, self.exchange.user))

    def span_text(self, span: int) -> str:
        start, end = self.characters[span]
        return (self.exchange.user if self.by_user[span] else self.exchange.bot)[start:end]

    def find(self, text: str) -> list[int]:
        """The spans that spell `text`."""
        return self._spans_by_key.get(match_key(text), [])

    @cached_property
    def _spans_by_key(self) -> dict[str, list[int]]:
        spans: dict[str, list[int]] = {}
        texts = (self.exchange.bot, self.exchange.user)
        for span, ((start, end), by_user) in enumerate(
            zip(self.characters.tolist(), self.by_user.tolist(), strict=True)
        ):
            if end - start <= _MAX_CHARACTERS:
                spans.setdefault(match_key(texts[by_user][start:end]), []).append(span)
        return spans


@dataclass(frozen=True)
class _Pieces:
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
        self.start_id, self._end_id = tokenizer.encode("").ids

    def sentence(self, text: str) -> Segment:
        """A message or an intent's description, as the pretrained sentence encoder would read it."""
        ids = np.array([self.start_id, *self._cut(text, MAX_USER_TOKENS).ids, self._end_id])
        return Segment(ids, np.zeros((len(ids), len(Feature)), np.float32), np.zeros((0, 2), np.int64))

    def slot(self, description: Description) -> Segment:
        """Its spans are the categorical values, as many as fit."""
        pieces = self._cut(description.text, MAX_DESCRIPTION_TOKENS)
        ids = np.array([self.start_id, *pieces.ids, self._end_id])
        features = np.zeros((len(ids), len(Feature)), np.float32)
        features[:, Feature.SLOT_DESCRIPTION] = 1
        starts = np.array([start for start, _ in pieces.offsets])
        spans = [
            (1 + np.searchsorted(starts, start), np.searchsorted(starts, end))
            for start, end in description.value_ranges
            if start <= starts[-1]
        ]
        return Segment(ids, features, np.sort(np.array(spans, np.int64).reshape(-1, 2)))

    def exchange(self, exchange: Exchange) -> ExchangeSegment:
        bot = self._cut(exchange.bot, MAX_BOT_TOKENS, keep_end=True)
        user = self._cut(exchange.user, MAX_USER_TOKENS)
        user_start = len(bot.ids) + 2
        ids = np.array([self.start_id, *bot.ids, self._end_id, *user.ids, self._end_id])
        features = np.zeros((len(ids), len(Feature)), np.float32)
        features[:user_start, Feature.BOT] = 1
        features[user_start:, Feature.USER] = 1
        _mark_shapes(bot, features[1:])
        _mark_shapes(user, features[user_start:])

        bot_spans, bot_characters = _list_spans(bot, open_ended=False)
        user_spans, user_characters = _list_spans(user, open_ended=True)
        spans = np.concatenate([bot_spans + 1, user_spans + user_start])
        return ExchangeSegment(
            ids,
            features,
            spans,
            exchange,
            characters=np.concatenate([bot_characters, user_characters]),
            by_user=spans[:, 0] >= user_start,
            whole=(spans[:, 0] == user_start) & (spans[:, 1] == len(ids) - 2),
        )

    def words(self, text: str) -> tuple[np.ndarray, np.ndarray]:
        """The first token of each word of a user's message, [words], and the words' characters, [words, 2]."""
        pieces = self._cut(text, MAX_USER_TOKENS)
        offsets, edges = np.array(pieces.offsets, np.int64).reshape(-1, 2), np.diff([-1, *pieces.words, -1]) != 0
        return np.flatnonzero(edges[:-1]), np.stack([offsets[edges[:-1], 0], offsets[edges[1:], 1]], axis=1)

    def token_starts(self, text: str) -> list[int]:
        """For a text of any length."""
        return [start for start, _ in self._tokenizer.encode(readable(text), add_special_tokens=False).offsets]

    def _cut(self, text: str, limit: int, *, keep_end: bool = False) -> _Pieces:
        shift = max(len(text) - _MAX_CHARACTERS, 0) if keep_end else 0
        encoding = self._tokenizer.encode(readable(text[shift : shift + _MAX_CHARACTERS]), add_special_tokens=False)
        kept = slice(-limit, None) if keep_end else slice(limit)
        offsets = [(start + shift, end + shift) for start, end in encoding.offsets[kept]]
        if offsets and not keep_end and (len(encoding) > limit or len(text) > _MAX_CHARACTERS):
            # The last token stands for all that was cut, so that a long free-text answer stays whole.
            offsets[-1] = (offsets[-1][0], len(text.rstrip()))
        return _Pieces(text, encoding.ids[kept], offsets, encoding.word_ids[kept])


def readable(text: str) -> str:
    """JSON can carry lone surrogates, which the tokenizer refuses. Each becomes one "?", so offsets hold."""
    return text.encode(errors="replace").decode()


def _mark_shapes(pieces: _Pieces, features: np.ndarray) -> None:
    """Give back what an uncased tokenizer drops: capitals, and the absence of a space."""
    previous_end = -1
    for token, (start, end) in enumerate(pieces.offsets):
        features[token, Feature.CAPITALISED] = pieces.text[start : start + 1].isupper()
        features[token, Feature.JOINED] = start == previous_end
        previous_end = end


def _list_spans(pieces: _Pieces, *, open_ended: bool) -> tuple[np.ndarray, np.ndarray]:
    """Runs of whole words, as tokens and as characters. With `open_ended`, those that reach the end have no limit."""
    offsets = np.array(pieces.offsets, np.int64).reshape(-1, 2)
    edges = np.diff([-1, *pieces.words, -1]) != 0
    punctuation = np.array([pieces.text[start:end] in ",;:?!" for start, end in pieces.offsets], bool)
    firsts = np.flatnonzero(edges[:-1] & ~punctuation)[:, None]
    lasts = np.flatnonzero(edges[1:])[None, :]
    short = (lasts - firsts < MAX_SPAN_TOKENS) & ~punctuation[lasts]
    first, last = np.nonzero((firsts <= lasts) & (short | (open_ended & (lasts == len(offsets) - 1))))
    spans = np.stack([firsts[first, 0], lasts[0, last]], axis=1)
    return spans, np.stack([offsets[spans[:, 0], 0], offsets[spans[:, 1], 1]], axis=1)
