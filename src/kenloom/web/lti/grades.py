"""The queue of grades. One is owed whenever its log has grown, so appending costs nothing."""

import logging
import time
from threading import Event, Thread

from django.db import connection
from django.db.models import F, OuterRef, Q, QuerySet, Subquery
from django.db.models.expressions import Combinable
from django.db.models.functions import Coalesce
from django.dispatch import receiver

from kenloom.course import Course
from kenloom.errors import KenloomError
from kenloom.web.catalogue import SECONDS_BETWEEN_LOOKS, served_courses
from kenloom.web.lti.marks import Score, score_of
from kenloom.web.lti.models import Grade, Link
from kenloom.web.lti.services import find_line_item, post_score
from kenloom.web.outside import ServiceError
from kenloom.web.store.models import Account, Log, QuizSitting
from kenloom.web.store.regrading import evidence_changed

SECONDS_BETWEEN_ROUNDS = 3
HOLD = 300
"""Longer than the slowest grade can take, with every request running into its time limit."""
FIRST_WAIT, LONGEST_WAIT, LONGEST_WAIT_IF_REFUSED = 2, 900, 6 * 3600
_REFUSALS = (400, 403, 404, 410, 422)
_NOT_A_STUDENT = (400, 422)
"""What Moodle and Canvas answer to a score for someone whom the course does not grade."""
_NEVER = 1e12
_log = logging.getLogger(__name__)


def start_sender() -> Event:
    """Send grades in the background, until the event is set. Any number of senders may run."""
    stop = Event()

    def send_forever() -> None:
        while not stop.wait(SECONDS_BETWEEN_ROUNDS):
            try:
                send_grades()
            except Exception:
                _log.exception("Grades could not be sent. They will be tried again.")
                connection.close()
        connection.close()

    Thread(target=send_forever, name="lti-grades", daemon=True).start()
    return stop


def owed_grades() -> QuerySet[Grade]:
    changes = Coalesce(F("link__assignment__changes"), 0)
    settled = Q(length=_work_done(), revision=F("link__revision"), changes=changes)
    return Grade.objects.filter(~settled)


def _work_done() -> Combinable:
    """A grade's `length` as it is now. A quiz can end with no request, and adds no event."""
    learner = OuterRef("learner_id")
    logs = Log.objects.filter(course=OuterRef("link__course"), learner_id=learner)
    ended = QuizSitting.objects.filter(
        Q(handed_in__isnull=False) | Q(deadline__lte=time.time()),
        assignment=OuterRef("link__assignment"),
        account__learner_id=learner,
    )
    attempts = Subquery(ended.order_by("-number").values("number")[:1])
    return Coalesce(Subquery(logs.values("length")), 0) + Coalesce(attempts, 0)


def list_waiting() -> list[tuple[str, str, str, int, str]]:
    """Each owed grade's activity, learner's name, LMS user id, failures and last error."""
    name = Account.objects.filter(learner_id=OuterRef("learner_id")).values("name")
    owed = owed_grades().annotate(name=Subquery(name)).order_by("link", "pk")
    return list(owed.values_list("link__title", "name", "user", "failures", "error"))


def resend_grades() -> int:
    """Work every grade out afresh and send it, without waiting."""
    Link.objects.update(revision=F("revision") + 1)
    return Grade.objects.update(due=0, failures=0)


@receiver(evidence_changed)
def _check_again(course_id: str, **_: object) -> None:
    """Only those that differ are sent. Every worker will have the new course by then."""
    due = time.time() + 2 * SECONDS_BETWEEN_LOOKS
    Grade.objects.filter(link__course=course_id).update(length=0, due=due)


def send_grades() -> None:
    """One round, over the links that no other sender holds."""
    courses, unreachable = served_courses(), set()
    owing = Link.objects.filter(course__in=list(courses), pk__in=_due().values("link"))
    for link_key, platform_key in owing.order_by("pk").values_list("pk", "platform_id"):
        if platform_key in unreachable or not (hold := _Hold(link_key)).renew():
            continue
        try:
            waiting = _due().filter(link=link_key).order_by("due", "pk")
            for key in list(waiting.values_list("pk", flat=True)):
                grade = (
                    Grade.objects.select_related("link__platform", "link__assignment")
                    .filter(pk=key)
                    .first()
                )
                course = courses.get(grade.link.course) if grade else None
                if grade and course and not _settle(grade, course, hold):
                    unreachable.add(platform_key)
                    break
        finally:
            hold.release()


