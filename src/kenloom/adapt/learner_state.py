"""One learner's state after their events so far, and the next task that follows from it."""

from collections.abc import Collection, Mapping
from functools import cached_property, partial

import numpy as np

from kenloom.adapt import diagnostics, difficulty, tasks
from kenloom.adapt.agenda import Agenda, agenda_for, cleared
from kenloom.adapt.checks import Check
from kenloom.adapt.disputes import Disputes
from kenloom.adapt.hunches import Hunches
from kenloom.adapt.recent_answers import RecentAnswers
from kenloom.adapt.scorers import Weighted, weighted_scorers
from kenloom.adapt.situation import Situation
from kenloom.compiled import Flags, Floats
from kenloom.course.content import Course
from kenloom.events import GRADES, Answer, Assessment, Dispute, Event, Reading
from kenloom.models import Beliefs, Estimate, Evidence, Model, layout_of
from kenloom.models.attached import Networks
from kenloom.models.beliefs import KNOWN_FROM
from kenloom.models.guess_slip import guess_and_slip
from kenloom.models.memory import Memory
from kenloom.models.observed import Observed, tally
from kenloom.profile.facts import LearnerFacts
from kenloom.profile.rules import run_rules
from kenloom.profile.seeded import SeededTracer
from kenloom.profile.state import ProfileState

MOST_REPEATS = 5
_UNREAD = np.empty(0)


