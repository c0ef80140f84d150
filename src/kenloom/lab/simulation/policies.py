"""Ways to teach. The simple ones start the course over if they reach its end too soon."""

from collections.abc import Iterator
from itertools import cycle

from kenloom.events import DAY
from kenloom.lab.simulation.lesson import Lesson, Policy
from kenloom.lab.simulation.practice_graph import needs_of
from kenloom.learner import Learner

# The usual mastery rule of knowledge tracing, with middling rates.
PRIOR, LEARN, GUESS, SLIP, MASTERED = 0.25, 0.15, 0.2, 0.1, 0.95


def kenloom(lesson: Lesson) -> None:
    """A placement test, and then `next_task` with the course's own settings."""
    learner = Learner(lesson.course)
    test = learner.placement()
    while item := test.next_item():
        at = lesson.now
        test.answer(item, lesson.ask(item, test=True), at=at)
    _follow(lesson, learner)


def alosi(lesson: Lesson) -> None:
    _follow(lesson, Learner(lesson.course, "bkt", scorers="alosi"))


def adlete(lesson: Lesson) -> None:
    _follow(lesson, Learner(lesson.course, "pooling", scorers="adlete"))


def three_in_a_row(lesson: Lesson) -> None:
    for items in _in_order(lesson):
        run = 0
        while run < 3:
            run = run + 1 if lesson.ask(next(items)) else 0


def bkt_threshold(lesson: Lesson) -> None:
    for items in _in_order(lesson):
        known = PRIOR
        while known < MASTERED:
            right = lesson.ask(next(items))
            if_known, if_not = (1.0 - SLIP, GUESS) if right else (SLIP, 1.0 - GUESS)
            known = known * if_known / (known * if_known + (1.0 - known) * if_not)
            known += (1.0 - known) * LEARN


def at_random(lesson: Lesson) -> None:
    items = list(lesson.course.items)
    while True:
        lesson.ask(lesson.rng.choice(items))


def all_seeing(lesson: Lesson) -> None:
    """Always the first concept that the pupil does not know, so never a blocked one.

    Where prerequisites make no difference, it takes the quickest to learn first.
    """
    pupil, order = lesson.pupil, list(lesson.pupil.needs)
    if pupil.family.blocked_pace == 1.0:
        order.sort(key=lambda concept: -pupil.rates[concept].learn)
    while concept := next((c for c in order if not pupil.knows(c, lesson.now)), None):
        while not pupil.knows(concept, lesson.now):
            lesson.ask(lesson.rng.choice(lesson.course.items_on[concept]))


BEST, USUAL = "all-seeing", "three-in-a-row"
POLICIES: dict[str, Policy] = {
    "kenloom": kenloom,
    USUAL: three_in_a_row,
    "bkt-0.95": bkt_threshold,
    "alosi": alosi,
    "adlete": adlete,
    "random": at_random,
    BEST: all_seeing,
}


def _follow(lesson: Lesson, learner: Learner) -> None:
    """With nothing left to do, the pupil comes back within a day of their next review."""
    while True:
        while task := learner.next_task(at=(at := lesson.now)):
            score = lesson.ask(task.item, task.difficulty)
            learner.answer(task.item, score, difficulty=task.difficulty, at=at)
        beliefs = learner.beliefs(at=at)
        dates = (beliefs.next_review(concept) for concept in beliefs)
        if not (ahead := [date.timestamp() for date in dates if date and date.timestamp() > at]):
            return
        lesson.wait_until(min(ahead) + DAY)


def _in_order(lesson: Lesson) -> Iterator[Iterator[str]]:
    """For each concept in turn, its items, endlessly."""
    return cycle([cycle(lesson.course.items_on[concept]) for concept in needs_of(lesson.course)])
