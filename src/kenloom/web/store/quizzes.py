"""Sitting a quiz. Each answer is marked as it is saved, and kept out of the log until released."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from random import Random, SystemRandom
from statistics import fmean
from typing import Any

from django.db import connection, transaction
from django.db.models import Q

from kenloom.classroom.assignments import Kind
from kenloom.classroom.quizzes import Sat, share_of, written_questions
from kenloom.course import Course, Item
from kenloom.errors import KenloomError
from kenloom.events import Answer
from kenloom.language import tr
from kenloom.web.store.assignments import note_change, set_or_planned_for
from kenloom.web.store.logs import record_event
from kenloom.web.store.models import Account, Assignment, Classroom, QuizSitting, new_id

Asked = dict[str, Any]
"""One of a sitting's `questions`."""

LAUNCHED = "launched_quizzes"
"""The session's key for the quizzes whose links in an LMS it has opened."""
_DRAWS = 8


def list_sittings(assignment: Assignment, account: Account) -> list[QuizSitting]:
    found = QuizSitting.objects.filter(assignment=assignment, account=account)
    return list(found.order_by("number"))


def has_been_sat(assignment: Assignment) -> bool:
    return bool(assignment.pk) and QuizSitting.objects.filter(assignment=assignment).exists()


def draw_paper(course: Course, assignment: Assignment, rng: Random) -> list[Asked]:
    """The questions that the course still has, with fresh numbers."""
    paper: list[Asked] = []
    for name, points in zip(assignment.targets, assignment.rules.points, strict=True):
        if (item := course.items.get(name)) is None or not item.presentable:
            continue
        for _ in range(_DRAWS):
            seed = rng.getrandbits(31) if item.generated else None
            values = course.drawn(name, None, seed)
            if not values or all(values != earlier["values"] for earlier in paper):
                break
        paper.append({"item": name, "seed": seed, "values": values, "points": points})
    return paper


def task_of(course: Course, asked: Asked) -> Item | None:
    """None if the question has since been deleted, or changed past recognition."""
    task = course.as_asked(asked["item"], None, asked["seed"], asked["values"])
    return task if task and task.key and task.concepts else None


def begin_sitting(course: Course, assignment: Assignment, account: Account) -> None:
    """Does nothing if one is open, or none is left."""
    rules, now = assignment.rules, time.time()
    sat = [each.sat for each in list_sittings(assignment, account)]
    if not rules.may_begin(sat, now):
        return
    if not (paper := draw_paper(course, assignment, SystemRandom())):
        raise KenloomError(
            tr("This quiz’s questions are no longer in the course. Tell your teacher.")
        )
    # The id is secret until the answer is recorded, so that no browser can take it first.
    fresh = {
        "questions": [asked | {"id": f"quiz:{new_id()}"} for asked in paper],
        "deadline": rules.minutes and now + 60 * rules.minutes,
    }
    QuizSitting.objects.get_or_create(
        fresh, assignment=assignment, account=account, number=len(sat) + 1
    )


@transaction.atomic
def save_answer(sitting: QuizSitting, place: int, answer: Mapping[str, Any], now: float) -> bool:
    """False if the sitting had ended by `now`, when the answer arrived."""
    current = QuizSitting.objects.select_for_update().filter(pk=sitting.pk).first()
    if current is None or current.recorded or current.sat.ended(now):
        return False
    if any(current.questions[place].get(name) != answer[name] for name in ("given", "score")):
        current.questions[place] |= {**answer, "at": now}
        current.share = _share(current.questions)
        current.save(update_fields=["questions", "share"])
    return True


def hand_in(sittings: Iterable[QuizSitting]) -> None:
    now = time.time()
    running = Q(deadline=None) | Q(deadline__gt=now)
    found = QuizSitting.objects.filter(running, pk__in=[s.pk for s in sittings], handed_in=None)
    found.update(handed_in=now)


def sat_since(course: Course, classroom: Classroom, since: float) -> set[int]:
    """The accounts of those who have handed in a quiz, or been on its clock."""
    rows = QuizSitting.objects.filter(account__classes=classroom, assignment__course=course.id)
    lately = Q(handed_in__gte=since) | Q(handed_in=None, deadline__gte=since)
    return set(rows.filter(lately).values_list("account", flat=True))


def release(course: Course, assignment: Assignment) -> None:
    """Attempts that are still open are handed in as they stand."""
    with transaction.atomic():
        assignment.quiz["released"] = True
        assignment.save(update_fields=["quiz"])
        note_change(assignment)
        hand_in(QuizSitting.objects.filter(assignment=assignment).only("pk"))
    record_answers(course, assignment)


