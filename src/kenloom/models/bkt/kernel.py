"""Knowledge tracing's two-phase update, which serves live updates, prediction and fitting alike.

A concept is known or not, and a belief is held as the odds that it is known: a probability would
round to 1 after a streak, and never come back. An answer on several concepts rests on one of
them, picked at random. After it the concepts are taken as independent again.
"""

from typing import NamedTuple

import numpy as np

from kenloom.compiled import Floats, Ints, compiled, in_place, inner, releasing_gil

PRIOR, LEARN, FORGET, GUESS, SLIP = range(5)
# Each parameter is a chance, so its evidence is how often it came about, out of how many tries.
HITS, TRIES = range(2)
# What the update saw of each concept that it touched; fitting reads it to go backwards.
ODDS, RATIO = range(2)
NO_FUTURE = -1.0


class Sequences(NamedTuple):
    """A log's arrays. `emission` is each answer's row in the table of guesses and slips."""

    starts: Ints
    correct: Floats
    emission: np.ndarray
    combination: np.ndarray
    tag_starts: Ints
    tags: Ints


@inner
def chance_of(odds: float) -> float:
    return odds / (1.0 + odds)


@inner
def success(mastery: float, guess: float, slip: float) -> float:
    return guess + mastery * (1.0 - slip - guess)


@inner
def likelihood_ratio(score: float, guess: float, slip: float) -> float:
    """How much likelier a score is with knowledge than without. Partial credit lies between."""
    if score * (1.0 - score) > 0.0:
        return float(((1.0 - slip) / guess) ** score * (slip / (1.0 - guess)) ** (1.0 - score))
    # Arithmetic in place of a branch, which the processor could not predict.
    return (slip + score * (1.0 - 2.0 * slip)) / (1.0 - guess + score * (2.0 * guess - 1.0))


@inner
def transition(odds: float, learn: float, forget: float) -> float:
    return (odds * (1.0 - forget) + learn) / (odds * forget + 1.0 - learn)


@in_place
def observe(
    odds: Floats,
    rates: Floats,
    tags: Ints,
    first: int,
    end: int,
    ratio: float,
    tape: Floats,
    line: int,
) -> float:
    """Update the concepts `tags[first:end]` by one answer. Returns their mean mastery before it."""
    count = end - first
    if count == 1:
        concept = tags[first]
        before = odds[concept]
        tape[line, ODDS], tape[line, RATIO] = before, ratio
        odds[concept] = transition(before * ratio, rates[concept, LEARN], rates[concept, FORGET])
        return chance_of(before)

    total = 0.0
    for n in range(count):
        total += chance_of(odds[tags[first + n]])
    for n in range(count):
        concept = tags[first + n]
        before = odds[concept]
        # The answer may have rested on another of its concepts, which dilutes what it says here.
        known_others = total - chance_of(before)
        elsewhere = known_others * ratio + max(0.0, count - 1 - known_others)
        diluted = (ratio + elsewhere) / (1.0 + elsewhere)
        tape[line + n, ODDS], tape[line + n, RATIO] = before, diluted
        odds[concept] = transition(before * diluted, rates[concept, LEARN], rates[concept, FORGET])
    return total / count


@inner
def _follow(
    log: Sequences,
    learner: int,
    rates: Floats,
    emissions: Floats,
    odds: Floats,
    tape: Floats,
    chances: Floats,
) -> int:
    """Observe one learner's answers. Returns how many lines of the tape they filled."""
    starts, correct, emission, combination, tag_starts, tags = log
    line = 0
    for row in range(starts[learner], starts[learner + 1]):
        guess, slip = emissions[emission[row], 0], emissions[emission[row], 1]
        first, end = tag_starts[combination[row]], tag_starts[combination[row] + 1]
        ratio = likelihood_ratio(correct[row], guess, slip)
        mastery = observe(odds, rates, tags, first, end, ratio, tape, line)
        chances[row] = success(mastery, guess, slip)
        line += end - first
    return line


@inner
def _meet(log: Sequences, learner: int, answers: Ints, met: Ints) -> int:
    """Count a learner's answers by concept, and list the concepts in `met`. Returns how many."""
    starts, _, _, combination, tag_starts, tags = log
    count = 0
    for row in range(starts[learner], starts[learner + 1]):
        for tag in range(tag_starts[combination[row]], tag_starts[combination[row] + 1]):
            met[count] = tags[tag]
            count += answers[tags[tag]] == 0
            answers[tags[tag]] += 1
    return count


def _room(log: Sequences, rates: Floats) -> tuple[Floats, Floats, Floats, Floats]:
    """The prior odds, a copy of them to update, a blank tape, and room for the chances."""
    longest, widest = np.diff(log.starts).max(), np.diff(log.tag_starts).max()
    prior = rates[:, PRIOR] / (1.0 - rates[:, PRIOR])
    return prior, prior.copy(), np.empty((longest * widest, 2)), np.empty(len(log.correct))


