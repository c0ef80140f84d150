"""Lets the hyperbook work inside a platform's frame, where a browser refuses ordinary cookies.

A framed launch opens a visit, which one partitioned cookie names. The server keeps the visit's
other cookies, so sessions, CSRF checks and messages work there as they do anywhere else.
"""

import time
from collections.abc import Sequence
from secrets import token_urlsafe

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from kenloom.web.headers import View
from kenloom.web.lti.models import Platform, Visit
from kenloom.web.lti.platforms import platform_named_in
from kenloom.web.store.digests import digest_of

IDLE_LIFETIME = 2 * 3600
VISIT_COOKIE = f"__Host-{settings.SESSION_COOKIE_NAME}-visit"
_ALLOWED, _VISIT, _NEW_TOKEN = "kenloom.frame", "kenloom.visit", "kenloom.visit_token"


def is_framed(request: HttpRequest) -> bool:
    return request.headers.get("Sec-Fetch-Dest") in ("iframe", "frame")


def allow_frame(request: HttpRequest, platform: Platform, *form_targets: str) -> None:
    """Let the platform frame the response to this request, and its forms go to these origins."""
    allow_sites(request, platform.sites, form_targets)


def allow_sites(
    request: HttpRequest, sites: Sequence[str], form_targets: Sequence[str] = ()
) -> None:
    request.META[_ALLOWED] = sites, form_targets


def is_visit_from(request: HttpRequest, platform: Platform) -> bool:
    return _VISIT in request.META and request.META[_VISIT].platform == platform


def open_visit(request: HttpRequest, platform: Platform, learner_id: str) -> None:
    """Begin a visit with a new session, in place of any that this request belongs to."""
    token, now = f"{platform.pk}.{token_urlsafe(24)}", time.time()
    Visit.objects.filter(expires__lt=now).delete()
    if _VISIT in request.META:
        request.META[_VISIT].delete()
    request.META[_NEW_TOKEN] = token
    request.META[_VISIT] = Visit.objects.create(
        digest=digest_of(token),
        platform=platform,
        learner_id=learner_id,
        expires=now + IDLE_LIFETIME,
    )
    request.session = type(request.session)()


def in_frames(respond: View) -> View:
    def with_frames(request: HttpRequest) -> HttpResponse:
        if token := request.COOKIES.get(VISIT_COOKIE):
            _resume_visit(request, token)
        response = respond(request)
        if allowed := request.META.get(_ALLOWED):
            _open_policy(response, *allowed)
        if visit := request.META.get(_VISIT):
            _keep_cookies(response, visit)
        if token := request.META.get(_NEW_TOKEN):
            response.set_cookie(VISIT_COOKIE, token, secure=True, httponly=True)
            # Python's cookies have no attribute for Partitioned before 3.14.
            response.cookies[VISIT_COOKIE]["samesite"] = "None; Partitioned"
        return response

    return with_frames


def _resume_visit(request: HttpRequest, token: str) -> None:
    live = Visit.objects.select_related("platform").filter(expires__gt=time.time())
    if visit := live.filter(digest=digest_of(token)).first():
        request.META[_VISIT] = visit
        request.COOKIES = request.COOKIES | visit.jar
        allow_frame(request, visit.platform)
    elif is_framed(request) and not request.path_info.startswith("/lti/"):
        request.path_info = "/lti/ended"
        if platform := platform_named_in(token):
            allow_frame(request, platform)


def _open_policy(response: HttpResponse, sites: Sequence[str], form_targets: Sequence[str]) -> None:
    policy = response.get("Content-Security-Policy", "")
    policy = policy.replace("frame-ancestors 'none'", " ".join(["frame-ancestors", *sites]))
    forms = "form-action 'self'"
    response["Content-Security-Policy"] = policy.replace(forms, " ".join([forms, *form_targets]))


def _keep_cookies(response: HttpResponse, visit: Visit) -> None:
    row, expires = Visit.objects.filter(pk=visit.pk), time.time() + IDLE_LIFETIME
    jar = visit.jar | {name: cookie.value for name, cookie in response.cookies.items()}
    session = settings.SESSION_COOKIE_NAME
    if visit.jar and jar.get(session) != visit.jar.get(session):
        row.delete()  # They signed out, or in as someone else, so the browser gets the cookies.
        return
    response.cookies.clear()
    if jar != visit.jar:
        row.update(jar={name: value for name, value in jar.items() if value}, expires=expires)
    elif expires - visit.expires > 60:
        row.update(expires=expires)
