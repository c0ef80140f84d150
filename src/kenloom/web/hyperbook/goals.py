"""Choosing what to work towards, and the way there."""

from typing import Any, NamedTuple

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from kenloom.course.audience import CatalogueGoal
from kenloom.events import Goal
from kenloom.web.common.learner_request import LearnerRequest, Progress, found, learner_view
from kenloom.web.common.paging import paged
from kenloom.web.common.search import search_concepts
from kenloom.web.hyperbook.steps import route_to

MOST_FRAGMENTS = 12


class Listed(NamedTuple):
    """A goal of the catalogue, and the learner's progress on all that it takes."""

    goal: CatalogueGoal
    progress: Progress
    subgoals: list["Listed"]


@learner_view
def goal(learning: LearnerRequest) -> HttpResponse:
    if (aim := learning.profile.goal) is None:
        return _chooser(learning)
    route, listed = route_to(learning, aim.concepts), learning.course.goals.get(aim.name or "")
    suggestion = {} if route["trail"] else _suggestion(learning)
    return learning.render(
        "hyperbook/goal.html",
        aim=aim,
        goal=learning.concepts(aim.concepts),
        listed=_listed(learning, listed) if listed else None,
        fragments=_fragments(learning),
        **route,
        **suggestion,
    )


@learner_view
def choose(learning: LearnerRequest) -> HttpResponse:
    return _chooser(learning)


@require_POST
@learner_view
def change(learning: LearnerRequest) -> HttpResponse:
    """The query's concept becomes the goal, or is added to it, or is dropped from it."""
    before, form = learning.learner.goal, learning.request.POST
    concept = found(learning.course.concepts, learning.request.GET.get("id")).id
    if "drop" in form:
        after = tuple(aim for aim in before if aim != concept)
    else:
        after = tuple(dict.fromkeys((*before, concept))) if "add" in form else (concept,)
    if after != before:
        learning.note(Goal, concepts=after)
    return redirect(learning.url("goal"))


@require_POST
@learner_view
def pick(learning: LearnerRequest) -> HttpResponse:
    """A goal of the catalogue. With no name, Kenloom goes back to inferring one."""
    asked, aim = learning.request.POST.get("name"), learning.profile.goal
    name = found(learning.course.goals, asked).id if asked else None
    if (aim.name or aim.concepts if aim and aim.chosen else None) != name:
        learning.note(Goal, name=name)
    return redirect(learning.url("goal"))


def _listed(learning: LearnerRequest, goal: CatalogueGoal) -> Listed:
    course = learning.course
    subgoals = [_listed(learning, course.goals[name]) for name in goal.subgoals]
    return Listed(goal, learning.progress(course.graph.leading_to(goal.concepts)), subgoals)


def _catalogue(learning: LearnerRequest) -> list[Listed]:
    goals = learning.course.goals.values()
    below = {name for goal in goals for name in goal.subgoals}
    return [_listed(learning, goal) for goal in goals if goal.id not in below]


def _fragments(learning: LearnerRequest) -> list[dict[str, Any]]:
    """Whole pages are left to the trail."""
    return [
        {
            "url": f"{learning.page_url(each.page)}#{each.anchor}",
            "title": each.title,
            "reason": each.reason,
        }
        for each in learning.learner.fragments(limit=MOST_FRAGMENTS)
        if each.anchor
    ]


def _chooser(learning: LearnerRequest) -> HttpResponse:
    query = learning.request.GET.get("q", "").strip()
    hits = search_concepts(learning.course, query)
    if not query:
        hits = [concept for concept in hits if learning.statuses[concept] != "known"]
    listing = paged(learning.request, hits, 20)
    return learning.render(
        "hyperbook/choose_goal.html",
        query=query,
        listing=listing,
        hits=learning.concepts(listing),
        aims=learning.learner.goal,
        aim=learning.profile.goal,
        catalogue=_catalogue(learning),
        **_suggestion(learning),
    )


def _suggestion(learning: LearnerRequest) -> dict[str, object]:
    step = learning.learner.next_goal()
    return {"suggested": learning.concept(step.concept), "why": step.reason} if step else {}
