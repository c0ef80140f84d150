"""A bounded cache of learners. Each is only ever fed from the table, so workers cannot disagree."""

import json
from abc import ABC, abstractmethod
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from threading import Lock, RLock
from typing import Any, NamedTuple, TypeVar, cast

from kenloom.adapt.belief_history import MOST_ESTIMATES
from kenloom.classroom.marker import Arrival, Marker, lowers_marks
from kenloom.course import Course
from kenloom.events import Event, from_data
from kenloom.learner import Learner
from kenloom.results import Moment
from kenloom.web.store.sql import Row, fetch

BUDGET = 128 << 20
# Bytes, as tracemalloc finds them. An event costs the length of its text besides.
_EVENT, _LEARNER, _CONCEPT_OR_ITEM = 400, 20_000, 64
_ESTIMATE, _ARRIVAL = 2000, 200


class Head(NamedTuple):
    log: int
    """A log that is erased and begun again has a new number."""
    length: int


NO_LOG = Head(0, 0)


def head_of(course_id: str, learner_id: str) -> Head:
    sql = "SELECT id, length FROM store_log WHERE course = %s AND learner_id = %s"
    return Head(*rows[0]) if (rows := fetch(sql, course_id, learner_id)) else NO_LOG


def rows_from(log: int, position: int) -> list[Row]:
    return fetch(
        "SELECT event_id, voids, data FROM store_loggedevent "
        "WHERE log_id = %s AND position >= %s ORDER BY position",
        log,
        position,
    )


def parse_events(texts: Sequence[str]) -> Iterator[Event]:
    return map(from_data, json.loads(f"[{','.join(texts)}]"))  # One long text parses sooner.


class _Held(Learner):
    """A learner that has been asked for its history keeps a second replay, and its estimates."""

    has_history = False

    def history(self, *arguments: Any, **options: Any) -> list[Moment]:
        self.has_history = True
        return super().history(*arguments, **options)


class _Cached(ABC):
    """Something that follows one log."""

    def __init__(self, course: Course, log: int) -> None:
        self.log, self.length, self.lock = log, 0, RLock()
        self._size = _LEARNER + _CONCEPT_OR_ITEM * (len(course.concepts) + len(course.items))
        self.charged = 0
        """How much of its size the cache has counted."""
        self._voided: set[str] = set()

    @property
    def size(self) -> int:
        return self._size

    @abstractmethod
    def catch_up(self) -> None:
        """Read the rows from `length` on."""


class _CachedLearner(_Cached):
    def __init__(self, course: Course, log: int) -> None:
        super().__init__(course, log)
        self.learner = _Held(course)

    @property
    def size(self) -> int:
        if not self.learner.has_history:
            return self._size
        estimate = _ESTIMATE + _CONCEPT_OR_ITEM * len(self.learner.course.concepts)
        return 2 * self._size + min(self.length, MOST_ESTIMATES) * estimate

    def catch_up(self) -> None:
        rows = rows_from(self.log, self.length)
        if voided := {event_id for event_id, voids, _ in rows if voids}:
            self._voided |= voided
            kept = (event for event in self.learner.recorded if event.id not in voided)
            self.learner = _Held(self.learner.course, events=kept)
        texts = [data for event_id, _, data in rows if event_id not in self._voided]
        for event in parse_events(texts):
            self.learner.record(event)
        self._size += _EVENT * len(rows) + sum(map(len, texts))
        self.length += len(rows)


class CachedMarker(_Cached):
    """Marks need a replay of their own: in order of arrival, and without a browser's own word."""

    def __init__(self, course: Course, log: int) -> None:
        super().__init__(course, log)
        self._course, self._size_when_empty = course, self._size
        self.marker, self.lowered = Marker(course), -1
        """The position of the last row that may lower a mark."""

    def catch_up(self) -> None:
        rows = fetch(
            "SELECT position, event_id, voids, data, arrived, by_token FROM store_loggedevent "
            "WHERE log_id = %s AND position >= %s ORDER BY position",
            self.log,
            self.length,
        )
        voided = {event_id: position for position, event_id, voids, *_ in rows if voids}
        self._voided.update(voided)
        standing = [row for row in rows if row[1] not in self._voided]
        texts = [row[3] for row in standing]
        arrivals = [
            Arrival(event, arrived or event.at, position, bool(by_token))
            for event, (position, *_, arrived, by_token) in zip(
                parse_events(texts), standing, strict=True
            )
        ]
        lowering = [*voided.values(), *(a.position for a in arrivals if lowers_marks(a.event))]
        if lowering and self.length:  # What was marked so far may be too high, so read it all.
            self.marker, self.length, self._size = Marker(self._course), 0, self._size_when_empty
            self.catch_up()
            return
        for arrival in arrivals:
            self.marker.add(arrival)
        self.lowered = max(lowering, default=self.lowered)
        self._size += (_EVENT + _ARRIVAL) * len(rows) + sum(map(len, texts))
        self.length += len(rows)


C = TypeVar("C", bound=_Cached)
_Key = tuple[Course, type[_Cached], str | int]


class LearnerCache:
    """The least recently used go first, once their estimated bytes pass the budget."""

    def __init__(self, budget: int) -> None:
        self.budget, self.size = budget, 0
        self._held: OrderedDict[_Key, _Cached] = OrderedDict()
        self._editions: dict[str, Course] = {}
        self._lock = Lock()

    @contextmanager
    def open(self, course: Course, learner_id: str, head: Head) -> Iterator[Learner]:
        with self._open(_CachedLearner, course, learner_id, head) as cached:
            yield cached.learner

    def open_marker(
        self, course: Course, head: Head, *, keep: bool = True
    ) -> AbstractContextManager[CachedMarker]:
        """Never call it inside a transaction, whose rows might not last."""
        # Marking that began before the course was edited must not drop the new edition's learners.
        if keep and self._editions.get(course.id, course) is course:
            return self._open(CachedMarker, course, head.log, head)
        passing = CachedMarker(course, head.log)
        passing.catch_up()
        return nullcontext(passing)

    @contextmanager
    def _open(self, kind: type[C], course: Course, whose: str | int, head: Head) -> Iterator[C]:
        key = course, kind, whose
        with self._lock:
            if self._editions.get(course.id) is not course:
                self._drop_course(course.id)
                self._editions[course.id] = course
            cached = self._held.get(key)
            if cached is None or cached.log != head.log:
                self.size -= cached.charged if cached else 0
                cached = self._held[key] = kind(course, head.log)
            self._held.move_to_end(key)
        with cached.lock:
            if cached.length < head.length:
                cached.catch_up()
            try:
                yield cast(C, cached)
            finally:
                self._charge(key, cached)

    def clear(self) -> None:
        with self._lock:
            self._held.clear()
            self.size = 0

    def _drop_course(self, course_id: str) -> None:
        """Its learners would keep each earlier edition of a course in memory."""
        for key in [key for key in self._held if key[0].id == course_id]:
            self.size -= self._held.pop(key).charged

    def _charge(self, key: _Key, cached: _Cached) -> None:
        with self._lock:
            if self._held.get(key) is cached:
                self.size += cached.size - cached.charged
                cached.charged = cached.size
            while self.size > self.budget and len(self._held) > 1:
                self.size -= self._held.popitem(last=False)[1].charged


learner_cache = LearnerCache(BUDGET)
