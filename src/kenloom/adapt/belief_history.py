"""How each belief has moved, from a replay that concepts share and later calls extend."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from kenloom.adapt.learner_state import LearnerState
from kenloom.course.content import Course
from kenloom.events import Answer, Assessment, Dispute, Event, Reading
from kenloom.models.layout import layout_of
from kenloom.models.protocol import Grades
from kenloom.results import Moment

# Whole estimates catch what was inferred. They are large, so a long history keeps only so many.
MOST_ESTIMATES = 64
# A concept's every event is noted until it has this many, and then ever fewer of them.
DENSE_MOMENTS = 32
# Each moment costs an estimate of the whole course, so a replay notes only this many concepts.
GROUP = 128


def concepts_of(event: Event, course: Course) -> Sequence[str]:
    """The concepts on which an event is evidence."""
    if isinstance(event, Answer):
        item = course.counted_items.get(event.item)
        return item.concepts if item else ()
    if isinstance(event, Reading):
        return course.pages[event.page].teaches if event.page in course.pages else ()
    if isinstance(event, Assessment | Dispute) and event.concept in course.concepts:
        return (event.concept,)
    return ()


class BeliefHistory:
    def __init__(self, course: Course, new_state: Callable[[], LearnerState]) -> None:
        self._course, self._number = course, layout_of(course).concept_number
        self._new_state, self._state = new_state, new_state()
        self.length, self._stride = 0, 1
        self._estimates: dict[int, tuple[float, Callable[[int], Grades]]] = {}
        """By how many events had happened, as are the moments."""
        self._moments = defaultdict[str, dict[int, Moment]](dict)
        self._events = defaultdict[str, int](int)
        self._groups: set[int] = set()
        """The groups of concepts whose own moments are kept."""

    def replayed(self, concept: str) -> int:
        """How many events have been replayed for this concept."""
        return self.length if self._group(concept) in self._groups else 0

    def catch_up(self, concept: str, events: Sequence[Event]) -> None:
        """`events` are all so far, and begin with those that were given before."""
        if (group := self._group(concept)) not in self._groups:
            state = self._new_state()
            for length, event in enumerate(events[: self.length], start=1):
                state.apply(event)
                self._note(event, length, state, {group})
            self._groups.add(group)
        estimate = self._state.beliefs
        for event in events[self.length :]:
            at = float(event.at)
            if not self.length:
                self._estimates[0] = at, estimate(at).grades
            self._state.apply(event)
            self.length += 1
            self._note(event, self.length, self._state, self._groups)
            if self.length % self._stride == 0:
                self._estimates[self.length] = at, estimate(at).grades
            if len(self._estimates) > MOST_ESTIMATES:
                self._stride *= 2
                self._estimates = {
                    n: e for n, e in self._estimates.items() if n % self._stride == 0
                }

    def moments(self, concept: str, now: Moment, points: int) -> list[Moment]:
        """The concept's own events come first for a place, and the rest fill what room is left."""
        own = self._moments[concept]
        kept = {n: own[n] for n in _spaced([n for n in own if own[n].at <= now.at], points - 2)}
        others = [n for n, (at, _) in self._estimates.items() if at <= now.at and n not in own]
        for n in _spaced(others, points - 1 - len(kept)):
            kept[n] = self._moment(concept, *self._estimates[n])
        return [*(kept[n] for n in sorted(kept)), now]

    def _group(self, concept: str) -> int:
        return self._number[concept] // GROUP

    def _note(self, event: Event, length: int, state: LearnerState, groups: set[int]) -> None:
        at = float(event.at)
        for concept in concepts_of(event, self._course):
            if self._group(concept) in groups:
                self._events[concept] += 1
                if self._events[concept] % (1 + self._events[concept] // DENSE_MOMENTS) == 0:
                    moment = self._moment(concept, at, state.beliefs(at).grades)
                    self._moments[concept][length] = moment

    def _moment(self, concept: str, at: float, grades_of: Callable[[int], Grades]) -> Moment:
        grades = grades_of(self._number[concept])
        return Moment(grades=grades, mastery=sum(grades[2:]), at=at)


def _spaced(numbers: list[int], most: int) -> list[int]:
    places = np.linspace(0, len(numbers) - 1, min(most, len(numbers)))
    return [numbers[place] for place in places.round().astype(int).tolist()]
