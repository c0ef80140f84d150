"""Marks, in the same few queries whatever the number of learners and assignments."""

import time
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from kenloom.classroom.assignments import Kind
from kenloom.classroom.marks import UNADJUSTED, Adjustment, Mark, mark_of
from kenloom.classroom.progress import Progress, project_progress
from kenloom.classroom.quizzes import Sat
from kenloom.course import Course
from kenloom.web.store.assignments import Chosen, assignments_for
from kenloom.web.store.models import (
    Account,
    Assignment,
    JoinTime,
    MarkAdjustment,
    QuizSitting,
    Submission,
)
from kenloom.web.store.progress import Cell, logged_progress

_FROM_THE_LOG = (Kind.REACH, Kind.PRACTISE, Kind.READ)
_NONE = Progress()


class Gradebook(NamedTuple):
    rows: list[list[Mark | None]]
    """By learner and then assignment. None where it was not set for them."""
    behind: int
    """How many learners' latest work is not counted yet."""


def gradebook(
    course: Course,
    assignments: Sequence[Assignment],
    learners: Sequence[Account],
    *,
    patient: bool = True,
) -> Gradebook:
    now, accounts = time.time(), [each.pk for each in learners]
    opened = [each for each in assignments if each.opens <= now]
    logged = [each for each in opened if each.kind in _FROM_THE_LOG]
    progress, behind = logged_progress(course, logged, learners, patient=patient)
    progress |= _projects(course, [a for a in opened if a.kind == Kind.PROJECT], accounts)
    progress |= _quizzes([a for a in opened if a.kind == Kind.QUIZ], accounts, now)
    within = {"assignment__in": [each.pk for each in assignments], "account__in": accounts}
    chosen = set(Chosen.objects.filter(**within).values_list("assignment", "account"))
    decided = MarkAdjustment.objects.filter(**within)
    adjusted = {
        row[:2]: Adjustment._make(row[2:])
        for row in decided.values_list("assignment", "account", *Adjustment._fields)
    }
    joins = JoinTime.objects.filter(account__in=accounts).values_list("classroom", "account", "at")
    joined: dict[tuple[int | None, int], float] = {row[:2]: row[2] for row in joins}
    columns = [(each.pk, each.due, each.for_everyone, each.classroom_id) for each in assignments]
    rows = [
        [
            mark_of(
                progress.get(cell, _NONE),
                due,
                adjusted.get(cell, UNADJUSTED),
                now,
                joined.get((classroom, account), 0.0) if for_everyone else 0.0,
            )
            if (cell := (number, account)) in chosen or for_everyone
            else None
            for number, due, for_everyone, classroom in columns
        ]
        for account in accounts
    ]
    return Gradebook(rows, behind)


def own_marks(
    course: Course, account: Account, number: int | None = None
) -> list[tuple[Assignment, Mark]]:
    """A learner's open assignments, or the one with this number, as they may see them."""
    theirs = assignments_for(course.id, account.learner_id)
    if not (assignments := list(theirs if number is None else theirs.filter(pk=number))):
        return []
    [row] = gradebook(course, assignments, [account]).rows
    return [(a, as_shown(a, mark)) for a, mark in zip(assignments, row, strict=True) if mark]


def as_shown(assignment: Assignment, mark: Mark) -> Mark:
    """A quiz's mark is the teacher's alone until they allow it to be seen."""
    if assignment.kind != Kind.QUIZ or assignment.rules.shows_mark or mark.overridden:
        return mark
    return mark._replace(percent=None, progress=mark.progress._replace(share=None))


def _projects(
    course: Course, assignments: Sequence[Assignment], accounts: Sequence[int]
) -> dict[Cell, Progress]:
    setting = defaultdict(list)
    for assignment in assignments:
        setting[assignment.targets[0]].append(assignment.pk)
    rows = Submission.objects.filter(course=course.id, project__in=setting, account__in=accounts)
    columns = "project", "account", "first_handed_in", "handed_in", "judged", "grades"
    found: dict[Cell, Progress] = {}
    for row in rows.values_list(*columns, "results__scores"):
        name, account, first, latest, judged, grades, scores = row
        project = course.all_projects.get(name)
        shares = project.concepts if project else dict.fromkeys(grades | (scores or {}), 1.0)
        at = (first or latest).timestamp()
        progress = project_progress(shares, at, grades, scores or {}, judged=bool(judged))
        found |= {(number, account): progress for number in setting[name]}
    return found


def _quizzes(
    assignments: Sequence[Assignment], accounts: Sequence[int], now: float
) -> dict[Cell, Progress]:
    rules, sat = {each.pk: each.rules for each in assignments}, defaultdict(list)
    rows = QuizSitting.objects.filter(assignment__in=list(rules), account__in=accounts)
    for row in rows.values_list("assignment", "account", *Sat._fields):
        sat[row[:2]].append(Sat._make(row[2:]))
    return {cell: rules[cell[0]].progress(attempts, now) for cell, attempts in sat.items()}
