"""A teacher's view of a page as some kind of learner would get it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from django.core.exceptions import BadRequest

from kenloom.course import Course
from kenloom.errors import KenloomError
from kenloom.events import GRADES
from kenloom.language import tr
from kenloom.learner import Learner
from kenloom.web.common.context import DEVICE_NAMES
from kenloom.web.common.learner_request import LearnerRequest
from kenloom.web.common.tags import grade_name

_TRAITS = {
    "stereotype": tr("Background"),
    "level": tr("Level"),
    "goal": tr("Goal"),
    "device": tr("Device"),
    "language": tr("Language"),
    "place": tr("Place"),
}
_SECONDS_KEPT = 600


class Trait(NamedTuple):
    name: str
    label: str
    value: str
    options: list[tuple[str, str]]
    """Each value and its title; none for a trait that is typed."""


def is_asked_for(learning: LearnerRequest) -> bool:
    return learning.account.is_teacher and "preview" in learning.request.GET


@contextmanager
def pretending(learning: LearnerRequest) -> Iterator[LearnerRequest]:
    """The request of the made-up learner whom a teacher's query describes."""
    kind = {name: learning.request.GET.get(name) or None for name in _TRAITS}
    try:
        learner, lock = _made_up(learning.course, int(time.time() // _SECONDS_KEPT), **kind)
    except KenloomError as error:
        raise BadRequest from error
    with lock:
        yield replace(learning, learner=learner)


@lru_cache(maxsize=8)
def _made_up(course: Course, period: int, **kind: str | None) -> "tuple[Learner, Lock]":
    """Kept, as a level rates every concept; but only for a period, as ratings fade."""
    return Learner.pretend(course, **kind), Lock()


def traits(learning: LearnerRequest) -> list[Trait]:
    """The fields of the preview's form."""
    if not learning.account.is_teacher:
        return []
    course, asked = learning.course, learning.request.GET
    options: dict[str, dict[str, str]] = {
        "stereotype": {each.id: each.title for each in course.stereotypes.values()},
        "level": {grade: grade_name(grade) for grade in GRADES},
        "goal": {each.id: each.title for each in course.goals.values()},
        "device": dict(DEVICE_NAMES),
    }
    return [
        Trait(name, label, asked.get(name, ""), list(options.get(name, {}).items()))
        for name, label in _TRAITS.items()
        if options.get(name) != {}
    ]
