"""Headers that every page carries."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]

XAPI_VERSION = "1.0.3"
XAPI_VERSION_HEADER = "X-Experience-API-Version"

# MathML and progress bars use style attributes; authors may show pictures from the web.
_POLICY = (
    "default-src 'self'; style-src-attr 'unsafe-inline'; img-src 'self' data: https:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def protect(respond: View) -> View:
    def with_headers(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        response.headers.setdefault("Content-Security-Policy", _POLICY)
        # The back button must show how things stand now, and nothing after signing out.
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return with_headers
