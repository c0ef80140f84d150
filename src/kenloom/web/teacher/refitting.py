"""The button that refits a course's model on a class's answers."""

from datetime import UTC, datetime
from pathlib import Path

from django.http import HttpResponse

from kenloom.authoring.drafts import locked
from kenloom.authoring.existing import Existing
from kenloom.errors import KenloomError
from kenloom.files import replacing
from kenloom.models import FittedModel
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
                with locked(folder):
                    fitted = _adopt(folder, trial.better)
        except KenloomError as error:
            trial, problem = None, str(error)
    return teaching.render("model", trial=trial, problem=problem, fitted=fitted)


def _own_folder(teaching: TeacherRequest) -> Path:
    folder = teaching.learning.course.folder
    assert folder is not None
    if reason := teaching.learning.why_closed:
        raise KenloomError(reason)
    return folder


def _adopt(folder: Path, fitted: FittedModel) -> Path:
    """The model is saved before the course names it, and earlier ones stay to go back to."""
    from kenloom.authoring.yaml_files import edited

    name = f"models/refit-{datetime.now(UTC):%Y-%m-%d-%H%M%S}.json"
    try:
        (folder / name).parent.mkdir(exist_ok=True)
    except OSError as error:
        raise KenloomError(
            f"The course's folder cannot be written to: {error.strerror}."
        ) from error
    fitted.save(folder / name)
    settings = Existing(folder).main
    with replacing(settings) as draft:
        draft.write_bytes(edited(settings, lambda content: content.update(model=name)))
    refresh()
    return folder / name
