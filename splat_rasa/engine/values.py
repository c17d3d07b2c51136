"""Read the words of a span as a typed value."""

from __future__ import annotations

import re
from decimal import Decimal
from functools import lru_cache

from text_to_num import alpha2digit

_SCALES = {
    "dozen": 12,
    "hundred": 100,
    "k": 10**3,
    "grand": 10**3,
    "thousand": 10**3,
    "lakh": 10**5,
    "lakhs": 10**5,
    "million": 10**6,
    "crore": 10**7,
    "billion": 10**9,
    "bn": 10**9,
}
_SCALE = rf"(?:{'|'.join(_SCALES)})\b"
# A scale that ends its number is ours to apply: the library reads "3 thousand" as two numbers and knows no "grand".
_LAST_SCALE = re.compile(rf"(?<![a-z]){_SCALE}(?= *$| (?!and\b))")
_NUMBER = re.compile(r"(?:\d{1,3}(?:,\d{2,3})*,\d{3}|\d+)(?:\.\d+)?|(?<![\w.])\.\d+")
_NEGATIVE = re.compile(r"(?:^|\s)(?:-|minus |negative )[^\w\s]?$")
_AND_A_HALF = re.compile(r"(?:\ban?(?= [a-z]+ and)|(\d+))( [a-z]+)? and a half")
_JOINER = re.compile(r"(?<=\w)[_-](?=\w)")
_MAX_NUMBER_LENGTH = 80


def to_number(text: str) -> float | None:
    """The one number that `text` holds, in digits or words. None if it holds several or none."""
    if len(text) > _MAX_NUMBER_LENGTH:
        return None
    words = re.sub(rf"\ba (?={_SCALE})", "one ", re.sub(r"^half an? ", "0.5 ", text.casefold()))
    words = re.sub(rf" ({_SCALE}) and a half", r" and a half \1", words)
    number = _read_plain(words)
    if number is None and (scales := list(_LAST_SCALE.finditer(words))):
        count = _read_plain(words[: scales[-1].start()])
        if count is not None and _read_plain(f"1 {words[scales[-1].end() :]}") is not None:
            number = count * _SCALES[scales[-1][0]]
    if number is None:
        return None
    return int(number) if number == int(number) else float(number)


def match_key(text: str) -> str:
    """Two texts with the same key name the same value: "Off-peak" and "off_peak", "two" and "2"."""
    key = fold(text).strip()
    return _word_to_digits(key) if key.isalpha() and len(key) < 12 else key


def fold(text: str) -> str:
    folded = text.casefold()
    return _JOINER.sub(" ", folded) if "-" in folded or "_" in folded else folded


@lru_cache(maxsize=10_000)
def _word_to_digits(word: str) -> str:
    return alpha2digit(word, "en", threshold=0)


def _read_plain(words: str) -> Decimal | None:
    digits = _AND_A_HALF.sub(lambda m: f"{m[1] or 1}.5{m[2] or ''}", alpha2digit(words, "en", threshold=0))
    found = list(_NUMBER.finditer(digits))
    if len(found) != 1 or re.search(rf"(?<![a-z]){_SCALE}|\b(half|quarter)\b", digits):
        return None
    number = Decimal(found[0][0].replace(",", ""))
    return -number if _NEGATIVE.search(digits[: found[0].start()]) else number
