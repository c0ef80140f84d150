"""Concepts as the rows of a trail, an index or a search, with what can be done about each."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from kenloom.web.common.learner_request import LearnerRequest, Link
from kenloom.web.common.paging import paged


class Stop(NamedTuple):
    concept: Link
    note: str
    page: Link | None
    practice_url: str | None


def stop(learning: LearnerRequest, concept: str, note: str = "") -> Stop:
    pages = learning.course.pages_teaching[concept]
    page = learning.page(pages[0]) if pages else None
    return Stop(learning.concept(concept), note, page, learning.practice_url(concept))


def stops(learning: LearnerRequest, concepts: Iterable[str]) -> list[Stop]:
    return [stop(learning, concept) for concept in concepts]


def route_to(learning: LearnerRequest, goal: Sequence[str]) -> dict[str, Any]:
    """The context of trail.html and index.html."""
    index = learning.learner.index(goal)
    trail_page = paged(learning.request, learning.learner.trail(goal), 12, "trail")
    index_page = paged(learning.request, index, 40, "index")
    return {
        "trail_page": trail_page,
        "trail": [stop(learning, step.concept, step.reason) for step in trail_page],
        "index_page": index_page,
        "index": [
            learning.page(step.page)._replace(
                title=learning.course.concepts[step.concept].title, status=step.status
            )
            if step.page
            else learning.concept(step.concept)
            for step in index_page
        ],
        "route_progress": learning.progress(step.concept for step in index),
    }
