"""One pupil being taught, until they know the course or time is up."""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import NamedTuple

from kenloom.course import Course
from kenloom.events import DAY
from kenloom.lab.simulation.families import SLOWEST_RATE
from kenloom.lab.simulation.pupils import Pupil, as_given

ENOUGH = 0.9
TASKS_A_CONCEPT = 25
# A slow pupil is allowed this many times the tasks that their concepts take on average.
SLACK = 3
SECONDS_A_TASK = 45.0
TASKS_A_DAY = 40


class Result(NamedTuple):
    tasks: int
    """A pupil who is sent home early, or never gets there, is charged the whole allowance."""
    finished: bool


class _Over(Exception):
    pass


class Lesson:
    """What a policy works with. Only the teacher who sees the true state may look at `pupil`."""

    def __init__(self, course: Course, pupil: Pupil, seed: int | str) -> None:
        self.course, self.pupil = as_given(course, pupil.family), pupil
        self.rng = Random(seed)
        self.tasks, self._waited = 0, 0.0
        needed = sum(1.0 / max(SLOWEST_RATE, rates.learn) for rates in pupil.rates.values())
        self.allowance = max(TASKS_A_CONCEPT * len(pupil.needs), round(SLACK * needed))
        self._known = {concept for concept in pupil.needs if pupil.knows(concept)}

    @property
    def now(self) -> float:
        """A pupil who forgets works day by day. For the others, time would change nothing."""
        day, task = divmod(self.tasks, TASKS_A_DAY)
        if self.pupil.family.forgetting:
            return self._waited + day * DAY + task * SECONDS_A_TASK
        return self._waited + self.tasks * SECONDS_A_TASK

    @property
    def finished(self) -> bool:
        return len(self._known) >= ENOUGH * len(self.pupil.needs)

    def wait_until(self, at: float) -> None:
        """Send the pupil home for a while. It costs no task, but one who forgets does so."""
        self._waited += max(0.0, at - self.now)
        self._known = {c for c in self._known if self.pupil.knows(c, self.now)}

    def ask(self, item: str, difficulty: float | None = None, *, test: bool = False) -> float:
        """The pupil's score. Once the lesson is over, this ends the policy that calls it."""
        if self.finished or self.tasks >= self.allowance:
            raise _Over
        pupil = self.pupil
        score = pupil.answer(item, difficulty, self.now, learn=not test)
        self.tasks += 1
        new_day = pupil.family.forgetting and self.tasks % TASKS_A_DAY == 0
        for concept in pupil.needs if new_day else self.course.items[item].concepts:
            (self._known.add if pupil.knows(concept, self.now) else self._known.discard)(concept)
        return score


Policy = Callable[[Lesson], None]
"""Calls `lesson.ask` for as long as it has something to teach."""


def teach(course: Course, pupil: Pupil, policy: Policy, seed: int | str = 0) -> Result:
    lesson = Lesson(course, pupil, seed)
    with suppress(_Over):
        policy(lesson)
    return Result(lesson.tasks if lesson.finished else lesson.allowance, lesson.finished)
