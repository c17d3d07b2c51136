"""Invent values for a slot: names, dates, amounts, codes and so on."""

from __future__ import annotations

import calendar
import re
import string
from functools import cache
from random import Random

from faker import Faker
from num2words import num2words

from .services import SlotScript, read_phrases

_NAME_LOCALES = ("en_US", "en_GB", "en_IN", "en_IE", "en_NZ", "es_MX", "fr_FR", "de_DE", "pl_PL", "tr_TR", "id_ID")
_ADDRESS_LOCALES = ("en_US", "en_GB", "en_GB", "en_AU", "en_CA", "en_NZ", "en_IE")
_REGION_LOCALES = ("en_US", "en_US", "en_US", "en_GB", "en_AU", "en_CA", "en_IN", "en_IE")
_DOZENS = {6: "half a dozen", 12: "a dozen"}


class ValueSampler:
    def __init__(self) -> None:
        self._pools = read_phrases("values.yml")

    def sample(self, slot: SlotScript, rng: Random) -> str:
        """A value as a user would type it. For a `list`, one item."""
        match slot.kind:
            case "person":
                return self._first_name(rng) if rng.random() < 0.25 else self._person(rng)
            case "first_name":
                return self._first_name(rng)
            case "last_name":
                return self._last_name(rng)
            case "street":
                return self._street(_faker(_ADDRESS_LOCALES, rng), rng)
            case "company":
                return _faker(_ADDRESS_LOCALES, rng).company()
            case "city":
                return self._city(rng)
            case "region":
                return self._region(rng)
            case "title":
                return self._title(rng)
            case "country":
                return _faker(("en_US",), rng).country().split(" (")[0]
            case "address":
                return self._address(rng)
            case "postcode":
                return _faker(_ADDRESS_LOCALES, rng).postcode()
            case "email":
                return self._email(rng)
            case "phone":
                return _faker(_NAME_LOCALES, rng).phone_number().split("x")[0]
            case "date" | "time":
                return self._moment(slot.kind, rng)
            case "number" if slot.range[1] > 12 and rng.random() < 0.07:
                return f"{rng.uniform(*slot.range):.1f}"
            case "number":
                return _spell_number(rng.randint(*slot.range), rng)
            case "money":
                return self._money(slot, rng)
            case "code":
                symbols = {"%": string.digits, "?": string.ascii_uppercase}
                return "".join(rng.choice(symbols.get(symbol, symbol)) for symbol in rng.choice(slot.values))
        return rng.choice(slot.values)

    def _first_name(self, rng: Random) -> str:
        if rng.random() < 0.4:
            return rng.choice(self._pools["person"]).split()[0]
        return _faker(_NAME_LOCALES, rng).first_name()

    def _last_name(self, rng: Random) -> str:
        return rng.choice(self._pools["surname"]) if rng.random() < 0.3 else _faker(_NAME_LOCALES, rng).last_name()

    def _person(self, rng: Random) -> str:
        if rng.random() < 0.25:
            return rng.choice(self._pools["person"])
        return f"{self._first_name(rng)} {self._last_name(rng)}"

    def _city(self, rng: Random) -> str:
        return rng.choice(self._pools["city"]) if rng.random() < 0.7 else _faker(_ADDRESS_LOCALES, rng).city()

    def _region(self, rng: Random) -> str:
        if rng.random() < 0.25:
            return _faker(("en_US", "en_US", "en_AU"), rng).state_abbr()
        return _faker(_REGION_LOCALES, rng).administrative_unit()

    def _title(self, rng: Random) -> str:
        def fill(mark: re.Match[str]) -> str:
            match mark[1]:
                case "noun" | "adjective" | "verb" | "adverb":
                    return _faker(("en_US",), rng).word(part_of_speech=mark[1]).title()
                case "name":
                    return self._first_name(rng)
                case "surname":
                    return self._last_name(rng)
                case "city":
                    return self._city(rng)
                case "year":
                    return str(rng.randint(1950, 2030))
            return str(rng.randint(2, 40))

        title = re.sub(r"\{(\w+)\}", fill, rng.choice(self._pools["title"]))
        return title.lower() if rng.random() < 0.2 else title

    def _street(self, faker: Faker, rng: Random) -> str:
        street = f"{rng.randint(1, 140)} {faker.street_name().title()}"
        return street if rng.random() < 0.7 else faker.street_address().replace("\n", ", ")

    def _address(self, rng: Random) -> str:
        faker = _faker(_ADDRESS_LOCALES, rng)
        parts = [self._street(faker, rng)]
        if rng.random() < 0.1:
            parts.insert(0, f"{rng.choice(('Flat', 'Apt', 'Unit'))} {rng.randint(1, 30)}")
        if rng.random() < 0.4:
            parts.append(self._city(rng))
        if rng.random() < 0.12:
            parts.append(faker.postcode())
        return rng.choice((", ", ", ", " ")).join(parts)

    def _email(self, rng: Random) -> str:
        words = re.findall(r"[a-z]+", self._person(rng).lower()) or ["info"]
        if rng.random() < 0.3:
            words[0] = words[0][0]
        number = rng.choice(("", "", rng.randint(1, 99)))
        return f"{rng.choice(('.', '.', '_', '')).join(words)}{number}@{rng.choice(self._pools['email_domain'])}"

    def _moment(self, kind: str, rng: Random) -> str:
        patterns = self._pools[kind]
        # The plainest patterns stand first in the file, and users type them most.
        pattern = rng.choice(patterns[:13] if rng.random() < 0.35 else patterns)
        weekday, month, day, hour = rng.randrange(7), rng.randint(1, 12), rng.randint(1, 28), rng.randint(1, 12)
        return pattern.format(
            weekday=calendar.day_name[weekday],
            wkd=calendar.day_abbr[weekday],
            month=calendar.month_name[month],
            mon=calendar.month_abbr[month],
            day=day,
            nth=num2words(day, to="ordinal_num"),
            nth_word=num2words(day, to="ordinal"),
            dd=f"{day:02}",
            mm=f"{month:02}",
            year=rng.randint(1960, 2030),
            yy=f"{rng.randrange(100):02}",
            n=rng.randint(2, 6),
            hour=hour,
            hour_word=num2words(hour),
            hh=f"{rng.randrange(24):02}",
            minute=f"{5 * rng.randrange(12):02}",
        )

    def _money(self, slot: SlotScript, rng: Random) -> str:
        amount = rng.randint(*slot.range)
        if amount > 20 and rng.random() < 0.6:
            amount = round(amount, 2 - len(str(amount)) if amount > 99 else -1)
        pattern = rng.choice(self._pools["money"]) if rng.random() < 0.75 else "{}"
        if pattern.startswith("{} "):
            return pattern.format(_spell_number(amount, rng))
        return pattern.format(
            rng.choices((str(amount), f"{amount:,}", f"{amount}.{rng.randrange(100):02}"), (5, 4, 1))[0]
        )


def _spell_number(number: int, rng: Random) -> str:
    if number in _DOZENS and rng.random() < 0.12:
        return _DOZENS[number]
    if rng.random() < (0.35 if number <= 12 else 0.15 if number < 1000 else 0.04):
        return num2words(number).replace(",", "").replace("-", rng.choice("- "))
    return f"{number:,}" if number > 2100 and rng.random() < 0.4 else str(number)


def _faker(locales: tuple[str, ...], rng: Random) -> Faker:
    faker = _locale_faker(rng.choice(locales))
    faker.seed_instance(rng.getrandbits(32))
    return faker


@cache
def _locale_faker(locale: str) -> Faker:
    return Faker(locale, use_weighting=False)
