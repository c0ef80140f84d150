"""Simulated learners. None is the engine's own model, and the engine sees only their answers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from kenloom.adapt.practice_graph import Needs, needs_of
from kenloom.course import Course
from kenloom.course.content import DEFAULT_DIFFICULTY
from kenloom.events import DAY
from kenloom.models.layout import once_each

KNOWS_FROM = 0.75
RATES = 0.15, 0.4
RATE_WHEN_BLOCKED = 0.15
MOST_BROUGHT = 0.6


@dataclass(frozen=True, kw_only=True)
class Forgetting:
    """Recall halves with each half-life, and a recall that took effort lengthens it."""

    first_days: float = 20.0
    brought_days: float = 250.0
    rehearsal: float = 0.5
    """How much solving a task counts as practice of its concept's direct prerequisites."""


@dataclass(frozen=True, kw_only=True)
class Family:
    sudden: float = 0.5
    """The share of concepts that click at once. The rest grow gradually."""
    background: Literal["steady", "goal-led", "patchy"] = "steady"
    luck: float = 0.1
    """The chance of a right answer with no skill, beyond any guessing that an item declares."""
    slip: float = 0.08
    forgetting: Forgetting | None = None
    wrong_arcs: float = 0.0
    """The share of the course's arcs that do not hold, with as many true ones missing from it."""
    graph_given: bool = True


FAMILIES = {
    "sudden": Family(sudden=1.0),
    "gradual": Family(sudden=0.0),
    "goal-led": Family(background="goal-led"),
    "patchy": Family(background="patchy"),
    "guessing": Family(luck=0.3),
    "forgetting": Family(forgetting=Forgetting()),
    "wrong-arcs": Family(wrong_arcs=0.2),
    "no-graph": Family(graph_given=False),
}


class Pupil:
    """The same seed gives the same person. `brought` is the share that they know at the start."""

    def __init__(
        self, course: Course, family: Family, seed: int | str, brought: float | None = None
    ) -> None:
        rng = self._rng = Random(seed)
        self._course, self.family = course, family
        self.needs = _rewired(needs_of(course), family.wrong_arcs, rng)
        self._rate = rng.uniform(*RATES)
        self._clicks = {concept: rng.random() < family.sudden for concept in self.needs}
        share = rng.uniform(0.0, MOST_BROUGHT) if brought is None else brought
        known = _brought(self.needs, family.background, share, rng)
        self._skill = {concept: float(concept in known) for concept in self.needs}
        self._practised: dict[str, float] = {}
        self._met: float | None = None
        self._half_life, self._first_half_life = {}, {}
        if fades := family.forgetting:
            for concept in self.needs:
                lasting = DAY * rng.lognormvariate(0.0, 0.5)
                self._first_half_life[concept] = lasting * fades.first_days
                days = fades.brought_days if concept in known else fades.first_days
                self._half_life[concept] = lasting * days

    def skill(self, concept: str, at: float = 0.0) -> float:
        return self._skill[concept] * self._recall(concept, at)

    def knows(self, concept: str, at: float = 0.0) -> bool:
        return self.skill(concept, at) > KNOWS_FROM

    def answer(
        self, item: str, difficulty: float | None = None, at: float = 0.0, *, learn: bool = True
    ) -> float:
        """Try the item, and then learn from its solution, unless it is part of a test."""
        asked, family = self._course.items[item], self.family
        self._met = at if self._met is None else self._met
        if difficulty is None:
            difficulty = DEFAULT_DIFFICULTY if asked.difficulty is None else asked.difficulty
        skill = math.prod(self.skill(concept, at) for concept in asked.concepts)
        solved = family.luck + (1.0 - family.slip - family.luck) * skill ** (0.4 + 1.2 * difficulty)
        guess = asked.key.guess if asked.key else 0.0
        right = self._rng.random() < guess + (1.0 - guess) * solved
        for concept in asked.concepts if learn else ():
            if family.forgetting:
                self._remember(concept, right, at, family.forgetting)
            self._learn(concept, at)
        return float(right)

    def _learn(self, concept: str, at: float) -> None:
        ready = all(self.knows(needed, at) for needed in self.needs[concept])
        rate = self._rate * (1.0 if ready else RATE_WHEN_BLOCKED)
        step = float(self._rng.random() < rate) if self._clicks[concept] else rate
        self._skill[concept] += step * (1.0 - self._skill[concept])

    def _recall(self, concept: str, at: float) -> float:
        if not self._half_life or self._met is None:
            return 1.0
        return math.exp2((self._practised.get(concept, self._met) - at) / self._half_life[concept])

    def _remember(self, concept: str, right: bool, at: float, fades: Forgetting) -> None:
        """Seeing the solution brings a lapsed concept back, but for less long than before."""
        if not self._skill[concept]:
            self._practised[concept] = at
        elif right:
            self._rehearse(concept, 1.0, at)
            for needed in self.needs[concept]:
                self._rehearse(needed, fades.rehearsal, at)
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
