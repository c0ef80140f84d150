"""Elo ratings of learners and items, with steps that shrink as in Pelánek (2016)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from kenloom.compiled import Floats, Ints, in_place, releasing_gil
from kenloom.logs import Log
from kenloom.models.fitted import find

SLOWING = 0.05
"""After n answers, a rating moves by the error over 1 + SLOWING * n."""


@dataclass(frozen=True)
class Elo:
    items: Sequence[str]
    difficulty: Floats

    @classmethod
    def fit(cls, log: Log) -> "Elo":
        """In time order; with no times, everyone's first answer, then their second, and so on."""
        turn = np.arange(len(log)) - log.starts[log.learner]
        difficulty = np.zeros(len(log.item_ids))
        _play(log, np.lexsort((turn, log.time)), difficulty, 1.0)
        return cls(log.item_ids, difficulty)

    def chances(self, log: Log) -> Floats:
        """Items keep their ratings, so that no held-out learner's answers help another's."""
        difficulty = np.append(self.difficulty, 0.0)[find(log.item_ids, self.items)]
        return _play(log, np.arange(len(log)), difficulty, 0.0)

    def table(self) -> pl.DataFrame:
        items = pl.Series(self.items, dtype=pl.String)
        return pl.DataFrame({"item": items, "difficulty": self.difficulty})


def _play(log: Log, order: Ints, difficulty: Floats, item_step: float) -> Floats:
    chances, learners = np.empty(len(log)), len(log.learner_ids)
    _rate(
        order, log.learner.astype(np.int64), log.item.astype(np.int64), log.correct.copy(),
        np.zeros(learners), np.zeros(learners), difficulty, np.zeros(len(difficulty)),
        item_step, chances,
    )  # fmt: skip
    return chances


@in_place
@releasing_gil
def _rate(
    order: Ints, learners: Ints, items: Ints, correct: Floats,
    ability: Floats, answered: Floats, difficulty: Floats, asked: Floats,
    item_step: float, chances: Floats,
) -> None:  # fmt: skip
    for row in order:
        learner, item = learners[row], items[row]
        chances[row] = 1.0 / (1.0 + math.exp(difficulty[item] - ability[learner]))
        error = correct[row] - chances[row]
        ability[learner] += error / (1.0 + SLOWING * answered[learner])
        difficulty[item] -= item_step * error / (1.0 + SLOWING * asked[item])
        answered[learner] += 1.0
        asked[item] += 1.0
