"""The short check in which a learner proves that they know a concept."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from kenloom.adapt.tasks import Task
from kenloom.compiled import Floats
from kenloom.course.content import DEFAULT_DIFFICULTY, Course, Item
from kenloom.events import Answer
from kenloom.models.layout import layout_of

Outcome = Literal["open", "proved", "not-proved"]

LEAST_RIGHT, MOST_RIGHT, MOST_MISSES = 3, 6, 1
# The chance of a right answer without the knowledge, and how small that of all of them must be.
LEAST_LUCK, TOLERATED_LUCK = 0.25, 0.035
PASS_MARK = 0.8
CHECK_DIFFICULTY = 0.65


@dataclass(frozen=True, slots=True)
class Check:
    concept: str
    outcome: Outcome
    asked: int
    right: int
    task: Task | None
    reason: str


class Claim:
    """A learner's claim to know a concept, and their answers on it since."""

    def __init__(self, course: Course, concept: str) -> None:
        self._course, self._concept = course, concept
        self.asked = self.right = 0
        self._luck, self._used = 1.0, set[str]()

    @property
    def proved(self) -> bool:
        return self.right >= (LEAST_RIGHT if self._luck <= TOLERATED_LUCK else MOST_RIGHT)

    @property
    def failed(self) -> bool:
        return self.asked - self.right > MOST_MISSES

    def add(self, answer: Answer) -> bool:
        """Gives whether this answer proved it."""
        item = self._course.items[answer.item]
        if self.proved or self.failed or answer.retry or item.id in self._used:
            return False
        passed = answer.fresh and answer.score >= PASS_MARK
        # A right answer to a task that was made easy proves nothing.
        shown = DEFAULT_DIFFICULTY if answer.difficulty is None else answer.difficulty
        if passed and item.adjustable and shown < DEFAULT_DIFFICULTY:
            return False
        if not _renews(item):
            self._used.add(item.id)
        self.asked, self.right = self.asked + 1, self.right + passed
        self._luck *= _luck(item) if passed else 2.0
        return self.proved

    def check(
        self, title: str, presentable: bool, tries: Floats, chance: Callable[[str, float], float]
    ) -> Check:
        """`tries` is how often each item was tried, and `chance` takes one and its difficulty."""
        task = None
        if item := self._next_item(presentable, tries):
            shown, reason = difficulty_for(item), f"You said that you know {title}, so show it."
            task = Task(item.id, self._concept, shown, chance(item.id, shown), reason)
        outcome: Outcome = "proved" if self.proved else "open" if task else "not-proved"
        tally = f"You got {self.right} of {self.asked} right"
        if self.proved:
            reason = f"{tally}, which shows that you know {title}."
        elif self.failed:
            reason = f"{tally}, so {title} needs a little more practice."
        elif task is None:
            reason = f"There are too few questions on {title} for a check. Practice still counts."
        else:
            reason = f"{tally} so far." if self.asked else "Answer a few questions without help."
        return Check(self._concept, outcome, self.asked, self.right, task, reason)

    def _next_item(self, presentable: bool, tries: Floats) -> Item | None:
        """New to the learner, hard to guess, and a fair test, in that order."""
        items = (self._course.items[name] for name in self._course.items_on[self._concept])
        left = [i for i in items if i.id not in self._used and (i.presentable or not presentable)]
        # Better to say so now than after questions that could never be enough.
        enough = any(map(_renews, left)) or self.right + len(left) >= LEAST_RIGHT
        if self.proved or self.failed or not enough:
            return None
        number = layout_of(self._course).item_number
        return min(
            left,
            key=lambda i: (
                bool(tries[number[i.id]]) and not _renews(i),
                _luck(i),
                abs(difficulty_for(i) - CHECK_DIFFICULTY),
            ),
            default=None,
        )


def difficulty_for(item: Item) -> float:
    if item.adjustable:
        return CHECK_DIFFICULTY
    return DEFAULT_DIFFICULTY if item.difficulty is None else item.difficulty


def _renews(item: Item) -> bool:
    return item.generated or item.adjustable


def _luck(item: Item) -> float:
    return max(LEAST_LUCK, item.guess)
