"""95% intervals for scores, with the learner as the unit: one person's answers are not independent.

Each score comes with each learner's influence: how far the score would move without them, to first
order. Its spread gives the jackknife's standard error in one pass, with nothing drawn at random.
"""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from scipy.special import stdtrit

from kenloom.compiled import Floats, Ints
from kenloom.lab import metrics

LEVEL = 0.95


class Score(NamedTuple):
    value: float
    influence: Floats
    """By learner: what their answers add to the value."""
    bounds: tuple[float, float] = (-math.inf, math.inf)
    bias: float = 0.0
    """The most by which noise alone is expected to have raised the value."""

    @property
    def interval(self) -> tuple[float, float] | tuple[None, None]:
        if (learners := len(self.influence)) < 2:
            return None, None
        error = math.sqrt((learners - 1) * self.influence.var())
        margin = float(stdtrit(learners - 1, (1.0 + LEVEL) / 2)) * error
        least, most = self.bounds
        return max(self.value - self.bias - margin, least), min(self.value + margin, most)


def scores(correct: Floats, chances: Floats, fold: Ints, learner: Ints) -> dict[str, Score | None]:
    """Those of `metrics.HEADINGS`. Every argument is by answer."""
    count, answers = len(correct), np.bincount(learner)
    others = np.maximum(count - answers, 1)

    def influence(by_answer: Floats) -> Floats:
        """Each learner's, on the mean of these values."""
        return np.asarray(np.bincount(learner, by_answer - by_answer.mean()) / others)

    auc = None
    in_order, pairs = metrics.auc_pairs(correct, chances, fold)
    if pairs.any():
        value = float(in_order.sum() / pairs.sum())
        # Twice, since an answer is left out of both sides of its pairs.
        auc = Score(value, 2.0 * influence(in_order - value * pairs) / pairs.mean(), (0.0, 1.0))

    losses, errors = metrics.losses(correct, chances), correct - chances
    rmse, bins = metrics.rmse(correct, chances), metrics.bin_of(chances)
    gaps = np.bincount(learner * metrics.BINS + bins, errors, len(answers) * metrics.BINS)
    gaps = gaps.reshape(-1, metrics.BINS)
    # Even true chances leave a gap in each bin, on average this share of its standard error.
    noise = math.sqrt(2.0 / math.pi) * np.sqrt(len(answers) * gaps.var(axis=0)).sum() / count
    signed = errors * np.sign(gaps.sum(axis=0))[bins]
    return {
        "auc": auc,
        "log_loss": Score(float(losses.mean()), influence(losses), (0.0, math.inf)),
        "rmse": Score(rmse, influence(errors**2) / (2.0 * rmse or 1.0), (0.0, 1.0)),
        "calibration_error": Score(
            float(signed.mean()), influence(signed), (0.0, 1.0), float(noise)
        ),
    }


def difference(score: Score | None, other: Score | None) -> Score | None:
    return score and other and Score(score.value - other.value, score.influence - other.influence)


def as_range(row: Mapping[str, Any], name: str) -> str:
    """The interval in a table's columns NAME_low and NAME_high, or nothing."""
    low, high = row.get(f"{name}_low"), row.get(f"{name}_high")
    return "" if low is None else f"{low:.4f} to {high:.4f}"
