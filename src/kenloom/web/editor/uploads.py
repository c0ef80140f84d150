"""A source for a course that exists: its preview and its report. Also pictures."""

from collections.abc import Callable
from hashlib import sha256
from io import BytesIO
from itertools import starmap
from pathlib import Path
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from kenloom.authoring import reports
from kenloom.authoring.drafts import ChangedMeanwhile, version_of
from kenloom.authoring.reports import GROUPS, Entry, Report
from kenloom.errors import KenloomError
from kenloom.importers import Unclear, uploads
from kenloom.language import replaced, sentences, tr, tr_plural
from kenloom.web.common.entries import cleaned
from kenloom.web.editor.editor_request import EditorRequest, editor_view

WARNINGS_SHOWN = 100
REPORTS_LISTED = 20
# A form's fields are limited, and four of the groups have a tick for each entry.
ENTRIES_SHOWN = 200

_REPLY = "reply-"
_EXPLAINED = {
    "added": ("", ""),
    "changed": (tr("Learners’ answers stay with each of these."), tr("Update it")),
    "similar": (
        tr(
            "If it is the same question, it is updated and keeps its answers. If not, both "
            "are kept."
        ),
        tr("It is the same question"),
    ),
    "conflict": (
        tr("These were edited or deleted here since the last upload."),
        tr("Undo the edit, and take the file’s"),
    ),
    "missing": (tr("If you delete one, the answers to it still count."), tr("Delete it")),
}


class Upload:
    """The file that a form brings, or that an earlier step left waiting, and how to read it."""

    def __init__(self, request: HttpRequest) -> None:
        waiting = Path(settings.KENLOOM_DATA) / "uploads"
        sent, form = request.FILES.get("file"), request.POST
        pasted = cleaned(form.get("pasted", "")).strip("\n ").encode()
        if sent and pasted:
            raise KenloomError(tr("Choose a file or paste questions, but not both at once."))
        if pasted:
            # Named by its content, so that one paste is not taken for a new version of another.
            name = f"Pasted {sha256(pasted).hexdigest()[:6]}.txt"
            self.ticket = uploads.hold(waiting, name, BytesIO(pasted))
        elif sent and sent.size and sent.file:
            self.ticket = uploads.hold(waiting, sent.name or "upload", sent.file)
        elif sent or not form.get("ticket"):
            raise KenloomError(
                tr("That file is empty.") if sent else tr("Choose a file, or paste questions.")
            )
        else:
            self.ticket = form.get("ticket", "")
        self.source = uploads.held(waiting, self.ticket)
        self.carried = {
            name: form.get(name, "")
            for name in form
            if name in ("by_tag", "title") or name.startswith(_REPLY)
        } | {"ticket": self.ticket}
        """The fields that the next step's form must send again."""

    def import_into(self, folder: Path, **options: Any) -> Report:
        given = self.carried.items()
        replies = {name.removeprefix(_REPLY): v for name, v in given if name.startswith(_REPLY)}
        by_tag = "by_tag" in self.carried
        try:
            return uploads.import_upload(
                self.source, folder, by_tag=by_tag, replies=replies, **options
            )
        except (Unclear, ChangedMeanwhile):
            raise
        except KenloomError:
            if "choose" not in options:  # Other choices may do.
                uploads.release(self.source)
            raise

    def previewing(self, preview: Report) -> dict[str, Any]:
        """The context of a page that shows a dry run."""
        carried = self.carried | {"seen": version_of(preview.entries)}
        return {"source": self.source.name, "carried": carried, **_account_of(preview)}

    def asking(self, unclear: Unclear) -> dict[str, Any]:
        """The context of unclear.html."""
        problem = replaced(unclear.problem, str(self.source), self.source.name)
        asked = {_REPLY + query.name for query in unclear.queries}
        carried = {name: value for name, value in self.carried.items() if name not in asked}
        return {"unclear": unclear, "doubt": problem, "carried": carried}


@editor_view
def upload(editing: EditorRequest) -> HttpResponse:
    if editing.posted:
        try:
            return _next_step(editing, Upload(editing.request))
        except KenloomError as error:
            editing.problem = error
    return editing.render("upload", reports=reports.kept_reports(editing.folder)[:REPORTS_LISTED])


