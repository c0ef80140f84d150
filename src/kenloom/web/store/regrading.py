"""Stored responses, marked again after a key has changed. Each new mark is a new event."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import groupby
from operator import attrgetter, or_
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q
from django.dispatch import Signal

from kenloom import sandbox
from kenloom.authoring.history import worded_since
from kenloom.authoring.versions import Version
from kenloom.course import Course
from kenloom.events import Answer, Event, Regrade, from_data, regraded
from kenloom.web.store.logs import append_events
from kenloom.web.store.models import LoggedEvent, new_id

evidence_changed = Signal()
"""Sent with a `course_id` when answers begin or cease to count, though no log has grown."""

_ITEMS_SOUGHT_BY_NAME, _ROWS_AT_ONCE = 20, 2000


class Remark(NamedTuple):
    learner_id: str
    answer: Answer
    """With the score that it had."""
    score: float


class Outcome(NamedTuple):
    regraded: int = 0
    undecided: int = 0
    """How many more the key marks differently, but may have answered another question."""


def follow_change(before: Course | None, after: Course | None, made: Sequence[Version]) -> Outcome:
    """Every door calls this once it has saved versions, with the course as it was and now is.

    An answer is regraded unasked only if it was to the present wording, and the old key gave it
    its score. The rest wait for a teacher.
    """
    if not (made and before and after and after.folder):
        return Outcome()
    if _faulty(before) != _faulty(after):
        evidence_changed.send(None, course_id=after.id)
    items = {change.id for version in made for change in version.changes if change.rekeyed}
    if not (found := differing(after, items)):
        return Outcome()
    since, old = worded_since(after.folder, items), _Marker(before)
    sure = [
        each
        for each in found
        if each.answer.at >= since.get(each.answer.item, each.answer.at)
        and old.score(each.answer) == each.answer.score
    ]
    regrade(after, sure, made[-1].number, confirmed=False)
    return Outcome(len(sure), len(found) - len(sure))


def differing(course: Course, items: Collection[str]) -> list[Remark]:
    """The answers to these items that their present keys mark differently."""
    marker = _Marker(course)
    return [
        Remark(learner_id, answer, score)
        for learner_id, events in _about(course.id, [i for i in items if i in course.items])
        for answer in regraded(events)
        if isinstance(answer, Answer) and (score := marker.score(answer)) is not None
        if score != answer.score
    ]


def regrade(course: Course, remarks: Iterable[Remark], version: int, *, confirmed: bool) -> None:
    by_learner = attrgetter("learner_id")
    with transaction.atomic():  # In order, so that two at once cannot each wait for the other.
        for learner_id, own in groupby(sorted(remarks, key=by_learner), by_learner):
            events = [
                Regrade(
                    id=f"regrade:{new_id()}",
                    at=0,
                    answer=answer.id,
                    item=answer.item,
                    was=answer.score,
                    score=score,
                    version=version,
                    confirmed=confirmed,
                )
                for _, answer, score in own
            ]
            append_events(course, learner_id, events, untimed={event.id for event in events})


def regraded_in(course: Course, version: int, items: Collection[str]) -> list[Remark]:
    """What was regraded on account of a version."""
    remarks = []
    for learner_id, events in _about(course.id, items):
        answers = {event.id: event for event in events if isinstance(event, Answer)}
        remarks += [
            Remark(learner_id, replace(answers[each.answer], score=each.was), each.score)
            for each in events
            if isinstance(each, Regrade) and each.version == version and each.answer in answers
        ]
    return remarks


class _Marker:
    """A class gives few different responses, so each is graded once."""

    def __init__(self, course: Course) -> None:
        self._course = course
        self._scores: dict[str, float | None] = {}

    def score(self, answer: Answer) -> float | None:
        """None where there is no response, or the question or response can no longer be read."""
        if answer.response is None:
            return None
        task = answer.item, answer.difficulty, answer.seed, answer.values
        if (said := repr((task, answer.response))) not in self._scores:
            asked = self._course.as_asked(*task)
            with sandbox.patiently():
                result = asked.key.grade(answer.response) if asked and asked.key else None
            self._scores[said] = result.score if result else None
        return self._scores[said]


def _about(course_id: str, items: Collection[str]) -> Iterator[tuple[str, list[Event]]]:
    """Each learner's answers to these items and their regrades, but for those that are void."""
    if not (items := set(items)):
        return
    rows = LoggedEvent.objects.filter(log__course=course_id)
    names = map(json.dumps, items) if len(items) <= _ITEMS_SOUGHT_BY_NAME else [""]
    naming = reduce(or_, (Q(data__contains=f'"item": {name}') for name in names))
    voided = set(rows.filter(voids=True).values_list("log__learner_id", "event_id"))
    found: dict[str, list[Event]] = defaultdict(list)
    wanted = rows.filter(naming, voids=False).values_list("log__learner_id", "data")
    for learner_id, text in wanted.order_by("log_id", "position").iterator(_ROWS_AT_ONCE):
        data = json.loads(text)
        if data.get("item") in items and (learner_id, data["id"]) not in voided:
            found[learner_id].append(from_data(data))
    yield from found.items()


def _faulty(course: Course) -> set[str]:
    return {item.id for item in course.retired_items.values() if not item.concepts}
