"""Kinds of evidence, wholes and parts, and what a belief says of itself."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kenloom import Learner
from kenloom.course.content import Item
from kenloom.events import GRADES
from kenloom.models.implication import imply
from kenloom.models.layout import layout_of
from tests.courses import build_course, chain, practise, random_graph

CHAIN = build_course(chain(3))
UNIT = build_course(
    {"basics": [], "unit": ["basics"], "left": [], "right": [], "next": ["unit"]},
    part_of={"left": "unit", "right": "unit"},
    extra_items=[Item(f"unit/{n}", ("unit",)) for n in range(5)],
)


def assessed(grade, by, times=1):
    learner = Learner(CHAIN)
    for _ in range(times):
        learner.assess("c1", grade=grade, by=by, at=0)
    return learner.belief("c1", at=0)


def test_partial_credit_falls_between_wrong_and_right():
    scores = (0, 0.25, 0.5, 1)
    results = [practise(Learner(CHAIN), "c1", [s] * 3).belief("c1", at=0).mastery for s in scores]
    assert (np.diff(results) > 0).all()


def test_a_hard_item_says_more_when_right():
    course = build_course({"a": []}, (0.1, 0.9))
    easy, hard = Learner(course), Learner(course)
    easy.answer("a/0", score=1, at=0)
    hard.answer("a/1", score=1, at=0)
    assert hard.belief("a", at=0).mastery > easy.belief("a", at=0).mastery


def test_an_item_met_again_is_weaker_evidence():
    course = build_course({"a": []}, (None,) * 8)
    same, varied = Learner(course), practise(Learner(course), "a", [1] * 5)
    for _ in range(5):
        same.answer("a/0", 1, at=0)
    assert same.predict("a/7", at=0) < varied.predict("a/7", at=0)


def test_a_teachers_judgement_makes_its_grade_the_likeliest():
    beliefs = [assessed(grade, "teacher") for grade in GRADES]
    assert [int(np.argmax(belief.grades)) for belief in beliefs] == [0, 1, 2, 3]
    assert [belief.status == "known" for belief in beliefs] == [False, False, True, True]


def test_a_teacher_outweighs_a_learner_however_often_they_insist():
    assert assessed("advanced", "self", times=20).status != "known"
    learner = Learner(CHAIN)
    learner.assess("c1", grade="novice", by="teacher", at=0)
    learner.assess("c1", grade="expert", by="self", at=0)
    assert learner.belief("c1", at=0).mastery < 0.2


def test_a_modest_rating_takes_away_nothing_that_answers_showed():
    learner = practise(Learner(CHAIN), "c1", [1] * 4)
    learner.assess("c1", grade="beginner", at=0)
    assert learner.belief("c1", at=0).status == "known"


def test_answers_and_later_judgements_overturn_an_assessment():
    learner = Learner(CHAIN)
    learner.assess("c1", grade="expert", by="self", at=0)
    assert practise(learner, "c1", [0] * 3).belief("c1", at=0).status != "known"
    learner.assess("c1", grade="novice", by="teacher", at=0)
    learner.assess("c1", grade="advanced", by="teacher", at=0)
    assert learner.belief("c1", at=0).status == "known"


@given(st.lists(st.sampled_from([0, 1]), max_size=8))
def test_reading_never_makes_anything_known(scores):
    learner = practise(Learner(CHAIN), "c1", scores)
    before = learner.beliefs(at=0)
    for page in [*CHAIN.pages] * 20:
        learner.read(page, at=0)
    after = learner.beliefs(at=0)
    assert after.statuses() == before.statuses()
    assert after["c2"].mastery > min(0.549, before["c2"].mastery)


def test_a_hinted_success_is_not_evidence():
    learner = Learner(CHAIN)
    learner.answer("c0/0", score=1, hinted=True, at=0)
    assert dict(learner.beliefs(at=0)) == dict(Learner(CHAIN).beliefs(at=0))


def test_a_belief_tells_the_observed_from_the_inferred():
    learner = practise(Learner(CHAIN), "c1", [1, 1, 0.5, 1, 1, 1])
    learner.read("c1", at=0)
    first, second, third = learner.beliefs(at=0).values()
    assert (bool(first.observed), first.inferred_from) == (False, "c1")
    assert first.reason == "Inferred from your success with C1, which builds on this."
    assert (second.observed.answers, second.inferred_from) == (6, None)
    assert second.reason == "You got 5.5 of 6 right at the first try. You have read about it."
    assert third.reason == "You have not worked on this yet."
    assert practise(Learner(CHAIN), "c0", [0] * 4).belief("c2", at=0).reason == (
        "Inferred from your trouble with C0, which this builds on. Learn C1 first."
    )


def test_inference_reaches_predictions():
    fresh = Learner(CHAIN).predict("c0/0", at=0)
    assert practise(Learner(CHAIN), "c2", [1] * 8).predict("c0/0", at=0) > fresh + 0.3


def test_mistakes_elsewhere_do_not_undo_a_known_concept():
    learner = practise(Learner(build_course({"a": [], "b": []})), "a", [1] * 4)
    assert practise(learner, "b", [0] * 20).belief("a", at=0).status == "known"


def test_a_whole_is_summed_up_from_its_parts():
    learner = practise(Learner(UNIT), "left", [1] * 10)
    beliefs = learner.beliefs(at=0)
    mean = (beliefs["left"].mastery + beliefs["right"].mastery) / 2
    assert beliefs["unit"].mastery == pytest.approx(mean)
    assert beliefs["unit"].reason == "You know 1 of its 2 parts."
    assert [beliefs[c].status for c in ("basics", "unit", "next")] == [
        "known",
        "ready",
        "not-ready",
    ]
    beliefs = practise(learner, "right", [1] * 5).beliefs(at=0)
    assert [beliefs[c].status for c in ("unit", "next")] == ["known", "ready"]


def test_evidence_on_a_whole_informs_its_parts():
    passed = practise(Learner(UNIT), "unit", [1] * 5).beliefs(at=0)
    assert (passed["unit"].status, passed["left"].status) == ("known", "known")
    assert passed["left"].reason == "Inferred from Unit, of which this is a part."
    failed = practise(Learner(UNIT), "unit", [0] * 30).beliefs(at=0)
    assert max(failed["unit"].mastery, failed["left"].mastery) < 0.1


@given(st.integers(0, 10_000))
def test_implication_is_monotone_and_names_a_source_with_evidence(seed):
    rng = np.random.default_rng(seed)
    requires = {**random_graph(12, seed), "whole": [], "after": ["whole"]}
    layout = layout_of(build_course(requires, (), part_of={"c3": "whole", "c7": "whole"}))
    answers = rng.choice([0.0, 0.0, 1.0, 7.0], 14)
    baseline = np.full(14, 0.3)
    own = np.where(answers > 0, rng.uniform(0.01, 0.99, 14), baseline)
    better = np.where(answers > 0, own + rng.random(14) * (0.99 - own), baseline)
    low, source = imply(own, baseline, answers, layout.prerequisites, layout.parts)
    high, _ = imply(better, baseline, answers, layout.prerequisites, layout.parts)
    assert (high >= low - 1e-12).all()
    assert (answers[source[source >= 0]] > 0).all()
    assert (source != np.arange(14)).all()
