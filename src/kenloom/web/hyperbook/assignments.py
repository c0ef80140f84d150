"""A learner's assignments and marks, and practice inside an assignment."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from random import SystemRandom
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from kenloom.classroom.assignments import Kind, steps_to_practise, steps_to_reach
from kenloom.classroom.marks import Mark, average
from kenloom.language import tr
from kenloom.practice import Question
from kenloom.web.common.learner_request import LearnerRequest, NotTheirs, learner_view
from kenloom.web.common.paging import paged
from kenloom.web.hyperbook import quizzes
from kenloom.web.hyperbook.practice import choose_question
from kenloom.web.hyperbook.steps import stops
from kenloom.web.store import attempts
from kenloom.web.store.assignments import assignments_for
from kenloom.web.store.marks import own_marks
from kenloom.web.store.models import Assignment, Attempt
from kenloom.web.store.progress import count_practised, practised_items

ON_HOME = 5
Steps = Iterable[tuple[str, str]]
"""Concepts, each with the reason to practise it."""


def on_home(learning: LearnerRequest) -> dict[str, Any]:
    marks = own_marks(learning.course, learning.account)
    to_do = [(assignment, mark) for assignment, mark in marks if mark.to_do]
    # What is due next must not be pushed off the page by work that was missed long ago.
    overdue, coming = ([row for row in to_do if row[1].late == late] for late in (True, False))
    room = max(ON_HOME - len(coming), 2)
    shown = [*overdue[-room:], *coming][:ON_HOME]
    return {"any": bool(marks), "to_do": shown, "more": len(to_do) - len(shown)}


@learner_view
def marks(learning: LearnerRequest) -> HttpResponse:
    rows = own_marks(learning.course, learning.account)
    return learning.render(
        "hyperbook/marks.html",
        to_do=[row for row in rows if row[1].to_do],
        done=[row for row in reversed(rows) if not row[1].to_do],
        average=average(mark for _, mark in rows),
    )


@learner_view
def assignment(learning: LearnerRequest, assignment_id: int) -> HttpResponse:
    (shown, mark), course = _with_mark(learning, assignment_id), learning.course
    work, more = shown.work, dict[str, Any]()
    if work.kind is Kind.QUIZ:
        more = quizzes.overview(learning, shown)
    elif work.kind is Kind.READ:
        more["pages"] = learning.pages(page for page in work.targets if page in course.pages)
    elif work.kind is Kind.PROJECT:
        more["project"] = course.projects.get(work.targets[0])
    else:
        listing = paged(learning.request, work.concepts(course), 20)
        more = {"listing": listing, "stops": stops(learning, listing)}
    return learning.render("hyperbook/assignment.html", assignment=shown, mark=mark, **more)


@learner_view
def practise(learning: LearnerRequest, assignment_id: int) -> HttpResponse:
    """On to the next question, or back to the assignment at the moment that it is finished."""
    course, account = learning.course, learning.account
    if (found := find_own(learning, assignment_id)) is None:
        raise NotTheirs(quizzes.NOT_SET)
    back = redirect(learning.url(f"assignments/{found.pk}"))
    if (left := work_left(learning, found)) is None:
        return back
    if (question := first_question(learning, *left)) is None:
        messages.warning(learning.request, tr("There is no question to ask you on this just now."))
        return back
    improving = "improve" in learning.request.GET
    if improving and not question.counts:
        wait = tr(
            "You have only just seen the questions that are left. They count again after a break."
        )
        messages.warning(learning.request, wait)
        return back
    attempt = attempts.begin_attempt(account, course, question.task, "", drawn=question.attempt)
    notes = {"place": _place_in(learning, found), "improving": improving}

    def tie_to_assignment(latest: Attempt) -> None:
        latest.assignment = found
        latest.work |= notes

    attempts.change_attempt(attempt, tie_to_assignment)
    return redirect("attempt", course.id, attempt.pk)


def find_own(learning: LearnerRequest, number: int) -> Assignment | None:
    return (
        assignments_for(learning.course.id, learning.account.learner_id).filter(pk=number).first()
    )


def work_left(learning: LearnerRequest, found: Assignment) -> tuple[Steps, set[str]] | None:
    """The steps to practise and the items to avoid, or None if there is no more to practise."""
    course, account, beliefs, work = learning.course, learning.account, learning.beliefs, found.work
    avoided: set[str] = set()
    if work.kind is Kind.REACH:
        concepts = work.concepts(course)
        left = [c for c in concepts if not beliefs.earned[beliefs.number(c)]]
        # The mark leaves out what a browser reported by itself, so it may still want more.
        if not left and _with_mark(learning, found.pk)[1].progress.finished is not None:
            return None
        steps = steps_to_reach(beliefs, left or SystemRandom().sample(concepts, len(concepts)))
    elif work.kind is Kind.PRACTISE:
        progress = _with_mark(learning, found.pk)[1].progress
        finished, improving = progress.finished is not None, "improve" in learning.request.GET
        if finished and (progress.share == 1 or not improving):
            return None
        done = practised_items(course, found, account)
        avoided = {item for item, score in done.items() if score == 1 or not finished}
        steps = steps_to_practise(beliefs, work)
    else:
        return None
    return steps, avoided


def first_question(
    learning: LearnerRequest, steps: Steps, avoided: Collection[str]
) -> Question | None:
    """One whose answer will count, if any step has one."""
    fallback = None
    for concept, reason in steps:
        question = choose_question(learning, concept, avoided)
        if question and question.counts:
            task = replace(question.task, reason=reason or _why_set(learning, question))
            return question._replace(task=task)
        fallback = fallback or question
    return fallback


def _why_set(learning: LearnerRequest, question: Question) -> str:
    """Kenloom would not have picked a concept that they are not ready for: their teacher did."""
    beliefs, concept = learning.beliefs, question.task.concept
    if beliefs.status(concept) == "known" or not (missing := beliefs.missing(concept)):
        return question.task.reason
    return tr(
        "Your assignment asks for {title}. It builds on {needed}, so it may be a stretch.",
        title=beliefs.titles([concept]),
        needed=beliefs.titles(missing),
    )


def _place_in(learning: LearnerRequest, found: Assignment) -> tuple[int, int] | None:
    """The next question's number, and how many were set, while some are still to be answered."""
    if found.work.kind is not Kind.PRACTISE:
        return None
    done = count_practised(learning.course, found, learning.account)
    needed = found.work.needed(learning.course)
    return (done + 1, needed) if done < needed else None


def _with_mark(learning: LearnerRequest, number: int) -> tuple[Assignment, Mark]:
    if not (found := own_marks(learning.course, learning.account, number)):
        raise NotTheirs(quizzes.NOT_SET)
    return found[0]
