"""Behaviours 13 to 21: status, the next task, the trail and `trace` all go by one belief.

Those about placement, 18 and 19, are in test_placement.py.
"""

import random

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kenloom
from kenloom import KenloomError, Learner
from kenloom.course.content import Adaptation, Item
from kenloom.course.model_choice import MODELS
from kenloom.events import DAY
from tests.courses import build_course, chain, practise, random_graph

ITEMS = (0.5,) * 6
CHAIN = build_course(chain(4), ITEMS)


def work(learner, at, outcome, most):
    tasks = []
    while len(tasks) < most and (task := learner.next_task(at=(now := at + 20 * len(tasks)))):
        learner.answer(task.item, outcome(task), at=now)
        tasks.append(task)
    return tasks


@settings(max_examples=30)
@given(st.integers(0, 10_000), st.floats(0.1, 0.95), st.sampled_from([1, 2, 6]))
def test_13_practice_moves_on_only_from_what_is_known_or_was_stuck_on(seed, skill, items):
    requires, rng = random_graph(12, seed), random.Random(seed)
    learner, met = Learner(build_course(requires, (0.5,) * items)), set()
    for _ in range(80):
        if not (task := learner.next_task(at=0)):
            break
        beliefs = learner.beliefs(at=0)
        for needed in [] if task.concept in met else requires[task.concept]:
            told = beliefs[needed].stuck and "stuck on" in task.reason
            assert beliefs[needed].status == "known" or told
        met.add(task.concept)
        learner.answer(task.item, float(rng.random() < skill), at=0)


@given(st.lists(st.sampled_from([0, 1]), max_size=12))
def test_a_concept_shows_high_mastery_at_the_moment_that_practice_moves_on(start):
    learner, scores = Learner(CHAIN), iter([*start, *[1] * 20])
    while learner.belief("c0", at=0).status != "known":
        learner.answer(learner.next_task(concept="c0", at=0).item, next(scores), at=0)
    assert learner.belief("c0", at=0).mastery >= 0.8
    assert learner.next_task(at=0).concept == "c1"


@settings(max_examples=60)
@given(st.integers(0, 10_000), st.integers(0, 120))
def test_14_only_reviews_are_left_exactly_when_the_trail_has_nothing_to_practise(seed, events):
    rng, requires = random.Random(seed), random_graph(8, seed)
    items = [Item(f"{c}/{n}", (c,), 0.5) for c in requires for n in range(rng.choice([0, 1, 4]))]
    learner, at = Learner(build_course(requires, (), extra_items=items)), 0.0
    for _ in range(events if items else 0):
        at += rng.choice([10, 10, 10, 3 * DAY])
        if rng.random() < 0.1:
            learner.assess(rng.choice(list(requires)), rng.choice(["novice", "expert"]), at=at)
        else:
            learner.answer(rng.choice(items).id, float(rng.random() < 0.85), at=at)
    goal, reviews = rng.choice(list(requires)), set(learner.due(at=at))
    left = {s.concept for s in learner.trail(goal, at=at) if learner.course.items_on[s.concept]}
    known_reviews = [item.id for item in items if item.concepts[0] in reviews - left]
    assert (learner.next_task(goal, skip=known_reviews, at=at) is None) == (not left)


def test_15_one_question_over_and_over_shows_nothing_while_others_are_untried():
    learner = Learner(CHAIN)
    for n in range(30):
        learner.answer("c1/0", 1, at=60 * n)
    assert "known" not in learner.beliefs(at=1800).statuses().values()


def test_15_a_concept_of_one_question_is_learned_over_some_days():
    learner = Learner(build_course({"word": []}, (0.5,)))
    for day in range(3):
        learner.answer("word/0", 1, at=day * DAY)
    assert learner.belief("word", at=2 * DAY).status == "known"


CLAIMS = {
    "rating": lambda learner: learner.assess("c2", "expert", at=0),
    "dispute": lambda learner: learner.dispute("c2", at=0),
}


@pytest.mark.parametrize("claim", CLAIMS.values(), ids=CLAIMS)
def test_16_a_claim_shortens_the_check_and_counts_once(claim):
    learner = Learner(CHAIN)
    claim(learner)
    once = learner.belief("c2", at=0)
    claim(learner)
    assert learner.belief("c2", at=0) == once
    assert once.claimed
    assert "known" not in learner.beliefs(at=0).statuses().values()
    assert practise(Learner(CHAIN), "c2", [1, 1]).belief("c2", at=0).status != "known"
    proved = practise(learner, "c2", [1, 1]).belief("c2", at=0)
    assert (proved.status, proved.claimed) == ("known", False)


