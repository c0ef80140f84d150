"""The short check in which a learner shows that they know a concept."""

from collections.abc import Callable

from kenloom.compiled import Floats
from kenloom.course.content import DEFAULT_DIFFICULTY, Course, Item
from kenloom.events import Answer
from kenloom.knowledge import Beliefs
from kenloom.knowledge.statuses import LEAST_CREDIT
from kenloom.language import tr
from kenloom.models.layout import layout_of
from kenloom.results import Check, CheckOutcome, Task

MOST_QUESTIONS, MOST_MISSES = 8, 1
CHECK_DIFFICULTY, FAIR_GUESS = 0.65, 0.25


class Claim:
    """A learner's answers on a concept since they said that they know it."""

    def __init__(self, course: Course, concept: str) -> None:
        self._course, self._concept = course, concept
        self.asked = self.right = 0
        self._used = set[str]()

    @property
    def failed(self) -> bool:
        return self.asked - self.right > MOST_MISSES or self.asked >= MOST_QUESTIONS

    def add(self, answer: Answer) -> None:
        if not (self.failed or answer.retry or answer.item in self._used):
            if not _renews(self._course.counted_items[answer.item]):
                self._used.add(answer.item)
            self.asked, self.right = self.asked + 1, self.right + answer.went_well

    def check(
        self, beliefs: Beliefs, presentable: bool, tries: Floats,
        chance: Callable[[str, float], float],
    ) -> Check:  # fmt: skip
        """`tries` is how often each item was tried, and `chance` takes one and its difficulty."""
        title, proved = beliefs.titles([self._concept]), beliefs.status(self._concept) == "known"
        task = None
        if not (proved or self.failed) and (item := self._next_item(presentable, tries)):
            shown = difficulty_for(item)
            why = tr("You said that you know {title}, so show it.", title=title)
            task = Task(item.id, self._concept, shown, chance(item.id, shown), why)
        outcome: CheckOutcome = "proved" if proved else "open" if task else "not-proved"
        reason = self._reason(outcome, title)
        return Check(self._concept, outcome, self.asked, self.right, task, reason)

    def _reason(self, outcome: CheckOutcome, title: str) -> str:
        if not self.asked:
            if outcome == "proved":
                return tr("You have shown that you know {title}.", title=title)
            if outcome == "open":
                return tr("Answer a few questions without help.")
            return tr(
                "There are too few questions on {title} for a check. Practice still counts.",
                title=title,
            )
        values = {"right": self.right, "asked": self.asked, "title": title}
        if outcome == "proved":
            return tr(
                "You got {right} of {asked} right, which shows that you know {title}.", **values
            )
        if outcome == "open":
            return tr("You got {right} of {asked} right so far.", **values)
        return tr(
            "You got {right} of {asked} right, so {title} needs a little more practice.", **values
        )

    def _next_item(self, presentable: bool, tries: Floats) -> Item | None:
        """New to the learner, hard to guess, and a fair test, in that order."""
        items = (self._course.items[name] for name in self._course.practice_on[self._concept])
        left = [i for i in items if i.id not in self._used and (i.presentable or not presentable)]
        # Better to say so now than after questions that could never be enough.
        most = self.right + sum(1.0 - item.guess for item in left)
        if most < LEAST_CREDIT and not any(map(_renews, left)):
            return None
        number = layout_of(self._course).item_number
        return min(
            left,
            key=lambda item: (
                bool(tries[number[item.id]]) and not _renews(item),
                max(FAIR_GUESS, item.guess),
                abs(difficulty_for(item) - CHECK_DIFFICULTY),
            ),
            default=None,
        )


def difficulty_for(item: Item) -> float:
    if item.adjustable:
        return CHECK_DIFFICULTY
    return DEFAULT_DIFFICULTY if item.difficulty is None else item.difficulty


def _renews(item: Item) -> bool:
    return item.generated or item.adjustable
