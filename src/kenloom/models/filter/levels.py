"""From the filter's components to mastery and recall.

A concept's level is the log-odds of solving a typical question on it: the sum of the components
that predict an answer. The memory of one question is worth that question's share of the concept.
"""

import math
from typing import NamedTuple

import numpy as np

from kenloom.compiled import Flags, Floats, compiled, inner
from kenloom.events import DAY
from kenloom.models.filter import kernel
from kenloom.models.filter.kernel import ABILITY, FAST_ABILITY, FIRST_CONCEPT, LAST_TIME
from kenloom.models.layout import Lists
from kenloom.models.protocol import Grades

# Levels at which a typical item is solved 30%, 70% and 90% of the time.
BEGINNER, ADVANCED, EXPERT = (math.log(p / (1 - p)) for p in (0.3, 0.7, 0.9))
TINY = 1e-9

# `concepts[concept]`: the easiness of a typical question, one question's share of the concept, and
# the concept's share of the course. Where it has only one question, the rest describe that.
TYPICAL, SHARE, EXTENT, EASINESS, ITEM_VARIANCE, GUESS, DISCRIMINATION = range(7)
CONCEPT_COLUMNS = 7

# `record[concept]`: its evidence in answers, the slot of its latest item or 0, and how it
# stood just after that. JUDGED counts a teacher's grade from 1, while that is the last word.
ANSWERS, LATEST_SLOT, SHOWN_MASTERY, SHOWN_LEVEL, SHOWN_OWN, READ, JUDGED = range(7)
RECORD_COLUMNS = 7

FURTHEST_REVIEW = 36500 * DAY


class Level(NamedTuple):
    mean: float
    variance: float
    undisturbed: float
    """The variance had no time passed."""


def concept_table(typical: Floats, tags: Lists, generated: Flags) -> Floats:
    """The first three columns. `tags` has the concepts of each item."""
    table, sizes = np.zeros((len(typical), CONCEPT_COLUMNS)), np.diff(tags.starts)
    questions = np.bincount(
        tags.members, np.where(generated, np.inf, 1.0).repeat(sizes), len(table)
    )
    extent = np.bincount(tags.members, (1.0 / sizes.clip(1)).repeat(sizes), len(table))
    table[:, TYPICAL], table[:, SHARE] = typical, 1.0 / questions.clip(1.0)
    table[:, EXTENT] = extent / max(1, len(sizes))
    return table


@inner
def _add(
    level: Level, weight: float, state: Floats, rates: Floats, slot: int, step: int, at: float,
    tape: Floats,
) -> Level:  # fmt: skip
    """Fading draws a poor component up to its prior, but nobody learns by staying away."""
    last = state[slot, LAST_TIME]
    mean, undisturbed = kernel.recall(state, rates, slot, step, last, tape, 0)
    variance = undisturbed
    if at - last >= kernel.TEN_MINUTES:
        before = mean
        mean, variance = kernel.recall(state, rates, slot, step, at, tape, 0)
        faded = tape[0, kernel.RETAINED] * tape[0, kernel.OLD_MEAN]
        mean, variance = mean - max(0.0, faded - before), max(variance, undisturbed)
    return Level(
        level.mean + weight * mean,
        level.variance + weight * weight * variance,
        level.undisturbed + weight * weight * undisturbed,
    )


@inner
def general_level(state: Floats, rates: Floats, step: int, at: float, tape: Floats) -> Level:
    """What all concepts share."""
    slow = _add(Level(0.0, 0.0, 0.0), 1.0, state, rates, ABILITY, step, at, tape)
    return _add(slow, 1.0, state, rates, FAST_ABILITY, step, at, tape)


@inner
def level_of(
    concept: int, general: Level, state: Floats, rates: Floats, concepts: Floats, record: Floats,
    step: int, at: float, tape: Floats,
) -> Level:  # fmt: skip
    level = Level(general.mean + concepts[concept, TYPICAL], general.variance, general.undisturbed)
    for slot in (FIRST_CONCEPT + concept, FIRST_CONCEPT + len(concepts) + concept):
        level = _add(level, 1.0, state, rates, slot, step, at, tape)
    if record[concept, LATEST_SLOT]:
        slot = int(record[concept, LATEST_SLOT])
        level = _add(level, concepts[concept, SHARE], state, rates, slot, step, at, tape)
    return level


@inner
def above(cut: float, mean: float, variance: float) -> float:
    return 0.5 * math.erfc((cut - mean) / math.sqrt(2.0 * variance))