@pytest.mark.parametrize("model", MODELS)
def test_16_only_kbs_takes_a_learners_word_as_its_paper_does(model):
    learner = Learner(CHAIN, model)
    for _ in range(3):
        learner.assess("c0", "expert", at=0)
    assert (learner.belief("c0", at=0).status == "known") == (model == "kbs")


def test_16_a_claim_settles_what_cannot_be_asked_and_vouches_for_nothing():
    course = build_course(chain(2), (), extra_items=[Item("q", ("c0",))])
    learner = Learner(course)
    learner.assess("c1", "expert", at=0)
    assert learner.beliefs(at=0).statuses() == {"c0": "ready", "c1": "known"}


@pytest.mark.parametrize("model", MODELS)
def test_16_a_claim_earns_nothing_until_answers_or_a_teacher_bear_it_out(model):
    items = [Item(f"q{n}", ("c0",)) for n in range(30)]
    learner = Learner(build_course(chain(2), (), extra_items=items), model)
    for n, score in enumerate([1, 1, 0, 0, 0, 0]):
        learner.answer(f"q{n}", score, at=0)
    for grade in ["expert", "advanced", "expert"] * 3:
        for concept in ("c0", "c1"):
            learner.assess(concept, grade, at=0)
            learner.dispute(concept, at=0)
    assert learner.belief("c1", at=0).claimed
    assert not learner.beliefs(at=0).earned.any()
    for n in range(6, 30):
        learner.answer(f"q{n}", 1, at=0)
    assert learner.beliefs(at=0).earned.tolist() == [True, False]
    learner.assess("c1", "expert", by="teacher", at=0)
    learner.dispute("c1", at=0)
    assert learner.beliefs(at=0).earned.all()


def test_17_a_miss_after_a_hint_is_a_miss_and_a_success_earns_nothing():
    def after(score, **how):
        learner = Learner(CHAIN)
        learner.answer("c0/0", score, at=0, **how)
        return learner.belief("c0", at=0).mastery

    assert after(0, hinted=True) == after(0)
    assert after(1, hinted=True) == Learner(CHAIN).belief("c0", at=0).mastery


@pytest.mark.parametrize("how", [{}, {"hinted": True}, {"retry": True}])
def test_a_learner_who_keeps_missing_is_stuck_until_they_turn_the_corner(how):
    learner = practise(Learner(CHAIN), "c0", [1, 0, 0, 1, 0, 0])
    assert not learner.belief("c0", at=0).stuck
    for n in range(12):
        learner.answer(f"c0/{n % 6}", 0, at=0, **how)
    assert learner.belief("c0", at=0).stuck
    assert not practise(learner, "c0", [1, 1]).belief("c0", at=0).stuck


def words(count, **adaptation):
    requires = {f"w{n}": [] for n in range(count)}
    return build_course(requires, (0.5,), adaptation=Adaptation(**adaptation))


def test_20_words_are_learned_and_all_that_are_due_are_listed():
    learner, rng, met = Learner(words(3000)), random.Random(0), {}

    def recalls(task):
        met[task.item] = met.get(task.item, 0) + 1
        return float(rng.random() < (0.2 if met[task.item] == 1 else 0.85))

    for day in range(30):
        before = len(learner.events)
        items = [task.item for task in work(learner, day * DAY, recalls, 20)]
        for n, answer in enumerate(learner.events[before : before + 10]):
            assert answer.score or answer.item in items[n + 1 :]
    assert learner.beliefs(at=30 * DAY).known.sum() > 60
    once_right = {answer.item.removesuffix("/0") for answer in learner.events if answer.score}
    assert set(learner.due(at=3000 * DAY)) == once_right
    work(learner, 3000 * DAY, lambda _: 1.0, 40)
    later = learner.beliefs(at=3000.1 * DAY)
    assert set(learner.due(at=3000.1 * DAY)) == {word for word in once_right if later[word].due}
    assert later.due.sum() > 40


def test_a_word_is_due_exactly_from_its_next_review_when_its_recall_is_low():
    learner, at, gaps = Learner(words(1)), 0.0, []
    assert learner.belief("w0", at=0).next_review is None
    for _ in range(7):
        learner.answer("w0/0", 1, at=at)
        review = learner.belief("w0", at=at).next_review.timestamp()
        assert not learner.belief("w0", at=review - 0.01 * (review - at)).due
        assert learner.belief("w0", at=review + 1).due
        assert learner.predict("w0/0", at=review + 1) < 0.86
        gaps, at = [*gaps, review - at], review + 1
    assert gaps == sorted(gaps)
    assert gaps[-1] > 30 * DAY


