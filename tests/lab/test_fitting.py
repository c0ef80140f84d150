"""What holds for every model that is fitted to a log."""

import json
import os
import subprocess
import sys

import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import kenloom
from kenloom import KenloomError, Learner
from tests.answer_logs import MODELS, answers, log_of, small_log
from tests.courses import build_course

each_model = pytest.mark.parametrize("name", MODELS)


@pytest.fixture(scope="module", params=MODELS)
def model(request):
    return kenloom.fit(small_log(), request.param)


@given(st.lists(answers, min_size=1, max_size=20), answers, st.lists(answers, max_size=20))
def test_changing_or_removing_later_answers_moves_no_earlier_prediction(model, early, last, late):
    def predict(rows):
        return model.predict(log_of([(*row, 700.0 * n * n) for n, row in enumerate(rows)]))

    alone = predict([*early, last])
    flipped = (*last[:3], 1.0 - last[3])
    assert predict([*early, flipped, *late])[: len(alone)] == pytest.approx(alone, abs=1e-12)


def test_unseen_learners_items_and_concepts_get_sensible_predictions(model):
    rows = [(who, f"new{n}", "new", y) for who, y in (("a", 1), ("b", 0)) for n in range(6)]
    good, poor = model.predict(log_of(rows)).reshape(2, 6)
    assert good[0] == poor[0] == pytest.approx(small_log()["correct"].mean(), abs=0.2)
    assert good[-1] > good[0] > poor[-1]


@each_model
def test_names_are_plain_text(name):
    odd = ["area (cm^2)", "a+b", "aab", "[slope", "1.10", "1.1"]
    log = small_log(600).filter(~pl.col("concepts").str.contains("~"))
    named, plain = (
        log.with_columns(pl.col("concepts").replace(list("012345"), names))
        for names in (odd, [f"c{n}" for n in range(1, 7)])
    )
    model = kenloom.fit(named, name)
    assert sorted(model.table()["concept"]) == sorted(odd)
    assert model.predict(named).tolist() == kenloom.fit(plain, name).predict(plain).tolist()


@each_model
def test_one_sided_concepts_fit_alike_compiled_and_uncompiled(name, tmp_path):
    log = log_of([(n, c, c, c == "easy") for n in range(20) for c in ["easy", "hard"] * 5])
    log.write_csv(path := tmp_path / "log.csv")
    model = kenloom.fit(path, name)
    assert np.isfinite(model.table().drop("concept").to_numpy()).all()
    predicted = model.predict(path)
    assert 0 < predicted[1::2].min() <= predicted[1::2].max() < predicted[::2].min()
    assert predicted.max() < 1

    code = "import kenloom, sys; print(kenloom.fit(*sys.argv[1:]).predict(sys.argv[1]).tolist())"
    environment = {**os.environ, "NUMBA_DISABLE_JIT": "1"}
    printed = subprocess.check_output([sys.executable, "-c", code, path, name], env=environment)
    assert json.loads(printed) == pytest.approx(predicted, abs=1e-4)


def test_a_saved_model_predicts_traces_and_teaches_as_before(model, tmp_path):
    model.save(path := tmp_path / "model.json")
    log, course = small_log(400, seed=1), build_course({"0": [], "1": ["0"]})
    assert kenloom.load_model(path).predict(log).tolist() == model.predict(log).tolist()
    assert kenloom.trace(log, path).equals(model.trace(log))
    chances = {Learner(course, each).predict("1/0") for each in (model, path, str(path))}
    assert len(chances) == 1
    assert Learner(course, model.name).predict("1/0") not in chances


def test_damage_to_any_part_of_a_saved_model_is_reported(model, tmp_path):
    model.save(path := tmp_path / "model.json")
    text = path.read_text()
    saved = json.loads(text)
    spoiled = [text[:200], "[]"]
    for key in saved:
        spoiled += [json.dumps({**saved, key: value}) for value in (None, "junk", [[float("nan")]])]
        if key != "training":  # Older files have none.
            spoiled.append(json.dumps({k: v for k, v in saved.items() if k != key}))
    for damaged in spoiled:
        path.write_text(damaged)
        with pytest.raises(KenloomError, match=r"model\.json"):
            kenloom.load_model(path)


@each_model
def test_trace_fits_first_and_counts_each_learners_answers(name):
    rows = [(who, "q", c, y) for who, y in (("b", 1), ("a", 0)) for c in ("x", "x~y", "x", "")]
    frame = pd.DataFrame(rows, columns=["Pupil", "item", "concepts", "correct"])
    shares = []
    traced = kenloom.trace(frame, name, columns={"learner": "Pupil"}, progress=shares.append)
    assert traced.drop("mastery").rows() == [
        ("b", "x", 3),
        ("b", "y", 1),
        ("a", "x", 3),
        ("a", "y", 1),
    ]
    assert traced["mastery"][0] > traced["mastery"][2]
    assert (min(shares) >= 0, max(shares), shares[-1]) == (True, 1.0, 1.0)


@each_model
def test_a_course_supplies_the_concepts(name):
    log = log_of([("ada", item, "stale", 1) for item in ("a/0", "b/0")])
    model = kenloom.fit(log, name, course=build_course({"a": [], "b": []}))
    assert sorted(model.table()["concept"]) == ["a", "b"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"model": "bkk"}, "Did you mean 'bkt'"),
        ({"forgets": True}, "'filter' has no option 'forgets'. It is for 'bkt'"),
        ({"model": "bkt", "forget": True}, "Did you mean 'forgets'"),
    ],
)
def test_mistakes_are_named_before_the_log_is_read(arguments, message):
    with pytest.raises(KenloomError, match=message):
        kenloom.fit("absent.csv", **arguments)


def test_a_scheduler_without_dask_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(KenloomError, match=r"kenloom\[dask\]"):
        kenloom.fit("parts", scheduler="unused")
