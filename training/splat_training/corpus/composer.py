"""Compose short form dialogues, full of changes, from the corpus's services."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from random import Random

from splat_rasa.schema.types import DONTCARE, Schema

from ..examples import ANSWER, NO_INTENT, Change, Dialogue
from .bots import OUT_OF_SCOPE, Bot, enlarge, write_bot
from .parts import split_slots
from .sampler import ValueSampler
from .services import FOLDER, IntentScript, SlotScript, read_parts, read_phrases, read_service, read_services
from .speaker import Speaker, Speech
from .transcript import Transcript

_OFFER = re.compile(r"would you like|do you want|shall (i|we)|should (i|we)|want (a|an|us|me|it|to)\b", re.IGNORECASE)
_FLEXIBLE_KINDS = ("choice", "text", "date", "time", "city")
_SHARED_KINDS = ("person", "first_name", "address", "city", "date", "time", "email", "phone", "number", "postcode")
_UNPROPOSED_KINDS = ("bool", "list", "free")
# What a user calls a value of each kind, whatever its slot's name.
_NOUNS = {
    **dict.fromkeys(("phone", "number", "code"), "number"),
    **dict.fromkeys(("person", "first_name", "last_name"), "name"),
    **{kind: kind for kind in ("date", "time", "address", "email", "postcode")},
    "money": "amount",
}


class FormCorpus:
    def __init__(self) -> None:
        self.services = read_services()
        self.small_talk = read_service(FOLDER / "smalltalk.yml")
        self.phrases = read_phrases("phrases.yml")
        self.parts = read_parts()
        self.sampler = ValueSampler()
        # A service with more wordings can be drawn more often before it is learned by heart.
        self._weights = [sum(map(_count_wordings, service.slots.values())) for service in self.services]

    def draw(self, rng: Random) -> tuple[Schema, Iterator[Dialogue]]:
        [service] = rng.choices(self.services, self._weights)
        bot = write_bot(split_slots(service, self.parts, rng), self.small_talk, rng)
        if rng.random() < 0.04:
            bot = enlarge(bot, rng.sample(self.services, rng.randint(1, 5)), rng)

        def dialogues() -> Iterator[Dialogue]:
            while True:
                yield _Composer(self, bot, rng).compose()

        return bot.schema, dialogues()


def _count_wordings(slot: SlotScript) -> int:
    return len(slot.says) + 3 * (len(slot.answers) + len(slot.changes))


class _Composer(Transcript):
    """Plays both sides of one dialogue. Each move returns whether it was possible."""

    def __init__(self, corpus: FormCorpus, bot: Bot, rng: Random) -> None:
        super().__init__(bot, rng)
        self.corpus = corpus
        self.speaker = Speaker(bot, corpus.phrases, corpus.sampler, rng)

    def compose(self) -> Dialogue:
        rng = self.rng
        if rng.random() < 0.12:
            self._small_talk("greet")
            self.bot_words.append(self.speaker.phrase("welcome").text)
        while rng.random() < 0.3:
            self._digress()
        tasks = [intent for intent in self.bot.service.intents.values() if intent.form]
        for task in rng.sample(tasks, min(len(tasks), 2 if rng.random() < 0.2 else 1)):
            if self._run_form(task):
                self._close_form(task)
            else:
                break
        return self.turns

    def _run_form(self, task: IntentScript) -> bool:
        rng, speaker = self.rng, self.speaker
        self.goal = None
        if self.turns or rng.random() < 0.88:
            speech = speaker.message(rng.choice(task.says))
            while rng.random() < 0.3 and (other := self._unfilled(task.form, speech)):
                clause = speaker.afterthought(other)
                speech = speaker.join(speech, clause) if rng.random() < 0.8 else speaker.join(clause, speech)
            if rng.random() < 0.12:
                speech = speaker.join(speaker.phrase("opener"), speech, " ")
            self.goal = self.bot.intents[task.name].name
            self.say(speech, task.name)
        elif rng.random() < 0.5 and (first := self._unfilled(task.form, Speech(""))):
            self.say(speaker.clause(first), ANSWER, task.name)
        if self.spoken and rng.random() < 0.08:
            # A bot with no form goes straight on to its summary.
            self._confirm()
        self.task = task
        order = rng.sample(task.form, len(task.form)) if rng.random() < 0.5 else task.form
        if rng.random() < 0.5:
            # Lists are few and hard, so they are often asked for before the dialogue is cut short.
            order = sorted(order, key=lambda name: self.scripts[name].kind != "list")
        # Opening messages are the hardest to read, so some dialogues have nothing else.
        for _ in range(0 if self.turns and rng.random() < 0.4 else rng.randint(1, 6)):
            self.asked = next((name for name in order if name not in self.values), None)
            if self.asked is None:
                return True
            self._ask_and_reply(self.asked)
        return False

    def _ask_and_reply(self, slot: str) -> None:
        rng, speaker = self.rng, self.speaker
        if self.turns and not self.bot_words and rng.random() < 0.2:
            echo = self.spoken and rng.random() < 0.4
            last = Speech(list(self.spoken.values())[-1]) if echo else None
            self.bot_words.append(speaker.phrase("acknowledge_value" if echo else "acknowledge", last).text)
        if self.scripts[slot].kind not in _UNPROPOSED_KINDS:
            if rng.random() < 0.1:
                self._propose(slot)
                return
            if rng.random() < 0.03:
                self.bot_words.append(speaker.phrase("mention", speaker.value(slot)).text)
        declared = self.bot.slots[slot].question
        self.bot_words.append(declared if declared and rng.random() < 0.7 else rng.choice(self.scripts[slot].asks))
        moves: dict[Callable[[], bool], float] = {
            self._answer: 40,
            self._answer_and_more: 11,
            self._answer_another: 6,
            self._correct: 8,
            self._digress: 10,
            self._dontcare: 12,
            self._same_as: 24,
            self._withdraw: 8,
            self._edit_list: 30,
            self._rule_out: 6,
            self._unsure: 3,
            self._remark: 7,
        }
        while not rng.choices(list(moves), list(moves.values()))[0]():
            pass

    def _close_form(self, task: IntentScript) -> None:
        rng = self.rng
        self.task = self.asked = None
        if self.spoken and rng.random() < 0.3:
            self._confirm()
        self.bot_words += task.reply[:1]
        self.goal = None
        if rng.random() < 0.3:
            for name in list(self.values):
                self._forget(name)
        if rng.random() < 0.3:
            self.bot_words.append(self.speaker.phrase("anything_else").text)
        if rng.random() < 0.45:
            self._small_talk(rng.choice(("thank", "thank", "goodbye")))
        elif rng.random() < 0.5:
            self._digress()

    def _confirm(self) -> None:
        summary = Speech(", ".join(list(self.spoken.values())[-3:]))
        self.bot_words.append(self.speaker.phrase("confirm", summary).text)
        if not (self.rng.random() < 0.6 and (self._edit_list() or self._correct())):
            self._small_talk(self.rng.choice(("affirm", "affirm", "deny")))

    def _reply(self) -> tuple[Speech, tuple[str, ...]]:
        """An answer to the question that was just asked, and the intents that it may have."""
        assert self.asked is not None
        rng, speaker, slot = self.rng, self.speaker, self.asked
        if self.scripts[slot].kind != "bool":
            return speaker.answer(slot), (ANSWER,)
        holds, question, chance = rng.random() < 0.5, self.bot_words[-1], rng.random()
        intent = "affirm" if holds else "deny"
        statement = speaker.implied(slot, "true" if holds else "false")
        if chance < 0.3 or (" or " in question and not _OFFER.search(question) and chance < 0.8):
            return statement, (intent, ANSWER)
        says = self.corpus.small_talk.intents[intent].says
        text = rng.choice(says[:12] if rng.random() < 0.4 else says)
        if _OFFER.search(question) and rng.random() < 0.5:
            text = speaker.phrase("want" if holds else "dont_want").text
        speech = Speech(text, speaker.truth(slot, holds))
        return speaker.join(speech, statement, ", ") if chance < 0.5 else speech, (intent,)

    def _answer(self) -> bool:
        speech, intents = self._reply()
        self.say(speech, *intents)
        return True

    def _answer_and_more(self) -> bool:
        assert self.task is not None and self.asked is not None
        if self.scripts[self.asked].kind == "free":
            return False
        speech, intents = self._reply()
        more = self._correction(named=True) if self.rng.random() < 0.3 else None
        if more is None:
            if not (other := self._unfilled(self.task.form, speech)):
                return False
            more = self.speaker.afterthought(other)
        speech = self.speaker.join(speech, more)
        if self.rng.random() < 0.2 and (third := self._unfilled(self.task.form, speech)):
            speech = self.speaker.join(speech, self.speaker.afterthought(third))
        self.say(speech, *intents, ANSWER)
        return True

    def _answer_another(self) -> bool:
        assert self.task is not None
        if not (other := self._unfilled(self.task.form, Speech(""))):
            return False
        speech = self.speaker.clause(other)
        if self.rng.random() < 0.25:
            speech = self.speaker.join(self.speaker.phrase("joiner"), speech, " ")
        self.say(speech, ANSWER)
        return True

    def _correction(self, *, named: bool) -> Speech | None:
        rng, speaker = self.rng, self.speaker
        candidates = [name for name in self.values if self.scripts[name].kind not in ("list", "free")]
        if not candidates:
            return None
        slot = candidates[-1] if rng.random() < 0.4 else rng.choice(candidates)
        kind, chance = self.scripts[slot].kind, rng.random()
        if self.scripts[slot].changes and slot in self.spoken and rng.random() < 0.5:
            return speaker.change(slot, self.spoken[slot])
        if kind == "bool" or chance < 0.35:
            return speaker.join(speaker.phrase("correct_lead"), speaker.clause(slot), " ")
        if chance < 0.65 and slot in self.spoken:
            speech = speaker.phrase("correct_old", speaker.value(slot), old=self.spoken[slot])
            return speaker.join(speaker.phrase("correct_lead"), speech, " ") if rng.random() < 0.3 else speech
        rivals = [
            name
            for name in (*self.values, self.asked)
            if name not in (slot, None) and self.scripts[str(name)].kind == kind
        ]
        if chance < 0.8 or named or (rivals and (slot != candidates[-1] or self.asked in rivals)):
            return speaker.phrase("correct_named", speaker.value(slot), slot=slot)
        return speaker.phrase("correct", speaker.value(slot))

    def _correct(self) -> bool:
        if speech := self._correction(named=False):
            self.say(speech, ANSWER)
        return speech is not None

    def _propose(self, slot: str) -> None:
        rng, speaker = self.rng, self.speaker
        value, chance = speaker.value(slot), rng.random()
        if rng.random() < 0.3:
            # The service's own words make a proposal sound less like a template.
            self.bot_words.append(rng.choice(self.scripts[slot].asks))
        self.bot_words.append(
            speaker.phrase(rng.choice(("propose", "propose", "propose_named")), value, slot=slot).text
        )
        if chance < 0.5:
            self.say(Speech(speaker.phrase("accept").text, value.changes), "affirm")
        elif chance < 0.62:
            self.say(self._objection(slot, value.text), "deny")
        elif chance < 0.78:
            self.say(speaker.phrase("refuse"), "deny")
        else:
            self.say(speaker.phrase("refuse_with", speaker.value(slot)), "deny", ANSWER)

    def _dontcare(self) -> bool:
        assert self.asked is not None
        kind = self.scripts[self.asked].kind
        if (own := self.scripts[self.asked].any) and self.rng.random() < 0.3:
            self.say(Speech(self.rng.choice(own), {self.asked: Change((DONTCARE,))}), ANSWER)
            return True
        if kind not in _FLEXIBLE_KINDS and not (kind in ("person", "first_name", "number") and self.rng.random() < 0.2):
            return False
        text = self.speaker.phrase("dontcare" if self.rng.random() < 0.75 else "dontcare_named", slot=self.asked).text
        self.say(Speech(text, {self.asked: Change((DONTCARE,))}), ANSWER)
        return True

    def _same_as(self) -> bool:
        assert self.asked is not None
        kind = self.scripts[self.asked].kind
        sources = [name for name in self.spoken if self.scripts[name].kind == kind and kind in _SHARED_KINDS]
        if not sources:
            return False
        source = self.rng.choice(sources)
        unnamed = len(sources) == 1 and self.rng.random() < 0.55
        text = self.speaker.phrase("same_again" if unnamed else "same_as", slot=source).text
        self.say(Speech(text, {self.asked: Change((self.spoken[source],))}), ANSWER)
        return True

    def _withdraw(self) -> bool:
        if not self.spoken:
            return False
        rng, speaker = self.rng, self.speaker
        slot = name = rng.choice(list(self.spoken))
        nouns = [_NOUNS.get(self.scripts[other].kind) for other in self.values]
        if (noun := _NOUNS.get(self.scripts[slot].kind)) and nouns.count(noun) == 1 and rng.random() < 0.4:
            name = noun
        speech = speaker.phrase(rng.choice(("withdraw", "withdraw_old")), slot=name, old=self.spoken[slot])
        if "," not in speech.text and rng.random() < 0.5:
            speech = speaker.join(speech, speaker.phrase("withdraw_reason"), rng.choice((", ", ", ", ". ")))
        if rng.random() < 0.25:
            speech = speaker.join(speaker.phrase("correct_lead"), speech, " ")
        self.say(Speech(speech.text, {slot: Change()}), ANSWER)
        return True

    def _edit_list(self) -> bool:
        lists = [(name, items) for name, items in self.values.items() if isinstance(items, list) and items]
        if not lists:
            return False
        (slot, items), chance = self.rng.choice(lists), self.rng.random()
        new, old = self.speaker.value(slot, n_items=1), self.rng.choice(items)
        added = new.changes[slot].added
        if added[0] in items:
            return False
        if self.scripts[slot].changes and self.rng.random() < 0.5:
            speech = self.speaker.change(slot, old)
            if set(speech.changes[slot].added) & set(items):
                return False
        elif chance < 0.4:
            speech = self.speaker.phrase("list_add", self.speaker.with_article(new))
        elif chance < 0.8:
            speech = self.speaker.phrase(
                "list_remove", self.speaker.with_article(Speech(old, {slot: Change(removed=(old,))}))
            )
        else:
            swap = Speech(new.text, {slot: Change(added=added, removed=(old,))})
            speech = self.speaker.phrase("list_swap", swap, old=old)
        self.say(speech, ANSWER)
        return True

    def _rule_out(self) -> bool:
        assert self.asked is not None
        if self.scripts[self.asked].kind not in _FLEXIBLE_KINDS:
            return False
        wanted, unwanted = self.speaker.value(self.asked), self.speaker.value(self.asked)
        if wanted.changes == unwanted.changes:
            return False
        if self.rng.random() < 0.5:
            self.say(self.speaker.phrase("rejected_other", wanted, old=unwanted.text), ANSWER)
        else:
            self.say(self._objection(self.asked, unwanted.text), ANSWER, "deny")
        return True

    def _objection(self, slot: str, unwanted: str) -> Speech:
        is_excuse = self.scripts[slot].kind in ("date", "time") and self.rng.random() < 0.5
        return self.speaker.phrase("busy" if is_excuse else "negated", old=unwanted)

    def _unsure(self) -> bool:
        if self.rng.random() < 0.5:
            self.say(self.speaker.phrase("wait"), NO_INTENT)
        else:
            self.say(self.speaker.phrase("unsure"), ANSWER, NO_INTENT)
        return True

    def _remark(self) -> bool:
        """Words that look like a value and are none, alone or beside the answer."""
        assert self.asked is not None
        if not self.bot.service.remarks or self.scripts[self.asked].kind == "free":
            return False
        remark, chance = Speech(self.rng.choice(self.bot.service.remarks)), self.rng.random()
        if chance < 0.3:
            self.say(remark)
        else:
            speech, intents = self._reply()
            self.say(self.speaker.join(*((speech, remark) if chance < 0.75 else (remark, speech))), *intents)
        return True

    def _digress(self) -> bool:
        """A question, small talk, or something that the bot has no intent for."""
        rng, chance = self.rng, self.rng.random()
        questions = [intent for intent in self.bot.service.intents.values() if not intent.form]
        chat = [name for name in self.bot.intents if name in self.corpus.small_talk.intents]
        chat = [name for name in chat if name not in ("affirm", "deny")]
        if chance < 0.68 and questions:
            question = rng.choice(questions)
            speech = self.speaker.message(rng.choice(question.says))
            if rng.random() < 0.2:
                speech = self.speaker.join(self.speaker.phrase("aside" if self.asked else "opener"), speech, " ")
            self.say(speech, question.name)
            self.bot_words += question.reply[:1]
        elif chance < 0.86 and chat:
            self._small_talk(rng.choice(chat))
        else:
            self.say(self._foreign_message(), NO_INTENT)
            self.bot_words.append(self.speaker.phrase("cannot_help").text)
        return True

    def _foreign_message(self) -> Speech:
        if self.bot.service.unsupported and self.rng.random() < 0.35:
            return Speech(self.rng.choice(self.bot.service.unsupported))
        other = self.rng.choice(self.corpus.services)
        requests = [
            text for intent in list(other.intents.values())[:1] for text in intent.says if not re.search(r"[{\[]", text)
        ]
        if self.rng.random() < 0.6 or other.name == self.bot.service.name or not requests:
            return Speech(self.rng.choice(self.corpus.small_talk.intents[OUT_OF_SCOPE].says))
        return Speech(self.rng.choice(requests))

    def _small_talk(self, name: str) -> None:
        self.say(self.speaker.message(self.rng.choice(self.corpus.small_talk.intents[name].says)), name)

    def _unfilled(self, form: tuple[str, ...], said: Speech) -> str | None:
        names = form if self.rng.random() < 0.85 else self.scripts
        taken = (*self.values, *said.changes, self.asked)
        free = [name for name in names if name not in taken and self.scripts[name].kind != "free"]
        return self.rng.choice(free) if free else None
