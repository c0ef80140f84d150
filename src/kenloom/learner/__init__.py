"""The facade that users hold: a learner's events, and all that follows from them."""

import time
from collections.abc import Collection
from typing import Self

from kenloom.adapt.placement import Placement
from kenloom.course.content import Course
from kenloom.events import GRADES, Answer, Assessment, Background, PlacementEnd, one_of
from kenloom.knowledge.placement.sitting import USUAL_QUESTIONS
from kenloom.language import tr
from kenloom.learner.guidance import Guidance
from kenloom.learner.open_model import OpenModel
from kenloom.learner.recording import Recording
from kenloom.learner.timeline import require

__all__ = ["Learner", "check_models"]


class Learner(Recording, OpenModel, Guidance):
    """One person in one course. Not safe to share between threads without a lock.

    `at` is a datetime, an ISO 8601 text or seconds since 1970, and by default now. A query about
    the past sees only the events up to then. `model` and `scorers` are by default the course's.
    """

    @classmethod
    def pretend(
        cls,
        course: Course,
        *,
        stereotype: str | None = None,
        level: str | None = None,
        goal: str | None = None,
        device: str | None = None,
        language: str | None = None,
        place: str | None = None,
    ) -> Self:
        """A made-up learner of this kind, to preview pages with."""
        learner = cls(course)
        learner.set_context(device=device, language=language, place=place)
        if stereotype is not None:
            require(tr("stereotype"), stereotype, course.stereotypes)
            learner._add(Background, None, answers={}, stereotype=stereotype)
        if goal is not None:
            learner.choose_goal(goal)
        if level is not None:
            one_of("level", level, GRADES)
            learner._pinned = {"level": level}
            now = time.time()
            for name in course.concepts:
                learner.record(Assessment(id=name, at=now, concept=name, grade=level, by="teacher"))
        return learner

    def placement(
        self,
        questions: int = USUAL_QUESTIONS,
        *,
        resume: bool = False,
        presentable: bool = False,
        skip: Collection[str] = (),
    ) -> Placement:
        """Start a placement test of at most this many questions, or `resume` the latest."""
        for item in skip:
            require(tr("item"), item, self.course.items)
        latest = self.knowledge().sitting
        if resume and latest is not None:
            number = latest.number
        else:
            number = 1 + max(
                (e.placement for e in self._events if isinstance(e, Answer)), default=0
            )
        return Placement(
            self,
            number,
            questions,
            presentable,
            self.knowledge,
            lambda at: self._add(PlacementEnd, self._view(at)[1], placement=number),
            skip,
        )


def check_models(course: Course) -> None:
    """A model, the course's own or an arm's, can refuse a course that is sound in itself."""
    for taught in (course, *course.by_arm.values()):
        Learner(taught)
