"""What an author may set on the `kbs`, `pooling` and `certainty` models."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from kenloom.course.content import Course
from kenloom.course.settings import Amount, Names, Settings, Share
from kenloom.language import tr

GRADE_COUNT = 4
Four = tuple[float, float, float, float]
Reference = tuple[str, str, tuple[str, ...]]
"""The kind of thing that a setting names, its id, and the path to the setting."""


def _sums_to_one(shares: Four) -> Four:
    if min(shares) < 0.0 or abs(sum(shares) - 1.0) > 0.02:
        raise ValueError(
            tr("give the chances of novice, beginner, advanced and expert; they sum to 1")
        )
    return shares


def _rising(corners: Four) -> Four:
    if any(later <= earlier for earlier, later in pairwise(corners)):
        raise ValueError(tr("each of the four numbers must be above the one before"))
    return corners


Distribution = Annotated[Four, AfterValidator(_sums_to_one)]
Rising = Annotated[Four, AfterValidator(_rising)]


class ModelSettings(Settings):
    def references(self) -> Iterator[Reference]:
        yield from ()

    def misfits(self, course: Course) -> Iterator[tuple[tuple[str, ...], str]]:
        """What else does not suit a course that has all of the references, by path."""
        yield from ()


class Table(Settings):
    parents: Names = ()
    rows: tuple[Distribution, ...]
    """A row for each way to grade the parents, with the last parent changing fastest."""

    @model_validator(mode="after")
    def _fits_parents(self) -> Self:
        if len(set(self.parents)) < len(self.parents):
            raise ValueError(tr("a parent is named twice"))
        if len(self.rows) != (needed := GRADE_COUNT ** len(self.parents)):
            raise ValueError(
                tr(
                    "these parents need {needed} rows, not {count}",
                    needed=needed,
                    count=len(self.rows),
                )
            )
        return self


class KBSSettings(ModelSettings):
    prior: Distribution = (0.4, 0.3, 0.2, 0.1)
    prepared: Distribution = (0.2, 0.25, 0.3, 0.25)
    strength: Annotated[float, Field(ge=0, lt=1)] = 0.85
    learning: Share = 0.1
    reading: Annotated[float, Field(ge=1)] = 1.25
    tables: dict[str, Table] = Field(default_factory=dict)
    implication: bool | None = None

    def references(self) -> Iterator[Reference]:
        for concept, table in self.tables.items():
            for name in (concept, *table.parents):
                yield "concept", name, ("tables", concept)

    def misfits(self, course: Course) -> Iterator[tuple[tuple[str, ...], str]]:
        for concept, table in self.tables.items():
            earlier = course.graph.leading_to([concept])[:-1]
            for parent in table.parents:
                if parent not in earlier:
                    message = tr(
                        "{concept!r} does not build on its parent {parent!r}. "
                        "Link them with `requires` "
                        "or `part_of` first.",
                        concept=concept,
                        parent=parent,
                    )
                    yield ("tables", concept), message


class PoolingSettings(ModelSettings):
    prior: Distribution = (0.25, 0.25, 0.25, 0.25)
    effect: Annotated[float, Field(gt=0, le=1)] = 0.2
    step: Share = 1 / 3
    complexity: dict[str, Amount] = Field(default_factory=dict)
    reading: Share = 0.05
    self_assessment: Share = 0.65
    teacher: Share = 0.9
    tables: dict[str, Table] = Field(default_factory=dict)

    def references(self) -> Iterator[Reference]:
        yield from (("item", item, ("complexity", item)) for item in self.complexity)
        yield from (("concept", whole, ("tables", whole)) for whole in self.tables)

    def misfits(self, course: Course) -> Iterator[tuple[tuple[str, ...], str]]:
        for whole, table in self.tables.items():
            if not (parts := course.graph.parts[whole]):
                yield (
                    ("tables", whole),
                    tr("Only a whole has a table, and {whole!r} has no parts.", whole=whole),
                )
            elif set(parts) != set(table.parents):
                yield (
                    ("tables", whole),
                    tr(
                        "The parents of {whole!r} are its parts: {names}.",
                        whole=whole,
                        names=", ".join(parts),
                    ),
                )


class Measures(Settings):
    """The measures of one item, in place of the course's."""

    right: Share | None = None
    wrong: Share | None = None


SCHEMES: dict[str, dict[str, Any]] = {
    "mycin": {},
    "abits": {"visit": 0.05, "reading": 0.1, "right": 0.5, "wrong": 0.5},
    "interbook": {"combine": "linear", "visit": 0.2, "reading": 0.2, "right": 0.2, "wrong": 0.1},
}


class CertaintySettings(ModelSettings):
    scheme: Literal["mycin", "abits", "interbook"] = "mycin"
    combine: Literal["mycin", "linear"] = "mycin"
    visit: Share = 0.1
    reading: Share = 0.4
    reading_seconds: Rising = (10.0, 300.0, 600.0, 1800.0)
    right: Share = 0.2
    wrong: Share = 0.2
    self_assessment: Share = 0.6
    teacher: Share = 0.9
    recovery: Share = 1.0
    levels: Rising = (-0.5, -0.1, 0.7, 1.0)
    items: dict[str, Measures] = Field(default_factory=dict)
    pages: dict[str, Rising] = Field(default_factory=dict)
    """By page, in place of `reading_seconds`."""

    @model_validator(mode="before")
    @classmethod
    def _from_scheme(cls, given: Any) -> Any:
        return {**SCHEMES.get(str(given.get("scheme")), {}), **given}

    def references(self) -> Iterator[Reference]:
        yield from (("item", item, ("items", item)) for item in self.items)
        yield from (("page", page, ("pages", page)) for page in self.pages)


SETTINGS: dict[str, type[ModelSettings]] = {
    "kbs": KBSSettings,
    "pooling": PoolingSettings,
    "certainty": CertaintySettings,
}