def test_a_course_limits_new_concepts_and_reviews_a_day():
    learner = Learner(words(50, new_per_day=5, reviews_per_day=3))
    first = {task.concept for task in work(learner, 0, lambda _: 1.0, 100)}
    assert len(first) == 5
    later = {task.concept for task in work(learner, 400 * DAY, lambda _: 1.0, 100)}
    assert (len(later & first), len(later - first)) == (3, 5)
    assert len(learner.due(at=400.1 * DAY)) == 2


@pytest.mark.parametrize("model", MODELS)
def test_every_model_gets_reviews_at_intervals_that_the_course_can_set(model):
    def first_review(retention):
        course = build_course({"a": []}, ITEMS, adaptation=Adaptation(target_retention=retention))
        return practise(Learner(course, model), "a", [1] * 12).belief("a", at=0).next_review

    assert first_review(0.95) < first_review(0.8)


def test_a_right_answer_after_a_long_break_never_takes_a_status_away():
    learner = practise(Learner(CHAIN), "c0", [1] * 3)
    assert practise(learner, "c0", [1], at=900 * DAY).belief("c0", at=900 * DAY).status == "known"
    assert practise(learner, "c0", [0], at=1800 * DAY).belief("c0", at=1800 * DAY).status != "known"


def test_a_whole_is_ready_only_when_a_part_is():
    requires = {"basics": [], "unit": [], "left": ["basics"], "right": ["basics"]}
    learner = Learner(build_course(requires, ITEMS, part_of={"left": "unit", "right": "unit"}))
    assert learner.belief("unit", at=0).status == "not-ready"
    assert "Learn Basics first" in learner.belief("unit", at=0).reason
    assert practise(learner, "basics", [1] * 4).belief("unit", at=0).status == "ready"


@pytest.mark.parametrize("name", ["filter", "bkt", "kbs"])
def test_21_trace_with_a_course_gives_what_a_learner_believes(name):
    rng = random.Random(21)
    rows = [
        (f"u{learner}", rng.choice(list(CHAIN.items)), float(rng.random() < 0.7), 4000.0 * n)
        for learner in range(6)
        for n in range(25)
    ]
    log = pl.DataFrame(rows, schema=["learner", "item", "correct", "time"], orient="row")
    model = kenloom.fit(log, name, course=CHAIN)
    for who, concept, _, mastery in kenloom.trace(log, model, course=CHAIN).rows():
        learner = Learner(CHAIN, model)
        for _, item, score, at in log.filter(learner=who).rows():
            learner.answer(item, score, at=at)
        assert learner.belief(concept, at=at).mastery == pytest.approx(mastery)


@pytest.mark.parametrize("name", ["filter", "bkt"])
def test_a_model_that_was_fitted_to_other_concepts_is_refused(name):
    log = pl.DataFrame({"learner": "u", "item": "q", "concepts": "optics", "correct": [0, 1]})
    with pytest.raises(KenloomError, match="other concepts, such as 'optics'"):
        Learner(CHAIN, kenloom.fit(log, name))


def test_a_bad_day_on_other_concepts_makes_nothing_due():
    learner = practise(Learner(build_course({"a": [], "b": []}, ITEMS)), "a", [1] * 6)
    assert not practise(learner, "b", [0] * 30, at=DAY).belief("a", at=DAY).due


@pytest.mark.parametrize("model", ["filter", "pooling"])
@pytest.mark.parametrize("by", ["teacher", "tests"])
def test_what_was_judged_known_is_known_and_in_time_falls_due(by, model):
    learner = Learner(CHAIN, model)
    learner.assess("c0", "expert", by=by, at=0)
    now, later = (learner.belief("c0", at=days * DAY) for days in (1, 365))
    assert (now.status, now.due, later.status, later.due) == ("known", False, "known", True)


def test_a_placement_test_counts_one_question_once():
    once, often = Learner(CHAIN), Learner(CHAIN)
    for learner, times in ((once, 1), (often, 9)):
        for _ in range(times):
            learner.answer("c3/0", 1, placement=1, at=0)
    assert dict(often.beliefs(at=0)) == dict(once.beliefs(at=0))
