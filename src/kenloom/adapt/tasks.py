"""Choosing the next task, and saying why."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kenloom.adapt.scorers import Weighted
from kenloom.adapt.situation import Situation
from kenloom.compiled import Flags, Floats, Ints, compiled
from kenloom.errors import KenloomError
from kenloom.profile.interests import NOTICEABLE

NEARLY_KNOWN = 0.65


@dataclass(frozen=True, slots=True)
class Task:
    item: str
    concept: str
    """The concept for whose sake the item was chosen."""
    difficulty: float
    chance: float
    """The chance of success."""
    reason: str


def best_item(situation: Situation, scorers: Sequence[Weighted]) -> int:
    """The candidate with the highest weighted sum of scores; on a tie, the first."""
    total = np.zeros(len(situation.candidates))
    for name, scorer, weight, still_to_gain in scorers:
        scores = scorer(situation)
        if isinstance(scores, float):
            continue  # The same for all, so it decides nothing.
        if np.shape(scores) != total.shape:
            raise KenloomError(f"Scorer {name!r} must give one number for each candidate.")
        situation.candidates, total = _contenders(
            situation.candidates, total, np.asarray(scores, np.float64), weight, still_to_gain
        )
        if not len(total):
            raise KenloomError(f"Scorer {name!r} gave a score that is not a finite number.")
    return int(situation.candidates[total.argmax()])


@compiled
def _contenders(
    items: Ints, total: Floats, scores: Floats, weight: float, still_to_gain: float
) -> tuple[Ints, Floats]:
    """The items that can still win, and their totals. None, if any total is not finite."""
    best = -math.inf
    for n in range(len(total)):
        total[n] += weight * scores[n]
        if not math.isfinite(total[n]):
            return items[:0], total[:0]
        best = max(best, total[n])
    kept, count = np.empty(len(items), np.int64), 0
    for n in range(len(items)):
        if total[n] + still_to_gain >= best:
            kept[count], total[count] = items[n], total[n]
            count += 1
    return kept[:count], total[:count]


def main_concept(situation: Situation, item: int, concepts: Flags) -> int:
    """Which of the item's concepts it is for."""
    tags = [concept for concept in situation.layout.tags.of(item).tolist() if concepts[concept]]
    if situation.step_back_to is not None and situation.step_back_to in tags:
        return situation.step_back_to
    return int(min(tags, key=lambda concept: situation.beliefs.mastery[concept]))


def explain(situation: Situation, number: int, goal: Sequence[str]) -> str:
    beliefs, concept = situation.beliefs, situation.layout.concepts[number]
    title = beliefs.titles([concept])
    stuck = [c for c in beliefs.missing(concept) if beliefs.stuck[beliefs.number(c)]]
    if stuck and not beliefs.known[number] and number != situation.break_from:
        return f"You are stuck on {beliefs.titles(stuck)} for now, so try {title} meanwhile."
    if situation.break_from is not None:
        hard = beliefs.titles([situation.layout.concepts[situation.break_from]])
        if number == situation.step_back_to:
            return f"{hard} has been hard going, so step back to {title}, which it builds on."
        if number != situation.break_from and beliefs.stuck[situation.break_from]:
            return f"You are stuck on {hard} for now, so take a break from it with {title}."
        if number != situation.break_from:
            return f"{hard} has been hard going, so take a break from it with {title}."
        help_at_hand = "its page" if beliefs.course.pages_teaching[concept] else "any hints"
        return f"{title} has been hard going. Take your time, and look at {help_at_hand} first."
    reason = _progress(situation, concept, title)
    if beliefs.observed(concept).answers:
        return reason  # Why it was chosen was said when it was begun.
    if situation.interest is not None and situation.interest[number] >= NOTICEABLE:
        reason += " It fits your interests."
    if concept in goal:
        return f"{reason} This is your goal."
    return f"{reason} It leads to your goal, {beliefs.titles(goal)}." if goal else reason


def _progress(situation: Situation, concept: str, title: str) -> str:
    beliefs, agenda, layout = situation.beliefs, situation.agenda, situation.layout
    number, observed = beliefs.number(concept), beliefs.observed(concept)
    if agenda.to_review[number] and situation.history.practised_today(situation.at)[number]:
        return f"You missed {title} earlier, so here it is again."
    if agenda.to_review[number]:
        return f"It has been a while since you worked on {title}, so it is due for review."
    if beliefs.known[number]:
        return f"You know {title} already, so this is extra practice."
    if beliefs.claimed[number]:
        return f"You said that you know {title}, so here is a short check."
    if beliefs.likely[number]:
        return f"You probably know {title} already, so here is a short check."
    if (last := situation.history.last_item) >= 0:
        for tried in layout.tags.of(last).tolist():
            if not situation.history.going_well[tried] and number in layout.prerequisites.of(tried):
                hard = beliefs.titles([layout.concepts[tried]])
                return f"{hard} builds on {title}, so here is a check that {title} is solid."
    if observed.answers:
        if beliefs.mastery[number] >= NEARLY_KNOWN:
            return f"You have nearly got {title}."
        return f"Keep going with {title}."
    if missing := beliefs.missing(concept):
        return f"Try {title}. It builds on {beliefs.titles(missing)}, so it may be a stretch."
    if beliefs.course.graph.prerequisites[concept]:
        return beliefs.why_ready(concept)
    return f"{title} needs nothing else first, so you can start on it now."
