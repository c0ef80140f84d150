"""Items that look broken or miskeyed.

The witnesses are the learners who were doing well on an item's concept when they first met it.
A hard item fails some of them, in various ways. A broken one fails nearly all, and a miskeyed one
fails them with one and the same answer. No model is consulted, since a fitted one would have
explained the fault away as difficulty.
"""

from collections.abc import Sequence
from math import comb
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kenloom.classroom.learner_summary import MEETING, LearnerSummary, Reply
from kenloom.course import Course, Item
from kenloom.language import tr
from kenloom.models.layout import layout_of

GOOD_FORM = 0.5
LEAST_WITNESSES = 4
# The least share of witnesses who would solve a sound item, however hard.
HARDEST = 0.25
# The chance of a false alarm that each test allows, on the worst of sound items.
MISKEY_CHANCE, BREAK_CHANCE = 0.07, 0.02

Fault = Literal["miskeyed", "broken"]
FAULT_WORDS: dict[Fault, str] = {"miskeyed": tr("miskeyed"), "broken": tr("broken")}


class Suspect(NamedTuple):
    item: str
    fault: Fault
    witnesses: int
    right: int
    rival: Reply | None
    """The wrong response that most witnesses gave, where it looks like the true key."""
    agreeing: int


def meetings_of(summaries: Sequence[LearnerSummary]) -> NDArray[Any]:
    return np.frombuffer(b"".join(each.meetings.data for each in summaries), MEETING)


def suspect_items(course: Course, summaries: Sequence[LearnerSummary]) -> list[Suspect]:
    """Those that fail most witnesses come first."""
    items, meetings = layout_of(course).items, meetings_of(summaries)
    seen = meetings[meetings["form"] >= GOOD_FORM]
    witnesses = np.bincount(seen["item"], minlength=len(items))
    right = np.bincount(seen["item"][seen["score"] >= 0.5], minlength=len(items))
    doubtful = (witnesses >= LEAST_WITNESSES) & (right < witnesses / 3) & layout_of(course).live
    seen, found = seen[doubtful[seen["item"]]], []
    for at in np.flatnonzero(doubtful).tolist():
        item, met, solved = course.items[items[at]], int(witnesses[at]), int(right[at])
        rival, agreeing = _commonest(seen["reply"][seen["item"] == at], summaries)
        if rival is not None and _is_accepted_now(item, rival):
            continue
        if agreeing > met / 2 and _at_most(solved, solved + agreeing, 0.5) < MISKEY_CHANCE:
            found.append(Suspect(item.id, "miskeyed", met, solved, rival, agreeing))
        elif _at_most(solved, met, HARDEST) < BREAK_CHANCE:
            found.append(Suspect(item.id, "broken", met, solved, None, 0))
    return sorted(found, key=lambda each: each.right - each.witnesses)


def _commonest(
    checksums: NDArray[Any], summaries: Sequence[LearnerSummary]
) -> tuple[Reply | None, int]:
    distinct, counts = np.unique(checksums[checksums > 0], return_counts=True)
    if not len(distinct):
        return None, 0
    name = str(distinct[counts.argmax()])
    return next(each.replies[name] for each in summaries if name in each.replies), int(counts.max())


def _is_accepted_now(item: Item, reply: Reply) -> bool:
    """The log keeps old scores, so this is how a corrected key shows."""
    return item.key is not None and (item.grade(reply).score or 0.0) >= 0.5


def _at_most(successes: int, trials: int, chance: float) -> float:
    """The binomial distribution function, without the wait for scipy. Long runs are scaled down."""
    if trials > 500:
        successes, trials = successes * 500 // trials, 500
    terms = (
        comb(trials, k) * chance**k * (1 - chance) ** (trials - k) for k in range(successes + 1)
    )
    return sum(terms)
