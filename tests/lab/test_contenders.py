"""The field's usual models beside independent implementations, and models of a user's own."""

import math
from collections import Counter, defaultdict

import numpy as np
import polars as pl
import pytest
from scipy.special import expit

import kenloom
from kenloom import KenloomError
from kenloom.lab.parameters import meaning_of
from kenloom.lab.skill_models import compare_skill_models
from kenloom.models import UNFITTED_FILTER
from tests.answer_logs import log_of, small_log
from tests.lab.peers import PEERS, rasch
from tests.test_docs import blocks

LOG = small_log(1600).with_columns(pl.col("learner", "item").cast(pl.String))
LATER = pl.col("learner").is_in(sorted(set(LOG["learner"]))[:8])
TRAIN, TEST = LOG.filter(~LATER), LOG.filter(LATER)


def predicted(model, train=TRAIN, test=TEST):
    return kenloom.evaluate(train, model, test=test).predictions()[model].to_numpy()


@pytest.mark.parametrize(
    ("model", "gap"), [("afm", 2e-3), ("pfa", 2e-3), ("best-lr", 5e-3), ("elo", 1e-9)]
)
def test_a_baseline_matches_an_independent_implementation(model, gap):
    _, peer = PEERS[model]
    assert predicted(model) == pytest.approx(peer(TRAIN, TEST), abs=gap)


@pytest.mark.parametrize("spread", [0.6, 2.0])
def test_irt_finds_how_much_learners_differ_and_matches_girth(spread):
    rng = np.random.default_rng(0)
    log_odds = rng.normal(0, spread, (1500, 1)) + rng.normal(0.5, 1, 12)
    right = rng.random(log_odds.shape) < expit(log_odds)
    log = log_of([(str(a), str(q), "c", int(r)) for (a, q), r in np.ndenumerate(right)])
    train, test = log.head(-240), log.tail(240)
    result = kenloom.evaluate(train, "irt", test=test)
    assert result.parameters()["irt"]["spread"][0] == pytest.approx(spread, abs=0.12)
    assert result.predictions()["irt"].to_numpy() == pytest.approx(rasch(train, test), abs=0.01)


def test_elo_by_hand():
    train = log_of([("a", "q", "c", 1, 0), ("a", "q", "c", 1, 20), ("b", "q", "c", 0, 10)])
    test = log_of([("c", "q", "c", 0, 0), ("c", "new", "c", 1, 1), ("d", "q", "c", 1, 2)])
    difficulty = -0.5 + expit(0.5) / 1.05
    difficulty -= (1 - expit(0.5 - difficulty)) / 1.1
    first = expit(-difficulty)
    found = kenloom.evaluate(train, "elo", test=test).predictions()["elo"]
    assert found.to_list() == pytest.approx([first, expit(-first), first])


@pytest.fixture
def moving_average():
    (code,) = (block for block in blocks("models", "python") if "class MovingAverage" in block)
    exec(code, names := {"kenloom": kenloom, "course": kenloom.load_course("arithmetic")})
    return names["MovingAverage"]


def test_the_manuals_own_model_is_scored_beside_the_others(moving_average, tmp_path):
    log = LOG.with_columns(concepts=pl.when(pl.col("item") != "7").then(pl.col("item").str.tail(1)))
    result = kenloom.evaluate(log, ["filter", "bkt", "best-lr", "irt", moving_average()], folds=2)
    mastery, expected = defaultdict(lambda: 0.2), []
    for learner, concept, correct in log["learner", "concepts", "correct"].rows():
        expected.append(mastery[learner, concept])
        mastery[learner, concept] += 0.3 * (correct - expected[-1])
    assert result.predictions()["MovingAverage"].to_list() == pytest.approx(expected)
    assert result.scores.select((pl.col("auc_low") <= pl.col("auc_high")).all()).item()
    assert list(result.parameters()) == [
        *(f"{model}{of}" for model in ("filter", "bkt", "best-lr") for of in ("", ", items")),
        "irt",
    ]
    assert all(meaning_of(c) for table in result.parameters().values() for c in table.columns[1:])
    result.save_report(tmp_path / "r.html")
    assert meaning_of("slip") in (tmp_path / "r.html").read_text("utf-8")


