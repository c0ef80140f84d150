"""The queue of projects that were handed in, and judging one in KBS Hyperbook's categories."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from kenloom.errors import KenloomError
from kenloom.knowledge.beliefs import GRADE_WORDS
from kenloom.language import tr
from kenloom.web.common.assessing import assessments_in
from kenloom.web.common.paging import paged
from kenloom.web.common.project_checks import check_if_due, shown_code
from kenloom.web.store import submissions
from kenloom.web.teacher.forms import CommentForm
from kenloom.web.teacher.teacher_request import TeacherRequest, class_view

_MEANINGS = {
    "novice": tr("Shows no grasp of it."),
    "beginner": tr("Has some ideas, but could not get it right."),
    "advanced": tr("Managed, with some problems."),
    "expert": tr("Has mastered it."),
}


@class_view
def queue(teaching: TeacherRequest) -> HttpResponse:
    course = teaching.learning.course
    request, classroom = teaching.learning.request, teaching.classroom
    solved = [project for project in course.projects.values() if project.solution]
    if request.method == "POST":
        ticked = request.POST.getlist("solution")
        submissions.show_solutions(course, classroom, [p.id for p in solved if p.id in ticked])
        messages.success(request, tr("Learners see the ticked solutions once they have handed in."))
        return redirect(teaching.url("/projects"))
    unjudged = submissions.list_unjudged(course, classroom)
    unjudged.sort(key=lambda each: not submissions.needs_teacher(course, each))
    listing = paged(request, unjudged, 40)
    rows = [
        (s, course.all_projects[s.project], submissions.needs_teacher(course, s)) for s in listing
    ]
    shown = classroom.solutions_shown.get(course.id, ())
    solutions = [(project, project.id in shown) for project in solved]
    return teaching.render("queue", listing=listing, rows=rows, solutions=solutions)


@class_view
def judge(teaching: TeacherRequest, number: int) -> HttpResponse:
    request, course = teaching.learning.request, teaching.learning.course
    if (submission := submissions.find_submission(course, teaching.classroom, number)) is None:
        raise Http404
    project = course.all_projects[submission.project]
    check_if_due(course, submission)
    scores = submission.results["scores"] if submission.checked else {}
    form = CommentForm(request.POST or None, initial={"comment": submission.comment})
    if form.is_valid():
        grades = assessments_in(request.POST, list(project.concepts), by="teacher")
        try:
            if not grades and not scores.keys() >= project.concepts.keys():
                raise KenloomError(tr("Nothing was saved: judge at least one part."))
            seen, comment = request.POST.get("seen", ""), form.cleaned_data["comment"]
            submissions.judge(course, submission, seen, grades, comment)
        except KenloomError as error:
            form.add_error(None, str(error))
        else:
            messages.success(
                request,
                tr(
                    "You judged {name}’s {title}.",
                    name=submission.account.name,
                    title=project.title,
                ),
            )
            waiting = submissions.list_waiting(course, teaching.classroom)
            return redirect(teaching.url(f"/projects/{waiting[0].pk}" if waiting else "/projects"))
    earlier = submission.grades
    parts = [
        {
            "number": n,
            "concept": course.concepts[concept],
            "share": share,
            "given": (given := request.POST.get(f"grade-{n}", earlier.get(concept))),
            "given_word": GRADE_WORDS.get(given),
            "score": scores.get(concept),
        }
        for n, (concept, share) in enumerate(project.concepts.items())
    ]
    return teaching.render(
        "judge",
        submission=submission,
        project=project,
        untested=[part for part in parts if part["score"] is None],
        tested=[part for part in parts if part["score"] is not None],
        code=shown_code(course, project.id, submission),
        categories=[(grade, word, _MEANINGS[grade]) for grade, word in GRADE_WORDS.items()],
        form=form,
    )