@inner
def mastery_at(level: Level) -> float:
    """The doubt that time adds counts against a high level, and never for a low one."""
    variance = level.variance if level.mean > ADVANCED else level.undisturbed
    return min(1.0 - TINY, max(TINY, above(ADVANCED, level.mean, variance)))


@inner
def recall_at(
    level: Level, general: Level, concept: int, concepts: Floats, record: Floats
) -> float:
    """The chance of answering a concept's only question.

    With several questions, some are missed at the best of times, so it is the share of the chance
    that the concept's own fading has left. A bad day elsewhere then makes nothing due.
    """
    if concepts[concept, DISCRIMINATION] == 0.0:
        faded = record[concept, SHOWN_OWN] - (level.mean - general.mean)
        then, spread = record[concept, SHOWN_LEVEL], level.undisturbed
        return min(1.0, kernel.solving(then - faded, spread)[0] / kernel.solving(then, spread)[0])
    weight, guess = concepts[concept, DISCRIMINATION], concepts[concept, GUESS]
    mean = concepts[concept, EASINESS] + weight * (level.mean - concepts[concept, TYPICAL])
    variance = concepts[concept, ITEM_VARIANCE] + weight * weight * level.variance
    return float(guess + (1.0 - guess) * kernel.solving(mean, variance)[0])


@inner
def note(
    concept: int, state: Floats, rates: Floats, concepts: Floats, record: Floats, step: int,
    at: float, tape: Floats, right: bool,
) -> None:  # fmt: skip
    """Record how a concept stands, once evidence has changed `state`."""
    general = general_level(state, rates, step, at, tape)
    level = level_of(concept, general, state, rates, concepts, record, step, at, tape)
    # What was forgotten meanwhile must not let a right answer take a status away.
    least = record[concept, SHOWN_MASTERY] if right else 0.0
    record[concept, SHOWN_MASTERY] = max(least, mastery_at(level))
    record[concept, SHOWN_LEVEL], record[concept, SHOWN_OWN] = level.mean, level.mean - general.mean


@compiled
def survey(
    state: Floats, rates: Floats, concepts: Floats, record: Floats, step: int, at: float
) -> Floats:
    """Rows of mastery, recall, and the level's mean and variance, each by concept."""
    found, tape = np.empty((4, len(concepts))), np.empty((1, kernel.TAPE_COLUMNS))
    general = general_level(state, rates, step, at, tape)
    for c in range(len(concepts)):
        level = level_of(c, general, state, rates, concepts, record, step, at, tape)
        found[1, c] = (
            recall_at(level, general, c, concepts, record) if record[c, ANSWERS] > 0.0 else 1.0
        )
        found[2, c], found[3, c] = level.mean, level.variance
        # Untried concepts are mostly alike, and mastery is the slowest step.
        alike = c > 0 and level.mean == found[2, c - 1] and level.variance == found[3, c - 1]
        found[0, c] = found[0, c - 1] if alike else mastery_at(level)
    return found


@compiled
def time_of_recall(
    state: Floats, rates: Floats, concepts: Floats, record: Floats, step: int, concept: int,
    target: float,
) -> float:  # fmt: skip
    """When a concept's recall falls to `target` if it is left alone, by bisection."""
    tape, last = np.empty((1, kernel.TAPE_COLUMNS)), state[FIRST_CONCEPT + concept, LAST_TIME]
    sooner, later = kernel.TEN_MINUTES, FURTHEST_REVIEW
    while later > 1.0001 * sooner:
        middle = math.sqrt(sooner * later)
        general = general_level(state, rates, step, last + middle, tape)
        level = level_of(
            concept, general, state, rates, concepts, record, step, last + middle, tape
        )
        if recall_at(level, general, concept, concepts, record) < target:
            later = middle
        else:
            sooner = middle
    return float(last + later)


def slice_grades(mean: float, variance: float, mastery: float) -> Grades:
    """Slices of the level's distribution, weighted so that the upper two sum to `mastery`."""
    # Mirrored for the lower slices, because erfc is precise only in the upper tail.
    novice = above(-BEGINNER, -mean, variance) / max(1e-300, above(-ADVANCED, -mean, variance))
    expert = above(EXPERT, mean, variance) / max(1e-300, above(ADVANCED, mean, variance))
    rest = 1.0 - mastery
    return rest * novice, rest * (1.0 - novice), mastery * (1.0 - expert), mastery * expert
