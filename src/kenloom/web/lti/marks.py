"""A graded link is an assignment, and the LMS gets the mark that its learner sees in Kenloom."""

import time
from typing import NamedTuple

from kenloom.classroom.assignments import Kind
from kenloom.classroom.marks import Status
from kenloom.course import Course
from kenloom.errors import unknown
from kenloom.web.lti.messages import Launch
from kenloom.web.lti.models import Link, Platform
from kenloom.web.store.assignments import assignments_for
from kenloom.web.store.marks import as_shown, gradebook
from kenloom.web.store.models import Account, Assignment, Classroom


class Score(NamedTuple):
    percent: float | None
    """None until there is work to mark, which is not the same as 0."""
    finished: bool


def score_of(course: Course, link: Link, learner_id: str) -> Score:
    if link.goal and link.goal not in course.concepts:
        raise unknown("concept", link.goal, course.concepts)
    account = Account.objects.filter(learner_id=learner_id).first()
    if account and (assignment := link.assignment):
        [[mark]] = gradebook(course, [assignment], [account]).rows
        if mark and not (link.when_finished and mark.to_do):
            return Score(as_shown(assignment, mark).percent, mark.status is Status.FINISHED)
    return Score(None, False)


def follow_link(
    link: Link, classroom: Classroom | None, *, retitled: bool, moved: bool
) -> Assignment:
    """Make the link's assignment, or bring it up to date. A teacher's own changes to it stay."""
    if (assignment := link.assignment) is None:
        assignment = Assignment(kind=Kind.REACH, opens=time.time(), for_everyone=False)
        retitled = moved = True
    housed = classroom is not None and assignment.classroom_id is None
    if retitled:
        assignment.title = link.title[:120]
    if moved:
        assignment.course, assignment.targets = link.course, [link.goal] if link.goal else []
        assignment.with_prerequisites = True
    if housed:
        assignment.classroom, assignment.for_everyone = classroom, True
    if retitled or moved or housed:
        assignment.changes += 1
        assignment.save()
    link.assignment = assignment
    return assignment


def assignment_launched(platform: Platform, launch: Launch, account: Account) -> Assignment | None:
    """The one that this link stands for, if it is this person's to do."""
    links = Link.objects.filter(platform=platform, deployment=launch.deployment)
    if launch.link is None or (link := links.filter(link_id=launch.link.id).first()) is None:
        return None
    return assignments_for(link.course, account.learner_id).filter(link=link).first()
