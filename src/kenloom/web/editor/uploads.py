"""A new course, a bank for a course that exists, and pictures."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from kenloom.authoring.names import source_name
from kenloom.course.content import readable
from kenloom.errors import KenloomError
from kenloom.importers import Report, uploads
from kenloom.web.catalogue import own_courses, refresh
from kenloom.web.common.entries import cleaned
from kenloom.web.editor.editor_request import EditorRequest, editor_view, for_editors
from kenloom.web.store.ids import course_ids_on_record

WARNINGS_SHOWN = 100
_BYTES_IN_A_NAME = 200


@for_editors
def new_course(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "editor/new.html")
    title = " ".join(cleaned(request.POST.get("title", "")).split())
    taken = refresh()
    retired = course_ids_on_record() - taken.keys()
    try:
        if "starter" in request.POST:
            folder = uploads.course_from_starter(
                own_courses(), title or "My course", taken, retired
            )
            refresh()
            messages.success(request, "Here is a small working course. Change anything in it.")
            return redirect("edit", folder.name)
        with _received(request) as source:
            title = title or readable(source_name(source.name))
            report = uploads.course_from_source(
                own_courses(),
                title,
                taken,
                source,
                retired=retired,
                by_tag="by_tag" in request.POST,
            )
    except KenloomError as error:
        return render(request, "editor/new.html", {"problem": error}, status=400)
    # The report belongs under the new course's tabs.
    request.path = f"/c/{report.folder.name}/edit/upload"
    return _report(request, course_id=report.folder.name, report=report)


@editor_view
def upload(editing: EditorRequest) -> HttpResponse:
    if editing.posted:
        try:
            with _received(editing.request) as source:
                by_tag = "by_tag" in editing.request.POST
                report = uploads.update_from_source(editing.folder, source, by_tag=by_tag)
            editing.learning.course = refresh()[editing.course.id]
            return editing.render("report", **_account_of(report))
        except KenloomError as error:
            editing.problem = error
    return editing.render("upload")


@require_POST
@editor_view
def picture(editing: EditorRequest) -> HttpResponse:
    try:
        with _received(editing.request) as file:
            address = uploads.add_picture(editing.folder, file.name, file.read_bytes())
    except KenloomError as error:
        return JsonResponse({"detail": str(error)}, status=400)
    return JsonResponse({"address": address})


@editor_view
def _report(editing: EditorRequest, report: Report) -> HttpResponse:
    return editing.render("report", **_account_of(report))


def _account_of(report: Report) -> dict[str, Any]:
    imported = report.items.total()
    by_reason: dict[str, list[str]] = {}
    for name, reason in report.skipped.items():
        by_reason.setdefault(reason, []).append(name)
    kinds = {"question": report.items, "concept": report.concepts, "page": report.pages}
    return {
        "report": report,
        "imported": imported,
        "total": imported + len(report.skipped),
        "counts": [
            (noun, counts.total(), ", ".join(f"{n:,} {how}" for how, n in counts.items()))
            for noun, counts in kinds.items()
            if counts
        ],
        "skipped": list(by_reason.items()),
        "warnings": [
            (problem.file.relative_to(report.folder), problem)
            for problem in report.warnings[:WARNINGS_SHOWN]
        ],
    }


@contextmanager
def _received(request: HttpRequest) -> Iterator[Path]:
    """The upload under its own name, by which its kind is known and its questions are named."""
    sent = request.FILES.get("file")
    if not sent or not sent.size:
        raise KenloomError("That file is empty." if sent else "Choose a file to upload.")
    with TemporaryDirectory() as scratch:
        name = (sent.name or "upload").encode()[-_BYTES_IN_A_NAME:]
        file = Path(scratch, name.decode(errors="ignore"))
        with file.open("wb") as copy:
            copyfileobj(sent, copy)
        yield file
