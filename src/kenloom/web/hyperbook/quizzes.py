"""Sitting a quiz, a question to a page."""

import time
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from kenloom.classroom.assignments import Kind
from kenloom.errors import KenloomError
from kenloom.grading import Result, grade_or_ask
from kenloom.language import sentences, tr
from kenloom.web.common.fingerprints import CHANGED
from kenloom.web.common.learner_request import LearnerRequest, NotTheirs, learner_view
from kenloom.web.common.quiz_questions import QuizQuestion, quiz_question, quiz_questions
from kenloom.web.hyperbook.practice import responses_in
from kenloom.web.store import quizzes
from kenloom.web.store.assignments import assignments_for
from kenloom.web.store.models import Assignment, QuizSitting

NOT_SET = tr("That assignment is not set for you. Your teacher may have deleted it.")
TOO_LATE = tr("The quiz had ended, so that answer was not saved. Your earlier ones were.")


def overview(learning: LearnerRequest, quiz: Assignment) -> dict[str, Any]:
    """The context of quiz_overview.html."""
    sittings, now = quizzes.list_sittings(quiz, learning.account), time.time()
    sat, rules = [each.sat for each in sittings], quiz.rules
    context: dict[str, Any] = {"rules": rules, "used": len(sat), "points": sum(rules.points)}
    if sittings and not sat[-1].ended(now):
        answered = [asked.get("score") is not None for asked in sittings[-1].questions]
        blank = [place for place, done in enumerate(answered, start=1) if not done]
        return context | _running(sittings[-1]) | {"blank": blank}
    context["ran_out"] = bool(sat) and sat[-1].handed_in is None
    if rules.shows_answers(sat, now):
        quizzes.record_answers(learning.course, quiz, learning.account)
        best = max(sittings, key=lambda each: each.share)
        return context | {"review": quiz_questions(learning.course, best.questions)}
    may_begin = rules.may_begin(sat, now)
    return context | {"needs_link" if _needs_link(learning, quiz) else "may_begin": may_begin}


@require_POST
@learner_view
def begin(learning: LearnerRequest, assignment_id: int) -> HttpResponse:
    quiz = _find(learning, assignment_id)
    try:
        if not _needs_link(learning, quiz):
            quizzes.begin_sitting(learning.course, quiz, learning.account)
    except KenloomError as error:
        messages.warning(learning.request, str(error))
    return redirect(learning.url(f"assignments/{quiz.pk}/1"))


@require_POST
@learner_view
def hand_in(learning: LearnerRequest, assignment_id: int) -> HttpResponse:
    quiz = _find(learning, assignment_id)
    quizzes.hand_in(_sittings_meant(learning, quiz))
    quizzes.record_answers(learning.course, quiz, learning.account)
    return redirect(learning.url(f"assignments/{quiz.pk}"))


@learner_view
def question(learning: LearnerRequest, assignment_id: int, place: int) -> HttpResponse:
    request, now, quiz = learning.request, time.time(), _find(learning, assignment_id)
    home, is_post = learning.url(f"assignments/{quiz.pk}"), request.method == "POST"
    if (found := _open_question(learning, quiz, place, now)) is None:
        if is_post and not request.POST.get("auto"):
            messages.warning(request, TOO_LATE)
        return redirect(home)
    sitting, current = found
    if not is_post:
        return learning.render(
            "hyperbook/quiz_question.html",
            assignment=quiz,
            current=current,
            question=current.shown,
            **_running(sitting),
        )
    if trouble := _save(learning, sitting, current, now):
        if request.POST.get("auto"):
            return HttpResponse(str(trouble), content_type="text/plain; charset=utf-8", status=422)
        messages.warning(request, trouble)
        return redirect(request.path)
    if request.POST.get("auto"):
        return HttpResponse(status=204)
    places = map(str, range(1, len(sitting.questions) + 1))
    onward = request.POST.get("go", str(place + ("preview" not in request.POST)))
    return redirect(f"{home}/{onward}" if onward in places else home)


@learner_view
def preview(learning: LearnerRequest, assignment_id: int, place: int) -> HttpResponse:
    """How what is being typed reads, which says nothing of whether it is right."""
    found = _open_question(learning, _find(learning, assignment_id), place, time.time())
    if not (found and (task := found[1].task) and task.key and found[1].shown):
        raise Http404
    typed = learning.request.GET.get("text", "")[: found[1].shown.shown_as.longest]
    result = task.key.preview(typed) if typed.strip() else Result(None)
    return render(learning.request, "hyperbook/reading_of.html", {"work": result})


def _save(learning: LearnerRequest, sitting: QuizSitting, current: QuizQuestion, now: float) -> str:
    """What the learner must be told, if anything."""
    if not (current.task and (key := current.task.key) and (shown := current.shown)):
        return ""
    given = [text.replace("\0", "") for text in responses_in(learning.request, key)]
    seen = learning.request.POST.get("fingerprint", shown.fingerprint)
    if seen != shown.fingerprint or not shown.shown_as.offers(key, given):
        return CHANGED
    response = shown.shown_as.response(key, given)
    result = grade_or_ask(key, response) if "".join(given).strip() else Result(None)
    answer = {"given": given, "response": response, "score": result.score}
    if not quizzes.save_answer(sitting, current.number - 1, answer, now):
        return TOO_LATE
    unread = result.score is None and result.message
    return sentences(tr("This earns nothing as it stands."), result.message) if unread else ""


def _needs_link(learning: LearnerRequest, quiz: Assignment) -> bool:
    launched = learning.request.session.get(quizzes.LAUNCHED, ())
    return bool(quiz.rules.by_link) and quiz.pk not in launched


def _running(sitting: QuizSitting) -> dict[str, Any]:
    return {
        "sitting": sitting,
        "answered": [asked.get("score") is not None for asked in sitting.questions],
        "seconds_left": sitting.deadline and round(sitting.deadline - time.time()),
    }


def _open_question(
    learning: LearnerRequest, quiz: Assignment, place: int, now: float
) -> tuple[QuizSitting, QuizQuestion] | None:
    sitting = next((s for s in _sittings_meant(learning, quiz) if not s.sat.ended(now)), None)
    if sitting is None:
        return None
    if not 1 <= place <= len(sitting.questions):
        raise Http404
    asked = sitting.questions[place - 1]
    return sitting, quiz_question(learning.course, place, asked, asked["id"])


def _sittings_meant(learning: LearnerRequest, quiz: Assignment) -> list[QuizSitting]:
    """A form names its attempt, so that a tab left open from one cannot act on the next."""
    named = learning.request.POST.get("sitting")
    sittings = quizzes.list_sittings(quiz, learning.account)
    return [each for each in sittings if named in (None, str(each.number))]


def _find(learning: LearnerRequest, number: int) -> Assignment:
    theirs = assignments_for(learning.course.id, learning.account.learner_id)
    if (quiz := theirs.filter(pk=number, kind=Kind.QUIZ).first()) is None:
        raise NotTheirs(NOT_SET)
    return quiz
