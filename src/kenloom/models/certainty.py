"""MYCIN's certainty factors, with fuzzy sets to interpret reading time and to name the level."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from kenloom.compiled import Floats, Ints, compiled
from kenloom.course.content import Course
from kenloom.errors import unknown
from kenloom.events import GRADES
from kenloom.models.graded import Configured, GradedTracer

if TYPE_CHECKING:
    from kenloom.course.model_settings import CertaintySettings

BELIEF, DISBELIEF = 0, 1
# How far each judged grade speaks for knowing a concept, or against it.
VERDICTS = (-1.0, -0.4, 0.8, 1.0)
TRAPEZOID = (0.0, 1.0, 1.0, 0.0)


class Factor(NamedTuple):
    belief: float
    disbelief: float
    value: float
    """The certainty factor: belief less disbelief."""
    level: str
    """The grade to whose fuzzy set the factor belongs most."""


class Certainty(Configured["CertaintySettings"]):
    name = "certainty"

    def start(self, course: Course) -> "CertaintyTracer":
        return CertaintyTracer(course, self.plan(course))

    def _plan(self, settings: "CertaintySettings", course: Course) -> "CertaintySettings":
        return settings


class CertaintyTracer(GradedTracer):
    def __init__(self, course: Course, settings: "CertaintySettings") -> None:
        super().__init__(course)
        self._settings = settings
        self._measures = np.zeros((len(self._layout.concepts), 2))
        self._best_reading = np.zeros(len(self._layout.concepts))

    def factor(self, concept: str) -> Factor:
        if concept not in self._course.concepts:
            raise unknown("concept", concept, self._course.concepts)
        number = self._layout.concept_number[concept]
        level = GRADES[self._current()[0][number].argmax()]
        belief, disbelief = self._measures[number].tolist()
        return Factor(belief, disbelief, belief - disbelief, level)

    def _answer(
        self, concept: int, share: float, item: int, difficulty: float, score: float
    ) -> None:
        right, wrong = self._settings.right, self._settings.wrong
        if own := self._settings.items.get(self._layout.items[item]):
            right = right if own.right is None else own.right
            wrong = wrong if own.wrong is None else own.wrong
        right *= 1.0 - self._layout.guess[item]
        self._weigh(concept, share * (score * right - (1.0 - score) * wrong))

    def _assess(self, concept: int, grade: int, by: str) -> None:
        settings = self._settings
        trust = settings.self_assessment if by == "self" else settings.teacher
        self._weigh(concept, trust * VERDICTS[grade])

    def _read(self, concept: int, page: str, seconds: float | None) -> None:
        """Only a concept's best reading counts, so that reloading a page teaches nothing."""
        settings, best = self._settings, self._best_reading[concept]
        corners = settings.pages.get(page, settings.reading_seconds)
        attentive = 0.0 if seconds is None else float(np.interp(seconds, corners, TRAPEZOID))
        measure = max(settings.visit, settings.reading * attentive)
        if measure > best:
            self._best_reading[concept] = measure
            room = 1.0 if settings.combine == "linear" else 1.0 - best
            self._weigh(concept, (measure - best) / room)

    def _weigh(self, concept: int, evidence: float) -> None:
        """Take in a measure of belief or, if it is negative, of disbelief."""
        measures, measure = self._measures[concept], abs(evidence)
        side, other = (BELIEF, DISBELIEF) if evidence > 0.0 else (DISBELIEF, BELIEF)
        room = 1.0 if self._settings.combine == "linear" else 1.0 - measures[side]
        measures[side] = min(1.0, measures[side] + measure * room)
        # MYCIN's two measures only grow, and would hold early misses against a learner for ever.
        measures[other] *= 0.0 if measure == 1.0 else 1.0 - self._settings.recovery * measure

    def _infer(self) -> tuple[Floats, Ints]:
        peaks = np.array(self._settings.levels)
        return _memberships(self._measures, peaks, *self._layout.parts), self._no_sources


@compiled
def _memberships(measures: Floats, peaks: Floats, part_starts: Ints, parts: Ints) -> Floats:
    """Give each whole the mean of its parts' measures, and grade all by triangular fuzzy sets."""
    shares = np.zeros((len(measures), len(peaks)))
    for c in range(len(measures)):
        own = parts[part_starts[c] : part_starts[c + 1]]
        for side in range(2 if len(own) else 0):
            total = 0.0
            for part in own:
                total += measures[part, side]
            measures[c, side] = total / len(own)
        factor = min(peaks[-1], max(peaks[0], measures[c, BELIEF] - measures[c, DISBELIEF]))
        upper = 1
        while factor > peaks[upper]:
            upper += 1
        shares[c, upper] = (factor - peaks[upper - 1]) / (peaks[upper] - peaks[upper - 1])
        shares[c, upper - 1] = 1.0 - shares[c, upper]
    return shares
