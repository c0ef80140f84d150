"""What is wrong with a course, and where."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from kenloom.errors import KenloomError
from kenloom.language import sentences, tr


@dataclass(frozen=True, slots=True, order=True)
class Problem:
    """An error stops a course from loading, and a warning does not."""

    file: Path
    line: int
    severity: Literal["error", "warning"]
    message: str
    within: str = field(default="", compare=False, repr=False)
    cause: str = field(default="", compare=False, repr=False)
    """The two parts of a message that reads "In {within}: {cause}"."""

    def inside(self, place: str) -> str:
        """The message, for a reader who knows already that it is about this place."""
        return self.cause if self.within == place else self.message

    @property
    def text(self) -> str:
        """With its place, and unlike `str(problem)` still to be translated."""
        place = f"{self.file}:{self.line}" if self.line else str(self.file)
        severity = tr("error") if self.severity == "error" else tr("warning")
        return sentences(place, severity, self.message, between=": ")

    def __str__(self) -> str:
        return str(self.text)


class CourseError(KenloomError):
    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(sentences(*(problem.text for problem in problems), between="\n"))
        self.problems = tuple(problems)
