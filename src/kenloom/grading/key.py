"""What every kind of answer key offers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from kenloom.errors import KenloomError
from kenloom.results import Verdict

# Typed text, or the picked options of a choice (each by its text or by its position from 0).
# An ordering takes all its options in order, and a key with parts takes an answer for each.
Response = str | int | float | Sequence[str | int]


@dataclass(frozen=True, slots=True)
class Result:
    score: float | None
    """0..1, or None where the response cannot be read and so is not evidence."""
    message: str = ""
    """Plain text for the learner. It never gives the key away."""
    reading: str = ""
    """How the response was read, as LaTeX. Empty for choices and text."""
    feedback: str = ""
    """What the author says of this answer, as Markdown."""
    part_scores: tuple[float, ...] = ()
    """The score of each of the key's parts, where it has any."""
    tests: tuple[Verdict, ...] = ()
    """For a program, how each test went."""


@dataclass(frozen=True, slots=True)
class Part:
    """One of the things to match, or a blank to fill."""

    label: str
    """Markdown for what is to be matched, or the blank's name."""
    key: "Key"
    weight: float = 1.0


class BadKey(KenloomError):
    """An author's key that cannot be used; `field` is the item's field at fault."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


class Key(Protocol):
    @property
    def kind(self) -> str:
        """Picked: choice, or choices where several may be. Typed: text, number, expression or
        equation. With several answers: matching, cloze or ordering. A program: code."""

    @property
    def options(self) -> tuple[str, ...]:
        """Markdown for each option of a choice or entry of an ordering; otherwise empty."""

    @property
    def parts(self) -> tuple[Part, ...]:
        """What a matching or a cloze asks for, in order; otherwise empty."""

    @property
    def guess(self) -> float:
        """The score to expect from a blind guess."""

    @property
    def answer(self) -> Response:
        """A response that scores 1."""

    @property
    def shown(self) -> str:
        """The right answer, as Markdown."""

    def grade(self, response: Response) -> Result: ...

    def preview(self, response: str) -> Result:
        """How typed text would be read. The score is always None, so nothing is given away."""
