"""The end of a round, and the week's work."""

from collections import Counter
from datetime import timedelta
from typing import NamedTuple

from django.http import HttpResponse
from django.utils import timezone

from kenloom.events import WEEK, moment
from kenloom.practice.rounds import questions_since, summarise
from kenloom.web.common.learner_request import LearnerRequest, found, learner_view
from kenloom.web.hyperbook.practice import choose_question
from kenloom.web.hyperbook.steps import stops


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
    result = summarise(learning.learner, upcoming)
    onward = learning.url("practice", concept=focus or "")
    if (assignment := learning.request.GET.get("assignment", "")).isdecimal():
        onward = learning.url(f"assignments/{assignment}/next")
    concepts = learning.beliefs.layout.concepts
    return learning.render(
        "hyperbook/round.html",
        summary=result,
        learned=learning.concepts(result.learned),
        upcoming=upcoming,
        concept=learning.concept(upcoming.task.concept) if upcoming else None,
        hard=stops(learning, [concepts[n] for n in learning.beliefs.struggling.nonzero()[0][:3]]),
        onward=onward,
    )


def week(learning: LearnerRequest) -> list[Day]:
    """The last seven days, with today last. It is empty if they hold no practice."""
    answers = questions_since(learning.learner.events, learning.beliefs.at - WEEK)
    counts = Counter(timezone.localdate(moment(answer.at)) for answer in answers)
    today = timezone.localdate(moment(learning.beliefs.at))
    dates = [today - timedelta(days=ago) for ago in reversed(range(7))]
    days = [Day(f"{date:%a}", counts[date]) for date in dates]
    return days if any(day.questions for day in days) else []
