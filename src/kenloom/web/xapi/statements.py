"""Statements as typed models, shaped like the xAPI 1.0.3 specification."""

import json
import re
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    TypeAdapter,
    ValidationError,
    model_validator,
)
from pydantic.alias_generators import to_camel

from kenloom.errors import KenloomError

VOIDED = "http://adlnet.gov/expapi/verbs/voided"
VERSIONS = r"1\.0(\.\d+)?"


def _matching(pattern: str, wanted: str) -> AfterValidator:
    matches = re.compile(pattern).fullmatch

    def check(text: str) -> str:
        if not matches(text):
            raise ValueError(f"must be {wanted}, not {text[:80]!r}")
        return text

    return AfterValidator(check)


def read_time(text: object) -> datetime:
    """An ISO 8601 time, in UTC. One with no zone is taken to be in UTC already."""
    try:
        moment = datetime.fromisoformat(text if isinstance(text, str) else "")
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError):
        raise KenloomError("must be an ISO 8601 time, such as 2026-03-01T09:30:00Z") from None


def read_iri(text: str) -> str:
    try:
        return TypeAdapter[str](Iri).validate_python(text)
    except ValidationError:
        raise KenloomError(f"Write {text!r} in full, as in https://…") from None


def _kind(default: str) -> Discriminator:
    def of(value: Any) -> str:
        if isinstance(value, dict):
            return str(value.get("objectType", default))
        return getattr(value, "object_type", default)

    return Discriminator(
        of, custom_error_type="object_type", custom_error_message="has the wrong objectType"
    )


_LOWER = AfterValidator(str.lower)
_NUMBER = r"\d+([.,]\d+)?"
_DURATION = (
    rf"P(?=.)({_NUMBER}W|({_NUMBER}Y)?({_NUMBER}M)?({_NUMBER}D)?"
    rf"(T(?=.)({_NUMBER}H)?({_NUMBER}M)?({_NUMBER}S)?)?)"
)
Iri = Annotated[
    str, _matching(r"[a-zA-Z][a-zA-Z0-9+.-]*:[^\x00-\x1f\ud800-\udfff]+", "an IRI with a scheme")
]
Uuid = Annotated[str, _matching(r"(?i)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", "a UUID"), _LOWER]
Time = Annotated[datetime, BeforeValidator(read_time)]
Words = dict[str, str]
"""By language."""
Extensions = dict[Iri, Any]


class _Part(BaseModel):
    model_config = ConfigDict(
        strict=True, extra="forbid", frozen=True, allow_inf_nan=False, alias_generator=to_camel
    )

    @model_validator(mode="before")
    @classmethod
    def _has_no_nulls(cls, data: Any) -> Any:
        if cls is Result and isinstance(data, dict) and data.get("response", "") is None:
            data = data | {"response": ""}  # Moodle's logstore, for a skipped question.
        if isinstance(data, dict) and None in data.values():
            null = next(key for key in data if data[key] is None)
            raise ValueError(f"{null} must be left out, not null")
        return data


_Optional = TypeVar("_Optional", bound=_Part)


def _left_out(part: type[_Optional]) -> Callable[[], _Optional]:
    """All statements that lack the part share one empty copy, since making it is slow."""
    return cache(lambda: part())


class Account(_Part):
    home_page: Iri
    name: Annotated[str, Field(min_length=1)]


class _Identifiable(_Part):
    name: str | None = None
    mbox: Annotated[str, _matching(r"mailto:\S+@\S+", "mailto:name@host"), _LOWER] | None = None
    mbox_sha1sum: Annotated[str, _matching("(?i)[0-9a-f]{40}", "a SHA-1"), _LOWER] | None = Field(
        None, alias="mbox_sha1sum"
    )
    openid: Iri | None = None
    account: Account | None = None

    @property
    def identifiers(self) -> int:
        return sum(map(bool, (self.mbox, self.mbox_sha1sum, self.openid, self.account)))

    @property
    def identifier(self) -> str:
        if self.account:
            return f"{self.account.name} at {self.account.home_page}"
        return self.mbox or self.mbox_sha1sum or self.openid or ""


class Agent(_Identifiable):
    object_type: Literal["Agent"] = "Agent"

    @model_validator(mode="after")
    def _is_identified(self) -> Self:
        if self.identifiers != 1:
            raise ValueError("needs exactly one of mbox, mbox_sha1sum, openid and account")
        return self


class Group(_Identifiable):
    object_type: Literal["Group"]
    member: list[Agent] = Field(default_factory=list)

    @model_validator(mode="after")
    def _is_identified(self) -> Self:
        if self.identifiers > 1 or not (self.identifiers or self.member):
            raise ValueError("needs members or one identifier, and never two identifiers")
        return self


_AnAgent = Annotated[Agent, Tag("Agent")]
_AGroup = Annotated[Group, Tag("Group")]
Actor = Annotated[_AnAgent | _AGroup, _kind("Agent")]


class Verb(_Part):
    id: Iri
    display: Words = Field(default_factory=dict)


class Component(_Part):
    id: str
    description: Words = Field(default_factory=dict)


