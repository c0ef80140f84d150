"""Pages and projects: their lists, and each one's form with its preview."""

import math
from dataclasses import replace
from typing import Any

from django.http import HttpResponse

from kenloom.authoring import documents
from kenloom.authoring.documents import Document, Kind
from kenloom.authoring.drafts import version_of
from kenloom.errors import KenloomError
from kenloom.language import tr, tr_as
from kenloom.web.common.entries import Column, Row, Table, cleaned, concept_list
from kenloom.web.common.kinds.kind import KeyForm
from kenloom.web.common.paging import paged
from kenloom.web.editor.editor_request import EditorRequest, editor_view
from kenloom.web.editor.project_tests import code_from, opened_tests, sent_tests, shown_tests

LARGEST_WEIGHT = 1_000_000

Rows = dict[str, list[Row]]
_ADDED = {"page": tr("The page was added."), "project": tr("The project was added.")}
_DELETED = {"page": tr("The page was deleted."), "project": tr("The project was deleted.")}


@editor_view
def listing(editing: EditorRequest, kind: Kind) -> HttpResponse:
    course = editing.course
    every = (
        [(page.id, page.title, page.teaches) for page in course.pages.values()]
        if kind == "page"
        else [(each.id, each.title, tuple(each.concepts)) for each in course.projects.values()]
    )
    page = paged(editing.request, every, 60)
    rows = [
        (title, editing.url(f"/{kind}", id=name), ", ".join(editing.labels[c] for c in concepts))
        for name, title, concepts in page
    ]
    return editing.render("documents", kind=kind, listing=page, rows=rows)


@editor_view
def document(editing: EditorRequest, kind: Kind) -> HttpResponse:
    name, action = editing.request.GET.get("id", ""), editing.sent("action")
    if name and name not in (editing.course.pages if kind == "page" else editing.course.projects):
        return editing.gone(kind, name, "title", "body")
    tables = _tables(editing, kind)
    if editing.posted:
        body = cleaned(editing.request.POST.get("body", "")).lstrip("\n").rstrip()
        text, version = Document(editing.line("title"), body), editing.sent("version")
        rows = {table.name: table.read(editing.request.POST) for table in tables}
        tests = sent_tests(editing)
    else:
        text = _opened(editing, kind, name)
        rows, version = _rows(editing, text), version_of(text)
        tests = opened_tests(editing, text.code)
    try:
        if action == "delete":
            documents.remove_document(editing.folder, kind, name, version)
            return editing.done(_DELETED[kind], f"/{kind}s")
        if action == "save":
            whole = _linked(editing, text, rows)
            if kind == "project":
                whole = replace(whole, code=_code(editing, name, tests))
            if name:
                documents.save_document(editing.folder, kind, name, whole, version)
                return editing.done(tr("Saved."), f"/{kind}", id=name)
            name = documents.add_document(editing.folder, kind, whole)
            return editing.done(_ADDED[kind], f"/{kind}", id=name)
    except KenloomError as error:
        editing.problem = error
    return editing.render(
        "document_preview" if action == "refresh" else "document",
        kind=kind,
        name=name,
        version=version,
        text=text,
        tables={table.name: table.shown(rows[table.name]) for table in tables},
        warnings=documents.proofread(editing.course, kind, text.body),
        tests=shown_tests(tests),
        **(_shares(editing, name, rows["weights"], tests) if kind == "project" else {}),
    )


def _tables(editing: EditorRequest, kind: Kind) -> list[Table]:
    if kind == "project":
        columns = [
            Column("concept", tr("Concept"), "concept"),
            Column("weight", tr("Weight"), "short"),
        ]
        return [Table("weights", columns, 2)]
    pages = {"": tr_as("no page", "None")} | {p.id: p.title for p in editing.course.pages.values()}
    related = Table("related", [Column("page", tr("Related page"), "select", pages)])
    return [
        concept_list("teaches", tr("Teaches")),
        concept_list("mentions", tr("Mentions")),
        related,
    ]


def _opened(editing: EditorRequest, kind: Kind, name: str) -> Document:
    if not name:
        return Document(teaches=tuple(editing.request.GET.getlist("concept")))
    return documents.read_document(editing.files, kind, name)


def _rows(editing: EditorRequest, text: Document) -> Rows:
    label = editing.labels.get
    return {
        "teaches": [{"concept": label(c, c)} for c in text.teaches],
        "mentions": [{"concept": label(c, c)} for c in text.mentions],
        "related": [{"page": page} for page in text.related],
        "weights": [{"concept": label(c, c), "weight": w} for c, w in text.weights.items()],
    }


def _linked(editing: EditorRequest, text: Document, rows: Rows) -> Document:
    if "weights" in rows:
        return replace(text, weights=_weights(editing, rows["weights"]))
    teaches, mentions = (
        tuple(editing.concepts_called(row["concept"] for row in rows[link]))
        for link in ("teaches", "mentions")
    )
    related = tuple(dict.fromkeys(row["page"] for row in rows["related"]))
    return replace(text, teaches=teaches, mentions=mentions, related=related)


def _weights(editing: EditorRequest, rows: list[Row]) -> dict[str, str]:
    weights = {}
    for row in (row for row in rows if row["concept"]):
        concept, weight = editing.concept_called(row["concept"]), row["weight"].rstrip("% ")
        if concept in weights:
            raise KenloomError(tr("“{concept}” is listed twice.", concept=row["concept"]))
        if not 0 <= _number(weight) <= LARGEST_WEIGHT:
            raise KenloomError(tr("Give “{concept}” a weight, such as 30.", concept=row["concept"]))
        weights[concept] = weight
    if not any(map(_number, weights.values())):
        raise KenloomError(tr("Give the project at least one concept, with a weight above 0."))
    return weights


def _code(editing: EditorRequest, name: str, tests: KeyForm) -> dict[str, Any]:
    return code_from(editing, tests, _opened(editing, "project", name).code)


def _shares(editing: EditorRequest, name: str, rows: list[Row], tests: KeyForm) -> dict[str, Any]:
    try:
        _code(editing, name, tests)
        weights = {editing.labels[c]: _number(w) for c, w in _weights(editing, rows).items()}
    except KenloomError as error:
        return {"unfinished": error.message}
    return {"shares": [(label, w / sum(weights.values())) for label, w in weights.items()]}


def _number(text: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return math.nan
