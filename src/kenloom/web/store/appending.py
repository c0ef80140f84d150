"""Adding rows to a log. This is the service's hot path, so it is SQL that both databases speak."""

import json
import re
import time
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from kenloom.errors import KenloomError
from kenloom.web.store.commits import commit
from kenloom.web.store.sql import execute_each, fetch_with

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
    return append_each(course_id, {learner_id: entries}, voids=voids, after=after)[learner_id]


def append_each(
    course_id: str,
    entries_of: Mapping[str, Sequence[Entry]],
    *,
    voids: bool = False,
    after: int | None = None,
) -> dict[str, list[Stored]]:
    """`append`, by learner, in the same few queries. For several, call it inside a transaction."""
    for learner_id, entries in entries_of.items():
        check_id(learner_id)
        for entry in entries:
            check_id(entry.id)
        if len(entries) > 1:
            _compare(entries, {})  # A batch at odds with itself must not even create the log.
    # In the order in which every other writer locks logs.
    wanted = {name: entries_of[name] for name in sorted(entries_of) if entries_of[name]}
    write = partial(_write, course_id, wanted, voids, after)
    stored = commit((course_id, *wanted), write) if wanted else {}
    return {learner_id: stored.get(learner_id, []) for learner_id in entries_of}


def check_id(name: str) -> str:
    if not 0 < len(name) <= LONGEST_ID or _UNSTORABLE.search(name):
        raise KenloomError(
            f"An id is 1 to {LONGEST_ID} characters of Unicode without NUL, not {name[:40]!r}."
        )
    return name


def _write(
    course_id: str, entries_of: Mapping[str, Sequence[Entry]], voids: bool, after: int | None
) -> dict[str, list[Stored]]:
    # This locks the logs, so that positions commit in order, and hopes that every entry is new.
    grown = fetch_with(
        [(course_id, learner_id, len(entries)) for learner_id, entries in entries_of.items()],
        "INSERT INTO store_log (course, learner_id, length) {rows} "
        "ON CONFLICT (course, learner_id) "
        "DO UPDATE SET length = store_log.length + excluded.length "
        "RETURNING learner_id, id, length",
    )
    logs = [(name, log, hoped - len(entries_of[name])) for name, log, hoped in grown]
    held: dict[int, dict[str, dict[str, Any]]] = defaultdict(dict)
    for log, event_id, data in fetch_with(
        [(log, entry.id) for name, log, _ in logs for entry in entries_of[name]],
        "SELECT e.log_id, e.event_id, e.data FROM ({rows}) AS v CROSS JOIN store_loggedevent e "
        "WHERE e.log_id = v.column1 AND e.event_id = v.column2 AND e.voids = %s",
        voids,
    ):
        held[log][event_id] = json.loads(data)
    resize = partial(execute_each, "UPDATE store_log SET length = %s WHERE id = %s")
    try:
        if after is not None and any(start != after for _, _, start in logs):
            raise Overtaken
        stored = {name: _compare(entries_of[name], held[log]) for name, log, _ in logs}
    except (Conflict, Overtaken):
        resize([(start, log) for _, log, start in logs])
        raise
    rows, shorter, now = [], [], time.time()
    for name, log, start in logs:
        position = start
        for entry, each in zip(entries_of[name], stored[name], strict=True):
            if each.added:
                if entry.untimed:
                    entry.data["at"] = time.time()
                data = json.dumps(entry.data)
                rows.append((log, position, entry.id, voids, data, now, entry.by_token))
                position += 1
        if position < start + len(stored[name]):
            shorter.append((position, log))
    execute_each(
        "INSERT INTO store_loggedevent (log_id, position, event_id, voids, data, arrived, by_token)"
        " VALUES (%s, %s, %s, %s, %s, %s, %s)",
        rows,
    )
    resize(shorter)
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
