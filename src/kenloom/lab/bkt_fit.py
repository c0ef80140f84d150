"""Knowledge tracing's parameters, by expectation-maximisation with momentum.

Each estimate is shrunk towards the level above: an item's to its concepts', a concept's to the
whole log's, and that to the defaults. So none reaches 0 or 1, and no start need be random.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from kenloom.compiled import Floats, Ints, in_place, inner, releasing_gil
from kenloom.errors import KenloomError, unknown
from kenloom.events import share
from kenloom.lab.shards import Progress, Shards
from kenloom.logs import Log
from kenloom.models.bkt import BKT, kernel
from kenloom.models.bkt.kernel import FORGET, GUESS, HITS, LEARN, SLIP, TRIES
from kenloom.models.bkt.parameters import (
    DEFAULTS,
    NAMES,
    Parameters,
    concepts_and_tags,
    safe_emissions,
    safe_rates,
    sequences,
)
from kenloom.models.layout import Lists

Fixed = Mapping[str, float | Mapping[str, float]]

START = np.array([0.4, 0.15, 0.05, 0.3, 0.12])
# The level above counts as this many tries.
CONCEPT_SHRINKAGE = 8.0
ITEM_SHRINKAGE = 8.0
MOMENTUM = 0.7
MOST_PASSES = 300
# Fitting stops when a pass gains less log likelihood than this, for each answer.
TOLERANCE = 4e-6
# Guess + slip, and learn + forget, take at most this share of the room below 1.
HEADROOM = 0.99


class Mixtures(NamedTuple):
    """For each row of guess and slip, the concepts that its answers rest on, and their shares."""

    starts: Ints
    concepts: Ints
    shares: Floats


def fit_bkt(
    shards: Shards,
    progress: Progress | None = None,
    *,
    forgets: bool = True,
    per_item: bool = True,
    fixed: Fixed | None = None,
) -> BKT:
    """`fixed` holds parameters at a value: `{"slip": 0.1, "guess": {"addition": 0.25}}`."""
    concepts, tags = concepts_and_tags(shards.vocabulary)
    held = _held_values(fixed or {}, concepts, forgets)
    asked = shards.total(_answers_by_row, per_item)
    mixtures, answers = _mixtures(asked, tags), asked.sum()

    # With no counts, every estimate is the start.
    counts = np.zeros((GUESS * len(concepts) + 2 * asked.shape[0], 2))
    table, point = _maximise(counts, START, held, mixtures, per_item)
    estimates = point.copy()
    for _ in range(MOST_PASSES):
        counts = shards.total(_expected_counts, tags, per_item, len(concepts), point)
        table, latest = _maximise(counts, DEFAULTS, held, mixtures, per_item)
        gain = _advance(point, estimates, latest, counts) / answers
        estimates = latest
        if gain < TOLERANCE:
            break
        if progress is not None:
            progress(max(0.0, math.log(gain) / math.log(TOLERANCE)) ** 2)

    items = np.flatnonzero(np.diff(mixtures.starts) * per_item)
    item_ids = shards.vocabulary.item_ids
    by_item = estimates[GUESS * len(concepts) :].reshape(-1, 2)[items]
    return BKT(
        Parameters(concepts, table[:-1], table[-1], [item_ids[n] for n in items.tolist()], by_item)
    )


def _held_values(fixed: Fixed, concepts: Sequence[str], forgets: bool) -> Floats:
    """A row for each concept and a last for the whole log, with NaN where a parameter is free."""
    if not isinstance(fixed, Mapping):
        raise KenloomError(f'fixed must be a mapping such as {{"slip": 0.1}}, not {fixed!r}.')
    held = np.full((len(concepts) + 1, len(NAMES)), np.nan)
    held[:, FORGET] = np.nan if forgets else 0.0
    number = {concept: n for n, concept in enumerate(concepts)}
    for name, values in fixed.items():
        if name not in NAMES:
            raise KenloomError(f"{unknown('parameter', name, NAMES)} Fix {', '.join(NAMES)}.")
        if not isinstance(values, Mapping):
            held[:, NAMES.index(name)] = share(name, values)
            continue
        for concept, value in values.items():
            if concept not in number:
                raise unknown("concept", concept, concepts)
            held[number[concept], NAMES.index(name)] = share(f"{name} of {concept!r}", value)
    if (inverted := np.nansum(held[:, GUESS:], axis=1) >= 1).any():
        raise KenloomError(
            f"The fixed guess + slip of {concepts[inverted.argmax()]!r} must be under 1, or a "
            "right answer would count against knowing it."
        )
    return held


def _rows(log: Log, per_item: bool) -> tuple[np.ndarray, int]:
    """Each answer's row of guess and slip, and how many rows there are."""
    if per_item:
        return log.item, len(log.item_ids)
    return log.combination, len(log.combination_starts) - 1


def _answers_by_row(log: Log, per_item: bool) -> csr_array:
    """How many answers each row has on each combination of concepts."""
    rows, count = _rows(log, per_item)
    shape = count, len(log.combination_starts) - 1
    return csr_array((np.ones(len(log)), (rows, log.combination)), shape=shape)


