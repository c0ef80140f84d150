import numpy as np
import polars as pl
import pytest

import kenloom
from kenloom.events import DAY
from kenloom.lab.simulation import FAMILIES, Family, Pupil
from kenloom.lab.simulation.practice_graph import needs_of
from kenloom.lab.simulation.pupils import as_given
from kenloom.models.bkt import BKT
from tests.courses import build_course, chain, random_graph

COURSE = build_course(random_graph(60, seed=1), (0.5,))


@pytest.mark.parametrize("background", ["steady", "goal-led"])
def test_what_a_pupil_brings_includes_its_prerequisites(background):
    for seed in range(20):
        pupil = Pupil(COURSE, Family(background=background), seed, brought=0.4)
        known = {concept for concept in pupil.needs if pupil.knows(concept)}
        assert len(known) == 24
        assert all(set(pupil.needs[concept]) <= known for concept in known)


@pytest.mark.parametrize(("brought", "rate"), [(1, 0.92), (0, 0.3)])
def test_answers_are_right_at_the_stated_rates(brought, rate):
    pupil = Pupil(COURSE, Family(luck=0.3, slip=0.08, item_spread=0), 0, brought)
    scores = [pupil.answer("c0/0", learn=False) for _ in range(4000)]
    assert np.mean(scores) == pytest.approx(rate, abs=0.02)


def test_each_pupil_has_their_own_luck_and_pace_when_blocked():
    course, family = build_course(chain(2), (0.5,)), Family(sudden=0, item_spread=0)
    lucks, paces = [], []
    for seed in range(200):
        pupil = Pupil(course, family, seed, brought=0)
        lucks.append(pupil.chance("c1/0"))
        pupil.answer("c1/0")
        paces.append(pupil.skill("c1") / pupil.rates["c1"].learn)
    assert (min(lucks), max(lucks)) == pytest.approx((0.03, 0.3), abs=0.01)
    assert (min(paces), max(paces)) == pytest.approx((0.1, 0.9), abs=0.03)


def test_items_that_declare_one_difficulty_differ_and_pupils_agree_on_which_are_hard():
    one, other = (Pupil(COURSE, Family(), seed, brought=0) for seed in range(2))
    assert len({one.chance(item) for item in COURSE.items}) == len(COURSE.items)
    assert sorted(COURSE.items, key=one.chance) == sorted(COURSE.items, key=other.chance)


def test_fitting_the_answers_of_pupils_made_from_a_model_gives_that_model_back():
    rates = {
        "c0": {"prior": 0.2, "learn": 0.3, "forget": 0.0, "guess": 0.25, "slip": 0.05},
        "c1": {"prior": 0.5, "learn": 0.15, "forget": 0.0, "guess": 0.1, "slip": 0.15},
    }
    model = BKT.from_data({"concepts": rates, "overall": rates["c0"], "items": {}})
    course, family = build_course(chain(2), (0.5,)), Family.from_model(model)
    pupils = {seed: Pupil(course, family, seed) for seed in range(1500)}
    rows = [
        (seed, f"{concept}/0", concept, pupil.answer(f"{concept}/0"))
        for seed, pupil in pupils.items()
        for concept in ["c1", "c0"] * 10
    ]
    log = pl.DataFrame(rows, ["learner", "item", "concepts", "correct"], orient="row")
    for row in kenloom.fit(log, "bkt", forgets=False, per_item=False).table().to_dicts():
        expected = rates[row.pop("concept")]
        assert row == pytest.approx(expected, abs=0.04)


def test_only_a_fitted_bkt_model_makes_pupils():
    with pytest.raises(kenloom.KenloomError, match="--model bkt"):
        Family.from_model(BKT())


def test_a_review_makes_a_memory_last():
    left, reviewed = (Pupil(COURSE, FAMILIES["forgetting"], 0, brought=1) for _ in range(2))
    for pupil in (left, reviewed):
        pupil.answer("c0/0", at=0)
    while not reviewed.answer("c0/0", at=100 * DAY):
        pass
    assert left.skill("c0", 300 * DAY) < reviewed.skill("c0", 400 * DAY) < 1


def test_wrong_arcs_and_a_hidden_graph():
    given, true = needs_of(COURSE), Pupil(COURSE, FAMILIES["wrong-arcs"], 0).needs
    assert 0.6 < np.mean([c in true[d] for d in given for c in given[d]]) < 0.95
    assert not any(needs_of(as_given(COURSE, FAMILIES["no-graph"])).values())


def test_a_concept_without_items_passes_on_what_it_needs():
    requires = {"a": [], "b": [], "whole": [], "next": ["whole"]}
    course = build_course(requires, part_of={"a": "whole", "b": "whole"})
    assert needs_of(course) == {"a": (), "b": (), "next": ("a", "b")}
