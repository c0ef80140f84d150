"""What `kbs`, `pooling` and `certainty` share: each keeps a concept as four shares, one a grade."""

import math
from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, TypeVar, cast
from weakref import WeakKeyDictionary

import numpy as np

from kenloom.compiled import Flags, Floats, Ints, compiled, in_place, inner
from kenloom.course.content import DEFAULT_DIFFICULTY, Course
from kenloom.errors import KenloomError, unknown
from kenloom.events import GRADES, Answer, Assessment
from kenloom.models.layout import layout_of
from kenloom.models.protocol import KNOWN_FROM, NO_SOURCE, Estimate, Evidence, Grades, Tracer

# The log-odds with which each grade solves an item of default difficulty.
LEVELS = (-2.0, 0.0, 1.75, 3.4)
DIFFICULTY_SPAN = 4.0
ADVANCED = GRADES.index("advanced")

Plan = TypeVar("Plan")


class Configured(ABC, Generic[Plan]):
    """A model with settings. Those given here go before any that course.yaml gives for it."""

    name: ClassVar[str]
    takes_self_ratings = True

    def __init__(self, **settings: Any) -> None:
        self.settings = self._checked(settings).model_dump(exclude_unset=True) if settings else {}
        self._plans: WeakKeyDictionary[Course, Plan] = WeakKeyDictionary()

    def __repr__(self) -> str:
        given = ", ".join(f"{name}={value!r}" for name, value in self.settings.items())
        return f"{type(self).__name__}({given})"

    @abstractmethod
    def start(self, course: Course) -> Tracer: ...

    def plan(self, course: Course) -> Plan:
        """The settings as they apply to one course. All of its learners share them."""
        if course not in self._plans:
            written = course.model.settings if course.model.name == self.name else {}
            settings = self._checked({**written, **self.settings})
            self._refuse_misfits(settings, course)
            self._plans[course] = self._plan(settings, course)
        return self._plans[course]

    @abstractmethod
    def _plan(self, settings: Any, course: Course) -> Plan: ...

    def _checked(self, given: dict[str, Any]) -> Any:
        # Imported here so that the other models do not wait for pydantic.
        from kenloom.course.model_settings import SETTINGS

        return SETTINGS[self.name].checked(given, f"the model {self.name!r}")

    def _refuse_misfits(self, settings: Any, course: Course) -> None:
        for noun, name, path in settings.references():
            if name not in (known := getattr(course, f"{noun}s")):
                raise KenloomError(f"In `{path[0]}` of {self.name!r}: {unknown(noun, name, known)}")
        for _, message in settings.misfits(course):
            raise KenloomError(message)