def record_answers(course: Course, assignment: Assignment, account: Account | None = None) -> None:
    """Make evidence of the answers whose verdicts may be seen, since the log shows its scores."""
    sittings = QuizSitting.objects.filter(assignment=assignment).select_related("account")
    by_learner = defaultdict(list)
    for sitting in (sittings.filter(account=account) if account else sittings).order_by("number"):
        by_learner[sitting.account.learner_id].append(sitting)
    for learner_id, own in by_learner.items():
        waiting = [sitting for sitting in own if not sitting.recorded]
        if waiting and assignment.rules.shows_answers([each.sat for each in own], time.time()):
            with transaction.atomic():
                for asked in (a for each in waiting for a in each.questions):
                    if asked.get("score") is not None:
                        record_event(course, learner_id, _answer(asked))
                sittings.filter(pk__in=[each.pk for each in waiting]).update(recorded=True)


def question_results(assignment: Assignment) -> dict[str, tuple[int, float]]:
    """By item: how many learners have handed it in, and their mean score in their first attempt."""
    scores, now = defaultdict(list), time.time()
    first = QuizSitting.objects.filter(assignment=assignment, number=1)
    ended = [each for each in first if each.sat.ended(now)]
    learners = Counter(item for each in ended for item in {a["item"] for a in each.questions})
    for asked in (asked for each in ended for asked in each.questions):
        scores[asked["item"]].append(asked.get("score") or 0.0)
    return {item: (learners[item], fmean(given)) for item, given in scores.items()}


def changed_marks(course: Course, assignment: Assignment) -> list[QuizSitting]:
    """The ended sittings that the present keys mark differently, with those marks, unsaved."""
    changed, now, scores = [], time.time(), dict[str, float | None]()
    for sitting in QuizSitting.objects.filter(assignment=assignment):
        before = [asked.get("score") for asked in sitting.questions]
        for asked in (each for each in sitting.questions if each.get("score") is not None):
            if (said := repr([asked[f] for f in ("item", "seed", "response")])) not in scores:
                key = (task := task_of(course, asked)) and task.key
                scores[said] = key.grade(_response(asked)).score if key else None
            asked["score"] = asked["score"] if scores[said] is None else scores[said]
        if sitting.sat.ended(now) and before != [a.get("score") for a in sitting.questions]:
            sitting.share = _share(sitting.questions)
            changed.append(sitting)
    return changed


@transaction.atomic
def confirm_marks(assignment: Assignment, changed: Sequence[QuizSitting]) -> None:
    note_change(assignment)
    QuizSitting.objects.bulk_update(changed, ["questions", "share"], batch_size=100)


def withheld_items(course: Course, learner_id: str) -> set[str]:
    """The questions on which no door may give this learner a hint, a verdict or a key.

    They are kept from when the quiz is planned. One with fresh numbers gives nothing away, except
    during an attempt.
    """
    with connection.cursor() as cursor:  # Most courses have none, and this is on the hot path.
        any_quiz = "SELECT 1 FROM store_assignment WHERE course = %s AND kind = %s LIMIT 1"
        if cursor.execute(any_quiz, [course.id, Kind.QUIZ.value]).fetchone() is None:
            return set()
    quizzes = list(set_or_planned_for(course.id, learner_id).filter(kind=Kind.QUIZ))
    sat, now, withheld = defaultdict(list), time.time(), set[str]()
    rows = QuizSitting.objects.filter(assignment__in=quizzes, account__learner_id=learner_id)
    for row in rows.values_list("assignment", *Sat._fields):
        sat[row[0]].append(Sat._make(row[1:]))
    for quiz in quizzes:
        sitting = not all(each.ended(now) for each in sat[quiz.pk])
        if sitting:
            withheld |= set(quiz.targets) & course.items.keys()
        elif not (quiz.rules.released or quiz.rules.shows_answers(sat[quiz.pk], now)):
            withheld |= written_questions(course, quiz.targets)
    return withheld


def _share(questions: Iterable[Asked]) -> float:
    return share_of((asked["points"], asked.get("score")) for asked in questions)


def _response(asked: Asked) -> str | tuple[str, ...]:
    return given if isinstance(given := asked["response"], str) else tuple(given)


def _answer(asked: Asked) -> Answer:
    fields = {name: asked[name] for name in ("id", "at", "item", "score", "seed", "values")}
    return Answer(**fields, response=_response(asked))
