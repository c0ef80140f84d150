"""Tasks that tell a learner's bugs apart."""

from collections.abc import Callable, Collection, Mapping

import numpy as np

from kenloom.adapt.checks import difficulty_for
from kenloom.compiled import Floats
from kenloom.course.bugs import DIAGNOSTIC_DIFFICULTY
from kenloom.course.content import Course
from kenloom.language import tr
from kenloom.models.layout import layout_of
from kenloom.results import Task

# A question that was met before is answered partly from memory.
REPEAT_DISCOUNT = 4.0


def telling(course: Course, bugs: Collection[str]) -> Floats:
    """By item, from 0 to 1: how surely it would show one of these bugs."""
    layout = layout_of(course)
    scores = np.zeros(len(layout.items))
    for item, powers in course.shows.items():
        scores[layout.item_number[item]] = max(powers.get(bug, 0.0) for bug in bugs)
    return scores


def task(
    course: Course,
    concept: str | None,
    presentable: bool,
    bugs: Mapping[str, float],
    tries: Floats,
    chance: Callable[[str, float], float],
) -> Task | None:
    """`bugs` has each one's probability, and `chance` takes an item and its difficulty."""
    within = course.graph.within([concept]) if concept else course.concepts
    about_it = (item for concept in within for item in course.practice_on[concept])
    items = [item for item in about_it if course.items[item].presentable or not presentable]
    if (name := _most_telling(course, bugs, items, tries)) is None:
        return None
    item, reason = course.items[name], tr("This tells a mistaken rule from a slip.")
    shown = DIAGNOSTIC_DIFFICULTY if item.generated and item.adjustable else difficulty_for(item)
    about = next(c for c in item.concepts if c in within)
    return Task(name, about, shown, chance(name, shown), reason)


def _most_telling(
    course: Course, chances: Mapping[str, float], items: Collection[str], tries: Floats
) -> str | None:
    """The item that puts most doubt to the test. `tries` is how often each was tried."""

    def worth(item: str) -> float:
        powers, tried = course.shows[item], tries[layout_of(course).item_number[item]]
        doubt = sum(power * chances[bug] * (1.0 - chances[bug]) for bug, power in powers.items())
        repeats = 0 if course.items[item].generated else min(tried, 20)
        return float(doubt / REPEAT_DISCOUNT**repeats)

    return max((item for item in items if item in course.shows), key=worth, default=None)
