"""An item: a question with its key and hints, or the name of one that a host application asks."""

from dataclasses import dataclass

from kenloom.course.audience import BuggyAnswer
from kenloom.errors import KenloomError
from kenloom.grading.key import Key, Response, Result

DEFAULT_DIFFICULTY = 0.5


@dataclass(frozen=True, slots=True)
class Hint:
    """A step of help. With a key it is a scaffold: a smaller question, never evidence."""

    text: str
    title: str = ""
    key: Key | None = None
    hints: tuple["Hint", ...] = ()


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

    @property
    def adjustable(self) -> bool:
        """Whether a generator or the host application makes it at a difficulty that we choose."""
        return bool(self.generator) or (not self.prompt and self.difficulty is None)

    @property
    def presentable(self) -> bool:
        """Whether Kenloom can ask and grade it without a host application."""
        return bool(self.generator) or self.key is not None

    def grade(self, response: Response) -> Result:
        if self.key is None:
            advice = "Make a task with course.task() first" if self.generator else "Pass a score"
            raise KenloomError(f"Item {self.id!r} has no answer key. {advice}.")
        return self.key.grade(response)
