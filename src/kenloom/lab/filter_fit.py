"""Fitting the filter: descent on next-answer log loss, with every term shrunk to the one above.

The unknowns are one vector of departures from the defaults. Each step looks at a batch of the
learners. Rates bear on every answer and overlap heavily, so they move as in Adam. An item's own
terms rest on few answers, so they move by their curvature, as in Newton's method. After each pass
over the log, the priors are re-estimated (empirical Bayes).
"""

from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array

from kenloom.compiled import Floats
from kenloom.lab.filter_gradient import Slopes, add_slopes
from kenloom.lab.graph_trust import with_graph_trust
from kenloom.lab.shards import Progress, Shards
from kenloom.logs import Log
from kenloom.models.filter import Filter, passes
from kenloom.models.filter.kernel import DISCRIMINATION, GAIN, ITEM_GAIN, RATE_COLUMNS, SUCCESS_GAIN
from kenloom.models.filter.parameters import DEFAULT_RATES, IN_A_TEST, Parameters, rate_table

BATCHES, STEPS = 8, 160
STEP_SIZE, NEWTON_STEP, LONGEST_STEP = 0.1, 0.2, 0.3
MOMENTUM, SCALE_MEMORY = 0.8, 0.95

# Prior standard deviations. Rates depart on a log scale, but for the gains, which may be negative.
KIND_SPREAD, KIND_GAIN_SPREAD = 0.7, 0.2
CONCEPT_SPREAD, CONCEPT_GAIN_SPREAD = 0.6, 0.08
GLOBAL_SPREAD = 0.7
# These are only first guesses, each of which counts as three terms when it is re-estimated.
EASINESS_SPREAD, DISCRIMINATION_SPREAD, ITEM_GAIN_SPREAD = 0.5, 0.2, 0.2
FIRST_GUESS_WEIGHT = 3.0
# An item with fewer answers learns only its easiness. With so few, its discrimination would act
# as a second easiness that escapes the prior, and would distort the fitted rates.
ANSWERS_FOR_OWN_SHAPE = 30
# A log is of one test if its learners answer this share of all the items, each after the last.
IN_ONE_ORDER = 0.8

_IS_GAIN = np.isin(np.arange(RATE_COLUMNS), (GAIN, SUCCESS_GAIN))


class Unknowns(NamedTuple):
    """Views into one vector."""

    kind_rates: Floats
    concept_rates: Floats
    overall: Floats
    concepts: Floats
    combinations: Floats
    items: Floats
    log_discriminations: Floats
    item_gains: Floats


