"""A course as numbered arrays, for the kernels."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

import numpy as np

from kenloom import sandbox
from kenloom.compiled import Flags, Ints
from kenloom.course.content import DEFAULT_DIFFICULTY, Course


class Lists(NamedTuple):
    """Lists of numbers laid end to end: list i is `members[starts[i] : starts[i + 1]]`."""

    starts: Ints
    members: Ints

    def of(self, owner: int) -> Ints:
        return self.members[self.starts[owner] : self.starts[owner + 1]]

    def picked(self, owners: Ints) -> "Lists":
        """The lists of these owners, in their order."""
        sizes = np.diff(self.starts)[owners]
        starts = np.concatenate([[0], sizes.cumsum()])
        places = np.arange(starts[-1]) + (self.starts[owners] - starts[:-1]).repeat(sizes)
        return Lists(starts, self.members[places])


def lists(named: Sequence[Sequence[str]], number: Mapping[str, int]) -> Lists:
    starts = np.cumsum([0, *map(len, named)], dtype=np.int64)
    return Lists(starts, np.array([number[name] for name in chain(*named)], dtype=np.int64))


class Layout:
    """Concepts are numbered in learning order, so each follows its prerequisites and parts."""

    def __init__(self, course: Course) -> None:
        graph, items = course.graph, list(course.counted_items.values())
        self.concepts = graph.order
        self.concept_number = {concept: n for n, concept in enumerate(self.concepts)}
        self.prerequisites = self._linked([graph.prerequisites[c] for c in self.concepts])
        self.parts = self._linked([graph.parts[c] for c in self.concepts])

        self.items = tuple(course.counted_items)
        self.item_number = {item: n for n, item in enumerate(self.items)}
        self.tags = self._linked([item.concepts for item in items])
        """The concepts of each item."""
        self.concepts_of = [[self.concept_number[c] for c in item.concepts] for item in items]
        """The same as lists, which Python reads sooner. Do not change them."""
        self.live = np.arange(len(items)) < len(course.items)
        """By item: whether practice may ask it. Answers to the others still count."""
        self.live[[self.item_number[item] for item in course.held_back]] = False
        live_tags = self.tags.members[: self.tags.starts[len(course.items)]]
        self.askable = np.bincount(live_tags, minlength=len(self.concepts)) > 0
        self.unaskable = ~self.askable & (np.diff(self.parts.starts) == 0)
        """By concept: whether it has neither items nor parts."""
        self.difficulty = np.array(
            [DEFAULT_DIFFICULTY if item.difficulty is None else item.difficulty for item in items],
            dtype=np.float64,
        )
        self.guess = np.array([item.guess for item in items], np.float64)
        self.generated = np.array([item.generated for item in items], dtype=np.bool_)
        self.adjustable = np.array([item.adjustable for item in items], dtype=np.bool_)
        self._presentable = np.array([item.presentable for item in items], dtype=np.bool_)
        self._runs_code = np.array([item.runs_code for item in items], dtype=np.bool_)
        self._has_code = bool(self._runs_code.any())

    @property
    def presentable(self) -> Flags:
        """The sandbox is built in the background, so its failure can come after the course."""
        if self._has_code and not sandbox.available():
            return self._presentable & ~self._runs_code
        return self._presentable

    def flag_concepts(self, concepts: Iterable[str]) -> Flags:
        flags = np.zeros(len(self.concepts), dtype=np.bool_)
        flags[[self.concept_number[concept] for concept in concepts]] = True
        return flags

    def _linked(self, named: Sequence[Sequence[str]]) -> Lists:
        return lists(named, self.concept_number)


Owner = TypeVar("Owner")
Made = TypeVar("Made")


def once_each(make: Callable[[Owner], Made]) -> Callable[[Owner], Made]:
    """Make something once for a course or layout, to be shared by its learners while it lives."""
    made: WeakKeyDictionary[Owner, Made] = WeakKeyDictionary()

    def shared(owner: Owner) -> Made:
        if owner not in made:
            made[owner] = make(owner)
        return made[owner]

    return shared


layout_of = once_each(Layout)