def test_an_item_that_is_tagged_in_two_ways_keeps_each_rows_concepts(moving_average):
    rows = [("q", "x"), ("q", "y"), ("q", "x"), ("q", "y"), ("q", "y")]
    log = log_of([("ada", item, concept, 1) for item, concept in rows])
    found = kenloom.evaluate(TRAIN, moving_average(), test=log).chances["MovingAverage"]
    assert found == pytest.approx([0.2, 0.2, 0.44, 0.44, 0.608])
    assert kenloom.trace(log, steps=True)["item", "concept"].rows() == rows


def test_known_covers_the_models_that_can_teach(moving_average):
    result = kenloom.evaluate(LOG.head(200), ["pfa", "pooling", moving_average()], folds=2)
    assert result.known()["model"].to_list() == ["pooling", "MovingAverage", "filter, unfitted"]


class Constant:
    def __init__(self, chance=None):
        self.chance, self.seen = chance, set()

    def fit(self, log):
        self.seen |= set(log.learner_ids)
        self.chance = self.chance or len(self.seen) / 100
        return self

    def start(self, course):
        return self

    def observe(self, evidence):
        pass

    def chances(self, items, difficulties, at):
        return np.full(len(items), self.chance)


def test_an_own_model_is_fitted_afresh_to_each_fold():
    log = log_of([(learner, "q", "c", 1) for learner in "abcd"])
    result = kenloom.evaluate(log, Constant(), folds=2)
    assert result.chances["Constant"].tolist() == [0.02] * 4
    assert [len(split.models["Constant"].model.seen) for split in result.splits] == [2, 2]


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (Constant(1.5), r"gave \[1.5\] for learner"),
        (Constant, r"Constant\(\)"),
        ("bestlr", "best-lr"),
    ],
)
def test_a_faulty_model_is_explained(model, message):
    with pytest.raises(KenloomError, match=message):
        kenloom.evaluate(TEST, model)


def test_the_true_skill_model_wins_and_its_copy_ties():
    rng, rows = np.random.default_rng(0), []
    for learner in range(60):
        tries = Counter()
        for item in rng.permutation(24).tolist():
            right = rng.random() < expit(tries[item % 4] - 2.5)
            rows.append((learner, item, int(right), f"s{item % 4}", f"t{item // 6}"))
            tries[item % 4] += 1
    names = ["learner", "item", "correct", "KC (Shuffled)", "KC (True)"]
    log = pl.DataFrame(rows, [*names[:3], names[4], names[3]], orient="row")
    assert compare_skill_models(log).clear_best == "afm, KC (True)"
    same = {str(item): [f"u{item % 4}"] for item in range(24)}
    tied = compare_skill_models(log, {"column": "KC (True)", "matrix": same})
    assert abs(tied.differences()["log_loss"][0]) < 1e-6


def test_the_steps_are_what_a_learner_would_be_told():
    course = kenloom.load_course("python")
    items, scores = course.items_on["printing"][:4], [0, 1, 1, 1]
    log = pl.DataFrame({"learner": "ada", "item": items, "correct": scores})
    steps, ada = (
        kenloom.trace(log, UNFITTED_FILTER, course=course, steps=True),
        kenloom.Learner(course),
    )
    for step in steps.filter(concept="printing").iter_rows(named=True):
        assert step["before"] == pytest.approx(ada.belief("printing", at=0).mastery)
        ada.answer(step["item"], step["correct"], at=0)
        belief = ada.belief("printing", at=0)
        assert step["mastery"] == pytest.approx(belief.mastery)
        entropy = -sum(p * math.log(p, 4) for p in belief.grades)
        assert step["uncertainty"] == pytest.approx(entropy)
    assert len(ada.events) == 4
