"""The queue of projects that were handed in, and judging one in KBS Hyperbook's categories."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from kenloom.errors import KenloomError
from kenloom.web.common.assessing import assessments_in
from kenloom.web.common.paging import paged
from kenloom.web.store import submissions
from kenloom.web.teacher.forms import CommentForm
from kenloom.web.teacher.teacher_request import TeacherRequest, class_view

CATEGORIES = (
    ("novice", "Shows no grasp of it."),
    ("beginner", "Has some ideas, but could not get it right."),
    ("advanced", "Managed, with some problems."),
    ("expert", "Has mastered it."),
)


@class_view
def queue(teaching: TeacherRequest) -> HttpResponse:
    course = teaching.learning.course
    listing = paged(
        teaching.learning.request, submissions.list_waiting(course, teaching.classroom), 40
    )
    rows = [(each, course.all_projects[each.project]) for each in listing]
    return teaching.render("queue", listing=listing, rows=rows)


@class_view
def judge(teaching: TeacherRequest, number: int) -> HttpResponse:
    request, course = teaching.learning.request, teaching.learning.course
    if (submission := submissions.find_submission(course, teaching.classroom, number)) is None:
        raise Http404
    project = course.all_projects[submission.project]
    form = CommentForm(request.POST or None, initial={"comment": submission.comment})
    if form.is_valid():
        grades = assessments_in(request.POST, list(project.concepts), by="teacher")
        try:
            if project.concepts and not grades:
                raise KenloomError("Nothing was saved: judge at least one part.")
            seen, comment = request.POST.get("seen", ""), form.cleaned_data["comment"]
            submissions.judge(course, submission, seen, grades, comment)
        except KenloomError as error:
            form.add_error(None, str(error))
        else:
            messages.success(request, f"You judged {submission.account.name}’s {project.title}.")
            waiting = submissions.list_waiting(course, teaching.classroom)
            return redirect(teaching.url(f"/projects/{waiting[0].pk}" if waiting else "/projects"))
    earlier = submission.grades
    parts = [
        (course.concepts[concept], share, request.POST.get(f"grade-{n}", earlier.get(concept)))
        for n, (concept, share) in enumerate(project.concepts.items())
    ]
    return teaching.render(
        "judge",
        submission=submission,
        project=project,
        parts=parts,
        categories=CATEGORIES,
        form=form,
    )
