"""The server's part in keeping typed text: static/forms.js holds each draft until it is saved.

This tells the script which drafts were saved, and leads back to a form that was not.
"""

import re
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from kenloom.language import tr
from kenloom.web.headers import View
from kenloom.web.refusals import refuse

# base.html hands it to the script, which in an LMS's frame could not read a cookie.
_SAVED = "kenloom_saved"
_DRAFT_ID = re.compile("[0-9a-f]{32}")
# Other tabs may save something before this one loads its next page.
_DRAFTS_NAMED = 5


def report_saved(respond: View) -> View:
    """The middleware. A view says "not saved" by a status of 400 or more, or by a warning."""

    def with_report(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        if request.method == "POST" and (draft := _saved_draft(request, response)):
            drafts = [draft, *_DRAFT_ID.findall(request.COOKIES.get(_SAVED, ""))]
            named = ".".join(drafts[:_DRAFTS_NAMED])
            secure = settings.SESSION_COOKIE_SECURE
            response.set_cookie(_SAVED, named, secure=secure, httponly=True, samesite="Lax")
        return response

    return with_report


def explain_post_only(respond: View) -> View:
    """The middleware. History, a bookmark or signing in can lead to a button's address."""

    def with_explanation(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        if response.status_code == 405 and "text/html" in request.headers.get("Accept", ""):
            allowed = response["Allow"]
            response = refuse(
                request, 405, tr("This address is for a button. Nothing was changed.")
            )
            response["Allow"] = allowed
        return response

    return with_explanation


class SignInRequired(LoginRequiredMiddleware):
    """After signing in, whoever sent a form is back on its page, where their draft is."""

    def handle_no_permission(self, request: HttpRequest, view_func: Any) -> HttpResponseRedirect:
        # A script tells of its own failure. A message would wait for whoever signs in next.
        if request.method != "POST" or "X-CSRFToken" in request.headers:
            return super().handle_no_permission(request, view_func)
        messages.warning(
            request, tr("You were signed out, so that was not saved. Sign in to go on.")
        )
        return redirect_to_login(_page_of_form(request))


def form_expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Signing in, in any tab, changes the CSRF token that open forms need."""
    return render(request, "form_expired.html", {"back": _page_of_form(request)}, status=403)


def _saved_draft(request: HttpRequest, response: HttpResponse) -> str | None:
    # Only a page's form has been parsed by now, and nothing else is worth parsing.
    if response.status_code >= 400 or not getattr(request, "csrf_processing_done", False):
        return None
    queued = getattr(messages.get_messages(request), "_queued_messages", [])
    if any(message.level >= messages.WARNING for message in queued):
        return None
    draft = request.POST.get("draft", "")
    return draft if _DRAFT_ID.fullmatch(draft) else None


def _page_of_form(request: HttpRequest) -> str:
    referrer = request.headers.get("Referer", "")
    hosts = {request.get_host(), urlsplit(settings.KENLOOM_URL).netloc}
    return referrer if url_has_allowed_host_and_scheme(referrer, hosts) else reverse("courses")
