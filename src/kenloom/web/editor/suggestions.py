"""Suggested concepts and prerequisites, for the teacher to accept or reject."""

from collections import defaultdict
from typing import TYPE_CHECKING, Any

from django.http import HttpResponse

from kenloom.authoring import concepts, verdicts
from kenloom.course import Course
from kenloom.course.cycles import Link
from kenloom.errors import KenloomError
from kenloom.importers import Suggestion, accept_suggestions, is_untagged, suggest_concepts
from kenloom.language import tr, tr_plural
from kenloom.models.layout import once_each
from kenloom.web.common.paging import paged
from kenloom.web.editor.editor_request import EditorRequest, editor_view
from kenloom.web.editor.questions import question_rows
from kenloom.web.store.classes import list_classes
from kenloom.web.store.course_access import classes_taking
from kenloom.web.store.summaries import class_events

if TYPE_CHECKING:
    from kenloom.lab.prerequisites import Suggestion as Prerequisite

CONFIDENCE = 0.6
"""Lower than for research logs, where one class is too few to pass. A teacher reads each link."""
_A_PAGE = 100


@editor_view
def for_concepts(editing: EditorRequest) -> HttpResponse:
    course = editing.course
    if editing.posted:
        try:
            return _judge_concepts(editing)
        except KenloomError as error:
            editing.problem = error
    rejected = verdicts.rejections(editing.folder)
    waiting = [s for s in _suggested(course) if (s.kind, s.id, s.concept) not in rejected]
    listing = paged(editing.request, waiting, _A_PAGE)
    groups = defaultdict(list)
    for each in listing:
        groups[each.concept].append(_row(editing, each))
    offered = {each.id for each in waiting if each.kind == "item"}
    rest = [i.id for i in course.items.values() if is_untagged(i.concepts) and i.id not in offered]
    rest_page = paged(editing.request, rest, 40, "rest")
    return editing.render(
        "suggestions",
        listing=listing,
        groups=[
            (c, editing.labels.get(c, c), c not in editing.labels, r) for c, r in groups.items()
        ],
        rest=rest_page,
        questions=question_rows(editing, rest_page),
    )


@editor_view
def for_prerequisites(editing: EditorRequest) -> HttpResponse:
    if editing.posted:
        try:
            return _judge_prerequisite(editing)
        except KenloomError as error:
            editing.problem = error
    course, rejected = editing.course, verdicts.rejections(editing.folder)
    learners, found = _from_answers(editing)
    waiting = [
        link
        for link in found
        if ("requires", link.concept, link.prerequisite) not in rejected
        and not (is_untagged([link.concept]) or is_untagged([link.prerequisite]))
        and verdicts.is_news(course, link.concept, link.prerequisite)
    ]
    listing = paged(editing.request, waiting, _A_PAGE)
    rows = [
        (link, editing.labels[link.concept], editing.labels[link.prerequisite]) for link in listing
    ]
    return editing.render("prerequisites", listing=listing, rows=rows, learners=learners)


@once_each
def _suggested(course: Course) -> list[Suggestion]:
    return suggest_concepts(course)


def _row(editing: EditorRequest, suggestion: Suggestion) -> dict[str, Any]:
    kind, name = suggestion.kind, suggestion.id
    text = (
        question_rows(editing, [name])[0].text
        if kind == "item"
        else editing.course.pages[name].title
    )
    url = editing.url(f"/{kind}", id=name)
    return {"value": f"{kind}:{name}", "text": text, "url": url, "suggestion": suggestion}


def _judge_concepts(editing: EditorRequest) -> HttpResponse:
    ticked = [value.partition(":")[::2] for value in editing.request.POST.getlist("ticked")]
    if not ticked:
        raise KenloomError(tr("Tick at least one."))
    if "reject" in editing.request.POST:
        verdicts.reject(editing.folder, [(*each, editing.sent("suggested")) for each in ticked])
        return editing.done(
            tr_plural(
                "{count:,} rejected, for good.", "{count:,} rejected, for good.", len(ticked)
            ),
            "/suggestions",
        )
    if not (label := editing.line("concept")):
        raise KenloomError(tr("Give the concept a name."))
    concept = next((c for c, text in editing.labels.items() if text == label), label)
    accepted = [Suggestion("page" if kind == "page" else "item", n, concept) for kind, n in ticked]
    accept_suggestions(editing.folder, accepted)
    said = tr_plural(
        "{count:,} put under “{label}”.", "{count:,} put under “{label}”.", len(ticked), label=label
    )
    return editing.done(said, "/suggestions")


def _judge_prerequisite(editing: EditorRequest) -> HttpResponse:
    concept, needed = editing.sent("concept"), editing.sent("prerequisite")
    if "reject" in editing.request.POST:
        verdicts.reject(editing.folder, [("requires", concept, needed)])
        return editing.done(tr("Rejected, for good."), "/prerequisites")
    concepts.add_links(editing.folder, [Link(concept, "requires", needed)])
    return editing.done(tr("The prerequisite was added."), "/prerequisites")


def _from_answers(editing: EditorRequest) -> tuple[int, list["Prerequisite"]]:
    """How many in the teacher's classes have answered, and the links that their answers show."""
    from kenloom.lab.course_log import log_of_events
    from kenloom.lab.prerequisites import suggest_prerequisites

    classes = (
        class_events(editing.course, each)
        for each in classes_taking(editing.course.id, list_classes(editing.learning.account))
    )
    events = {learner: own for members in classes for learner, own in members.items()}
    try:
        log = log_of_events(editing.course, events)
    except KenloomError:  # Nobody has answered yet.
        return 0, []
    if len(log.concept_ids) < 2:
        return len(log.learner_ids), []
    return len(log.learner_ids), suggest_prerequisites(log, confidence=CONFIDENCE)
