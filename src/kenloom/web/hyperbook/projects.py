"""A project, with its trail and index, self-assessment and handing in."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from kenloom.web.common.assessing import CATEGORIES, assessments_in
from kenloom.web.common.learner_request import LearnerRequest, found, learner_view
from kenloom.web.hyperbook.steps import route_to
from kenloom.web.store import classes, submissions


@learner_view
def project(learning: LearnerRequest) -> HttpResponse:
    request = learning.request
    shown = found(learning.course.projects, request.GET.get("id"))
    concepts = list(shown.concepts)
    if "work" in request.POST:
        _hand_in(learning, shown.id, request.POST.get("work", ""))
        return redirect(learning.url("project", id=shown.id))
    if request.method == "POST":
        assessments = assessments_in(request.POST, concepts, by="self")
        for assessment in assessments:
            learning.record(assessment)
        if assessments:
            messages.success(request, "Your ratings have been taken into account.")
        else:
            messages.warning(request, "Nothing was saved: pick a rating first.")
        return redirect(learning.url("project", id=shown.id))
    submission = submissions.find_own_submission(learning.account, learning.course, shown.id)
    grades = submission.grades if submission else {}
    return learning.render(
        "hyperbook/project.html",
        has_teacher=bool(classes.list_classes_of(learning.account)),
        submission=submission,
        longest_work=submissions.LONGEST_WORK,
        verdict=[(learning.concept(c).title, grades[c]) for c in concepts if c in grades],
        project=shown,
        parts=[
            (learning.concept(concept), share, learning.beliefs.observed(concept).self_assessed)
            for concept, share in shown.concepts.items()
        ],
        categories=CATEGORIES,
        **route_to(learning, concepts),
    )


def _hand_in(learning: LearnerRequest, project: str, text: str) -> None:
    # A browser counts a line break as one character, and sends two.
    work = text.replace("\r\n", "\n").replace("\0", "").strip()
    if 0 < len(work) <= submissions.LONGEST_WORK:
        submissions.hand_in(learning.account, learning.course, project, work)
        messages.success(learning.request, "Your work has been handed in.")
    else:
        limit = f"{submissions.LONGEST_WORK:,}"
        messages.warning(learning.request, f"Nothing was handed in: write 1 to {limit} characters.")
