"""The courses that a class takes."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from kenloom.language import tr
from kenloom.web.common.learner_request import courses_for, found
from kenloom.web.store import course_access
from kenloom.web.teacher.teacher_request import TeacherRequest, any_class_view


@any_class_view
def courses(teaching: TeacherRequest) -> HttpResponse:
    request, classroom = teaching.learning.request, teaching.classroom
    offered = courses_for(teaching.learning.account)
    for action in ("add", "drop"):
        if action in request.POST:
            course = found(offered, request.POST.get(action))
            course_access.set_taken(classroom, course.id, action == "add")
            names = {"classroom": classroom, "course": course.title}
            if action == "add":
                messages.success(request, tr("{classroom} now takes {course}.", **names))
            else:
                messages.success(request, tr("{classroom} no longer takes {course}.", **names))
            return redirect(teaching.url("/courses"))
    taken = course_access.courses_of(classroom, offered)
    return teaching.render(
        "courses",
        taken=[offered[each] for each in taken],
        others=[course for course in offered.values() if course.id not in taken],
        drafts=course_access.draft_ids(),
    )
