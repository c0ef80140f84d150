"""The filter's parameters, and their values for given concepts and items."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np

from kenloom.compiled import Floats, Ints
from kenloom.models.fitted import find

KINDS = ("ability", "fast ability", "concept", "fast concept", "item")
RATES = (
    *("variance", "use decay", "step decay", "minute decay", "week decay"),
    *("gain", "drift", "success gain", "forgetting"),
)

# By kind and rate, in the order above. `python -m benchmarks.defaults` searches for them.
DEFAULT_RATES = np.array(
    [
        [1.685, 0.001, 0.001, 0.001, 0.021, 0.000, 0.001, 0.000, 0.000],
        [0.149, 0.173, 0.001, 0.524, 0.011, 0.000, 0.001, 0.000, 0.000],
        [1.948, 0.023, 0.001, 0.046, 0.445, 0.128, 0.182, 0.031, 0.488],
        [0.222, 0.076, 0.814, 0.185, 0.018, -0.018, 0.010, 0.169, 0.000],
        [1.925, 0.066, 0.003, 0.004, 0.028, 0.170, 0.008, 0.131, 0.000],
    ]
)
# The rates that still apply in a test, which teaches nothing. Time passes there as anywhere.
IN_A_TEST = np.isin(RATES, ("variance", "minute decay", "week decay", "forgetting"))
# Log-odds between an author's difficulty 0 and difficulty 1.
DIFFICULTY_SPAN = 4.0


@dataclass(frozen=True, eq=False)
class Parameters:
    """Easiness is in log-odds: the sum of a global, a concept, a combination and an item term.

    Whatever is not listed here has a term of 0 and the rates of its kind.
    """

    rates: Floats = field(default_factory=DEFAULT_RATES.copy)
    easiness: float = 0.0
    unseen_item_variance: float = 0.3
    graph_trust: float = 1.0
    """The share, from 0 to 1, of what the prerequisites imply that is believed."""
    from_a_test: bool = False
    """Whether the log was of one test, so that other logs are taken for tests too."""

    concepts: Sequence[str] = ()
    concept_easiness: Floats = field(default_factory=lambda: np.zeros(0))
    concept_offset: Floats = field(default_factory=lambda: np.zeros(0))
    """How much easier a concept's questions were, as they came, than its own term says."""
    concept_rates: Floats = field(default_factory=lambda: np.zeros((0, 2, len(RATES))))
    """By concept, slow or fast component, and rate."""

    combinations: Sequence[tuple[str, ...]] = ()
    combination_easiness: Floats = field(default_factory=lambda: np.zeros(0))

    items: Sequence[str] = ()
    item_easiness: Floats = field(default_factory=lambda: np.zeros(0))
    item_variance: Floats = field(default_factory=lambda: np.zeros(0))
    item_discrimination: Floats = field(default_factory=lambda: np.zeros(0))
    item_gain: Floats = field(default_factory=lambda: np.zeros(0))
    presented: Floats = field(default_factory=lambda: np.zeros((0, 3)))
    """By item, if fitted with a course: its mean difficulty, its guess, and whether generated."""

    def rates_for(self, concepts: Sequence[str]) -> Floats:
        """The kernel's table of rates for these concepts."""
        own = np.concatenate([self.concept_rates, self.rates[None, 2:4]])
        return rate_table(self.rates, own[find(concepts, self.concepts)])

    def typical_for(self, concepts: Sequence[str]) -> Floats:
        """The easiness of each concept's typical item, as learners typically meet it.

        A fit may trade easiness for a large gain on repeated items. The offset keeps that trade
        out of the grades.
        """
        own = self.concept_easiness + self.concept_offset
        usual = self.concept_offset.sum() / max(1, len(own))
        return self.easiness + np.append(own, usual)[find(concepts, self.concepts)]

    def easiness_of(self, combinations: Sequence[tuple[str, ...]]) -> Floats:
        """The easiness of a typical item on each sorted set of concepts."""
        term = dict(zip(self.concepts, self.concept_easiness.tolist(), strict=True))
        means = [sum(term.get(c, 0.0) for c in cs) / max(1, len(cs)) for cs in combinations]
        own = np.append(self.combination_easiness, 0.0)[find(combinations, self.combinations)]
        return np.asarray(self.easiness + own + means)

    def item_terms(self, items: Sequence[str]) -> tuple[Ints, Floats]:
        """Each item's place here (or UNSEEN), and its row for the kernel, with no guess yet."""
        places = find(items, self.items)
        own = self.item_easiness, self.item_variance, self.item_discrimination, self.item_gain
        rows = np.vstack([np.column_stack(own), [0.0, self.unseen_item_variance, 1.0, 0.0]])
        return places, np.pad(rows[places], ((0, 0), (0, 2)))

    def to_data(self) -> dict[str, Any]:
        return {k: v.tolist() if isinstance(v, np.ndarray) else v for k, v in vars(self).items()}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        concepts, items = list(map(str, data["concepts"])), list(map(str, data["items"]))
        combinations = [tuple(map(str, names)) for names in data["combinations"]]

        def numbers(name: str, *shape: int) -> Floats:
            values = np.array(data[name], dtype=np.float64).reshape(shape)
            if not np.isfinite(values).all():
                raise ValueError(f"{name} holds a value that is not a finite number")
            return values

        if not isinstance(data["from_a_test"], bool):
            raise ValueError("from_a_test is neither true nor false")
        return cls(
            numbers("rates", len(KINDS), len(RATES)),
            float(numbers("easiness")),
            float(numbers("unseen_item_variance")),
            float(numbers("graph_trust").clip(0.0, 1.0)),
            data["from_a_test"],
            concepts,
            numbers("concept_easiness", len(concepts)),
            numbers("concept_offset", len(concepts)),
            numbers("concept_rates", len(concepts), 2, len(RATES)),
            combinations,
            numbers("combination_easiness", len(combinations)),
            items,
            numbers("item_easiness", len(items)),
            numbers("item_variance", len(items)),
            numbers("item_discrimination", len(items)),
            numbers("item_gain", len(items)),
            numbers("presented", len(items) if data["presented"] else 0, 3),
        )


def from_format_1(data: Mapping[str, Any]) -> dict[str, Any]:
    """What format 2 added takes the values at which it has no effect on predictions."""

    def widened(rates: Any) -> Floats:
        return np.pad(np.array(rates, np.float64).reshape(-1, 7), ((0, 0), (0, len(RATES) - 7)))

    return {
        **data,
        "rates": widened(data["rates"]),
        "concept_rates": widened(data["concept_rates"]),
        "concept_offset": np.zeros(len(data["concepts"])),
        "item_discrimination": np.ones(len(data["items"])),
        "item_gain": np.zeros(len(data["items"])),
        "graph_trust": 1.0,
        "from_a_test": False,
    }


def rate_table(by_kind: Floats, by_concept: Floats) -> Floats:
    """Rates in the kernel's order of rows."""
    return np.concatenate([by_kind[:2], by_concept[:, 0], by_concept[:, 1], by_kind[4:]])
