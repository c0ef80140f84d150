"""Projects that learners hand in, and what their teachers make of them."""

from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction
from django.utils import timezone

from kenloom.course import Course
from kenloom.errors import KenloomError
from kenloom.events import Assessment
from kenloom.web.store.digests import digest_of
from kenloom.web.store.logs import record_event, void_event
from kenloom.web.store.models import Account, Classroom, LoggedEvent, Submission

LONGEST_WORK = 20_000


def find_own_submission(account: Account, course: Course, project: str) -> Submission | None:
    return account.submissions.filter(course=course.id, project=project).first()


def hand_in(account: Account, course: Course, project: str, work: str) -> None:
    """It joins the end of the queue, even with the same text: what a link leads to may be new.

    The last grades and comment stay until it is judged. Work that is waiting keeps its place.
    """
    with transaction.atomic():
        last = find_own_submission(account, course, project)
        if last is None or last.judged or last.work != work:
            Submission.objects.update_or_create(
                account=account,
                course=course.id,
                project=project,
                defaults={"work": work, "handed_in": timezone.now(), "judged": None},
            )


def list_waiting(course: Course, classroom: Classroom) -> list[Submission]:
    """The oldest first."""
    waiting = Submission.objects.filter(account__classes=classroom, course=course.id, judged=None)
    rows = waiting.select_related("account").defer("work").order_by("handed_in")
    return [each for each in rows if each.project in course.all_projects]


def list_submissions(course: Course, account: Account) -> list[Submission]:
    rows = account.submissions.filter(course=course.id).defer("work").order_by("-handed_in")
    return [each for each in rows if each.project in course.all_projects]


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
        raise KenloomError("New work was handed in while you were reading. Here it is.")
    learner_id, earlier = submission.account.learner_id, current.grades if current.judged else {}
    for grade in grades:
        if grade.grade != earlier.get(grade.concept):
            prefix = f"judged:{digest_of(f'{current.pk} {seen} {grade.concept}')}:"
            for replaced in _event_ids(course, learner_id, prefix):
                void_event(course, learner_id, replaced)
            record_event(course, learner_id, replace(grade, id=prefix + grade.id))
    current.grades = earlier | {grade.concept: grade.grade for grade in grades}
    current.judged, current.comment = timezone.now(), comment
    current.save()


def _event_ids(course: Course, learner_id: str, prefix: str) -> list[str]:
    events = LoggedEvent.objects.filter(log__course=course.id, log__learner_id=learner_id)
    found = events.filter(voids=False, event_id__startswith=prefix)
    return list(found.values_list("event_id", flat=True))
