import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kenloom import KenloomError, Learner
from kenloom.adapt import difficulty, register_scorer, scorers
from kenloom.adapt.scorers import DEFAULT_WEIGHTS
from kenloom.course.content import Adaptation, Item
from kenloom.events import DAY
from tests.courses import build_course, chain, practise, random_graph, read_graph

FIXED = (0.5,) * 8


def follow(learner, outcome, most, **options):
    """Do as told, and return the tasks."""
    tasks = []
    while len(tasks) < most and (task := learner.next_task(at=0, **options)):
        learner.answer(task.item, score=outcome(task), difficulty=task.difficulty, at=0)
        tasks.append(task)
    return tasks


def test_a_learner_who_is_always_right_finishes_a_real_course_in_order(shared_data):
    requires = read_graph(shared_data / "graphs" / "ccss-math.csv")
    learner, seen = Learner(build_course(requires, (0.1, 0.3, 0.5, 0.7, 0.9))), set()
    while task := learner.next_task(at=0):
        assert learner.belief(task.concept, at=0).status == "ready"
        assert task.item not in seen
        seen.add(task.item)
        learner.answer(task.item, score=1, at=0)
    assert set(learner.beliefs(at=0).statuses().values()) == {"known"}
    assert learner.next_goal(at=0) is None


@settings(max_examples=20)
@given(st.integers(0, 1000), st.sampled_from([1, 2, 6]))
def test_any_course_can_be_finished(seed, items):
    learner = Learner(build_course(random_graph(12, seed), (0.5,) * items))
    rng = random.Random(seed)
    follow(learner, lambda _: rng.random() < 0.5, 30)
    assert len(follow(learner, lambda _: 1, 200)) < 200
    assert set(learner.beliefs(at=0).statuses().values()) == {"known"}


@settings(max_examples=20)
@given(st.integers(0, 1000))
def test_tasks_keep_to_the_goal(seed):
    requires = random_graph(20, seed)
    allowed = ["c15"]
    for concept in allowed:
        allowed += requires[concept]
    learner, rng = Learner(build_course(requires, FIXED)), random.Random(seed)
    learner.set_goal("c15", at=0)
    tasks = follow(learner, lambda _: rng.random() < 0.5, 40) + follow(learner, lambda _: 1, 300)
    assert {task.concept for task in tasks} <= set(allowed)
    assert learner.belief("c15", at=0).status == "known"


@pytest.mark.parametrize("target", [0.35, 0.5, 0.75])
def test_the_course_sets_the_chance_of_success(target):
    levels = np.linspace(0, 1, 21).tolist()
    course = build_course({"a": []}, levels, adaptation=Adaptation(target_success=target))
    learner = Learner(course)
    nearest = min(course.items, key=lambda item: abs(learner.predict(item, at=0) - target))
    task = learner.next_task(at=0)
    assert task.item == nearest
    assert task.chance == pytest.approx(target, abs=0.03)


@pytest.mark.parametrize("score", [0, 0.6])
def test_no_item_is_repeated_while_its_concept_has_fresh_ones(score):
    learner = Learner(build_course({"a": [], "b": []}, (0.1, 0.4, 0.6, 0.9)))
    items = [task.item for task in follow(learner, lambda _: score, 24)]
    for concept in "ab":
        assert len(set([item for item in items if item.startswith(concept)][:4])) == 4
    assert all(items[n] != items[n - 1] for n in range(1, 24))


def test_a_stuck_learner_steps_back_and_then_returns():
    learner = practise(Learner(build_course(chain(3), FIXED)), "c1", [1] * 5)
    tasks = follow(learner, lambda task: task.concept != "c2", 6)
    assert [task.concept for task in tasks] == ["c2", "c2", "c2", "c1", "c2", "c2"]
    assert "C2 has been hard going, so step back to C1" in tasks[3].reason


def test_needing_hints_every_time_counts_as_being_stuck():
    learner = practise(Learner(build_course(chain(2), FIXED)), "c0", [1] * 5)
    for n in range(3):
        learner.answer(f"c1/{n}", score=1, hinted=True, at=0)
    assert learner.next_task(at=0).concept == "c0"


def test_retries_of_one_task_do_not_count_as_being_stuck():
    learner = practise(Learner(build_course(chain(2), FIXED)), "c0", [1] * 5)
    for attempt in range(5):
        learner.answer("c1/0", score=0, retry=attempt > 0, at=0)
    assert learner.next_task(at=0).concept == "c1"


def test_with_nothing_to_step_back_to_a_stuck_learner_gets_other_work_but_not_harder_work():
    learner = practise(Learner(build_course({"a": [], "b": ["a"], "c": []}, FIXED)), "a", [0] * 3)
    assert learner.next_task(at=0).concept == "c"
    learner = Learner(build_course(chain(2), FIXED))
    assert {task.concept for task in follow(learner, lambda _: 0, 10)} == {"c0"}


