"""What a knowledge model offers. Arrays follow the numbering of the course's `Layout`."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, runtime_checkable

from kenloom.compiled import Floats, Ints
from kenloom.course.content import Course
from kenloom.events import Answer, Assessment, Reading

Evidence = Answer | Assessment | Reading
Grades = tuple[float, float, float, float]
NO_SOURCE = -1
KNOWN_FROM = 0.8


class Estimate(NamedTuple):
    """One learner's knowledge at one moment. Later evidence must not change it."""

    mastery: Floats
    """P(advanced or expert), by concept."""
    unfaded: Floats
    """What mastery would be had no time passed since each concept's last evidence."""
    source: Ints
    """The concept from which each belief was inferred, or NO_SOURCE."""
    grades: Callable[[int], Grades]
    """P(novice), P(beginner), P(advanced) and P(expert) for a concept."""
    recall: Floats | None = None
    """By concept: the chance that what was learned is still there. A model that leaves this out
    has its reviews timed by the unfitted `filter`."""
    time_of_recall: Callable[[int, float], float] | None = None
    """With `recall`: when that of a concept will have fallen to a given chance."""


class Tracer(Protocol):
    """Follows one learner."""

    def observe(self, evidence: Evidence) -> None:
        """Evidence arrives in time order, and names only what the course has.

        It is never a retry or a hinted success. It is a learner's rating of themselves only for a
        model with `takes_self_ratings = True`.
        """

    def estimate(self, at: float) -> Estimate: ...

    def chances(self, items: Ints, difficulties: Floats, at: float) -> Floats:
        """P(right) for each of these items, if presented at the matching difficulty."""


@runtime_checkable
class Model(Protocol):
    def start(self, course: Course) -> Tracer:
        """A tracer for a learner of whom nothing is known yet."""
