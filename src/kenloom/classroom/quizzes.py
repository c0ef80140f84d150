"""A quiz's rules: which questions it has, how it is marked, and what a learner may see of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain, zip_longest
from random import Random
from typing import NamedTuple

from kenloom.classroom.assignments import questions_on
from kenloom.classroom.progress import Progress, pack_advice
from kenloom.course import Course
from kenloom.errors import KenloomError
from kenloom.language import tr, tr_plural

MOST_QUESTIONS = 100
_SIT_AGAIN = pack_advice(tr("Try again: your best counts."))


class Shows(StrEnum):
    """What learners see on handing in, until the teacher releases the answers."""

    NOTHING = "nothing"
    MARK = "mark"
    ANSWERS = "answers"


class Sat(NamedTuple):
    """One attempt at a quiz."""

    share: float
    handed_in: float | None
    deadline: float | None

    def ended(self, now: float) -> float | None:
        """When time runs out, what was saved is handed in."""
        ran_out = self.deadline is not None and self.deadline <= now
        return self.handed_in or (self.deadline if ran_out else None)


@dataclass(frozen=True)
class Rules:
    points: tuple[float, ...] = ()
    """For each question."""
    attempts: int = 1
    minutes: int | None = None
    shows: str = Shows.NOTHING
    released: bool = False
    by_link: bool | None = None
    """Whether it can be begun only from its link in an LMS. None if it has no link."""

    @property
    def shows_mark(self) -> bool:
        return self.released or self.shows != Shows.NOTHING

    def shows_answers(self, sat: Sequence[Sat], now: float) -> bool:
        """Never while an attempt is open, or could yet be begun."""
        used_up = self.shows == Shows.ANSWERS and len(sat) >= self.attempts
        return bool(sat) and all(each.ended(now) for each in sat) and (self.released or used_up)

    def may_begin(self, sat: Sequence[Sat], now: float) -> bool:
        """Someone who was away can still sit it once after the answers are released."""
        allowed = 1 if self.released else self.attempts
        return len(sat) < allowed and all(each.ended(now) for each in sat)

    def progress(self, sat: Sequence[Sat], now: float) -> Progress:
        """The best attempt counts, and the first one decides lateness."""
        if not (ended := [(at, each.share) for each in sat if (at := each.ended(now))]):
            return Progress(begun=bool(sat))
        best = max(share for _, share in ended)
        again = self.may_begin(sat, now) and (best < 1 or not self.shows_mark)
        return Progress(best, min(ended)[0], True, advice=_SIT_AGAIN if again else "")


def share_of(scored: Iterable[tuple[float, float | None]]) -> float:
    """From each question's points and score. A blank earns nothing."""
    pairs = list(scored)
    total = sum(points for points, _ in pairs)
    return sum(points * (score or 0.0) for points, score in pairs) / (total or 1)


def quiz_questions(course: Course, concepts: Sequence[str]) -> list[str]:
    """Programs are left out, since running one against its tests is a verdict."""
    items = questions_on(course, course.graph.within(concepts))
    return [item for item in items if not course.items[item].runs_code]


def written_questions(course: Course, items: Iterable[str]) -> set[str]:
    return {item for item in items if item in course.items and not course.items[item].generated}


def draw_questions(course: Course, concepts: Sequence[str], count: int, rng: Random) -> list[str]:
    """From each concept in turn. Those with fresh numbers come first, and again if others run out.

    They cost the learners nothing, whereas a written one is kept out of their practice.
    """
    pools = [quiz_questions(course, [concept]) for concept in concepts]
    for pool in pools:
        rng.shuffle(pool)
        pool.sort(key=lambda item: not course.items[item].generated)
    items = list(dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*pools)))))
    if varied := [item for item in items if course.items[item].generated]:
        items += varied * count
    if len(items) < count:
        raise KenloomError(
            tr_plural(
                "The course has only {count:,} question on that.",
                "The course has only {count:,} questions on that.",
                len(items),
            )
        )
    return items[:count]
