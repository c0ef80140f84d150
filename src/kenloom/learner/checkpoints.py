"""Recent copies of a learner's state, so that a slightly late event need not replay everything."""

from collections import deque
from collections.abc import Sequence
from copy import deepcopy

from kenloom.adapt.learner_state import LearnerState
from kenloom.course.content import Course
from kenloom.events import Event
from kenloom.models import UNFITTED_FILTER, Model, layout_of
from kenloom.models.graded import Configured

EVERY, KEPT = 32, 3
WORTH_IT_FROM = 256


class Checkpoints:
    def __init__(self, course: Course, model: Model, events: Sequence[Event]) -> None:
        """`events` is the learner's own list, which goes on growing."""
        self._shared = [course, layout_of(course), model, UNFITTED_FILTER]
        if isinstance(model, Configured):
            self._shared.append(model.plan(course))
        self._events = events
        # Nothing says that the state of a user's own model can be copied.
        self._copyable = type(model).__module__.startswith("kenloom.")
        self._kept: deque[tuple[int, LearnerState]] = deque(maxlen=KEPT)

    def offer(self, state: LearnerState, applied: int) -> None:
        """`state` has taken the first `applied` events."""
        near_end = applied >= max(WORTH_IT_FROM, len(self._events) - EVERY * KEPT)
        if self._copyable and near_end and applied % EVERY == 0:
            state.profile.goals.catch_up()  # Or each return to here would weigh every sign again.
            self._kept.append((applied, self._copy(state)))

    def forget_after(self, place: int) -> None:
        while self._kept and self._kept[-1][0] > place:
            self._kept.pop()

    def latest(self) -> tuple[LearnerState, int] | None:
        return (self._copy(self._kept[-1][1]), self._kept[-1][0]) if self._kept else None

    def _copy(self, state: LearnerState) -> LearnerState:
        return deepcopy(state, {id(each): each for each in (*self._shared, *self._events)})