@editor_view
def report(editing: EditorRequest) -> HttpResponse:
    name = editing.request.GET.get("id")
    every = reports.kept_reports(editing.folder)
    if (kept := next((each for each in every if each.id == name), None)) is None:
        return redirect(editing.url("/upload"))
    opened = reports.open_report(editing.folder, kept.id)
    return editing.render("report", kept=kept, **_account_of(opened))


@require_POST
@editor_view
def picture(editing: EditorRequest) -> HttpResponse:
    try:
        if not (sent := editing.request.FILES.get("file")) or not sent.size:
            raise KenloomError(
                tr("That file is empty.") if sent else tr("Choose a file to upload.")
            )
        content = sent.read(uploads.LARGEST_PICTURE + 1)
        address = uploads.add_picture(editing.folder, sent.name or "picture", content)
    except KenloomError as error:
        return JsonResponse({"detail": str(error)}, status=400)
    return JsonResponse({"address": address})


def _next_step(editing: EditorRequest, sent: Upload) -> HttpResponse:
    if "seen" in editing.request.POST:
        try:
            return _apply(editing, sent)
        except KenloomError as error:
            editing.problem = KenloomError(error.message)
    try:
        preview = sent.import_into(editing.folder, dry_run=True)
    except Unclear as unclear:
        return editing.render("upload", **sent.asking(unclear))
    return editing.render("preview", **sent.previewing(preview))


def _apply(editing: EditorRequest, sent: Upload) -> HttpResponse:
    done = sent.import_into(editing.folder, choose=_as_ticked(editing))
    made = editing.author.versions
    number = made[-1].number if made else 0
    kept = reports.keep_report(done, sent.source.name, editing.author.name, number)
    uploads.release(sent.source)
    return editing.done("", "/report", id=kept.id)


def _as_ticked(editing: EditorRequest) -> Callable[[list[Entry]], list[Entry]]:
    def choose(entries: list[Entry]) -> list[Entry]:
        if version_of(entries) != editing.sent("seen"):
            raise ChangedMeanwhile(
                tr(
                    "The course was changed while you were looking, so nothing was imported. "
                    "Here is "
                    "the file beside the course as it is now."
                )
            )
        ticked, chosen = set(editing.request.POST.getlist("take")), list(entries)
        for group in GROUPS.keys() - {"added"}:
            for at, entry in _numbered(entries, group)[:ENTRIES_SHOWN]:
                chosen[at] = entry._replace(taken=str(at) in ticked)
        return chosen

    return choose


def _numbered(entries: Any, group: str) -> list[tuple[int, Entry]]:
    return [(at, entry) for at, entry in enumerate(entries) if entry.group == group]


def _outcome(how: str, count: int) -> str:
    if how == "added":
        return tr_plural("{count:,} added", "{count:,} added", count)
    if how == "updated":
        return tr_plural("{count:,} updated", "{count:,} updated", count)
    return tr_plural("{count:,} unchanged", "{count:,} unchanged", count)


def _account_of(report: Report) -> dict[str, Any]:
    imported = report.items.total()
    by_reason: dict[str, list[str]] = {}
    for name, reason in report.skipped.items():
        by_reason.setdefault(reason, []).append(name)
    kinds = {"question": report.items, "concept": report.concepts, "page": report.pages}
    groups = {group: _numbered(report.entries, group) for group in GROUPS}
    return {
        "report": report,
        "imported": imported,
        "total": imported + len(report.skipped),
        "counts": [
            (noun, counts.total(), sentences(*starmap(_outcome, counts.items()), between=", "))
            for noun, counts in kinds.items()
            if counts
        ],
        "groups": [
            (group, GROUPS[group][0], *_EXPLAINED[group], len(each), each[:ENTRIES_SHOWN])
            for group, each in groups.items()
            if each
        ],
        "skipped": list(by_reason.items()),
        "warnings": [
            (problem.file.relative_to(report.folder), problem)
            for problem in report.warnings[:WARNINGS_SHOWN]
        ],
    }
