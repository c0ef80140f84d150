"""Projects that learners hand in, and what their teachers make of them."""

import json
import time
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from uuid import uuid4

from django.db import transaction
from django.utils import timezone

from kenloom.course import Course
from kenloom.errors import KenloomError
from kenloom.events import WEEK, Assessment, moment
from kenloom.grading import Result
from kenloom.language import tr
from kenloom.web.store.assignments import note_project_change
from kenloom.web.store.course_access import classes_taking
from kenloom.web.store.digests import digest_of
from kenloom.web.store.logs import record_event, void_event
from kenloom.web.store.models import Account, Classroom, LoggedEvent, Submission

LONGEST_WORK = 20_000
JUDGED = "judged:"
"""How the id of a grade that was given for a project begins."""


def find_own_submission(account: Account, course: Course, project: str) -> Submission | None:
    return account.submissions.filter(course=course.id, project=project).first()


def hand_in(
    account: Account,
    course: Course,
    project: str,
    work: str,
    files: Mapping[str, str] | None = None,
) -> None:
    """It joins the end of the queue, even with the same text: what a link leads to may be new.

    The last grades and comment stay until it is judged. Work that is waiting keeps its place.
    With no `files`, those of last time stay.
    """
    with transaction.atomic():
        last = find_own_submission(account, course, project)
        files = dict(files if files is not None else last.files if last else {})
        if last is None or last.judged or (last.work, last.files) != (work, files):
            fields = {"work": work, "files": files, "checked": False}
            Submission.objects.update_or_create(
                account=account,
                course=course.id,
                project=project,
                defaults={**fields, "handed_in": timezone.now(), "judged": None},
            )
            note_project_change(course, project, account)


@transaction.atomic
def record_results(
    course: Course, submission: Submission, result: Result, scores: Mapping[str, float]
) -> None:
    """Each concept's score is evidence, which takes the place of the last hand-in's."""
    current = Submission.objects.select_for_update().filter(pk=submission.pk).first()
    if current is None or current.checked or current.handed_in != submission.handed_in:
        return
    earlier, grades = current.results.get("grades", {}), {}
    for concept, score in scores.items():
        # Passing only after seeing which tests failed is "managed, with some problems".
        best = "expert" if earlier.get(concept, "expert") == "expert" else "advanced"
        grades[concept] = best if score == 1 else "beginner" if score >= 0.5 else "novice"
        if grades[concept] != earlier.get(concept):
            grade = Assessment(
                id=uuid4().hex, at=time.time(), concept=concept, grade=grades[concept], by="tests"
            )
            prefix = f"tested:{digest_of(json.dumps([current.project, concept]))}:"
            _replace_grade(course, submission.account.learner_id, prefix, grade)
    tests = [asdict(test) for test in result.tests]
    current.checked, current.results = True, {"tests": tests, "scores": scores, "grades": grades}
    current.save()
    note_project_change(course, current.project, submission.account)


def may_see_solution(account: Account, course: Course, project: str) -> bool:
    """After a hand-in. A learner in several classes needs each to allow it."""
    taking = classes_taking(course.id, list(account.classes.all()))
    shown = [each.solutions_shown.get(course.id, ()) for each in taking]
    return account.is_teacher or (bool(shown) and all(project in each for each in shown))


@transaction.atomic
def show_solutions(course: Course, classroom: Classroom, projects: Sequence[str]) -> None:
    current = Classroom.objects.select_for_update().get(pk=classroom.pk)
    current.solutions_shown[course.id] = list(projects)
    current.save(update_fields=["solutions_shown"])


def list_waiting(course: Course, classroom: Classroom) -> list[Submission]:
    """Those with something that only a teacher can judge, the oldest first."""
    return [each for each in list_unjudged(course, classroom) if needs_teacher(course, each)]


def needs_teacher(course: Course, submission: Submission) -> bool:
    return bool(not submission.checked or course.all_projects[submission.project].untested)


def list_unjudged(course: Course, classroom: Classroom) -> list[Submission]:
    waiting = Submission.objects.filter(account__classes=classroom, course=course.id, judged=None)
    rows = waiting.select_related("account").defer("work", "files").order_by("handed_in")
    return [each for each in rows if each.project in course.all_projects]


def list_submissions(course: Course, account: Account) -> list[Submission]:
    rows = account.submissions.filter(course=course.id).defer("work").order_by("-handed_in")
    return [each for each in rows if each.project in course.all_projects]


def list_lately_judged(course: Course, account: Account) -> list[Submission]:
    rows = account.submissions.filter(course=course.id, judged__gt=moment(time.time() - 2 * WEEK))
    latest_first = rows.defer("work", "files").order_by("-judged")
    return [each for each in latest_first if each.project in course.projects]


def handed_in_since(course: Course, classroom: Classroom, since: float) -> set[int]:
    """The accounts of those who have."""
    rows = Submission.objects.filter(account__classes=classroom, course=course.id)
    return set(rows.filter(handed_in__gte=moment(since)).values_list("account", flat=True))


def find_submission(course: Course, classroom: Classroom, number: int) -> Submission | None:
    rows = Submission.objects.filter(account__classes=classroom, course=course.id, pk=number)
    found = rows.select_related("account").first()
    return found if found and found.project in course.all_projects else None


@transaction.atomic
def judge(
    course: Course, submission: Submission, seen: str, grades: Sequence[Assessment], comment: str
) -> None:
    """`seen` is when the work that the teacher read was handed in, in ISO 8601.

    Each hand-in counts once: a grade that is saved again adds nothing, and a new one replaces it.
    """
    current = Submission.objects.select_for_update().get(pk=submission.pk)
    if current.handed_in.isoformat() != seen:
        raise KenloomError(tr("New work was handed in while you were reading. Here it is."))
    learner_id, earlier = submission.account.learner_id, current.grades if current.judged else {}
    for grade in grades:
        if grade.grade != earlier.get(grade.concept):
            prefix = f"{JUDGED}{digest_of(f'{current.pk} {seen} {grade.concept}')}:"
            _replace_grade(course, learner_id, prefix, grade)
    current.grades = earlier | {grade.concept: grade.grade for grade in grades}
    current.judged, current.comment = timezone.now(), comment
    current.save()
    note_project_change(course, current.project, submission.account)


def _replace_grade(course: Course, learner_id: str, prefix: str, grade: Assessment) -> None:
    for replaced in _event_ids(course, learner_id, prefix):
        void_event(course, learner_id, replaced)
    record_event(course, learner_id, replace(grade, id=prefix + grade.id))


def _event_ids(course: Course, learner_id: str, prefix: str) -> list[str]:
    events = LoggedEvent.objects.filter(log__course=course.id, log__learner_id=learner_id)
    found = events.filter(voids=False, event_id__startswith=prefix)
    return list(found.values_list("event_id", flat=True))
