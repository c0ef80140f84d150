"""Routes that are declared once: a view's name, docstring and shape make its reference."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse
from ninja import Router
from pydantic import TypeAdapter

from kenloom.web.api.access import AUTHORS_ONLY, KEY_ONLY, KEY_OR_TOKEN
from kenloom.web.api.shapes import Problem

View = TypeVar("View", bound=Callable[..., Any])

COURSE = "/courses/{course}"
LEARNER = COURSE + "/learners/{learner}"
_PROBLEMS = frozenset({400, 401, 403, 404, 409, 413, 422, 503})
_ADDRESS_TOO_LONG = frozenset({414, 431})


class Routes:
    def __init__(self, tag: str, prefix: str) -> None:
        self.router, self._prefix = Router(tags=[tag]), prefix

    def get(self, path: str, shape: Any, *, tokens: bool = True) -> Callable[[View], View]:
        return self.add("GET", path, shape, tokens=tokens)

    def add(
        self,
        method: str,
        path: str,
        shape: Any,
        *,
        tokens: bool,
        authors: bool = False,
        example: object = None,
    ) -> Callable[[View], View]:
        """What the view returns is read as `shape`. `tokens` lets a learner's browser call it."""
        adapter = TypeAdapter(shape)
        body = {"requestBody": {"content": {"application/json": {"example": example}}}}

        def register(view: View) -> View:
            # ninja would wrap every value in Python to serialise it, at several times the cost.
            @wraps(view)
            def serialised(request: HttpRequest, **given: Any) -> HttpResponse:
                result = adapter.validate_python(view(request, **given), from_attributes=True)
                return HttpResponse(adapter.dump_json(result), "application/json")

            summary, _, more = (view.__doc__ or "").partition("\n")
            self.router.add_api_operation(
                self._prefix + path,
                [method],
                serialised,
                auth=AUTHORS_ONLY if authors else KEY_OR_TOKEN if tokens else KEY_ONLY,
                response={200: shape, _PROBLEMS: Problem, _ADDRESS_TOO_LONG: None},
                operation_id=view.__name__,
                summary=summary,
                description=" ".join(more.split()) or summary,
                openapi_extra=body if example else None,
            )
            return view

        return register
