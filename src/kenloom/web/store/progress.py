"""Progress that comes from the log. It is kept, so that only a log that has grown is replayed."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from django.db import IntegrityError, connection, transaction

from kenloom.classroom.assignments import Work
from kenloom.classroom.learner_summary import edition_of
from kenloom.classroom.progress import (
    AFRESH,
    Arrival,
    Earlier,
    Progress,
    lowers_marks,
    progress_in_log,
    questions_done,
)
from kenloom.course import Course
from kenloom.web.store.digests import digest_of
from kenloom.web.store.learner_cache import head_of, parse_events
from kenloom.web.store.models import Account, Assignment, KeptProgress, Log, LoggedEvent
from kenloom.web.store.summaries import QUICK_REPLAY

Cell = tuple[int, int]
"""An assignment's number and an account's."""

_STAMPS = ("work", "edition", "length")


def work_digest(work: Work) -> str:
    return digest_of(repr(work))[:16]


def logged_progress(
    course: Course, assignments: Sequence[Assignment], learners: Sequence[Account], *, patient: bool
) -> tuple[dict[Cell, Progress], int]:
    """Also gives how many learners' latest work was left out, which is none if `patient`."""
    if not assignments:
        return {}, 0
    edition, by_id = edition_of(course)[:16], {each.learner_id: each.pk for each in learners}
    works = {each.pk: each.work for each in assignments}
    digests = {number: work_digest(work) for number, work in works.items()}
    logs = Log.objects.filter(course=course.id, learner_id__in=list(by_id))
    heads = {by_id[who]: (log, n) for who, log, n in logs.values_list("learner_id", "pk", "length")}
    found: dict[Cell, Progress] = {}
    stale: dict[int, dict[int, Earlier]] = {pk: dict.fromkeys(works, AFRESH) for pk in heads}
    rows = KeptProgress.objects.filter(assignment__in=list(works), account__in=list(heads))
    for row in rows.values_list("assignment", "account", *_STAMPS, *Progress._fields):
        number, account, work, kept_edition, length = row[:5]
        if work == digests[number]:
            found[number, account] = progress = Progress._make(row[5:])
            if length == heads[account][1] and (kept_edition == edition or progress.share == 1):
                del stale[account][number]
            else:
                stale[account][number] = Earlier(progress, length)
    stale = {account: earlier for account, earlier in stale.items() if earlier}
    if not patient and sum(heads[account][1] for account in stale) > QUICK_REPLAY:
        return found, len(stale)
    kept = []
    for account, earlier in stale.items():
        arrivals, length, lowered = _read_arrivals(heads[account][0])
        starts = [(works[n], e if e.length > lowered else AFRESH) for n, e in earlier.items()]
        for number, now in zip(earlier, progress_in_log(course, arrivals, starts), strict=True):
            found[number, account] = now
            kept.append(
                (number, account, digests[number], edition, length, *now, heads[account][0])
            )
    _keep(kept)
    return found, 0


def practised_items(course: Course, assignment: Assignment, learner: Account) -> dict[str, float]:
    """The written questions that count towards some practice already, with their scores."""
    log = head_of(course.id, learner.learner_id).log
    done = questions_done(course, assignment.work, _read_arrivals(log)[0])
    return {item: best for (item, _), (_, best) in done.items() if not course.items[item].generated}


def count_practised(course: Course, assignment: Assignment, learner: Account) -> int:
    """How many questions count towards some practice already."""
    log = head_of(course.id, learner.learner_id).log
    return len(questions_done(course, assignment.work, _read_arrivals(log)[0]))


def _read_arrivals(log: int) -> tuple[list[Arrival], int, int]:
    """With the log's length, and the position of the last row that may lower a mark, or -1."""
    columns = "event_id", "voids", "data", "arrived", "by_token"
    rows = list(LoggedEvent.objects.filter(log=log).order_by("position").values_list(*columns))
    voided = {row[0]: position for position, row in enumerate(rows) if row[1]}
    standing = [(position, row) for position, row in enumerate(rows) if row[0] not in voided]
    events = parse_events([row[2] for _, row in standing])
    arrivals = [
        Arrival(event, row[3] or event.at, position, row[4])
        for event, (position, row) in zip(events, standing, strict=True)
    ]
    regrades = (each.position for each in arrivals if lowers_marks(each.event))
    return arrivals, len(rows), max([-1, *voided.values(), *regrades])


def _keep(rows: Sequence[tuple[Any, ...]]) -> None:
    if not rows:
        return
    columns = [*_STAMPS, *Progress._fields]
    # Selecting from the log leaves out one that was erased meanwhile. If an assignment was
    # deleted instead, the rest are worked out again next time.
    with suppress(IntegrityError), transaction.atomic(), connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO store_keptprogress (assignment_id, account_id, {', '.join(columns)}) "
            f"SELECT %s, %s{', %s' * len(columns)} FROM store_log WHERE id = %s "
            "ON CONFLICT (assignment_id, account_id) DO UPDATE SET "
            + ", ".join(f"{column} = excluded.{column}" for column in columns)
            + " WHERE store_keptprogress.length <= excluded.length",
            sorted(rows),  # So that two workers cannot deadlock.
        )
