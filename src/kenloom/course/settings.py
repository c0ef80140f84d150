"""Typed settings, with the same checks whether they come from course.yaml or from Python."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from kenloom.course.fields import Reading, but_found
from kenloom.course.source import Node
from kenloom.errors import KenloomError, did_you_mean
from kenloom.language import Message, sentences, tr

Share = Annotated[float, Field(ge=0, le=1)]
Amount = Annotated[float, Field(ge=0)]
Names = Annotated[
    tuple[str, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)
]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    @classmethod
    def checked(cls, given: Mapping[str, Any], what: str) -> Self:
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            raise KenloomError(sentences(*(text for _, text in cls._faults(error, what)))) from None

    @classmethod
    def read(cls, reading: Reading, node: Node, what: str) -> Self | None:
        """The settings at `node`, or None once each fault is noted at its own line."""
        written = {name: part.plain() for name, part in reading.mapping(node, what).items()}
        try:
            return cls.model_validate({k: v for k, v in written.items() if v is not None})
        except ValidationError as error:
            for path, text in cls._faults(error, what):
                reading.error(node.at(*path), text)
            return None

    @classmethod
    def _faults(
        cls, error: ValidationError, what: str
    ) -> Iterator[tuple[tuple[str | int, ...], str]]:
        for fault in error.errors():
            path = fault["loc"]
            name = ".".join(step for step in path if isinstance(step, str))

            if fault["type"] == "extra_forbidden":
                known = cls.model_fields if len(path) == 1 else ()
                others = tr(" It can have: {names}.", names=", ".join(known)) if known else ""
                yield (
                    path,
                    tr(
                        "Unknown field {name!r} in {what}.{advice}",
                        name=name,
                        what=what,
                        advice=did_you_mean(name, known) or others,
                    ),
                )
            elif fault["type"] == "missing" and isinstance(path[-1], str):
                yield path, tr("Give {what} `{name}`.", what=what, name=name)
            else:
                what_in = tr("`{name}` of {what}", name=name, what=what) if name else what
                found = fault["input"] if isinstance(fault["input"], str | float | int) else None
                cause = but_found(_expected(fault), found)
                yield path, tr("In {what}: {cause}", what=what_in, cause=cause)


def _expected(fault: Mapping[str, Any]) -> str:
    """Pydantic's own wording is in English only, and names Python's types."""
    limits = fault.get("ctx", {})
    match fault["type"]:
        case "value_error" if isinstance(said := limits["error"].args[0], Message):
            return said
        case "float_parsing" | "float_type" | "finite_number":
            return tr("it must be a number")
        case "int_parsing" | "int_type" | "int_from_float":
            return tr("it must be a whole number")
        case "bool_parsing" | "bool_type":
            return tr("it must be true or false")
        case "string_type":
            return tr("it must be text")
        case "tuple_type" | "list_type":
            return tr("it must be a list")
        case "dict_type" | "model_type":
            return tr("it must be a mapping")
        case "greater_than":
            return tr("it must be greater than {limit:g}", limit=limits["gt"])
        case "greater_than_equal":
            return tr("it must be greater than or equal to {limit:g}", limit=limits["ge"])
        case "less_than":
            return tr("it must be less than {limit:g}", limit=limits["lt"])
        case "less_than_equal":
            return tr("it must be less than or equal to {limit:g}", limit=limits["le"])
    return (
        str(fault["msg"])
        .removeprefix("Value error, ")
        .replace("Input should", "it must")
        .rstrip(".")
    )
