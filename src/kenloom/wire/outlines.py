"""A course, as the API describes it."""

from typing import Literal

from kenloom.wire.shapes import Shape


class CourseSummary(Shape):
    id: str
    title: str
    description: str
    language: str


class Concept(Shape):
    title: str
    description: str
    requires: list[str]
    part_of: list[str]


class Item(Shape):
    concepts: list[str]
    difficulty: float | None
    presentable: bool
    """Whether Kenloom can ask and grade it."""
    adjustable: bool
    """Whether it is made at the difficulty that Kenloom recommends."""


class Page(Shape):
    title: str
    teaches: list[str]


class Project(Shape):
    title: str
    concepts: dict[str, float]
    body: str


class Described(Shape):
    title: str
    description: str


class Goal(Described):
    concepts: list[str]
    subgoals: list[str]


class Reply(Shape):
    text: str


class Enquiry(Shape):
    ask: str
    options: dict[str, Reply]


class Outline(CourseSummary):
    """What a course holds, with none of its questions or keys."""

    concepts: dict[str, Concept]
    items: dict[str, Item]
    pages: dict[str, Page]
    projects: dict[str, Project]
    goals: dict[str, Goal]
    stereotypes: dict[str, Described]
    questionnaire: dict[str, Enquiry]


class Fault(Shape):
    file: str
    """Within the course's folder. With no line, it is a place in what was sent."""
    line: int | None
    severity: Literal["error", "warning"]
    message: str


class Saved(Shape):
    version: int
    """The course's latest, as its History numbers them."""
    changed: bool
    regraded: int
    """How many stored answers were given a new score."""
    undecided: int
    """How many more were to another wording, and wait for a teacher in the course's History."""
    warnings: list[Fault]
