"""The placement test, and the check of a disputed belief: one try a question, and no help."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from kenloom.adapt import Task
from kenloom.adapt.placement import Placement
from kenloom.course.content import DEFAULT_DIFFICULTY
from kenloom.events import PlacementEnd
from kenloom.language import tr
from kenloom.web.common.learner_request import LearnerRequest, found, learner_view
from kenloom.web.common.worksheet import MAIN, Worksheet
from kenloom.web.hyperbook.practice import find_attempt, responses_in
from kenloom.web.hyperbook.steps import stops
from kenloom.web.store import attempts
from kenloom.web.store.attempts import Trial
from kenloom.web.store.models import Attempt

QUESTIONS = 30
MOST_READY, MOST_KNOWN = 6, 60


def can_place(learning: LearnerRequest) -> bool:
    return any(item.presentable for item in learning.course.items.values())


def placement_of(learning: LearnerRequest, *, resume: bool = True) -> Placement:
    return learning.learner.placement(
        QUESTIONS, resume=resume, presentable=True, skip=learning.withheld
    )


@learner_view
def placement(learning: LearnerRequest) -> HttpResponse:
    """Before the first answer, what the test is; after it, what it has found. A POST ends it."""
    test = placement_of(learning)
    if learning.request.method == "POST":
        if test.asked and learning.request.POST.get("finish") == str(test.number):
            learning.note(PlacementEnd, placement=test.number)
        return redirect(learning.url("placement"))
    unfinished = test.next_item() is not None
    if not test.asked:
        return learning.render("hyperbook/placement.html", test=test, unfinished=unfinished)
    outcome = test.outcome()
    return learning.render(
        "hyperbook/placed.html",
        test=test,
        outcome=outcome,
        unfinished=unfinished,
        progress=learning.progress(),
        ready=stops(learning, outcome.ready[:MOST_READY]),
        known=learning.concepts(outcome.known[-MOST_KNOWN:]),
        likely=learning.concepts(outcome.likely[:MOST_KNOWN]),
        more_likely=max(0, len(outcome.likely) - MOST_KNOWN),
        more_known=max(0, len(outcome.known) - MOST_KNOWN),
    )


@learner_view
def next_placement_question(learning: LearnerRequest) -> HttpResponse:
    test = placement_of(learning, resume="again" not in learning.request.GET)
    if (name := test.next_item()) is None:
        if test.is_waiting:
            learning.note(PlacementEnd, placement=test.number)
        return redirect(learning.url("placement"))
    item = learning.course.items[name]
    difficulty = DEFAULT_DIFFICULTY if item.difficulty is None else item.difficulty
    chance, reason = (
        learning.learner.predict(name, difficulty),
        tr("It tells most about where you are."),
    )
    task = Task(name, item.concepts[0], difficulty, chance, reason)
    return _ask(learning, task, Trial(test.number, test.asked))


@learner_view
def next_check_question(learning: LearnerRequest) -> HttpResponse:
    concept = found(learning.course.concepts, learning.request.GET.get("id")).id
    check = learning.learner.check(concept)
    if check and check.task and check.task.item in learning.withheld:
        messages.warning(
            learning.request, tr("The check’s next question is being kept for a quiz.")
        )
    elif check and check.task:
        trial = Trial(0, check.asked)
        attempt = attempts.begin_attempt(learning.account, learning.course, check.task, "", trial)
        if attempts.will_count(attempt, learning.course):
            return redirect(learning.url(f"test/{attempt.pk}"))
        wait = tr("You have just worked on the check's next question. Go on with it in an hour.")
        messages.warning(learning.request, wait)
    elif check:
        tell = messages.success if check.outcome == "proved" else messages.warning
        tell(learning.request, check.reason)
    return redirect(learning.url("concept", id=concept))


@learner_view
def question(learning: LearnerRequest, attempt_id: str) -> HttpResponse:
    course, request = learning.course, learning.request
    current = find_attempt(learning.account, course, attempt_id)
    if (trial := attempts.trial_of(current)) is None:
        raise Http404
    live, here = _is_live(learning, current, trial), {"id": current.concept}
    onward = learning.url("placement/next") if trial.placement else learning.url("check", **here)
    if request.method == "POST":
        if live:
            current, _ = attempts.change_attempt(
                current, lambda latest: _move(Worksheet(course, latest), request)
            )
        return redirect(request.path if live and not current.tries else onward)
    sheet = Worksheet(course, current)
    return learning.render(
        "hyperbook/trial.html",
        attempt=current,
        trial=trial,
        waits=bool(trial.placement) and placement_of(learning).is_waiting,
        most=QUESTIONS,
        share=trial.asked / QUESTIONS,
        check=None if trial.placement else learning.learner.check(current.concept),
        title=course.concepts[current.concept].title,
        prompt=sheet.item.prompt,
        credit=sheet.item.credit,
        question=sheet.question() if live else None,
        onward=onward,
        leave=learning.url("placement") if trial.placement else learning.url("concept", **here),
    )


def _move(sheet: Worksheet, request: HttpRequest) -> None:
    form, given = request.POST, responses_in(request, sheet.key(MAIN))
    if sheet.notice_change(MAIN, given, form.get("fingerprint", "")):
        return
    if "preview" in form:
        sheet.draft(MAIN, given)
    else:
        sheet.answer_once(None if "pass" in form else given)


def _ask(learning: LearnerRequest, task: Task, trial: Trial) -> HttpResponse:
    attempt = attempts.begin_attempt(learning.account, learning.course, task, "", trial)
    return redirect(learning.url(f"test/{attempt.pk}"))


def _is_live(learning: LearnerRequest, attempt: Attempt, trial: Trial) -> bool:
    """Whether the test still waits for this answer. An old tab's must not count."""
    if attempt.tries:
        return False
    if trial.placement:
        tests = (placement_of(learning, resume=resume) for resume in (True, False))
        return any(trial == (test.number, test.asked) for test in tests)
    check = learning.learner.check(attempt.concept)
    return bool(check and check.task and check.asked == trial.asked)
