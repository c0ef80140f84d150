"""The API's own way in. It has no sessions, cookies or files, so it skips the pages' middleware."""

from collections.abc import Iterable
from io import BytesIO
from typing import cast
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.core.handlers.exception import convert_exception_to_response
from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpRequest, HttpResponse
from django.urls import URLResolver, reverse
from django.urls.resolvers import RoutePattern

from kenloom.language import use_language
from kenloom.web.api import limits
from kenloom.web.api.urls import patterns
from kenloom.web.headers import View
from kenloom.web.outages import survive
from kenloom.web.speaking import asked_language


def with_api(pages: WSGIApplication) -> WSGIApplication:
    root = reverse("api:api-root")
    resolver = URLResolver(RoutePattern(root), patterns)
    for_programs = f"{root}courses"

    def dispatch(request: HttpRequest) -> HttpResponse:
        match = request.resolver_match = resolver.resolve(request.path_info)
        response: HttpResponse = match.func(request, **match.kwargs)
        return response

    respond = survive(cast(View, convert_exception_to_response(dispatch)))

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not environ["PATH_INFO"].startswith(for_programs):
            return pages(environ, start_response)
        if "HTTP_TRANSFER_ENCODING" in environ:  # Django would take a chunked body for empty.
            body = environ["wsgi.input"].read(limits.BODY_BYTES + 1)
            environ |= {"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))}
        request = WSGIRequest(environ)
        with use_language(code := asked_language(request)):
            response = respond(request)
        headers = [*response.items(), ("Content-Language", code), ("Vary", "Accept-Language")]
        start_response(f"{response.status_code} {response.reason_phrase}", headers)
        return [response.content]  # The server sends a list at once, and streams anything else.

    return application
