import itertools
import random

import numpy as np
import pytest
from scipy import stats

from kenloom import KenloomError, Learner, load_course
from kenloom.events import DAY
from kenloom.knowledge.placement.posterior import Posterior
from kenloom.knowledge.placement.prior import Prior
from tests.courses import build_course, chain, practise, random_graph

CHAIN = build_course(chain(40), (0.5,) * 6)


def place(course, knows, questions=30, model=None):
    learner = Learner(course, model)
    test = learner.placement(questions=questions)
    while item := test.next_item():
        if knows(course.items[item].concepts[0]):
            test.answer(item, score=1.0, at=0)
        else:
            test.dont_know(item, at=0)
    return learner, test.finish(at=0)


def below(number):
    return lambda concept: int(concept[1:]) < number


@pytest.mark.parametrize("model", ["filter", "bkt"])
@pytest.mark.parametrize("known", [0, 7, 23, 40])
def test_a_chain_is_searched_in_few_questions_under_any_model(model, known):
    learner, outcome = place(CHAIN, below(known), model=model)
    judged = sum(mastery > 0.5 for mastery in learner.beliefs(at=0).masteries().values())
    assert judged == pytest.approx(known, abs=2)
    assert outcome.questions <= 12


def test_it_ends_on_what_is_known_and_ready_and_replay_agrees(tmp_path):
    learner, outcome = place(CHAIN, below(20))
    assert outcome.known == tuple(f"c{n}" for n in range(len(outcome.known)))
    assert outcome.ready == (f"c{len(outcome.known)}",)
    assert learner.belief("c1", at=0).reason == "Estimated from your placement test."
    assert learner.next_task(at=0).concept == outcome.ready[0]
    assert learner.predict("c1/0", at=0) > 0.8 > 0.4 > learner.predict("c39/0", at=0)
    assert {event.placement for event in learner.events} == {1}
    learner.save(tmp_path / "ada.json")
    loaded = Learner.load(tmp_path / "ada.json", CHAIN)
    for at in (0, 1e7):
        assert dict(loaded.beliefs(at=at)) == dict(learner.beliefs(at=at))


