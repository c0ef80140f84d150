"""The overview of a class, its findings in full, and the class on one concept."""

import numpy as np
from django.http import HttpResponse

from kenloom.classroom.suspects import meetings_of
from kenloom.language import listed, tr
from kenloom.web.common.learner_request import found
from kenloom.web.common.paging import paged
from kenloom.web.teacher.findings import Findings
from kenloom.web.teacher.heat import SLUGS, URGENT_FIRST, heat_map
from kenloom.web.teacher.teacher_request import TeacherRequest, class_view

_LISTS = {
    "stuck": tr("Who is stuck"),
    "reteach": tr("What to reteach"),
    "ready": tr("Who is ready for what"),
    "misconceptions": tr("Common misconceptions"),
    "suspects": tr("Questions to check"),
}
_NOTES = {
    "stuck": tr("Ten or more tries without three right in a row, and still missing."),
    "reteach": tr("How many are struggling or stuck, of those who have tried it."),
    "ready": tr("They have what it builds on, and have not begun it."),
    "misconceptions": tr("Mistakes that follow a pattern, and are no slip."),
    "suspects": tr("These fail learners who are otherwise doing well."),
}


@class_view
def overview(teaching: TeacherRequest) -> HttpResponse:
    findings = Findings(teaching, patient="latest" in teaching.learning.request.GET)
    return teaching.render(
        "overview",
        findings=findings,
        titles=_LISTS,
        notes=_NOTES,
        goal=listed((findings.concept(concept).title for concept in findings.goal), 3),
        heat=heat_map(findings) if findings.learners else None,
    )


@class_view
def in_full(teaching: TeacherRequest, kind: str) -> HttpResponse:
    title = found(_LISTS, kind)
    rows = getattr(Findings(teaching, patient=True), kind)
    listing = paged(teaching.learning.request, rows, 40)
    return teaching.render(
        "in_full", title=title, partial=f"teacher/rows/{kind}.html", rows=listing
    )


@class_view
def concept(teaching: TeacherRequest) -> HttpResponse:
    course = teaching.learning.course
    shown = found(course.concepts, teaching.learning.request.GET.get("id"))
    findings = Findings(teaching, patient=True)
    class_summary = findings.class_summary
    groups = [
        (SLUGS[state], state.word, findings.group(learners, len(learners)))
        for state in URGENT_FIRST
        if (learners := class_summary.learners_in(shown.id, state))
    ]
    meetings, questions = meetings_of(findings.summaries), []
    for item in course.items_on[shown.id]:
        scores = meetings["score"][meetings["item"] == class_summary.layout.item_number[item]]
        if len(scores):
            questions.append((course.items[item], len(scores), float(scores.mean())))
    share = float(class_summary.mean_shares_right[class_summary.layout.concept_number[shown.id]])
    return teaching.render(
        "concept",
        concept=shown,
        groups=groups,
        share=None if np.isnan(share) else share,
        questions=paged(teaching.learning.request, sorted(questions, key=lambda row: row[2]), 10),
        before=[findings.concept(each) for each in course.graph.prerequisites[shown.id]],
        parts=[findings.concept(each) for each in course.graph.parts[shown.id]],
        pages=teaching.learning.pages(course.pages_teaching[shown.id]),
        assign=teaching.url("/assignments/new", id=shown.id),
    )
