"""Put values into words, and keep track of what the words mean."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from random import Random

from splat_rasa.schema.describe import name_to_words

from ..examples import Change
from .bots import Bot
from .sampler import ValueSampler
from .services import MARKUP, Alternatives

_ANSWER_PHRASES = {
    "first_name": "person",
    "last_name": "person",
    "street": "place",
    "city": "place",
    "country": "place",
    "address": "place",
    "postcode": "code",
    "text": "choice",
}
_LONG_WORD = re.compile(r"(?<![\w{(=])[a-z]{5,}(?![\w}=)])")
_NEVER_BARE_KINDS = ("bool", "free", "list", "text")
_ARTICLE = re.compile(r"^(?:an?|the|my|some) ", re.IGNORECASE)


@dataclass(frozen=True)
class Speech:
    """Words, and the changes that they make, by the slots' names in the service."""

    text: str
    changes: dict[str, Change] = field(default_factory=dict)


class Speaker:
    def __init__(self, bot: Bot, phrases: dict[str, Alternatives], sampler: ValueSampler, rng: Random) -> None:
        self._bot, self._phrases, self._sampler, self._rng = bot, phrases, sampler, rng
        self._scripts = bot.service.slots

    def phrase(self, key: str, value: Speech | None = None, *, slot: str = "", old: str = "") -> Speech:
        return self._fill(self._rng.choice(self._phrases[key]), value or Speech(""), name_to_words(slot), old)

    def message(self, template: str, **given: str) -> Speech:
        """A template with its slots filled in. `given` has the words for marks that are no slots."""
        changes: dict[str, Change] = {}

        def fill(match: re.Match[str]) -> str:
            if match["slot"] in given:
                return given[match["slot"]]
            if match["slot"]:
                speech = self.value(match["slot"])
            else:
                speech = self.implied(match["implied"], match["value"], match["words"])
            changes.update(speech.changes)
            return speech.text

        return Speech(MARKUP.sub(fill, self._misspell(template)), changes)

    def value(self, slot: str, *, n_items: int = 0) -> Speech:
        """The bare value."""
        rng, script, declared = self._rng, self._scripts[slot], self._bot.slots[slot]
        if script.kind == "bool":
            return self.implied(slot, rng.choice(("true", "false")))
        if script.kind == "list":
            count = min(n_items or rng.choice((1, 2, 2, 3, 3, 4)), len(script.values))
            *others, last = spoken = rng.sample(script.values, count)
            items = [_ARTICLE.sub("", item) for item in spoken]
            text = ", ".join(others) + rng.choice((" and ", " and ", " and ", ", ", " & ", ", and ")) + last
            return Speech(text if others else last, {slot: Change(added=tuple(items))})
        if script.kind == "choice":
            category = rng.choice(script.values)
            text = self._misspell(rng.choice(script.wordings[category]))
            return Speech(text, {slot: Change((category if declared.values else text,))})
        if declared.values:
            text = rng.choice(declared.values)
            return Speech(text, {slot: Change((text,))})
        text = self._sampler.sample(script, rng)
        if script.kind == "free":
            return Speech(text, {slot: Change((text, text.rstrip(".!")))})
        return Speech(text, {slot: Change((text, _ARTICLE.sub("", text)))})

    def with_article(self, item: Speech) -> Speech:
        """An article is no part of a list's item."""
        if self._rng.random() < 0.6 or _ARTICLE.match(item.text):
            return item
        return Speech(f"{self._rng.choice(('a', 'the', 'the', 'some'))} {item.text}", item.changes)

    def truth(self, slot: str, holds: bool) -> dict[str, Change]:
        return {slot: Change((self._bot.truth(slot, holds),))}

    def implied(self, slot: str, value: str, words: str = "") -> Speech:
        """A statement that gives a yes, a no or a category without naming it."""
        script = self._scripts[slot]
        text = words or self._misspell(self._rng.choice(script.implies[value]))
        if script.kind == "bool":
            return Speech(text, self.truth(slot, value == "true"))
        return Speech(text, {slot: Change((value if self._bot.slots[slot].values else text,))})

    def clause(self, slot: str) -> Speech:
        """A value in words that tell which slot it is for."""
        script = self._scripts[slot]
        if script.kind == "bool":
            return self.value(slot)
        if self._rng.random() < 0.1 or not script.says:
            return self.phrase("named", self.value(slot), slot=slot)
        return self._fill(self._rng.choice(script.says), self.value(slot))

    def afterthought(self, slot: str) -> Speech:
        """A value beside other words. It may be bare where no other slot is of its kind."""
        kind = self._scripts[slot].kind
        is_alone = sum(script.kind == kind for script in self._scripts.values()) == 1
        is_bare = is_alone and kind not in _NEVER_BARE_KINDS and self._rng.random() < 0.3
        return self.value(slot) if is_bare else self.clause(slot)

    def answer(self, slot: str) -> Speech:
        """A value in reply to the question for it."""
        script, chance = self._scripts[slot], self._rng.random()
        if script.kind == "choice" and self._bot.slots[slot].values and script.implies and self._rng.random() < 0.3:
            return self.implied(slot, self._rng.choice(list(script.implies)))
        if script.kind == "free":
            return self.value(slot) if chance < 0.88 else self.phrase("answer_free", self.value(slot))
        if script.answers and self._rng.random() < 0.35:
            return self._fill(self._rng.choice(script.answers), self.value(slot))
        if chance < 0.36:
            return self.value(slot)
        if chance < 0.6:
            return self.clause(slot)
        key = f"answer_{_ANSWER_PHRASES.get(script.kind, script.kind)}"
        return self.phrase(key if key in self._phrases and chance < 0.85 else "answer", self.value(slot))

    def change(self, slot: str, old: str) -> Speech:
        """A correction in the service's own words. A list gains an item, loses `old`, or both."""
        template = self._rng.choice(self._scripts[slot].changes)
        new = self.value(slot, n_items=1)
        if self._scripts[slot].kind == "list":
            added, removed = new.changes[slot].added if "{}" in template else (), (old,) if "{old}" in template else ()
            new = Speech(new.text, {slot: Change(added=added, removed=removed)})
        return self._fill(template, new, old=old)

    def join(self, first: Speech, second: Speech, joiner: str | None = None) -> Speech:
        if joiner is None:
            joiner = self._rng.choice((", ", ", ", ". ", " and ", ", and ", f", {self.phrase('joiner').text} "))
        lead = first.text if joiner == " " else first.text.rstrip(".,")
        return Speech(
            lead + (" " if lead.endswith(("?", "!")) else joiner) + second.text, first.changes | second.changes
        )

    def _fill(self, template: str, value: Speech, name: str = "", old: str = "") -> Speech:
        speech = self.message(template, name=name, old=old)
        return Speech(speech.text.replace("{}", value.text), speech.changes | value.changes)

    def _misspell(self, template: str) -> str:
        words = list(_LONG_WORD.finditer(template)) if self._rng.random() < 0.07 else []
        if not words:
            return template
        word = self._rng.choice(words)
        at = self._rng.randrange(word.start() + 1, word.end() - 1)
        first, second = template[at], template[at + 1]
        return template[:at] + self._rng.choice((second + first, second, first * 2 + second)) + template[at + 2 :]
