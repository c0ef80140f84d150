"""The learner's goal: chosen, or inferred as probabilities over the catalogue, as in PUSH."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from kenloom.course.audience import Attribute
from kenloom.course.content import Course
from kenloom.events import Answer, Goal, Interest, Reading
from kenloom.knowledge.beliefs import Beliefs
from kenloom.language import tr
from kenloom.models.layout import once_each
from kenloom.profile.overlay import Overlay, probabilities
from kenloom.profile.stereotypes import Stereotyping
from kenloom.results import AssumedGoal

SHAPE = Attribute(half_life=7.0)
# How much likelier work on a concept is if it is in one's goal, or only on the way there.
IN_GOAL, ON_THE_WAY = 4.0, 1.3
# Goals change, so each new sign leaves this share of the older ones.
KEPT_PER_SIGN = 0.85
ASKED_FOR, TYPICAL = 40.0, 12.0
# Less than this, in log odds, is no ground for an assumption.
LEAST_GROUND = 0.5
# Most answers are to tasks that Kenloom chose.
WEIGHTS = {Reading.kind: 1.0, Interest.kind: 2.0, Answer.kind: 0.08}


class _Aim(NamedTuple):
    """A goal with concepts of its own. One that only gathers subgoals is the sum of them."""

    own: frozenset[str]
    on_the_way: frozenset[str]
    log_prior: float


class Goals:
    """Signs wait until it is asked, since each must be weighed for every goal of the catalogue."""

    def __init__(self, course: Course, stereotyping: Stereotyping) -> None:
        self._course, self._stereotyping = course, stereotyping
        self.chosen: tuple[str, ...] = ()
        """The concepts of the goal that the learner chose."""
        self._name: str | None = None
        self._waiting: list[Answer | Interest | Reading] = []
        self._support = Overlay(SHAPE)
        self._signs: dict[str, tuple[str, str]] = {}
        """By aim, the kind of the latest event on one of its own concepts, and that concept."""

    def choose(self, goal: Goal) -> None:
        course = self._course
        listed = course.goals.get(goal.name or "")
        self._name = listed.id if listed else None
        concepts = listed.concepts if listed else goal.concepts
        self.chosen = tuple(concept for concept in concepts if concept in course.concepts)

    def notice(self, sign: Answer | Interest | Reading) -> None:
        if self._course.goals:
            self._waiting.append(sign)

    def probabilities(self, beliefs: Beliefs, at: float) -> dict[str, float]:
        self.catch_up()
        goals, aims = self._course.goals, _aims(self._course)
        names = [name for name in goals[self._name].family if name in aims] if self._name else aims
        unreached = [name for name in names if not _reached(aims[name].own, beliefs)]
        told = self._told()
        shares = probabilities(
            {
                name: aims[name].log_prior + told.get(name, 0.0) + self._support.weight(name, at)
                for name in unreached or names
            }
        )
        return {g.id: min(1.0, sum(shares.get(n, 0.0) for n in g.family)) for g in goals.values()}

    def assumed(self, beliefs: Beliefs, at: float) -> AssumedGoal | None:
        goals = self._course.goals
        if self.chosen:
            title = goals[self._name].title if self._name else beliefs.titles(self.chosen)
            return AssumedGoal(
                self._name, title, self.chosen, 1.0, True, tr("You chose this goal.")
            )
        chances = self.probabilities(beliefs, at)
        likely = [goals[name] for name, chance in chances.items() if chance > 0.5]
        for goal in sorted(likely, key=lambda goal: len(goal.family)):
            reason = self._grounds(goal.family, beliefs, at)
            if reason and not _reached(goal.concepts, beliefs):
                return AssumedGoal(
                    goal.id, goal.title, goal.concepts, chances[goal.id], False, reason
                )
        return None

    def catch_up(self) -> None:
        course, waiting, self._waiting = self._course, self._waiting, []
        for sign in waiting:
            if isinstance(sign, Answer):
                self._weigh(sign.kind, course.counted_items[sign.item].concepts, sign.at)
            elif isinstance(sign, Reading):
                self._weigh(sign.kind, course.pages[sign.page].teaches, sign.at)
            else:
                concepts = course.graph.within([sign.concept])
                self._weigh(sign.kind, concepts, sign.at, sign.amount)

    def _weigh(self, kind: str, concepts: Iterable[str], at: float, amount: float = 1.0) -> None:
        weight, touched = WEIGHTS[kind] * amount, list(concepts)
        for name, aim in _aims(self._course).items() if touched else ():
            own = next((concept for concept in touched if concept in aim.own), None)
            ratio = IN_GOAL if own else 1.0 if aim.on_the_way.isdisjoint(touched) else ON_THE_WAY
            kept = self._support.weight(name, at) * KEPT_PER_SIGN ** abs(weight)
            self._support.set(name, kept + weight * math.log(ratio), at)
            if own and weight > 0:
                self._signs[name] = kind, own

    def _grounds(self, family: tuple[str, ...], beliefs: Beliefs, at: float) -> str:
        shown = {name: self._support.weight(name, at) for name in family if name in self._signs}
        told = max(weight for weight in (0.0, *map(self._told().get, family)) if weight is not None)
        if max([told, *shown.values()]) < LEAST_GROUND:
            return ""
        if told >= max(shown.values(), default=0.0):
            return tr("Assumed from your answers to the questionnaire.")
        kind, concept = self._signs[max(shown, key=shown.__getitem__)]
        title = beliefs.titles([concept])
        if kind == Reading.kind:
            return tr("Assumed because you lately read about {title}.", title=title)
        if kind == Interest.kind:
            return tr("Assumed because you lately showed interest in {title}.", title=title)
        return tr("Assumed because you lately practised {title}.", title=title)

    def _told(self) -> dict[str, float]:
        """By aim, the log odds that the questionnaire adds."""
        course, told = self._course, dict[str, float]()
        shares = self._stereotyping.shares()
        ratios = [(option.goal, ASKED_FOR) for option in self._stereotyping.options.values()]
        ratios += [
            (course.stereotypes[name].goal, TYPICAL**share) for name, share in shares.items()
        ]
        for goal, ratio in ratios:
            for name in course.goals[goal].family if goal else ():
                told[name] = told.get(name, 0.0) + math.log(ratio)
        return told


def _reached(concepts: Iterable[str], beliefs: Beliefs) -> bool:
    return all(beliefs.status(concept) == "known" for concept in concepts)


@once_each
def _aims(course: Course) -> dict[str, _Aim]:
    aims, goals = {}, course.goals
    for name, goal in goals.items():
        below = {concept for subgoal in goal.subgoals for concept in goals[subgoal].concepts}
        if own := [concept for concept in goal.concepts if concept not in below]:
            priors = (math.log(above.prior) for above in goals.values() if name in above.family)
            graph = course.graph
            aims[name] = _Aim(
                frozenset(graph.within(own)), frozenset(graph.leading_to(own)), sum(priors)
            )
    return aims
