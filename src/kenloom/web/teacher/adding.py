"""Adding learners from a roster, once the teacher has checked what was read."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, NamedTuple

from django.core.exceptions import BadRequest
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse, QueryDict
from django.views.decorators.http import require_POST
from pydantic import Field, TypeAdapter, ValidationError

from kenloom.errors import KenloomError
from kenloom.language import tr
from kenloom.web.store import classes, rosters
from kenloom.web.store.digests import digest_of
from kenloom.web.store.models import Classroom
from kenloom.web.store.rosters import Entry
from kenloom.web.teacher.roster import USES, Reading, Sheet, read_roster, sheet_in
from kenloom.web.teacher.teacher_request import TeacherRequest, any_class_view

LARGEST_ROSTER = 5 << 20
_SHEETS = TypeAdapter[list[Sheet]](Annotated[list[Sheet], Field(min_length=1)])


class Line(NamedTuple):
    """A name on the page, with what the teacher has said of it."""

    number: int
    entry: Entry
    answer: str
    """One of same, new and skip; or blank while a question is open."""
    classroom: Classroom | None
    """The namesake's, unless they were removed."""


def begin(teaching: TeacherRequest, upload: UploadedFile | None, typed: str) -> HttpResponse:
    """Names that were typed as they are, and that nobody has, need no checking."""
    _check_class(teaching)
    if upload and typed:
        raise KenloomError(tr("Choose a file or type names, but not both at once."))
    sheets = _sheets_in(upload) if upload else [sheet_in(typed)]
    names = sheets[0].read().names
    entries = rosters.match_names(teaching.learning.account, teaching.classroom, names)
    as_typed = names == [" ".join(line.split()) for line in typed.splitlines() if line.strip()]
    if names and as_typed and not any(each.namesake or each.is_taken for each in entries):
        return _add(teaching, entries)
    return _page(teaching, sheets, 0, QueryDict())


@require_POST
@any_class_view
def confirm(teaching: TeacherRequest) -> HttpResponse:
    form = teaching.learning.request.POST
    try:
        sheets = _SHEETS.validate_json(form.get("sheets", ""))
        chosen = [str(number) for number in range(len(sheets))].index(form.get("sheet", "0"))
        if str(chosen) == form.get("shown-sheet"):
            sheet = sheets[chosen]
            sheet.has_headings = "has_headings" in form
            sheet.uses = [next(u for u in USES if u == sent) for sent in form.getlist("use")]
        _check_class(teaching)
    except (ValidationError, ValueError, StopIteration, KenloomError):
        raise BadRequest from None
    return _page(teaching, sheets, chosen, form)


def _page(
    teaching: TeacherRequest, sheets: list[Sheet], chosen: int, form: QueryDict
) -> HttpResponse:
    """Nobody is added unless the names and namesakes are still those that the page showed."""
    sheet, problem = sheets[chosen], ""
    try:
        reading = sheet.read()
    except KenloomError as error:
        reading, problem = Reading([], []), str(error)
    entries = rosters.match_names(teaching.learning.account, teaching.classroom, reading.names)
    shown = digest_of(repr([(each.name, each.namesake and each.namesake.pk) for each in entries]))
    is_current = form.get("shown") == shown
    lines = _lines(teaching, entries, form if is_current else QueryDict())
    if "add" in form and not problem:
        if not is_current:
            problem = tr("The list has changed, so nobody was added yet. Check it again.")
        elif not all(line.answer for line in lines):
            problem = tr(
                "Nobody was added yet. Say who each of the names that you have already is."
            )
        else:
            return _add(teaching, [_answered(line) for line in lines if line.answer != "skip"])
    carried = _SHEETS.dump_json(sheets).decode()
    return teaching.render(
        "roster",
        action=teaching.url("/roster", list=digest_of(carried + shown)[:12]),
        carried=carried,
        sheets=sheets,
        chosen=chosen,
        sheet=sheet,
        columns=[(sheet.heading(n), sheet.samples(n), use) for n, use in enumerate(sheet.uses)],
        uses=USES,
        shown=shown,
        problem=problem,
        left_out=reading.left_out,
        questions=[line for line in lines if line.entry.namesake and not line.entry.is_member],
        members=[line for line in lines if line.entry.is_member],
        newcomers=[line for line in lines if not line.entry.namesake],
    )


def _lines(teaching: TeacherRequest, entries: list[Entry], form: QueryDict) -> list[Line]:
    where = {
        learner: classroom
        for classroom in teaching.taught
        for learner in classroom.learners.values_list("pk", flat=True)
    }
    lines = []
    for number, entry in enumerate(entries):
        answer = form.get(f"is-{number}", "")
        if answer not in ("same", "new", "skip"):
            is_settled = entry.is_member or "all_same" in form
            answer = "new" if not entry.namesake else "same" if is_settled else ""
        place = where.get(entry.namesake.pk) if entry.namesake else None
        lines.append(Line(number, entry, answer, place))
    return lines


def _answered(line: Line) -> Entry:
    return line.entry if line.answer == "same" else Entry(line.entry.name)


def _add(teaching: TeacherRequest, entries: list[Entry]) -> HttpResponse:
    try:
        enrolment = rosters.enrol_roster(teaching.classroom, entries)
    except KenloomError:
        # Someone joined under one of the names at that very moment, and it gets a number now.
        enrolment = rosters.enrol_roster(teaching.classroom, entries)
    return teaching.render("slips", slips=enrolment.slips, enrolment=enrolment)


def _check_class(teaching: TeacherRequest) -> None:
    if classes.comes_from_lms(teaching.classroom):
        raise KenloomError(
            tr(
                "This class's learners join when they first open Kenloom from your LMS. A "
                "roster would give each a second account, so nobody was added."
            )
        )


def _sheets_in(upload: UploadedFile) -> list[Sheet]:
    from kenloom.tables.reading import WORKBOOKS  # No other page should wait for polars.

    if (upload.size or 0) > LARGEST_ROSTER:
        raise KenloomError(tr("A roster file can be at most {most} MB.", most=LARGEST_ROSTER >> 20))
    suffix = Path(upload.name or "").suffix.lower()
    with TemporaryDirectory() as folder:
        path = Path(folder, "roster" + (suffix if suffix in WORKBOOKS else ".csv"))
        path.write_bytes(upload.read())
        try:
            return read_roster(path)
        except KenloomError as error:
            raise KenloomError(str(error).replace(str(path), str(upload.name))) from error
