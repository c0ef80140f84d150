"""The end of a round, and the week's work."""

from collections import Counter
from datetime import timedelta
from typing import NamedTuple

from django.http import HttpResponse

from kenloom.classroom.clock import local
from kenloom.events import WEEK
from kenloom.language import date_text
from kenloom.practice.rounds import questions_since, summarise
from kenloom.web.common.learner_request import LearnerRequest, found, learner_view
from kenloom.web.hyperbook import assignments
from kenloom.web.hyperbook.practice import choose_question
from kenloom.web.hyperbook.steps import stops
from kenloom.web.store.classes import list_classes_of


class Day(NamedTuple):
    name: str
    questions: int


@learner_view
def summary(learning: LearnerRequest) -> HttpResponse:
    asked = learning.request.GET.get("concept")
    focus = found(learning.course.concepts, asked).id if asked else None
    upcoming = None
    if focus and learning.statuses[focus] != "known" and not learning.beliefs[focus].stuck:
        upcoming = choose_question(learning, focus)
    if not (upcoming and upcoming.counts):
        upcoming, focus = choose_question(learning), None
    onward = learning.url("practice", concept=focus or "")
    number = learning.request.GET.get("assignment", "")[:18]
    assignment = assignments.find_own(learning, int(number)) if number.isdecimal() else None
    left = assignments.work_left(learning, assignment) if assignment else None
    if left and (question := assignments.first_question(learning, *left)):
        improve = learning.request.GET.get("improve", "")
        upcoming, onward = question, learning.url(f"assignments/{number}/next", improve=improve)
    result = summarise(learning.learner, upcoming)
    concepts = learning.beliefs.layout.concepts
    return learning.render(
        "hyperbook/round.html",
        summary=result,
        learned=learning.concepts(result.learned),
        upcoming=upcoming,
        concept=learning.concept(upcoming.task.concept) if upcoming else None,
        hard=stops(learning, [concepts[n] for n in learning.beliefs.struggling.nonzero()[0][:3]]),
        onward=onward,
        finished=None if left else assignment,
    )


def week(learning: LearnerRequest) -> list[Day]:
    """The last seven days, with today last. It is empty if they hold no practice."""
    answers = questions_since(learning.learner.events, learning.beliefs.at - WEEK)
    now = learning.beliefs.at
    classes = list_classes_of(learning.account) if answers else []
    zone = next((each.time_zone for each in classes if each.time_zone), "UTC")
    counts = Counter(local(answer.at, zone).date() for answer in answers if answer.at <= now)
    today = local(now, zone).date()
    dates = [today - timedelta(days=ago) for ago in reversed(range(7))]
    days = [Day(date_text(date, "E"), counts[date]) for date in dates]
    return days if any(day.questions for day in days) else []
