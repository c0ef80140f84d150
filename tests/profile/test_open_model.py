import random

import pytest

from kenloom import KenloomError, Learner, load_course
from kenloom.course.content import Item
from kenloom.course.model_choice import MODELS
from kenloom.grading import read_key
from tests.courses import build_course, practise


def sit(learner, concept, scores):
    learner.dispute(concept, at=0)
    for score in scores:
        if task := learner.check(concept, at=0).task:
            learner.answer(task.item, score, difficulty=task.difficulty, at=0)
    return learner.check(concept, at=0)


@pytest.mark.parametrize("model", MODELS)
def test_a_proof_outweighs_a_bad_history_and_a_disclaimer_a_good_one(course, model):
    ada = practise(Learner(course, model), "left", [0] * 20)
    assert ada.check("left") is None
    assert sit(ada, "left", [1, 1, 1]).outcome == "proved"
    assert ada.belief("left", at=0).status == "known"
    assert "your answers prove it" in ada.belief("left", at=0).reason
    practise(ada, "left", [1] * 20).dispute("left", knows=False, at=0)
    assert ada.belief("left", at=0).status != "known"


@pytest.mark.parametrize(
    ("scores", "outcome"), [([], "open"), ([1, 0, 1, 1], "proved"), ([1, 0, 0, 1, 1], "not-proved")]
)
def test_a_claim_alone_changes_nothing(course, scores, outcome):
    ada = Learner(course)
    assert sit(ada, "left", scores).outcome == outcome
    assert (ada.belief("left", at=0).status == "known") == (outcome == "proved")


def test_one_question_answered_thrice_is_no_proof(course):
    ada = Learner(course)
    ada.dispute("left")
    for _ in range(3):
        ada.answer("left/0", 1.0)
    assert ada.check("left").right == 1


def test_true_or_false_takes_longer_and_two_questions_are_too_few():
    coin = read_key({"answer": "true"})
    items = [
        Item(f"{c}{n}", (c,), prompt="?", key=coin) for c, m in ("a8", "b2") for n in range(int(m))
    ]
    ada = Learner(build_course({"a": [], "b": []}, (), extra_items=items))
    assert sit(ada, "a", [1] * 8).asked == 3
    assert "too few questions" in sit(ada, "b", []).reason


def test_generated_tasks_prove_a_part_but_a_whole_cannot_be_disputed():
    ada = Learner(load_course("arithmetic"))
    assert sit(ada, "powers", [1, 1, 1]).outcome == "proved"
    with pytest.raises(KenloomError, match="is a whole"):
        ada.dispute("basics")


def test_history_is_what_was_believed_at_each_time(course):
    ada, rng = Learner(course), random.Random(0)
    for at in range(1, 400):
        item = f"{'left' if at in (7, 300) else 'far'}/{at % 6}"
        ada.answer(item, rng.random() < 0.7, at=at * 3600)
    for concept in ("left", "far", "start"):
        first, *moments = ada.history(concept, 12, at=400 * 3600)
        assert first.mastery == pytest.approx(Learner(course).belief(concept).mastery)
        assert len(moments) == 11
        for moment in moments:
            belief = ada.belief(concept, at=moment.at)
            assert (moment.mastery, moment.certainty) == pytest.approx(
                (belief.mastery, belief.certainty)
            )
    assert {7 * 3600, 300 * 3600} <= {moment.at for moment in ada.history("left", 5)}
    assert [event.at / 3600 for event in ada.evidence("left")] == [300, 7]
    assert [event.at / 3600 for event in ada.evidence("far", 2, at=8 * 3600)] == [8, 6]


def test_a_large_courses_history_is_the_same_whichever_concept_was_asked_about_first():
    course, rng = build_course({f"c{n}": [] for n in range(300)}), random.Random(0)
    ada, concepts = Learner(course), ["c0", "c150", "c299"]
    for at in range(1, 301):
        ada.answer(f"{rng.choice(concepts)}/{at % 5}", rng.random() < 0.7, at=at * 3600)
        if at % 90 == 0:
            concept = concepts[at // 90 - 1]
            assert ada.history_backlog(concept) == at
            ada.history(concept, at=at * 3600)
    for concept in concepts:
        moments = ada.history(concept, at=301 * 3600)
        assert moments == Learner(course, events=ada.events).history(concept, at=301 * 3600)
        own = {event.at for event in ada.evidence(concept, 300, at=301 * 3600)}
        assert len(own & {moment.at for moment in moments}) > 40
