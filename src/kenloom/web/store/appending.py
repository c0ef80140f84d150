"""Adding rows to a log. This is the service's hot path, so it is SQL that both databases speak."""

import json
import re
import time
from collections.abc import Collection, Sequence
from functools import partial
from typing import Any, NamedTuple

from django.db import connection

from kenloom.errors import KenloomError
from kenloom.web.store.commits import commit

LONGEST_ID = 512
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class Conflict(KenloomError):
    """An id that the log holds already came with other content."""

    def __init__(self, event_id: str, differing: Sequence[str]) -> None:
        super().__init__(
            f"Another event already has the id {event_id!r}: it differs in {', '.join(differing)}."
        )
        self.event_id = event_id


class Overtaken(KenloomError):
    """The log is no longer as long as the writer thought."""


class Entry(NamedTuple):
    id: str
    data: dict[str, Any]
    filled: Collection[str] = ()
    """The fields that the server filled in, in which a repeat may differ."""
    untimed: bool = False
    """Whether its `at` is to be the time of writing."""
    by_token: bool = False


class Stored(NamedTuple):
    data: dict[str, Any]
    """What the log holds under the id."""
    added: bool


def append(
    course_id: str,
    learner_id: str,
    entries: Sequence[Entry],
    *,
    voids: bool = False,
    after: int | None = None,
) -> list[Stored]:
    """Add all of the entries that are new, or none, durably; with `after`, to a log that long."""
    for name in (learner_id, *(entry.id for entry in entries)):
        check_id(name)
    if not entries:
        return []
    _compare(entries, {})  # A batch at odds with itself must not even create the log.
    write = partial(_write, course_id, learner_id, entries, voids, after)
    return commit((course_id, learner_id), write)


def check_id(name: str) -> str:
    if not 0 < len(name) <= LONGEST_ID or _UNSTORABLE.search(name):
        raise KenloomError(
            f"An id is 1 to {LONGEST_ID} characters of Unicode without NUL, not {name[:40]!r}."
        )
    return name


def _write(
    course_id: str, learner_id: str, entries: Sequence[Entry], voids: bool, after: int | None
) -> list[Stored]:
    ids = [entry.id for entry in entries]
    with connection.cursor() as cursor:
        # This locks the log, so that positions commit in order, and hopes that every entry is new.
        cursor.execute(
            "INSERT INTO store_log (course, learner_id, length) VALUES (%s, %s, %s) "
            "ON CONFLICT (course, learner_id) "
            "DO UPDATE SET length = store_log.length + excluded.length RETURNING id, length",
            [course_id, learner_id, len(ids)],
        )
        log, hoped = cursor.fetchone()
        cursor.execute(
            "SELECT event_id, data FROM store_loggedevent WHERE log_id = %s AND voids = %s "
            f"AND event_id IN ({', '.join(['%s'] * len(ids))})",
            [log, voids, *ids],
        )
        held = {event_id: json.loads(data) for event_id, data in cursor.fetchall()}
        start = hoped - len(ids)
        resize = "UPDATE store_log SET length = %s WHERE id = %s"
        try:
            if after not in (None, start):
                raise Overtaken
            stored = _compare(entries, held)
        except (Conflict, Overtaken):
            cursor.execute(resize, [start, log])
            raise
        new = [entry for entry, each in zip(entries, stored, strict=True) if each.added]
        now = time.time()
        for entry in new:
            if entry.untimed:
                entry.data["at"] = time.time()
        cursor.executemany(
            "INSERT INTO store_loggedevent "
            "(log_id, position, event_id, voids, data, arrived, by_token) "
            "VALUES (%s, %s, %s, %s, %s, %s, %s)",
            [
                (log, n, entry.id, voids, json.dumps(entry.data), now, entry.by_token)
                for n, entry in enumerate(new, start)
            ],
        )
        if len(new) < len(ids):
            cursor.execute(resize, [start + len(new), log])
    return stored


def _compare(entries: Sequence[Entry], held: dict[str, dict[str, Any]]) -> list[Stored]:
    stored = []
    for entry in entries:
        if (first := held.get(entry.id)) is None:
            held[entry.id] = entry.data
        elif differing := _differences(entry, first):
            raise Conflict(entry.id, differing)
        stored.append(Stored(held[entry.id], added=first is None))
    return stored


def _differences(entry: Entry, first: dict[str, Any]) -> list[str]:
    # Through JSON, a tuple and a list are alike.
    one, other = json.loads(json.dumps([entry.data, first]))
    free = [*entry.filled, "at"] if entry.untimed else entry.filled
    return [f for f in one | other if f not in free and one.get(f) != other.get(f)]
