"""A teacher with one of their classes, for the length of a request."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from kenloom.language import tr, tr_as
from kenloom.web.common.learner_request import LearnerRequest, Tab, found, learner_view
from kenloom.web.outside import own_origin
from kenloom.web.store import classes
from kenloom.web.store.course_access import classes_taking
from kenloom.web.store.models import Account, Classroom

View = Callable[..., HttpResponse]

_SECTIONS = {
    "": tr("Overview"),
    "/assignments": tr("Assignments"),
    "/gradebook": tr("Gradebook"),
    "/projects": tr("Projects"),
    "/people": tr("People"),
    "/courses": tr("Courses"),
    "/export": tr_as("noun", "Export"),
    "/model": tr("Model"),
    "/experiment": tr("Experiment"),
}


@dataclass
class TeacherRequest:
    learning: LearnerRequest
    classroom: Classroom
    taught: list[Classroom]

    def url(self, view: str = "", **query: str) -> str:
        """Every address names its class, so that two open pages cannot act on each other's."""
        return self.learning.url(f"class{view}", of=str(self.classroom.pk), **query)

    def tabs(self) -> list[Tab]:
        here = self.learning.request.path_info.removeprefix(f"/c/{self.learning.course.id}/class")
        return [
            Tab(title, self.url(view), f"{here}/".startswith(f"{view}/") if view else not here)
            for view, title in _SECTIONS.items()
            if view != "/projects" or self.learning.course.all_projects
            if view != "/experiment" or self.learning.course.experiment
        ]

    @property
    def origin(self) -> str:
        """The address to hand out. A teacher often sits at the server, and learners do not."""
        origin = own_origin(self.learning.request)
        return (_is_local(origin) and settings.KENLOOM_NETWORK_URL) or origin

    @property
    def origin_is_local(self) -> bool:
        return _is_local(self.origin)

    @property
    def join_link(self) -> str:
        return f"{self.origin}{reverse('join')}?code={self.classroom.join_code}"

    def render(self, template: str, **context: Any) -> HttpResponse:
        return self.learning.render(f"teacher/{template}.html", teaching=self, **context)


def _is_local(origin: str) -> bool:
    return urlsplit(origin).hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")


def teacher_view(view: View) -> View:
    @learner_view
    @wraps(view)
    def for_teachers(learning: LearnerRequest, **arguments: Any) -> HttpResponse:
        if not learning.account.is_teacher:
            raise PermissionDenied
        return view(learning, **arguments)

    return for_teachers


def any_class_view(view: View) -> View:
    """As `class_view`, for a page that shows no work: the class need not take the course."""
    return _with_class(view, needs_course=False)


def class_view(view: View) -> View:
    """Give the view the class that `?of=` names, or else the one last opened on this course."""
    return _with_class(view, needs_course=True)


def _with_class(view: View, *, needs_course: bool) -> View:
    @teacher_view
    @wraps(view)
    def with_teacher(learning: LearnerRequest, **arguments: Any) -> HttpResponse:
        taught, asked = classes.list_classes(learning.account), learning.request.GET.get("of")
        if not taught and asked is None:
            return redirect(learning.url("class/all"))
        taking = classes_taking(learning.course.id, taught)
        session = learning.request.session
        if asked is None:
            chosen = _last_opened(learning, taking or taught)
        elif (chosen := found({str(c.pk): c for c in taught}, asked)) != _last_opened(
            learning, taught
        ):
            session["class"] = chosen.pk
        teaching = TeacherRequest(learning, chosen, taught)
        if needs_course and chosen not in taking:
            return _to_courses(teaching)
        return view(teaching, **arguments)

    return with_teacher


def _to_courses(teaching: TeacherRequest) -> HttpResponse:
    if teaching.learning.request.method == "POST":
        messages.warning(teaching.learning.request, tr("Nothing was changed."))
    return redirect(teaching.url("/courses"))


def member_view(view: View) -> View:
    """Give the view a class in which the teacher teaches them this course, and the learner."""

    @teacher_view
    @wraps(view)
    def with_learner(learning: LearnerRequest, account_id: int) -> HttpResponse:
        pupil: Account | None = classes.find_learner_of(learning.account, account_id)
        if pupil is None:
            raise Http404
        taught = classes.list_classes(learning.account)
        shared = [each for each in classes.list_classes_of(pupil) if each in taught]
        asked = learning.request.GET.get("of")
        named = {str(each.pk): each for each in shared}
        taking = classes_taking(learning.course.id, shared)
        chosen = _last_opened(learning, taking or shared) if asked is None else found(named, asked)
        teaching = TeacherRequest(learning, chosen, taught)
        return view(teaching, pupil) if chosen in taking else _to_courses(teaching)

    return with_learner


def _last_opened(learning: LearnerRequest, among: list[Classroom]) -> Classroom:
    last = learning.request.session.get("class")
    return next((each for each in among if each.pk == last), among[0])
