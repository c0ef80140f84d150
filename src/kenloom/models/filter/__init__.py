"""The default model: a Gaussian filter over a learner's answers, then implication by the graph."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Self
from weakref import WeakKeyDictionary

import numpy as np

from kenloom.compiled import Floats
from kenloom.course.content import DEFAULT_DIFFICULTY, Course
from kenloom.models.filter import levels, passes
from kenloom.models.filter.kernel import (
    DISCRIMINATION,
    EASINESS,
    GENERATED,
    GUESS,
    ITEM_VARIANCE,
    new_state,
)
from kenloom.models.filter.parameters import (
    DIFFICULTY_SPAN,
    IN_A_TEST,
    RATES,
    Parameters,
    from_format_1,
)
from kenloom.models.filter.tracer import FilterTracer, Tables
from kenloom.models.fitted import UNSEEN, FittedModel, Traced, find
from kenloom.models.layout import layout_of

if TYPE_CHECKING:
    import polars as pl

    from kenloom.logs import Log


class Filter(FittedModel):
    name = "filter"

    def __init__(self, parameters: Parameters | None = None) -> None:
        self.parameters = parameters or Parameters()
        self._tables: WeakKeyDictionary[Course, Tables] = WeakKeyDictionary()

    def __repr__(self) -> str:
        parameters = self.parameters
        return (
            f"<Filter fitted to {len(parameters.concepts)} concepts, {len(parameters.items)} items>"
        )

    @property
    def fitted_to(self) -> tuple[Sequence[str], Sequence[str]]:
        return self.parameters.concepts, self.parameters.items

    def start(self, course: Course) -> FilterTracer:
        if course not in self._tables:
            self._tables[course] = self._for_course(course)
        return FilterTracer(course, self._tables[course])

    def chances(self, log: "Log") -> Floats:
        return passes.chances(passes.rows_of(log), self.terms_for(log))

    def standings(self, log: "Log") -> passes.Standings:
        concepts = passes.concept_table(
            log, passes.uses_of(log), self.parameters.typical_for(log.concept_ids)
        )
        return passes.standings(passes.rows_of(log), self.terms_for(log), concepts)

    def masteries(self, log: "Log") -> Traced:
        rows, concepts = log.tags()
        learners = log.learner[rows].astype(np.int64)
        pairs = learners * len(log.concept_ids) + concepts
        _, first, answers = np.unique(pairs, return_index=True, return_counts=True)
        order = first.argsort()
        first, mastery = first[order], self.standings(log).at_end
        return Traced(learners[first], concepts[first], answers[order], mastery[first])

    def table(self) -> "pl.DataFrame":
        import polars as pl

        parameters = self.parameters
        columns = {
            "concept": pl.Series(parameters.concepts, dtype=pl.String),
            "easiness": parameters.typical_for(parameters.concepts),
        }
        for speed, prefix in enumerate(("", "fast_")):
            for rate, name in enumerate(RATES):
                columns[prefix + name.replace(" ", "_")] = parameters.concept_rates[:, speed, rate]
        return pl.DataFrame(columns)

    def item_table(self) -> "pl.DataFrame":
        """What each item adds to its concepts' parameters."""
        import polars as pl

        parameters = self.parameters
        columns = {
            "item": pl.Series(parameters.items, dtype=pl.String),
            "easiness": parameters.item_easiness,
            "discrimination": parameters.item_discrimination,
            "repeat_gain": parameters.item_gain,
        }
        return pl.DataFrame(columns)

    def to_data(self) -> dict[str, Any]:
        return self.parameters.to_data()

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        return cls(Parameters.from_data(from_format_1(data) if data.get("format") == 1 else data))

    def _for_course(self, course: Course) -> Tables:
        parameters, layout = self.parameters, layout_of(course)
        places, items = parameters.item_terms(layout.items)
        tags = [tuple(sorted(item.concepts)) for item in course.counted_items.values()]
        # Fitted without the course, an item's term has absorbed its difficulty and its guess.
        absorbed = (places != UNSEEN) & (len(parameters.presented) == 0)
        reference = np.where(absorbed, layout.difficulty, DEFAULT_DIFFICULTY)
        items[:, EASINESS] += parameters.easiness_of(tags) + DIFFICULTY_SPAN * reference
        items[:, GUESS], items[:, GENERATED] = (
            np.where(absorbed, 0.0, layout.guess),
            layout.generated,
        )

        # A concept that was not fitted is as easy as its author says that its questions are.
        each = (DEFAULT_DIFFICULTY - layout.difficulty).repeat(np.diff(layout.tags.starts))
        total, count = (
            np.bincount(layout.tags.members, w, len(layout.concepts)) for w in (each, None)
        )
        unfitted = find(layout.concepts, parameters.concepts) == UNSEEN
        typical = parameters.typical_for(layout.concepts)
        typical += unfitted * DIFFICULTY_SPAN * total / count.clip(1)
        concepts = levels.concept_table(typical, layout.tags, layout.generated)
        single = np.flatnonzero(np.diff(layout.tags.starts) == 1)
        tested = layout.tags.members[layout.tags.starts[single]]
        alone = concepts[tested, levels.SHARE] == 1.0
        described = items[:, [EASINESS, ITEM_VARIANCE, GUESS, DISCRIMINATION]]
        described[:, 0] -= DIFFICULTY_SPAN * layout.difficulty
        concepts[tested[alone], levels.EASINESS :] = described[single[alone]]

        rates, nothing = parameters.rates_for(layout.concepts), np.zeros_like(concepts)
        baseline = levels.survey(new_state(rates, 0), rates, concepts, nothing, 0, 0.0)[0]
        return Tables(rates, rates * IN_A_TEST, concepts, baseline, parameters.graph_trust, items)

    def terms_for(self, log: "Log") -> passes.Terms:
        parameters = self.parameters
        places, items = parameters.item_terms(log.item_ids)
        if log.presented is not None:
            items[:, GUESS], items[:, GENERATED] = log.presented.guess, log.presented.generated
        elif len(parameters.presented):
            usual = np.vstack([parameters.presented, [DEFAULT_DIFFICULTY, 0.0, 0.0]])[places]
            items[:, EASINESS] -= DIFFICULTY_SPAN * (usual[:, 0] - DEFAULT_DIFFICULTY)
            items[:, GUESS:] = usual[:, 1:]
        rates = parameters.rates_for(log.concept_ids) * (IN_A_TEST | (not parameters.from_a_test))
        return passes.Terms(rates, parameters.easiness_of(log.combinations), items)
