"""Keeping statements, and turning them into events."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from datetime import datetime, timedelta
from operator import attrgetter

from django.db import connection, transaction
from django.utils import timezone

from kenloom.course import Course
from kenloom.errors import KenloomError
from kenloom.events import Answer
from kenloom.web.store.logs import append_events_of, latest_events, latest_times_on, void_event
from kenloom.web.store.sql import execute_each, fetch_with
from kenloom.web.xapi import evidence
from kenloom.web.xapi.comparison import ids_of, same_statement
from kenloom.web.xapi.models import Filing, Kept, Turn
from kenloom.web.xapi.statements import Statement, read_statement

MAX_BATCH = 1000
RESEND_WINDOW = timedelta(hours=1)
# Enough of a log's end to hold the tries at a question and the other work since.
_LOOK_BACK = 30
_ANY_FIELD = ["kind", *(each.name for each in fields(Answer))]
_COLUMNS = [each.name for each in Kept._meta.fields if each.name not in ("id", "stored")]
_columns_of = attrgetter(*_COLUMNS)


class Refusal(KenloomError):
    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status


@dataclass
class Tally:
    new: int = 0
    answers: int = 0
    voided: int = 0
    skipped: list[str] = field(default_factory=list)
    """The reason for each."""


def ids_on_arrival(sent: Sequence[Statement]) -> list[str]:
    """The ids of a request's statements.

    One with no id or timestamp is a resend only soon after an equal one. Later, it is the learner
    giving the same answer again.
    """
    if all(statement.id or statement.timestamp for statement in sent):
        return list(ids_of(sent))
    now = timezone.now()
    period = int(now.timestamp() // RESEND_WINDOW.total_seconds())
    pairs = list(zip(ids_of(sent, period - 1), ids_of(sent, period), strict=True))
    recent = Kept.objects.filter(
        statement_id__in=[old for old, new in pairs if old != new], stored__gt=now - RESEND_WINDOW
    )
    resent = set(recent.values_list("statement_id", flat=True))
    return [old if old in resent else new for old, new in pairs]


@transaction.atomic
def receive(
    batch: Sequence[tuple[str, Statement]],
    courses: Collection[Course],
    authority: str,
    *,
    skip_refused: bool = False,
    trust_times: bool = True,
) -> Tally:
    """File statements, each with its id, in the courses: all or none, and durably."""
    _take_turn()
    ids = [statement_id for statement_id, _ in batch]
    held = _held(ids)
    beyond_reach = _filed_elsewhere([each.voids for _, each in batch if each.voids], courses)
    tally, new, now = Tally(), [], timezone.now()
    accepted: dict[str, Statement] = {}
    for statement_id, statement in batch:
        try:
            if statement.voids in beyond_reach:
                raise Refusal(f"Statement {statement.voids} belongs to another course.", 403)
            if statement_id not in held:
                at = statement.timestamp if trust_times and statement.timestamp else now
                held[statement_id] = _row(statement_id, statement, at, now, authority)
                held[statement_id].by_token = not trust_times
                new.append(held[statement_id])
            elif not _holds(held[statement_id], statement):
                raise Refusal(f"Another statement already has the id {statement_id}.", 409)
            accepted.setdefault(statement_id, statement)
        except KenloomError as refusal:
            if not skip_refused:
                raise
            tally.skipped.append(str(refusal))
    _silence_echoes(new)
    _insert(new)
    tally.new = len(new)
    rows = [(held[statement_id], statement) for statement_id, statement in accepted.items()]
    for course in sorted(courses, key=lambda course: course.id):
        _file(course, rows, tally)
    return tally


def recount(course: Course) -> int:
    """Count the kept statements whose activities have been given an item since they came."""
    waiting = Kept.objects.filter(
        score__isnull=False,
        filings__course=course.id,
        filings__counted=False,
        filings__voided=False,
    )
    items, tally = evidence.items_by_activity(course), Tally()
    found = waiting.order_by("pk").values_list("pk", "activity")
    keys = [key for key, activity in found.iterator() if activity in items]
    for start in range(0, len(keys), MAX_BATCH):
        with transaction.atomic():
            _take_turn()
            rows = waiting.filter(pk__in=keys[start : start + MAX_BATCH]).order_by("pk")
            _file(course, [(kept, statement_in(kept)) for kept in rows], tally)
    return tally.answers


def statement_in(kept: Kept) -> Statement:
    return read_statement(json.loads(kept.data))


def _holds(kept: Kept, statement: Statement) -> bool:
    exact = kept.data == statement.as_json()  # Most repeats are, and it is quicker.
    return exact or same_statement(statement_in(kept), statement)


def _held(ids: Sequence[str]) -> dict[str, Kept]:
    found = fetch_with(
        [(each,) for each in ids],
        "SELECT k.id FROM ({rows}) AS v CROSS JOIN xapi_kept k WHERE k.statement_id = v.column1",
    )
    return {kept.statement_id: kept for kept in Kept.objects.filter(pk__in=[n for (n,) in found])}


def _insert(new: Sequence[Kept]) -> None:
    """They were all stored at one time. `bulk_create` would prepare each value by itself."""
    stored = connection.ops.adapt_datetimefield_value(new[0].stored) if new else None
    numbers = fetch_with(
        [(*_columns_of(kept), stored) for kept in new],
        f"INSERT INTO xapi_kept ({', '.join(_COLUMNS)}, stored) {{rows}} "
        "RETURNING statement_id, id",
    )
    number_of: dict[str, int] = dict(numbers)
    for kept in new:
        kept.pk = number_of[kept.statement_id]


def _take_turn() -> None:
    Turn.objects.select_for_update().get_or_create(pk=1)


def _filed_elsewhere(ids: Collection[str], courses: Iterable[Course]) -> set[str]:
    known = Kept.objects.filter(statement_id__in=ids)
    elsewhere = known.exclude(filings__course__in=[course.id for course in courses])
    return set(elsewhere.values_list("statement_id", flat=True)) if ids else set()


def _row(
    statement_id: str, statement: Statement, at: datetime, now: datetime, authority: str
) -> Kept:
    evidence.event_id_of(statement, statement_id)  # Refuses an id that no log could hold.
    return Kept(
        statement_id=statement_id,
        learner_id=evidence.learner_of(statement.actor),
        verb=statement.verb.id,
        activity=evidence.activity_of(statement),
        voids=statement.voids,
        score=evidence.score_of(statement),
        at=at.timestamp(),
        stored=now,
        authority=authority,
        data=statement.as_json(),
    )


def _silence_echoes(new: Sequence[Kept]) -> None:
    """H5P reports one result under two verbs, such as scored and failed. The first counts."""
    scored = [kept for kept in new if kept.score is not None]
    results = fetch_with(
        list({(kept.learner_id, kept.at) for kept in scored}),
        "SELECT k.learner_id, k.activity, k.at, k.score, k.verb FROM ({rows}) AS v "
        "CROSS JOIN xapi_kept k CROSS JOIN xapi_filing f WHERE k.learner_id = v.column1 "
        "AND k.at = v.column2 AND k.score IS NOT NULL AND f.kept_id = k.id AND NOT f.voided",
    )
    verbs = {result[:-1]: result[-1] for result in results}
    for kept in scored:
        result = kept.learner_id, kept.activity, kept.at, kept.score
        if verbs.setdefault(result, kept.verb) != kept.verb:
            kept.score = None


def _file(course: Course, rows: Sequence[tuple[Kept, Statement]], tally: Tally) -> None:
    filings, items = Filing.objects.filter(course=course.id), evidence.items_by_activity(course)
    filed = fetch_with(
        [(kept.pk,) for kept, _ in rows],
        "SELECT f.kept_id FROM ({rows}) AS v CROSS JOIN xapi_filing f "
        "WHERE f.kept_id = v.column1 AND f.course = %s AND (f.counted OR f.voided)",
        course.id,
    )
    settled = {number for (number,) in filed}
    rows = [(kept, statement) for kept, statement in rows if kept.pk not in settled]
    targets = {kept.voids for kept, _ in rows if kept.voids}
    earlier = fetch_with(
        [(kept.statement_id,) for kept, _ in rows],
        "SELECT k.voids FROM ({rows}) AS v CROSS JOIN xapi_kept k CROSS JOIN xapi_filing f "
        "WHERE k.voids = v.column1 AND f.kept_id = k.id AND f.course = %s",
        course.id,
    )
    void = targets.union(statement_id for (statement_id,) in earlier)

    answers: dict[str, list[tuple[Answer, Statement]]] = defaultdict(list)
    taken_back: dict[str, list[str]] = defaultdict(list)
    changed, by_token = [], set()
    for kept, statement in rows:
        counted, voided = False, kept.statement_id in void and not kept.voids
        if kept.score is not None and (item := items.get(kept.activity)):
            answer = evidence.answer_in(statement, kept.statement_id, item, kept.score, kept.at)
            answers[kept.learner_id].append((answer, statement))
            counted = True
            if kept.by_token:
                by_token.add(answer.id)
            if voided:
                taken_back[kept.learner_id].append(answer.id)
        tally.voided += voided
        changed.append((kept.pk, course.id, counted, voided))
    execute_each(
        "INSERT INTO xapi_filing (kept_id, course, counted, voided) VALUES (%s, %s, %s, %s) "
        "ON CONFLICT (kept_id, course) "
        "DO UPDATE SET counted = excluded.counted, voided = excluded.voided",
        changed,
    )
    if targets:
        struck = filings.filter(kept__statement_id__in=targets, kept__voids="", voided=False)
        for filing in struck.filter(counted=True).select_related("kept"):
            event_id = evidence.event_id_of(statement_in(filing.kept), filing.kept.statement_id)
            taken_back[filing.kept.learner_id].append(event_id)
        tally.voided += struck.update(voided=True)

    marked = _with_retries(course, answers, taken_back)
    # Statements have been compared already, so an id that the log holds is a plain repeat.
    filled = {answer.id: _ANY_FIELD for own in marked.values() for answer in own}
    # Logs are locked in the order in which every other writer locks them, so a batch that voids
    # goes one learner at a time.
    learners = sorted(marked.keys() | taken_back)
    for some in [[each] for each in learners] if taken_back else [learners]:
        events = {learner_id: marked.get(learner_id, []) for learner_id in some}
        tally.answers += append_events_of(course, events, filled, by_token)
        for learner_id in some:
            for event_id in taken_back.get(learner_id, ()):
                void_event(course, learner_id, event_id)


def _with_retries(
    course: Course,
    answers: Mapping[str, Sequence[tuple[Answer, Statement]]],
    taken_back: Mapping[str, Collection[str]],
) -> dict[str, list[Answer]]:
    """By learner. Reading the end of a log is slow, so it is read only where it can matter."""
    asked = {(name, answer.item) for name, told in answers.items() for answer, _ in told}
    times, marked = latest_times_on(course.id, asked, _LOOK_BACK), {}
    for learner_id, told in answers.items():
        marked[learner_id] = sorted((answer for answer, _ in told), key=attrgetter("at"))
        if evidence.may_have_retries(marked[learner_id], times.get(learner_id, {})):
            earlier = latest_events(course.id, learner_id, _LOOK_BACK)
            standing = (e for e in earlier if e.id not in taken_back.get(learner_id, ()))
            marked[learner_id] = evidence.with_retries(course, standing, told)
    return marked
