"""The course's concepts: all of them by region, one region, or those that a search finds."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest
from typing import Any, NamedTuple

from django.http import HttpResponse

from kenloom.authoring import concepts
from kenloom.course import Course
from kenloom.errors import KenloomError
from kenloom.importers import is_untagged
from kenloom.language import sentences, tr, tr_plural
from kenloom.web.common import drawing
from kenloom.web.common.learner_request import found
from kenloom.web.common.paging import paged
from kenloom.web.common.regions import regions_of
from kenloom.web.common.search import search_concepts
from kenloom.web.editor.editor_request import EditorRequest, editor_view

MOST_LISTED = 120
MOST_NAMED = 600
NAMED_IN_A_REGION = 20
"""In a course of more than `MOST_NAMED` concepts, a region shows this many until it is opened."""


class Entry(NamedTuple):
    """A concept as the editor lists it."""

    id: str
    title: str
    url: str
    note: str
    bare: bool
    """Whether nothing teaches or tests it."""


@editor_view
def overview(editing: EditorRequest) -> HttpResponse:
    course, asked = editing.course, editing.request.GET
    if editing.posted:
        try:
            whole, needed = (editing.line(link) for link in ("part_of", "requires"))
            name = concepts.add_concept(
                editing.folder,
                editing.line("title"),
                part_of=whole and editing.concept_called(whole),
                requires=needed and editing.concept_called(needed),
            )
            return editing.done(tr("The concept was added."), "/concept", id=name)
        except KenloomError as error:
            editing.problem = error
    regions = {str(number): region for number, region in enumerate(regions_of(course), 1)}
    if query := asked.get("q", "").strip():
        return _listing(editing, search_concepts(course, query), query=query)
    if "region" in asked:
        region = found(regions, asked.get("region"))
        return _listing(editing, region.concepts, region=region, **among(editing, region.concepts))
    limit = NAMED_IN_A_REGION if len(course.concepts) > MOST_NAMED else MOST_NAMED
    drawn = drawing.draw_course(course)
    insets = [] if drawn else drawing.draw_regions(course)
    return editing.render(
        "graph",
        crowded=len(course.concepts) > MOST_LISTED,
        has_insets=bool(insets),
        regions=[
            {
                "title": region.title,
                "url": editing.url("/concept", id=region.whole)
                if region.whole
                else editing.url(region=number),
                "whole": region.whole,
                "concepts": entries(editing, region.concepts[:limit]),
                "more": max(0, len(region.concepts) - limit),
            }
            | boxed(editing, inset)
            for (number, region), inset in zip_longest(regions.items(), insets)
        ],
        untagged=sum(is_untagged(item.concepts) for item in course.items.values()),
        linked=any(course.graph.prerequisites.values()),
        **boxed(editing, drawn),
    )


def entries(editing: EditorRequest, names: Iterable[str]) -> list[Entry]:
    return [_entry(editing, name) for name in names]


def boxed(editing: EditorRequest, drawn: drawing.Drawing | None) -> dict[str, Any]:
    """The context of drawing.html."""
    return {
        "drawing": drawn,
        "boxes": [(box, _entry(editing, box.concept)) for box in drawn.boxes] if drawn else [],
    }


def among(editing: EditorRequest, names: Sequence[str]) -> dict[str, Any]:
    """The drawing of the prerequisites that link these concepts to one another."""
    return boxed(editing, drawing.draw_course(_extract(editing.course, frozenset(names))))


def _extract(course: Course, names: frozenset[str]) -> Course:
    needs = course.graph.prerequisites
    kept = {
        name: replace(concept, requires=tuple(c for c in needs[name] if c in names), part_of=())
        for name, concept in course.concepts.items()
        if name in names
    }
    return Course(course.id, course.title, kept)


def _entry(editing: EditorRequest, name: str) -> Entry:
    course = editing.course
    parts, questions = len(course.graph.parts[name]), len(course.items_on[name])
    note = _holding(parts, questions, len(course.pages_teaching[name]))
    url = editing.url("/concept", id=name)
    return Entry(name, course.concepts[name].title, url, note or tr("empty"), not note)


@lru_cache(maxsize=1024)
def _holding(parts: int, questions: int, pages: int) -> str:
    return sentences(
        tr_plural("{count:,} part", "{count:,} parts", parts) if parts else "",
        tr_plural("{count:,} question", "{count:,} questions", questions) if questions else "",
        tr_plural("{count:,} page", "{count:,} pages", pages) if pages else "",
        between=", ",
    )


def _listing(editing: EditorRequest, names: Sequence[str], **context: Any) -> HttpResponse:
    listing = paged(editing.request, names, MOST_LISTED)
    return editing.render("graph", listing=listing, found=entries(editing, listing), **context)
