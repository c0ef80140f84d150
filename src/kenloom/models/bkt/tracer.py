"""One learner under knowledge tracing, with implication by the course's graph."""

from typing import NamedTuple

import numpy as np

from kenloom.compiled import Floats, Ints, compiled, in_place
from kenloom.course.content import DEFAULT_DIFFICULTY, Course
from kenloom.events import Answer, Assessment
from kenloom.models.bkt import kernel
from kenloom.models.bkt.kernel import GUESS, LEARN, ODDS, PRIOR, RATIO, chance_of
from kenloom.models.bkt.parameters import Parameters, mean_over, safe_emissions, safe_rates
from kenloom.models.fitted import UNSEEN, find
from kenloom.models.implication import imply
from kenloom.models.layout import layout_of
from kenloom.models.protocol import Estimate, Evidence, Grades

# Log-odds of success between difficulty 0 and difficulty 1.
DIFFICULTY_SPAN = 4.0
# Neither a high fitted prior nor reading may make a concept known.
UNTESTED_CEILING = 0.5
MASTERY_OF_GRADE = {"novice": 0.02, "beginner": 0.25, "advanced": 0.9, "expert": 0.99}
TINY = 1e-9
# A teacher's judgement moves a belief this share of the way, and is worth this many answers.
JUDGED_SHARE, JUDGED_ANSWERS = 0.95, 10.0


class Tables(NamedTuple):
    """The parameters as they apply to one course. All of its learners share them."""

    rates: Floats
    baseline: Floats
    emissions: Floats
    """By item: guess, slip, the difficulty at which they hold, and the share of lucky picks."""


def tables_for(course: Course, parameters: Parameters) -> Tables:
    layout = layout_of(course)
    table = parameters.of_concepts(layout.concepts)
    emissions = mean_over(layout.tags, table[:, GUESS:])
    own = find(layout.items, parameters.items)
    fitted = own != UNSEEN
    emissions[fitted] = parameters.by_item[own[fitted]]
    emissions = safe_emissions(emissions)
    luck = layout.guess.clip(max=1.0 - 1e-9)  # Even with every option right, one can give up.
    if parameters.concepts:
        # A fitted guess holds the luck of a choice already, and needs only to reach that floor.
        luck = np.maximum(0.0, (luck - emissions[:, 0]) / (1.0 - emissions[:, 0])) * ~fitted
    holds_at = np.where(fitted, layout.difficulty, DEFAULT_DIFFICULTY)
    baseline = table[:, PRIOR].clip(TINY, UNTESTED_CEILING)
    return Tables(safe_rates(table), baseline, np.column_stack([emissions, holds_at, luck]))


class BKTTracer:
    def __init__(self, course: Course, tables: Tables) -> None:
        self._course, self._layout, self._tables = course, layout_of(course), tables
        self._odds = _odds(tables.rates[:, PRIOR])
        self._own = tables.baseline.copy()
        """Mastery by each concept's own evidence."""
        self._answers, self._read = np.zeros((2, len(self._own)))
        self._inferred: tuple[Floats, Ints, Floats] | None = None

    def observe(self, evidence: Evidence) -> None:
        self._inferred = None
        if isinstance(evidence, Answer):
            self._answer(evidence)
        elif isinstance(evidence, Assessment):
            self._assess(evidence)
        else:
            for concept in self._course.pages[evidence.page].teaches:
                self._read[self._layout.concept_number[concept]] = 1.0

    def estimate(self, at: float) -> Estimate:
        mastery, source, _ = self._infer()

        def grades(concept: int) -> Grades:
            # Two states say nothing of degree, so the surer a state, the further out its grade.
            known = float(mastery[concept])
            return (1 - known) ** 2, known * (1 - known), known * (1 - known), known**2

        return Estimate(mastery, mastery, source, grades)

    def chances(self, items: Ints, difficulties: Floats, at: float) -> Floats:
        layout = self._layout
        return _chances(self._infer()[2], self._tables.emissions, items, difficulties, *layout.tags)

    def _answer(self, answer: Answer) -> None:
        layout, rates = self._layout, self._tables.rates
        item = layout.item_number[answer.item]
        concepts = layout.tags.of(item)
        shown = layout.difficulty[item] if answer.difficulty is None else answer.difficulty
        ratio = kernel.likelihood_ratio(
            answer.score, *_presented(self._tables.emissions, item, shown)
        )
        tape = np.empty((len(concepts), 2))
        kernel.observe(self._odds, rates, concepts, 0, len(concepts), ratio, tape, 0)
        for concept, seen in zip(concepts.tolist(), tape.tolist(), strict=True):
            learned = kernel.transition(seen[ODDS] * seen[RATIO], rates[concept, LEARN], 0.0)
            self._note(concept, chance_of(learned))
            self._answers[concept] += (1.0 - layout.guess[item]) / len(concepts)

    def _assess(self, assessment: Assessment) -> None:
        concept = self._layout.concept_number[assessment.concept]
        mastery = self._own[concept]
        mastery += JUDGED_SHARE * (MASTERY_OF_GRADE[assessment.grade] - mastery)
        self._odds[concept] = mastery / (1.0 - mastery)
        self._note(concept, mastery)
        self._answers[concept] = max(self._answers[concept], JUDGED_ANSWERS)

    def _note(self, concept: int, mastery: float) -> None:
        self._own[concept] = min(1.0 - TINY, max(TINY, mastery))

    def _infer(self) -> tuple[Floats, Ints, Floats]:
        """Mastery, its sources, and the odds for the next answer as inference shifts them."""
        if self._inferred is None:
            layout, tables = self._layout, self._tables
            mastery, source = imply(
                self._own, tables.baseline, self._answers, layout.prerequisites, layout.parts
            )
            # Reading is one chance to learn, however often it is repeated.
            read = mastery + self._read * tables.rates[:, LEARN] * (1.0 - mastery)
            mastery = np.maximum(mastery, np.minimum(read, UNTESTED_CEILING))
            shift = _odds(mastery.clip(TINY, 1.0 - TINY)) / _odds(self._own)
            self._inferred = mastery, source, self._odds * shift
        return self._inferred


def _odds(chances: Floats) -> Floats:
    return chances / (1.0 - chances)


@in_place
def _presented(emissions: Floats, item: int, difficulty: float) -> tuple[float, float]:
    """An item's guess and slip when it is asked at this difficulty."""
    guess, slip, holds_at, luck = emissions[item]
    ease = np.exp(DIFFICULTY_SPAN * (holds_at - difficulty))
    guess = chance_of(guess / (1.0 - guess) * ease)
    slip = chance_of(slip / (1.0 - slip) / ease)
    return luck + (1.0 - luck) * guess, (1.0 - luck) * slip


@compiled
def _chances(
    odds: Floats, emissions: Floats, items: Ints, difficulties: Floats, tag_starts: Ints, tags: Ints
) -> Floats:
    chances = np.empty(len(items))
    for n, item in enumerate(items):
        first, end = tag_starts[item], tag_starts[item + 1]
        mastery = 0.0
        for tag in range(first, end):
            mastery += chance_of(odds[tags[tag]]) / (end - first)
        guess, slip = _presented(emissions, item, difficulties[n])
        chances[n] = kernel.success(mastery, guess, slip)
    return chances
