"""A learner's events, as a teacher reads them."""

import time
from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple

from kenloom.course import Course
from kenloom.events import Answer, Assessment, Dispute, Event, Goal, Reading, moment
from kenloom.web.store.classes import ASSIGNED

DAYS_SHOWN = 28

Told = Answer | Assessment | Reading | Goal | Dispute


class Day(NamedTuple):
    date: date
    tries: int
    right: float
    height: float
    """As a share of the busiest day's."""

    @property
    def share_right(self) -> float:
        return self.right / (self.tries or 1)


def recent_days(events: Sequence[Event]) -> list[Day]:
    tries: Counter[date] = Counter()
    right: dict[date, float] = {}
    for event in events:
        if isinstance(event, Answer) and (counted := event.evidence):
            day = moment(event.at).date()
            tries[day] += 1
            right[day] = right.get(day, 0.0) + counted.score
    today = moment(time.time()).date()
    days = [today - timedelta(back) for back in reversed(range(DAYS_SHOWN))]
    busiest = max(tries[day] for day in days) or 1
    return [Day(day, tries[day], right.get(day, 0.0), tries[day] / busiest) for day in days]


def told(course: Course, event: Told) -> dict[str, Any]:
    if not isinstance(event, Answer):
        return {"at": moment(event.at), "sentence": _sentence(course, event)}
    asked = course.as_asked(event.item, event.difficulty, event.seed, event.values)
    item = asked or course.all_items.get(event.item)
    response = event.response or ()
    return {
        "at": moment(event.at),
        "answer": event,
        "item": item,
        "concepts": _titles(course, item.concepts if item else ()),
        "response": [response] if isinstance(response, str) else response,
    }


def _sentence(course: Course, event: Assessment | Reading | Goal | Dispute) -> str:
    if isinstance(event, Reading):
        page = course.pages.get(event.page)
        return f"Read “{page.title if page else event.page}”."
    if isinstance(event, Goal):
        aim = _titles(course, event.concepts) or event.name or "the whole course"
        return f"{'Was given' if event.id.startswith(ASSIGNED) else 'Chose'} the goal {aim}."
    concept = _titles(course, [event.concept])
    if isinstance(event, Dispute):
        return f"Said that they {'do' if event.knows else 'do not'} know {concept}."
    judges = {"self": "Rated themselves", "tests": "A project's tests rated them"}
    judge = judges.get(event.by, "A teacher rated them")
    return f"{judge} {event.grade} in {concept}."


def _titles(course: Course, concepts: Sequence[str]) -> str:
    return ", ".join(course.concepts[c].title if c in course.concepts else c for c in concepts)
