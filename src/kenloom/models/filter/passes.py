"""The filter run over a whole log, a learner at a time: forwards, and backwards for fitting."""

import math
from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kenloom.compiled import Floats, Ints, compiled, in_place, inner
from kenloom.course.content import DEFAULT_DIFFICULTY
from kenloom.models.filter import kernel, levels
from kenloom.models.filter.kernel import (
    DRIFT,
    FORGETTING,
    GAIN,
    GENERATED,
    GUESS,
    ITEM_VARIANCE,
    LAST_STEP,
    LOG_MINUTES,
    LOG_SPANS,
    LOG_STEPS,
    LOG_WEEKS,
    MEAN,
    MINUTE_DECAY,
    NEVER,
    NOW_MEAN,
    NOW_VARIANCE,
    OLD_MEAN,
    OLD_VARIANCE,
    PRIOR_VARIANCE,
    RETAINED,
    STEP_DECAY,
    SUCCESS_GAIN,
    TAPE_COLUMNS,
    USE_DECAY,
    VARIANCE,
    WEEK_DECAY,
)
from kenloom.models.filter.parameters import DIFFICULTY_SPAN
from kenloom.models.layout import Lists

if TYPE_CHECKING:
    from kenloom.logs import Log


class Rows(NamedTuple):
    """A log's arrays. `difficulty` is empty where no course gives it."""

    starts: Ints
    item: NDArray[np.int32]
    combination: NDArray[np.int32]
    correct: Floats
    time: Floats
    difficulty: Floats
    combination_starts: Ints
    combination_concepts: Ints


class Terms(NamedTuple):
    """The parameters, by a log's codes."""

    rates: Floats
    combination_easiness: Floats
    items: Floats


class Walk(NamedTuple):
    """What one learner's answers did. Answer n touched lines `ends[n]:ends[n + 1]`."""

    state: Floats
    slots: Ints
    weights: Floats
    tape: Floats
    ends: Ints
    outcomes: Floats
    """By answer: the chance, and the mean and slope that gave it."""


def rows_of(log: "Log") -> Rows:
    return Rows(
        log.starts,
        log.item,
        log.combination,
        log.correct,
        log.time,
        np.zeros(0) if log.presented is None else log.presented.difficulty,
        log.combination_starts,
        log.combination_concepts.astype(np.int64),
    )


@inner
def _tags(rows: Rows, row: int) -> slice:
    """Where an answer's concepts stand in `combination_concepts`."""
    combination = rows.combination[row]
    return slice(rows.combination_starts[combination], rows.combination_starts[combination + 1])


def _new_walk(rows: Rows, terms: Terms, learners: Ints | None = None) -> Walk:
    """Room for the learner who needs most."""
    learners = np.arange(len(rows.starts) - 1) if learners is None else learners
    answers, lines = _most_needed(learners, rows.starts, rows.combination, rows.combination_starts)
    state = kernel.new_state(terms.rates, len(terms.items))
    tape, ends = np.empty((lines, kernel.TAPE_COLUMNS)), np.zeros(answers + 1, np.int64)
    return Walk(
        state, np.empty(lines, np.int64), np.empty(lines), tape, ends, np.empty((answers, 3))
    )


@in_place
def _most_needed(
    learners: Ints, starts: Ints, combination: NDArray[np.int32], tag_starts: Ints
) -> tuple[int, int]:
    answers = lines = 0
    for learner in learners:
        touched = 0
        for row in range(starts[learner], starts[learner + 1]):
            touched += 3 + 2 * (tag_starts[combination[row] + 1] - tag_starts[combination[row]])
        answers, lines = max(answers, starts[learner + 1] - starts[learner]), max(lines, touched)
    return answers, lines


@inner
def _clear(walk: Walk) -> None:
    """Forget the last learner."""
    for line in range(walk.ends[-1]):
        walk.state[walk.slots[line], LAST_STEP] = NEVER


@inner
def _forwards(rows: Rows, terms: Terms, walk: Walk, row: int, step: int) -> float:
    """Take a learner's next answer, and return the chance that it had."""
    state, slots, weights, tape, ends, outcomes = walk
    if step == 0:
        _clear(walk)
    item, first = rows.item[row], ends[step]
    concepts = rows.combination_concepts[_tags(rows, row)]
    end = kernel.touch(concepts, item, terms.items, len(terms.rates), slots, weights, first)
    # The last entry always says how many lines to clear for the next learner.
    ends[step + 1] = ends[-1] = end
    easier = terms.combination_easiness[rows.combination[row]]
    if len(rows.difficulty):
        easier -= DIFFICULTY_SPAN * (rows.difficulty[row] - DEFAULT_DIFFICULTY)
    chance, outcomes[step, 1], outcomes[step, 2] = kernel.observe(
        state, terms.rates, slots, weights, tape, first, end, step, rows.time[row],
        terms.items[item], easier, rows.correct[row],
    )  # fmt: skip
    outcomes[step, 0] = chance
    return chance