def trace(log: Sequences, rates: Floats, emissions: Floats) -> tuple[Floats, Ints, Floats]:
    """P(right) by answer; and a learner, concept and count of answers for each final mastery."""
    most = min((len(log.starts) - 1) * len(rates), np.diff(log.tag_starts)[log.combination].sum())
    answers = np.zeros(len(rates), np.int64)
    return _trace(log, rates, emissions, *_room(log, rates), answers, int(most))


@compiled
@releasing_gil
def _trace(
    log: Sequences,
    rates: Floats,
    emissions: Floats,
    prior: Floats,
    odds: Floats,
    tape: Floats,
    chances: Floats,
    answers: Ints,
    most: int,
) -> tuple[Floats, Ints, Floats]:
    met = np.empty(len(rates) + 1, np.int64)
    pairs, masteries, pair = np.empty((most, 3), np.int64), np.empty(most), 0
    for learner in range(len(log.starts) - 1):
        _follow(log, learner, rates, emissions, odds, tape, chances)
        for n in range(_meet(log, learner, answers, met)):
            concept = met[n]
            pairs[pair, 0], pairs[pair, 1], pairs[pair, 2] = learner, concept, answers[concept]
            masteries[pair] = chance_of(odds[concept])
            odds[concept], answers[concept] = prior[concept], 0
            pair += 1
    return chances, pairs[:pair], masteries[:pair]


def expected_counts(log: Sequences, rates: Floats, emissions: Floats) -> Floats:
    """Hits and tries of each concept's three rates, then of each guess and slip."""
    counts = np.zeros((rates.size + emissions.size, 2))
    parts = counts[: rates.size].reshape(-1, 3, 2), counts[rates.size :].reshape(-1, 2, 2)
    future, met = np.full(len(rates), NO_FUTURE), np.empty(len(rates), np.int64)
    _count(log, rates, emissions, *_room(log, rates), future, met, *parts)
    return counts


@in_place
@releasing_gil
def _count(
    log: Sequences,
    rates: Floats,
    emissions: Floats,
    prior: Floats,
    odds: Floats,
    tape: Floats,
    chances: Floats,
    future: Floats,
    met: Ints,
    of_rates: Floats,
    of_emissions: Floats,
) -> None:
    """Forward-backward. `future[c]` is how much likelier the later answers are if c is known."""
    starts, correct, emission, combination, tag_starts, tags = log
    for learner in range(len(starts) - 1):
        line, met_count = _follow(log, learner, rates, emissions, odds, tape, chances), 0
        for row in range(starts[learner + 1] - 1, starts[learner] - 1, -1):
            first, end = tag_starts[combination[row]], tag_starts[combination[row] + 1]
            known = apart = 0.0
            for tag in range(end - 1, first - 1, -1):
                line -= 1
                concept, before, ratio = tags[tag], tape[line, ODDS], tape[line, RATIO]
                after, later = before * ratio, future[concept]
                if later == NO_FUTURE:
                    met[met_count], met_count = concept, met_count + 1
                    later, known = 1.0, chance_of(after)
                else:
                    learn, forget = rates[concept, LEARN], rates[concept, FORGET]
                    if_known = (1.0 - forget) * later + forget
                    if_unknown = learn * later + 1.0 - learn
                    scale = 1.0 / (after * if_known + if_unknown)
                    known = scale * after * if_known
                    of_rates[concept, LEARN, HITS] += scale * learn * later
                    of_rates[concept, LEARN, TRIES] += scale * if_unknown
                    of_rates[concept, FORGET, HITS] += scale * after * forget
                    of_rates[concept, FORGET, TRIES] += known
                    later = if_known / if_unknown
                future[concept] = later * ratio
                if end - first > 1:
                    apart += chance_of(before * later) / (end - first)

            score, table_row = correct[row], emission[row]
            if end - first > 1:
                # Mastery as all other answers tell it, and then this one's undiluted say.
                ratio = likelihood_ratio(score, emissions[table_row, 0], emissions[table_row, 1])
                known = apart * ratio / (apart * ratio + max(0.0, 1.0 - apart))
            of_emissions[table_row, 0, HITS] += (1.0 - known) * score
            of_emissions[table_row, 0, TRIES] += 1.0 - known
            of_emissions[table_row, 1, HITS] += known * (1.0 - score)
            of_emissions[table_row, 1, TRIES] += known

        for n in range(met_count):
            concept = met[n]
            of_rates[concept, PRIOR, HITS] += chance_of(prior[concept] * future[concept])
            of_rates[concept, PRIOR, TRIES] += 1.0
            odds[concept], future[concept] = prior[concept], NO_FUTURE
