"""Kinds of simulated learner. The ranges are wide, so that no engine can be tuned to match them."""

from dataclasses import dataclass
from os import PathLike
from random import Random
from typing import Literal, NamedTuple, Self

from kenloom.errors import KenloomError
from kenloom.models import FittedModel, load_model

Range = float | tuple[float, float]
"""A value for all learners, or the two ends between which each learner's is drawn evenly."""

# No policy could finish a concept that is never learned, so none could be compared on it.
SLOWEST_RATE = 0.02


def draw(values: Range, rng: Random) -> float:
    return rng.uniform(*values) if isinstance(values, tuple | list) else values


class ConceptRates(NamedTuple):
    """What knowledge tracing says of one concept."""

    prior: float
    learn: float
    guess: float
    slip: float


@dataclass(frozen=True, kw_only=True)
class Forgetting:
    """Recall halves with each half-life, and a recall that took effort lengthens it."""

    first_days: Range = (8.0, 40.0)
    brought_days: Range = (100.0, 400.0)
    rehearsal: Range = (0.0, 0.7)
    """How much solving a task counts as practice of its concept's direct prerequisites."""


@dataclass(frozen=True, kw_only=True)
class Family:
    sudden: Range = (0.0, 1.0)
    """The share of concepts that click at once. The rest grow gradually."""
    rate: Range = (0.12, 0.45)
    """The chance that a task makes a concept click, or the share of the gap that it closes."""
    rate_spread: Range = (0.2, 0.7)
    """How far each concept's rate strays from that: the standard deviation of its logarithm."""
    blocked_pace: Range = (0.1, 0.9)
    """The share of the rate that is left while a prerequisite is missing."""
    luck: Range = (0.03, 0.3)
    """The chance of a right answer with no skill, beyond any guessing that an item declares."""
    slip: Range = (0.02, 0.18)
    item_spread: Range = (0.3, 1.0)
    """How unequal items are, beyond what they declare: a standard deviation in log odds."""
    background: Literal["steady", "goal-led", "patchy"] = "steady"
    forgetting: Forgetting | None = None
    wrong_arcs: float = 0.0
    """The share of the course's arcs that do not hold, with as many true ones missing from it."""
    graph_given: bool = True
    fitted: tuple[tuple[str, ConceptRates], ...] = ()
    """A fitted model's concepts. They replace `background`, the rates, `luck` and `slip`."""

    @classmethod
    def from_model(cls, model: FittedModel | str | PathLike[str]) -> Self:
        """Learners who learn and answer as a fitted `bkt` model says, but do not forget."""
        fitted = model if isinstance(model, FittedModel) else load_model(model)
        if fitted.name != "bkt" or (table := fitted.table()).is_empty():
            raise KenloomError(
                "Simulated learners can be made only from a `bkt` model that was fitted to a log, "
                "as by: kenloom fit LOG --model bkt --no-forgets --out FILE"
            )
        rows = table.select("concept", *ConceptRates._fields).rows()
        concepts = tuple((concept, ConceptRates(*rates)) for concept, *rates in rows)
        return cls(sudden=1.0, blocked_pace=1.0, item_spread=0.0, fitted=concepts)


FAMILIES = {
    "varied": Family(),
    "sudden": Family(sudden=1.0),
    "gradual": Family(sudden=0.0),
    "goal-led": Family(background="goal-led"),
    "patchy": Family(background="patchy"),
    "guessing": Family(luck=0.3),
    "forgetting": Family(forgetting=Forgetting()),
    "wrong-arcs": Family(wrong_arcs=0.2),
    "no-graph": Family(graph_given=False),
}
