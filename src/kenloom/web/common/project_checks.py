"""Running a project's tests on what was handed in, for the learner's page and the teacher's."""

from dataclasses import replace

from kenloom import sandbox
from kenloom.course import Course
from kenloom.web.common.kinds.code import CodeWidget
from kenloom.web.store import submissions
from kenloom.web.store.models import Submission


def check_if_due(course: Course, submission: Submission) -> None:
    """If its run is queued, it stays unchecked until its page is next loaded."""
    project = course.all_projects[submission.project]
    if project.code and not submission.checked:
        result = project.code.grade(submission.work, submission.files)
        if result.score is not None:
            submissions.record_results(course, submission, result, project.concept_scores(result))
            submission.refresh_from_db()


def shown_code(course: Course, project_id: str, submission: Submission | None) -> CodeWidget | None:
    if (code := course.all_projects[project_id].code) is None:
        return None
    if submission is None:
        return CodeWidget.of(code, None, ())
    widget = CodeWidget.of(code, submission.work, submission.test_results)
    files = code.program("", submission.files).files
    return replace(widget, files=files, queued=not submission.checked and sandbox.available())
