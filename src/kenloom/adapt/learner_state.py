"""One learner's state after their events so far, and the next task that follows from it."""

from collections.abc import Collection, Mapping
from copy import deepcopy
from functools import cached_property, partial

import numpy as np

from kenloom.adapt import diagnostics, difficulty, tasks
from kenloom.adapt.agenda import Agenda, agenda_for
from kenloom.adapt.checks import Claim
from kenloom.adapt.recent_answers import RecentAnswers
from kenloom.adapt.scorers import Weighted, weighted_scorers
from kenloom.adapt.situation import Situation
from kenloom.compiled import Flags, Floats
from kenloom.course.content import Course
from kenloom.events import Answer, Dispute, Event
from kenloom.knowledge import Beliefs, Knowledge
from kenloom.models import Model, layout_of
from kenloom.models.guess_slip import guess_and_slip
from kenloom.profile.facts import LearnerFacts
from kenloom.profile.rules import run_rules
from kenloom.profile.state import ProfileState
from kenloom.results import Check, Task

IN_A_ROW = 5
"""The tasks on one concept in a list of them, before other concepts get their turn."""


class LearnerState:
    def __init__(self, course: Course, model: Model, weights: Mapping[str, float]) -> None:
        self._course, self._layout = course, layout_of(course)
        self.knowledge, self.profile = Knowledge(course, model), ProfileState(course)
        self._weights = weights
        # Scorers with nothing to say are left out, or they would keep hopeless items in play.
        self._scorers = weighted_scorers({**weights, "interest": 0.0, "diagnosis": 0.0})
        self._claims: dict[str, Claim] = {}
        self.networks = self.knowledge.networks
        self._history = RecentAnswers(
            self._layout, self.networks, partial(guess_and_slip, course, model)
        )
        self._scope: tuple[tuple[str, ...], Flags] | None = None

    @property
    def goal(self) -> tuple[str, ...]:
        return self.profile.goals.chosen

    def apply(self, event: Event) -> None:
        """Take the next event in time order. One about something no longer taught does nothing."""
        course = self._course
        self.knowledge.apply(event)
        if isinstance(event, Answer) and event.item in course.counted_items:
            self._answer(event)
        elif isinstance(event, Dispute) and event.concept in course.concepts:
            self._claims.pop(event.concept, None)
            if event.knows:
                self._claims[event.concept] = Claim(course, event.concept)
        if self.profile.apply(event):
            self.knowledge.seed(self.profile.stereotyping.knows())
        if self.networks:
            self.profile.bugs.follow(self.networks, event)
        if course.rules:
            run_rules(course, event, self.profile.overlays, self.facts(event.at, {}))

    def facts(self, at: float, pinned: Mapping[str, str]) -> LearnerFacts:
        return LearnerFacts(self.profile, self.networks, self.beliefs, at, pinned)

    def beliefs(self, at: float) -> Beliefs:
        return self.knowledge.beliefs(at)

    def chance(self, item: str, shown: float | None, at: float) -> float:
        number = self._layout.item_number[item]
        shown = self._layout.difficulty[number] if shown is None else shown
        return float(self.knowledge.chances(np.array([number]), np.array([shown], float), at)[0])

    def next_task(
        self,
        goal: tuple[str, ...],
        concept: str | None,
        skip: Collection[str],
        presentable: bool,
        at: float,
        history: RecentAnswers | None = None,
        within: Flags | None = None,
    ) -> Task | None:
        layout, beliefs, history = self._layout, self.beliefs(at), history or self._history
        if concept is None:
            agenda = agenda_for(beliefs, history, self._leading_to(goal))
        else:
            goal, chosen = (), layout.flag_concepts(self._course.graph.within([concept]))
            agenda = Agenda(chosen & ~beliefs.known, chosen & beliefs.due, chosen)
        usable = layout.live & (layout.presentable | (not presentable))
        for item in layout.item_number.keys() & skip:
            usable[layout.item_number[item]] = False
        predict = partial(self.knowledge.chances, at=at)
        target = self._course.adaptation.target_success
        situation = Situation(layout, beliefs, history, agenda, usable, target, at, predict)

        open_to = agenda.wanted.copy()
        if concept is None and situation.step_back_to is not None:
            open_to[situation.step_back_to] = True
        if within is not None:
            open_to &= within
        situation.consider(open_to)
        if not len(situation.candidates):
            return None
        best = tasks.best_item(situation, self._scorers_for(situation))
        shown = float(layout.difficulty[best])
        if layout.adjustable[best]:
            ladder = self._ladder(best, at)
            now = difficulty.level(ladder, target)
            shown = difficulty.recommend_difficulty(now, history.levels[best], history.tasks)
            # Real answers only, since a list of tasks pretends that each one went well.
            streak = (self._history.streak * ~beliefs.known)[layout.tags.of(best)].min()
            shown = max(shown, difficulty.least_after(streak))
        chance = self.chance(layout.items[best], shown, at)
        number = tasks.main_concept(situation, best, open_to)
        reason = tasks.explain(situation, number, goal)
        return Task(layout.items[best], layout.concepts[number], shown, chance, reason)

    def next_tasks(
        self,
        count: int,
        goal: tuple[str, ...],
        concept: str | None,
        skip: Collection[str],
        presentable: bool,
        at: float,
    ) -> list[Task]:
        """Each as if those before it had been done, but with beliefs as they are now."""
        layout, beliefs, skip = self._layout, self.beliefs(at), set(skip)
        shared = (layout, self.networks, self._history.guess_slip)
        history = deepcopy(self._history, {id(each): each for each in shared})
        in_reach, taken = beliefs.ready | beliefs.known, np.zeros(len(layout.concepts))
        chosen: list[Task] = []
        while len(chosen) < count:
            choose = partial(self.next_task, goal, concept, skip, presentable, at, history)
            wants_more = in_reach & (taken < np.where(beliefs.known, 1, IN_A_ROW))
            task = (choose(wants_more) or choose(in_reach)) if chosen and not concept else choose()
            if task is None:
                break
            chosen.append(task)
            item = layout.item_number[task.item]
            taken[layout.tags.of(item)] += 1
            history.add(Answer(id="-", at=at, item=task.item, score=1.0))
            if not (layout.generated[item] or layout.adjustable[item]):
                skip.add(task.item)
        return chosen

    def diagnostic_task(self, concept: str | None, presentable: bool, at: float) -> Task | None:
        bugs, tries = self.profile.bugs.chances(), self._history.item_tasks
        chance = partial(self.chance, at=at)
        return diagnostics.task(self._course, concept, presentable, bugs, tries, chance)

    def check(self, concept: str, presentable: bool, at: float) -> Check | None:
        if (claim := self._claims.get(concept)) is None:
            return None
        chance = partial(self.chance, at=at)
        return claim.check(self.beliefs(at), presentable, self._history.item_tasks, chance)

    def _scorers_for(self, situation: Situation) -> list[Weighted]:
        profile = self.profile
        if profile.interests:
            situation.interest = profile.interests.spread(situation.at)
        if self._course.misconceptions and (suspected := profile.bugs.suspected()):
            situation.telling = diagnostics.telling(self._course, suspected)
        plain = situation.interest is None and situation.telling is None
        return self._scorers if plain else self._all_scorers

    @cached_property
    def _all_scorers(self) -> list[Weighted]:
        return weighted_scorers(self._weights)

    def _answer(self, answer: Answer) -> None:
        item = self._layout.item_number[answer.item]
        self._history.add(answer)
        for concept in self._course.counted_items[answer.item].concepts if self._claims else ():
            if concept in self._claims:
                self._claims[concept].add(answer)
        in_practice = answer.fresh and not answer.placement
        if in_practice and answer.difficulty is not None and self._layout.adjustable[item]:
            target = self._course.adaptation.target_success
            level = difficulty.level(self._ladder(item, float(answer.at)), target)
            self._history.levels[item].append(level)

    def _ladder(self, item: int, at: float) -> Floats:
        return self.knowledge.chances(np.full(len(difficulty.LADDER), item), difficulty.LADDER, at)

    def _leading_to(self, goal: tuple[str, ...]) -> Flags:
        if self._scope is None or self._scope[0] != goal:
            graph = self._course.graph
            concepts = graph.leading_to(goal) if goal else graph.order
            self._scope = goal, self._layout.flag_concepts(concepts)
        return self._scope[1]
