"""What a model is compared with: plain averages, and the field's usual models."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

import numpy as np

from kenloom.compiled import Floats
from kenloom.lab import logistic
from kenloom.lab.elo import Elo
from kenloom.lab.rasch import Rasch
from kenloom.logs import Log
from kenloom.models.fitted import find

# The overall mean counts as this many answers, so that no average of a few reaches 0 or 1.
SHRINKAGE = 3.0


class Predictor(Protocol):
    def chances(self, log: Log) -> Floats:
        """P(right) for each of the log's rows, from that learner's earlier answers only."""


def overall_mean(train: Log, test: Log) -> Floats:
    return np.full(len(test), (train.correct.sum() + 0.5) / (len(train) + 1.0))


def item_mean(train: Log, test: Log) -> Floats:
    # The spare last place, with no answers, is that of unseen items.
    places = len(train.item_ids) + 1
    right, answers = (np.bincount(train.item, of, places) for of in (train.correct, None))
    item = find(test.item_ids, train.item_ids)[test.item]
    return _shrunk(right[item], answers[item], overall_mean(train, test))


def running_mean(train: Log, test: Log) -> Floats:
    """The mean of the learner's earlier answers."""
    first = test.starts[test.learner]
    earlier = np.concatenate([[0.0], test.correct.cumsum()])
    right, answers = earlier[:-1] - earlier[first], np.arange(len(test)) - first
    return _shrunk(right, answers, overall_mean(train, test))


def _shrunk(right: np.ndarray, answers: np.ndarray, overall: Floats) -> Floats:
    return np.asarray((right + SHRINKAGE * overall) / (answers + SHRINKAGE))


REFERENCE_MODELS: dict[str, Callable[[Log], Predictor]] = {
    "afm": partial(logistic.Regression.fit, logistic.afm),
    "pfa": partial(logistic.Regression.fit, logistic.pfa),
    "irt": Rasch.fit,
    "elo": Elo.fit,
    "best-lr": partial(logistic.Regression.fit, logistic.best_lr),
}
"""Fitted and scored when they are named."""

BASELINES: dict[str, Callable[[Log, Log], Floats]] = {
    "learner mean": running_mean,
    "item mean": item_mean,
    "overall mean": overall_mean,
}
"""Scored in every evaluation."""