class Objective:
    """The negative log posterior."""

    def __init__(self, shards: Shards) -> None:
        self.shards, log = shards, shards.vocabulary
        concepts, sizes = len(log.concept_ids), np.diff(log.combination_starts)
        by_concept, by_item = (concepts, 2, RATE_COLUMNS), [(len(log.item_ids),)] * 3
        self._shapes = [DEFAULT_RATES.shape, by_concept, (1,), (concepts,), (len(sizes),), *by_item]
        self._ends = np.cumsum([0, *(np.prod(shape, dtype=int) for shape in self._shapes)]).tolist()
        shares = (1.0 / np.maximum(sizes, 1)).repeat(sizes)
        self._averaging = csr_array(
            (shares, log.combination_concepts, log.combination_starts), (len(sizes), concepts)
        )
        self._sharing = [self._averaging.power(order).T.tocsr() for order in (1, 2)]
        # A set of one concept needs no term besides that concept's.
        self.is_mixed = sizes != 1
        self.is_test = _is_test(shards)
        answered = shards.total(_item_totals)[0] >= ANSWERS_FOR_OWN_SHAPE
        self._learns = np.array([np.ones_like(answered), answered, answered])
        self._applies = IN_A_TEST | (not self.is_test)

        self.first_spread = np.full(self._ends[-1], EASINESS_SPREAD)
        prior = self.split(self.first_spread)
        prior.kind_rates[:] = np.where(_IS_GAIN, KIND_GAIN_SPREAD, KIND_SPREAD)
        prior.concept_rates[:] = np.where(_IS_GAIN, CONCEPT_GAIN_SPREAD, CONCEPT_SPREAD)
        prior.overall[:] = GLOBAL_SPREAD
        prior.log_discriminations[:], prior.item_gains[:] = DISCRIMINATION_SPREAD, ITEM_GAIN_SPREAD
        self.prior_variance = self.first_spread**2
        self.item_variance = np.full(len(log.item_ids), Parameters.unseen_item_variance)
        self.first_own_term = self._ends[Unknowns._fields.index("combinations")]

    def split(self, vector: Floats) -> Unknowns:
        spans = zip(self._ends, self._ends[1:], self._shapes, strict=False)
        return Unknowns(*(vector[first:end].reshape(shape) for first, end, shape in spans))

    def rates(self, unknowns: Unknowns) -> tuple[Floats, Floats]:
        """By kind, and by concept."""
        by_kind = _departed(DEFAULT_RATES, unknowns.kind_rates)
        return by_kind, _departed(by_kind[2:4], unknowns.concept_rates)

    def terms(self, vector: Floats) -> passes.Terms:
        unknowns, log = self.split(vector), self.shards.vocabulary
        rates = rate_table(*self.rates(unknowns)) * self._applies
        easiness = self._averaging @ unknowns.concepts + self.is_mixed * unknowns.combinations
        own = unknowns.items, self.item_variance, np.exp(unknowns.log_discriminations)
        presented = log.presented[1:] if log.presented else np.zeros((2, len(log.item_ids)))
        items = np.column_stack([*own, unknowns.item_gains, *presented])
        return passes.Terms(rates, unknowns.overall + easiness, items)

    def slopes(self, vector: Floats, batch: tuple[float, float]) -> tuple[Floats, Floats]:
        """The loss's gradient and curvature, over the learners whose draws are in `batch`."""
        terms = self.terms(vector)
        slopes = _as_slopes(self.shards.total(_measure, terms, batch), terms)
        return self._gather(slopes, terms.rates, 1), self._gather(slopes, terms.rates, 2)

    def _gather(self, slopes: Slopes, rates: Floats, order: int) -> Floats:
        """The chain rule from the kernel's tables to the unknowns, for either derivative."""
        by_row = slopes.rates[..., order - 1] * np.where(_IS_GAIN, self._applies, rates) ** order
        by_concept = by_row[2:-1].reshape(2, -1, RATE_COLUMNS)
        by_combination = slopes.combinations[:, order - 1]
        pieces: list[Any] = [
            np.concatenate([by_row[:2], by_concept.sum(axis=1), by_row[-1:]]),
            by_concept.swapaxes(0, 1),
            by_combination.sum(),
            self._sharing[order - 1] @ by_combination,
            by_combination * self.is_mixed,
            slopes.items[..., order - 1] * self._learns,
        ]
        return np.concatenate(pieces, axis=None)

    def reestimate_priors(self, vector: Floats, curvature: Floats) -> None:
        """Set each level's variance to what its terms show, counting only what the data decide."""
        vectors = vector, curvature, self.prior_variance, self.first_spread
        for terms, information, variance, first in zip(
            *(self.split(each)[3:] for each in vectors), strict=True
        ):
            decided = (information / (information + 1.0 / variance)).sum()
            spread = np.square(terms).sum() + FIRST_GUESS_WEIGHT * first**2
            variance[:] = spread / (decided + FIRST_GUESS_WEIGHT)
        self.item_variance = self.split(1.0 / (curvature + 1.0 / self.prior_variance)).items


def fit_filter(shards: Shards, progress: Progress | None = None) -> Filter:
    objective, batches = Objective(shards), _batches(shards)
    vector, momentum, scale = np.zeros((3, len(objective.prior_variance)))
    curvatures, own = np.zeros((len(batches), len(vector))), slice(objective.first_own_term, None)
    reach = STEP_SIZE * np.minimum(1.0, objective.first_spread / EASINESS_SPREAD)
    for done in range(1, STEPS + 1):
        turn = (done - 1) % len(batches)
        gradient, curvatures[turn] = objective.slopes(vector, batches[turn])
        gradient = len(batches) * gradient + vector / objective.prior_variance
        curvature = curvatures.sum(axis=0) * max(1.0, len(batches) / done)
        momentum += (1.0 - MOMENTUM) * (gradient - momentum)
        scale += (1.0 - SCALE_MEMORY) * (gradient * gradient - scale)
        step = reach * momentum / (1.0 - MOMENTUM**done)
        step /= np.sqrt(scale / (1.0 - SCALE_MEMORY**done)) + 1e-6
        newton = NEWTON_STEP * momentum[own] / (curvature + 1.0 / objective.prior_variance)[own]
        step[own] = newton.clip(-LONGEST_STEP, LONGEST_STEP)
        # Steps shrink through the second half, so that the batches' noise dies away.
        vector -= step * min(1.0, 2.0 * (1.0 - (done - 1) / STEPS))
        if done % BATCHES == 0 and 2 * BATCHES < done < STEPS:
            objective.reestimate_priors(vector, curvature)
        if progress:
            progress(done / STEPS)
    return Filter(with_graph_trust(_parameters(objective, vector), shards))


def _departed(rates: Floats, departure: Floats) -> Floats:
    return np.where(_IS_GAIN, rates + departure, rates * np.exp(departure))


