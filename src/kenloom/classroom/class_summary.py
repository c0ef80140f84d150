"""A class at a glance: who is stuck, what to teach again, and who is ready for what."""

import time
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from kenloom.classroom.learner_summary import ON_CONCEPT, LearnerSummary, State
from kenloom.compiled import Floats
from kenloom.course import Course
from kenloom.models.layout import layout_of

# Teaching a concept again is worth it once this many, and this share of those who tried, need it.
RETEACH_LEAST, RETEACH_SHARE = 2, 0.2


class Stuck(NamedTuple):
    learner: int
    concept: str
    """The earliest that they are stuck on, since the others may follow from it."""
    recent: int
    """How many of their latest tries went well, with no help."""
    tries: int
    others: int
    gap: str | None
    """A prerequisite that they probably lack."""


class Reteach(NamedTuple):
    concept: str
    learners: list[int]
    tried: int
    gap: str | None
    """A prerequisite that most of them probably lack."""


class Ready(NamedTuple):
    concept: str
    learners: list[int]


class Shared(NamedTuple):
    misconception: str
    diagnosed: list[int]
    suspected: list[int]


class ClassSummary:
    """Learners are numbered as their summaries were given. Arrays are by learner and concept."""

    def __init__(self, course: Course, summaries: Sequence[LearnerSummary]) -> None:
        self.course, self.layout, self.summaries = course, layout_of(course), summaries
        shape = len(summaries), len(course.concepts)
        joined = b"".join(summary.concepts.data for summary in summaries)
        self.cells = np.frombuffer(joined, ON_CONCEPT).reshape(shape)
        self.state = np.ascontiguousarray(self.cells["state"])
        self.known = self.state == State.KNOWN
        self.in_trouble = (self.state == State.STUCK) | (self.state == State.STRUGGLING)
        self.claimed = self.state == State.CLAIMED
        self.is_leaf = np.diff(self.layout.parts.starts) == 0
        self.is_reported = self.is_leaf | self.cells["tries"].any(axis=0)
        """A whole has figures of its own only where items test it directly."""
        self.known_counts: list[int] = self.known[:, self.is_leaf].sum(axis=1).tolist()

    @property
    def share_right(self) -> float | None:
        """Of all the class's first tries."""
        tries = sum(each.tries for each in self.summaries)
        return sum(each.score for each in self.summaries) / tries if tries else None

    @property
    def shares_right(self) -> Floats:
        """NaN where the learner has not answered."""
        tries = self.cells["tries"]
        return np.where(tries > 0, self.cells["score"] / tries.clip(1), np.nan)

    @property
    def mean_shares_right(self) -> Floats:
        """By concept, over those who answered."""
        answered = (self.cells["tries"] > 0).sum(axis=0)
        total = np.nansum(self.shares_right, axis=0)
        return np.where(answered > 0, total / answered.clip(1), np.nan)

    @cached_property
    def mastery(self) -> Floats:
        """Now, and NaN where there is nothing to go on."""
        now = time.time()
        rows = [summary.mastery_at(self.course, now) for summary in self.summaries]
        return np.array(rows, np.float64).reshape(self.cells.shape)

    def learners_in(self, concept: str, state: State) -> list[int]:
        column = self.state[:, self.layout.concept_number[concept]]
        return np.flatnonzero(column == state).tolist()

    def stuck(self) -> list[Stuck]:
        """Those who have tried longest come first."""
        flags, found = self.state == State.STUCK, []
        for learner in np.flatnonzero(flags.any(axis=1)).tolist():
            first, *others = np.flatnonzero(flags[learner]).tolist()
            cell, gap = self.cells[learner, first], self._gap(first, [learner])
            recent, tries = int(cell["recent"]), int(cell["stuck_for"])
            found.append(
                Stuck(learner, self.layout.concepts[first], recent, tries, len(others), gap)
            )
        return sorted(found, key=lambda each: (-each.tries, each.recent))

    def reteach(self) -> list[Reteach]:
        """The concepts that trouble most learners come first, and of those the earliest."""
        troubled, tried = self.in_trouble.sum(axis=0), (self.cells["tries"] > 0).sum(axis=0)
        worth = np.flatnonzero(troubled >= np.maximum(RETEACH_LEAST, RETEACH_SHARE * tried))
        found = []
        for at in worth.tolist():
            learners = np.flatnonzero(self.in_trouble[:, at]).tolist()
            gap = self._gap(at, learners)
            found.append(Reteach(self.layout.concepts[at], learners, int(tried[at]), gap))
        return sorted(found, key=lambda each: -len(each.learners))

    def ready(self, goal: Iterable[str] = ()) -> list[Ready]:
        """What learners could begin now on the way to the goal, the largest groups first.

        Everyone is ready for a concept that needs nothing, however far it is from the class's
        work, so such concepts come last until the class has taken them up.
        """
        wanted = self.layout.flag_concepts(
            self.course.graph.leading_to(goal) or self.course.concepts
        )
        flags = (self.state == State.READY) & wanted & self.is_leaf
        sizes, begun = flags.sum(axis=0), (self.state >= State.WORKING).sum(axis=0)
        aside = (np.diff(self.layout.prerequisites.starts) == 0) & (begun < sizes)
        return [
            Ready(self.layout.concepts[at], np.flatnonzero(flags[:, at]).tolist())
            for at in np.lexsort((-sizes, aside)).tolist()
            if sizes[at]
        ]

    def misconceptions(self) -> list[Shared]:
        """The commonest come first. A suspicion alone is worth telling only if it is shared."""
        found: dict[str, Shared] = {}
        for learner, summary in enumerate(self.summaries):
            for bug, status in summary.bugs.items():
                shared = found.setdefault(bug, Shared(bug, [], []))
                (shared.diagnosed if status == "diagnosed" else shared.suspected).append(learner)
        told = (each for each in found.values() if each.diagnosed or len(each.suspected) > 1)
        return sorted(told, key=lambda each: (-len(each.diagnosed), -len(each.suspected)))

    def _gap(self, concept: int, learners: list[int]) -> str | None:
        needed = self.layout.prerequisites.of(concept)
        if not len(needed):
            return None
        cells = self.cells[np.array(learners)[:, None], needed]
        lacking = (~((cells["state"] == State.KNOWN) | (cells["mastery"] >= 0.5))).mean(axis=0)
        return self.layout.concepts[needed[lacking.argmax()]] if lacking.max() > 0.5 else None
