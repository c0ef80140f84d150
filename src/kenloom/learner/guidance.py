"""The calls that ask what a learner should practise or read."""

from collections.abc import Collection, Mapping
from itertools import islice

from kenloom import events as kinds
from kenloom.adapt import Fragment, Path, ProjectFit, Step, Task, annotation, reading, trails
from kenloom.adapt.examples import nearest_example
from kenloom.adapt.page_reasons import page_reason
from kenloom.adapt.projects import rank_projects
from kenloom.course import Item
from kenloom.grading import code_in
from kenloom.language import tr
from kenloom.learner.experiment import next_task_in_arm
from kenloom.learner.timeline import Concepts, Timeline, When, require, whole_number
from kenloom.profile.facts import LearnerFacts
from kenloom.results import Example, Status


class Guidance(Timeline):
    @property
    def goal(self) -> tuple[str, ...]:
        """The concepts of the goal that the learner chose."""
        return self._view(None)[0].goal

    @property
    def arm(self) -> str | None:
        """Their arm of the course's experiment, once their first answer has drawn one."""
        return self.course.arm or None

    def next_task(
        self,
        goal: Concepts = None,
        *,
        concept: str | None = None,
        skip: Collection[str] = (),
        presentable: bool = False,
        at: When = None,
    ) -> Task | None:
        """What to practise next, or None when nothing on the way to the goal is left or due.

        `concept` asks for an item on that concept or its parts, known or not. `skip` names items
        to pass over. `presentable` leaves out items that only a host application can present.
        """
        self._check_names(concept, skip)
        state, now = self._view(at)
        aim = state.goal if goal is None else self._concepts(goal)
        if self.course.arm:
            past = self._events[: self._applied]
            return next_task_in_arm(self.course, state, past, aim, concept, skip, presentable, now)
        return state.next_task(aim, concept, skip, presentable, now)

    def next_tasks(
        self,
        count: int,
        goal: Concepts = None,
        *,
        concept: str | None = None,
        skip: Collection[str] = (),
        presentable: bool = False,
        at: When = None,
    ) -> list[Task]:
        """A round to take offline. It starts with `next_task`, and keeps to what is ready or due.

        No written question comes twice, so there may be fewer than `count`. In an experiment
        there is one at most: the first answer draws an arm, which chooses each from those before.
        """
        whole_number("count", count, 0)
        if self.course.experiment:
            task = self.next_task(goal, concept=concept, skip=skip, presentable=presentable, at=at)
            return [task][:count] if task else []
        self._check_names(concept, skip)
        state, now = self._view(at)
        aim = state.goal if goal is None else self._concepts(goal)
        return state.next_tasks(count, aim, concept, skip, presentable, now)

    def _check_names(self, concept: str | None, skip: Collection[str]) -> None:
        if concept is not None:
            require(tr("concept"), concept, self.course.concepts)
        for item in skip:
            require(tr("item"), item, self.course.all_items)

    def example_for(self, task: Item, *, at: When = None) -> Example | None:
        """For a learner who is stuck on a task's concept, the program most like the one to write.

        That is one of their own solutions, or an example from a page.
        """
        if code_in(task.key) is None:
            return None
        state, now = self._view(at)
        beliefs = state.beliefs(now)
        stuck = any(beliefs[concept].stuck for concept in task.concepts)
        return nearest_example(self.course, self.events, task) if stuck else None

    def due(self, *, at: When = None) -> list[str]:
        """All the concepts that are due for review, the least recalled first."""
        state, now = self._view(at)
        beliefs = state.beliefs(now)
        due = beliefs.due.nonzero()[0]
        return [beliefs.layout.concepts[n] for n in due[beliefs.recall[due].argsort(kind="stable")]]

    def diagnostic_task(
        self, concept: str | None = None, *, presentable: bool = False, at: When = None
    ) -> Task | None:
        """The task that should tell most about the learner's misconceptions, if any can."""
        if concept is not None:
            require(tr("concept"), concept, self.course.concepts)
        state, now = self._view(at)
        return state.diagnostic_task(concept, presentable, now)

    def next_goal(self, *, at: When = None) -> Step | None:
        """The concept to aim for next, or None when all are known."""
        facts = self._facts(at)
        return trails.next_goal(facts.beliefs, facts.interests)

    def trail(self, goal: Concepts = None, *, at: When = None) -> list[Step]:
        """What is left to learn for a goal, in order."""
        facts = self._facts(at)
        return trails.trail(facts.beliefs, self._towards(goal, facts))

    def index(self, goal: Concepts = None, *, at: When = None) -> list[Step]:
        """All that a goal, or a project's concepts, build on, each with its status."""
        facts = self._facts(at)
        return trails.index(facts.beliefs, self._towards(goal, facts))

    def projects(
        self, goal: Concepts = None, *, match: float | None = None, at: When = None
    ) -> list[ProjectFit]:
        """The course's projects, best first. `match` is the goal's weight against fitness."""
        weight = kinds.share(
            "match", self.course.adaptation.project_match if match is None else match
        )
        facts = self._facts(at)
        aim, listed = (
            self._towards(goal, facts),
            bool(goal is None and facts.goal and facts.goal.name),
        )
        return rank_projects(facts.beliefs, aim, weight, facts.interests, as_one=listed)

    def fragments(
        self,
        goal: Concepts = None,
        *,
        limit: int | None = None,
        context: Mapping[str, str] | None = None,
        at: When = None,
    ) -> list[Fragment]:
        """The pages and stretchtext that suit a goal and this learner, in reading order."""
        facts = self._facts(at, context)
        most = None if limit is None else whole_number("limit", limit, 0)
        return list(islice(reading.fragments(facts, self._towards(goal, facts)), most))

    def suggested_pages(self, *, at: When = None) -> list[Step]:
        """The pages that the learner is ready for: towards the goal first, then by interest."""
        return reading.suggested_pages(self._facts(at))

    def path(self, page: str | None = None, *, at: When = None) -> Path:
        """The guided sequence, and the place in it of this page or of the first one not known."""
        if page is not None:
            require(tr("page"), page, self.course.pages)
        state, now = self._view(at)
        return reading.path(state.beliefs(now), state.goal, page)

    def lights(self, *, at: When = None) -> dict[str, Status]:
        """Each page's traffic light."""
        return annotation.lights(self._facts(at).beliefs)

    def render(
        self,
        page: str,
        *,
        base: str = "",
        context: Mapping[str, str] | None = None,
        at: When = None,
    ) -> str:
        """The page as HTML, adapted, with traffic lights on its links.

        `base` goes before its addresses. `context` may give a device, language or place for once.
        """
        from kenloom.course.pages import page_html

        require(tr("page"), page, self.course.pages)
        facts, shown = self._facts(at, context), self.course.pages[page]
        lights, beginner = annotation.Lights(facts.beliefs), reading.is_beginner(facts, shown)
        return page_html(
            shown.body, base=base, statuses=lights, beginner=beginner, holds=facts.holds
        )

    def page_reason(
        self, page: str, *, context: Mapping[str, str] | None = None, at: When = None
    ) -> str:
        """Why `render` gives the page as it does; empty where it is the same for everyone."""
        require(tr("page"), page, self.course.pages)
        return page_reason(self._facts(at, context), self.course.pages[page])

    def _towards(self, goal: Concepts, facts: LearnerFacts) -> tuple[str, ...]:
        """The goal given, else the one chosen or assumed, else the next concept."""
        if goal is not None:
            return self._concepts(goal)
        if facts.goal:
            return facts.goal.concepts
        proposed = trails.next_goal(facts.beliefs, facts.interests)
        return (proposed.concept,) if proposed else ()
