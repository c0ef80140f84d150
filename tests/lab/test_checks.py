"""Whether "known" is true, and whether placement works, as `evaluate` measures them."""

import numpy as np
import polars as pl
import pytest
from scipy import special

import kenloom
from kenloom.lab import placement_check
from kenloom.lab.evaluation import UNFITTED
from tests.lab.test_filter_fit import exam


def rows_of(table):
    return {row["model"]: row for row in table.iter_rows(named=True)}


def test_three_in_a_row_is_counted_as_by_hand():
    runs = {"a": "11110111", "b": "01110", "c": "000"}
    rows = [(who, f"q{n}", "sums", int(y)) for who, run in runs.items() for n, y in enumerate(run)]
    log = pl.DataFrame(rows, schema=["learner", "item", "concepts", "correct"], orient="row")
    found = rows_of(kenloom.evaluate(log, "bkt", folds=3).known())
    assert set(found) == {"bkt", UNFITTED}
    assert (found["bkt"]["share"], found["bkt"]["rule_misses"]) == pytest.approx((3 / 16, 2 / 3))


def test_a_log_with_no_run_of_three_has_no_ratio():
    log = pl.DataFrame({"learner": ["a", "a", "b"], "concepts": "sums", "correct": [0, 1, 1]})
    assert kenloom.evaluate(log, "bkt").known()["ratio"].null_count() == 2


def test_the_two_parameter_peer_recovers_its_generator():
    rng = np.random.default_rng(0)
    slopes, easiness = rng.uniform(0.6, 2, 15), rng.normal(size=15)
    scores = 1.0 * (
        rng.random((5000, 15)) < special.expit(np.outer(rng.normal(size=5000), slopes) + easiness)
    )
    true = special.expit(np.outer(slopes, placement_check.ABILITIES) + easiness[:, None])
    assert placement_check.fit_irt(scores) == pytest.approx(true, abs=0.06)


def test_fitted_placement_matches_a_two_parameter_test_on_its_own_ground():
    found = rows_of(kenloom.evaluate(exam(600, 0), "filter", test=exam(200, 1)).placement(5))
    assert found["filter"]["questions"] == 5
    assert found["filter"]["brier"] < 1.03 * found["filter"]["by_irt"] < found[UNFITTED]["brier"]