class GradedTracer(ABC):
    """A model says how evidence moves its grades, and prediction follows. Time moves nothing."""

    def __init__(self, course: Course) -> None:
        self._course, self._layout = course, layout_of(course)
        count = len(self._layout.concepts)
        self._tested = np.zeros(count, np.bool_)
        """Whether each concept has had an answer or an assessment."""
        self._no_sources = np.full(count, NO_SOURCE)
        self._inferred: tuple[Floats, Ints] | None = None

    def observe(self, evidence: Evidence) -> None:
        layout, self._inferred = self._layout, None
        if isinstance(evidence, Answer):
            item = layout.item_number[evidence.item]
            shown = layout.difficulty[item] if evidence.difficulty is None else evidence.difficulty
            tags = layout.concepts_of[item]
            for concept, share in self._reached(tags):
                self._answer(concept, share, item, float(shown), evidence.score)
        elif isinstance(evidence, Assessment):
            # A judgement of a whole is a judgement of each part in full.
            for concept, _ in self._reached([layout.concept_number[evidence.concept]]):
                self._assess(concept, GRADES.index(evidence.grade), evidence.by)
        else:
            for taught in self._course.pages[evidence.page].teaches:
                for concept in self._holders(layout.concept_number[taught]):
                    self._read(concept, evidence.page, evidence.seconds)

    def estimate(self, at: float) -> Estimate:
        shares, source = self._current()
        mastery = _masteries(shares, self._tested, *self._layout.parts)
        return Estimate(mastery, mastery, source, lambda c: cast(Grades, tuple(shares[c].tolist())))

    def chances(self, items: Ints, difficulties: Floats, at: float) -> Floats:
        layout = self._layout
        return _chances(self._current()[0], items, difficulties, layout.guess, *layout.tags)

    @abstractmethod
    def _answer(
        self, concept: int, share: float, item: int, difficulty: float, score: float
    ) -> None:
        """`share` is how much of the answer falls to this concept."""

    @abstractmethod
    def _assess(self, concept: int, grade: int, by: str) -> None: ...

    @abstractmethod
    def _read(self, concept: int, page: str, seconds: float | None) -> None: ...

    @abstractmethod
    def _infer(self) -> tuple[Floats, Ints]:
        """A new array of shares by (concept, grade), and the source of each concept's."""

    def _holders(self, concept: int) -> list[int]:
        """Where evidence on a concept is kept: a whole hands it on to its smallest parts."""
        layout, graph = self._layout, self._course.graph
        if not graph.parts[name := layout.concepts[concept]]:
            return [concept]
        return [layout.concept_number[c] for c in graph.within([name]) if not graph.parts[c]]

    def _reached(self, concepts: list[int]) -> list[tuple[int, float]]:
        holders = dict.fromkeys(each for concept in concepts for each in self._holders(concept))
        for holder in holders:
            self._tested[holder] = True
        return [(holder, 1.0 / len(holders)) for holder in holders]

    def _current(self) -> tuple[Floats, Ints]:
        if self._inferred is None:
            self._inferred = self._infer()
        return self._inferred


@in_place
def rescale(shares: Floats, mastery: float) -> None:
    """Give the shares this mastery, and the same proportions on either side of it."""
    for first, wanted, nearest in ((0, 1.0 - mastery, 1), (ADVANCED, mastery, ADVANCED)):
        held = shares[first] + shares[first + 1]
        for grade in (first, first + 1):
            shares[grade] = wanted * (shares[grade] / held if held > 0.0 else grade == nearest)


@inner
def success(grade: int, difficulty: float, guess: float) -> float:
    """P(right) for a learner of this grade."""
    log_odds = LEVELS[grade] - DIFFICULTY_SPAN * (difficulty - DEFAULT_DIFFICULTY)
    return guess + (1.0 - guess) / (1.0 + math.exp(-log_odds))


@in_place
def chance(shares: Floats, concepts: Ints, difficulty: float, guess: float) -> float:
    """P(right) on an item: the mean over its concepts."""
    total = 0.0
    for grade in range(len(LEVELS)):
        solves = success(grade, difficulty, guess)
        for concept in concepts:
            total += shares[concept, grade] * solves
    return total / len(concepts)


@compiled
def _chances(
    shares: Floats, items: Ints, difficulties: Floats, guess: Floats, tag_starts: Ints, tags: Ints
) -> Floats:
    chances = np.empty(len(items))
    for n, item in enumerate(items):
        concepts = tags[tag_starts[item] : tag_starts[item + 1]]
        chances[n] = chance(shares, concepts, difficulties[n], guess[item])
    return chances


@compiled
def _masteries(shares: Floats, tested: Flags, part_starts: Ints, parts: Ints) -> Floats:
    mastery = np.empty(len(shares))
    for c in range(len(shares)):
        mastery[c] = min(1.0, shares[c, ADVANCED] + shares[c, ADVANCED + 1])
        # A whole with no evidence of its own has nothing left to learn once its parts are known.
        if part_starts[c + 1] > part_starts[c] and not tested[c]:
            weakest = 1.0
            for link in range(part_starts[c], part_starts[c + 1]):
                weakest = min(weakest, mastery[parts[link]])
            if weakest >= KNOWN_FROM:
                mastery[c] = max(mastery[c], weakest)
    return mastery
