"""A class's summaries, from snapshots, in the same few queries whatever its size."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from django.db import connection, transaction
from django.db.models import QuerySet

from kenloom.classroom.learner_summary import LearnerSummary, edition_of, summary_of
from kenloom.course import Course
from kenloom.events import Event
from kenloom.learner import Learner
from kenloom.web.store.classes import list_learners
from kenloom.web.store.logs import counted_events
from kenloom.web.store.models import Account, Classroom, Log, LoggedEvent

# How many events can be replayed without keeping a page waiting.
QUICK_REPLAY = 2_500


class ClassSummaries(NamedTuple):
    learners: list[Account]
    summaries: Sequence[LearnerSummary]
    behind: int
    """How many of the summaries lack their learner's latest events."""
    outdated: bool
    """Whether any are from before a change to the course."""


def class_summaries(course: Course, classroom: Classroom, *, patient: bool) -> ClassSummaries:
    """Unless `patient`, older snapshots stand in when there is much to replay."""
    learners, edition = list_learners(classroom), edition_of(course)
    rows = _logs(course, classroom).values_list(
        "pk", "learner_id", "length", "snapshot__length", "snapshot__edition", "snapshot__data"
    )
    summaries: dict[str, LearnerSummary] = {}
    missing: dict[int, tuple[str, int]] = {}
    behind: dict[int, tuple[str, int]] = {}
    outdated: dict[int, tuple[str, int]] = {}
    for log, learner_id, length, kept_length, kept_edition, data in rows:
        if kept_edition == edition:
            summaries[learner_id] = LearnerSummary.unpack(course, data)
            if kept_length != length:
                behind[log] = learner_id, length
        elif data and not patient and (earlier := LearnerSummary.carried_over(course, data)):
            summaries[learner_id], outdated[log] = earlier, (learner_id, length)
        else:
            missing[log] = learner_id, length
    if patient or sum(length for _, length in (behind | outdated).values()) <= QUICK_REPLAY:
        missing, behind, outdated = missing | behind | outdated, {}, {}
    if missing:
        summaries |= _replay(course, missing)
    if unstarted := {learner.learner_id for learner in learners} - summaries.keys():
        summaries |= dict.fromkeys(unstarted, summary_of(Learner(course)))
    found = [summaries[learner.learner_id] for learner in learners]
    return ClassSummaries(learners, found, len(behind), bool(outdated))


def class_events(course: Course, classroom: Classroom) -> dict[str, list[Event]]:
    logs = dict(_logs(course, classroom).values_list("pk", "learner_id"))
    return {logs[log]: counted_events(rows) for log, rows in _rows_of(logs).items()}


def _logs(course: Course, classroom: Classroom) -> QuerySet[Log]:
    members = classroom.learners.values("learner_id")
    return Log.objects.filter(course=course.id, learner_id__in=members)


def _replay(course: Course, logs: dict[int, tuple[str, int]]) -> dict[str, LearnerSummary]:
    summaries, snapshots = {}, []
    for log, rows in _rows_of(logs).items():
        summary = summaries[logs[log][0]] = summary_of(Learner(course, events=counted_events(rows)))
        snapshots.append((len(rows), edition_of(course), summary.pack(course), log))
    with transaction.atomic(), connection.cursor() as cursor:
        # Selecting from the log leaves out one that has been erased meanwhile.
        cursor.executemany(
            "INSERT INTO store_snapshot (log_id, length, edition, data) "
            "SELECT id, %s, %s, %s FROM store_log WHERE id = %s ON CONFLICT (log_id) DO UPDATE "
            "SET length = excluded.length, edition = excluded.edition, data = excluded.data",
            snapshots,
        )
    return summaries


def _rows_of(logs: Collection[int]) -> dict[int, list[tuple[str, bool, str]]]:
    rows = LoggedEvent.objects.filter(log__in=list(logs)).order_by("log_id", "position")
    grouped = defaultdict(list)
    for row in rows.values_list("log_id", "event_id", "voids", "data"):
        grouped[row[0]].append(row[1:])
    return grouped
