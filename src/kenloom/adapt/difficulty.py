"""The difficulty of a generated task, as in adlete: the belief, its tendency and a flow factor."""

import math
from collections.abc import Sequence
from statistics import linear_regression

import numpy as np

from kenloom.compiled import Floats

LADDER = np.linspace(0.0, 1.0, 11)
FLOW_AMPLITUDE = 0.05
FLOW_PERIOD_TASKS = 6
# A short series gives a wild regression.
MAX_TENDENCY = 0.1
STREAK_STEP, LONGEST_STREAK = 0.25, 3


def level(chances: Floats, target_success: float) -> float:
    """The difficulty at which the target is met, given the chance on each rung of LADDER."""
    return float(np.interp(target_success, chances[::-1], LADDER[::-1]))


def tendency(levels: Sequence[float]) -> float:
    """Where a straight line through past levels goes next, less the last level."""
    if len(levels) < 2:
        return 0.0
    slope, intercept = linear_regression(range(len(levels)), levels)
    return slope * len(levels) + intercept - levels[-1]


def flow(tasks: int) -> float:
    """A slow swing between tasks that stretch and tasks that relax."""
    return FLOW_AMPLITUDE * math.sin(2.0 * math.pi * tasks / FLOW_PERIOD_TASKS)


def recommend_difficulty(now: float, past_levels: Sequence[float], tasks: int) -> float:
    trend = max(-MAX_TENDENCY, min(MAX_TENDENCY, tendency(past_levels)))
    return round(max(0.0, min(1.0, now + trend + flow(tasks))), 2)


def least_after(streak: float) -> float:
    """Easy successes prove little, so a run of them must lead to a task that can prove more."""
    return STREAK_STEP * min(LONGEST_STREAK, float(streak))
