"""One learner under the filter."""

from functools import partial
from typing import NamedTuple

import numpy as np

from kenloom.compiled import Floats, Ints, compiled, inner
from kenloom.course.content import Course
from kenloom.events import GRADES, WEEK, Answer, Assessment
from kenloom.models.filter import kernel, levels
from kenloom.models.filter.kernel import EASINESS, FIRST_CONCEPT, GUESS, SPAN, TAPE_COLUMNS
from kenloom.models.filter.levels import ANSWERS, JUDGED, LATEST_SLOT, READ, SHOWN_MASTERY
from kenloom.models.filter.parameters import DIFFICULTY_SPAN
from kenloom.models.graded import LEVELS
from kenloom.models.implication import follow, imply
from kenloom.models.layout import Layout, Lists, layout_of
from kenloom.models.protocol import NO_SOURCE, Estimate, Evidence, Grades

# A teacher's judgement puts the level this many standard deviations above advanced. It leaves
# this variance, and is worth this many answers.
DEVIATIONS_OF_GRADE = dict(zip(GRADES, (-2.3, -1.0, 1.2, 2.4), strict=True))
JUDGED_VARIANCE, JUDGED_ANSWERS = 0.3, 10.0
# What a learner brings to a placement test has lasted a while already.
BROUGHT_SPAN = WEEK
# Reading multiplies the odds of mastery, once, and only up to a level far short of known.
READING_ODDS, MOST_BY_READING = 1.25, 0.55


class Tables(NamedTuple):
    """The parameters as they apply to one course. All of its learners share them."""

    rates: Floats
    rates_in_a_test: Floats
    concepts: Floats
    """As `levels` describes it."""
    baseline: Floats
    """By concept: a newcomer's mastery."""
    graph_trust: float
    items: Floats
    """As `kernel` describes it, with each easiness at difficulty 0."""


class FilterTracer:
    def __init__(self, course: Course, tables: Tables) -> None:
        self._course, self._layout, self.tables = course, layout_of(course), tables
        self._state = kernel.new_state(tables.rates, len(self._layout.items))
        self._record = np.zeros((len(self._layout.concepts), levels.RECORD_COLUMNS))
        self._step = 0
        """The number of the next answer."""
        self._latest: tuple[float, Estimate, Floats] | None = None

    def observe(self, evidence: Evidence) -> None:
        if self._latest is not None:  # An estimate reads these arrays later, so leave them to it.
            self._state, self._record = self._state.copy(), self._record.copy()
            self._latest = None
        if isinstance(evidence, Answer):
            self._answer(evidence)
        elif isinstance(evidence, Assessment):
            self._assess(evidence)
        else:
            for concept in self._course.pages[evidence.page].teaches:
                self._record[self._layout.concept_number[concept], READ] = 1.0

    def estimate(self, at: float) -> Estimate:
        return self._infer(at)[1]

    def chances(self, items: Ints, difficulties: Floats, at: float) -> Floats:
        layout, own = self._layout, self.own_chances(items, difficulties, at)[0]
        return follow(own, items, self.implied(at), self.tables.items[:, GUESS], *layout.tags)

    def implied(self, at: float) -> Floats:
        """By concept: what the graph adds to its mastery."""
        return self._infer(at)[2]

    def own_chances(self, items: Ints, difficulties: Floats, at: float) -> Floats:
        """Rows of each item's chance apart from the graph, and of how much an answer to it should
        tell about the course's other items."""
        layout, tables = self._layout, self.tables
        return _chances(
            self._state, tables.rates, tables.concepts, self._step, at, items, difficulties,
            *layout.tags, tables.items,
        )  # fmt: skip

    def saved(self) -> Floats:
        """All that `mastery_from` needs. Of the items, that is each concept's latest."""
        state = kernel.new_state(self.tables.rates, len(self._layout.items))
        kept = np.r_[: len(self.tables.rates) - 1, self._record[:, LATEST_SLOT].astype(int)]
        state[kept] = self._state[kept]
        return np.concatenate([[self._step], self._record.ravel(), state.ravel()])

    def _answer(self, answer: Answer) -> None:
        layout, tables = self._layout, self.tables
        item = layout.item_number[answer.item]
        shown = layout.difficulty[item] if answer.difficulty is None else answer.difficulty
        tags, rates, terms = layout.tags.of(item), tables.rates, tables.items[item]
        if answer.placement:
            rates, terms = tables.rates_in_a_test, terms.copy()
            terms[kernel.ITEM_GAIN] = 0.0
        _answer(
            self._state, rates, tables.concepts, self._record, self._step, float(answer.at), tags,
            item, tables.items, terms, -DIFFICULTY_SPAN * shown, answer.score,
            1.0 - layout.guess[item],
        )  # fmt: skip
        self._step += 1
        if answer.placement:
            spans = self._state[FIRST_CONCEPT:, SPAN]
            spans[tags] = spans[tags].clip(answer.score * BROUGHT_SPAN)

    def _assess(self, assessment: Assessment) -> None:
        """It moves only the concept's own component, since it says nothing of the others."""
        concept, at = self._layout.concept_number[assessment.concept], float(assessment.at)
        arrays = self._state, self.tables.rates, self.tables.concepts, self._record
        self._record[concept, ANSWERS] += JUDGED_ANSWERS
        self._record[concept, JUDGED] = 1 + GRADES.index(assessment.grade)
        self._state[FIRST_CONCEPT + concept] = 0.0, JUDGED_VARIANCE, self._step, at, BROUGHT_SPAN
        _set_level(*arrays, self._step, at, concept, DEVIATIONS_OF_GRADE[assessment.grade])

    def _infer(self, at: float) -> tuple[float, Estimate, Floats]:
        if self._latest is None or self._latest[0] != at:
            layout, tables = self._layout, self.tables
            now = self._state, tables.rates, tables.concepts, self._record, self._step
            record = self._record
            own, recall, means, variances = levels.survey(*now, at)
            mastery, unfaded, source, implied = _with_graph(
                own, self._record, tables.baseline, tables.graph_trust,
                *layout.prerequisites, *layout.parts,
            )  # fmt: skip

            def grades(concept: int) -> Grades:
                level = float(means[concept]), float(variances[concept])
                if judged := record[concept, JUDGED]:  # The doubt about ability does not blur it.
                    level = LEVELS[int(judged) - 1], JUDGED_VARIANCE
                return levels.slice_grades(*level, float(mastery[concept]))

            fading = partial(levels.time_of_recall, *now)
            self._latest = at, Estimate(mastery, unfaded, source, grades, recall, fading), implied
        return self._latest


