"""The official metrics of SGD (Rastogi et al. 2020), MultiWOZ and SQuAD (Rajpurkar et al. 2016)."""

from __future__ import annotations

import math
import re
import string
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from rapidfuzz import fuzz
from rapidfuzz.utils import default_process


@dataclass(frozen=True)
class FrameScore:
    """`average_goal` is None for a frame whose true state is empty."""

    intent: float
    joint_goal: float
    average_goal: float | None


def score_frame(
    *,
    true_intent: str,
    true_slots: Mapping[str, Sequence[str]],
    intent: str,
    slots: Mapping[str, str],
    categorical: Collection[str],
) -> FrameScore:
    """A categorical value must be exact. Any other earns its best fuzzy match with a true value."""
    matches = []
    for name, values in true_slots.items():
        if name not in slots:
            matches.append(0.0)
        elif name in categorical:
            matches.append(float(slots[name].lower() == values[0].lower()))
        else:
            matches.append(max(_fuzzy_match(value, slots[name]) for value in values))
    invented = any(name not in true_slots for name in slots)
    return FrameScore(
        intent=float(intent.lower() == true_intent.lower()),
        joint_goal=0.0 if invented else math.prod(matches),
        average_goal=fmean(matches) if matches else None,
    )


def is_exact(true_slots: Mapping[str, Sequence[str]], slots: Mapping[str, str]) -> bool:
    """MultiWOZ's joint goal: the same slots, each with one of its true values, but for letter case."""
    return set(slots) == set(true_slots) and all(slots[n].lower() in map(str.lower, true_slots[n]) for n in slots)


def summarise(frames: Sequence[FrameScore]) -> dict[str, float | None]:
    columns = {
        "joint goal accuracy": [frame.joint_goal for frame in frames],
        "average goal accuracy": [frame.average_goal for frame in frames if frame.average_goal is not None],
        "intent accuracy": [frame.intent for frame in frames],
    }
    return {"frames": len(frames)} | {name: 100 * fmean(scores) if scores else None for name, scores in columns.items()}


def score_answer(answer: str, true_answers: Sequence[str]) -> tuple[float, float]:
    """SQuAD's exact match and F1, each against its best true answer. No answer is the empty text."""
    found, truths = _words(answer), [_words(truth) for truth in true_answers or [""]]
    overlaps = [2 * (Counter(found) & Counter(t)).total() / len(found + t) if found + t else 1.0 for t in truths]
    return float(found in truths), max(overlaps)


def _words(answer: str) -> list[str]:
    return re.sub(r"\b(a|an|the)\b", " ", answer.lower().translate(str.maketrans("", "", string.punctuation))).split()


def _fuzzy_match(first: str, second: str) -> float:
    return round(fuzz.token_sort_ratio(first, second, processor=default_process)) / 100
