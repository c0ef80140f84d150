"""Who is calling: an application with a key, or one learner's browser with a token."""

import math
import time
from contextlib import AbstractContextManager, suppress
from typing import Annotated, NamedTuple

from django.core import signing
from django.http import HttpRequest
from ninja import Path
from ninja.security import HttpBearer
from pydantic import BaseModel, Field

from kenloom.course import Course
from kenloom.errors import unknown
from kenloom.learner import Learner
from kenloom.web.api.fields import Id
from kenloom.web.api.names import check_names
from kenloom.web.api.refusals import Refusal
from kenloom.web.catalogue import load_error, refresh, served_courses
from kenloom.web.store import keys, logs

_TOKEN_PREFIX, _SALT = "klt_", "kenloom.api.token"
_BROKEN = "The course's files have an error. With a key, its /problems says what."


class Caller(NamedTuple):
    grant: keys.Grant
    learner_id: str | None = None
    """The only learner that a token opens. A key has none."""
    since: float = math.inf
    """When the token was made."""

    @property
    def trusted(self) -> bool:
        return self.learner_id is None


def caller_of(request: HttpRequest) -> Caller:
    caller: Caller = request.auth  # type: ignore[attr-defined]
    return caller


def issue_token(key_id: str, course_id: str, learner_id: str, expires: int) -> str:
    claims = [key_id, course_id, learner_id, expires, int(time.time())]
    return _TOKEN_PREFIX + signing.Signer(salt=_SALT, sep=".").sign_object(claims)


class _Bearer(HttpBearer):
    def __call__(self, request: HttpRequest) -> Caller | None:
        # The library's own would copy every header first.
        scheme, _, secret = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
        if scheme.lower() != "bearer":
            raise Refusal(401, "Send `Authorization: Bearer KEY`. `kenloom key create` makes one.")
        caller: Caller | None = self.authenticate(request, secret.strip())
        if caller is not None and request.resolver_match:
            _check_reach(caller, **request.resolver_match.kwargs)
        return caller


class LearnerToken(_Bearer):
    openapi_description = "For a browser: one learner in one course, for a short time."

    def authenticate(self, request: HttpRequest, token: str) -> Caller | None:
        if not token.startswith(_TOKEN_PREFIX):
            return None
        try:
            signed = token.removeprefix(_TOKEN_PREFIX)
            claims = signing.Signer(salt=_SALT, sep=".").unsign_object(signed)
        except signing.BadSignature:
            raise Refusal(401, "This token is not one that this server gave out.") from None
        key_id, course_id, learner_id, expires, *made = claims
        if time.time() >= expires:
            raise Refusal(401, "This token has expired. Ask your server for another.")
        if not keys.key_is_live(key_id):
            raise Refusal(401, "The key that made this token has been revoked.")
        return Caller(keys.Grant(key_id, (course_id,)), learner_id, *made)


class ApiKey(_Bearer):
    openapi_description = "For your server. `kenloom key create` makes one."

    def authenticate(self, request: HttpRequest, token: str) -> Caller:
        if token.startswith(_TOKEN_PREFIX):
            raise Refusal(403, "This needs an API key. A learner's token cannot do it.")
        if (grant := keys.check_key(token)) is None:
            raise Refusal(401, "This API key is unknown or revoked.")
        if request.META.get("HTTP_SEC_FETCH_SITE") in ("cross-site", "same-site"):
            raise Refusal(403, "Keep API keys out of browsers. Give the page a learner's token.")
        return Caller(grant)


class AuthorKey(ApiKey):
    openapi_description = "To change courses. `kenloom key create --author` makes one."

    def authenticate(self, request: HttpRequest, token: str) -> Caller:
        caller = super().authenticate(request, token)
        if not keys.key_with_id(caller.grant.key_id).is_author:
            raise Refusal(403, "This needs an author's key: `kenloom key create --author`.")
        return caller


KEY_ONLY, AUTHORS_ONLY = ApiKey(), AuthorKey()
KEY_OR_TOKEN = [LearnerToken(), KEY_ONLY]


def _check_reach(
    caller: Caller, course: str | None = None, learner: str | None = None, **_: str
) -> None:
    if course is not None and not caller.grant.allows(course) and not _allows_by_id(caller, course):
        raise Refusal(403, f"You may use only {caller.grant.reach}.", "course")
    if learner is not None and caller.learner_id not in (None, learner):
        raise Refusal(403, "This token is for another learner.", "learner")


def _allows_by_id(caller: Caller, folder_name: str) -> bool:
    course = served_courses().get(folder_name)
    return course is not None and caller.grant.allows(course.id)


class _CourseAddress(BaseModel):
    course_id: Annotated[
        Id, Field(alias="course", description="Its folder's name.", examples=["arithmetic"])
    ]

    def course(self, asked: BaseModel | None = None) -> Course:
        """The course, which must have the items, concepts and so on that `asked` names."""
        course = served_courses().get(self.course_id)
        with suppress(Refusal):
            return self._checked(course, asked)
        # Another worker may have saved a change within the last second.
        try:
            return self._checked(refresh().get(self.course_id), asked)
        except Refusal as refusal:
            if not load_error(self.course_id):
                raise
            raise Refusal(refusal.status, f"{refusal.reason} {_BROKEN}", refusal.field) from None

    def _checked(self, course: Course | None, asked: BaseModel | None) -> Course:
        if course is None:
            raise Refusal(404, str(unknown("course", self.course_id, served_courses())), "course")
        if asked is not None:
            check_names(course, asked)
        return course


class _LearnerAddress(_CourseAddress):
    learner_id: Annotated[
        Id, Field(alias="learner", description="Any id of yours.", examples=["ada"])
    ]

    def open(self, asked: BaseModel | None = None) -> AbstractContextManager[Learner]:
        return logs.open_learner(self.course(asked), self.learner_id)


Where = Path[_CourseAddress]
Who = Path[_LearnerAddress]
