"""A simulated class's last few weeks: practice that the engine chose, and a quiz for everyone."""

from collections.abc import Collection, Iterator
from fractions import Fraction
from random import Random
from typing import NamedTuple

from kenloom.course import Course, Item
from kenloom.events import DAY, Answer, Event
from kenloom.lab.simulation import Family, Pupil
from kenloom.lab.simulation.practice_graph import needs_of
from kenloom.learner import Learner

TASKS_A_SITTING = 8
BUG_SHOWS = 0.85


class Habits(NamedTuple):
    tasks: int
    brought: float
    """The share of the course that they know at the start."""
    last_day: float
    """When they last worked, in seconds since 1970."""
    blocked: Collection[str] = ()
    """Concepts that practice alone will not teach them."""
    bug: str | None = None
    """A misconception that they hold."""


def simulated_history(
    course: Course,
    habits: Habits,
    seed: str,
    *,
    quiz: Collection[str] = (),
    miskeyed: Collection[str] = (),
    family: Family | None = None,
) -> tuple[Event, ...]:
    """On a `miskeyed` item, a pupil who solves it gives one and the same answer, marked wrong."""
    rng, learner = Random(f"{seed} habits"), Learner(course)
    pupil = Pupil(course, family or Family(sudden=0.3), seed, habits.brought)
    asked = list(quiz)
    for number, at in enumerate(_times(habits.tasks + len(asked), habits.last_day, rng)):
        # With nothing left to learn, they revise.
        if number >= habits.tasks:
            name, difficulty = asked.pop(), None
        elif task := learner.next_task(at=at) or learner.next_task(
            concept=rng.choice(list(needs_of(course))), at=at
        ):
            name, difficulty = task.item, task.difficulty
        else:
            continue
        task_seed = rng.getrandbits(31) if course.items[name].generated else None
        item = course.task(name, difficulty, task_seed or 0)
        learns = not any(concept in habits.blocked for concept in item.concepts)
        score, response = _respond(item, pupil.answer(name, difficulty, at, learn=learns), rng)
        buggy = [bug.answer for bug in item.bugs if bug.misconceptions == {habits.bug}]
        if buggy and rng.random() < BUG_SHOWS:
            score, response = 0.0, buggy[0]
        elif name in miskeyed:
            score, response = _under_wrong_key(item, score, rng)
        answer = Answer(
            id=f"simulated-{number}",
            at=at,
            item=name,
            score=score,
            response=response,
            difficulty=difficulty,
            seed=task_seed,
            values=item.values,
        )
        learner.record(answer)
    return learner.events


def _times(count: int, end: float, rng: Random) -> Iterator[float]:
    sittings = -(-count // TASKS_A_SITTING)
    days = sorted(rng.sample(range(1, 2 * sittings + 1), max(sittings - 1, 0)), reverse=True)
    for number in range(count):
        sitting, place = divmod(number, TASKS_A_SITTING)
        yield end - [*days, 0][sitting] * DAY - (TASKS_A_SITTING - place) * 70.0


def _respond(item: Item, score: float, rng: Random) -> tuple[float, str | tuple[str, ...] | None]:
    if item.key is None:
        return score, None
    if score:
        right = item.key.answer
        return score, tuple(map(str, right)) if isinstance(right, list | tuple) else str(right)
    return score, rng.choice(_wrong_responses(item) or [None])


def _under_wrong_key(item: Item, solved: float, rng: Random) -> tuple[float, str | None]:
    """The first wrong response plays the true answer, and the key is one error among others."""
    truth, *errors = _wrong_responses(item) or [None]
    keyed = str(item.key.answer) if item.key else None
    response = truth if solved else rng.choice([*errors, keyed])
    return float(response == keyed and not solved), response


def _wrong_responses(item: Item) -> list[str | None]:
    if (key := item.key) and key.kind == "choice":
        return [option for option in key.options if not key.grade(option).score]
    if key and key.kind == "number":
        try:
            right = Fraction(str(key.answer))
        except ValueError:
            return []
        near = (right - 1, right + 1, right + 10, right - 10, right + 2, 2 * right, right - 2)
        as_given = float if "." in str(key.answer) else Fraction
        return [str(as_given(value)) for value in near if value != right]
    return []
