"""A learner's work on one task, and the honest events that come of it."""

import time
from collections.abc import Callable
from datetime import timedelta
from secrets import randbits
from typing import Any, NamedTuple, TypeVar

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from kenloom.adapt import Task
from kenloom.course import Course
from kenloom.events import Answer
from kenloom.web.store.logs import record_event
from kenloom.web.store.models import Account, Attempt, new_id

Outcome = Attempt.Outcome
T = TypeVar("T")

# How long help with a question still colours the next answer to it, and a skip is respected.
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
    account: Account, course: Course, task: Task, focus: str, trial: Trial | None = None
) -> Attempt:
    """Resume this task if it is open, so that reloading cannot shop for an easier one."""
    seed = randbits(31) if course.items[task.item].generated else None
    values = course.drawn(task.item, task.difficulty, seed)
    with transaction.atomic():
        _take_turn(account.pk)
        same = _recent(account.pk, course.id).filter(
            item=task.item, focus=focus, outcome=Outcome.OPEN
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
            seed=seed,
            work={name: kept for name, kept in (("trial", trial), ("values", values)) if kept},
        )


def trial_of(attempt: Attempt) -> Trial | None:
    return Trial(*attempt.work["trial"]) if "trial" in attempt.work else None


def was_helped(account: Account, course: Course, item: str) -> bool:
    """Whether an answer to this written item would not be an unaided first try just now."""
    return any(_aid(_unsolved(account.pk, course.id, item, None)))


def find_attempt(account: Account, course: Course, attempt_id: str) -> Attempt | None:
    return Attempt.objects.filter(pk=attempt_id, account=account, course=course.id).first()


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

    Grading can be slow, so the move holds no lock. If another tab has changed the learner's work
    on this item meanwhile, the move is made again on that.
    """
    same_item = Attempt.objects.filter(
        account_id=attempt.account_id, course=attempt.course, item=attempt.item
    )
    while True:
        before = set(same_item.values_list("pk", "touched"))
        current = same_item.select_related("account").get(pk=attempt.pk)
        result = move(current)
        current.work, current.hints = _storable(current.work), _storable(current.hints)
        with transaction.atomic():
            _take_turn(attempt.account_id)
            if set(same_item.values_list("pk", "touched")) == before:
                for course, answer in current.unsaved_answers:
                    record_event(course, current.account.learner_id, answer)
                current.save()
                return current, result


def record_try(
    attempt: Attempt, course: Course, score: float, response: str | tuple[str, ...] | None
) -> None:
    """Add an answer to a move, counting help that was had with this question on any screen."""
    placement = _placement_of(attempt)
    others = _unsolved(attempt.account_id, course.id, attempt.item, attempt.seed)
    # A placement test cannot go on until its question has an answer that counts.
    retry, hinted = _aid([] if placement else [attempt, *(o for o in others if o != attempt)])
    answer = Answer(
        id=new_id(),
        at=time.time(),
        item=attempt.item,
        score=score,
        response=response,
        difficulty=attempt.difficulty,
        seed=attempt.seed,
        values=attempt.work.get("values"),
        retry=retry,
        hinted=hinted,
        placement=placement,
    )
    attempt.unsaved_answers += ((course, answer),)
    attempt.tries += 1
    attempt.counted = answer.fresh


def prune_attempts() -> None:
    """Their answers stay, as events."""
    Attempt.objects.filter(touched__lt=timezone.now() - KEPT).delete()


def _take_turn(account_id: int) -> None:
    """One learner's tabs write one at a time."""
    Account.objects.select_for_update(no_key=True).get(pk=account_id)


def _placement_of(attempt: Attempt) -> int:
    return trial.placement if (trial := trial_of(attempt)) else 0


def _unsolved(account_id: int, course_id: str, item: str, seed: int | None) -> list[Attempt]:
    """A placement test gives nothing away, so meeting a question there is left out."""
    met = _recent(account_id, course_id).filter(item=item, seed=seed)
    return [each for each in met.exclude(outcome=Outcome.SOLVED) if not _placement_of(each)]


def _aid(meetings: list[Attempt]) -> tuple[bool, bool]:
    """Whether the question was tried in any of these, and whether it was helped with."""
    return (
        any(met.tries for met in meetings),
        any(met.hints or met.outcome == Outcome.GIVEN_UP for met in meetings),
    )


def _storable(reply: Any) -> Any:
    """PostgreSQL's JSON cannot hold NUL, which a learner can paste."""
    if isinstance(reply, dict):
        return {name: _storable(part) for name, part in reply.items()}
    if isinstance(reply, list | tuple):
        return [_storable(part) for part in reply]
    return reply.replace("\0", "\N{REPLACEMENT CHARACTER}") if isinstance(reply, str) else reply


def _recent(account_id: int, course_id: str) -> QuerySet[Attempt]:
    since = timezone.now() - MEMORY
    return Attempt.objects.filter(account_id=account_id, course=course_id, touched__gte=since)
