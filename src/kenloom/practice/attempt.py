"""One learner's work on one question, from its asking to its end."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from secrets import token_hex

from kenloom.course import Course
from kenloom.course.variables import Values
from kenloom.errors import KenloomError
from kenloom.events import Answer, Event
from kenloom.learner.recording import stored_response
from kenloom.practice.tries import is_retry, marked
from kenloom.profile.misconceptions import with_bugs


class State(StrEnum):
    ASKED = "asked"
    HINTED = "hinted"
    TRIED = "tried"
    SOLVED = "solved"
    GIVEN_UP = "given-up"


@dataclass
class Attempt:
    """Its moves take the learner's events so far, and give the answer for the caller to record."""

    course: Course
    item: str
    difficulty: float | None = None
    seed: int | None = None
    values: Values | None = None
    placement: int = 0
    hinted: bool = False
    """Set this when a hint is shown. No event says so until the next answer."""
    tries: int = 0
    ending: State | None = None
    hints: int = 0
    """How many have been shown, where the door counts them."""

    @property
    def state(self) -> State:
        untried = State.HINTED if self.hinted else State.ASKED
        return self.ending or (State.TRIED if self.tries else untried)

    def counts(self, events: Sequence[Event], at: float) -> bool:
        """Whether a right answer now would be evidence."""
        answer = self._answer(1.0, None, at, None)
        return answer.fresh and not is_retry(self.course, events, answer)

    def answer(
        self,
        events: Sequence[Event],
        score: float,
        response: str | tuple[str, ...] | None,
        at: float,
        seconds: float | None = None,
    ) -> Answer:
        """A response of None is "I don't know", which ends the attempt as a right answer does."""
        if self.ending:
            raise KenloomError(f"This attempt at {self.item!r} is over: it was {self.ending}.")
        answer = marked(self.course, events, self._answer(score, response, at, seconds))
        answer = with_bugs(self.course, answer)
        self.tries += 1
        self.ending = State.SOLVED if score == 1 else State.GIVEN_UP if response is None else None
        return answer

    def give_up(
        self, events: Sequence[Event], at: float, seconds: float | None = None
    ) -> Answer | None:
        """To ask for the solution is a miss, unless a miss is recorded already."""
        answer = None if self.tries else self.answer(events, 0.0, None, at, seconds)
        self.ending = State.GIVEN_UP
        return answer

    def _answer(
        self, score: float, response: str | tuple[str, ...] | None, at: float, seconds: float | None
    ) -> Answer:
        item = self.course.all_items[self.item]
        return Answer(
            id=token_hex(16),
            at=at,
            item=self.item,
            score=score,
            response=stored_response(response),
            difficulty=self.difficulty if item.adjustable else None,
            seed=self.seed if item.generated else None,
            values=self.values,
            retry=self.tries > 0,
            hinted=self.hinted,
            hints=self.hints,
            placement=self.placement,
            seconds=seconds,
        )
