"""Routes that are declared once: a view's name, docstring and shape make its reference."""

from collections.abc import Callable, Collection
from functools import wraps
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse
from ninja import Router
from ninja.signature import ViewSignature

from kenloom.errors import did_you_mean
from kenloom.web.api.access import AUTHORS_ONLY, KEY_ONLY, KEY_OR_TOKEN
from kenloom.web.api.refusals import Refusal
from kenloom.web.api.replies import published, writer
from kenloom.wire.shapes import Problem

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
        write = writer(shape)
        body = {"requestBody": {"content": {"application/json": {"example": example}}}}

        def register(view: View) -> View:
            parameters = _query_parameters(self._prefix + path, view)

            # ninja would wrap every value in Python to serialise it, at several times the cost.
            @wraps(view)
            def serialised(request: HttpRequest, **given: Any) -> HttpResponse:
                _refuse_unknown(request, parameters)
                return HttpResponse(write(view(request, **given)), "application/json")

            summary, _, more = (view.__doc__ or "").partition("\n")
            self.router.add_api_operation(
                self._prefix + path,
                [method],
                serialised,
                auth=AUTHORS_ONLY if authors else KEY_OR_TOKEN if tokens else KEY_ONLY,
                response={
                    200: published(shape),
                    _PROBLEMS: published(Problem),
                    _ADDRESS_TOO_LONG: None,
                },
                operation_id=view.__name__,
                summary=summary,
                description=" ".join(more.split()) or summary,
                openapi_extra=body if example else None,
            )
            return view

        return register


def _query_parameters(path: str, view: Callable[..., Any]) -> set[str]:
    models: list[Any] = ViewSignature(path, view).models
    return {
        name
        for model in models
        if model.__ninja_param_source__ == "query"
        for name in model.__ninja_flatten_map__
    }


def _refuse_unknown(request: HttpRequest, parameters: Collection[str]) -> None:
    """A mistyped parameter would otherwise give a plausible answer to another question."""
    for name in request.GET:
        if name not in parameters:
            advice = did_you_mean(name, parameters)
            raise Refusal(422, f"This address takes no such parameter.{advice}", name)
