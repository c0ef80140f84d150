"""The Rasch model, fitted by marginal likelihood: learners' abilities are averaged over."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import polars as pl
from scipy.sparse import csr_array
from scipy.special import expit, log_expit, logsumexp, softmax

from kenloom.compiled import Floats
from kenloom.logs import Log
from kenloom.models.fitted import find

ABILITIES = np.linspace(-5.0, 5.0, 101)
"""In standard deviations."""
LOG_PRIOR = -(ABILITIES**2) / 2


@dataclass(frozen=True)
class Rasch:
    items: Sequence[str]
    easiness: Floats
    intercept: float
    spread: float
    """The standard deviation of ability, in log-odds."""

    @classmethod
    def fit(cls, log: Log) -> "Rasch":
        """With a standard normal prior on each easiness, and on the logarithm of the spread."""
        from scipy.optimize import minimize  # Slow to import, and most commands never fit this.

        shape = len(log.learner_ids), len(log.item_ids)
        right, wrong = (
            csr_array((share, (log.learner, log.item)), shape=shape)
            for share in (log.correct, 1.0 - log.correct)
        )

        def loss(unknowns: Floats) -> tuple[float, Floats]:
            intercept, spread, easiness = unknowns[0], np.exp(unknowns[1]), unknowns[2:]
            log_odds = intercept + easiness[:, None] + spread * ABILITIES  # by (item, ability)
            joint = right @ log_expit(log_odds) + wrong @ log_expit(-log_odds) + LOG_PRIOR
            belief = softmax(joint, axis=1)  # by (learner, ability)
            errors = (wrong.T @ belief) * expit(log_odds) - (right.T @ belief) * expit(-log_odds)
            slopes = np.r_[errors.sum(), spread * (errors @ ABILITIES).sum(), errors.sum(axis=1)]
            slopes[1:] += unknowns[1:]
            return (unknowns[1:] ** 2).sum() / 2 - logsumexp(joint, axis=1).sum(), slopes

        limits = [(None, None), (-5.0, 5.0), *[(None, None)] * shape[1]]
        found = minimize(
            loss, np.zeros(len(limits)), jac=True, bounds=limits, options={"ftol": 1e-10}
        ).x
        return cls(log.item_ids, found[2:], float(found[0]), float(np.exp(found[1])))

    def chances(self, log: Log) -> Floats:
        easiness = np.append(self.easiness, 0.0)[find(log.item_ids, self.items)]
        log_odds = self.intercept + easiness[log.item]
        spans = (slice(first, end) for first, end in pairwise(log.starts.tolist()))
        return np.concatenate([self._of_learner(log_odds[s], log.correct[s]) for s in spans])

    def _of_learner(self, log_odds: Floats, correct: Floats) -> Floats:
        """Each chance is averaged over what the earlier answers say of the learner's ability."""
        grid, scores = log_odds[:, None] + self.spread * ABILITIES, correct[:, None]
        likelihood = scores * log_expit(grid) + (1.0 - scores) * log_expit(-grid)
        belief = softmax(likelihood.cumsum(axis=0) - likelihood + LOG_PRIOR, axis=1)
        return np.asarray((belief * expit(grid)).sum(axis=1))

    def table(self) -> pl.DataFrame:
        items = {"item": pl.Series(self.items, dtype=pl.String), "easiness": self.easiness}
        return pl.DataFrame(items).with_columns(intercept=self.intercept, spread=self.spread)
