"""adlete's model: evidence is pooled into each competency, and a whole follows from its parts."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from kenloom.compiled import Flags, Floats, Ints, compiled, in_place, inner
from kenloom.course.content import Course
from kenloom.models.graded import ADVANCED, Configured, GradedTracer
from kenloom.models.layout import layout_of

if TYPE_CHECKING:
    from kenloom.course.model_settings import PoolingSettings

TOP_GRADE = 3


class Plan(NamedTuple):
    settings: "PoolingSettings"
    effect: Floats
    """By item: the effect size times its complexity."""
    row_starts: Ints
    rows: Floats
    """The experts' tables end to end, each with its parents in the order of the whole's parts."""


class Pooling(Configured[Plan]):
    name = "pooling"

    def start(self, course: Course) -> "PoolingTracer":
        return PoolingTracer(course, self.plan(course))

    def _plan(self, settings: "PoolingSettings", course: Course) -> Plan:
        complexity = np.array([settings.complexity.get(item, 1.0) for item in course.counted_items])
        tables = [np.empty((0, TOP_GRADE + 1))] * len(course.concepts)
        for whole, table in settings.tables.items():
            axes = [table.parents.index(part) for part in course.graph.parts[whole]]
            rows = np.reshape(table.rows, [TOP_GRADE + 1] * (len(axes) + 1))
            rows = rows.transpose(*axes, -1).reshape(-1, TOP_GRADE + 1)
            tables[layout_of(course).concept_number[whole]] = rows / rows.sum(1, keepdims=True)
        starts = np.cumsum([0, *map(len, tables)], dtype=np.int64)
        rows = np.concatenate([np.empty((0, TOP_GRADE + 1)), *tables])
        return Plan(settings, settings.effect * complexity, starts, rows)


class PoolingTracer(GradedTracer):
    def __init__(self, course: Course, plan: Plan) -> None:
        super().__init__(course)
        self._settings, self._effect, self._plan = plan.settings, plan.effect, plan
        count, prior = len(self._layout.concepts), np.array(plan.settings.prior)
        self._shares = np.tile(prior / prior.sum(), (count, 1))
        self._changed = np.ones(count, np.bool_)
        self._pages: set[tuple[int, str]] = set()

    def _answer(
        self, concept: int, share: float, item: int, difficulty: float, score: float
    ) -> None:
        if step := self._settings.step:
            # Otherwise a right answer to an easy task would lower the belief.
            difficulty = min(1.0, max(difficulty, to_value(self._shares[concept]) + step))
        luck = self._layout.guess[item] * score
        self._pool(concept, score * difficulty, self._effect[item] * share * (1.0 - luck))

    def _assess(self, concept: int, grade: int, by: str) -> None:
        settings = self._settings
        weight = settings.self_assessment if by == "self" else settings.teacher
        self._pool(concept, grade / TOP_GRADE, weight)

    def _read(self, concept: int, page: str, seconds: float | None) -> None:
        value = ADVANCED / TOP_GRADE
        if (concept, page) not in self._pages and to_value(self._shares[concept]) < value:
            self._pages.add((concept, page))
            self._pool(concept, value, self._settings.reading)

    def _pool(self, concept: int, value: float, weight: float) -> None:
        pool(self._shares[concept], value, min(1.0, weight))
        self._changed[concept] = True

    def _infer(self) -> tuple[Floats, Ints]:
        plan = self._plan
        _sum_up(self._shares, self._changed, *self._layout.parts, plan.row_starts, plan.rows)
        return self._shares.copy(), self._no_sources


@inner
def _share_of(grade: int, value: float) -> float:
    return max(0.0, 1.0 - abs(grade - value * TOP_GRADE))


def to_value(shares: Floats) -> float:
    _, beginner, advanced, expert = shares.tolist()
    return float(beginner + 2 * advanced + 3 * expert) / TOP_GRADE


@in_place
def pool(shares: Floats, value: float, weight: float) -> None:
    """Linear opinion pooling of a belief with evidence of this value."""
    for grade in range(TOP_GRADE + 1):
        shares[grade] += weight * (_share_of(grade, value) - shares[grade])


@compiled
def _sum_up(
    shares: Floats, changed: Flags, part_starts: Ints, parts: Ints, row_starts: Ints, rows: Floats
) -> None:
    """Infer each whole above a change, by its experts' table or as the mean of its parts' grades.

    The mean of n parts depends only on their sum, which a convolution gives without 4^n rows.
    """
    for whole in range(len(shares)):
        first, end, stale = part_starts[whole], part_starts[whole + 1], False
        for link in range(first, end):
            stale |= changed[parts[link]]
        if not stale:
            continue
        changed[whole] = True
        if row_starts[whole + 1] > row_starts[whole]:
            table = rows[row_starts[whole] : row_starts[whole + 1]]
            _by_table(shares, whole, parts[first:end], table)
            continue
        sums = np.empty(1)
        sums[0] = 1.0
        for link in range(first, end):
            sums = _convolved(sums, shares[parts[link]])
        for grade in range(TOP_GRADE + 1):
            shares[whole, grade] = 0.0
            for total in range(len(sums)):
                shares[whole, grade] += sums[total] * _share_of(grade, total / (len(sums) - 1))
    changed[:] = False


@compiled
def _by_table(shares: Floats, whole: int, parts: Ints, table: Floats) -> None:
    """A row's number, written in base four, is the grades of the parts."""
    shares[whole] = 0.0
    for row in range(len(table)):
        chance, digits = 1.0, row
        for part in parts[::-1]:
            chance *= shares[part, digits % (TOP_GRADE + 1)]
            digits //= TOP_GRADE + 1
        for grade in range(TOP_GRADE + 1):
            shares[whole, grade] += chance * table[row, grade]


@compiled
def _convolved(sums: Floats, shares: Floats) -> Floats:
    wider = np.zeros(len(sums) + TOP_GRADE)
    for grade in range(TOP_GRADE, -1, -1):
        shifted, share = wider[grade:], shares[grade]
        for total in range(len(sums)):
            shifted[total] += sums[total] * share
    return wider
