"""Setting assignments, and finding those of a class or a learner."""

import time
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace

from django.db import transaction
from django.db.models import F, Q, QuerySet

from kenloom.classroom.assignments import Kind
from kenloom.classroom.clock import same_clock
from kenloom.classroom.marks import Adjustment
from kenloom.course import Course
from kenloom.web.store.course_access import all_classes_taking
from kenloom.web.store.models import Account, Assignment, Classroom, MarkAdjustment, QuizSitting

Chosen = Assignment.learners.through


def list_assignments(course: Course, classroom: Classroom) -> list[Assignment]:
    """In the order in which they fall due. Those with no date come last."""
    return list(_in(course.id).filter(classroom=classroom))


def assignments_for(course_id: str, learner_id: str) -> QuerySet[Assignment]:
    """A learner's, once they have opened."""
    return set_or_planned_for(course_id, learner_id).filter(opens__lte=time.time())


def set_or_planned_for(course_id: str, learner_id: str) -> QuerySet[Assignment]:
    classes = all_classes_taking(course_id).filter(learners__learner_id=learner_id)
    chosen = Chosen.objects.filter(account__learner_id=learner_id).values("assignment")
    return _in(course_id).filter(
        Q(classroom__in=classes) | Q(classroom=None), Q(for_everyone=True) | Q(pk__in=chosen)
    )


def find_assignment(course: Course, number: int, among: Iterable[Classroom]) -> Assignment | None:
    return _in(course.id).filter(pk=number, classroom__in=list(among)).first()


def class_goal(classroom: Classroom, course: Course) -> list[str]:
    """The concepts that the whole class has been set to reach, and that are not yet due."""
    now = time.time()
    current = _in(course.id).filter(
        Q(due=None) | Q(due__gte=now),
        classroom=classroom,
        kind=Kind.REACH,
        for_everyone=True,
        opens__lte=now,
    )
    concepts = (c for targets in current.values_list("targets", flat=True) for c in targets)
    return [concept for concept in dict.fromkeys(concepts) if concept in course.concepts]


@transaction.atomic
def save_assignment(assignment: Assignment, learners: Sequence[Account] = ()) -> Assignment:
    """With no learners, it is for the whole class."""
    assignment.for_everyone = not learners
    if assignment.pk:
        assignment.changes = F("changes") + 1
    assignment.save()
    assignment.learners.set(learners)
    return assignment


@transaction.atomic
def copy_assignment(assignment: Assignment, classroom: Classroom, teacher: Account) -> Assignment:
    """For all of another class, at the same times by that class's clock."""
    if not classroom.time_zone:
        set_time_zone(classroom, assignment.zone)
    twin, zones = copy(assignment), (assignment.zone, classroom.zone)
    twin.pk, twin.classroom, twin.set_by, twin.changes = None, classroom, teacher, 0
    twin.opens = max(same_clock(assignment.opens, *zones), time.time())
    twin.due = assignment.due and same_clock(assignment.due, *zones)
    if twin.due is not None and twin.due <= twin.opens:
        twin.due = None  # Or the whole class would be late at once.
    twin.quiz = {
        name: r for name, r in assignment.quiz.items() if name not in ("released", "by_link")
    }
    return save_assignment(twin)


@transaction.atomic
def carry_marks(learner: Account, source: Classroom, target: Classroom) -> None:
    """Where both classes were set the same work, their quiz papers and adjustments go with them.

    Other marks come from their log and their hand-ins, which belong to no class.
    """
    earlier = {_likeness(each): each for each in source.assignment_set.all()}
    for twin in target.assignment_set.filter(for_everyone=True):
        if (original := earlier.pop(_likeness(twin), None)) is None:
            continue
        for table in (MarkAdjustment, QuizSitting):
            theirs = table.objects.filter(account=learner)
            if not theirs.filter(assignment=twin).exists():
                theirs.filter(assignment=original).update(assignment=twin)


def _likeness(assignment: Assignment) -> str:
    asked = replace(assignment.work, opens=0), assignment.rules.points
    return repr((assignment.course, assignment.title, asked))


@transaction.atomic
def set_time_zone(classroom: Classroom, zone: str) -> None:
    """Times that are still to come stay the same on the clock: 23:59 is still 23:59."""
    now, ours = time.time(), Assignment.objects.filter(classroom=classroom)
    extensions = MarkAdjustment.objects.filter(assignment__classroom=classroom)
    for rows, name in ((ours, "opens"), (ours, "due"), (extensions, "due")):
        coming = rows.filter(**{f"{name}__gt": now}).values_list("pk", name)
        for number, seconds in list(coming) if zone != classroom.zone else ():
            if (moved := same_clock(seconds, classroom.zone, zone)) > now:
                rows.filter(pk=number).update(**{name: moved})
    classroom.time_zone = zone
    classroom.save(update_fields=["time_zone"])


@transaction.atomic
def adjust(assignment: Assignment, learner: Account, adjustment: Adjustment) -> None:
    note_change(assignment)
    MarkAdjustment.objects.update_or_create(
        adjustment._asdict(), assignment=assignment, account=learner
    )


def note_change(assignment: Assignment) -> None:
    Assignment.objects.filter(pk=assignment.pk).update(changes=F("changes") + 1)


def note_project_change(course: Course, project: str, learner: Account) -> None:
    """Their mark may have changed with no event in their log."""
    for each in assignments_for(course.id, learner.learner_id).filter(kind=Kind.PROJECT):
        if each.targets == [project]:
            note_change(each)


def _in(course_id: str) -> QuerySet[Assignment]:
    found = Assignment.objects.filter(course=course_id).select_related("classroom", "set_by")
    return found.order_by(F("due").asc(nulls_last=True), "opens", "pk")
