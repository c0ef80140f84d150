"""Rounds of questions, and what to say when one ends. Both follow from the events."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from kenloom.events import DAY, REST, Answer, Event
from kenloom.knowledge import Beliefs
from kenloom.language import tr_as, tr_plural
from kenloom.learner import Learner
from kenloom.practice.choosing import Question
from kenloom.practice.tries import PAUSE

ROUND = 10
ROUNDS_A_DAY = 3
"""After so many, a learner is told that they have done enough. They may go on."""
_TOMORROW = tr_as("when to come back", "tomorrow")


class Summary(NamedTuple):
    asked: int
    right: int
    """At the first try, with no hint."""
    learned: list[str]
    done_for_today: bool
    come_back: str
    """Such as "tomorrow", or blank if nothing will fall due."""


def questions_since(events: Sequence[Event], since: float) -> list[Answer]:
    """The first answer at each showing of a question in practice."""
    firsts: list[Answer] = []
    for event in events[bisect_right(events, since, key=attrgetter("at")) :]:
        if isinstance(event, Answer) and not event.placement:
            again = firsts and (event.item, event.seed) == (firsts[-1].item, firsts[-1].seed)
            if not (again and event.retry):
                firsts.append(event)
    return firsts


def latest_round(events: Sequence[Event], at: float) -> list[Answer]:
    """Up to `ROUND` questions. A new round begins after a full one, or an hour away."""
    answers: list[Answer] = []
    for answer in questions_since(events, at - REST):
        if answers and (len(answers) == ROUND or answer.at - answers[-1].at >= PAUSE):
            answers = []
        answers.append(answer)
    return answers if answers and at - answers[-1].at < PAUSE else []


def newly_known(before: Beliefs, after: Beliefs) -> list[str]:
    """Wholes are left out, since their parts say the same."""
    gained = (after.layout.concepts[n] for n in (after.known & ~before.known).nonzero()[0])
    return [concept for concept in gained if not after.course.graph.parts[concept]]


def summarise(learner: Learner, upcoming: Question | None) -> Summary:
    beliefs, events = learner.beliefs(), learner.events
    answers = latest_round(events, beliefs.at)
    before = learner.beliefs(at=math.nextafter(answers[0].at, -math.inf)) if answers else beliefs
    done = (
        upcoming is None
        or not upcoming.counts
        or beliefs[upcoming.task.concept].stuck
        or len(questions_since(events, beliefs.at - REST)) >= ROUND * ROUNDS_A_DAY
    )
    return Summary(
        len(answers),
        sum(answer.went_well for answer in answers),
        newly_known(before, beliefs),
        done,
        when_to_come_back(beliefs, upcoming),
    )


def when_to_come_back(beliefs: Beliefs, upcoming: Question | None) -> str:
    if upcoming:
        return _TOMORROW if upcoming.counts else tr_as("when to come back", "in an hour")
    limits = beliefs.course.adaptation
    if limits.new_per_day and not beliefs.known.all():
        return _TOMORROW
    reviews = [when.timestamp() for when in map(beliefs.next_review, beliefs) if when]
    if not reviews:
        return ""
    days = math.ceil((min(reviews) - beliefs.at) / DAY)
    return _TOMORROW if days <= 1 else tr_plural("in {count} day", "in {count} days", days)
