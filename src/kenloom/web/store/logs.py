"""The event log, and the learners that are rebuilt from it."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from kenloom.course import Course
from kenloom.errors import KenloomError
from kenloom.events import Enrolment, Event, from_data, regraded, to_data
from kenloom.learner import Learner
from kenloom.web.store.appending import Conflict as Conflict
from kenloom.web.store.appending import Entry, Overtaken, append, append_each
from kenloom.web.store.learner_cache import head_of, learner_cache, parse_events, rows_from
from kenloom.web.store.models import Log
from kenloom.web.store.sql import Row, fetch, fetch_with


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
    entries = _entries(course, events, filled or {}, untimed, by_token)
    return [
        Receipt(event if added and event.id not in untimed else from_data(data), added)
        for event, (data, added) in zip(
            events, append(course.id, learner_id, entries), strict=False
        )
    ]


def append_events_of(
    course: Course,
    events_of: Mapping[str, Sequence[Event]],
    filled: Mapping[str, Collection[str]],
    by_token: Collection[str] = (),
) -> int:
    """`append_events` for many learners, all or none. Gives how many of the events were new."""
    entries = {who: _entries(course, own, filled, (), by_token) for who, own in events_of.items()}
    stored = append_each(course.id, entries)
    return sum(each.added for who, own in events_of.items() for each in stored[who][: len(own)])


def _entries(
    course: Course,
    events: Sequence[Event],
    filled: Mapping[str, Collection[str]],
    untimed: Collection[str],
    by_token: Collection[str],
) -> list[Entry]:
    """One for each event, and then any enrolment."""
    own = [
        Entry(e.id, to_data(e), filled.get(e.id, ()), e.id in untimed, e.id in by_token)
        for e in events
    ]
    return own + _enrolling(course, events)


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
    rows = fetch(
        "SELECT length - (SELECT COUNT(*) FROM store_loggedevent WHERE log_id = store_log.id "
        "AND voids = TRUE) FROM store_log WHERE course = %s AND learner_id = %s",
        course_id,
        learner_id,
    )
    return int(rows[0][0]) if rows else 0


def latest_events(course_id: str, learner_id: str, most: int) -> list[Event]:
    """The last to arrive that still count. It replays nothing, so a transaction may call it."""
    log, length = head_of(course_id, learner_id)
    return counted_events(rows_from(log, length - most))


def counted_events(rows: Sequence[Row]) -> list[Event]:
    """From rows of `event_id`, `voids` and `data`: without the voided, and as last graded."""
    voided = {event_id for event_id, voids, _ in rows if voids}
    return regraded(parse_events([data for event_id, _, data in rows if event_id not in voided]))


def latest_times_on(
    course_id: str, asked: Collection[tuple[str, str]], most: int
) -> dict[str, dict[str, list[float]]]:
    """By learner and item: the times of the events on it among the last `most` to arrive."""
    # The pattern only has to let through every event on the item. `_` matches any character.
    patterns = [(name, f'%"item": {json.dumps(item)}%'.replace("\\", "_")) for name, item in asked]
    rows = fetch_with(
        patterns,
        "SELECT g.learner_id, e.data FROM ({rows}) AS v CROSS JOIN store_log g "
        "CROSS JOIN store_loggedevent e WHERE g.learner_id = v.column1 AND g.course = %s "
        "AND e.log_id = g.id AND e.position >= g.length - %s AND e.data LIKE v.column2",
        course_id,
        most,
    )
    times: dict[str, dict[str, list[float]]] = {}
    for learner_id, text in rows:
        data = json.loads(text)
        times.setdefault(learner_id, {}).setdefault(data.get("item"), []).append(data["at"])
    return times


def list_events(
    course_id: str, learner_id: str, offset: int = 0, limit: int | None = None
) -> list[Logged]:
    """Events in the order of their arrival, which later ones do not change."""
    log, length = head_of(course_id, learner_id)
    rows = fetch(
        "SELECT data, EXISTS (SELECT 1 FROM store_loggedevent v WHERE v.log_id = e.log_id "
        "AND v.event_id = e.event_id AND v.voids = TRUE) FROM store_loggedevent e "
        "WHERE log_id = %s AND NOT voids ORDER BY position LIMIT %s OFFSET %s",
        log,
        length if limit is None else limit,
        offset,
    )
    events = parse_events([data for data, _ in rows])
    return [Logged(event, bool(void)) for event, (_, void) in zip(events, rows, strict=True)]


def list_learner_ids(course_id: str) -> list[str]:
    logs = Log.objects.filter(course=course_id).order_by("pk")
    return list(logs.values_list("learner_id", flat=True))


@contextmanager
def open_learner(course: Course, learner_id: str) -> Iterator[Learner]:
    """The learner as of now, for this thread alone. Never call it inside a transaction."""
    with learner_cache.open(course, learner_id, head_of(course.id, learner_id)) as learner:
        yield learner
