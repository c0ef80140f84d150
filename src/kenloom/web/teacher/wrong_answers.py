"""The wrong answers that a class shares, and adopting one as a misconception."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import redirect

from kenloom.authoring.bugs import adopt_bug
from kenloom.authoring.drafts import changes_by
from kenloom.course import Course
from kenloom.course.bugs import takes_bugs
from kenloom.errors import KenloomError
from kenloom.language import tr
from kenloom.profile import Candidate, candidate_bugs
from kenloom.web.catalogue import refresh
from kenloom.web.common.entries import cleaned
from kenloom.web.common.paging import paged
from kenloom.web.store.summaries import class_events
from kenloom.web.teacher.teacher_request import TeacherRequest, class_view

_FIELDS = ("item", "answer", "title", "feedback")


@class_view
def candidates(teaching: TeacherRequest) -> HttpResponse:
    """This reads every answer, so it has a page of its own."""
    learning, problem = teaching.learning, ""
    course, request = learning.course, learning.request
    sent = {name: cleaned(request.POST.get(name, "")) for name in _FIELDS}
    if request.method == "POST":
        if learning.why_closed or course.folder is None:
            raise PermissionDenied
        try:
            with changes_by(learning.account.name):
                adopt_bug(course.folder, **sent)
        except KenloomError as error:
            problem = str(error)
        else:
            refresh()
            messages.success(
                request,
                tr("Learners who answer so will be told of “{title}”.", title=sent["title"]),
            )
            return redirect(teaching.url("/wrong-answers"))
    shared = candidate_bugs(course, class_events(course, teaching.classroom).values())
    listing = paged(request, shared, 20)
    rows = [
        (
            each,
            course.all_items[each.item],
            [each.response],
            not learning.why_closed and _can_be_adopted(course, each),
            sent if (sent["item"], sent["answer"]) == (each.item, each.answer) else None,
        )
        for each in listing
    ]
    titles = [bug.title for bug in course.misconceptions.values()]
    return teaching.render("candidates", listing=listing, rows=rows, titles=titles, problem=problem)


def _can_be_adopted(course: Course, candidate: Candidate) -> bool:
    """An answer to one draw says nothing of the others."""
    if (item := course.items.get(candidate.item)) is None:
        return False
    return bool(candidate.formula) if item.generated else takes_bugs(item.key)
