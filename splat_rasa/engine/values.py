"""Read the words of a span as a typed value."""

from __future__ import annotations

import re
from functools import lru_cache

from text_to_num import alpha2digit

_SCALES = {"dozen": 12, "hundred": 100, "k": 1_000, "thousand": 1_000, "grand": 1_000, "million": 1_000_000}
_DIGITS = r"(?:(?<![\w.])-)?(?:\d{1,3}(?:,\d{2,3})*,\d{3}|\d+)(?:\.\d+)?|(?<![\w.])\.\d+"
_SCALED = re.compile(rf"({_DIGITS}|\ba\b) ?({'|'.join(_SCALES)})\b(?! and| \w+ty\b)")
_NUMBER = re.compile(_DIGITS)
_MAX_NUMBER_LENGTH = 80


def to_number(text: str) -> float | None:
    """The one number that `text` holds, in digits or words. None if it holds several or none."""
    if len(text) > _MAX_NUMBER_LENGTH:
        return None
    # Scales come first because the library reads "3 thousand" as two numbers, and again for "two grand".
    digits = _apply_scales(alpha2digit(_apply_scales(text.casefold()), "en", threshold=0))
    found = _NUMBER.findall(digits.replace("minus ", "-").replace(" and a half", ".5"))
    if len(found) != 1:
        return None
    number = float(found[0].replace(",", ""))
    return int(number) if number.is_integer() else number


@lru_cache(maxsize=50_000)
def match_key(text: str) -> str:
    """Two texts with the same key name the same value: "Off-peak" and "off_peak", "two" and "2"."""
    key = re.sub(r"(?<=\w)[_-](?=\w)", " ", text.casefold().strip())
    return alpha2digit(key, "en", threshold=0) if key.isalpha() else key


def _apply_scales(text: str) -> str:
    def multiply(match: re.Match[str]) -> str:
        count = 1.0 if match[1] == "a" else float(match[1].replace(",", ""))
        return f"{count * _SCALES[match[2]]:f}"

    return _SCALED.sub(multiply, text)
