"""Read the words of a span as an ISO date or time."""

from __future__ import annotations

import re
from datetime import datetime, timedelta

from text_to_num import alpha2digit

_MAX_LENGTH = 80
# With no am or pm, hours up to this one are in the afternoon: nobody books half past three at night.
_LAST_AFTERNOON_HOUR = 6
# The library reads written dates. These turn spoken forms into written ones, in order.
_REWRITES = (
    (r"\b(around|about|roughly|sharp|or so|by|on|at|for|coming)\b|-?ish\b", " "),
    (r"\b(this|next|last) +(?=(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b)", ""),
    (r"^(\d[\d:]*) (tonight|this \w+)$", r"\2 \1"),
    (r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? (?=(the )?\d\d?(st|nd|rd|th))", ""),
    (r"\btonight\b", "today evening"),
    (r"\bthis (?=morning|afternoon|evening)", "today "),
    (r"\bhalf (?:past )?(\d\d?)\b", r"\1:30"),
    (r"\b(?:a )?quarter (past|to)\b", r"15 \1"),
    (r"\b(\d\d?)(?: minutes)? past (\d\d?)\b", lambda m: f"{m[2]}:{m[1]:0>2}"),
    (r"\b(5|10|15|20|25)(?: minutes)? to (\d\d?)\b", lambda m: f"{int(m[2]) - 1 or 12}:{60 - int(m[1])}"),
    (r"\b(\d\d?) ?o.?clock\b", r"\1:00"),
    (r"(?<![\d.:/-])(\d\d?)[. ]([0-5]\d)(?![\d.:/-]|st|nd|rd|th)(?= *($|[ap]\.?m|in the))", r"\1:\2"),
)
_PART_OF_DAY = re.compile(r"\b(?:in the )?(morning|afternoon|evening|night)\b")
_HOUR = re.compile(r"(?<![\d.:/-])(\d\d?)(:\d\d)? *$")


def to_iso(text: str, kind: str, now: datetime, *, day_first: bool = False) -> str | None:
    """`kind` is "date", "time" or "datetime". None where the words do not fix that much."""
    if len(text) > _MAX_LENGTH:
        return None
    words = _as_written(text, kind, now)
    # A year comes first in an ISO date, whatever the bot's order.
    order = "YMD" if re.match(r"\d{4}\D", words) else "DMY" if day_first else "MDY"
    is_past = re.search(r"\b(last|ago|yesterday)\b", text.casefold())
    moment, period = _parse(words, now, order, "past" if is_past else "future")
    if moment and moment.year > now.year + 20 and str(moment.year) not in words:
        moment, period = _parse(words, now, order, "past")
    has_time = period == "time" or bool(re.search(r"\b(hours?|minutes?|now)\b", words))
    has_day = has_time or period == "day" or bool(re.search(r"\b(in|ago)\b", words))
    if moment is None or not (has_day if kind == "date" else has_time):
        return None
    return {"date": moment.date().isoformat(), "time": f"{moment:%H:%M}", "datetime": f"{moment:%Y-%m-%dT%H:%M}"}[kind]


def _as_written(text: str, kind: str, now: datetime) -> str:
    words = alpha2digit(text.casefold(), "en", threshold=0)
    for pattern, replacement in _REWRITES:
        words = re.sub(pattern, replacement, words).strip()  # type: ignore[call-overload]
    part = _PART_OF_DAY.search(words)
    words = " ".join(_PART_OF_DAY.sub(" ", words).split())
    if day := re.fullmatch(r"(?:the )?(\d\d?)(?:st|nd|rd|th)?", words) if kind == "date" else None:
        days = (now + timedelta(days=offset) for offset in range(62))
        return next((f"{date:%Y-%m-%d}" for date in days if date.day == int(day[1])), "")
    follows_month = re.search(r"\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d\d?$", words)
    if kind != "date" and not follows_month and (hour := _HOUR.search(words)):
        is_late = part[1] != "morning" if part else hour[1][0] != "0" and int(hour[1]) <= _LAST_AFTERNOON_HOUR
        shift = 12 if is_late and int(hour[1]) < 12 else 0
        words = f"{words[: hour.start()]}{int(hour[1]) + shift:02}{hour[2] or ':00'}"
    return words


def _parse(words: str, now: datetime, order: str, direction: str) -> tuple[datetime | None, str]:
    # Importing it takes most of a second, and few bots ask for it.
    from dateparser.date import DateDataParser

    settings = {
        "RELATIVE_BASE": now,
        "PREFER_DATES_FROM": direction,
        "DATE_ORDER": order,
        "RETURN_TIME_AS_PERIOD": True,
    }
    try:
        parsed = DateDataParser(languages=["en"], settings=settings).get_date_data(words)
    except (ValueError, OverflowError):
        return None, ""
    return parsed.date_obj, parsed.period
