import re
from random import Random

import pytest
from splat_training.batches import draw_lessons
from splat_training.corpus.bots import Bot, write_bot
from splat_training.corpus.chats import ChatCorpus, play_chat
from splat_training.corpus.composer import FormCorpus
from splat_training.corpus.desks import DeskCorpus
from splat_training.corpus.parts import split_slots
from splat_training.corpus.requests import RequestCorpus
from splat_training.corpus.services import FOLDER, MARKUP, Service
from splat_training.corpus.speaker import Speaker
from splat_training.examples import NO_INTENT, Change

from splat_rasa.engine.checkpoint import locate, read_tokenizer
from splat_rasa.engine.tokens import Segmenter
from splat_rasa.schema.types import Slot, SlotKind


@pytest.fixture(scope="module")
def corpus():
    return FormCorpus()


def test_every_service_refers_to_its_own_slots_and_values(corpus):
    for service in corpus.services:
        for intent in service.intents.values():
            assert set(intent.form) <= set(service.slots), service.name
            for mark in MARKUP.finditer(" ".join(intent.says)):
                slot = service.slots[mark["slot"] or mark["implied"]]
                assert mark["slot"] or mark["value"] in (*slot.values, *slot.implies), service.name
        for slot in service.slots.values():
            assert all(clause.count("{}") == 1 for clause in slot.says), (service.name, slot.name)


def test_every_request_refers_to_its_own_slots_and_values():
    for task in RequestCorpus().tasks:
        for template in task.intents[task.name].says:
            marks = list(MARKUP.finditer(template))
            assert not re.search(r"[{}\[\]]", MARKUP.sub(lambda mark: mark["words"] or "", template)), template
            assert len({mark["slot"] or mark["implied"] for mark in marks}) == len(marks), template
            for mark in marks:
                slot = task.slots[mark["slot"] or mark["implied"]]
                if slot.kind == "bool":
                    assert mark["value"] in ("true", "false"), template
                else:
                    assert mark["slot"] or mark["value"] in slot.wordings, template


def test_every_chat_plays_with_its_own_intents_slots_and_values():
    corpus, rng = ChatCorpus(), Random(0)
    for service in corpus.services:
        labels = {*service.intents, *corpus.small_talk.intents, "", "answer", "none"}
        bot = write_bot(service, corpus.small_talk, rng)
        for chat in service.chats:
            assert set(",".join(re.findall(r"^([^\s>]*)> ", chat, re.MULTILINE)).split(",")) <= labels, service.name
            for slot, value in re.findall(r"\]\((\w+)=?([^)]*)\)", chat):
                script = service.slots[slot]
                allowed = {"bool": ("true", "false"), "choice": script.values}.get(script.kind, (value,))
                assert value in (*allowed, "any", "none"), (service.name, slot)
            assert not any("](" in turn.exchange.user for turn in play_chat(chat, bot, rng)), service.name


def test_a_chats_marks_become_changes_and_the_next_turns_state():
    slots = {
        "town": Slot("town"),
        "extras": Slot("extras", SlotKind.LIST),
        "towbar": Slot("towbar", SlotKind.BOOLEAN),
    }
    corpus = ChatCorpus()
    of_kind = {script.kind: script for service in corpus.services for script in service.slots.values()}
    scripts = {"town": of_kind["city"], "extras": of_kind["list"], "towbar": of_kind["bool"]}
    chat = """
> from [leeds](town) with [straps](extras) and a [trolley](extras)
? towbar: A towbar?
> [nothing to pull](towbar=false), and lose [the last one](extras-=trolley)
! Noted.
> [forget the town](town=none) and [the extras](extras=none)
none> hang on
"""
    turns = play_chat(chat, Bot(Service("van", {}, scripts, (), ()), {}, slots, frozenset()), Random(0))
    assert turns[1].exchange.bot == "A towbar?"
    assert [turn.changes for turn in turns] == [
        {"town": Change(("leeds",)), "extras": Change(added=("straps", "trolley"))},
        {"towbar": Change((False,)), "extras": Change(removed=("trolley",))},
        {"town": Change(), "extras": Change(removed=("straps",))},
        {},
    ]
    assert (turns[3].state.slots, turns[3].intents) == ({"towbar": False}, (NO_INTENT,))


def test_a_desk_gives_each_message_one_intent():
    for desk in DeskCorpus().desks:
        messages = [*desk.unsupported, *(text for intent in desk.intents.values() for text in intent.says)]
        assert desk.unsupported and len(set(messages)) == len(messages), desk.name


def test_a_name_in_two_slots_is_said_at_once_and_labelled_in_parts(corpus):
    rng = Random(0)
    split = (split_slots(service, corpus.parts, rng) for service in corpus.services if "last_name" not in service.slots)
    service = next(service for service in split if "last_name" in service.slots)
    assert "person" not in {slot.kind for slot in service.slots.values()}
    assert all(set(intent.form) <= set(service.slots) for intent in service.intents.values())
    speaker = Speaker(write_bot(service, corpus.small_talk, rng), corpus.phrases, corpus.sampler, rng)
    both = [speech for speech in (speaker.answer("first_name") for _ in range(50)) if len(speech.changes) == 2]
    assert both
    for speech in both:
        assert all(speech.changes[part].values[0] in speech.text for part in ("first_name", "last_name"))


def test_the_example_bots_services_are_in_no_training_data():
    for path in FOLDER.rglob("*.yml"):
        assert not re.search("firewood|chimney sweep|sharpening", path.read_text(), re.IGNORECASE), path.name


def test_a_seed_fixes_the_dialogue(corpus):
    first, again, other = (next(corpus.draw(Random(seed))[1]) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("kind", [FormCorpus, RequestCorpus, ChatCorpus])
def test_nearly_every_label_is_something_that_the_pointer_can_choose(kind):
    lessons = draw_lessons({kind(): 1}, Segmenter(read_tokenizer(locate(None))), 40_000, Random(0))
    bundles = [bundle for lesson in lessons for bundle in lesson.bundles]
    n_changes = sum(len(turn.changes) for bundle in bundles for turn in bundle.turns)
    assert sum(bundle.labels.n_unreachable for bundle in bundles) < 0.02 * n_changes