def test_a_prerequisite_without_items_blocks_nothing():
    course = build_course(chain(3), (), extra_items=[Item("x", ("c2",)), Item("y", ("c1",))])
    assert Learner(course).next_task().item == "y"


def test_a_finished_course_has_no_task_until_something_is_due():
    learner = Learner(build_course(chain(2), FIXED))
    follow(learner, lambda _: 1, 50)
    assert learner.next_task(at=DAY / 2) is None
    assert "due for review" in learner.next_task(at=365 * DAY).reason


def test_a_learner_may_go_anywhere_and_skip_items():
    learner = Learner(build_course(chain(3), (0.5, 0.5)))
    task = learner.next_task(concept="c2", skip=["c2/0"])
    assert (task.item, task.reason) == ("c2/1", "Try C2. It builds on C1, so it may be a stretch.")
    assert learner.next_task(presentable=True) is None


def test_a_scorer_of_your_own_takes_part():
    register_scorer("last")(lambda situation: situation.candidates)
    course = build_course({"a": [], "b": []})
    assert Learner(course, scorers={"last": 5}).next_task().item == "b/4"
    with pytest.raises(KenloomError, match="Did you mean 'challenge'"):
        Learner(course, scorers={"chalenge": 1})


def test_a_scorer_that_gives_nan_is_named():
    register_scorer("broken")(lambda situation: situation.chances() * np.nan)
    with pytest.raises(KenloomError, match="'broken'"):
        Learner(build_course({"a": []}), scorers={"broken": 1}).next_task()


@settings(max_examples=30)
@given(st.integers(0, 1000))
def test_dropping_hopeless_items_early_never_changes_the_choice(seed):
    rng = random.Random(seed)
    weights = {name: rng.uniform(-0.5, 2) * weight for name, weight in DEFAULT_WEIGHTS.items()}
    for name in weights:
        register_scorer(f"unbounded {name}")(lambda seen, name=name: getattr(scorers, name)(seen))
    in_full = dict.fromkeys(weights, 0) | {f"unbounded {n}": w for n, w in weights.items()}
    course = build_course(random_graph(10, seed), [rng.random() for _ in range(3)])
    quick, full = Learner(course, scorers=weights), Learner(course, scorers=in_full)
    while len(quick.events) < 25 and (task := quick.next_task(at=0)):
        assert full.next_task(at=0) == task
        full.record(quick.answer(task.item, score=rng.random(), at=0))


def test_generated_difficulty_follows_the_learner():
    course = build_course({"a": []}, (), extra_items=[Item("sums", ("a",), generator="sums")])
    rising = [task.difficulty for task in follow(Learner(course), lambda _: 1, 4)]
    falling = [task.difficulty for task in follow(Learner(course), lambda _: 0, 4)]
    assert rising[0] == falling[0]
    assert rising[-1] > rising[0] + 0.3
    assert falling[-1] < falling[0]


def test_a_learner_who_has_got_it_at_last_is_not_kept_on_the_easiest_tasks():
    course = build_course({"a": []}, (), extra_items=[Item("sums", ("a",), generator="sums")])
    learner = Learner(course)
    follow(learner, lambda _: 0, 10)
    assert max(task.difficulty for task in learner.next_tasks(5)) < 0.1
    tasks = follow(learner, lambda _: 1, 20)
    assert [task.difficulty for task in tasks[1:4]] == [0.25, 0.5, 0.75]
    assert len(tasks) <= 7


def test_generated_difficulty_holds_a_steady_learner_near_the_target():
    course = build_course({"a": []}, (), extra_items=[Item("sums", ("a",), generator="sums")])
    rng, scores = random.Random(0), []

    def steady(task):
        scores.append(rng.random() < 1 / (1 + np.exp(4 * (task.difficulty - 0.7))))
        return scores[-1]

    follow(Learner(course), steady, 400, concept="a")
    assert np.mean(scores) == pytest.approx(0.7, abs=0.1)


@given(st.lists(st.floats(0, 1), min_size=2, max_size=5))
def test_the_tendency_is_a_regressions_next_value_less_the_last(levels):
    line = np.polynomial.Polynomial.fit(range(len(levels)), levels, 1)
    assert difficulty.tendency(levels) == pytest.approx(line(len(levels)) - levels[-1], abs=1e-9)


def test_the_flow_factor_swings_both_ways_and_evens_out():
    swings = [difficulty.flow(tasks) for tasks in range(12)]
    assert min(swings) < 0 < max(swings)
    assert sum(swings) == pytest.approx(0)
