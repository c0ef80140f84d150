"""Paying the first request's costs beforehand: imports, kernels and each course's tables."""

from itertools import islice

from django.conf import settings
from django.template.loader import get_template
from django.urls import reverse

from kenloom import sandbox
from kenloom.compiled import compile_in_background
from kenloom.course import Course, load_course
from kenloom.learner import Learner
from kenloom.web import page_urls
from kenloom.web.catalogue import served_courses
from kenloom.web.common.kinds import KINDS

_FIRST_SEEN = ("home", "page", "attempt", "trial", "question", "hints")


def warm() -> None:
    if any(map(_has_python, served_courses().values())):
        sandbox.prepare()
    if settings.KENLOOM_DEMO:  # Its one visitor is waiting already, and may need little of this.
        return
    compile_in_background()
    reverse("courses", page_urls.__name__)
    # A teacher who starts with no course is about to upload one.
    for course in served_courses().values() or [load_course("arithmetic")]:
        _rehearse(course)
    for name in ("base", *(f"hyperbook/{name}" for name in _FIRST_SEEN)):
        get_template(f"{name}.html")
    for kind in KINDS.values():
        get_template(kind.template)


def _has_python(course: Course) -> bool:
    return (
        any(item.runs_code for item in course.items.values())
        or any(project.code for project in course.projects.values())
        or any("```python" in page.body for page in course.pages.values())
    )


def _rehearse(course: Course) -> None:
    learner = Learner(course)
    learner.placement(presentable=True).next_item()
    if task := learner.next_task(presentable=True):
        learner.answer(task.item, score=1.0)
    learner.next_task(presentable=True)
    learner.next_goal()
    learner.lights()
    for page in islice(course.pages, 1):
        learner.render(page)
        learner.page_reason(page)
    for key in {item.key.kind: item.key for item in course.items.values() if item.key}.values():
        key.preview("x/2")
