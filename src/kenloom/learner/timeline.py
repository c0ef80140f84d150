"""A learner's events in time order, and the state that replaying them gives."""

import math
import time
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from datetime import datetime
from numbers import Real
from operator import attrgetter
from pathlib import Path
from typing import Self

from kenloom import events as kinds
from kenloom.adapt import Step
from kenloom.adapt.belief_history import BeliefHistory
from kenloom.adapt.learner_state import LearnerState
from kenloom.adapt.scorer_sets import weights_for
from kenloom.compiled import compile_first
from kenloom.course.content import Course
from kenloom.errors import KenloomError, unknown
from kenloom.events import Event
from kenloom.files import read_document, write_document
from kenloom.language import tr
from kenloom.learner.checkpoints import Checkpoints
from kenloom.models import Model, resolve_model
from kenloom.models.chosen import chosen_model
from kenloom.profile.facts import LearnerFacts

When = datetime | float | str | None
Concepts = str | Iterable[str] | None
FORMAT_VERSION = 1
MOST_LISTED = 1_000_000
LONG_REPLAY = 2000
_time_of = attrgetter("at")


class Timeline:
    course: Course
    model: Model
    _applied: int
    _belief_history: BeliefHistory | None
    _checkpoints: Checkpoints | None

    def __init__(
        self,
        course: Course,
        model: str | Path | Model | None = None,
        *,
        events: Iterable[Event] = (),
        scorers: str | Mapping[str, float] | None = None,
    ) -> None:
        if not isinstance(course, Course):
            raise KenloomError(f"Learner needs a course from load_course(), not {course!r}.")
        self._asked_for = None if model is None else resolve_model(model), scorers
        self._events: list[Event] = []
        self._by_id: dict[str, Event] = {}
        self._regrades: dict[str, list[Event]] = {}
        """By their answer's id."""
        self._take(course)
        self._pinned: Mapping[str, str] = {}
        for event in events:
            self.record(event)

    def __repr__(self) -> str:
        return f"<Learner in {self.course.id!r} with {len(self._events)} events>"

    @property
    def events(self) -> tuple[Event, ...]:
        """All that happened, in time order, with each answer as it was last graded."""
        return tuple(self._events)

    @property
    def recorded(self) -> tuple[Event, ...]:
        """The same as it was recorded: the answers with their first scores, and the regrades."""
        return tuple(sorted(self._by_id.values(), key=_time_of))

    def record(self, event: Event) -> None:
        """Add an event, however late. Recording the same one again does nothing."""
        if event.id in self._by_id:
            if self._by_id[event.id] != event:
                raise KenloomError(f"Another event already has the id {event.id!r}.")
            return
        self._by_id[event.id] = event
        if isinstance(event, kinds.Enrolment):
            self._join(event)
        if isinstance(event, kinds.Regrade):
            self._regrades.setdefault(event.answer, []).append(event)
            if not isinstance(answer := self._by_id.get(event.answer), kinds.Answer):
                return
            place = bisect_left(self._events, answer.at, key=_time_of)
            while self._events[place].id != answer.id:
                place += 1
            self._events[place] = self._as_it_counts(answer)
        else:
            place = len(self._events)
            if place and event.at < self._events[-1].at:
                place = bisect_right(self._events, event.at, key=_time_of)
            self._events.insert(place, self._as_it_counts(event))
        if place < self._applied:
            self._rewind(place)
        if self._belief_history and place < self._belief_history.length:
            self._belief_history = None

    def save(self, path: str | Path) -> None:
        """Write the events as JSON. They are all that there is to a learner."""
        content = {"course": self.course.id, "events": [kinds.to_data(e) for e in self.recorded]}
        write_document(Path(path), "learner", FORMAT_VERSION, content)

    @classmethod
    def load(
        cls, path: str | Path, course: Course, model: str | Path | Model | None = None
    ) -> Self:
        """Replay a saved learner in the course as it is now, under any model."""
        saved = read_document(Path(path), "learner", FORMAT_VERSION).get("events")
        if not isinstance(saved, list):
            raise KenloomError(f"{path} has no list of events.")
        learner = cls(course, model)
        for number, data in enumerate(saved, start=1):
            try:
                learner.record(kinds.from_data(data))
            except KenloomError as error:
                raise KenloomError(f"{path}, event {number}: {error}") from error
        return learner

    def _take(self, course: Course) -> None:
        """Go by this course's settings, but for those that the caller gave."""
        model, scorers = self._asked_for
        self.course, self.model = course, chosen_model(course) if model is None else model
        self._weights = weights_for(course.adaptation, scorers)
        self._state, self._applied = self._new_state(), 0
        self._belief_history = self._checkpoints = None

    def _join(self, joined: kinds.Enrolment) -> None:
        experiment = self.course.experiment
        if experiment and joined.experiment == experiment.name and joined.arm in experiment.arms:
            self._take(self.course.by_arm[joined.arm])

    def _as_it_counts(self, event: Event) -> Event:
        regrades = self._regrades.get(event.id)
        return kinds.regraded([event, *regrades])[0] if regrades else event

    def _view(self, at: When) -> tuple[LearnerState, float]:
        """The state after the events up to `at`, and `at` in seconds."""
        now = self._seconds(at)
        if at is None and self._events:
            now = max(now, float(self._events[-1].at))
        end = bisect_right(self._events, now, key=_time_of)
        if end < self._applied:
            self._rewind(end)
        if end - self._applied >= LONG_REPLAY:
            compile_first()
        while self._applied < end:
            self._state.apply(self._events[self._applied])
            self._applied += 1
            if self._checkpoints:
                self._checkpoints.offer(self._state, self._applied)
        return self._state, now

    def _facts(self, at: When, context: Mapping[str, str] | None = None) -> LearnerFacts:
        state, now = self._view(at)
        for name in context or ():
            kinds.one_of("A context's field", name, kinds.CONTEXT)
        given = kinds.Context(id="-", at=now, **context).given if context else {}
        return state.facts(now, {**self._pinned, **given})

    def _new_state(self) -> LearnerState:
        return LearnerState(self.course, self.model, self._weights)

    def _rewind(self, place: int) -> None:
        """Go back to before the event at `place`. Only those who need checkpoints pay for them."""
        self._checkpoints = self._checkpoints or Checkpoints(self.course, self.model, self._events)
        self._checkpoints.forget_after(place)
        self._state, self._applied = self._checkpoints.latest() or (self._new_state(), 0)

    def _concepts(self, goal: str | Step | Iterable[str | Step]) -> tuple[str, ...]:
        given = [goal] if isinstance(goal, str | Step) else goal
        concepts = [each.concept if isinstance(each, Step) else each for each in given]
        for concept in concepts:
            require(tr("concept"), concept, self.course.concepts)
        return tuple(dict.fromkeys(concepts))

    @staticmethod
    def _seconds(at: When) -> float:
        if at is None:
            return time.time()
        if isinstance(at, datetime):
            return at.timestamp()
        if isinstance(at, Real) and math.isfinite(at):
            return float(at)
        try:
            return datetime.fromisoformat(str(at)).timestamp()
        except ValueError:
            raise KenloomError(
                f"at must be a datetime, an ISO 8601 text or seconds since 1970, not {at!r}."
            ) from None


def require(noun: str, name: str, known: Mapping[str, object]) -> None:
    if not isinstance(name, str) or name not in known:
        raise unknown(noun, name, known)


def whole_number(name: str, given: int, least: int) -> int:
    if not isinstance(given, int) or not least <= given <= MOST_LISTED:
        raise KenloomError(
            f"{name} must be a whole number from {least} to {MOST_LISTED:,}, not {given!r}."
        )
    return given
