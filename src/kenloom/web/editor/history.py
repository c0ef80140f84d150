"""Who changed what, and going back to any version."""

from typing import Any

from django.http import Http404, HttpResponse

from kenloom.authoring import history, reports
from kenloom.authoring.changes import Change, side_by_side
from kenloom.authoring.versions import Version, read_version
from kenloom.errors import KenloomError
from kenloom.language import tr
from kenloom.web.common.paging import paged
from kenloom.web.editor.change_words import in_words, summary
from kenloom.web.editor.editor_request import EditorRequest, mending_view


@mending_view
def versions(editing: EditorRequest) -> HttpResponse:
    numbers = history.catch_up(editing.folder)
    listing = paged(editing.request, numbers, 30)
    rows = [(each, summary(each)) for each in (read_version(editing.folder, n) for n in listing)]
    return editing.render("history", listing=listing, rows=rows, latest=numbers[0])


@mending_view
def version(editing: EditorRequest) -> HttpResponse:
    numbers = history.catch_up(editing.folder)
    shown = version_asked_for(editing, numbers)
    if editing.posted:
        try:
            seen = editing.sent("latest")
            made = history.restore(
                editing.folder, shown.number, int(seen) if seen.isdecimal() else 0
            )
            said = (
                tr("Version {number} is restored.", number=shown.number)
                if made
                else tr("The course is like that now.")
            )
            return editing.done(said, "/history")
        except KenloomError as error:
            editing.problem = KenloomError(error.message)
    listing = paged(editing.request, shown.changes, 40)
    uploads = reports.kept_reports(editing.folder)
    return editing.render(
        "version",
        version=shown,
        summary=summary(shown),
        latest=numbers[0],
        listing=listing,
        rows=_compared(editing, shown, list(listing)),
        upload=next((each for each in uploads if each.version == shown.number), None),
        rekeyed=any(change.rekeyed for change in shown.changes),
    )


def version_asked_for(editing: EditorRequest, numbers: list[int]) -> Version:
    asked = editing.request.GET.get("number") or str(numbers[0])
    if asked not in map(str, numbers):
        raise Http404
    return read_version(editing.folder, int(asked))


def _compared(editing: EditorRequest, shown: Version, changes: list[Change]) -> list[Any]:
    """Each change in words, with its fields before and after."""
    if not changes:
        return []
    sides = []
    for numbers in (range(shown.number - 1, 0, -1), [shown.number]):
        sides.append(history.things_at(editing.folder, numbers))
    return [
        (in_words(c), side_by_side(*(side.get(c.noun, {}).get(c.id) for side in sides)))
        for c in changes
    ]
