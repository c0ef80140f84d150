"""The button that refits a course's model on a class's answers."""

from pathlib import Path

from django.http import HttpResponse

from kenloom.authoring.courses import adopt_model
from kenloom.authoring.drafts import changes_by
from kenloom.errors import KenloomError
from kenloom.web.catalogue import refresh
from kenloom.web.store.summaries import class_events
from kenloom.web.teacher.teacher_request import TeacherRequest, class_view


@class_view
def model(teaching: TeacherRequest) -> HttpResponse:
    course, trial, problem = teaching.learning.course, None, ""
    fitted = course.model.file
    if teaching.learning.request.method == "POST":
        from kenloom.lab.classwork.refit import try_refit

        try:
            folder = _own_folder(teaching)
            trial = try_refit(course, class_events(course, teaching.classroom))
            if trial.better:
                with changes_by(teaching.learning.account.name):
                    fitted = adopt_model(folder, trial.better)
                refresh()
        except KenloomError as error:
            trial, problem = None, str(error)
    return teaching.render("model", trial=trial, problem=problem, fitted=fitted)


def _own_folder(teaching: TeacherRequest) -> Path:
    folder = teaching.learning.course.folder
    assert folder is not None
    if reason := teaching.learning.why_closed:
        raise KenloomError(reason)
    return folder