def chances(rows: Rows, terms: Terms) -> Floats:
    return _chances(rows, terms, _new_walk(rows, terms))


@compiled
def _chances(rows: Rows, terms: Terms, walk: Walk) -> Floats:
    predicted = np.empty(len(rows.correct))
    for learner in range(len(rows.starts) - 1):
        for step, row in enumerate(range(rows.starts[learner], rows.starts[learner + 1])):
            predicted[row] = _forwards(rows, terms, walk, row, step)
    return predicted


class Standings(NamedTuple):
    """With a place for each concept of each answer, in the order of the rows."""

    before: Floats
    """Mastery just before the answer."""
    at_end: Floats
    """Mastery after the learner's last answer, in the place of their first on the concept."""
    easier: Floats
    """How far the answer's log-odds were above the concept's level."""


def uses_of(log: "Log") -> Counter[tuple[int, int]]:
    """Each item with each combination that it came with. Those of several logs add up."""
    count = len(log.combination_starts)
    pairs = np.unique(log.item.astype(np.int64) * count + log.combination)
    return Counter(divmod(pair, count) for pair in pairs.tolist())


def concept_table(log: "Log", uses: Counter[tuple[int, int]], typical: Floats) -> Floats:
    """`levels.concept_table`, as for a course with just these items."""
    items, combinations = np.array(list(uses), np.int64).reshape(-1, 2).T
    members = Lists(log.combination_starts, log.combination_concepts.astype(np.int64))
    generated = log.presented.generated[items] if log.presented else np.zeros(len(items), np.bool_)
    return levels.concept_table(typical, members.picked(combinations), generated)


def standings(rows: Rows, terms: Terms, concepts: Floats) -> Standings:
    found = np.empty((3, np.diff(rows.combination_starts)[rows.combination].sum()))
    record, tape = np.zeros((len(concepts), levels.RECORD_COLUMNS)), np.empty((1, TAPE_COLUMNS))
    _standings(rows, terms, _new_walk(rows, terms), concepts, record, tape, found)
    return Standings(*found)


@in_place
def _standings(
    rows: Rows, terms: Terms, walk: Walk, concepts: Floats, record: Floats, tape: Floats,
    found: Floats,
) -> None:  # fmt: skip
    state, rates, place = walk.state, terms.rates, 0
    for learner in range(len(rows.starts) - 1):
        first, end, first_place = rows.starts[learner], rows.starts[learner + 1], place
        _clear(walk)
        for row in range(first, end):
            step, at, item = row - first, rows.time[row], rows.item[row]
            tags = rows.combination_concepts[_tags(rows, row)]
            general = levels.general_level(state, rates, step, at, tape)
            for n, c in enumerate(tags):
                level = levels.level_of(c, general, state, rates, concepts, record, step, at, tape)
                found[0, place + n], found[2, place + n] = levels.mastery_at(level), -level.mean
            _forwards(rows, terms, walk, row, step)
            for c in tags:
                record[c, levels.ANSWERS] += 1.0
                record[c, levels.LATEST_SLOT] = (
                    0 if terms.items[item, GENERATED] else len(rates) - 1 + item
                )
                found[2, place] += walk.outcomes[step, 1]
                place += 1
        step, at, place = end - first, rows.time[end - 1], first_place
        general = levels.general_level(state, rates, step, at, tape)
        for row in range(first, end):
            for c in rows.combination_concepts[_tags(rows, row)]:
                if record[c, levels.ANSWERS] > 0.0:
                    level = levels.level_of(
                        c, general, state, rates, concepts, record, step, at, tape
                    )
                    found[1, place] = levels.mastery_at(level)
                    record[c] = 0.0
                place += 1


class Slopes(NamedTuple):
    """Of the log loss. The last axis holds the gradient, then an estimate of the curvature."""

    rates: Floats
    combinations: Floats
    items: Floats
    """By easiness, the logarithm of discrimination, and gain; then by item."""


def add_slopes(rows: Rows, terms: Terms, learners: Ints, slopes: Slopes) -> None:
    """Add the gradient of these learners' next-answer log loss, by back-propagation."""
    walk = _new_walk(rows, terms, learners)
    _there_and_back(rows, terms, learners, walk, np.zeros((len(walk.state), 2)), slopes)


@in_place
def _there_and_back(
    rows: Rows, terms: Terms, learners: Ints, walk: Walk, adjoint: Floats, slopes: Slopes
) -> None:
    for learner in learners:
        first, end = rows.starts[learner], rows.starts[learner + 1]
        for row in range(first, end):
            _forwards(rows, terms, walk, row, row - first)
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
