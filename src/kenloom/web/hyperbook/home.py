"""The list of courses, and each course's front page."""

import time
from collections.abc import Iterable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from kenloom.events import Answer, Context, Goal
from kenloom.learner import Learner
from kenloom.learner.experiment import notice
from kenloom.practice.rounds import when_to_come_back
from kenloom.web.common.editors import may_edit
from kenloom.web.common.learner_request import (
    LearnerRequest,
    courses_for,
    learner_view,
    progress_in,
    signed_in,
)
from kenloom.web.hyperbook import assignments, guided, mix_ups, rounds, trials
from kenloom.web.hyperbook.practice import choose_question
from kenloom.web.hyperbook.steps import stops
from kenloom.web.store.course_access import draft_ids
from kenloom.web.store.logs import open_learner
from kenloom.web.store.submissions import list_lately_judged

GLIMPSE = 4
FIRST_VISIT_SECONDS = 3600


def courses(request: HttpRequest) -> HttpResponse:
    account = signed_in(request)
    served = courses_for(account)
    if len(served) == 1:
        return redirect("home", *served)
    shelf = []
    for course in served.values():
        with open_learner(course, account.learner_id) as learner:
            progress = progress_in(course, learner.beliefs().statuses())
            shelf.append((course, progress, _has_started(learner)))
    context = {"shelf": shelf, "may_edit": may_edit(account), "drafts": draft_ids()}
    return render(request, "hyperbook/courses.html", context)


@learner_view
def home(learning: LearnerRequest) -> HttpResponse:
    learner, course = learning.learner, learning.course
    question, goal = choose_question(learning), learning.profile.goal
    task = question.task if question else None
    up_next = task or learner.next_goal()
    ahead = course.graph.leading_to(goal.concepts) if goal else course.graph.order
    due, started = learner.due(), _has_started(learner)
    diagnosed = [each for each in learner.misconceptions() if each.status == "diagnosed"]
    later = _to_learn(learning, ahead, {up_next.concept} if up_next else set())
    return learning.render(
        "hyperbook/home.html",
        assignments=assignments.on_home(learning),
        task=task,
        experiment=notice(learner.course),
        week=rounds.week(learning),
        come_back="" if up_next else when_to_come_back(learning.beliefs, None),
        started=started,
        judged=[
            (
                course.projects[each.project].title,
                learning.url("project", id=each.project),
                each.judged,
            )
            for each in list_lately_judged(course, learning.account)
        ],
        returning=started and learner.events[0].at < time.time() - FIRST_VISIT_SECONDS,
        offer=_offer(learning),
        can_place=trials.can_place(learning),
        progress=learning.progress(),
        likely=int(learning.beliefs.likely.sum()),
        aim=goal,
        goal_progress=learning.progress(ahead),
        due=stops(learning, due[:GLIMPSE]),
        due_count=len(due),
        mix_ups=mix_ups.told(learning, diagnosed),
        way=guided.way(learning),
        later=stops(learning, later[:GLIMPSE]),
        **(_suggestion(learning, up_next.concept, up_next.reason) if up_next else {}),
    )


def _suggestion(learning: LearnerRequest, concept: str, reason: str) -> dict[str, object]:
    pages = learning.course.pages_teaching[concept]
    beliefs = learning.beliefs
    # Misses alone, as in a placement test, do not show that they have met the concept.
    is_new = not beliefs.observed(concept)._replace(answers=0)
    return {
        "concept": learning.concept(concept),
        "reason": reason,
        "page": learning.page(pages[0]) if pages else None,
        "read_first": bool(pages) and (is_new or beliefs.struggling[beliefs.number(concept)]),
    }


def _to_learn(learning: LearnerRequest, ahead: Iterable[str], left_out: set[str]) -> list[str]:
    """Those that are ready come first."""
    statuses, parts = learning.statuses, learning.course.graph.parts
    unknown = (c for c in ahead if statuses[c] != "known" and not parts[c] and c not in left_out)
    return sorted(unknown, key=lambda concept: statuses[concept] != "ready")


def _has_started(learner: Learner) -> bool:
    """A browser gives a context, and a teacher a goal, before the learner has done anything."""
    return any(not isinstance(event, Context | Goal) for event in learner.events)


def _offer(learning: LearnerRequest) -> str:
    """What would help Kenloom to place the learner, until they have begun to practise."""
    latest = next((e for e in reversed(learning.learner.events) if isinstance(e, Answer)), None)
    if latest:
        return "resume" if latest.placement and trials.placement_of(learning).next_item() else ""
    if learning.course.questionnaire and not learning.profile.introduced:
        return "questionnaire"
    return "placement" if trials.can_place(learning) else ""
