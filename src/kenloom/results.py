"""What the library says of a learner, as plain values.

The HTTP API sends these same classes and the Python client returns them, so a public field or
property that is added here is published, with its docstring. Nothing heavy is imported.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

Status = Literal["known", "ready", "not-ready"]
BugStatus = Literal["slip", "suspected", "diagnosed", "gone"]
CheckOutcome = Literal["open", "proved", "not-proved"]


class Observed(NamedTuple):
    answers: int = 0
    """First tries, without those that a hint made right."""
    score: float = 0.0
    """Their total score."""
    self_assessed: str | None = None
    teacher_assessed: str | None = None
    read: bool = False
    tests_assessed: str | None = None
    """By a project's tests."""

    def __bool__(self) -> bool:
        return any(self)


@dataclass(frozen=True, slots=True)
class Graded:
    grades: tuple[float, float, float, float]
    """P(novice), P(beginner), P(advanced), P(expert)."""
    mastery: float
    """P(advanced or expert)."""

    @property
    def value(self) -> float:
        """The expected grade, from 0 (novice) to 1 (expert)."""
        return sum(rank / 3 * share for rank, share in enumerate(self.grades))

    @property
    def certainty(self) -> float:
        """1 when one grade is sure, and 0 when torn between novice and expert."""
        value = self.value
        spread = sum((rank / 3 - value) ** 2 * share for rank, share in enumerate(self.grades))
        return max(0.0, 1.0 - 2.0 * math.sqrt(spread))


@dataclass(frozen=True, slots=True)
class Belief(Graded):
    concept: str
    status: Status
    due: bool
    next_review: datetime | None
    """When it fell or will fall due, once it has been answered rightly."""
    stuck: bool
    claimed: bool
    """The learner says that they know it, and has yet to show it."""
    likely: bool
    """Other evidence says that they know it, and they have yet to show it."""
    observed: Observed
    inferred_from: str | None
    reason: str


@dataclass(frozen=True, slots=True)
class Moment(Graded):
    at: float


@dataclass(frozen=True, slots=True)
class Task:
    item: str
    concept: str
    """The concept for whose sake the item was chosen."""
    difficulty: float
    chance: float
    """The chance of success."""
    reason: str


@dataclass(frozen=True, slots=True)
class Check:
    concept: str
    outcome: CheckOutcome
    asked: int
    right: int
    task: Task | None
    reason: str


@dataclass(frozen=True, slots=True)
class Step:
    concept: str
    page: str | None
    """The page that teaches the concept, where there is one."""
    status: Status
    reason: str


@dataclass(frozen=True, slots=True)
class Path:
    steps: tuple[Step, ...]
    position: int | None
    """From 0."""

    @property
    def previous(self) -> Step | None:
        return self.steps[self.position - 1] if self.position else None

    @property
    def next(self) -> Step | None:
        return None if self.position is None else next(iter(self.steps[self.position + 1 :]), None)


@dataclass(frozen=True, slots=True)
class Fragment:
    page: str
    anchor: str
    kind: str
    title: str
    reason: str


@dataclass(frozen=True, slots=True)
class ProjectFit:
    project: str
    distance: float
    """From the goal: 0 for a project on nothing else, and 100 for one that ignores it."""
    fitness: float
    """Mean mastery of the project's concepts outside the goal; 1 where there are none."""
    interest: float
    """In its concepts, by their relevance."""
    score: float
    reason: str


@dataclass(frozen=True, slots=True)
class Example:
    source: str
    item: str | None = None
    """The question that the learner solved with it, if it is their own."""
    page: str | None = None
    """Otherwise, the page that it is on."""


@dataclass(frozen=True, slots=True)
class AssumedGoal:
    name: str | None
    """Its id in the catalogue, unless the learner picked the concepts."""
    title: str
    concepts: tuple[str, ...]
    probability: float
    chosen: bool
    reason: str


@dataclass(frozen=True, slots=True)
class Profile:
    known: int
    learning: int
    """The concepts that have been answered and are not yet known."""
    due: int
    progress: float
    level: str
    interests: Mapping[str, float]
    goals: Mapping[str, float]
    goal: AssumedGoal | None
    introduced: bool
    answers: Mapping[str, str]
    stereotypes: Mapping[str, float]
    stereotype: str | None
    navigation: str
    device: str
    language: str
    place: str
    attributes: Mapping[str, float | Mapping[str, float]]


@dataclass(frozen=True, slots=True)
class Diagnosis:
    misconception: str
    title: str
    feedback: str
    """Markdown, or HTML where it comes over HTTP."""
    page: str | None
    """The remedial page."""
    probability: float
    shown: int
    """How many answers it explains."""
    status: BugStatus
    reason: str


@dataclass(frozen=True, slots=True)
class Verdict:
    """How one test of a program went, as the learner may see it. A hidden one tells little."""

    passed: bool | None
    """Neither true nor false if it was not run."""
    hidden: bool = False
    name: str = ""
    call: str = ""
    input: str = ""
    expected: str = ""
    got: str = ""
    error: str = ""
    """A traceback of the learner's own lines."""
    advice: str = ""
    """What went wrong, in plain words."""