def mastery_from(saved: Floats, layout: Layout, tables: Tables, at: float) -> tuple[Floats, Floats]:
    """Mastery and unfaded mastery, as the tracer that was saved would estimate them."""
    end = 1 + len(layout.concepts) * levels.RECORD_COLUMNS
    record = saved[1:end].reshape(-1, levels.RECORD_COLUMNS)
    state = saved[end:].reshape(-1, kernel.STATE_COLUMNS)
    own = levels.survey(state, tables.rates, tables.concepts, record, int(saved[0]), at)[0]
    graph = *layout.prerequisites, *layout.parts
    return _with_graph(own, record, tables.baseline, tables.graph_trust, *graph)[:2]


@compiled
def _answer(
    state: Floats, rates: Floats, concepts: Floats, record: Floats, step: int, at: float,
    tags: Ints, item: int, items: Floats, terms: Floats, easier: float, score: float, worth: float,
) -> None:  # fmt: skip
    most = 3 + 2 * len(tags)
    slots, weights, tape = np.empty(most, np.int64), np.empty(most), np.empty((most, TAPE_COLUMNS))
    end = kernel.touch(tags, item, items, len(rates), slots, weights, 0)
    kernel.observe(state, rates, slots, weights, tape, 0, end, step, at, terms, easier, score)
    for concept in tags:
        record[concept, ANSWERS] += max(levels.TINY, worth / len(tags))
        record[concept, JUDGED] = 0.0
        record[concept, LATEST_SLOT] = 0 if terms[kernel.GENERATED] else slots[end - 1]
        levels.note(concept, state, rates, concepts, record, step + 1, at, tape, score == 1.0)


@compiled
def _set_level(
    state: Floats, rates: Floats, concepts: Floats, record: Floats, step: int, at: float,
    concept: int, deviations: float,
) -> None:  # fmt: skip
    tape = np.empty((1, TAPE_COLUMNS))
    general = levels.general_level(state, rates, step, at, tape)
    level = levels.level_of(concept, general, state, rates, concepts, record, step, at, tape)
    wanted = levels.ADVANCED + deviations * np.sqrt(level.variance)
    state[FIRST_CONCEPT + concept, kernel.MEAN] = wanted - level.mean
    levels.note(concept, state, rates, concepts, record, step, at, tape, False)


