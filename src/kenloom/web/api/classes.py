"""Putting an application's learners in a teacher's class."""

from typing import Annotated

from django.http import HttpRequest
from ninja import Body
from pydantic import Field

from kenloom.errors import KenloomError
from kenloom.web.api.access import Who
from kenloom.web.api.fields import Form, Id
from kenloom.web.api.refusals import Refusal
from kenloom.web.api.routing import LEARNER, Routes
from kenloom.web.store import accounts, classes, course_access
from kenloom.web.store.models import Classroom

routes = Routes("Classes", LEARNER)


class WhichClass(Form):
    code: Id
    """The class code, from the teacher's People page."""


class Joining(WhichClass):
    display_name: Annotated[str, Field(max_length=60, pattern=r"^[^\x00]*$")] | None = None
    """What the teacher sees. By default, the name given before, or else the learner's id."""


@routes.add("POST", "/join-class", None, tokens=False)
def join_class(request: HttpRequest, who: Who, joining: Body[Joining]) -> None:
    """Put the learner in a class

    Its teachers then see this id's work, past and future, in each course that the class takes.
    """
    course, classroom = who.course(), _class_of(joining)
    if not course_access.classes_taking(course.id, [classroom]):
        raise Refusal(409, "That class does not take this course. Its teacher can add it.", "code")
    name = " ".join((joining.display_name or "").split())
    try:
        accounts.enrol_from_application(classroom, who.learner_id, name)
    except KenloomError as error:
        raise Refusal(409, str(error), "learner") from None


@routes.add("POST", "/leave-class", None, tokens=False)
def leave_class(request: HttpRequest, who: Who, which: Body[WhichClass]) -> None:
    """Take a learner whom an application put in a class out of it. Their work is kept"""
    who.course()
    classroom = _class_of(which)
    if learner := accounts.find_from_application(who.learner_id):
        classes.remove_learner(classroom, learner)


def _class_of(which: WhichClass) -> Classroom:
    if (classroom := classes.find_class(which.code)) is None:
        raise Refusal(422, "No class has that code.", "code")
    return classroom
