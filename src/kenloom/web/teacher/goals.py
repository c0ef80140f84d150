"""Setting a goal for one learner, which is not marked."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from kenloom.language import listed, tr
from kenloom.web.common.learner_request import found
from kenloom.web.common.paging import paged
from kenloom.web.common.search import search_concepts
from kenloom.web.store import classes
from kenloom.web.store.logs import open_learner
from kenloom.web.store.models import Account
from kenloom.web.teacher.teacher_request import TeacherRequest, member_view


@member_view
def for_learner(teaching: TeacherRequest, pupil: Account) -> HttpResponse:
    """A POST adds the query's concept to the goal, or with `drop` takes it out."""
    request, course, view = teaching.learning.request, teaching.learning.course, f"/{pupil.pk}/goal"
    with open_learner(course, pupil.learner_id) as learner:
        goal = learner.goal
    if request.method == "POST":
        concept = found(course.concepts, request.GET.get("id")).id
        others = [each for each in goal if each != concept]
        after = others if "drop" in request.POST else [*others, concept]
        classes.assign_goal([pupil], course.id, after)
        if aim := listed((course.concepts[each].title for each in after), 3):
            said = tr("{name} is now working towards {goal}.", name=pupil.name, goal=aim)
        else:
            said = tr("{name} is now working towards the whole course.", name=pupil.name)
        messages.success(request, said)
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
