"""Scorers: each gives every candidate a number, and the next task has the highest weighted sum."""

import math
from collections.abc import Callable, Mapping
from numbers import Real
from typing import NamedTuple

import numpy as np

from kenloom.adapt.situation import Situation
from kenloom.compiled import Flags, Floats, Ints, compiled
from kenloom.errors import KenloomError, unknown

Scorer = Callable[[Situation], Floats | float]

# In tiers: get a stuck learner out, keep to what is ready, due and new, and then fine-tune.
DEFAULT_WEIGHTS = {
    "step_back": 48.0,
    "review": 40.0,
    "readiness": 40.0,
    "freshness": 18.0,
    "progress": 8.0,
    "unfinished": 6.0,
    "diagnosis": 4.0,
    "interest": 3.0,
    "challenge": 1.0,
    "continuity": 1.0,
    "need": 0.5,
    "order": 2.0,
}
# After this many other tasks an item is nearly as good as new, so that a concept with few items
# is not abandoned until all others have run out. One that was missed comes back sooner.
LONG_AGO, AFTER_A_MISS = 20, 3

_SCORERS: dict[str, tuple[Scorer, float]] = {}


class Weighted(NamedTuple):
    name: str
    scorer: Scorer
    weight: float
    still_to_gain: float
    """The most by which the scorers after this one can favour one item over another."""


def register_scorer(name: str, span: float = math.inf) -> Callable[[Scorer], Scorer]:
    """Make a scorer available by name, to `Learner(scorers=...)` and to course.yaml.

    `span` is the most by which its scores can differ. Stating it lets items that can no longer
    win drop out early.
    """

    def register(scorer: Scorer) -> Scorer:
        _SCORERS[name] = scorer, span
        return scorer

    return register


def weighted_scorers(weights: Mapping[str, float]) -> list[Weighted]:
    """The scorers in use, most decisive first. `weights` replace or add to the defaults."""
    for name, weight in weights.items():
        if name not in _SCORERS:
            raise unknown("scorer", name, _SCORERS)
        if not isinstance(weight, Real) or not math.isfinite(weight):
            raise KenloomError(f"The weight of scorer {name!r} must be a number, not {weight!r}.")
    merged = {**DEFAULT_WEIGHTS, **weights}
    reach = {name: abs(weight) * _SCORERS[name][1] for name, weight in merged.items() if weight}
    names = sorted(reach, key=lambda name: -reach[name])
    reaches = [reach[name] for name in names]
    # Floats throughout, or the kernel that takes them would be compiled once more for integers.
    return [
        Weighted(name, _SCORERS[name][0], float(merged[name]), sum(reaches[n:], 0.0))
        for n, name in enumerate(names, start=1)
    ]


@register_scorer("step_back", span=2.0)
def step_back(situation: Situation) -> Floats | float:
    """Leave the concept of a run of misses, for something that it builds on."""
    if situation.break_from is None:
        return 0.0
    pull = np.zeros(len(situation.wanted))
    pull[situation.break_from] = -1.0
    scores = situation.lowest(pull)
    if situation.step_back_to is not None:
        pull[situation.step_back_to] = 1.0
        scores = np.where(scores < 0.0, scores, situation.highest(pull))
    # With nothing to step back to, new work that is ready will do, but not harder work.
    return scores * (0.22 if situation.step_back_to is None else 1.0)


@register_scorer("readiness", span=1.0)
def readiness(situation: Situation) -> Floats:
    return situation.lowest(situation.footing)


@register_scorer("review", span=1.0)
def review(situation: Situation) -> Floats | float:
    """The due concept least recalled: at every other task, or else when nothing new is left."""
    history, to_review = situation.history, situation.agenda.to_review
    if not to_review.any():
        return 0.0
    rested = to_review & (history.concept_turn <= history.tasks - AFTER_A_MISS)
    rested |= to_review & ~history.practised_today(situation.at)
    least, most = (0.1, 0.18) if history.last_was_review else (0.85, 1.0)
    return situation.highest(rested * (most - (most - least) * situation.beliefs.recall))


@register_scorer("progress", span=1.0)
def progress(situation: Situation) -> Floats:
    """Learning comes before reviewing."""
    return situation.highest(situation.agenda.to_learn.astype(np.float64))


@register_scorer("unfinished", span=1.0)
def unfinished(situation: Situation) -> Floats:
    """Finish what was begun, earliest first, since it may hold up more than the graph says."""
    begun = situation.agenda.to_learn & situation.history.begun
    return situation.highest(0.75 * begun + 0.25 * _by_place(begun))


@register_scorer("freshness", span=1.0)
def freshness(situation: Situation) -> Floats:
    """1 for an item not seen before. A recent one gets next to nothing, and more the longer ago."""
    history, generated = situation.history, situation.layout.generated
    recent = history.item_turn, history.tasks, history.item_returns_at
    return _freshness(situation.candidates, *recent, situation.at, generated)


@compiled
def _freshness(
    items: Ints, turns: Floats, tasks: int, returns_at: Floats, at: float, generated: Flags
) -> Floats:
    scores = np.empty(len(items))
    for n, item in enumerate(items):
        ago = tasks - turns[item]
        if generated[item]:
            # A generated task is new every time, but twice running is a little dull.
            scores[n] = 0.96 if ago == 0.0 else 1.0
        elif ago < math.inf:
            missed = returns_at[item] == -math.inf
            is_back = ago >= AFTER_A_MISS if missed else ago >= LONG_AGO or at >= returns_at[item]
            scores[n] = (0.85 if is_back else 0.0) + 0.08 * ago / (ago + 2.0)
        else:
            scores[n] = 1.0
    return scores


@register_scorer("challenge", span=1.0)
def challenge(situation: Situation) -> Floats:
    """Closeness to the target chance of success, which an adjustable item can be made to meet."""
    target = situation.target_success
    miss = np.abs(situation.chances() - target)
    miss[situation.layout.adjustable[situation.candidates]] = 0.0
    return 1.0 - miss / max(target, 1.0 - target)


@register_scorer("continuity", span=1.0)
def continuity(situation: Situation) -> Floats:
    """Stay with, or come back to, the concept in hand."""
    ago = situation.history.tasks - situation.history.concept_turn
    return situation.highest(situation.agenda.to_learn / (1.0 + 0.5 * ago))


@register_scorer("interest", span=2.0)
def interest(situation: Situation) -> Floats | float:
    return 0.0 if situation.interest is None else situation.highest(situation.interest)


@register_scorer("diagnosis", span=1.0)
def diagnosis(situation: Situation) -> Floats | float:
    """Settle whether a suspected misconception is real."""
    return 0.0 if situation.telling is None else situation.telling[situation.candidates]


@register_scorer("need", span=1.0)
def need(situation: Situation) -> Floats:
    """How far the item's weakest wanted concept is from mastery."""
    return situation.highest(situation.wanted * (1.0 - situation.beliefs.mastery))


@register_scorer("order", span=1.0)
def order(situation: Situation) -> Floats:
    """Follow the author's order: 1 for the first concept to learn, a half for the second, ..."""
    return situation.highest(_by_place(situation.agenda.to_learn & situation.practisable))


def _by_place(chosen: Flags) -> Floats:
    scores, (places,) = np.zeros(len(chosen)), chosen.nonzero()
    scores[places] = np.reciprocal(np.arange(1.0, len(places) + 1.0))
    return scores
