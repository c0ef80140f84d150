"""A bounded cache of learners. Each is only ever fed from the table, so workers cannot disagree."""

import json
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Lock, RLock
from typing import Any, NamedTuple

from kenloom.adapt.belief_history import MOST_ESTIMATES
from kenloom.course import Course
from kenloom.events import Event, from_data
from kenloom.learner import Learner
from kenloom.results import Moment
from kenloom.web.store.sql import Row, fetch

BUDGET = 128 << 20
# Bytes, as tracemalloc finds them. An event costs the length of its text besides.
_EVENT, _LEARNER, _CONCEPT_OR_ITEM = 400, 20_000, 64
_ESTIMATE = 2000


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


class _CachedLearner:
    def __init__(self, course: Course, log: int) -> None:
        self.learner, self.lock = _Held(course), RLock()
        self._size = _LEARNER + _CONCEPT_OR_ITEM * (len(course.concepts) + len(course.items))
        self.charged = 0
        """How much of its size the cache has counted."""
        self.log, self._length = log, 0
        self._voided: set[str] = set()

    @property
    def size(self) -> int:
        if not self.learner.has_history:
            return self._size
        estimate = _ESTIMATE + _CONCEPT_OR_ITEM * len(self.learner.course.concepts)
        return 2 * self._size + min(self._length, MOST_ESTIMATES) * estimate

    def catch_up(self, length: int) -> None:
        if length <= self._length:
            return
        rows = rows_from(self.log, self._length)
        if voided := {event_id for event_id, voids, _ in rows if voids}:
            self._voided |= voided
            kept = (event for event in self.learner.recorded if event.id not in voided)
            self.learner = _Held(self.learner.course, events=kept)
        texts = [data for event_id, _, data in rows if event_id not in self._voided]
        for event in parse_events(texts):
            self.learner.record(event)
        self._size += _EVENT * len(rows) + sum(map(len, texts))
        self._length += len(rows)


class LearnerCache:
    """The least recently used go first, once their estimated bytes pass the budget."""

    def __init__(self, budget: int) -> None:
        self.budget, self.size = budget, 0
        self._held: OrderedDict[tuple[Course, str], _CachedLearner] = OrderedDict()
        self._editions: dict[str, Course] = {}
        self._lock = Lock()

    @contextmanager
    def open(self, course: Course, learner_id: str, head: Head) -> Iterator[Learner]:
        key = course, learner_id
        with self._lock:
            if self._editions.get(course.id) is not course:
                self._drop_course(course.id)
                self._editions[course.id] = course
            cached = self._held.get(key)
            if cached is None or cached.log != head.log:
                self.size -= cached.charged if cached else 0
                cached = self._held[key] = _CachedLearner(course, head.log)
            self._held.move_to_end(key)
        with cached.lock:
            cached.catch_up(head.length)
            try:
                yield cached.learner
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

    def _charge(self, key: tuple[Course, str], cached: _CachedLearner) -> None:
        with self._lock:
            if self._held.get(key) is cached:
                self.size += cached.size - cached.charged
                cached.charged = cached.size
            while self.size > self.budget and len(self._held) > 1:
                self.size -= self._held.popitem(last=False)[1].charged


learner_cache = LearnerCache(BUDGET)
