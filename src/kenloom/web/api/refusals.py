"""Every error as JSON: a sentence, and the field at fault."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from django.http import HttpResponse, JsonResponse

from kenloom.errors import KenloomError, did_you_mean


class Refusal(KenloomError):
    def __init__(self, status: int, message: str, field: str | None = None) -> None:
        super().__init__(f"{field}: {message}" if field else message)
        self.status, self.reason, self.field = status, message, field

    def response(self) -> HttpResponse:
        response = JsonResponse({"detail": str(self), "field": self.field}, status=self.status)
        if self.status == 401:
            response["WWW-Authenticate"] = "Bearer"
        elif self.status == 503:
            response["Retry-After"] = "1"
        return response


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """What the library refuses in here is this field's fault."""
    try:
        yield
    except KenloomError as error:
        raise Refusal(422, str(error), field) from error


def invalid(errors: Sequence[Mapping[str, Any]], sent: object) -> Refusal:
    """The first of pydantic's errors, but a mistyped field before the one it leaves missing."""
    error = next((each for each in errors if each["type"] == "extra_forbidden"), errors[0])
    source, _, *steps = error["loc"]
    message = error["msg"].removeprefix("Value error, ") + "."
    if source != "body":
        return Refusal(422, message, error["loc"][1])
    if error["type"] == "extra_forbidden":
        missing = [str(each["loc"][-1]) for each in errors if each["type"] == "missing"]
        message = "There is no such field." + did_you_mean(str(steps[-1]), missing)
    field = _place(steps, sent, last_is_absent=error["type"] == "missing")
    if error["type"] == "unknown_kind":
        field += ".kind"
    return Refusal(422, message, field.lstrip(".") or "body")


def _place(steps: Sequence[str | int], sent: Any, *, last_is_absent: bool) -> str:
    """Such as "[3].score". Steps that lead nowhere in what was sent name a union's branches."""
    place = ""
    for n, step in enumerate(steps, 1):
        if isinstance(sent, list) and isinstance(step, int):
            place, sent = f"{place}[{step}]", sent[step]
        elif isinstance(sent, dict) and (step in sent or (last_is_absent and n == len(steps))):
            place, sent = f"{place}.{step}", sent.get(step)
    return place
