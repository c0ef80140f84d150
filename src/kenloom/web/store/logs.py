"""The event log, and the learners that are rebuilt from it."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from django.db import connection

from kenloom.course import Course
from kenloom.errors import KenloomError
from kenloom.events import Enrolment, Event, from_data, regraded, to_data
from kenloom.learner import Learner
from kenloom.web.store.appending import Conflict as Conflict
from kenloom.web.store.appending import Entry, Overtaken, append
from kenloom.web.store.learner_cache import head_of, learner_cache
from kenloom.web.store.models import Log


class Receipt(NamedTuple):
    event: Event
    """As the log holds it, which for a repeat is as it first came."""
    added: bool


class Logged(NamedTuple):
    event: Event
    voided: bool


def append_events(
    course: Course,
    learner_id: str,
    events: Sequence[Event],
    *,
    filled: Mapping[str, Collection[str]] | None = None,
    untimed: Collection[str] = (),
    by_token: Collection[str] = (),
) -> list[Receipt]:
    """Append the events durably, all or none; inside a transaction, as a part of it.

    An id that the log holds adds nothing if its content is the same, and else raises `Conflict`.
    `filled` names, by event id, the fields that the server supplied and a repeat may differ in,
    such as `at` where the sender gave no time. The events whose ids are in `untimed` get the
    time at which they are written, so that those sent at once are not late for one another.
    Those in `by_token` are only the word of a learner's browser, and earn no marks.
    """
    entries = [
        Entry(e.id, to_data(e), (filled or {}).get(e.id, ()), e.id in untimed, e.id in by_token)
        for e in events
    ]
    stored = append(course.id, learner_id, [*entries, *_enrolling(course, events)])
    return [
        Receipt(event if new and event.id not in untimed else from_data(data), new)
        for event, (data, new) in zip(events, stored, strict=False)
    ]


def _enrolling(course: Course, events: Sequence[Event]) -> list[Entry]:
    """Each answer brings a draw of an arm, and the log keeps only the first."""
    experiment = course.experiment
    joined = experiment and Enrolment.drawn(experiment.name, experiment.arms, events)
    return [Entry(joined.id, to_data(joined), filled=("at", "arm"))] if joined else []


def append_knowing(
    course: Course,
    learner_id: str,
    make: Callable[[Learner], Event],
    *,
    filled: Collection[str],
    untimed: bool,
) -> Receipt:
    """Append an event that depends on the learner so far, with no other slipping in between."""
    while True:
        head = head_of(course.id, learner_id)
        with learner_cache.open(course, learner_id, head) as learner:
            event = make(learner)
        with suppress(Overtaken):
            entry = Entry(event.id, to_data(event), filled, untimed)
            entries = [entry, *_enrolling(course, [event])]
            data, added = append(course.id, learner_id, entries, after=head.length)[0]
            return Receipt(from_data(data), added)


def record_event(course: Course, learner_id: str, event: Event) -> bool:
    """Append an event whose id says all. An id that the log holds adds nothing, and gives False."""
    with suppress(Conflict):
        return append_events(course, learner_id, [event])[0].added
    return False


def void_event(course: Course, learner_id: str, event_id: str) -> bool:
    """Leave the event out of replay, even if it has yet to arrive. False if it is void already."""
    if event_id.startswith(Enrolment.id_for("")):
        raise KenloomError("A learner's arm of an experiment is for good, and cannot be voided.")
    entry = Entry(event_id, {}, untimed=True)
    return append(course.id, learner_id, [entry], voids=True)[0].added


def count_events(course_id: str, learner_id: str) -> int:
    """Voided events are counted too."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT length - (SELECT COUNT(*) FROM store_loggedevent WHERE log_id = store_log.id "
            "AND voids = TRUE) FROM store_log WHERE course = %s AND learner_id = %s",
            [course_id, learner_id],
        )
        return next((int(count) for (count,) in cursor.fetchall()), 0)


def latest_events(course_id: str, learner_id: str, most: int) -> list[Event]:
    """The last to arrive that still count. It replays nothing, so a transaction may call it."""
    log, length = head_of(course_id, learner_id)
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT event_id, voids, data FROM store_loggedevent "
            "WHERE log_id = %s AND position >= %s ORDER BY position",
            [log, length - most],
        )
        rows = cursor.fetchall()
    void = {event_id for event_id, voids, _ in rows if voids}
    return regraded(from_data(json.loads(data)) for name, _, data in rows if name not in void)


def list_events(
    course_id: str, learner_id: str, offset: int = 0, limit: int | None = None
) -> list[Logged]:
    """Events in the order of their arrival, which later ones do not change."""
    log, length = head_of(course_id, learner_id)
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT data, EXISTS (SELECT 1 FROM store_loggedevent v WHERE v.log_id = e.log_id "
            "AND v.event_id = e.event_id AND v.voids = TRUE) FROM store_loggedevent e "
            "WHERE log_id = %s AND NOT voids ORDER BY position LIMIT %s OFFSET %s",
            [log, length if limit is None else limit, offset],
        )
        return [Logged(from_data(json.loads(data)), bool(void)) for data, void in cursor.fetchall()]


def list_learner_ids(course_id: str) -> list[str]:
    logs = Log.objects.filter(course=course_id).order_by("pk")
    return list(logs.values_list("learner_id", flat=True))


@contextmanager
def open_learner(course: Course, learner_id: str) -> Iterator[Learner]:
    """The learner as of now, for this thread alone. Never call it inside a transaction."""
    with learner_cache.open(course, learner_id, head_of(course.id, learner_id)) as learner:
        yield learner
