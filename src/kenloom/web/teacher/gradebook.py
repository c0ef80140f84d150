"""The gradebook: on screen, as a file, and as a report on each learner."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import SafeString

from kenloom.classroom.clock import local
from kenloom.classroom.learner_summary import State
from kenloom.classroom.marks import Mark, Status, average
from kenloom.language import current_language, date_text, number_text, sentences, tr
from kenloom.web.speaking import speaking
from kenloom.web.store import classes
from kenloom.web.store.assignments import list_assignments
from kenloom.web.store.marks import as_shown, gradebook
from kenloom.web.store.models import Account, Assignment
from kenloom.web.teacher.assignment_form import PeriodForm
from kenloom.web.teacher.assignments import is_patient
from kenloom.web.teacher.exports import XLSX, download, stem
from kenloom.web.teacher.findings import Findings
from kenloom.web.teacher.teacher_request import TeacherRequest, class_view


class Book(NamedTuple):
    period: PeriodForm
    assignments: list[Assignment]
    learners: list[Account]
    rows: list[list[Mark | None]]
    behind: int


@class_view
def page(teaching: TeacherRequest) -> HttpResponse:
    book = _book(teaching, patient=is_patient(teaching))
    means = [_figure(average(column)) for column in zip(*book.rows, strict=True)]
    return teaching.render("gradebook", book=book, body=_body(teaching, book), means=means)


@class_view
def export(teaching: TeacherRequest, extension: str) -> HttpResponse:
    from kenloom.classroom.gradebook_sheet import gradebook_sheet
    from kenloom.classroom.sheets import as_csv, as_workbook

    book, name = _book(teaching, patient=True), tr("Gradebook")
    title = f"{stem(teaching)} {name}"
    titles = [each.title for each in book.assignments]
    table = gradebook_sheet([each.name for each in book.learners], titles, book.rows)
    if extension == "xlsx":
        return download(as_workbook({name: table}), XLSX, title, extension)
    return download(as_csv(table), "text/csv; charset=utf-8", title, extension)


@class_view
def reports(teaching: TeacherRequest) -> HttpResponse:
    """These go home, so they are in the class's language, and show no mark that is held back."""
    book, findings = _book(teaching, patient=True), Findings(teaching, patient=True)
    course, layout = teaching.learning.course, findings.class_summary.layout
    states = dict(zip(findings.learners, findings.class_summary.state.tolist(), strict=True))
    leaves = [c for c in course.graph.order if not course.graph.parts[c]]

    def titles(learner: Account, *wanted: State) -> list[str]:
        found = (c for c in leaves if states[learner][layout.concept_number[c]] in wanted)
        return [course.concepts[concept].title for concept in found] if learner in states else []

    pages = []
    for learner, row in zip(book.learners, book.rows, strict=True):
        marks = [(a, as_shown(a, m)) for a, m in zip(book.assignments, row, strict=True) if m]
        pages.append(
            {
                "learner": learner,
                "marks": marks,
                "average": average(mark for _, mark in marks),
                "finished": sum(mark.status is Status.FINISHED for _, mark in marks),
                "expected": sum(mark.status is not Status.EXCUSED for _, mark in marks),
                "known": titles(learner, State.KNOWN),
                "hard": titles(learner, State.STUCK, State.STRUGGLING),
            }
        )
    today = date_text(local(time.time(), teaching.classroom.zone).date(), "yMMMMd")
    classroom, language = teaching.classroom, teaching.classroom.language or current_language()
    context = {"pages": pages, "concepts": len(leaves), "today": today, "course": course}
    context |= {"classroom": classroom, "teacher": teaching.learning.account, "language": language}
    with speaking(language):
        papers = render_to_string("teacher/report.html", context)
    return teaching.render("reports", papers=papers, book=book)


def _book(teaching: TeacherRequest, *, patient: bool) -> Book:
    """The open assignments that are due in the period. One with no date goes by its opening."""
    course, classroom, now = teaching.learning.course, teaching.classroom, time.time()
    if not (period := PeriodForm(teaching.learning.request.GET)).is_valid():
        raise BadRequest("Give dates as YYYY-MM-DD.")
    since, until = period.cleaned_data["since"], period.cleaned_data["until"]
    due = [
        each
        for each in list_assignments(course, classroom)
        for day in [local(each.due or each.opens, classroom.zone).date()]
        if each.opens <= now and (since or day) <= day <= (until or day)
    ]
    learners = classes.list_learners(classroom)
    return Book(period, due, learners, *gradebook(course, due, learners, patient=patient))


def _body(teaching: TeacherRequest, book: Book) -> SafeString:
    """A template would take over a second for a large class's cells."""
    links = [f'<td><a href="assignments/{each.pk}/learners/' for each in book.assignments]
    drawn: dict[tuple[object, ...], str] = {}

    def cell(mark: Mark) -> str:
        if (looks := (*mark[:3], mark.adjustment)) not in drawn:
            drawn[looks] = _cell(mark)
        return drawn[looks]

    def cells(learner: Account, row: Sequence[Mark | None]) -> str:
        query = f'{learner.pk}?gradebook"'
        pairs = zip(links, row, strict=True)
        return "".join(link + query + cell(mark) if mark else "<td>" for link, mark in pairs)

    return SafeString(
        "".join(
            f'<tr><th scope="row"><a href="{escape(teaching.url(f"/{learner.pk}"))}">'
            f"{escape(learner.name)}</a><td><b>{_figure(average(row))}</b>{cells(learner, row)}"
            for learner, row in zip(book.learners, book.rows, strict=True)
        )
    )


def _cell(mark: Mark) -> str:
    """From the end of the link's address onwards."""
    text = _figure(mark.percent) or ("✓" if mark.status is Status.FINISHED else "–")
    looks = "missing" if mark.overdue else "late" if mark.late else "open" * mark.to_do
    if mark.status is Status.EXCUSED:
        text = escape(mark.words)
    if mark.late:
        lateness = tr("overdue") if mark.overdue else tr("late")
        text += f" <small>{escape(lateness)}</small>"
    said = sentences(tr("Your own mark.") if mark.overridden else "", mark.adjustment.comment)
    notes = f' title="{escape(said)}"' if said else ""
    return f"{f' class={looks}' if looks else ''}{notes}>{text}{'*' * bool(said)}</a>"


def _figure(percent: float | None) -> str:
    return "" if percent is None else str(number_text(percent, "g"))
