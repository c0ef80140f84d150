"""The search for the filter's default rates, and how they do on a log that it did not see.

uv run python -m benchmarks.defaults search   # goes on from the defaults, and prints new ones
uv run python -m benchmarks.defaults          # each log, with rates chosen on the others

The search sees only learners that the other benchmarks do not hold out, but for the flashcards,
which are one person's.
"""

import sys

import cma
import numpy as np
import polars as pl

import kenloom
from benchmarks.measuring import heading, row
from benchmarks.real_logs import PRACTICE, read, split
from kenloom.course.content import Item
from kenloom.events import DAY
from kenloom.lab import known_check, metrics
from kenloom.lab.course_log import course_of
from kenloom.models.filter import Filter, passes
from kenloom.models.filter.parameters import RATES, Parameters
from tests.courses import build_course, practise

# Round figures to start from. Those at 0.001 or less stay as they are.
START = np.array(
    [
        [1.5, 0.001, 0.001, 0.001, 0.02, 0.000, 0.001, 0.00, 0.0],
        [0.2, 0.100, 0.001, 0.300, 0.02, 0.000, 0.001, 0.00, 0.0],
        [1.8, 0.020, 0.001, 0.010, 0.15, 0.050, 0.300, 0.05, 0.4],
        [0.3, 0.200, 0.100, 0.500, 0.02, 0.100, 0.010, 0.20, 0.0],
        [2.0, 0.040, 0.010, 0.010, 0.04, 0.200, 0.010, 0.10, 0.0],
    ]
)
FREE = START > 0.001
IS_GAIN = np.broadcast_to(np.array(RATES) == "gain", START.shape)
EVALUATIONS, ENOUGH_ANSWERS = 800, 12_000

RECALL_LOSS = 0.457
# The logs state no difficulties, so they would allow a variance that drowns an author's.
MOST_VARIANCE = 6.0
# The least and most mastery after these answers to different questions on a new concept.
BEHAVIOURS = {
    "1": (0.0, 0.72),
    "11": (0.0, 0.78),
    "111": (0.83, 1.0),
    "0111": (0.81, 1.0),
    "00001111": (0.81, 1.0),
    "10101011": (0.0, 0.79),
    "11110": (0.0, 0.7),
    "1" * 20 + "0": (0.83, 1.0),
    "1" * 10 + "0" * 8: (0.0, 0.1),
}
ONE_CONCEPT, ONE_CARD = (build_course({"c": []}, (0.5,) * questions) for questions in (12, 1))
MANY_CONCEPTS = build_course(
    {name: [] for name in "cdefghijk"}, (0.5,) * 12, extra_items=[Item("both", ("c", "d"))]
)
# The same, for a learner who got everything else right, or wrong.
AFTER_OTHER_CONCEPTS = {(1, "0001"): (0.0, 0.75), (0, "11111"): (0.82, 1.0)}
# After so many right answers, the fewest and most days between reviews that all go well.
REVIEWS = [
    (ONE_CONCEPT, 3, [(1, 7), (3, 20), (7, 60), (15, 180)]),
    (ONE_CONCEPT, 60, [(10, 200)]),
    (ONE_CARD, 60, [(0, 200)]),
    (ONE_CARD, 1, [(0, 2), (0, 5), (1, 15), (2, 40), (5, 90), (15, 180), (32, 365)]),
]


def rates_at(departure):
    step = np.zeros(START.shape)
    step[FREE] = departure
    return np.where(IS_GAIN, START + 0.15 * step, START * np.exp(step))


def departure_of(rates):
    return np.where(IS_GAIN, (rates - START) / 0.15, np.log(rates.clip(1e-9) / START.clip(1e-9)))[
        FREE
    ]


