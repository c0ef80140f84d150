"""The class's figures as files."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from kenloom.language import tr
from kenloom.web.common.learner_request import found
from kenloom.web.teacher.findings import Findings
from kenloom.web.teacher.teacher_request import TeacherRequest, class_view

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_CONTENTS: dict[str, tuple[str, str]] = {
    "learners": (
        tr("Learners"),
        tr("A row for each learner: concepts known, first tries, and where they are stuck."),
    ),
    "mastery": (
        tr("Mastery"),
        tr("The heat map: the chance that each learner has mastery of each concept today."),
    ),
    "statuses": (
        tr("Statuses"),
        tr("The heat map in words: known, only claimed, working, stuck and so on."),
    ),
    "scores": (tr("Scores"), tr("Each learner’s share of first tries right, on each concept.")),
    "concepts": (
        tr("Concepts"),
        tr("A row for each concept: how many know it, are working on it, or are stuck."),
    ),
    "questions": (
        tr("Questions"),
        tr("A row for each written question: its share right, and whether it looks faulty."),
    ),
}


@class_view
def offer(teaching: TeacherRequest) -> HttpResponse:
    return teaching.render("export", contents=[(name, *said) for name, said in _CONTENTS.items()])


@class_view
def sheet(teaching: TeacherRequest, name: str) -> HttpResponse:
    from kenloom.classroom.sheets import SHEETS, as_csv

    make, findings = found(SHEETS, name), Findings(teaching, patient=True)
    table = make(findings.class_summary, [each.name for each in findings.learners])
    title = f"{stem(teaching)} {_CONTENTS[name][0]}"
    return download(as_csv(table), "text/csv; charset=utf-8", title, "csv")


@class_view
def workbook(teaching: TeacherRequest) -> HttpResponse:
    from kenloom.classroom.sheets import SHEETS, as_workbook

    findings = Findings(teaching, patient=True)
    names = [each.name for each in findings.learners]
    tables = {
        _CONTENTS[name][0]: make(findings.class_summary, names) for name, make in SHEETS.items()
    }
    return download(as_workbook(tables), XLSX, stem(teaching), "xlsx")


def download(content: bytes, kind: str, title: str, extension: str) -> HttpResponse:
    name = f"{slugify(title, allow_unicode=True) or 'kenloom'}.{extension}"
    disposition = content_disposition_header(True, name) or ""
    return HttpResponse(content, content_type=kind, headers={"Content-Disposition": disposition})


def stem(teaching: TeacherRequest) -> str:
    label = tr("Simulated") if teaching.classroom.is_simulated else ""
    return f"{label} {teaching.classroom} {teaching.learning.course.id}"
