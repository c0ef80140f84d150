"""The filter run over a whole log, a learner at a time."""

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kenloom.compiled import Floats, Ints, compiled, in_place, inner, releasing_gil
from kenloom.course.content import DEFAULT_DIFFICULTY
from kenloom.models.filter import kernel, levels
from kenloom.models.filter.kernel import (
    GENERATED,
    LAST_STEP,
    NEVER,
    TAPE_COLUMNS,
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


def new_walk(rows: Rows, terms: Terms, learners: Ints | None = None) -> Walk:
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
def forwards(rows: Rows, terms: Terms, walk: Walk, row: int, step: int) -> float:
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
    return _chances(rows, terms, new_walk(rows, terms))


@compiled
@releasing_gil
def _chances(rows: Rows, terms: Terms, walk: Walk) -> Floats:
    predicted = np.empty(len(rows.correct))
    for learner in range(len(rows.starts) - 1):
        for step, row in enumerate(range(rows.starts[learner], rows.starts[learner + 1])):
            predicted[row] = forwards(rows, terms, walk, row, step)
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
    _standings(rows, terms, new_walk(rows, terms), concepts, record, tape, found)
    return Standings(*found)


@in_place
@releasing_gil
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
            forwards(rows, terms, walk, row, step)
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
