"""Simulated learners. None is the engine's own model, and the engine sees only their answers."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from statistics import fmean

from kenloom.course import Course
from kenloom.course.content import DEFAULT_DIFFICULTY
from kenloom.events import DAY
from kenloom.lab.simulation.families import SLOWEST_RATE, ConceptRates, Family, draw
from kenloom.lab.simulation.practice_graph import Needs, needs_of
from kenloom.models.layout import once_each

KNOWS_FROM = 0.75
MOST_BROUGHT = 0.6


class Pupil:
    """The same seed gives the same person. `brought` is the share that they know at the start."""

    def __init__(
        self, course: Course, family: Family, seed: int | str, brought: float | None = None
    ) -> None:
        rng = self._rng = Random(seed)
        self._course, self.family = course, family
        self.needs = _rewired(needs_of(course), family.wrong_arcs, rng)
        if family.fitted:
            self.rates = _fitted_rates(self.needs, family, rng)
        else:
            self.rates = _drawn_rates(self.needs, family, brought, rng)
        sudden = draw(family.sudden, rng)
        self._clicks = {concept: rng.random() < sudden for concept in self.needs}
        self._skill = {c: float(rng.random() < rates.prior) for c, rates in self.rates.items()}
        self._blocked_pace = draw(family.blocked_pace, rng)
        self._item_spread = draw(family.item_spread, rng)
        self._practised: dict[str, float] = {}
        self._met: float | None = None
        self._half_life, self._first_half_life = {}, {}
        if fades := family.forgetting:
            self._rehearsal = draw(fades.rehearsal, rng)
            first_days, brought_days = draw(fades.first_days, rng), draw(fades.brought_days, rng)
            for concept, known in self._skill.items():
                lasting = DAY * rng.lognormvariate(0.0, 0.5)
                self._first_half_life[concept] = lasting * first_days
                self._half_life[concept] = lasting * (brought_days if known else first_days)

    def skill(self, concept: str, at: float = 0.0) -> float:
        return self._skill[concept] * self._recall(concept, at)

    def knows(self, concept: str, at: float = 0.0) -> bool:
        return self.skill(concept, at) > KNOWS_FROM

    def answer(
        self, item: str, difficulty: float | None = None, at: float = 0.0, *, learn: bool = True
    ) -> float:
        """Try the item, and then learn from its solution, unless it is part of a test."""
        self._met = at if self._met is None else self._met
        right = self._rng.random() < self.chance(item, difficulty, at)
        for concept in self._course.items[item].concepts if learn else ():
            if self.family.forgetting:
                self._remember(concept, right, at)
            self._learn(concept, at)
        return float(right)

    def chance(self, item: str, difficulty: float | None = None, at: float = 0.0) -> float:
        """The true chance of a right answer."""
        asked = self._course.items[item]
        if difficulty is None:
            difficulty = DEFAULT_DIFFICULTY if asked.difficulty is None else asked.difficulty
        skill = math.prod(self.skill(concept, at) for concept in asked.concepts)
        luck = fmean(self.rates[concept].guess for concept in asked.concepts)
        slip = fmean(self.rates[concept].slip for concept in asked.concepts)
        solved = luck + (1.0 - slip - luck) * math.pow(skill, 0.4 + 1.2 * difficulty)
        odds_divisor = math.exp(self._item_spread * _unstated_difficulty(item))
        solved /= solved + (1.0 - solved) * odds_divisor
        # A fitted guess already includes that of picking an option blindly.
        guess = 0.0 if self.family.fitted else asked.guess
        return guess + (1.0 - guess) * solved

    def _learn(self, concept: str, at: float) -> None:
        ready = all(self.knows(needed, at) for needed in self.needs[concept])
        rate = self.rates[concept].learn * (1.0 if ready else self._blocked_pace)
        step = float(self._rng.random() < rate) if self._clicks[concept] else rate
        self._skill[concept] += step * (1.0 - self._skill[concept])

    def _recall(self, concept: str, at: float) -> float:
        if not self._half_life or self._met is None:
            return 1.0
        return math.exp2((self._practised.get(concept, self._met) - at) / self._half_life[concept])

    def _remember(self, concept: str, right: bool, at: float) -> None:
        """Seeing the solution brings a lapsed concept back, but for less long than before."""
        if not self._skill[concept]:
            self._practised[concept] = at
        elif right:
            self._rehearse(concept, 1.0, at)
            for needed in self.needs[concept]:
                self._rehearse(needed, self._rehearsal, at)
        else:
            lost = 1.0 - self._recall(concept, at)
            shorter = self._half_life[concept] * (1.0 - min(0.5, 2.0 * lost))
            self._half_life[concept] = max(self._first_half_life[concept], shorter)
            self._practised[concept] = at

    def _rehearse(self, concept: str, share: float, at: float) -> None:
        lost = 1.0 - self._recall(concept, at)
        self._half_life[concept] *= 1.0 + share * 4.0 * -math.expm1(-4.0 * lost)
        left = 1.0 - lost * (1.0 - share)
        self._practised[concept] = at + self._half_life[concept] * math.log2(max(left, 1e-9))


def as_given(course: Course, family: Family) -> Course:
    """The course that a policy is handed."""
    return course if family.graph_given else _without_arcs(course)


@once_each
def _without_arcs(course: Course) -> Course:
    concepts = {c: replace(course.concepts[c], requires=()) for c in course.graph.order}
    return replace(course, concepts=concepts)


@lru_cache(maxsize=65536)
def _unstated_difficulty(item: str) -> float:
    """In standard deviations. An item that is hard for one pupil is hard for all."""
    return Random(item).gauss(0.0, 1.0)


def _drawn_rates(
    needs: Needs, family: Family, brought: float | None, rng: Random
) -> dict[str, ConceptRates]:
    share = rng.uniform(0.0, MOST_BROUGHT) if brought is None else brought
    known = _brought(needs, family.background, share, rng)
    usual, spread = draw(family.rate, rng), draw(family.rate_spread, rng)
    luck, slip = draw(family.luck, rng), draw(family.slip, rng)
    learn = {concept: min(1.0, usual * rng.lognormvariate(0.0, spread)) for concept in needs}
    return {c: ConceptRates(float(c in known), learn[c], luck, slip) for c in needs}


def _fitted_rates(needs: Needs, family: Family, rng: Random) -> dict[str, ConceptRates]:
    """A concept that the model lacks borrows the rates of one that it has, picked at random."""
    own = dict(family.fitted)
    rates = {concept: own.get(concept) or rng.choice(family.fitted)[1] for concept in needs}
    return {c: each._replace(learn=max(SLOWEST_RATE, each.learn)) for c, each in rates.items()}


def _rewired(needs: Needs, share: float, rng: Random) -> Needs:
    order = list(needs)
    return {
        concept: tuple(
            dict.fromkeys(order[rng.randrange(n)] if rng.random() < share else c for c in needed)
        )
        for n, (concept, needed) in enumerate(needs.items())
    }


def _brought(needs: Needs, background: str, share: float, rng: Random) -> set[str]:
    order = _goal_led(needs, rng) if background == "goal-led" else _steady(needs, rng)
    known = order[: round(share * len(order))]
    if background != "patchy":
        return set(known)
    # Gaps in what was covered, and stray knowledge beyond it, whatever the prerequisites.
    kept = {concept for concept in known if rng.random() > 0.1}
    return kept | {concept for concept in order[len(known) :] if rng.random() < 0.03}


def _steady(needs: Needs, rng: Random) -> Sequence[str]:
    """Each concept takes a random time, and starts when its last prerequisite ends."""
    ends: dict[str, float] = {}
    for concept, needed in needs.items():
        ends[concept] = max((ends[c] for c in needed), default=0.0) + rng.expovariate(1.0)
    return sorted(ends, key=ends.__getitem__)


def _goal_led(needs: Needs, rng: Random) -> Sequence[str]:
    """Goals are picked at random, and each is learned with all that it needs."""
    wanted = {concept: rng.random() for concept in needs}
    for concept in reversed(needs):
        for needed in needs[concept]:
            wanted[needed] = min(wanted[needed], wanted[concept])
    return sorted(needs, key=wanted.__getitem__)
