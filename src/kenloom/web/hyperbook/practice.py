"""The practice loop. Each task has an address of its own, and each move redirects back to it."""

from collections.abc import Collection
from random import SystemRandom

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from kenloom.course import Course
from kenloom.grading.key import Key, Result
from kenloom.language import tr
from kenloom.practice import Question, next_question
from kenloom.practice.rounds import ROUND, latest_round, when_to_come_back
from kenloom.practice.struggling import weakest_prerequisite, worked_example
from kenloom.profile import Diagnosis
from kenloom.web.common.kinds import kind_of
from kenloom.web.common.learner_request import (
    LearnerRequest,
    NotTheirs,
    Withdrawn,
    course_for,
    found,
    learner_view,
    signed_in,
)
from kenloom.web.common.worksheet import MAIN, Worksheet
from kenloom.web.hyperbook import mix_ups
from kenloom.web.hyperbook.steps import stop
from kenloom.web.store import attempts
from kenloom.web.store.models import Account, Attempt
from kenloom.web.store.quizzes import withheld_items

MOST_ANNOUNCED = 3


def choose_question(
    learning: LearnerRequest, concept: str | None = None, avoided: Collection[str] = ()
) -> Question | None:
    skipped = attempts.list_skipped_items(learning.account, learning.course)
    return next_question(
        learning.learner,
        learning.beliefs.at,
        SystemRandom(),
        concept=concept,
        skipped=skipped,
        never=[*learning.withheld, *avoided],
    )


@learner_view
def practice(learning: LearnerRequest) -> HttpResponse:
    """With `go=on` a round may end here, and `go=back` returns to the latest question."""
    focus, go = learning.request.GET.get("concept"), learning.request.GET.get("go")
    if go == "back" and (latest := attempts.find_latest_attempt(learning.account, learning.course)):
        return redirect("attempt", learning.course.id, latest.pk)
    question = choose_question(
        learning, found(learning.course.concepts, focus).id if focus else None
    )
    done = _done_in_round(learning) if go == "on" else 0
    if done == ROUND or (done and not (question and question.counts)):
        return redirect(learning.url("round", concept=focus or ""))
    if question is None:
        return learning.render(
            "hyperbook/nothing_to_practise.html",
            focus=learning.concept(focus) if focus else None,
            goal=learning.concepts(learning.learner.goal),
            come_back=when_to_come_back(learning.beliefs, None),
        )
    attempt = attempts.begin_attempt(
        learning.account, learning.course, question.task, focus or "", drawn=question.attempt
    )
    return redirect("attempt", learning.course.id, attempt.pk)


@learner_view
def attempt(learning: LearnerRequest, attempt_id: str) -> HttpResponse:
    course, current = learning.course, find_attempt(learning.account, learning.course, attempt_id)
    if attempts.trial_of(current):
        return redirect(learning.url(f"test/{current.pk}"))
    onward = learning.url("practice", concept=current.focus, go="on" if current.tries else "")
    if current.assignment_id:
        improve = "on" if current.work.get("improving") else ""
        onward = learning.url(f"assignments/{current.assignment_id}/next", improve=improve)
        if current.tries and _done_in_round(learning) == ROUND:
            onward = learning.url("round", assignment=str(current.assignment_id), improve=improve)
    if learning.request.method == "POST":
        had = [d.misconception for d in learning.learner.misconceptions() if d.status != "gone"]

        def move(latest: Attempt) -> str:
            if not latest.tries:
                latest.work["had"] = had
                latest.work["to_learn"] = _to_learn(learning, latest.item)
            return _move(Worksheet(course, latest), learning.request)

        current, anchor = attempts.change_attempt(current, move)
        skipped = current.outcome == attempts.Outcome.SKIPPED
        return redirect(onward if skipped else learning.request.path + anchor)
    sheet, score = Worksheet(course, current), current.work.get("score")
    done, concept = _done_in_round(learning), learning.concept(current.concept)
    done = max(done, 1) if current.tries else done % ROUND
    in_round = done if current.tries else done + 1, ROUND
    in_homework = current.assignment_id and current.work.get("place")
    place, total = in_homework or in_round
    to_learn = current.work.get("to_learn", ()) if current.counted else ()
    learned = [each for each in to_learn if learning.statuses.get(each) == "known"]
    return learning.render(
        "hyperbook/attempt.html",
        attempt=current,
        prompt=sheet.item.prompt,
        credit=sheet.item.credit,
        question=sheet.question(),
        help=sheet.help(),
        solution=sheet.item.solution if sheet.revealed else "",
        concept=concept,
        place=place,
        total=total,
        share=(place if current.tries else place - 1) / total,
        ends_round=bool(current.tries) and done == ROUND,
        ends_homework=bool(current.tries and in_homework) and place == total,
        learned=learning.concepts(learned[-MOST_ANNOUNCED:]),
        struggling=_help_if_struggling(learning, sheet),
        belief=learning.beliefs[current.concept],
        pages=learning.pages(course.pages_teaching[current.concept][:1]),
        mix_ups=mix_ups.told(learning, _diagnoses(learning, sheet)),
        advice=[] if score is None else learning.learner.feedback(score),
        example=learning.learner.example_for(sheet.item) if sheet.is_open else None,
        onward=onward,
        uncounted=sheet.is_open and not current.tries and not attempts.will_count(current, course),
    )


