"""Progress that comes from the log. It is kept, so that only a log that has grown is replayed."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from django.db import IntegrityError, connection, transaction

from kenloom.classroom.assignments import Work
from kenloom.classroom.learner_summary import edition_of
from kenloom.classroom.marker import AFRESH, Done, Earlier
from kenloom.classroom.progress import Progress
from kenloom.course import Course
from kenloom.web.store.digests import digest_of
from kenloom.web.store.learner_cache import Head, head_of, learner_cache
from kenloom.web.store.models import Account, Assignment, KeptProgress, Log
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
    heads = {
        by_id[row[0]]: Head(*row[1:]) for row in logs.values_list("learner_id", "pk", "length")
    }
    found: dict[Cell, Progress] = {}
    stale: dict[int, dict[int, Earlier]] = {pk: dict.fromkeys(works, AFRESH) for pk in heads}
    rows = KeptProgress.objects.filter(assignment__in=list(works), account__in=list(heads))
    for row in rows.values_list("assignment", "account", *_STAMPS, *Progress._fields):
        number, account, work, kept_edition, length = row[:5]
        if work == digests[number]:
            found[number, account] = progress = Progress._make(row[5:])
            if length == heads[account].length and (kept_edition == edition or progress.share == 1):
                del stale[account][number]
            else:
                stale[account][number] = Earlier(progress, length)
    stale = {account: earlier for account, earlier in stale.items() if earlier}
    if not patient and sum(heads[account].length for account in stale) > QUICK_REPLAY:
        return found, len(stale)
    kept = []
    for account, earlier in stale.items():
        log = heads[account].log
        # A whole class would push those who are at work out of the cache.
        with learner_cache.open_marker(course, heads[account], keep=len(stale) == 1) as held:
            length, lowered = held.length, held.lowered
            starts = {
                n: (works[n], e if e.length > lowered else AFRESH) for n, e in earlier.items()
            }
            for number, now in held.marker.progress(starts).items():
                found[number, account] = now
                kept.append((number, account, digests[number], edition, length, *now, log))
    _keep(kept)
    return found, 0


def practised_items(course: Course, assignment: Assignment, learner: Account) -> dict[str, float]:
    """The written questions that count towards some practice already, with their scores."""
    done = _questions_done(course, assignment, learner)
    return {item: best for (item, _), (_, best) in done.items() if not course.items[item].generated}


def count_practised(course: Course, assignment: Assignment, learner: Account) -> int:
    """How many questions count towards some practice already."""
    return len(_questions_done(course, assignment, learner))


def _questions_done(course: Course, assignment: Assignment, learner: Account) -> Done:
    with learner_cache.open_marker(course, head_of(course.id, learner.learner_id)) as held:
        return held.marker.questions_done(assignment.work)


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
