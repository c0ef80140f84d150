"""Anyone on a network can read plain HTTP, so a teacher's account is not used over it."""

from django.conf import settings
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from kenloom.web.addresses import is_this_computer
from kenloom.web.headers import View


def is_exposed(request: HttpRequest) -> bool:
    # With an https address, cookies are Secure, and so no browser can sign in without TLS.
    if settings.KENLOOM_TRUST_NETWORK or settings.SESSION_COOKIE_SECURE or request.is_secure():
        return False
    return not is_this_computer(request.META.get("REMOTE_ADDR", ""))


def refuse_teacher(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/plain_http.html", status=403)


def keep_teachers_off(respond: View) -> View:
    """It looks before the view, for an earlier session, and after it, for any way to sign in."""

    def guarded(request: HttpRequest) -> HttpResponse:
        if not is_exposed(request):
            return respond(request)
        if not _teaches(request):
            response = respond(request)
            if not _teaches(request):
                return response
        logout(request)
        return refuse_teacher(request)

    return guarded


def _teaches(request: HttpRequest) -> bool:
    return getattr(request.user, "is_teacher", False)