class LearnerState:
    def __init__(self, course: Course, model: Model, weights: Mapping[str, float]) -> None:
        self._course, self._layout = course, layout_of(course)
        self.tracer = SeededTracer(course, model)
        self.persona = ProfileState(course)
        self._memory, self._hunches = Memory(self._layout), Hunches(course)
        self._placed_at: float | None = None
        self._unfaded: Floats | None = None
        self._start: tuple[list[int], Floats] | None = None
        self._weights = weights
        # Scorers with nothing to say are left out, or they would keep hopeless items in play.
        self._scorers = weighted_scorers({**weights, "interest": 0.0, "diagnosis": 0.0})
        self._disputes = Disputes(course)
        self.networks = Networks(course)
        self._history = RecentAnswers(
            self._layout, self.networks, partial(guess_and_slip, course, model)
        )
        self._observed: dict[str, Observed] = {}
        self._scope: tuple[tuple[str, ...], Flags] | None = None

    @property
    def goal(self) -> tuple[str, ...]:
        return self.persona.goals.chosen

    def apply(self, event: Event) -> None:
        """Take the next event in time order. One about something no longer taught does nothing."""
        course = self._course
        self.networks.apply(event)
        if isinstance(event, Answer):
            if event.item in course.items:
                self._answer(event)
                for concept in self._disputes.prove(event) if self._disputes.claims else ():
                    self._take_word(concept, event, knows=True)
        elif isinstance(event, Dispute):
            if event.concept in course.concepts:
                self._disputes.add(event)
                if not event.knows:
                    self._take_word(event.concept, event, knows=False)
        elif isinstance(event, Assessment):
            if event.concept in course.concepts:
                self._assessment(event)
                tally(self._observed, event, course)
        elif isinstance(event, Reading) and event.page in course.pages:
            self._observe(event)
        if self.persona.apply(event):
            self.tracer.seed(self.persona.stereotyping.knows())
            self._unfaded = self._start = None
        if course.rules:
            run_rules(course, event, self.persona.overlays, self.facts(event.at, {}))

    def facts(self, at: float, pinned: Mapping[str, str]) -> LearnerFacts:
        return LearnerFacts(self.persona, self.networks, self.beliefs, at, pinned)

    def estimate(self, at: float) -> Estimate:
        estimate = self.tracer.estimate(at)
        self._unfaded = estimate.unfaded
        return estimate

    def beliefs(self, at: float) -> Beliefs:
        estimate, recall = self.estimate(at), self._remembered().recall(at)
        presumed, disputed = self._hunches.presumed(), self._disputes.upheld
        return Beliefs(self._course, estimate, self._observed, recall, presumed, disputed)

    def due_today(self, at: float) -> list[str]:
        """The concepts to review, those that clear most first, up to what a day should hold."""
        layout, beliefs = self._layout, self.beliefs(at)
        to_review = self._agenda(beliefs, self._leading_to(self.goal)).to_review
        ranked = np.argsort(-cleared(beliefs, to_review), kind="stable")[: to_review.sum()]
        due = [c for n in ranked.tolist() if self._course.items_on[c := layout.concepts[n]]]
        return due[: self._history.reviews_left(at)]

    def chance(self, item: str, shown: float | None, at: float) -> float:
        number = self._layout.item_number[item]
        shown = self._layout.difficulty[number] if shown is None else shown
        return float(self.tracer.chances(np.array([number]), np.array([shown], float), at)[0])

    def next_task(
        self,
        goal: tuple[str, ...],
        concept: str | None,
        skip: Collection[str],
        presentable: bool,
        at: float,
    ) -> tasks.Task | None:
        layout, beliefs = self._layout, self.beliefs(at)
        if concept is None:
            agenda = self._agenda(beliefs, self._leading_to(goal))
        else:
            goal, chosen = (), layout.flag_concepts(self._course.graph.within([concept]))
            agenda = self._agenda(beliefs, chosen)._replace(wanted=chosen)
        usable = layout.presentable.copy() if presentable else np.ones(len(layout.items), np.bool_)
        for item in skip:
            usable[layout.item_number[item]] = False
        predict = partial(self.tracer.chances, at=at)
        target = self._course.adaptation.target_success
        situation = Situation(layout, beliefs, self._history, agenda, usable, target, at, predict)

        open_to = agenda.wanted.copy()
        if concept is None and situation.step_back_to is not None:
            open_to[situation.step_back_to] = True
        situation.consider(open_to)
        if not len(situation.candidates):
            return None
        best = tasks.best_item(situation, self._scorers_for(situation))
        shown = float(layout.difficulty[best])
        if layout.adjustable[best]:
            ladder, history = self._ladder(best, at), self._history
            now = difficulty.level(ladder, target)
            shown = difficulty.recommend_difficulty(now, history.levels[best], history.tasks)
        chance = self.chance(layout.items[best], shown, at)
        number = tasks.main_concept(situation, best, open_to)
        reason = tasks.explain(situation, number, goal)
        return tasks.Task(layout.items[best], layout.concepts[number], shown, chance, reason)

    def diagnostic_task(
        self, concept: str | None, presentable: bool, at: float
    ) -> tasks.Task | None:
        bugs, tries = self.persona.bugs.chances(), self._history.item_tasks
        chance = partial(self.chance, at=at)
        return diagnostics.task(self._course, concept, presentable, bugs, tries, chance)

    def check(self, concept: str, presentable: bool, at: float) -> Check | None:
        if (claim := self._disputes.claims.get(concept)) is None:
            return None
        title, chance = self.beliefs(at).titles([concept]), partial(self.chance, at=at)
        return claim.check(title, presentable, self._history.item_tasks, chance)

    def _scorers_for(self, situation: Situation) -> list[Weighted]:
        persona = self.persona
        if persona.interests:
            situation.interest = persona.interests.spread(situation.at)
        if self._course.misconceptions and (suspected := persona.bugs.suspected()):
            situation.telling = diagnostics.telling(self._course, suspected)
        plain = situation.interest is None and situation.telling is None
        return self._scorers if plain else self._all_scorers

    @cached_property
    def _all_scorers(self) -> list[Weighted]:
        return weighted_scorers(self._weights)

    def _take_word(self, concept: str, cause: Event, *, knows: bool) -> None:
        """Repeated, if it takes that to outweigh a long history."""
        word = self._disputes.uphold(concept, cause, knows=knows)
        for _ in range(MOST_REPEATS):
            self._assessment(word)
            if self._knows(self._layout.concept_number[concept], cause.at) == knows:
                break

    def _answer(self, answer: Answer) -> None:
        layout, at = self._layout, float(answer.at)
        item = layout.item_number[answer.item]
        if answer.placement or not answer.fresh:
            self._history.add(answer, review=False)
            if answer.fresh:
                self._observe(answer)
                self._hunches.drop(np.arange(len(layout.concepts)), assessed=False)
                self._placed_at, self._start = at, None
            return
        self._memory, self._placed_at = self._remembered(), None
        concepts = layout.tags.of(item).tolist()
        before = self._before(concepts, at)
        recalls = [self._memory.recall_of(concept, at) for concept in concepts]
        retention = self._course.adaptation.target_retention
        self._history.add(answer, review=min(recalls) < retention)
        shown = layout.difficulty[item] if answer.difficulty is None else answer.difficulty
        self._hunches.add(item, answer.score, shown, before, recalls)
        for concept, recall in zip(concepts, recalls, strict=True):
            if recall < retention:
                self._hunches.lapsed[concept] = answer.score < 1.0 and self._knows(concept, at)
            self._memory.practise(concept, answer.score, at)
        self._observe(answer)
        if answer.difficulty is not None and self._layout.adjustable[item]:
            target = self._course.adaptation.target_success
            level = difficulty.level(self._ladder(item, at), target)
            self._history.levels[item].append(level)

    def _knows(self, concept: int, at: float) -> bool:
        return bool(self.estimate(at).unfaded[concept] >= KNOWN_FROM)

    def _agenda(self, beliefs: Beliefs, scope: Flags) -> Agenda:
        return agenda_for(beliefs, self._hunches, scope)

    def _remembered(self) -> Memory:
        """The memory with what a placement has just found, which may yet get more answers."""
        if self._placed_at is None:
            return self._memory
        return self._memory.vouched(self.tracer.start >= KNOWN_FROM, self._placed_at)

    def _before(self, concepts: list[int], at: float) -> Floats:
        """Mastery for the hunches to start from, which a run on one item's concepts can share."""
        if self._start is None or self._start[0] != concepts:
            seen = self._unfaded
            if seen is None:  # An estimate is a pass over the whole course, so replay avoids it.
                needed = self._hunches.needs_mastery(concepts)
                seen = self.estimate(at).unfaded if needed else _UNREAD
            self._start = concepts, seen
        return self._start[1]

    def _assessment(self, assessment: Assessment) -> None:
        self._memory, self._placed_at = self._remembered(), None
        within = self._layout.flag_concepts(self._course.graph.within([assessment.concept]))
        self._hunches.drop(np.flatnonzero(within), assessed=True)
        self._start = None
        if assessment.grade in GRADES[2:]:
            self._memory = self._memory.vouched(within, float(assessment.at))
        self.tracer.observe(assessment)
        self._unfaded = None

    def _observe(self, evidence: Evidence) -> None:
        self.tracer.observe(evidence)
        self._unfaded = None
        tally(self._observed, evidence, self._course)

    def _ladder(self, item: int, at: float) -> Floats:
        return self.tracer.chances(np.full(len(difficulty.LADDER), item), difficulty.LADDER, at)

    def _leading_to(self, goal: tuple[str, ...]) -> Flags:
        if self._scope is None or self._scope[0] != goal:
            graph = self._course.graph
            concepts = graph.leading_to(goal) if goal else graph.order
            self._scope = goal, self._layout.flag_concepts(concepts)
        return self._scope[1]
