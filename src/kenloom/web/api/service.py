"""The API as a whole: its routes, how it reads JSON, and how it fails."""

import logging
from typing import Any

from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError
from ninja.openapi.schema import OpenAPISchema
from ninja.parser import Parser
from pydantic_core import from_json

from kenloom.errors import KenloomError
from kenloom.web.api import (
    asking,
    classes,
    content,
    courses,
    profiles,
    programs,
    questions,
    recording,
)
from kenloom.web.api.refusals import Refusal, invalid
from kenloom.web.outages import is_outage, report_outage

_log = logging.getLogger(__name__)


class _StrictJson(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        """Unlike `json`, this refuses NaN, lone surrogates and bottomless nesting."""
        return from_json(request.body.removeprefix(b"\xef\xbb\xbf"), allow_inf_nan=False)


class _Api(NinjaAPI):
    _document: OpenAPISchema | None = None

    def get_openapi_schema(self, **options: Any) -> OpenAPISchema:
        """Made once, and without the classes that only group parameters."""
        if self._document is None:
            document = super().get_openapi_schema(**options)
            text, parts = str(document), document["components"]
            parts["schemas"] = {
                k: v for k, v in parts["schemas"].items() if f"schemas/{k}'" in text
            }
            # Authorize lists them in this order, and a newcomer has a key.
            parts["securitySchemes"] = dict(sorted(parts["securitySchemes"].items()))
            self._document = document
        return self._document


_parser = _StrictJson()
api = _Api(
    title="Kenloom",
    version="1",
    description="Tell Kenloom what a learner does, and ask what they know and should do next. "
    "Make a key with `kenloom key create`, and paste it under Authorize.",
    urls_namespace="api",
    docs_url=None,
    parser=_parser,
)
for module in (recording, asking, questions, programs, profiles, courses, classes, content):
    api.add_router("", module.routes.router)


def _refuse(request: HttpRequest, error: Any) -> HttpResponse:
    if isinstance(error, Refusal):
        return error.response()
    if isinstance(error, ValidationError):
        in_body = request.body and any(each["loc"][0] == "body" for each in error.errors)
        return invalid(error.errors, _parser.parse_body(request) if in_body else None).response()
    if isinstance(error, HttpError):
        return Refusal(400, f"This is not JSON in UTF-8: {error.__cause__}.", "body").response()
    if isinstance(error, SuspiciousOperation):
        return Refusal(400, "This request has too many fields or a wrong Host.").response()
    if isinstance(error, KenloomError):
        return Refusal(422, str(error)).response()
    if is_outage(error):
        report_outage(error)
        return Refusal(503, "Kenloom cannot use its storage just now. Try again.").response()
    _log.error("%s %r failed.", request.method, request.path, exc_info=error)
    return Refusal(500, "Something went wrong. The server's log has the details.").response()


for kind in (Exception, HttpError, ValidationError):
    api.add_exception_handler(kind, _refuse)
