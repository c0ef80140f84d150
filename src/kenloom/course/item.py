"""An item: a question with its key and hints, or the name of one that a host application asks."""

from dataclasses import dataclass, field

from kenloom import sandbox
from kenloom.course.audience import BuggyAnswer
from kenloom.course.templates import Template
from kenloom.course.variables import Values, Variables
from kenloom.errors import KenloomError
from kenloom.grading.item_keys import runs_code
from kenloom.grading.key import Key, Response, Result
from kenloom.language import sentences, tr

DEFAULT_DIFFICULTY = 0.5


@dataclass(frozen=True, slots=True)
class Hint:
    """A step of help. With a key it is a scaffold: a smaller question, never evidence."""

    text: str
    title: str = ""
    key: Key | None = None
    hints: tuple["Hint", ...] = ()


@dataclass(frozen=True, slots=True)
class Variation:
    """How a varied item's tasks are made."""

    variables: Variables
    template: Template
    example: "Item"
    adjustable: bool
    """Whether a formula reads `difficulty`."""


@dataclass(frozen=True, slots=True)
class Item:
    id: str
    concepts: tuple[str, ...]
    difficulty: float | None = None
    """0..1, where the author gave one."""
    prompt: str = ""
    key: Key | None = None
    hints: tuple[Hint, ...] = ()
    solution: str = ""
    generator: str = ""
    """The registered name of the function that makes this item's tasks."""
    credit: str = ""
    activities: tuple[str, ...] = ()
    """IRIs of the xAPI activities whose results count as answers to this item."""
    bugs: tuple[BuggyAnswer, ...] = ()
    variation: Variation | None = field(default=None, hash=False, repr=False)
    values: Values | None = field(default=None, hash=False)
    """In a varied item's task, what was drawn."""

    @property
    def generated(self) -> bool:
        """Whether each seed gives a new task, from a generator or by drawing values."""
        return bool(self.generator or self.variation)

    @property
    def adjustable(self) -> bool:
        """Whether Kenloom or the host application makes it at a difficulty that we choose."""
        if self.variation:
            return self.variation.adjustable
        return bool(self.generator) or (not self.prompt and self.difficulty is None)

    @property
    def presentable(self) -> bool:
        """Whether Kenloom can ask and grade it without a host application."""
        if self.runs_code and not sandbox.available():
            return False
        return self.generated or self.key is not None

    @property
    def runs_code(self) -> bool:
        return runs_code(self.example.key)

    @property
    def usual_difficulty(self) -> float:
        return DEFAULT_DIFFICULTY if self.difficulty is None else self.difficulty

    @property
    def example(self) -> "Item":
        """What to show for the item in a list: itself, or one draw if it is varied."""
        return self.variation.example if self.variation and self.key is None else self

    @property
    def guess(self) -> float:
        """The score to expect from a blind guess."""
        return key.guess if (key := self.example.key) else 0.0

    def grade(self, response: Response) -> Result:
        if self.key is None:
            advice = (
                tr("Make a task with course.task() first.")
                if self.generated
                else tr("Pass a score.")
            )
            raise KenloomError(sentences(tr("Item {id!r} has no answer key.", id=self.id), advice))
        return self.key.grade(response)
