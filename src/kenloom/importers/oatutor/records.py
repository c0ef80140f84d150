"""OATutor's JSON files, as far as an import needs them."""

from functools import cache
from pathlib import PurePosixPath
from typing import Any, TypeVar

from pydantic import (
    AliasChoices,
    BaseModel,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    model_validator,
)
from pydantic.alias_generators import to_camel

from kenloom.errors import KenloomError
from kenloom.importers.archives import Files
from kenloom.language import tr

T = TypeVar("T")


class Record(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        return {name: value for name, value in fields.items() if value is not None}


class Lesson(Record):
    id: str = ""
    name: str = ""
    topics: str = ""
    learning_objectives: dict[str, Any] = {}


class Plan(Record):
    course_name: str
    language: str = "en"
    oer: str = Field("", alias="courseOER")
    license: str = Field("", alias="courseLicense")
    lessons: list[Lesson] = []


class Passage(Record):
    title: str = Field("", validation_alias=AliasChoices("title", "stepTitle"))
    body: str = Field("", validation_alias=AliasChoices("body", "stepBody", "text"))
    variabilization: dict[str, list[str]] = {}
    oer: str = ""
    license: str = ""


class Problem(Passage):
    course_name: str = ""
    lesson_id: str = ""


class StepOrHint(Passage):
    """A hint is a scaffold if it has answers."""

    answers: list[str] = Field([], validation_alias=AliasChoices("stepAnswer", "hintAnswer"))
    problem_type: str = "TextBox"
    answer_type: str = "arithmetic"
    answer_validator: str = ""
    choices: list[str] = []
    precision: int | None = Field(None, ge=0, le=100)
    sub_hints: list["StepOrHint"] = []


def read(files: Files, path: PurePosixPath, shape: type[T]) -> T:
    if path not in files:
        raise KenloomError(tr("{name} is missing.", name=path.name))
    try:
        content: T = _adapter(shape).validate_json(files[path].removeprefix(b"\xef\xbb\xbf"))  # type: ignore[arg-type]
    except ValidationError as error:
        fault = error.errors()[0]
        place = "".join(f", {part}" for part in fault["loc"])
        raise KenloomError(f"{path.name}{place}: {fault['msg']}.") from None
    return content


@cache
def _adapter(shape: type) -> TypeAdapter[Any]:
    return TypeAdapter(shape)
