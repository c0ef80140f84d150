"""The filter's tracing step, which serves live updates, replay and fitting alike.

A learner is a set of Gaussian components. `state[slot]` holds one component and `rates[row]` how
it changes. Slots run: ability, fast ability, the concepts, the fast concepts, the items. Each slot
has the row of its own number, but the items share the last row.
"""

import math

import numpy as np

from kenloom.compiled import Floats, Ints, inner
from kenloom.events import DAY, WEEK

# SPAN is how long the component has been remembered: the gaps that ended in a right answer.
MEAN, VARIANCE, LAST_STEP, LAST_TIME, SPAN = range(5)
STATE_COLUMNS = 5
NEVER = -1.0

PRIOR_VARIANCE, USE_DECAY, STEP_DECAY, MINUTE_DECAY, WEEK_DECAY = range(5)
GAIN, DRIFT, SUCCESS_GAIN, FORGETTING = range(5, 9)
RATE_COLUMNS = 9

ABILITY, FAST_ABILITY, FIRST_CONCEPT = range(3)

# `items[item]`. Each use of a generated item is a new task, so it has no component.
EASINESS, ITEM_VARIANCE, DISCRIMINATION, ITEM_GAIN, GUESS, GENERATED = range(6)

# What the update saw of each component that it touched; fitting reads it to go backwards.
OLD_MEAN, OLD_VARIANCE, NOW_MEAN, NOW_VARIANCE = range(4)
RETAINED, LOG_STEPS, LOG_MINUTES, LOG_WEEKS, LOG_SPANS = range(4, 9)
TAPE_COLUMNS = 9

TEN_MINUTES = 600.0
FIRST_SPAN = DAY
SPAN_KEPT_AFTER_MISS = 0.5
_LOGS = np.log(np.arange(512.0).clip(1.0))


def new_state(rates: Floats, items: int) -> Floats:
    state = np.zeros((len(rates) - 1 + items, STATE_COLUMNS))
    state[:, LAST_STEP] = NEVER
    return state


@inner
def touch(
    concepts: Ints, item: int, items: Floats, rows: int, slots: Ints, weights: Floats, first: int
) -> int:
    """List, from position `first`, the slots that an answer touches. Returns where they end."""
    concept_count, discrimination = (rows - 1 - FIRST_CONCEPT) // 2, items[item, DISCRIMINATION]
    slots[first], slots[first + 1] = ABILITY, FAST_ABILITY
    weights[first] = weights[first + 1] = discrimination
    end = first + 2
    for concept in concepts:
        slots[end] = FIRST_CONCEPT + concept
        slots[end + 1] = FIRST_CONCEPT + concept_count + concept
        weights[end] = weights[end + 1] = discrimination / len(concepts)
        end += 2
    if not items[item, GENERATED]:
        slots[end], weights[end] = rows - 1 + item, discrimination
        end += 1
    return end


@inner
def _log(count: float) -> float:
    """Of a whole number, taking 0 as 1. Most are small, and a table is much quicker."""
    return float(_LOGS[int(count)]) if count < len(_LOGS) else math.log(count)


@inner
def recall(
    state: Floats, rates: Floats, slot: int, step: int, at: float, tape: Floats, line: int
) -> tuple[float, float]:
    """A component's mean and variance at this answer, after forgetting."""
    row = min(slot, len(rates) - 1)
    mean, variance = state[slot, MEAN], state[slot, VARIANCE]
    retained = log_steps = log_minutes = log_weeks = log_spans = 0.0
    if state[slot, LAST_STEP] != NEVER:
        log_steps, away = _log(step - state[slot, LAST_STEP]), at - state[slot, LAST_TIME]
        if away >= TEN_MINUTES:
            # One scale sees a coffee break, and the other barely sees a night.
            log_minutes = _log(1.0 + np.floor(away / TEN_MINUTES))
            log_weeks = math.log(1.0 + away / WEEK)
            if rates[row, FORGETTING] > 0.0:
                log_spans = math.log(1.0 + away / (FIRST_SPAN + state[slot, SPAN]))
        retained = math.exp(
            -rates[row, USE_DECAY]
            - rates[row, STEP_DECAY] * log_steps
            - rates[row, MINUTE_DECAY] * log_minutes
            - rates[row, WEEK_DECAY] * log_weeks
        )
    tape[line, OLD_MEAN], tape[line, OLD_VARIANCE], tape[line, RETAINED] = mean, variance, retained
    tape[line, LOG_STEPS], tape[line, LOG_MINUTES] = log_steps, log_minutes
    tape[line, LOG_WEEKS], tape[line, LOG_SPANS] = log_weeks, log_spans
    prior = rates[row, PRIOR_VARIANCE]
    mean = retained * mean - rates[row, FORGETTING] * log_spans
    variance = prior + retained * retained * (variance - prior)
    tape[line, NOW_MEAN], tape[line, NOW_VARIANCE] = mean, variance
    return mean, variance


@inner
def solving(mean: float, variance: float) -> tuple[float, float]:
    """P(solving without a guess), and the slope that uncertainty leaves to the logistic."""
    slope = 1.0 / math.sqrt(1.0 + math.pi / 8.0 * variance)
    return 1.0 / (1.0 + math.exp(-max(-30.0, min(30.0, slope * mean)))), slope


@inner
def observe(
    state: Floats,
    rates: Floats,
    slots: Ints,
    weights: Floats,
    tape: Floats,
    first: int,
    end: int,
    step: int,
    at: float,
    item: Floats,
    easier: float,
    score: float,
) -> tuple[float, float, float]:
    """Forget, predict, and update `slots[first:end]` by one answer.

    `item` is its row of `items`, and `easier` is added to its easiness.
    Returns P(right) before the answer, and the mean and slope that gave it.
    """
    mean, variance, guess = item[EASINESS] + easier, item[ITEM_VARIANCE], item[GUESS]
    for line in range(first, end):
        part_mean, part_variance = recall(state, rates, slots[line], step, at, tape, line)
        mean += weights[line] * part_mean
        variance += weights[line] * weights[line] * part_variance
    solved, slope = solving(mean, variance)
    chance = guess + (1.0 - guess) * solved

    # The likelihood's gradient and Fisher information; a guess explains part of a success away.
    earned = solved / chance
    surprise = (score - chance) * earned
    information = (1.0 - chance) * solved * earned
    for line in range(first, end):
        slot = slots[line]
        row = min(slot, len(rates) - 1)
        pull = weights[line] * tape[line, NOW_VARIANCE] * slope
        # A right answer shows that what time seemed to have taken is still there.
        regained = score * rates[row, FORGETTING] * tape[line, LOG_SPANS]
        learned = rates[row, GAIN] + rates[row, SUCCESS_GAIN] * (score - guess)
        state[slot, MEAN] = (
            tape[line, NOW_MEAN] + pull * surprise + regained + (1.0 - guess) * learned
        )
        state[slot, VARIANCE] = (
            tape[line, NOW_VARIANCE] - pull * pull * information + rates[row, DRIFT]
        )
        if state[slot, LAST_STEP] == NEVER:
            state[slot, SPAN] = 0.0
        else:
            kept = score + (1.0 - score) * SPAN_KEPT_AFTER_MISS
            state[slot, SPAN] = kept * state[slot, SPAN] + score * (at - state[slot, LAST_TIME])
        state[slot, LAST_STEP], state[slot, LAST_TIME] = step, at
    if not item[GENERATED]:
        state[slots[end - 1], MEAN] += item[ITEM_GAIN]
    return chance, mean, slope
