"""A link is an assignment, and the LMS gets the mark that its learner sees in Kenloom."""

import time
from typing import NamedTuple

from kenloom.classroom.assignments import Kind, Work
from kenloom.classroom.marks import Status
from kenloom.classroom.quizzes import Shows
from kenloom.course import Course
from kenloom.errors import KenloomError, unknown
from kenloom.web.lti.messages import Launch
from kenloom.web.lti.models import Link, Platform
from kenloom.web.store.assignments import assignments_for
from kenloom.web.store.marks import as_shown, gradebook
from kenloom.web.store.models import Account, Assignment, Classroom
from kenloom.web.store.quizzes import has_been_sat


class Score(NamedTuple):
    percent: float | None
    """None until there is work to mark, which is not the same as 0."""
    finished: bool


def score_of(course: Course, link: Link, learner_id: str) -> Score:
    if link.kind == Kind.REACH and link.goal and link.goal not in course.concepts:
        raise unknown("concept", link.goal, course.concepts)
    account = Account.objects.filter(learner_id=learner_id).first()
    if account and (assignment := link.assignment):
        [[mark]] = gradebook(course, [assignment], [account]).rows
        if mark and not (link.when_finished and mark.to_do):
            return Score(as_shown(assignment, mark).percent, mark.status is Status.FINISHED)
    return Score(None, False)


def follow_link(
    link: Link,
    work: Work | KenloomError,
    classroom: Classroom | None,
    *,
    retitled: bool,
    moved: bool,
) -> Assignment:
    """Make the link's assignment, or bring it up to date. A teacher's own changes to it stay."""
    # A quiz that has been sat keeps its papers, and the link moves on to a new assignment.
    if (assignment := link.assignment) is None or (moved and has_been_sat(assignment)):
        assignment = Assignment(opens=time.time(), for_everyone=False)
        retitled = moved = True
    housed = classroom is not None and assignment.classroom_id is None
    if retitled:
        assignment.title = link.title[:120]
    if moved:
        if isinstance(work, KenloomError):
            raise work
        assignment.course, assignment.kind, assignment.targets = (
            link.course,
            work.kind,
            [*work.targets],
        )
        assignment.questions, assignment.with_prerequisites = (
            work.questions,
            work.with_prerequisites,
        )
        rules = {"points": [1.0] * len(work.targets), "shows": Shows.MARK, "by_link": True}
        assignment.quiz = rules if work.kind is Kind.QUIZ else {}
    if housed:
        assignment.classroom, assignment.for_everyone = classroom, True
    if retitled or moved or housed:
        assignment.changes += 1
        assignment.save()
    link.assignment = assignment
    return assignment


def assignment_launched(platform: Platform, launch: Launch, account: Account) -> Assignment | None:
    """The one that this link stands for, if it is this person's to do or to see to."""
    links = Link.objects.filter(platform=platform, deployment=launch.deployment)
    if launch.link is None or (link := links.filter(link_id=launch.link.id).first()) is None:
        return None
    if launch.teaches:
        return Assignment.objects.filter(link=link, classroom__teachers=account).first()
    return assignments_for(link.course, account.learner_id).filter(link=link).first()
