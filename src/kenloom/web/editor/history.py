"""Who changed what, and going back to any version."""

from collections import Counter
from typing import Any

from django.http import Http404, HttpResponse

from kenloom.authoring import history, reports
from kenloom.authoring.changes import Change, side_by_side
from kenloom.authoring.versions import Version, read_version
from kenloom.errors import KenloomError, counted
from kenloom.web.common.paging import paged
from kenloom.web.editor.editor_request import EditorRequest, mending_view

_NOUNS = {"item": "question"}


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
                f"Version {shown.number} is restored." if made else "The course is like that now."
            )
            return editing.done(said, "/history")
        except KenloomError as error:
            editing.problem = KenloomError(str(error))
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


def summary(version: Version) -> str:
    if len(version.changes) == 1:
        said = _in_words(version.changes[0])
    else:
        counts = Counter((each.verb, _NOUNS.get(each.noun, each.noun)) for each in version.changes)
        said = ", ".join(
            f"{verb} {'the settings' if noun == 'course' else counted(n, noun)}"
            for (verb, noun), n in counts.items()
        )
    said = ": ".join(filter(None, [version.note, said])) or "Changed which answers count"
    return said[0].upper() + said[1:]


def _in_words(change: Change) -> str:
    if change.noun == "course":
        return "changed the course’s name or settings"
    return f"{change.verb} the {_NOUNS.get(change.noun, change.noun)} “{change.title}”"


def _compared(editing: EditorRequest, shown: Version, changes: list[Change]) -> list[Any]:
    """Each change in words, with its fields before and after."""
    if not changes:
        return []
    sides = []
    for numbers in (range(shown.number - 1, 0, -1), [shown.number]):
        sides.append(history.things_at(editing.folder, numbers))
    return [
        (_in_words(c), side_by_side(*(side.get(c.noun, {}).get(c.id) for side in sides)))
        for c in changes
    ]