class Definition(_Part):
    name: Words = Field(default_factory=dict)
    description: Words = Field(default_factory=dict)
    type: Iri | None = None
    more_info: Iri | None = None
    interaction_type: str | None = None
    correct_responses_pattern: list[str] = Field(default_factory=list)
    choices: list[Component] = Field(default_factory=list)
    scale: list[Component] = Field(default_factory=list)
    source: list[Component] = Field(default_factory=list)
    target: list[Component] = Field(default_factory=list)
    steps: list[Component] = Field(default_factory=list)
    extensions: Extensions = Field(default_factory=dict)


class Activity(_Part):
    object_type: Literal["Activity"] = "Activity"
    id: Iri
    definition: Definition = Field(default_factory=_left_out(Definition))


class StatementRef(_Part):
    object_type: Literal["StatementRef"]
    id: Uuid


class Score(_Part):
    scaled: Annotated[float, Field(ge=-1, le=1)] | None = None
    raw: float | None = None
    min: float | None = None
    max: float | None = None

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        # H5P sends 0 for all three when there is nothing to score, so equal bounds pass.
        given = [value for value in (self.min, self.raw, self.max) if value is not None]
        if given != sorted(given):
            raise ValueError("needs min <= raw <= max")
        return self


class Result(_Part):
    score: Score = Field(default_factory=_left_out(Score))
    success: bool | None = None
    completion: bool | None = None
    response: str | None = None
    duration: Annotated[str, _matching(_DURATION, "an ISO 8601 duration")] | None = None
    extensions: Extensions = Field(default_factory=dict)


_Activities = Annotated[
    list[Activity], BeforeValidator(lambda given: [given] if isinstance(given, dict) else given)
]


class Context(_Part):
    registration: Uuid | None = None
    instructor: Actor | None = None
    team: Group | None = None
    context_activities: dict[Literal["parent", "grouping", "category", "other"], _Activities] = (
        Field(default_factory=dict)
    )
    revision: str | None = None
    platform: str | None = None
    language: Annotated[str, _LOWER] | None = None
    statement: StatementRef | None = None
    extensions: Extensions = Field(default_factory=dict)


class Attachment(_Part):
    usage_type: Iri
    display: Words
    description: Words = Field(default_factory=dict)
    content_type: str
    length: int
    sha2: str
    file_url: Iri | None = None


class _Sentence(_Part):
    actor: Actor
    verb: Verb
    result: Result = Field(default_factory=_left_out(Result))
    context: Context = Field(default_factory=_left_out(Context))
    timestamp: Time | None = None
    attachments: list[Attachment] = Field(default_factory=list)


_AnActivity = Annotated[Activity, Tag("Activity")]
_AReference = Annotated[StatementRef, Tag("StatementRef")]


class SubStatement(_Sentence):
    object_type: Literal["SubStatement"]
    object: Annotated[_AnActivity | _AnAgent | _AGroup | _AReference, _kind("Activity")]


_ASubStatement = Annotated[SubStatement, Tag("SubStatement")]


class Statement(_Sentence):
    id: Uuid | None = None
    object: Annotated[
        _AnActivity | _AnAgent | _AGroup | _AReference | _ASubStatement, _kind("Activity")
    ]
    stored: Time | None = None
    authority: Actor | None = None
    version: Annotated[str, _matching(VERSIONS, "1.0.x")] | None = None

    @model_validator(mode="after")
    def _voids_a_statement(self) -> Self:
        if self.verb.id == VOIDED and not isinstance(self.object, StatementRef):
            raise ValueError("the verb voided needs a StatementRef as its object")
        return self

    @property
    def voids(self) -> str:
        """The id of the statement that this one takes back, if any."""
        target = self.object
        return target.id if self.verb.id == VOIDED and isinstance(target, StatementRef) else ""

    def as_json(self) -> str:
        return self.model_dump_json(by_alias=True, exclude_unset=True)


_TAGS = {"Agent", "Group", "Activity", "StatementRef", "SubStatement", "[key]"}
_SURELY_SHALLOW = 50
_STRICT_JSON = json.JSONEncoder(allow_nan=False, ensure_ascii=False)


def read_statement(data: object, place: str = "The statement") -> Statement:
    try:
        statement = Statement.model_validate(data)
        # Extensions may hold any JSON, but databases hold less than Python's parser reads.
        text = _STRICT_JSON.encode(data).encode()
        if text.count(b"{") + text.count(b"[") > _SURELY_SHALLOW:
            statement.as_json()
    except ValidationError as error:
        fault = error.errors()[0]
        path = ".".join(ascii(step).strip("'") for step in fault["loc"] if step not in _TAGS)
        reason = _REASONS.get(fault["type"], fault["msg"].removeprefix("Value error, "))
        raise KenloomError(f"{place}{path and ', at '}{path}: {reason}.") from None
    except (ValueError, RecursionError):
        raise KenloomError(f"{place} has NaN, broken Unicode or too deep a nesting.") from None
    if b"\\u0000" in text.replace(b"\\\\", b""):
        raise KenloomError(f"{place} has a NUL character, which cannot be stored.")
    return statement


_REASONS = {
    "missing": "is required",
    "extra_forbidden": "is not a property in xAPI",
    "model_type": "must be an object",
}
