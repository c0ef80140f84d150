"""Events as they are sent. The forms are derived from the events, so a new kind needs no more."""

import operator
import re
import time
from collections.abc import Mapping
from dataclasses import MISSING, fields, replace
from functools import reduce
from secrets import token_hex
from types import UnionType
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from pydantic import BaseModel, Discriminator, Field, Strict, Tag, create_model

from kenloom.course import Course
from kenloom.course.variables import MAX_NAMES
from kenloom.errors import KenloomError
from kenloom.events import (
    DEVICES,
    GRADES,
    JUDGES,
    NAVIGATIONS,
    Answer,
    Background,
    Dispute,
    Event,
    Observation,
    from_data,
)
from kenloom.learner import Learner
from kenloom.web.api import limits
from kenloom.web.api.fields import Flag, Form, Id, Seed, Share, TestNumber, Text, Time
from kenloom.web.api.names import check_names
from kenloom.web.api.refusals import Refusal, blaming

_KINDS: dict[str, type[Event]] = {kind.kind: kind for kind in get_args(Event)}
_SCALARS = {str: Text, bool: Flag, float: Annotated[float, Strict()]}
_NARROWER: dict[str, Any] = {
    **dict.fromkeys(("item", "concept", "page", "network"), Id),
    "score": Annotated[Share, Strict()],
    "difficulty": Annotated[Share, Strict()] | None,
    "seed": Seed | None,
    "values": Annotated[dict[Id, Text], Field(max_length=MAX_NAMES)] | None,
    "placement": TestNumber,
    "grade": Literal[GRADES],
    "by": Literal[JUDGES],
    "device": Literal[DEVICES] | None,
    "navigation": Literal[NAVIGATIONS],
}


class Sent(Form):
    id: Id | None = None
    """Yours to choose. With one, sending the event again is safe."""
    at: Time | None = None

    def supplied(self) -> dict[str, Any]:
        """The id and the time, from the server where the sender gave none."""
        return {"id": self.id or token_hex(16), "at": time.time() if self.at is None else self.at}


def _bounded(hint: Any) -> Any:
    origin, inner = get_origin(hint), [_bounded(each) for each in get_args(hint)]
    if origin is UnionType:
        return reduce(operator.or_, inner)
    if origin in (tuple, Mapping):
        collection = list[inner[0]] if origin is tuple else dict[inner[0], inner[1]]  # type: ignore[valid-type]
        return Annotated[collection, Field(max_length=limits.LIST_LENGTH)]
    return _SCALARS.get(hint, hint)


def _form(kind: type[Event]) -> type[Sent]:
    hints = get_type_hints(kind)
    own: dict[str, Any] = {"kind": (Literal[kind.kind], kind.kind if kind is Answer else ...)}
    for field in fields(kind):
        if field.name not in Sent.model_fields:
            hint = _NARROWER.get(field.name) or _bounded(hints[field.name])
            own[field.name] = hint, ... if field.default is MISSING else field.default
    described = None if (kind.__doc__ or "").startswith(f"{kind.__name__}(") else kind.__doc__
    return create_model(f"{kind.__name__}Event", __base__=Sent, __doc__=described, **own)


def _branch(sent: object) -> str | None:
    kind = sent.get("kind", Answer.kind) if isinstance(sent, dict) else Answer.kind
    return f"<{kind}>" if isinstance(kind, str) else None


_forms = (Annotated[_form(kind), Tag(f"<{name}>")] for name, kind in _KINDS.items())
AnyEvent: Any = Annotated[
    reduce(operator.or_, _forms),
    Discriminator(
        _branch,
        custom_error_type="unknown_kind",
        custom_error_message=f"Input should be one of {', '.join(_KINDS)}",
    ),
]
OneOrMany: Any = Annotated[
    Annotated[AnyEvent, Tag("<one>")]
    | Annotated[list[AnyEvent], Field(max_length=limits.BATCH), Tag("<many>")],
    Discriminator(lambda sent: "<many>" if isinstance(sent, list) else "<one>"),
]


def event_from(form: Sent, course: Course) -> Event:
    """The event, if the course can make sense of it."""
    check_names(course, form)
    check_time(form)
    try:
        event = from_data(vars(form) | form.supplied())
    except KenloomError as error:
        raise Refusal(422, str(error), _field_named(error, form)) from error
    # These have rules of their own, which a made-up learner applies.
    match event:
        case Answer(values=None) if drawn := course.drawn(event.item, event.difficulty, event.seed):
            return replace(event, values=drawn)
        case Observation():
            with blaming("findings"):
                Learner(course).observe(event.network, event.findings)
        case Background():
            with blaming("answers"):
                Learner(course).introduce(event.answers)
        case Dispute():
            with blaming("concept"):
                Learner(course).dispute(event.concept)
    return event


def check_time(form: Sent) -> None:
    # A learner's present is never before their last event, so this would move it for good.
    if form.at is not None and form.at > time.time() + limits.SECONDS_AHEAD:
        raise Refusal(422, "This is more than a day in the future.", "at")


def _field_named(error: KenloomError, form: BaseModel) -> str:
    own = [name for name in vars(form) if name != "kind" and name not in Sent.model_fields]
    return next((word for word in re.findall(r"\w+", error.message) if word in own), own[0])