def _mixtures(asked: csr_array, tags: Lists) -> Mixtures:
    sizes = np.diff(tags.starts)
    weights = asked @ csr_array(((1.0 / sizes).repeat(sizes), tags.members, tags.starts))
    shares = weights.data / weights.sum(axis=1).repeat(np.diff(weights.indptr))
    return Mixtures(weights.indptr.astype(np.int64), weights.indices.astype(np.int64), shares)


def _expected_counts(log: Log, tags: Lists, per_item: bool, concepts: int, point: Floats) -> Floats:
    """`point` is the concepts' rates, then the rows of guess and slip, laid end to end."""
    rates = safe_rates(point[: GUESS * concepts].reshape(-1, GUESS))
    emissions = safe_emissions(point[GUESS * concepts :].reshape(-1, 2))
    return kernel.expected_counts(sequences(log, _rows(log, per_item)[0], tags), rates, emissions)


@inner
def _shrunk(hits: float, tries: float, above: float, shrinkage: float) -> float:
    return (hits + shrinkage * above) / (tries + shrinkage)


@inner
def _under_one(a: float, b: float, a_free: bool, b_free: bool) -> tuple[float, float]:
    """Scale the free ones of two chances down, until the two add up to less than 1."""
    movable = a * a_free + b * b_free
    room = HEADROOM * (1.0 - a * (not a_free) - b * (not b_free))
    if movable <= max(0.0, room):
        return a, b
    return a * room / movable if a_free else a, b * room / movable if b_free else b


@inner
def _estimate(counts: Floats, above: Floats, held: Floats, row: Floats) -> None:
    for n in range(len(row)):
        estimate = _shrunk(counts[n, HITS], counts[n, TRIES], above[n], CONCEPT_SHRINKAGE)
        row[n] = estimate if math.isnan(held[n]) else held[n]
    for a, b in ((LEARN, FORGET), (GUESS, SLIP)):
        row[a], row[b] = _under_one(row[a], row[b], math.isnan(held[a]), math.isnan(held[b]))


def _maximise(
    counts: Floats, defaults: Floats, held: Floats, mixtures: Mixtures, per_item: bool
) -> tuple[Floats, Floats]:
    """The table of concepts, with the whole log's row last; and the kernel's next point."""
    concepts = len(held) - 1
    of_rows = counts[GUESS * concepts :].reshape(-1, 2, 2)
    of_concepts = np.zeros((concepts, len(NAMES), 2))
    of_concepts[:, :GUESS] = counts[: GUESS * concepts].reshape(-1, GUESS, 2)
    _share_out(of_rows, *mixtures, of_concepts)
    table, emissions = np.empty_like(held), np.empty((len(of_rows), 2))
    _estimate_concepts(of_concepts, of_concepts.sum(axis=0), defaults, held, table)
    _estimate_rows(of_rows, *mixtures, table, held, per_item, emissions)
    return table, np.concatenate([table[:-1, :GUESS], emissions], axis=None)


@in_place
@releasing_gil
def _share_out(
    of_rows: Floats, starts: Ints, members: Ints, shares: Floats, of_concepts: Floats
) -> None:
    for row in range(len(of_rows)):
        for link in range(starts[row], starts[row + 1]):
            concept, part = members[link], shares[link]
            for n in range(2):
                of_concepts[concept, GUESS + n, HITS] += part * of_rows[row, n, HITS]
                of_concepts[concept, GUESS + n, TRIES] += part * of_rows[row, n, TRIES]


@in_place
@releasing_gil
def _estimate_concepts(
    of_concepts: Floats, overall: Floats, defaults: Floats, held: Floats, table: Floats
) -> None:
    _estimate(overall, defaults, held[-1], table[-1])
    for concept in range(len(of_concepts)):
        _estimate(of_concepts[concept], table[-1], held[concept], table[concept])


@in_place
@releasing_gil
def _estimate_rows(
    of_rows: Floats,
    starts: Ints,
    members: Ints,
    shares: Floats,
    table: Floats,
    held: Floats,
    per_item: bool,
    emissions: Floats,
) -> None:
    for row in range(len(of_rows)):
        guess = slip = 0.0
        own_guess = own_slip = False
        for link in range(starts[row], starts[row + 1]):
            concept = members[link]
            guess += shares[link] * table[concept, GUESS]
            slip += shares[link] * table[concept, SLIP]
            own_guess |= per_item and math.isnan(held[concept, GUESS])
            own_slip |= per_item and math.isnan(held[concept, SLIP])
        if own_guess:
            guess = _shrunk(of_rows[row, 0, HITS], of_rows[row, 0, TRIES], guess, ITEM_SHRINKAGE)
        if own_slip:
            slip = _shrunk(of_rows[row, 1, HITS], of_rows[row, 1, TRIES], slip, ITEM_SHRINKAGE)
        emissions[row, 0], emissions[row, 1] = _under_one(guess, slip, own_guess, own_slip)


@in_place
@releasing_gil
def _advance(point: Floats, previous: Floats, latest: Floats, counts: Floats) -> float:
    """Move `point` past the latest estimates. Returns the log likelihood that they gained on it."""
    gain = 0.0
    for n in range(len(point)):
        chance = latest[n]
        gain += counts[n, TRIES] * (chance - point[n]) ** 2 / (2 * chance * (1 - chance) + 1e-12)
        step = MOMENTUM * (chance - previous[n])
        point[n] = chance + max(-chance / 2, min((1 - chance) / 2, step))
    return gain
