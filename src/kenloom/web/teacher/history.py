"""A learner's events, as a teacher reads them."""

import time
from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple

from kenloom.course import Course
from kenloom.events import Answer, Assessment, Dispute, Event, Goal, Reading, moment
from kenloom.knowledge.beliefs import GRADE_WORDS
from kenloom.language import date_text, number_text, tr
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

    @property
    def name(self) -> str:
        return date_text(self.date, "MMMd")

    @property
    def words(self) -> str:
        right = number_text(round(self.right, 1), "g")
        day = date_text(self.date, "MMMEd")
        return tr("{day}: {right} of {tries:,} right", day=day, right=right, tries=self.tries)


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
        return tr("Read “{page}”.", page=page.title if page else event.page)
    if isinstance(event, Goal):
        aim, given = _titles(course, event.concepts) or event.name, event.id.startswith(ASSIGNED)
        if given and aim:
            return tr("Was given the goal {goal}.", goal=aim)
        if given:
            return tr("Was given the whole course as their goal.")
        return (
            tr("Chose the goal {goal}.", goal=aim)
            if aim
            else tr("Chose the whole course as their goal.")
        )
    concept = _titles(course, [event.concept])
    if isinstance(event, Dispute):
        if event.knows:
            return tr("Said that they do know {concept}.", concept=concept)
        return tr("Said that they do not know {concept}.", concept=concept)
    rating = {"grade": GRADE_WORDS[event.grade], "concept": concept}
    if event.by == "self":
        return tr("Rated themselves {grade} in {concept}.", **rating)
    if event.by == "tests":
        return tr("A project's tests rated them {grade} in {concept}.", **rating)
    return tr("A teacher rated them {grade} in {concept}.", **rating)


def _titles(course: Course, concepts: Sequence[str]) -> str:
    return ", ".join(course.concepts[c].title if c in course.concepts else c for c in concepts)
