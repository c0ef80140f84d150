"""A form that is sent twice acts once, and both senders get the same reply.

Django masks the CSRF token afresh for each page, so the token tells a form that is sent again from
one that was filled in again. Where forms.js keeps a draft, the draft's id does, on any page.
"""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from hashlib import file_digest
from typing import Any, TypeVar, cast

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.crypto import salted_hmac

from kenloom.language import tr
from kenloom.web.headers import View
from kenloom.web.refusals import refuse
from kenloom.web.store import sent_forms

V = TypeVar("V", bound=Callable[..., HttpResponse])

SECONDS_TO_WAIT = 30
_TOKEN = "csrfmiddlewaretoken"
_CLAIMED, _EARLIER = "kenloom.claimed", "kenloom.earlier"


def repeats_safely(view: V) -> V:
    """Spare a busy view the two writes that this costs, if a repeat does nothing there anyway."""
    view.repeats_safely = True  # type: ignore[attr-defined]
    return view


class ActOnce:
    """The middleware. It stands outside the sessions', so that a reply has all of its cookies."""

    def __init__(self, respond: View) -> None:
        self.respond = respond

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.respond(request)
        if earlier := request.META.pop(_EARLIER, None):
            return _unpacked(earlier)  # Afresh, as the session's middleware may drop a cookie.
        if secret := request.META.pop(_CLAIMED, None):
            acted = response.status_code < 400 and request.user.is_authenticated
            with suppress(Error):  # In an outage, the view's own reply is still the true one.
                if acted and not response.streaming:
                    sent_forms.keep_reply(secret, _packed(response))
                else:
                    sent_forms.release_form(secret)
        return response

    def process_view(self, request: HttpRequest, view: View, *_: Any) -> HttpResponse | None:
        exempt = getattr(view, "csrf_exempt", False) or getattr(view, "repeats_safely", False)
        if request.method != "POST" or exempt or _TOKEN not in request.POST:
            return None
        secret, deadline = _secret_of(request), time.monotonic() + SECONDS_TO_WAIT
        while (earlier := sent_forms.find_reply(secret)) is None:
            if sent_forms.claim_form(secret):
                request.META[_CLAIMED] = secret
                return None
            if time.monotonic() >= deadline:
                return refuse(request, 503, tr("Kenloom is still working on this form."))
            time.sleep(0.1)
        response = _unpacked(earlier)
        if response.content and not request.user.is_authenticated:
            return None  # A page is not shown again once its sign-in has ended.
        request.META[_EARLIER] = earlier
        return response


def _secret_of(request: HttpRequest) -> bytes:
    """The same only if the same browser sends the same form, filled in the same way."""
    fields = dict(request.POST.lists())
    if "draft" in fields:
        del fields[_TOKEN]
    browser = request.COOKIES.get(settings.SESSION_COOKIE_NAME), request.META.get("CSRF_COOKIE")
    files = []
    for name, uploads in request.FILES.lists():
        for upload in uploads:
            digest = file_digest(cast(Any, upload.file), "sha256")
            files.append((name, upload.name, digest.hexdigest()))
            upload.seek(0)
    sent = json.dumps([browser, request.get_full_path(), fields, files], sort_keys=True)
    return salted_hmac(__name__, sent, algorithm="sha256").digest()


def _packed(response: HttpResponse) -> bytes:
    cookies = [(name, each.value, dict(each)) for name, each in response.cookies.items()]
    head = json.dumps([response.status_code, dict(response.headers), cookies])
    return head.encode() + b"\n" + response.content


def _unpacked(reply: bytes) -> HttpResponse:
    head, _, content = reply.partition(b"\n")
    status, headers, cookies = json.loads(head)
    location = headers.pop("Location", None)
    kind = partial(HttpResponseRedirect, location) if location else HttpResponse
    response = kind(content=content, status=status, headers=headers)
    for name, value, attributes in cookies:
        response.cookies[name] = value
        response.cookies[name].update(attributes)
    return response
