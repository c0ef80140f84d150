"""A course's pages and pictures."""

import time
from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.views.static import serve

from kenloom import sandbox
from kenloom.course import Course
from kenloom.events import Reading
from kenloom.web.common.learner_request import (
    LearnerRequest,
    course_for,
    found,
    learner_view,
    signed_in,
)
from kenloom.web.common.paging import paged
from kenloom.web.hyperbook import guided, maps, mix_ups, preview
from kenloom.web.hyperbook.steps import stops


@learner_view
def contents(learning: LearnerRequest) -> HttpResponse:
    course = learning.course
    in_order = [page for concept in course.graph.order for page in course.pages_teaching[concept]]
    remedial = mix_ups.remedial_pages(course)
    ordered = [page for page in dict.fromkeys([*in_order, *course.pages]) if page not in remedial]
    listing = paged(learning.request, ordered, 60)
    read = {event.page for event in learning.learner.events if isinstance(event, Reading)}
    rows = [(learning.page(page), page in read) for page in listing]
    diagnosed = [each for each in learning.learner.misconceptions() if each.status == "diagnosed"]
    return learning.render(
        "hyperbook/contents.html",
        rows=rows,
        listing=listing,
        remedial=learning.pages(remedial),
        mix_ups=mix_ups.told(learning, diagnosed),
    )


@learner_view
def page(learning: LearnerRequest, page_id: str) -> HttpResponse:
    found(learning.course.pages, page_id)
    if preview.is_asked_for(learning):
        with preview.pretending(learning) as pretended:
            return _adapted(pretended, page_id)
    learning.record(Reading(id=f"read:{date.today()}:{page_id}", at=time.time(), page=page_id))
    return _adapted(learning, page_id)


def _adapted(learning: LearnerRequest, page_id: str) -> HttpResponse:
    course = learning.course
    shown = course.pages[page_id]
    needed = (c for taught in shown.teaches for c in learning.beliefs.missing(taught))
    missing = [concept for concept in dict.fromkeys(needed) if concept not in shown.teaches]
    body = learning.learner.render(page_id, base=learning.base)
    way = guided.way(learning, page_id)
    return learning.render(
        "hyperbook/page.html",
        page=learning.page(page_id),
        body=body,
        has_examples="language-python" in body and sandbox.available(),
        reason=learning.learner.page_reason(page_id),
        is_remedial=page_id in mix_ups.remedial_pages(course),
        way=way,
        **(maps.around(learning, shown.teaches[0]) if way and shown.teaches else {}),
        previewing=preview.is_asked_for(learning),
        traits=preview.traits(learning),
        teaches=stops(learning, shown.teaches),
        missing=learning.concepts(missing),
        related=learning.pages(shown.related),
    )


def media(request: HttpRequest, course_id: str, name: str) -> HttpResponseBase:
    return media_file(request, course_for(signed_in(request), course_id), name)


def media_file(request: HttpRequest, course: Course, name: str) -> HttpResponseBase:
    if course.folder is None or "\0" in name:
        raise Http404
    root = course.folder.resolve() / "media"
    try:
        # Resolving also stops a symbolic link from leading out of the folder.
        if not (root / name).resolve().is_relative_to(root) or not (root / name).is_file():
            raise Http404
    except OSError as error:
        raise Http404 from error
    response = serve(request, name, document_root=str(root))
    response["Content-Security-Policy"] = "sandbox; default-src 'none'; style-src 'unsafe-inline'"
    response["Cache-Control"] = "private, no-cache"
    return response
