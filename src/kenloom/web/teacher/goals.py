"""Setting a goal for a class, or for one learner."""

from collections.abc import Callable, Sequence
from functools import partial

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from kenloom.web.common.learner_request import found
from kenloom.web.common.paging import paged
from kenloom.web.common.search import search_concepts
from kenloom.web.store import classes
from kenloom.web.store.logs import open_learner
from kenloom.web.store.models import Account
from kenloom.web.teacher.teacher_request import TeacherRequest, class_view, member_view


@class_view
def for_class(teaching: TeacherRequest) -> HttpResponse:
    course = teaching.learning.course
    goal = [c for c in classes.class_goal(teaching.classroom, course.id) if c in course.concepts]
    return _chooser(
        teaching, "/goal", goal, partial(classes.set_class_goal, teaching.classroom, course.id)
    )


@member_view
def for_learner(teaching: TeacherRequest, pupil: Account) -> HttpResponse:
    course = teaching.learning.course
    with open_learner(course, pupil.learner_id) as learner:
        goal = learner.goal
    assign = partial(classes.assign_goal, [pupil], course.id)
    return _chooser(teaching, f"/{pupil.pk}/goal", goal, assign, pupil)


def _chooser(
    teaching: TeacherRequest,
    view: str,
    goal: Sequence[str],
    assign: Callable[[Sequence[str]], None],
    pupil: Account | None = None,
) -> HttpResponse:
    """A POST adds the query's concept to the goal, or with `drop` takes it out."""
    request, course = teaching.learning.request, teaching.learning.course
    if request.method == "POST":
        concept = found(course.concepts, request.GET.get("id")).id
        others = [each for each in goal if each != concept]
        assign(after := others if "drop" in request.POST else [*others, concept])
        aim = ", ".join(course.concepts[each].title for each in after[:3]) or "the whole course"
        more = f" and {len(after) - 3} more" if len(after) > 3 else ""
        whose = pupil.name if pupil else "The class"
        messages.success(request, f"{whose} is now working towards {aim}{more}.")
        return redirect(teaching.url(view))
    query = request.GET.get("q", "")
    listing = paged(request, [c for c in search_concepts(course, query) if c not in goal], 15)
    return teaching.render(
        "goal",
        pupil=pupil,
        query=query,
        listing=listing,
        goal=[(course.concepts[each], teaching.url(view, id=each)) for each in goal],
        hits=[(course.concepts[each], teaching.url(view, id=each)) for each in listing],
        on_the_way=sum(not course.graph.parts[c] for c in course.graph.leading_to(goal)),
    )