class _FinalRefusal(ServiceError):
    pass


class _Hold:
    """A sender's claim to a link, which keeps its scores in order."""

    def __init__(self, link_key: int) -> None:
        self._link, self._until = Link.objects.filter(pk=link_key), 0.0

    def renew(self) -> bool:
        now = time.time()
        free = self._link.filter(Q(held_until=self._until) | Q(held_until__lt=now))
        held = bool(free.update(held_until=now + HOLD))
        self._until = now + HOLD if held else 0.0
        return held

    def release(self) -> None:
        self._link.filter(held_until=self._until).update(held_until=0)


def _due() -> QuerySet[Grade]:
    # Moodle compares whole seconds, and refuses a score that is no newer than the last.
    now = time.time()
    return owed_grades().filter(due__lte=now, stamp__lte=now - 1)


def _settle(grade: Grade, course: Course, hold: _Hold) -> bool:
    """Bring the gradebook up to date for one learner. False if it is no use going on."""
    link, row = grade.link, Grade.objects.filter(pk=grade.pk)
    # Read first, so that an event that comes meanwhile leaves the grade owed.
    length = row.annotate(done=_work_done()).values_list("done", flat=True).first() or 0
    try:
        score, had = score_of(course, link, grade.learner_id), (grade.score, grade.finished)
        never_graded = score == (None, False) and not grade.stamp
        if not never_graded and (score, link.revision) != (had, grade.revision):
            if not hold.renew():
                return False
            if not _send(grade, score):
                score = Score(None, False)
    except Exception as error:
        # Even a fault of our own with one learner must not hold up the others.
        _postpone(grade, error)
        return not isinstance(error, ServiceError) or error.status is not None
    changes = link.assignment.changes if link.assignment else 0
    row.update(
        length=length, revision=link.revision, changes=changes,
        score=score.percent, finished=score.finished, failures=0, error="",
    )  # fmt: skip
    return True


def _send(grade: Grade, score: Score) -> bool:
    """False if the link has no column. One is looked for again when the learner next works."""
    link = grade.link
    same_link = Link.objects.filter(pk=link.pk, revision=link.revision)
    if not link.line_item:
        link.line_item = find_line_item(link)
        if not link.line_item:
            return False
        same_link.update(line_item=link.line_item)
    stamp = time.time()
    Grade.objects.filter(pk=grade.pk).update(stamp=stamp, revision=0)
    try:
        submits = score.finished and not grade.submitted
        post_score(link, grade.user, score.percent, stamp, finished=score.finished, submits=submits)
    except ServiceError as error:
        if error.status in _NOT_A_STUDENT:
            raise _FinalRefusal(
                f"The LMS refused this grade ({error.status}), as it does for someone who is not "
                "a student of the course. It waits until they next open the activity.",
                error.status,
            ) from error
        lost = error.status in (404, 410) and link.line_items
        if lost and (found := find_line_item(link)) != link.line_item:
            same_link.update(line_item=found, revision=link.revision + 1)
        raise
    if submits:
        Grade.objects.filter(pk=grade.pk).update(submitted=True)
    return True


def _postpone(grade: Grade, error: Exception) -> None:
    refused = isinstance(error, ServiceError) and error.status in _REFUSALS
    longest = LONGEST_WAIT_IF_REFUSED if refused else LONGEST_WAIT
    wait = min(FIRST_WAIT * 2 ** min(grade.failures, 20), longest)
    due = _NEVER if isinstance(error, _FinalRefusal) else time.time() + wait
    Grade.objects.filter(pk=grade.pk).update(due=due, failures=F("failures") + 1, error=str(error))
    unforeseen = None if isinstance(error, KenloomError) else error
    _log.warning("A grade for %r was not sent. %s", grade.link.title, error, exc_info=unforeseen)
