"""The next question to put to a learner: one whose answer will count, or else one that says not."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from kenloom.adapt import Task
from kenloom.adapt.scorers import AFTER_A_MISS
from kenloom.course import Course
from kenloom.events import Event
from kenloom.learner import Learner
from kenloom.practice.attempt import Attempt
from kenloom.practice.tries import WILL_NOT_COUNT, latest_answers

MOST_DRAWS = 8


class Question(NamedTuple):
    task: Task
    attempt: Attempt
    counts: bool
    """If not, all that is left was only just tried, and the task's reason says so."""


def next_question(
    learner: Learner,
    at: float,
    random: Random,
    *,
    goal: Sequence[str] | None = None,
    concept: str | None = None,
    skipped: Sequence[str] = (),
    never: Collection[str] = (),
) -> Question | None:
    """`goal` and `concept` are as for `next_task`. `skipped` items, the latest last, are passed
    over for as long as there is anything else, and those in `never` are not asked at all."""
    course, events = learner.course, learner.events
    waiting = waiting_items(course, events, at)
    skip = list(dict.fromkeys(item for item in reversed(skipped) if item in course.items))

    def task_without(items: Collection[str]) -> Task | None:
        left_out = [*never, *items]
        return learner.next_task(goal, concept=concept, skip=left_out, presentable=True, at=at)

    while (task := task_without([*waiting, *skip])) or skip:
        if task is None:
            skip.pop()
        elif (attempt := draw(course, events, task, at, random)).counts(events, at):
            return Question(task, attempt, counts=True)
        else:
            waiting.add(task.item)
    if waiting and (task := task_without(())):
        attempt = draw(course, events, task, at, random)
        return Question(replace(task, reason=WILL_NOT_COUNT), attempt, counts=False)
    return None


def waiting_items(course: Course, events: Sequence[Event], at: float) -> set[str]:
    """The written questions to which an answer would now be a retry."""
    latest: dict[str, bool] = {}
    for answer in latest_answers(events, at):
        latest.setdefault(answer.item, answer.score < 1 or not answer.fresh)
        if len(latest) == AFTER_A_MISS:  # Anything earlier has had its other work.
            break
    written = (course.items[i] for i, missed in latest.items() if missed and i in course.items)
    return {
        item.id
        for item in written
        if item.presentable
        and not item.generated
        and not Attempt(course, item.id).counts(events, at)
    }


def draw(course: Course, events: Sequence[Event], task: Task, at: float, random: Random) -> Attempt:
    """The task with numbers that the learner has not just had, if a few draws find any."""
    attempt = Attempt(course, task.item, task.difficulty)
    for _ in range(MOST_DRAWS if course.items[task.item].generated else 0):
        attempt.seed = random.randrange(2**31)
        attempt.values = course.drawn(task.item, task.difficulty, attempt.seed)
        if attempt.counts(events, at):
            break
    return attempt
