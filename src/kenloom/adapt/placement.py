"""The placement test, as a learner takes it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, Protocol

from kenloom.course.content import Course
from kenloom.errors import KenloomError
from kenloom.events import Answer
from kenloom.knowledge import Beliefs, Knowledge
from kenloom.knowledge.placement.sitting import Sitting
from kenloom.language import sentences, tr, tr_plural
from kenloom.models.layout import layout_of

MOST_QUESTIONS = 200


class _Candidate(Protocol):
    """What a test needs of a `Learner`."""

    course: Course

    @property
    def answer(self) -> Callable[..., Answer]: ...

    def beliefs(self, *, at: Any = None) -> Beliefs: ...


@dataclass(frozen=True, slots=True)
class Outcome:
    questions: int
    known: tuple[str, ...]
    ready: tuple[str, ...]
    """Not known, with every prerequisite known; in the course's order."""
    likely: tuple[str, ...]
    """Probably known, though no answer showed it. Each takes a short check."""
    reason: str


class Placement:
    """Each answer is an event of the learner's, so a test can be left and taken up again."""

    def __init__(
        self,
        learner: _Candidate,
        number: int,
        questions: int,
        presentable: bool,
        knowledge: Callable[[], Knowledge],
        end: Callable[[Any], object],
        skip: Collection[str] = (),
    ) -> None:
        if not isinstance(questions, int) or not 1 <= questions <= MOST_QUESTIONS:
            raise KenloomError(
                f"questions must be a whole number from 1 to {MOST_QUESTIONS}, not {questions!r}."
            )
        self.number, self.questions = number, questions
        self._learner, self._knowledge, self._end = learner, knowledge, end
        self._layout = layout_of(learner.course)
        self._usable = self._layout.presentable | (not presentable)
        self._usable[[self._layout.item_number[item] for item in skip]] = False
        self._unstarted, self._finished = knowledge().new_sitting(number), False

    @property
    def asked(self) -> int:
        return len(self._sitting().answers)

    @property
    def is_waiting(self) -> bool:
        """Whether it has answers that will count only once it is finished."""
        return self._knowledge().waiting_test == self.number

    def next_item(self) -> str | None:
        """The most informative item, or None when the test is sure or has asked enough."""
        if self._finished or self.asked >= self.questions:
            return None
        item = self._sitting().next_item(self._usable)
        return None if item is None else self._layout.items[item]

    def answer(self, item: str, score: float | None = None, **details: Any) -> Answer:
        """Takes `at`, `response`, `difficulty` and `seed`, as `Learner.answer` does."""
        if self._finished:
            raise KenloomError(tr("This placement test is finished. Start another to answer more."))
        answer = self._learner.answer(item, score, placement=self.number, **details)
        if self.is_waiting and self.next_item() is None:
            self._end(answer.at)
        return answer

    def dont_know(self, item: str, **details: Any) -> Answer:
        return self.answer(item, 0.0, **details)

    def finish(self, *, at: Any = None) -> Outcome:
        """End the test, so that all of its answers count, and give the outcome."""
        self._finished = True
        if self.is_waiting:
            self._end(at)
        return self.outcome(at=at)

    def outcome(self, *, at: Any = None) -> Outcome:
        """What the learner knows as things stand, and what they are ready for."""
        beliefs, parts = self._learner.beliefs(at=at), self._learner.course.graph.parts
        statuses = {c: status for c, status in beliefs.statuses().items() if not parts[c]}
        known, ready = ([c for c in statuses if statuses[c] == s] for s in ("known", "ready"))
        if ready:
            reason = tr_plural(
                "You know {known} of {count} concept, and are ready for {titles}.",
                "You know {known} of {count} concepts, and are ready for {titles}.",
                len(statuses),
                known=len(known),
                titles=beliefs.titles(ready),
            )
        else:
            reason = tr_plural(
                "You know {known} of {count} concept.",
                "You know {known} of {count} concepts.",
                len(statuses),
                known=len(known),
            )
        if likely := [c for c in statuses if beliefs.likely[beliefs.number(c)]]:
            more = tr(
                "You probably know {more} more, and a short check will tell.", more=len(likely)
            )
            reason = sentences(reason, more)
        return Outcome(self.asked, tuple(known), tuple(ready), tuple(likely), reason)

    def _sitting(self) -> Sitting:
        latest = self._knowledge().sitting
        return latest if latest and latest.number == self.number else self._unstarted
