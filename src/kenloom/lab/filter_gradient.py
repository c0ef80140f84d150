"""The gradient of the filter's log loss, by walking each learner's answers backwards."""

import math
from typing import NamedTuple

import numpy as np

from kenloom.compiled import Floats, Ints, in_place, inner, releasing_gil
from kenloom.models.filter.kernel import (
    DRIFT,
    FORGETTING,
    GAIN,
    GENERATED,
    GUESS,
    ITEM_VARIANCE,
    LOG_MINUTES,
    LOG_SPANS,
    LOG_STEPS,
    LOG_WEEKS,
    MEAN,
    MINUTE_DECAY,
    NOW_MEAN,
    NOW_VARIANCE,
    OLD_MEAN,
    OLD_VARIANCE,
    PRIOR_VARIANCE,
    RETAINED,
    STEP_DECAY,
    SUCCESS_GAIN,
    USE_DECAY,
    VARIANCE,
    WEEK_DECAY,
)
from kenloom.models.filter.passes import Rows, Terms, Walk, forwards, new_walk


class Slopes(NamedTuple):
    """Of the log loss. The last axis holds the gradient, then an estimate of the curvature."""

    rates: Floats
    combinations: Floats
    items: Floats
    """By easiness, the logarithm of discrimination, and gain; then by item."""


def add_slopes(rows: Rows, terms: Terms, learners: Ints, slopes: Slopes) -> None:
    """Add the gradient of these learners' next-answer log loss, by back-propagation."""
    walk = new_walk(rows, terms, learners)
    _there_and_back(rows, terms, learners, walk, np.zeros((len(walk.state), 2)), slopes)


@in_place
@releasing_gil
def _there_and_back(
    rows: Rows, terms: Terms, learners: Ints, walk: Walk, adjoint: Floats, slopes: Slopes
) -> None:
    for learner in learners:
        first, end = rows.starts[learner], rows.starts[learner + 1]
        for row in range(first, end):
            forwards(rows, terms, walk, row, row - first)
        for row in range(end - 1, first - 1, -1):
            _backwards(rows, terms, walk, row, row - first, adjoint, slopes)


@inner
def _add(slopes: Floats, row: int, column: int, gradient: float) -> None:
    slopes[row, column, 0] += gradient
    slopes[row, column, 1] += gradient * gradient


@inner
def _backwards(
    rows: Rows, terms: Terms, walk: Walk, row: int, step: int, adjoint: Floats, slopes: Slopes
) -> None:
    """Undo one `kernel.observe`. Each `d_x` is the derivative of the loss by x.

    `adjoint[slot]` comes in as the derivatives by a component's mean and variance after the
    answer, and leaves as those by its mean and variance before.
    """
    _, slots, weights, tape, ends, outcomes = walk
    rates, item, score = terms.rates, rows.item[row], rows.correct[row]
    guess, chance, mean, slope = (
        terms.items[item, GUESS],
        outcomes[step, 0],
        outcomes[step, 1],
        outcomes[step, 2],
    )
    solved = (chance - guess) / (1.0 - guess)
    earned = solved / chance
    surprise, information = (score - chance) * earned, (1.0 - chance) * solved * earned

    if not terms.items[item, GENERATED]:
        _add(slopes.items, 2, item, adjoint[slots[ends[step + 1] - 1], MEAN])
    d_surprise = d_information = d_slope = 0.0
    for line in range(ends[step], ends[step + 1]):
        slot, reach = slots[line], weights[line] * tape[line, NOW_VARIANCE]
        d_mean, d_variance, pull = adjoint[slot, MEAN], adjoint[slot, VARIANCE], reach * slope
        rate_row = min(slot, len(rates) - 1)
        _add(slopes.rates, rate_row, GAIN, (1.0 - guess) * d_mean)
        _add(slopes.rates, rate_row, SUCCESS_GAIN, (1.0 - guess) * (score - guess) * d_mean)
        _add(slopes.rates, rate_row, DRIFT, d_variance)
        d_surprise += d_mean * pull
        d_information -= d_variance * pull * pull
        d_pull = d_mean * surprise - 2.0 * d_variance * pull * information
        d_slope += d_pull * reach
        adjoint[slot, VARIANCE] += d_pull * weights[line] * slope

    earning = guess / (chance * chance)
    d_solved = d_surprise * ((score - chance) * earning - (1.0 - guess) * earned)
    d_solved += d_information * (
        (1.0 - chance) * (earned + solved * earning) - (1.0 - guess) * solved * earned
    )
    d_logit = d_solved * solved * (1.0 - solved) - surprise
    d_easiness = d_logit * slope
    d_spread = (d_slope + d_logit * mean) * -math.pi / 16.0 * slope**3
    slopes.combinations[rows.combination[row], 0] += d_easiness
    slopes.combinations[rows.combination[row], 1] += information * slope * slope
    slopes.items[0, item, 0] += d_easiness
    slopes.items[0, item, 1] += information * slope * slope
    # Every weight is a multiple of the discrimination, and so the pulls and both sums are too.
    own_variance = (1.0 / (slope * slope) - 1.0) * 8.0 / math.pi - terms.items[item, ITEM_VARIANCE]
    d_discrimination = d_slope * slope + 2.0 * d_spread * own_variance

    for line in range(ends[step], ends[step + 1]):
        slot, weight, retained = slots[line], weights[line], tape[line, RETAINED]
        rate_row = min(slot, len(rates) - 1)
        d_mean = adjoint[slot, MEAN] + weight * d_easiness
        d_variance = adjoint[slot, VARIANCE] + weight * weight * d_spread
        d_discrimination += d_easiness * weight * tape[line, NOW_MEAN]
        excess = tape[line, OLD_VARIANCE] - rates[rate_row, PRIOR_VARIANCE]
        d_decay = -retained * (d_mean * tape[line, OLD_MEAN] + 2.0 * d_variance * retained * excess)
        _add(slopes.rates, rate_row, PRIOR_VARIANCE, d_variance * (1.0 - retained * retained))
        _add(slopes.rates, rate_row, USE_DECAY, d_decay)
        _add(slopes.rates, rate_row, STEP_DECAY, d_decay * tape[line, LOG_STEPS])
        if tape[line, LOG_MINUTES] > 0.0:
            d_lost = score * adjoint[slot, MEAN] - d_mean
            _add(slopes.rates, rate_row, MINUTE_DECAY, d_decay * tape[line, LOG_MINUTES])
            _add(slopes.rates, rate_row, WEEK_DECAY, d_decay * tape[line, LOG_WEEKS])
            _add(slopes.rates, rate_row, FORGETTING, d_lost * tape[line, LOG_SPANS])
        adjoint[slot, MEAN], adjoint[slot, VARIANCE] = retained * d_mean, retained**2 * d_variance
    _add(slopes.items, 1, item, d_discrimination)
