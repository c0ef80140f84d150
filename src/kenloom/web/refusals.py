"""Turning a request away without the database: a page for a browser, and JSON for a program."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

from kenloom.language import tr
from kenloom.web.headers import XAPI_VERSION, XAPI_VERSION_HEADER

_TITLES = {
    400: tr("That did not make sense"),
    405: tr("There is no page here"),
    413: tr("That is too large"),
    503: tr("Back in a moment"),
}


def refuse(request: HttpRequest, status: int, message: str) -> HttpResponse:
    if request.path_info.startswith("/xapi/"):
        response: HttpResponse = _to_a_sender(status, message)
    elif "text/html" in request.headers.get("Accept", ""):
        said = {"title": _TITLES[status], "message": message}
        retry = {"passing": status == 503, "posted": request.method == "POST"}
        response = HttpResponse(render_to_string("refused.html", said | retry), status=status)
    else:
        response = JsonResponse({"detail": str(message)}, status=status)
    response["Cache-Control"] = "no-store"
    return response


def _to_a_sender(status: int, message: str) -> HttpResponse:
    """xAPI wants its version on every reply, and a page on another site must be able to read it."""
    headers = {
        XAPI_VERSION_HEADER: XAPI_VERSION,
        "Access-Control-Allow-Origin": "*",
        "Access-Control-Expose-Headers": f"{XAPI_VERSION_HEADER}, Retry-After",
    }
    return JsonResponse({"error": message}, status=status, headers=headers)
