"""A project, with its trail and index, self-assessment and handing in."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from kenloom.course.content import Project
from kenloom.errors import KenloomError
from kenloom.language import sentences, tr
from kenloom.web.common.assessing import CATEGORIES, assessments_in
from kenloom.web.common.learner_request import LearnerRequest, found, learner_view
from kenloom.web.common.project_checks import check_if_due, shown_code
from kenloom.web.hyperbook.project_files import program_in
from kenloom.web.hyperbook.steps import route_to
from kenloom.web.store import classes, submissions
from kenloom.web.store.course_access import classes_taking


@learner_view
def project(learning: LearnerRequest) -> HttpResponse:
    request = learning.request
    shown = found(learning.course.projects, request.GET.get("id"))
    concepts = list(shown.concepts)
    if "work" in request.POST:
        results = "#results" if _hand_in(learning, shown) and shown.code else ""
        return redirect(learning.url("project", id=shown.id) + results)
    if request.method == "POST":
        assessments = assessments_in(request.POST, concepts, by="self")
        for assessment in assessments:
            learning.record(assessment)
        if assessments:
            messages.success(request, tr("Your ratings have been taken into account."))
        else:
            messages.warning(request, tr("Nothing was saved: pick a rating first."))
        return redirect(learning.url("project", id=shown.id))
    submission = submissions.find_own_submission(learning.account, learning.course, shown.id)
    if submission:
        check_if_due(learning.course, submission)
    earned = submission and submissions.may_see_solution(
        learning.account, learning.course, shown.id
    )
    grades = submission.grades if submission else {}
    return learning.render(
        "hyperbook/project.html",
        has_teacher=bool(
            classes_taking(learning.course.id, classes.list_classes_of(learning.account))
        ),
        submission=submission,
        code=shown_code(learning.course, shown.id, submission),
        solution=shown.solution if earned else "",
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


def _hand_in(learning: LearnerRequest, project: Project) -> bool:
    request, files = learning.request, None
    # A browser counts a line break as one character, and sends two.
    work = request.POST.get("work", "").replace("\r\n", "\n").replace("\0", "")
    try:
        if project.code and (uploads := request.FILES.getlist("files")):
            work, files = program_in(uploads, work)
        # A program's first lines stay, so that its line numbers do.
        work = work.rstrip() if project.code else work.strip()
        if not 0 < len(work) <= submissions.LONGEST_WORK:
            raise KenloomError(tr("Write 1 to {most:,} characters.", most=submissions.LONGEST_WORK))
    except KenloomError as error:
        messages.warning(request, sentences(tr("Nothing was handed in."), error.message))
        return False
    submissions.hand_in(learning.account, learning.course, project.id, work, files)
    messages.success(request, tr("Your work has been handed in."))
    # Checked now as well as on its page, which then shows the beliefs that follow.
    if handed := submissions.find_own_submission(learning.account, learning.course, project.id):
        check_if_due(learning.course, handed)
    return True
