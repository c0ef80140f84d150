import numpy as np
import pytest

import kenloom
from kenloom.lab import metrics
from tests.answer_logs import log_of, small_log
from tests.lab.simulated_studies import coverage


def test_the_intervals_cover_the_truth_about_95_times_in_100():
    covered = coverage(np.random.default_rng(0), learners=100, runs=1000)
    assert covered.pop("calibration_error") >= 0.93  # It allows for its bias, and so covers more.
    assert covered == pytest.approx(dict.fromkeys(covered, 0.95), abs=0.025)


def test_the_scores_are_the_metrics_and_the_folds_make_them_up():
    result = kenloom.evaluate(small_log(1200), ["pfa", "best-lr"], folds=3)
    pair, scores = (result.log.correct, result.chances["pfa"]), result.scores.row(0, named=True)
    assert scores["calibration_error"] == pytest.approx(metrics.calibration_error(*pair))
    folds = result.fold_scores().filter(model="pfa")["log_loss"]
    assert np.average(folds, weights=np.bincount(result.fold)) == pytest.approx(scores["log_loss"])
    gap = result.differences("pfa").row(0, named=True)
    assert gap["auc"] == pytest.approx(result.scores["auc"][1] - scores["auc"])


def test_a_model_is_called_best_only_where_that_is_clear():
    log = small_log(6000)
    assert kenloom.evaluate(log, "best-lr", folds=2).clear_best == "best-lr"
    tied = kenloom.evaluate(log, ["irt", "irt"], folds=2)
    assert tied.clear_best is None
    assert "No model is clearly best" in str(tied)


def test_one_learner_gives_no_interval_and_no_winner():
    result = kenloom.evaluate(
        small_log(200), "pfa", test=log_of([("z", "0", "0", n) for n in (0, 1)])
    )
    assert result.scores["log_loss_low"].null_count() == 4
    assert result.clear_best is None
