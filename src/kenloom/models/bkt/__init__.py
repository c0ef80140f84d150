"""Bayesian knowledge tracing: Reye's dynamic network, with forgetting and per-item emissions."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Self
from weakref import WeakKeyDictionary

from kenloom.compiled import Floats
from kenloom.course.content import Course
from kenloom.models.bkt import kernel
from kenloom.models.bkt.parameters import NAMES, Parameters
from kenloom.models.bkt.tracer import BKTTracer, Tables, tables_for
from kenloom.models.fitted import FittedModel, Traced

if TYPE_CHECKING:
    import polars as pl

    from kenloom.logs import Log


class BKT(FittedModel):
    name = "bkt"

    def __init__(self, parameters: Parameters | None = None) -> None:
        self.parameters = parameters or Parameters()
        self._tables: WeakKeyDictionary[Course, Tables] = WeakKeyDictionary()

    def __repr__(self) -> str:
        concepts, items = self.parameters.concepts, self.parameters.items
        return f"<BKT fitted to {len(concepts)} concepts, {len(items)} items>"

    @property
    def fitted_to(self) -> tuple[Sequence[str], Sequence[str]]:
        return self.parameters.concepts, self.parameters.items

    def start(self, course: Course) -> BKTTracer:
        if course not in self._tables:
            self._tables[course] = tables_for(course, self.parameters)
        return BKTTracer(course, self._tables[course])

    def chances(self, log: "Log") -> Floats:
        return kernel.trace(*self.parameters.for_log(log))[0]

    def masteries(self, log: "Log") -> Traced:
        _, pairs, mastery = kernel.trace(*self.parameters.for_log(log))
        tagged = pairs[:, 1] < len(log.concept_ids)
        learner, concept, answers = pairs[tagged].T
        return Traced(learner, concept, answers, mastery[tagged])

    def table(self) -> "pl.DataFrame":
        """Each concept's prior, learn, forget, guess and slip."""
        return _frame("concept", list(self.parameters.concepts), self.parameters.by_concept)

    def item_table(self) -> "pl.DataFrame":
        """The guess and slip of each item that has its own."""
        return _frame("item", list(self.parameters.items), self.parameters.by_item)

    def to_data(self) -> dict[str, Any]:
        return self.parameters.to_data()

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        return cls(Parameters.from_data(data))


def _frame(noun: str, ids: list[str], values: Floats) -> "pl.DataFrame":
    import polars as pl

    columns = dict(zip(NAMES[-values.shape[1] :], values.T, strict=True))
    return pl.DataFrame({noun: pl.Series(ids, dtype=pl.String), **columns})
