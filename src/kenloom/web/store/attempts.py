"""A learner's work on one task, and the honest events that come of it."""

import time
from collections.abc import Callable
from datetime import timedelta
from random import SystemRandom
from typing import Any, NamedTuple, TypeVar

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from kenloom import practice
from kenloom.adapt import Task
from kenloom.course import Course
from kenloom.events import Event
from kenloom.practice.choosing import draw
from kenloom.practice.tries import PAUSE
from kenloom.web.store.learner_cache import head_of
from kenloom.web.store.logs import open_learner, record_event
from kenloom.web.store.models import Account, Attempt

Outcome = Attempt.Outcome
T = TypeVar("T")

# How long a question that was left open is taken up again, and a skip is respected.
MEMORY = timedelta(hours=12)
# How long a tab that was left open still finds its task.
KEPT = timedelta(days=30)


class Trial(NamedTuple):
    """A question's place in a placement test or a check, where it gets one try and no help."""

    placement: int
    """The test's number, or 0 in a check."""
    asked: int
    """How many questions came before."""


def begin_attempt(
    account: Account,
    course: Course,
    task: Task,
    focus: str,
    trial: Trial | None = None,
    drawn: practice.Attempt | None = None,
) -> Attempt:
    """Resume this task if it is untried, so that reloading cannot shop for an easier one."""
    drawn = drawn or draw(course, _events(account, course), task, time.time(), SystemRandom())
    work = {"trial": trial, "values": drawn.values, "reason": task.reason}
    with transaction.atomic():
        _take_turn(account.pk)
        same = _recent(account.pk, course.id).filter(
            item=task.item, focus=focus, outcome=Outcome.OPEN, tries=0
        )
        return next(
            (each for each in same if trial_of(each) == trial), None
        ) or Attempt.objects.create(
            account=account,
            course=course.id,
            item=task.item,
            concept=task.concept,
            focus=focus,
            reason=task.reason,
            difficulty=task.difficulty,
            seed=drawn.seed,
            work={name: kept for name, kept in work.items() if kept} | {"shown_at": time.time()},
        )


def trial_of(attempt: Attempt) -> Trial | None:
    return Trial(*attempt.work["trial"]) if "trial" in attempt.work else None


def will_count(attempt: Attempt, course: Course) -> bool:
    """Whether a right answer to it now would be evidence."""
    events = _events(attempt.account, course)
    return _in_practice(attempt, course).counts(events, time.time())


def find_attempt(account: Account, course: Course, attempt_id: str) -> Attempt | None:
    return Attempt.objects.filter(pk=attempt_id, account=account, course=course.id).first()


def find_latest_attempt(account: Account, course: Course) -> Attempt | None:
    return _recent(account.pk, course.id).order_by("-touched").first()


def list_skipped_items(account: Account, course: Course) -> list[str]:
    """The items skipped since the learner last finished a task, the latest last."""
    closed = _recent(account.pk, course.id).exclude(outcome=Outcome.OPEN).order_by("-touched")
    skipped: list[str] = []
    for item, outcome in closed.values_list("item", "outcome")[:50]:
        if outcome != Outcome.SKIPPED:
            break
        skipped.insert(0, item)
    return skipped


def change_attempt(attempt: Attempt, move: Callable[[Attempt], T]) -> tuple[Attempt, T]:
    """Make a move on the attempt as it is now, and commit it together with its answers.

    Grading can be slow, so the move holds no lock. If another tab or an application has added
    to the learner's work meanwhile, the move is made again on that.
    """
    same_item = Attempt.objects.filter(
        account_id=attempt.account_id, course=attempt.course, item=attempt.item
    )

    def version() -> object:
        log = head_of(attempt.course, attempt.account.learner_id)
        return log, set(same_item.values_list("pk", "touched"))

    while True:
        before = version()
        current = same_item.select_related("account").get(pk=attempt.pk)
        result = move(current)
        current.work, current.hints = _storable(current.work), _storable(current.hints)
        with transaction.atomic():
            _take_turn(attempt.account_id)
            if version() == before:
                for course, answer in current.unsaved_answers:
                    record_event(course, current.account.learner_id, answer)
                current.save()
                return current, result


def record_try(
    attempt: Attempt, course: Course, score: float, response: str | tuple[str, ...] | None
) -> None:
    """Add an answer to a move. With no response, the learner gives up."""
    state, events = _in_practice(attempt, course), _events(attempt.account, course)
    now = time.time()
    taken = now - attempt.work.get("shown_at", 0.0)
    seconds = round(taken, 1) if 0 <= taken < PAUSE else None  # Longer, and they were away.
    if response is None:
        answer = state.give_up(events, now, seconds)
    else:
        answer = state.answer(events, score, response, now, seconds)
    attempt.tries, attempt.outcome = state.tries, state.ending or Outcome.OPEN
    if answer:
        attempt.unsaved_answers += ((course, answer),)
        attempt.counted, attempt.work["shown_at"] = answer.fresh, now


def prune_attempts() -> None:
    """Their answers stay, as events."""
    Attempt.objects.filter(touched__lt=timezone.now() - KEPT).delete()


def _take_turn(account_id: int) -> None:
    """One learner's tabs write one at a time."""
    Account.objects.select_for_update(no_key=True).get(pk=account_id)


def _events(account: Account, course: Course) -> tuple[Event, ...]:
    with open_learner(course, account.learner_id) as learner:
        return learner.events


def _in_practice(attempt: Attempt, course: Course) -> practice.Attempt:
    trial = trial_of(attempt)
    placement = trial.placement if trial else 0
    # A hint is in no event until an answer follows it, so look for one in another tab or a skip.
    unanswered = Attempt.objects.filter(
        account_id=attempt.account_id,
        course=course.id,
        item=attempt.item,
        touched__gte=timezone.now() - timedelta(seconds=PAUSE),
        seed=attempt.seed,
        tries=0,
    )
    elsewhere = not placement and any(unanswered.values_list("hints", flat=True))
    return practice.Attempt(
        course,
        attempt.item,
        attempt.difficulty,
        attempt.seed,
        attempt.work.get("values"),
        placement,
        hinted=bool(attempt.hints) or elsewhere,
        tries=attempt.tries,
        hints=len(attempt.hints),
    )


def _storable(reply: Any) -> Any:
    """PostgreSQL's JSON cannot hold NUL, which a learner can paste."""
    if isinstance(reply, dict):
        return {name: _storable(part) for name, part in reply.items()}
    if isinstance(reply, list | tuple):
        return [_storable(part) for part in reply]
    has_nul = isinstance(reply, str) and "\0" in reply
    return reply.replace("\0", "\N{REPLACEMENT CHARACTER}") if has_nul else reply


def _recent(account_id: int, course_id: str) -> QuerySet[Attempt]:
    since = timezone.now() - MEMORY
    return Attempt.objects.filter(account_id=account_id, course=course_id, touched__gte=since)
