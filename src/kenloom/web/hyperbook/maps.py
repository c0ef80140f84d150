"""The course, coloured by what the learner knows: all of it, a region, or around a concept."""

from collections.abc import Sequence
from html import escape
from typing import Any
from urllib.parse import quote

from django.http import HttpResponse
from django.utils.safestring import SafeString

from kenloom.course import Course
from kenloom.models.layout import once_each
from kenloom.web.common import drawing
from kenloom.web.common.learner_request import STATUS_WORDS, LearnerRequest, found, learner_view
from kenloom.web.common.paging import paged
from kenloom.web.common.regions import regions_of
from kenloom.web.common.search import search_concepts
from kenloom.web.hyperbook.steps import stop

MOST_NAMED = 200
"""In a bigger course the overview shows each concept as a square, without its name."""


@learner_view
def course_map(learning: LearnerRequest) -> HttpResponse:
    asked, regions = learning.request.GET, regions_of(learning.course)
    if query := asked.get("q", "").strip():
        return _listing(learning, search_concepts(learning.course, query), query=query)
    if "around" in asked:
        return _neighbourhood(learning, found(learning.course.concepts, asked.get("around")).id)
    if "region" in asked:
        region = found({str(n): region for n, region in enumerate(regions, 1)}, asked.get("region"))
        return _listing(learning, region.concepts, region=region)
    named = len(learning.course.concepts) <= MOST_NAMED
    drawn = drawing.draw_course(learning.course)
    repeats_drawing = drawn and len(drawn.boxes) == len(learning.course.concepts)
    insets = drawing.draw_regions(learning.course) if named and not drawn else []
    return learning.render(
        "hyperbook/map.html",
        progress=learning.progress(),
        named=named,
        has_insets=bool(insets),
        regions=[
            {
                "title": region.title,
                "url": learning.url("concept", id=region.whole)
                if region.whole
                else learning.url("map", region=str(number)),
                "progress": learning.progress(region.concepts),
                "concepts": learning.concepts(region.concepts) if named else None,
                **_coloured(learning, insets[number - 1] if insets else None),
                "squares": None if named else _squares(learning, region.concepts),
            }
            for number, region in enumerate([] if repeats_drawing else regions, 1)
        ],
        **_coloured(learning, drawn),
    )


def _neighbourhood(learning: LearnerRequest, centre: str) -> HttpResponse:
    graph = learning.course.graph
    kin = graph.parts[centre] or [c for whole in graph.wholes[centre] for c in graph.parts[whole]]
    return learning.render(
        "hyperbook/map_around.html",
        centre=stop(learning, centre, learning.beliefs[centre].reason),
        is_whole=bool(graph.parts[centre]),
        kin=learning.concepts(list(dict.fromkeys(c for c in kin if c != centre))[:MOST_NAMED]),
        **around(learning, centre),
    )


def around(learning: LearnerRequest, concept: str) -> dict[str, Any]:
    """What `drawing.html` needs to show a concept among its neighbours."""
    return _coloured(learning, drawing.draw_neighbourhood(learning.course, concept))


def _listing(learning: LearnerRequest, concepts: Sequence[str], **context: Any) -> HttpResponse:
    listing = paged(learning.request, concepts, 120)
    links = [learning.concept(c)._replace(url=learning.url("map", around=c)) for c in listing]
    return learning.render("hyperbook/map_list.html", listing=listing, links=links, **context)


def _coloured(learning: LearnerRequest, drawn: drawing.Drawing | None) -> dict[str, Any]:
    if drawn is None:
        return {}
    return {
        "drawing": drawn,
        "boxes": [(box, learning.concept(box.concept)) for box in drawn.boxes],
        "arrows": [(arrow, learning.statuses[arrow.source]) for arrow in drawn.arrows],
    }


def _squares(learning: LearnerRequest, concepts: Sequence[str]) -> SafeString:
    """Joined here, since a template takes too long over thousands of links."""
    openings, statuses = _square_openings(learning.course), learning.statuses
    return SafeString(
        "".join(
            f'{openings[concept]}{word}" class="{status}"></a>'
            for status, word in STATUS_WORDS.items()
            for concept in concepts
            if statuses[concept] == status
        )
    )


@once_each
def _square_openings(course: Course) -> dict[str, str]:
    return {
        c.id: f'<a href="?around={quote(c.id, safe="")}" tabindex="-1" title="{escape(c.title)}: '
        for c in course.concepts.values()
    }