class Real:
    """The first learners of a log, up to about ENOUGH_ANSWERS."""

    def __init__(self, table):
        log = kenloom.read_log(table)
        self.log = log = log.of_learners(log.starts[:-1] < ENOUGH_ANSWERS)
        self.rows = passes.rows_of(log)
        self.concepts = passes.concept_table(
            log, passes.uses_of(log), np.zeros(len(log.concept_ids))
        )
        self.terms = Filter().terms_for(log)
        self.by_rule = known_check.verdicts(Filter(), log, course_of(log))[
            :, known_check.PASSED_BY_RULE
        ]
        times = pl.DataFrame({"learner": log.learner, "item": log.item, "time": log.time})
        self.spaced = (
            times.select(pl.col("time").diff().over("learner", "item") >= DAY)
            .fill_null(False)
            .to_series()
            .to_numpy()
        )

    def with_rates(self, rates):
        return self.terms._replace(rates=Parameters(rates).rates_for(self.log.concept_ids))

    def log_loss(self, rates, rows=slice(None)):
        chances = passes.chances(self.rows, self.with_rates(rates))
        return metrics.log_loss(self.log.correct[rows], chances[rows])

    def misses(self, rates):
        """Among the highest masteries, as a ratio to three in a row's."""
        found = passes.standings(self.rows, self.with_rates(rates), self.concepts)
        missed, count = 1.0 - self.log.correct, int(self.by_rule.sum())
        highest = np.argpartition(-found.before, count)[:count]
        rule = missed[self.by_rule > 0].mean()
        return missed[highest].mean() / rule


def broken_behaviours(rates):
    model, broken = Filter(Parameters(rates)), 0.03 * max(0.0, rates[:, 0].sum() - MOST_VARIANCE)

    for scores, (least, most) in BEHAVIOURS.items():
        learner = practise(kenloom.Learner(ONE_CONCEPT, model), "c", map(int, scores))
        mastery = learner.beliefs(at=0).mastery[0]
        broken += max(0.0, least - mastery, mastery - most)
    for (elsewhere, scores), (least, most) in AFTER_OTHER_CONCEPTS.items():
        learner = kenloom.Learner(MANY_CONCEPTS, model)
        for concept in "defghijk":
            practise(learner, concept, [elsewhere] * 3)
        mastery = practise(learner, "c", map(int, scores)).belief("c", at=0).mastery
        broken += max(0.0, least - mastery, mastery - most)
    for score in (0, 1):  # An item on two concepts moves the untried one more.
        learner = practise(kenloom.Learner(MANY_CONCEPTS, model), "c", [1, 0, 1, 1, 0, 1, 1, 1])
        before = learner.beliefs(at=0).mastery
        learner.answer("both", score, at=0)
        practised, untried = np.abs(learner.beliefs(at=0).mastery - before)[:2]
        broken += 2.0 * max(0.0, practised - untried + 0.03)
    for course, right, gaps in REVIEWS:
        learner, at = practise(kenloom.Learner(course, model), "c", [1] * right), 0.0
        for n, (least, most) in enumerate(gaps):
            days = (learner.beliefs(at=at).next_review("c").timestamp() - at) / DAY
            broken += 0.1 * np.log(max(1.0, least / days, days / most))
            learner.answer(
                course.items_on["c"][-1 - n % len(course.items)], 1, at=(at := at + days * DAY)
            )
    return broken


def search(logs, cards, start=START, spread=0.3):
    def cost(departure):
        rates = rates_at(departure)
        total = np.mean([2.0 * log.log_loss(rates) + 0.9 * log.misses(rates) for log in logs])
        if cards:
            recall = cards.log_loss(rates, cards.spaced)
            total += 4.0 * recall + 20.0 * max(0.0, recall - RECALL_LOSS)
        return total + 2.0 * broken_behaviours(rates) + 0.0007 * np.square(departure).sum()

    options = {"verbose": -9, "seed": 1, "maxfevals": EVALUATIONS, "CMA_diagonal": True}
    found = cma.CMAEvolutionStrategy(departure_of(start), spread, options).optimize(cost)
    return rates_at(found.mean).round(3)


def main(task="others"):
    seen, cards = {name: Real(split(name)[0]) for name in PRACTICE}, Real(read("flashcards"))
    if task == "search":
        rates = search(seen.values(), cards, Parameters().rates, 0.1)
        print(np.array2string(rates, separator=", ", suppress_small=True))
        return
    heading("log", "figure", "with the defaults", "with rates chosen on the other logs")
    for name in PRACTICE:
        rates = search([log for other, log in seen.items() if other != name], cards)
        log = kenloom.read_log(split(name)[1])
        found = (
            known_check.verdicts(m, log, course_of(log))
            for m in (Filter(), Filter(Parameters(rates)))
        )
        row(
            name,
            "misses on the highest masteries",
            *(f"{known_check.summary(each)[3]:.2f}" for each in found),
        )
    both = Parameters().rates, search(seen.values(), None)
    row("flashcards", "log loss", *(f"{cards.log_loss(rates, cards.spaced):.4f}" for rates in both))


if __name__ == "__main__":
    main(*sys.argv[1:])