@pytest.mark.parametrize("requires", [{"c0": []}, chain(8), {f"c{n}": [] for n in range(8)}])
def test_missing_eight_very_hard_items_never_raises_mastery(requires):
    learner = Learner(build_course(requires, (0.95,) * (8 // len(requires))))
    start, test = learner.beliefs(at=0).mastery, learner.placement(questions=30)
    while item := test.next_item():
        test.answer(item, score=0, at=0)
        assert (learner.beliefs(at=0).mastery <= start + 1e-9).all()
    assert 0 < test.asked <= 8
    assert test.finish().known == ()


@pytest.mark.parametrize(("placed", "true"), [(25, 10), (10, 25)])
def test_a_wrong_placement_corrects_itself_in_practice(placed, true):
    learner, _ = place(CHAIN, below(placed))
    for _ in range(120):
        task = learner.next_task(at=0)
        learner.answer(task.item, score=below(true)(task.concept), at=0)
    statuses = learner.beliefs(at=0).statuses()
    known = [int(concept[1:]) for concept in statuses if statuses[concept] == "known"]
    assert known == list(range(len(known)))
    assert len(known) == pytest.approx(true, abs=2)


def test_what_a_test_alone_found_is_checked_once_when_all_else_is_done():
    learner, outcome = place(CHAIN, lambda _: True)
    assert len(outcome.known) == 40
    assert learner.due(at=DAY / 2) == []
    assert len(learner.due(at=8 * DAY)) == 40
    for _ in range(40):
        learner.answer(learner.next_task(at=8 * DAY).item, score=1, at=8 * DAY)
    assert learner.due(at=8 * DAY) == []


@pytest.mark.parametrize("seed", range(12))
def test_18_only_right_answers_make_concepts_known_and_the_likely_take_a_short_check(seed):
    rng = random.Random(seed)
    course = build_course(random_graph(40, seed, arcs=seed % 3), (0.5,) * 6)
    learner, outcome = place(course, lambda _: rng.random() < 0.85, questions=10)
    right = [course.items[answer.item].concepts[0] for answer in learner.events if answer.score]
    assert set(outcome.known) <= set(course.graph.leading_to(right))
    assert not set(outcome.known) & set(outcome.likely)
    for concept in outcome.likely[:1]:
        assert "probably know" in learner.belief(concept, at=0).reason
        learner.answer(f"{concept}/5", 1, at=0)
        assert learner.belief(concept, at=0).status == "known"


@pytest.mark.parametrize("by_practice", [False, True])
def test_19_a_test_that_is_left_unfinished_takes_nothing_away(by_practice):
    learner = (
        practise(Learner(CHAIN), "c22", [1] * 3) if by_practice else place(CHAIN, below(23))[0]
    )
    before = learner.beliefs(at=0).statuses()
    assert sum(status == "known" for status in before.values()) >= 22
    again = learner.placement()
    for _ in range(2):
        again.dont_know(again.next_item(), at=0)
    for same in (learner, Learner(CHAIN, events=learner.events)):
        assert same.beliefs(at=0).statuses() == before
    again.finish(at=0)
    after = learner.beliefs(at=0)
    assert sum(belief.observed.answers for belief in after.values()) == len(learner.events) - 1
    assert dict(Learner(CHAIN, events=learner.events).beliefs(at=0)) == dict(after)


def test_patchy_knowledge_of_the_python_course_is_found():
    course = load_course("python")
    graph = course.graph
    knows = set(graph.leading_to(["while-loops", "for-loops", "range", "elif-chains", "f-strings"]))
    learner, outcome = place(course, knows.__contains__)
    assert outcome.questions > 9
    assert {"while-loops", "for-loops"} <= set(outcome.known) <= knows
    assert learner.belief("defining-functions", at=0).mastery < 0.5


def test_three_right_answers_do_not_make_all_of_arithmetic_known():
    _, outcome = place(load_course("arithmetic"), lambda _: True, questions=3)
    assert 0 < len(outcome.known) < 12


def test_practice_before_a_placement_outranks_it():
    learner = practise(Learner(CHAIN), "c3", [0] * 10)
    test = learner.placement()
    while item := test.next_item():
        test.answer(item, score=1, at=0)
    assert learner.belief("c3", at=0).status != "known"


def test_a_test_resumes_and_a_new_one_replaces_it():
    learner, _ = place(CHAIN, below(30), questions=2)
    assert learner.placement(resume=True).asked == 2
    again = learner.placement()
    assert (again.number, again.asked) == (2, 0)
    while item := again.next_item():
        again.dont_know(item, at=0)
    assert again.finish(at=0).known == ()
    with pytest.raises(KenloomError, match="finished"):
        again.answer("c0/0", score=1)
    with pytest.raises(KenloomError, match="questions must be"):
        learner.placement(questions=0)


def test_the_posterior_is_close_to_exact_sampling():
    rng = np.random.default_rng(0)
    prior = Prior(rng.normal(0, 0.5, 6), rng.normal(0, 0.6, (6, 3)), np.full(6, 0.3))
    covariance = prior.factors @ prior.factors.T + np.diag(prior.own_variance)
    known = stats.multivariate_normal(prior.mean, covariance).rvs(200_000, random_state=1) > 0
    for outcomes in itertools.product([11.5, 1 / 11.5], repeat=3):
        weights = np.where(known[:, :3], outcomes, 1.0).prod(axis=1)
        exact = weights @ known / weights.sum()
        assert Posterior(prior, dict(enumerate(outcomes))).known == pytest.approx(exact, abs=0.05)


def test_a_noisy_learner_is_placed_better_than_by_their_score_alone():
    rng, requires = random.Random(0), random_graph(80, seed=5)
    course, errors = build_course(requires, (0.5,) * 2), []
    for _ in range(10):
        ends = {}
        for concept, needed in requires.items():
            ends[concept] = rng.expovariate(1) + max((ends[c] for c in needed), default=0)
        known = set(sorted(ends, key=ends.get)[:40])
        learner, _ = place(course, lambda c, known=known: (c in known) != (rng.random() < 0.08))
        masteries = learner.beliefs(at=0).masteries()
        errors += [(masteries[c] > 0.5) != (c in known) for c in requires]
    assert np.mean(errors) < 0.2  # Knowing only that half is known gives 0.5.
