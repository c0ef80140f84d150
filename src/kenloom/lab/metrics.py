"""How good predictions are. A score between 0 and 1 counts as that share of a right answer."""

from typing import NamedTuple

import numpy as np

from kenloom.compiled import Floats, Ints

BINS = 10
HEADINGS = {
    "auc": "AUC",
    "log_loss": "log loss",
    "rmse": "RMSE",
    "calibration_error": "calibration error",
}


class Calibration(NamedTuple):
    """By bin of predicted chance, leaving out the empty ones."""

    answers: Ints
    predicted: Floats
    observed: Floats


def figure(value: float | None) -> str:
    return "n/a" if value is None else f"{value:.4f}"


def auc(correct: Floats, chances: Floats, folds: Ints) -> float | None:
    """How often a right answer was given a higher chance than a wrong one of the same fold.

    Across folds, each fold's predictions lean against its own outcomes, and a constant would score
    under a half. None where there is no such pair.
    """
    in_order, pairs = auc_pairs(correct, chances, folds)
    return float(in_order.sum() / pairs.sum()) if pairs.any() else None


def auc_pairs(correct: Floats, chances: Floats, folds: Ints) -> tuple[Floats, Floats]:
    """By answer: how many of its pairs of a right and a wrong one are in order, and of how many."""
    in_order, pairs = np.empty(len(correct)), np.empty(len(correct))
    for fold in np.unique(folds):
        scores = correct[rows := folds == fold]
        _, rank = np.unique(chances[rows], return_inverse=True)
        right, wrong = np.bincount(rank, scores), np.bincount(rank, 1.0 - scores)
        below, above = wrong.cumsum() - wrong / 2, right.sum() - right.cumsum() + right / 2
        in_order[rows] = scores * below[rank] + (1.0 - scores) * above[rank]
        pairs[rows] = scores * wrong.sum() + (1.0 - scores) * right.sum()
    return in_order, pairs


def log_loss(correct: Floats, chances: Floats) -> float:
    return float(losses(correct, chances).mean())


def losses(correct: Floats, chances: Floats) -> Floats:
    chances = chances.clip(1e-15, 1 - 1e-15)
    return np.asarray(-(correct * np.log(chances) + (1.0 - correct) * np.log1p(-chances)))


def rmse(correct: Floats, chances: Floats) -> float:
    return float(np.sqrt(np.mean((correct - chances) ** 2)))


def bin_of(chances: Floats) -> Ints:
    return np.minimum((chances * BINS).astype(np.int64), BINS - 1)


def calibration(correct: Floats, chances: Floats) -> Calibration:
    bins = bin_of(chances)
    answers = np.bincount(bins)
    predicted, observed = (np.bincount(bins, values)[answers > 0] for values in (chances, correct))
    answers = answers[answers > 0]
    return Calibration(answers, predicted / answers, observed / answers)


def calibration_error(correct: Floats, chances: Floats) -> float:
    """The mean gap between predicted and observed success, over bins of equal width."""
    answers, predicted, observed = calibration(correct, chances)
    return float(np.average(np.abs(predicted - observed), weights=answers))
