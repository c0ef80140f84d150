"""One concept with its links."""

from collections.abc import Callable

from django.http import HttpResponse

from kenloom.authoring import concepts
from kenloom.authoring.drafts import version_of
from kenloom.course.cycles import Link
from kenloom.errors import KenloomError
from kenloom.language import tr
from kenloom.web.common.drawing import draw_neighbourhood
from kenloom.web.common.learner_request import found
from kenloom.web.editor.editor_request import EditorRequest, editor_view
from kenloom.web.editor.graph import among, boxed, entries
from kenloom.web.editor.questions import question_rows

QUESTIONS_SHOWN = 8

# Each kind of link as seen from this concept: its heading, its field, and whether it points here.
_SIDES = {
    "needs": (tr("Requires"), "requires", False),
    "opens": (tr("Is required by"), "requires", True),
    "wholes": (tr("Is part of"), "part_of", False),
    "parts": (tr("Has the parts"), "part_of", True),
}


@editor_view
def concept(editing: EditorRequest) -> HttpResponse:
    course = editing.course
    if (name := editing.request.GET.get("id", "")) not in course.concepts:
        return editing.gone("concept", name, "title", "description")
    about = concepts.about_concept(editing.files, name)
    version = version_of(about)
    if editing.posted:
        action = found(_ACTIONS, editing.sent("action"))
        try:
            return action(editing, name)
        except KenloomError as error:
            editing.problem = error
        if action is _describe:
            about, version = _about_sent(editing), editing.sent("version")
    parts = course.graph.parts[name]
    within = among(editing, parts)
    return editing.render(
        "concept",
        centre=entries(editing, [name])[0],
        about=about,
        version=version,
        linked_version=version_of(concepts.with_links(editing.files, name)),
        sides=[_side(editing, name, side) for side in _SIDES],
        questions=question_rows(editing, course.items_on[name][:QUESTIONS_SHOWN]),
        question_count=len(course.items_on[name]),
        pages=[course.pages[page] for page in course.pages_teaching[name]],
        **(within if within["drawing"] else boxed(editing, draw_neighbourhood(course, name))),
    )


def _side(editing: EditorRequest, name: str, side: str) -> dict[str, object]:
    heading, field, inward = _SIDES[side]
    every = editing.course.concepts
    linked = (
        [other for other in every if name in getattr(every[other], field)]
        if inward
        else getattr(every[name], field)
    )
    return {"name": side, "heading": heading, "concepts": entries(editing, linked)}


def _about_sent(editing: EditorRequest) -> dict[str, str]:
    return {"title": editing.line("title"), "description": editing.sent("description")}


def _link_to(editing: EditorRequest, name: str, other: str) -> Link:
    _, field, inward = found(_SIDES, editing.sent("side"))
    return Link(other, field, name) if inward else Link(name, field, other)


def _describe(editing: EditorRequest, name: str) -> HttpResponse:
    concepts.describe_concept(editing.folder, name, _about_sent(editing), editing.sent("version"))
    return editing.done(tr("Saved."), "/concept", id=name)


def _link(editing: EditorRequest, name: str) -> HttpResponse:
    other = editing.concept_called(editing.line("other"))
    concepts.add_links(editing.folder, [_link_to(editing, name, other)])
    return editing.done(tr("The link was added."), "/concept", id=name)


def _unlink(editing: EditorRequest, name: str) -> HttpResponse:
    concepts.remove_link(editing.folder, _link_to(editing, name, editing.sent("other")))
    return editing.done(tr("The link was removed."), "/concept", id=name)


def _delete(editing: EditorRequest, name: str) -> HttpResponse:
    concepts.remove_concept(editing.folder, name, editing.sent("version"))
    return editing.done(tr("The concept was deleted."))


_ACTIONS: dict[str, Callable[[EditorRequest, str], HttpResponse]] = {
    "describe": _describe,
    "link": _link,
    "unlink": _unlink,
    "delete": _delete,
}
