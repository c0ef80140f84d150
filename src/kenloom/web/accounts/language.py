"""Which language a person reads Kenloom in: their own choice, their class's, or their browser's."""

from collections.abc import Iterable, Iterator

from django.http import FileResponse, HttpRequest, HttpResponse, StreamingHttpResponse
from django.utils.cache import patch_vary_headers

from kenloom.language import languages
from kenloom.web.headers import View
from kenloom.web.speaking import LMS_LANGUAGE, asked_language, speaking, spoken_as
from kenloom.web.store.classes import class_language
from kenloom.web.store.models import Account

_FOR_PROGRAMS = ("/api/", "/xapi/")


def in_readers_language(respond: View) -> View:
    """The middleware."""

    def translated(request: HttpRequest) -> HttpResponse:
        code = _preferred(request) or asked_language(request)
        with speaking(code):
            response = respond(request)
        if isinstance(response, StreamingHttpResponse) and not isinstance(response, FileResponse):
            response.streaming_content = _written_in(code, iter(response))
        response.headers.setdefault("Content-Language", code)
        patch_vary_headers(response, ["Accept-Language"])
        return response

    return translated


def _preferred(request: HttpRequest) -> str | None:
    if request.path_info.startswith(_FOR_PROGRAMS) or not isinstance(request.user, Account):
        return None
    if request.user.language in languages():
        return request.user.language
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