@inner
def _with_ability(implied: float, by_ability: float, baseline: float) -> float:
    """An untried concept's mastery. Doubt takes its share, and support sets a floor."""
    if implied > baseline + levels.TINY:
        return max(implied, by_ability)
    return by_ability * (implied / baseline)


@inner
def _with_reading(mastery: float, read: float) -> float:
    if read == 0.0 or mastery >= MOST_BY_READING:
        return mastery
    return min(MOST_BY_READING, READING_ODDS * mastery / (1.0 + (READING_ODDS - 1.0) * mastery))


# Lists are passed as their two arrays, since numba is slow to recognise a tuple.
@compiled
def _with_graph(
    own: Floats, record: Floats, baseline: Floats, trust: float,
    prerequisite_starts: Ints, prerequisites: Ints, part_starts: Ints, parts: Ints,
) -> tuple[Floats, Floats, Ints, Floats]:  # fmt: skip
    """Mastery, unfaded mastery, sources, and what the graph added to mastery.

    The graph passes on only what concepts' own evidence shows. General ability speaks for the
    untried ones afterwards, so that it is not counted once for each link.
    """
    count, answers = len(own), record[:, ANSWERS]
    links = Lists(prerequisite_starts, prerequisites), Lists(part_starts, parts)
    now, shown, mastery, added = np.empty(count), np.empty(count), np.empty(count), np.empty(count)
    for c in range(count):
        now[c] = own[c] if answers[c] > 0.0 else baseline[c]
        shown[c] = record[c, SHOWN_MASTERY] if answers[c] > 0.0 else baseline[c]
    implied, source = imply(now, baseline, answers, links[0], links[1])
    unfaded, _ = imply(shown, baseline, answers, links[0], links[1])
    for c in range(count):
        if part_starts[c + 1] > part_starts[c]:
            # A whole is the mean of its parts, less what failure on the whole itself has taken.
            total = implied_total = 0.0
            for link in range(part_starts[c], part_starts[c + 1]):
                total += mastery[parts[link]]
                implied_total += implied[parts[link]]
            mastery[c] = total * min(
                1.0 / (part_starts[c + 1] - part_starts[c]), implied[c] / implied_total
            )
        else:
            inferred = (
                _with_ability(implied[c], own[c], baseline[c]) if answers[c] == 0.0 else implied[c]
            )
            mastery[c] = _with_reading(own[c] + trust * (inferred - own[c]), record[c, READ])
            unfaded[c] = shown[c] + trust * (unfaded[c] - shown[c])
            if trust == 0.0 or inferred == own[c]:
                source[c] = NO_SOURCE
        added[c] = mastery[c] - own[c]
    return mastery, unfaded, source, added


@compiled
def _chances(
    state: Floats, rates: Floats, concepts: Floats, step: int, at: float, items: Ints,
    difficulties: Floats, tag_starts: Ints, tags: Ints, terms: Floats,
) -> Floats:  # fmt: skip
    """What `kernel.observe` would predict for each item, and how far it would move the rest."""
    most = 3 + 2 * len(concepts)
    slots, weights, tape = np.empty(most, np.int64), np.empty(most), np.empty((1, TAPE_COLUMNS))
    found = np.empty((2, len(items)))
    for n, item in enumerate(items):
        own = tags[tag_starts[item] : tag_starts[item + 1]]
        mean = terms[item, EASINESS] - DIFFICULTY_SPAN * difficulties[n]
        variance, guess, reach = terms[item, kernel.ITEM_VARIANCE], terms[item, GUESS], 0.0
        for line in range(kernel.touch(own, item, terms, len(rates), slots, weights, 0)):
            part_mean, part_variance = kernel.recall(state, rates, slots[line], step, at, tape, 0)
            mean += weights[line] * part_mean
            variance += weights[line] ** 2 * part_variance
            # Ability bears on every item, and a concept on its share of them.
            if line < 2:
                reach += weights[line] * part_variance
            elif line < 2 + 2 * len(own):
                reach += weights[line] * part_variance * concepts[own[line // 2 - 1], levels.EXTENT]
        solved, slope = kernel.solving(mean, variance)
        found[0, n] = chance = guess + (1.0 - guess) * solved
        found[1, n] = (reach * slope * solved) ** 2 * (1.0 - chance) / chance
    return found
