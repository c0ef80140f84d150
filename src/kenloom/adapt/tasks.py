"""Choosing the next task, and saying why."""

import math
from collections.abc import Sequence

import numpy as np

from kenloom.adapt.scorers import Weighted
from kenloom.adapt.situation import Situation
from kenloom.compiled import Flags, Floats, Ints, compiled
from kenloom.errors import KenloomError
from kenloom.language import sentences, tr
from kenloom.profile.interests import NOTICEABLE

NEARLY_KNOWN = 0.65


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
    tags = [concept for concept in situation.layout.concepts_of[item] if concepts[concept]]
    if situation.step_back_to is not None and situation.step_back_to in tags:
        return situation.step_back_to
    return int(min(tags, key=lambda concept: situation.beliefs.mastery[concept]))


def explain(situation: Situation, number: int, goal: Sequence[str]) -> str:
    beliefs, concept = situation.beliefs, situation.layout.concepts[number]
    title = beliefs.titles([concept])
    stuck = [c for c in beliefs.missing(concept) if beliefs.stuck[beliefs.number(c)]]
    if stuck and not beliefs.known[number] and number != situation.break_from:
        hard = beliefs.titles(stuck)
        return tr(
            "You are stuck on {hard} for now, so try {title} meanwhile.", hard=hard, title=title
        )
    if situation.break_from is not None:
        return _after_misses(situation, situation.break_from, number, title)
    reason = _progress(situation, concept, title)
    if beliefs.observed(concept).answers:
        return reason  # Why it was chosen was said when it was begun.
    if situation.interest is not None and situation.interest[number] >= NOTICEABLE:
        reason = sentences(reason, tr("It fits your interests."))
    if concept in goal:
        return sentences(reason, tr("This is your goal."))
    if goal:
        return sentences(reason, tr("It leads to your goal, {goal}.", goal=beliefs.titles(goal)))
    return reason


def _after_misses(situation: Situation, missed: int, number: int, title: str) -> str:
    beliefs, concepts = situation.beliefs, situation.layout.concepts
    both = {"hard": beliefs.titles([concepts[missed]]), "title": title}
    if number == situation.step_back_to:
        return tr(
            "{hard} has been hard going, so step back to {title}, which it builds on.", **both
        )
    if number != missed and beliefs.stuck[missed]:
        return tr("You are stuck on {hard} for now, so take a break from it with {title}.", **both)
    if number != missed:
        return tr("{hard} has been hard going, so take a break from it with {title}.", **both)
    if beliefs.course.pages_teaching[concepts[missed]]:
        return tr("{hard} has been hard going. Take your time, and look at its page first.", **both)
    return tr("{hard} has been hard going. Take your time, and look at any hints first.", **both)


def _progress(situation: Situation, concept: str, title: str) -> str:
    beliefs, agenda, layout = situation.beliefs, situation.agenda, situation.layout
    number, observed = beliefs.number(concept), beliefs.observed(concept)
    if agenda.to_review[number] and situation.history.practised_today(situation.at)[number]:
        return tr("You missed {title} earlier, so here it is again.", title=title)
    if agenda.to_review[number]:
        return tr(
            "It has been a while since you worked on {title}, so it is due for review.", title=title
        )
    if beliefs.known[number]:
        return tr("You know {title} already, so this is extra practice.", title=title)
    if beliefs.claimed[number]:
        return tr("You said that you know {title}, so here is a short check.", title=title)
    if beliefs.likely[number]:
        return tr("You probably know {title} already, so here is a short check.", title=title)
    if (last := situation.history.last_item) >= 0:
        for tried in layout.concepts_of[last]:
            if not situation.history.streak[tried] and number in layout.prerequisites.of(tried):
                both = {"hard": beliefs.titles([layout.concepts[tried]]), "title": title}
                return tr(
                    "{hard} builds on {title}, so here is a check that {title} is solid.", **both
                )
    if observed.answers:
        if beliefs.mastery[number] >= NEARLY_KNOWN:
            return tr("You have nearly got {title}.", title=title)
        return tr("Keep going with {title}.", title=title)
    if missing := beliefs.missing(concept):
        both = {"needed": beliefs.titles(missing), "title": title}
        return tr("Try {title}. It builds on {needed}, so it may be a stretch.", **both)
    if beliefs.course.graph.prerequisites[concept]:
        return beliefs.why_ready(concept)
    return tr("{title} needs nothing else first, so you can start on it now.", title=title)