def preview(request: HttpRequest, course_id: str, attempt_id: str) -> HttpResponse:
    course = course_for(signed_in(request), course_id)
    sheet = Worksheet(course, find_attempt(signed_in(request), course, attempt_id))
    if (key := sheet.key(request.GET.get("path", MAIN))) is None:
        raise Http404
    typed = request.GET.get("text", "")[: kind_of(key).longest]
    result = key.preview(typed) if typed.strip() else Result(None)
    return render(request, "hyperbook/reading_of.html", {"work": result})


def find_attempt(account: Account, course: Course, attempt_id: str) -> Attempt:
    """An attempt is lost along with its item, when the course is edited."""
    attempt = attempts.find_attempt(account, course, attempt_id)
    if attempt is None:
        raise NotTheirs(tr("That question was opened by someone else, or long ago."))
    item = course.items.get(attempt.item)
    trial = attempts.trial_of(attempt)
    onward = "placement/next" if trial and trial.placement else "practice"
    if not (item and item.presentable and attempt.concept in course.concepts):
        raise Withdrawn(onward, tr("That question has just been taken out of the course."))
    if item.id in withheld_items(course, account.learner_id):
        raise Withdrawn(onward, tr("That question is being kept for a quiz."))
    return attempt


def responses_in(request: HttpRequest, key: Key | None) -> list[str]:
    longest = kind_of(key).longest if key else 0
    return [text[:longest] for text in request.POST.getlist("response")]


def _done_in_round(learning: LearnerRequest) -> int:
    return len(latest_round(learning.learner.events, learning.beliefs.at))


def _to_learn(learning: LearnerRequest, item: str) -> list[str]:
    """What an answer could make known: any of the item's concepts, and what they build on."""
    graph = learning.course.graph
    reached = graph.leading_to(learning.course.items[item].concepts)
    return [c for c in reached if learning.statuses[c] != "known" and not graph.parts[c]]


def _help_if_struggling(learning: LearnerRequest, sheet: Worksheet) -> dict[str, object]:
    beliefs, concept = learning.beliefs, sheet.attempt.concept
    if not beliefs.struggling[beliefs.number(concept)]:
        return {}
    earlier = weakest_prerequisite(learning.learner, concept)
    return {
        "worked": worked_example(learning.learner, concept, sheet.item, learning.withheld),
        "earlier": stop(learning, earlier) if earlier else None,
    }


def _diagnoses(learning: LearnerRequest, sheet: Worksheet) -> list[Diagnosis]:
    """What explains a wrong answer, or else what a right one has just shown to be gone."""
    work = sheet.attempt.work
    if not learning.course.misconceptions or work.get("score") is None or "response" not in work:
        return []
    if work["score"] < 1:
        return learning.learner.diagnose(sheet.item, work["response"])
    gone = (each for each in learning.learner.misconceptions() if each.status == "gone")
    return [each for each in gone if each.misconception in work["had"]]


def _move(sheet: Worksheet, request: HttpRequest) -> str:
    """Make the form's move, and say where on the page its result is."""
    form = request.POST
    path = form.get("path", MAIN)
    given = responses_in(request, sheet.key(path))
    if "skip" in form:
        sheet.skip()
    elif sheet.notice_change(path, given, form.get("fingerprint", "")):
        pass  # The page shows the new question, and says why.
    elif "reveal" in form:
        sheet.reveal(path)
    elif "hint" in form:
        if any(given):
            sheet.draft(path, given)
        sheet.open_hint(path := str(form["hint"]))
    elif "preview" in form:
        sheet.draft(path, given)
    else:
        sheet.answer(path, given, form.get("turn", ""))
    return f"#hint-{path}" if path in sheet.attempt.hints else ""
