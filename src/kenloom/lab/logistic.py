"""AFM, PFA and Best-LR: logistic regressions that differ only in their features."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import polars as pl
from scipy.sparse import csr_array
from scipy.special import expit

from kenloom.compiled import Floats, Ints
from kenloom.logs import Log
from kenloom.models.fitted import UNSEEN, find


class Feature(NamedTuple):
    """A weight for each of `ids`. Answer `rows[n]` has `values[n]` of the one at `codes[n]`."""

    name: str
    noun: str
    ids: Sequence[str]
    rows: Ints
    codes: Ints
    values: Floats


Features = Callable[[Log], Iterator[Feature]]


def afm(log: Log) -> Iterator[Feature]:
    """Cen, Koedinger and Junker's additive factors model."""
    tries, _ = _earlier_by_concept(log)
    yield _abilities(log)
    yield _by_concept(log, "easiness", np.ones(len(tries)))
    yield _by_concept(log, "per_try", tries)


def pfa(log: Log) -> Iterator[Feature]:
    """Pavlik, Cen and Koedinger's performance factors analysis."""
    tries, wins = _earlier_by_concept(log)
    yield _by_concept(log, "easiness", np.ones(len(tries)))
    yield _by_concept(log, "per_success", wins)
    yield _by_concept(log, "per_failure", tries - wins)


def best_lr(log: Log) -> Iterator[Feature]:
    """Gervet et al. 2020: items, concepts, and the logarithms of earlier tries and successes."""
    tries, wins = _earlier_by_concept(log)
    yield _items(log)
    yield _by_concept(log, "easiness", np.ones(len(tries)))
    yield _by_concept(log, "per_log_try", np.log1p(tries))
    yield _by_concept(log, "per_log_success", np.log1p(wins))
    rows, learner = np.arange(len(log)), log.learner.astype(np.int64)
    for scope, groups in {
        "overall": learner,
        "item": learner * len(log.item_ids) + log.item,
    }.items():
        for kind, count in zip(("try", "success"), _earlier(groups, log.correct), strict=True):
            yield Feature(f"per_log_{scope}_{kind}", "", [""], rows, 0 * rows, np.log1p(count))


@dataclass(frozen=True)
class Regression:
    features: Features
    intercept: float
    weights: Mapping[tuple[str, str], tuple[Sequence[str], Floats]]
    """By a feature's noun and name: its ids, and their weights."""

    @classmethod
    def fit(cls, features: Features, log: Log) -> "Regression":
        found = list(features(log))
        starts = np.cumsum([0, *(len(each.ids) for each in found)])
        rows = np.concatenate([each.rows for each in found])
        columns = np.concatenate([each.codes + at for each, at in zip(found, starts, strict=False)])
        values = np.concatenate([each.values for each in found])
        design = csr_array((values, (rows, columns)), shape=(len(log), starts[-1]))
        intercept, fitted = _most_probable(design, log.correct)
        weights = {
            (each.noun, each.name): (each.ids, fitted[first:end])
            for each, (first, end) in zip(found, pairwise(starts), strict=True)
        }
        return cls(features, intercept, weights)

    def chances(self, log: Log) -> Floats:
        """Every learner is taken to be new, and so of average ability."""
        total = np.full(len(log), self.intercept)
        for each in self.features(log):
            if each.noun != "learner":
                ids, weights = self.weights[each.noun, each.name]
                place = find(each.ids, ids)
                own = np.where(place == UNSEEN, 0.0, np.append(weights, 0.0)[place])
                total += np.bincount(each.rows, own[each.codes] * each.values, len(log))
        return np.asarray(expit(total))

    def table(self) -> pl.DataFrame:
        """The weights of each concept, and beside them those that the whole log shares."""
        shared = {name: found[1][0] for (noun, name), found in self.weights.items() if not noun}
        return self._table_of("concept").with_columns(intercept=self.intercept, **shared)

    def item_table(self) -> pl.DataFrame:
        return self._table_of("item")

    def _table_of(self, noun: str) -> pl.DataFrame:
        columns: dict[str, pl.Series | Floats] = {}
        for (of, name), (ids, weights) in self.weights.items():
            if of == noun:
                columns |= {noun: pl.Series(ids, dtype=pl.String), name: weights}
        return pl.DataFrame(columns)


def _most_probable(design: csr_array, correct: Floats) -> tuple[float, Floats]:
    """The intercept and weights, under a standard normal prior on each weight."""
    from scipy.optimize import minimize  # Slow to import, and most commands never fit this.

    # The search runs in units that even out the curvature, which takes far fewer steps.
    scale = 1.0 / np.sqrt(1.0 + np.append(len(correct), design.power(2).sum(axis=0)) / 4.0)
    transposed = design.T.tocsr()

    def loss(scaled: Floats) -> tuple[float, Floats]:
        intercept, weights = scaled[0] * scale[0], scaled[1:] * scale[1:]
        log_odds = intercept + design @ weights
        errors = expit(log_odds) - correct
        value = (np.logaddexp(0.0, log_odds) - correct * log_odds).sum() + (weights**2).sum() / 2
        return value, np.append(errors.sum(), transposed @ errors + weights) * scale

    found = minimize(
        loss, np.zeros(len(scale)), jac=True, method="L-BFGS-B", options={"ftol": 1e-10}
    )
    return float(found.x[0] * scale[0]), found.x[1:] * scale[1:]


def _abilities(log: Log) -> Feature:
    rows, codes = np.arange(len(log)), log.learner.astype(np.int64)
    return Feature("ability", "learner", log.learner_ids, rows, codes, np.ones(len(log)))


def _items(log: Log) -> Feature:
    rows, codes = np.arange(len(log)), log.item.astype(np.int64)
    return Feature("easiness", "item", log.item_ids, rows, codes, np.ones(len(log)))


def _by_concept(log: Log, name: str, values: Floats) -> Feature:
    return Feature(name, "concept", log.concept_ids, *log.tags(), values)


def _earlier_by_concept(log: Log) -> tuple[Floats, Floats]:
    rows, concepts = log.tags()
    pairs = log.learner[rows].astype(np.int64) * len(log.concept_ids) + concepts
    return _earlier(pairs, log.correct[rows])


def _earlier(groups: Ints, correct: Floats) -> tuple[Floats, Floats]:
    """For each answer, how many of its group came before it, and their total score."""
    order = groups.argsort(kind="stable")
    first = np.searchsorted(groups[order], groups[order])
    before = np.append(0.0, correct[order].cumsum())[:-1]
    tries, wins = np.empty(len(order)), np.empty(len(order))
    tries[order], wins[order] = np.arange(len(order)) - first, before - before[first]
    return tries, wins
