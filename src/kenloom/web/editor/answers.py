"""The drafts, many to a page, with a box for each one's answer."""

from dataclasses import dataclass

from django.http import HttpResponse

from kenloom.authoring import items
from kenloom.authoring.drafts import expect_version, version_of
from kenloom.authoring.material import Fields
from kenloom.errors import KenloomError
from kenloom.importers.keying import options_of, with_answer
from kenloom.language import tr, tr_plural
from kenloom.web.common.paging import paged
from kenloom.web.editor.editor_request import EditorRequest, editor_view

_A_PAGE = 30


@dataclass
class Row:
    id: str
    fields: Fields
    version: str
    answer: str = ""
    problem: str = ""

    @property
    def options(self) -> list[str]:
        return options_of(self.fields)


@editor_view
def fill_in(editing: EditorRequest) -> HttpResponse:
    listing = paged(editing.request, list(editing.course.drafts), _A_PAGE)
    written = editing.files.items
    if not editing.posted:
        rows = [Row(name, written[name], version_of(written[name])) for name in listing]
        return editing.render("answers", rows=rows, listing=listing)
    sent = (editing.request.POST.getlist(field) for field in ("id", "version", "answer"))
    rows = [
        Row(name, written.get(name, {}), version, " ".join(answer.split()))
        for name, version, answer in zip(*sent, strict=False)
    ]
    try:
        return _save(editing, [row for row in rows if row.answer])
    except KenloomError as error:
        editing.problem = error
    return editing.render("answers", rows=rows)


def _save(editing: EditorRequest, rows: list[Row]) -> HttpResponse:
    finished = {}
    for row in rows:
        try:
            expect_version("question", row.fields, row.version)
            finished[row.id] = row.version, with_answer(row.fields, row.answer)
            for fields in finished[row.id][1]:
                items.try_item(editing.course, row.id, fields)
        except KenloomError as error:
            row.problem = error.message
    if faulty := sum(bool(row.problem) for row in rows):
        raise KenloomError(
            tr_plural(
                "Nothing was saved. Correct or clear the answer that is marked below.",
                "Nothing was saved. Correct or clear the answers that are marked below.",
                faulty,
            )
        )
    if not finished:
        raise KenloomError(tr("Type at least one answer."))
    items.finish_drafts(editing.folder, finished)
    ready = sum(len(each) for _, each in finished.values())
    page = editing.request.GET.get("page")
    return editing.done(
        tr_plural(
            "{count:,} question can now be asked.", "{count:,} questions can now be asked.", ready
        ),
        "/answers",
        **({"page": page} if page else {}),
    )
