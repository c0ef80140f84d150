"""The results of a course's experiment, among a teacher's own learners."""

from django.http import HttpResponse

from kenloom.events import Event
from kenloom.web.store.summaries import class_events
from kenloom.web.teacher.teacher_request import TeacherRequest, class_view


@class_view
def experiment(teaching: TeacherRequest) -> HttpResponse:
    course = teaching.learning.course
    if course.experiment is None:
        return teaching.render("experiment")
    from kenloom.lab.experiments import MEASURES, results

    # One class is seldom enough, but made-up learners must not be pooled with real ones.
    pooled = [c for c in teaching.taught if c.is_simulated == teaching.classroom.is_simulated]
    events: dict[str, list[Event]] = {}
    for classroom in pooled:
        events |= class_events(course, classroom)
    headings = MEASURES.values()
    found = results(course, events.values())
    return teaching.render("experiment", results=found, pooled=pooled, headings=headings)
