"""Where a concept starts from, when something other than practice has spoken for it.

A placement test, a stereotype and the learner's own word each set a start. It holds mastery up,
or down, and each answer to the contrary takes most of its weight away.
"""

import math
from enum import IntEnum

import numpy as np

from kenloom.compiled import Flags, Floats, Ints, inner

# One right answer leaves a claim short of known, and two prove it. With no question to prove it
# by, it is taken as it stands.
CLAIMED, CLAIMED_WITHOUT_QUESTIONS, DENIED = 0.55, 0.9, 0.2
LOG_ODDS_PER_SUCCESS = 1.0
KEPT_PER_CONTRARY_ANSWER = 0.3
MISSES_THAT_END_A_CLAIM = 2.0

LOG_ODDS, RIGHT, WRONG = range(3)


class Origin(IntEnum):
    NONE = 0
    STEREOTYPE = 1
    PLACEMENT = 2
    OWN_WORD = 3


class Starts:
    def __init__(self, concepts: int) -> None:
        self.origin = np.zeros(concepts, np.int64)
        self.table = np.zeros((concepts, 3))
        """By concept: the start, and the right and wrong answers since."""
        self.in_use = False

    def set(self, concepts: Flags | Ints, mastery: Floats | float, origin: Origin) -> None:
        """Said again from the same origin and to the same effect, it keeps its answers since."""
        log_odds = np.log(mastery / (1.0 - mastery))
        same = (self.origin[concepts] == origin) & (self.table[concepts, LOG_ODDS] * log_odds > 0)
        self.table[concepts, RIGHT:] *= same[:, None]
        self.origin[concepts], self.table[concepts, LOG_ODDS] = origin, log_odds
        self.in_use = True

    def clear(self, concepts: Flags | Ints) -> None:
        self.origin[concepts] = Origin.NONE

    @property
    def refuted(self) -> Flags:
        """By concept: whether so much was missed that a claim no longer stands."""
        return self.table[:, WRONG] >= MISSES_THAT_END_A_CLAIM

    def add(self, concept: int, right: float, wrong: float) -> None:
        if self.origin[concept]:
            self.table[concept, RIGHT] += right
            self.table[concept, WRONG] += wrong


@inner
def from_start(modelled: float, start: Floats) -> float:
    """A model's mastery, as this row of `Starts.table` leaves it."""
    is_high, log_odds = start[LOG_ODDS] > 0.0, start[LOG_ODDS]
    weight = math.pow(KEPT_PER_CONTRARY_ANSWER, start[WRONG] if is_high else start[RIGHT])
    if is_high:
        log_odds += LOG_ODDS_PER_SUCCESS * start[RIGHT]
    if weight < 1.0:
        bounded = min(1.0 - 1e-9, max(1e-9, modelled))
        log_odds = weight * log_odds + (1.0 - weight) * math.log(bounded / (1.0 - bounded))
    blended = 1.0 / (1.0 + math.exp(-min(20.0, log_odds)))
    return max(modelled, blended) if is_high else min(modelled, blended)
