import re

import numpy as np
import polars as pl
import pytest

import kenloom
from kenloom import KenloomError
from kenloom.lab import criticism
from kenloom.lab.synthetic import generate_log
from tests.answer_logs import MODELS, log_of, small_log


@pytest.fixture(scope="module")
def shuffled():
    return small_log().sample(fraction=1, shuffle=True, seed=0)


@pytest.fixture(scope="module")
def evaluation(shuffled):
    return kenloom.evaluate(shuffled, folds=3, per_item=False)


def test_models_beat_the_baselines_on_a_log_that_neither_made(evaluation):
    loss = dict(evaluation.scores.select("model", "log_loss").rows())
    assert list(loss) == [*MODELS, "learner mean", "item mean", "overall mean"]
    assert evaluation.best == min(loss, key=loss.get) == "filter"
    assert loss["bkt"] < loss["overall mean"]
    assert evaluation.scores["auc"][-1] == 0.5


def test_a_fold_is_predicted_by_a_model_that_never_saw_its_learners(evaluation, shuffled):
    predictions = evaluation.predictions()
    assert predictions.n_unique(["learner", "fold"]) == shuffled["learner"].n_unique()
    held_out = predictions["fold"] == 1
    model = kenloom.fit(shuffled.filter(~held_out), "bkt", per_item=False)
    assert predictions.filter(held_out)["bkt"].to_numpy() == pytest.approx(
        model.predict(shuffled.filter(held_out))
    )


def test_a_saved_model_is_never_scored_on_the_answers_that_it_was_fitted_to(tmp_path):
    log, path = small_log(), str(tmp_path / "b.json")
    earlier = log.filter(pl.int_range(pl.len()).over("learner") < 10)
    for fitted_to in (log, earlier):
        kenloom.fit(fitted_to, "bkt", forgets=False).save(path)
        saved = kenloom.evaluate(log, path, folds=2)
        named = kenloom.evaluate(log, "bkt", folds=2, forgets=False)
        assert saved.chances[path] == pytest.approx(named.chances["bkt"])
        assert "fitted afresh" in str(saved)


def test_a_fitted_model_is_scored_as_it_is_on_other_answers_under_the_same_ids():
    log = small_log()
    other = log.with_columns(pl.col("correct").shuffle(seed=0))
    model = kenloom.fit(other, "bkt")
    result = kenloom.evaluate(log, model, folds=2)
    assert result.predictions()["fitted bkt"].to_numpy() == pytest.approx(model.predict(log))
    model.training = None
    assert "does not say what it was fitted to" in str(kenloom.evaluate(log, model, folds=2))


def test_baselines_use_the_training_log_and_earlier_answers_only():
    train = log_of([("a", "x", "c", 1), ("a", "x", "c", 1), ("a", "y", "c", 0)])
    test = log_of([("b", "new", "c", 1), ("b", "x", "c", 0), ("c", "y", "c", 0)])
    predicted, mean = kenloom.evaluate(train, "bkt", test=test).predictions(), 2.5 / 4
    assert predicted["overall mean"].to_list() == [mean] * 3
    assert predicted["item mean"].to_list() == [mean, (2 + 3 * mean) / 5, 3 * mean / 4]
    assert predicted["learner mean"].to_list() == [mean, (1 + 3 * mean) / 4, mean]


@pytest.mark.parametrize("concepts", ["c", ""])
def test_two_right_answers_are_enough_for_scores_and_a_report(concepts, tmp_path):
    result = kenloom.evaluate(log_of([("a", "q", concepts, 1), ("b", "q", concepts, 1)]))
    assert result.scores["auc"].null_count() == 5
    assert np.isfinite(result.scores.drop("model", "^auc.*$").to_numpy()).all()
    assert re.search(r"(?s)^2-fold.*filter +n/a", str(result))
    result.save_report(tmp_path / "report.html")
    assert not re.search(r"\bnan\b", (tmp_path / "report.html").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("options", "message"),
    [({}, "only one"), ({"folds": 1}, "2 or more"), ({"forget": True}, "no option 'forget'")],
)
def test_what_cannot_be_evaluated_is_explained(options, message):
    with pytest.raises(KenloomError, match=message):
        kenloom.evaluate(log_of([("a", "q", "c", 1)]), **options)


def test_learning_curves_count_opportunities_by_learner_and_concept():
    rows = [("a", "q", "x", 0), ("a", "q", "x~y", 1), ("b", "q", "y~x", 1), ("b", "q", "", 0)]
    log = kenloom.read_log(log_of(rows))
    assert criticism.learning_curves(log, np.array([0.25, 0.5, 0.75, 0.1])).rows() == [
        ("x", 1, 2, 0.5, 0.5),
        ("x", 2, 1, 1.0, 0.5),
        ("y", 1, 2, 1.0, 0.625),
    ]


def test_criticism_finds_the_planted_faults_and_nothing_else():
    rng = np.random.default_rng(0)
    item, chances = np.arange(40_000) % 100, rng.uniform(0.2, 0.8, 40_000)
    faults = [chances + 0.2, chances - 0.2, 1 - chances, chances > 0.5]
    right = rng.random(len(item)) < np.select([item == n for n in range(4)], faults, chances)
    log = kenloom.read_log(pl.DataFrame({"learner": 0, "item": item, "correct": right}))
    found = criticism.item_fit(log, chances).drop_nulls("finding")
    assert dict(found.select("item", "finding").rows()) == {
        "0": criticism.EASIER,
        "1": criticism.HARDER,
        "2": criticism.ERRATIC,
        "3": criticism.CLEAR_CUT,
    }


def test_the_report_stands_alone_escapes_names_and_stays_small(tmp_path):
    name = '<script>"$title&'
    log = generate_log("long sequences", answers=30_000, answers_each=300, concepts=500)
    log = log.with_columns(concepts=name + pl.col("concepts"))
    kenloom.evaluate(log, "bkt", folds=2).save_report(path := tmp_path / "r.html", title=name)
    page = path.read_text(encoding="utf-8")
    assert "&lt;script&gt;&quot;$title&amp;" in page
    assert not re.search(r"<script|https?:|src=|href=|url\(", page)
    assert page.count("Learning curve of") == 120
    assert len(page) < 400_000


@pytest.mark.parametrize(("name", "pybkt_loss"), [("cloze", 0.6035), ("spanish", 0.4114)])
def test_bkt_is_no_worse_than_pybkt_on_real_logs(shared_data, name, pybkt_loss):
    train, test = (shared_data / "logs" / f"{name}-{part}.csv.gz" for part in ("train", "test"))
    for per_item in (True, False):
        scores = kenloom.evaluate(train, "bkt", test=test, per_item=per_item).scores
        assert scores["log_loss"][0] < pybkt_loss


@pytest.mark.parametrize(("name", "auc"), [("cloze", 0.855), ("spanish", 0.890)])
def test_the_default_model_is_accurate_and_calibrated_on_real_logs(shared_data, name, auc):
    train, test = (shared_data / "logs" / f"{name}-{part}.csv.gz" for part in ("train", "test"))
    scores = kenloom.evaluate(train, "filter", test=test).scores.row(0, named=True)
    assert scores["auc"] >= auc
    assert scores["calibration_error"] <= 0.02
