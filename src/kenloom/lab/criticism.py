"""Where held-out answers depart from their predictions by more than luck.

If predictions are right, each error has mean 0 given all that came before it. So a sum of errors
over its standard deviation is a z-score, however much one learner's answers resemble each other.
"""

from collections.abc import Sequence
from statistics import NormalDist

import polars as pl

from kenloom.compiled import Floats
from kenloom.logs import Log

# The chance of any finding in a table, if the model is right; and what is too small to matter.
FALSE_ALARMS = 0.05
LEAST_ANSWERS = 10
LEAST_GAP = 0.03

BIASED = EASIER, HARDER = "easier than predicted", "harder than predicted"
ERRATIC, CLEAR_CUT = "more erratic than predicted", "more clear-cut than predicted"


def learning_curves(log: Log, chances: Floats) -> pl.DataFrame:
    opportunity = pl.int_range(1, pl.len() + 1).over("learner", "concept")
    curves = (
        _by_concept(log, chances)
        .group_by("concept", opportunity=opportunity)
        .agg(answers=pl.len(), observed=pl.mean("correct"), predicted=pl.mean("p"))
    )
    return _named(curves.sort("concept", "opportunity"), "concept", log.concept_ids)


def item_fit(log: Log, chances: Floats) -> pl.DataFrame:
    answers = pl.DataFrame({"item": log.item, "correct": log.correct, "p": chances})
    return _named(_fit(answers, "item"), "item", log.item_ids)


def concept_fit(log: Log, chances: Floats) -> pl.DataFrame:
    return _named(_fit(_by_concept(log, chances), "concept"), "concept", log.concept_ids)


def _by_concept(log: Log, chances: Floats) -> pl.DataFrame:
    """A row for each concept of each answer."""
    rows, concept = log.tags()
    answers = pl.DataFrame({"learner": log.learner, "correct": log.correct, "p": chances})
    return answers[rows].with_columns(concept=concept)


def _fit(answers: pl.DataFrame, group: str) -> pl.DataFrame:
    p = pl.col("p")
    error, variance = pl.col("correct") - p, p * (1 - p)
    # This weight is high for low predictions and low for high ones, so the weighted errors
    # show predictions that are too extreme, and not a bias that all of them share.
    weight = (p * variance).sum() / variance.sum() - p
    fit = answers.group_by(group).agg(
        answers=pl.len(),
        observed=pl.mean("correct"),
        predicted=p.mean(),
        bias_z=error.sum() / variance.sum().sqrt(),
        noise_z=(error * weight).sum() / ((variance * weight**2).sum() + 1e-9).sqrt(),
        noise_gap=(error * weight).sum() / (weight.abs().sum() + 1e-9),
    )
    tested = pl.col("answers") >= LEAST_ANSWERS
    limit = -NormalDist().inv_cdf(FALSE_ALARMS / 4 / max(1, len(fit.filter(tested))))
    gap = pl.col("observed") - pl.col("predicted")
    bias = pl.col("bias_z") * (tested & (gap.abs() >= LEAST_GAP))
    noise = pl.col("noise_z") * (tested & (pl.col("noise_gap").abs() >= LEAST_GAP))
    worst = pl.max_horizontal(bias.abs(), noise.abs())
    finding = (
        pl.when(bias.abs() >= noise.abs())
        .then(pl.when(bias > 0).then(pl.lit(EASIER)).otherwise(pl.lit(HARDER)))
        .otherwise(pl.when(noise > 0).then(pl.lit(ERRATIC)).otherwise(pl.lit(CLEAR_CUT)))
    )
    return (
        fit.with_columns(finding=pl.when(worst > limit).then(finding))
        .sort(-worst, -pl.col("answers").cast(pl.Int64), group)
        .drop("noise_gap")
    )


def _named(table: pl.DataFrame, column: str, ids: Sequence[str]) -> pl.DataFrame:
    return table.with_columns(pl.Series(column, ids, dtype=pl.String).gather(table[column]))
