"""The courses, their learners, and tokens for those learners' browsers."""

import time
from typing import Annotated, Any

from django.http import HttpRequest
from ninja import Body, Query
from pydantic import Field

from kenloom.web.api import limits
from kenloom.web.api.access import Where, Who, caller_of, issue_token
from kenloom.web.api.fields import Form, Paging
from kenloom.web.api.routing import COURSE, LEARNER, Routes
from kenloom.web.catalogue import served_courses
from kenloom.web.store import logs, privacy
from kenloom.wire import outlines, shapes

routes = Routes("Courses and learners", "")


class Lifetime(Form):
    seconds: Annotated[int, Field(ge=1, le=limits.TOKEN_SECONDS)] = 3600


@routes.get("/courses", list[outlines.CourseSummary])
def list_courses(request: HttpRequest) -> object:
    """The courses that you may use"""
    allows = caller_of(request).grant.allows
    return [course for course in served_courses().values() if allows(course.id)]


@routes.get(COURSE, outlines.Outline)
def outline(request: HttpRequest, where: Where) -> object:
    """A course's concepts, items, pages and projects"""
    return where.course()


@routes.get(COURSE + "/learners", shapes.LearnerPage, tokens=False)
def list_learners(request: HttpRequest, where: Where, paging: Query[Paging]) -> object:
    """The learners who have events, in order of arrival"""
    ids = logs.list_learner_ids(where.course().id)
    return {"count": len(ids), "items": ids[paging.offset :][: paging.limit]}


@routes.add("POST", LEARNER + "/tokens", shapes.Token, tokens=False)
def create_token(request: HttpRequest, who: Who, lifetime: Body[Lifetime | None] = None) -> object:
    """Make a token for this learner's browser

    It opens this learner in this course, until it expires or your key is revoked.
    """
    expires = int(time.time()) + (lifetime or Lifetime()).seconds
    token = issue_token(caller_of(request).grant.key_id, who.course().id, who.learner_id, expires)
    return {"token": token, "expires": expires}


@routes.get(LEARNER + "/export", dict[str, Any], tokens=False)
def export_learner(request: HttpRequest, who: Who) -> object:
    """All that is kept about the learner in this course"""
    return privacy.export_learner(who.learner_id, who.course().id)


@routes.add("DELETE", LEARNER, None, tokens=False)
def erase_learner(request: HttpRequest, who: Who) -> None:
    """Erase all that is kept about the learner in this course, for good"""
    privacy.erase_learner(who.learner_id, who.course().id)
