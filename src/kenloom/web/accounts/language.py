"""Which language a person reads Kenloom in: their own choice, their class's, or their browser's."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.signals import user_logged_in
from django.core.exceptions import BadRequest
from django.dispatch import receiver
from django.http import FileResponse, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect
from django.utils.cache import patch_vary_headers
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from kenloom.language import languages
from kenloom.web.common.context import PREFERRED, chosen_language
from kenloom.web.headers import View
from kenloom.web.speaking import LMS_LANGUAGE, asked_language, speaking, spoken_as
from kenloom.web.store.accounts import set_language
from kenloom.web.store.classes import class_language
from kenloom.web.store.models import Account

_FOR_PROGRAMS = ("/api/", "/xapi/")


def in_readers_language(respond: View) -> View:
    """The middleware."""

    def translated(request: HttpRequest) -> HttpResponse:
        preferred = request.META[PREFERRED] = _preferred(request)
        code = preferred or asked_language(request)
        with speaking(code):
            response = respond(request)
        if isinstance(response, StreamingHttpResponse) and not isinstance(response, FileResponse):
            response.streaming_content = _written_in(code, iter(response))
        response.headers.setdefault("Content-Language", code)
        patch_vary_headers(response, ["Accept-Language"])
        return response

    return translated


@login_not_required
@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    """A blank language takes the choice back."""
    code, back = request.POST.get("language", ""), request.POST.get("next", "")
    if code and code not in languages():
        raise BadRequest
    if isinstance(request.user, Account):
        set_language(request.user, code)
    elif code != chosen_language(request):
        request.session["language"] = code
    return redirect(back if back.startswith("/") and _is_ours(back) else "/")


@receiver(user_logged_in)
def _keep_choice(request: HttpRequest, user: Account, **_: Any) -> None:
    """A language that was picked before signing in stays with the person, and not the computer."""
    if code := request.session.pop("language", ""):
        set_language(user, code)


def _is_ours(address: str) -> bool:
    return url_has_allowed_host_and_scheme(address, allowed_hosts=None)


def _preferred(request: HttpRequest) -> str | None:
    if request.path_info.startswith(_FOR_PROGRAMS):
        return None
    if (chosen := chosen_language(request)) or not isinstance(request.user, Account):
        return chosen
    from_lms = spoken_as(request.session.get(LMS_LANGUAGE, ""))
    return class_language(request.user, languages()) or from_lms


def _written_in(code: str, chunks: Iterable[bytes]) -> Iterator[bytes]:
    """The server asks for a stream's chunks after the middleware has returned."""
    chunks = iter(chunks)
    while True:
        with speaking(code):
            chunk = next(chunks, None)
        if chunk is None:
            return
        yield chunk