def _batches(shards: Shards) -> list[tuple[float, float]]:
    """Spans of the learners' draws that hold about as many answers each."""
    draws, answers = np.array(sorted(shards.total(_draws))).T
    batch = (BATCHES * (answers.cumsum() - answers / 2) / answers.sum()).astype(int)
    firsts = draws[np.unique(batch, return_index=True)[1]].tolist()
    return list(zip(firsts, [*firsts[1:], 1.0], strict=True))


def _draws(log: Log) -> list[tuple[float, int]]:
    return list(zip(log.draws.tolist(), np.diff(log.starts).tolist(), strict=True))


def _is_test(shards: Shards) -> bool:
    """Where all meet the same items once, in one order and at no stated time, learning cannot be
    told from later items being easier. Crediting it would mislead a test in another order."""
    log, (onward, answers, learners, from_first) = shards.vocabulary, shards.total(_steps_onward)
    whole_paper = learners * (len(log.item_ids) - 1)
    in_order = onward >= IN_ONE_ORDER * max(1, whole_paper, answers - learners)
    return not log.timed and bool(in_order and from_first >= IN_ONE_ORDER * learners)


def _steps_onward(log: Log) -> Floats:
    """How often a learner's next item is the log's next; then the answers, the learners, and
    those of them who began with the log's first item."""
    onward = (np.diff(log.item) == 1) & (np.diff(log.learner) == 0)
    from_first = log.item[log.starts[:-1]] == 0
    return np.array([onward.sum(), len(log), len(from_first), from_first.sum()], float)


def _measure(log: Log, terms: passes.Terms, batch: tuple[float, float]) -> Floats:
    """A shard's slopes, in one array so that those of several shards add up."""
    summed = np.zeros(
        (terms.rates.size + len(terms.combination_easiness) + 3 * len(terms.items), 2)
    )
    learners = np.flatnonzero((batch[0] <= log.draws) & (log.draws < batch[1]))
    add_slopes(passes.rows_of(log), terms, learners, _as_slopes(summed, terms))
    return summed


def _as_slopes(summed: Floats, terms: passes.Terms) -> Slopes:
    rates, items = terms.rates.size, len(summed) - 3 * len(terms.items)
    by_rate, by_item = summed[:rates].reshape(-1, RATE_COLUMNS, 2), summed[items:].reshape(3, -1, 2)
    return Slopes(by_rate, summed[rates:items], by_item)


def _offsets(log: Log, terms: passes.Terms, concepts: Floats) -> Floats:
    """By concept: its answers, and the sum of how far their log-odds were above its level."""
    easier, tags = passes.standings(passes.rows_of(log), terms, concepts).easier, log.tags()[1]
    return np.array([np.bincount(tags, w, len(concepts)) for w in (None, easier)], float)


def _item_totals(log: Log) -> Floats:
    """By item: its answers, and the sum of their difficulties."""
    difficulty = log.presented.difficulty if log.presented else None
    return np.array(
        [np.bincount(log.item, w, len(log.item_ids)) for w in (None, difficulty)], float
    )


def _parameters(objective: Objective, vector: Floats) -> Parameters:
    shards, unknowns, terms = objective.shards, objective.split(vector), objective.terms(vector)
    log, (by_kind, by_concept) = shards.vocabulary, objective.rates(unknowns)
    answers, difficulties = shards.total(_item_totals)
    typical = unknowns.overall + unknowns.concepts
    concepts = passes.concept_table(log, shards.total(passes.uses_of), typical)
    met, offsets = shards.total(_offsets, terms, concepts)
    seen, mixed = np.flatnonzero(answers), np.flatnonzero(objective.is_mixed)
    presented, combinations = np.zeros((0, 3)), log.combinations
    if log.presented:
        presented = np.column_stack([difficulties / answers.clip(1), *log.presented[1:]])[seen]
    return Parameters(
        rates=by_kind,
        easiness=float(unknowns.overall[0]),
        unseen_item_variance=float(objective.split(objective.prior_variance).items[0]),
        from_a_test=objective.is_test,
        concepts=list(log.concept_ids),
        concept_easiness=unknowns.concepts,
        concept_offset=offsets / met.clip(1),
        concept_rates=by_concept,
        combinations=[combinations[n] for n in mixed],
        combination_easiness=unknowns.combinations[mixed],
        items=[log.item_ids[n] for n in seen.tolist()],
        item_easiness=unknowns.items[seen],
        item_variance=objective.item_variance[seen],
        item_discrimination=terms.items[seen, DISCRIMINATION],
        item_gain=terms.items[seen, ITEM_GAIN],
        presented=presented,
    )
