"""The prior on leads, updated by a placement's answers with expectation propagation."""

import math
from typing import Self

import numpy as np

from kenloom.compiled import Floats, compiled, inner
from kenloom.knowledge.placement.prior import Prior

SWEEPS = 8


class Posterior:
    """`odds[concept]` is P(its answers | known) / P(its answers | not known)."""

    def __init__(self, prior: Prior, odds: dict[int, float]) -> None:
        asked = np.array(list(odds), dtype=np.int64)
        # An asked concept's own noise becomes a factor, so that its answers can inform it.
        own = np.zeros((len(prior.mean), len(asked)))
        own[asked, np.arange(len(asked))] = np.sqrt(prior.own_variance[asked])
        factors = np.hstack([prior.factors, own])
        self._own_variance = prior.own_variance.copy()
        self._own_variance[asked] = 0.0

        seen = factors[asked]
        precision, pull, known = _propagate(
            seen @ seen.T, prior.mean[asked], np.array(list(odds.values()), dtype=np.float64)
        )
        information = np.eye(factors.shape[1]) + (seen.T * precision) @ seen
        root = np.linalg.inv(np.linalg.cholesky(information)).T
        self._factors = factors @ root
        self._mean = prior.mean + self._factors @ (root.T @ (seen.T @ pull))
        self._variance = np.square(self._factors).sum(axis=1) + self._own_variance
        self.known = _positive(self._mean, self._variance)
        """P(known), by concept."""
        self.known[asked] = known

    def __deepcopy__(self, _: object) -> Self:
        """It is large and never changes, so a learner's checkpoints share it."""
        return self

    def gains(self, right_if_known: Floats, right_if_not: Floats) -> Floats:
        """By concept: how much asking about it should settle, over the whole course.

        That is the variance that the answer takes from every lead, weighted by how much each
        lead's variance matters to whether it is positive.
        """
        density = np.exp(-0.5 * self._mean**2 / self._variance) / np.sqrt(self._variance)
        weight = density / np.sqrt(self._variance)
        factors, own = self._factors, self._own_variance
        reach = ((factors @ ((factors.T * weight) @ factors)) * factors).sum(axis=1)
        reach += weight * own * (2.0 * self._variance - own)
        contrast = right_if_known - right_if_not
        chance = right_if_not + contrast * self.known
        # The Gaussian understates how sure an asked concept's own answers have made us.
        doubt = np.minimum(1.0, 5.0 * np.minimum(self.known, 1.0 - self.known))
        gains: Floats = doubt * reach * (contrast * density) ** 2 / (chance * (1.0 - chance))
        return gains


@inner
def _above_zero(mean: float, variance: float) -> float:
    return 0.5 * math.erfc(-mean / math.sqrt(2.0 * variance))


@compiled
def _positive(means: Floats, variances: Floats) -> Floats:
    chances = np.empty(len(means))
    for n in range(len(means)):
        chances[n] = _above_zero(means[n], variances[n])
    return chances


@compiled
def _propagate(
    covariance: Floats, prior_mean: Floats, odds: Floats
) -> tuple[Floats, Floats, Floats]:
    """For each asked concept: the precision and pull of the Gaussian that stands in for its
    answers, and P(known). Leads are measured from their prior means, and `covariance` is spent.
    """
    count = len(odds)
    precision, pull, known, mean = np.zeros((4, count))
    for sweep in range(SWEEPS):
        damping = 1.0 if sweep == 0 else 0.5
        for site in range(count):
            # The cavity: what all other answers say about this lead.
            cavity_precision = 1.0 / covariance[site, site] - precision[site]
            cavity_pull = mean[site] / covariance[site, site] - pull[site]
            variance = 1.0 / cavity_precision
            lead = prior_mean[site] + cavity_pull * variance

            before = _above_zero(lead, variance)
            evidence = 1.0 - before + odds[site] * before
            known[site] = odds[site] * before / evidence
            density = math.exp(-0.5 * lead * lead / variance) / math.sqrt(2.0 * math.pi * variance)
            slope = (odds[site] - 1.0) * density / evidence
            curvature = slope * (slope + lead / variance)

            # A surprising answer would widen the belief; letting it can make the sweeps diverge.
            new_precision = max(0.0, curvature / (1.0 - curvature * variance))
            new_mean = (cavity_pull + slope) * variance
            new_pull = new_mean * (cavity_precision + new_precision) - cavity_pull
            more_precision = damping * (new_precision - precision[site])
            more_pull = damping * (new_pull - pull[site])
            precision[site] += more_precision
            pull[site] += more_pull

            column = covariance[site].copy()
            scale = 1.0 / (1.0 + more_precision * column[site])
            step = (more_pull - more_precision * mean[site]) * scale
            for row in range(count):
                mean[row] += step * column[row]
                for other in range(count):
                    covariance[row, other] -= more_precision * scale * column[row] * column[other]
    return precision, pull, known
