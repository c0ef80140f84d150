"""Adding rows to a log. This is the service's hot path, so it is SQL that both databases speak."""

import json
import re
import time
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from django.db import transaction

from kenloom.errors import KenloomError
from kenloom.web.store.commits import commit
from kenloom.web.store.sql import execute_each, fetch_with

LONGEST_ID = 512
_Data = dict[str, Any]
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
    data: _Data
    filled: Collection[str] = ()
    """The fields that the server filled in, in which a repeat may differ."""
    untimed: bool = False
    """Whether its `at` is to be the time of writing."""
    by_token: bool = False


class Stored(NamedTuple):
    data: _Data
    """What the log holds under the id."""
    added: bool


class _Append(NamedTuple):
    log: tuple[str, str]
    """A course's id and a learner's."""
    entries: Sequence[Entry]
    voids: bool = False
    after: int | None = None


_Outcome = list[Stored] | Conflict | Overtaken


def append(
    course_id: str,
    learner_id: str,
    entries: Sequence[Entry],
    *,
    voids: bool = False,
    after: int | None = None,
) -> list[Stored]:
    """Add all of the entries that are new, or none, durably; with `after`, to a log that long."""
    _check(learner_id, entries)
    job = _Append((course_id, learner_id), entries, voids, after)
    return _unless_refused(commit(job.log, job, _write)) if entries else []


def append_each(
    course_id: str, entries_of: Mapping[str, Sequence[Entry]]
) -> dict[str, list[Stored]]:
    """`append` for many learners at once. A conflict undoes any transaction that it is in."""
    for learner_id, entries in entries_of.items():
        _check(learner_id, entries)
    jobs = [_Append((course_id, name), entries) for name, entries in entries_of.items() if entries]
    with transaction.atomic(savepoint=False):
        stored = {
            job.log[1]: _unless_refused(outcome)
            for job, outcome in zip(jobs, _write(jobs), strict=True)
        }
    return {learner_id: stored.get(learner_id, []) for learner_id in entries_of}


def check_id(name: str) -> str:
    if not 0 < len(name) <= LONGEST_ID or _UNSTORABLE.search(name):
        raise KenloomError(
            f"An id is 1 to {LONGEST_ID} characters of Unicode without NUL, not {name[:40]!r}."
        )
    return name


def _check(learner_id: str, entries: Sequence[Entry]) -> None:
    check_id(learner_id)
    for entry in entries:
        check_id(entry.id)
    if len(entries) > 1:
        _compare(entries, {})  # A batch at odds with itself must not even create the log.


def _unless_refused(outcome: _Outcome) -> list[Stored]:
    if isinstance(outcome, KenloomError):
        raise outcome
    return outcome


def _write(jobs: Sequence[_Append]) -> list[_Outcome]:
    """All the jobs share the same few queries. One that is refused leaves the others be."""
    offered = Counter(job.log for job in jobs for _ in job.entries)
    # This locks the logs, so that positions commit in order, and hopes that every entry is new.
    # Every process takes its locks in the same order, so none can deadlock.
    grown = fetch_with(
        [(*log, count) for log, count in sorted(offered.items())],
        "INSERT INTO store_log (course, learner_id, length) {rows} "
        "ON CONFLICT (course, learner_id) "
        "DO UPDATE SET length = store_log.length + excluded.length "
        "RETURNING id, length, course, learner_id",
    )
    number_of = {row[2:]: row[0] for row in grown}
    lengths = {row[0]: row[1] - offered[row[2:]] for row in grown}
    held: dict[tuple[int, bool], dict[str, _Data]] = defaultdict(dict)
    for log, voids, event_id, data in fetch_with(
        [(number_of[job.log], entry.id, job.voids) for job in jobs for entry in job.entries],
        "SELECT e.log_id, e.voids, e.event_id, e.data FROM ({rows}) AS v "
        "CROSS JOIN store_loggedevent e "
        "WHERE e.log_id = v.column1 AND e.event_id = v.column2 AND e.voids = v.column3",
    ):
        held[log, voids][event_id] = json.loads(data)
    outcomes, rows, now = list[_Outcome](), [], time.time()
    for job in jobs:
        log = number_of[job.log]
        try:
            if job.after not in (None, lengths[log]):
                raise Overtaken
            outcomes.append(stored := _compare(job.entries, held[log, job.voids]))
        except (Conflict, Overtaken) as refusal:
            outcomes.append(refusal)
            continue
        for entry, each in zip(job.entries, stored, strict=True):
            if each.added:
                if entry.untimed:
                    entry.data["at"] = time.time()
                data = json.dumps(entry.data)
                rows.append((log, lengths[log], entry.id, job.voids, data, now, entry.by_token))
                held[log, job.voids][entry.id] = entry.data
                lengths[log] += 1
    execute_each(
        "INSERT INTO store_loggedevent (log_id, position, event_id, voids, data, arrived, by_token)"
        " VALUES (%s, %s, %s, %s, %s, %s, %s)",
        rows,
    )
    shorter = [(lengths[log], log) for log, hoped, *_ in grown if lengths[log] < hoped]
    execute_each("UPDATE store_log SET length = %s WHERE id = %s", shorter)
    return outcomes


def _compare(entries: Sequence[Entry], held: Mapping[str, _Data]) -> list[Stored]:
    stored, seen = [], dict(held)
    for entry in entries:
        if (first := seen.get(entry.id)) is None:
            seen[entry.id] = entry.data
        elif differing := _differences(entry, first):
            raise Conflict(entry.id, differing)
        stored.append(Stored(seen[entry.id], added=first is None))
    return stored


def _differences(entry: Entry, first: _Data) -> list[str]:
    # Through JSON, a tuple and a list are alike.
    one, other = json.loads(json.dumps([entry.data, first]))
    free = [*entry.filled, "at"] if entry.untimed else entry.filled
    return [f for f in one | other if f not in free and one.get(f) != other.get(f)]
