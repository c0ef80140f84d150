"""Behaviours 1 to 12 of the unfitted filter, on real and generated graphs."""

import random
from functools import cache
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kenloom import Learner
from kenloom.course.content import Item
from kenloom.events import DAY
from kenloom.grading import read_key
from tests.courses import GRAPHS, build_course, chain, practise, random_graph, read_graph

GENERATED = {
    "chain": chain(300),
    "sparse": random_graph(60, seed=1, arcs=2),
    "dense": random_graph(200, seed=2, arcs=8),
}


@pytest.fixture(scope="module", params=[*GRAPHS, *GENERATED])
def requires(request):
    if request.param in GENERATED:
        return GENERATED[request.param]
    folder = request.getfixturevalue("shared_data") / "graphs"
    return read_graph(folder / f"{request.param}.csv")


@pytest.fixture(scope="module")
def ancestors(requires):
    @cache
    def of(concept):
        return frozenset(requires[concept]).union(*map(of, requires[concept]))

    for concept in build_course(requires, ()).graph.order:
        of(concept)
    return of


@pytest.fixture(scope="module")
def advanced(requires, ancestors):
    """The deepest concept, and a sample of the others that have prerequisites."""
    candidates = [concept for concept in requires if requires[concept]]
    deepest = max(candidates, key=lambda concept: len(ancestors(concept)))
    return [deepest, *random.Random(0).sample(candidates, 8)]


@pytest.fixture(scope="module")
def sample(requires, advanced):
    return [*advanced, next(concept for concept in requires if not requires[concept])]


@pytest.fixture(scope="module", params=[1, 10], ids=["one item", "ten items"])
def course(request, requires):
    return build_course(requires, (None,) * request.param)


def after(course, concept, scores):
    return practise(Learner(course), concept, scores).belief(concept, at=0)


def test_1_one_right_answer_is_not_enough_but_five_are(course, sample):
    for concept in sample:
        assert after(course, concept, [1]).status != "known"
        assert after(course, concept, [1] * 5).status == "known"


def test_1_holds_for_a_learner_who_is_right_about_everything_else():
    learner = Learner(build_course({f"c{n}": [] for n in range(60)}))
    for concept in learner.course.concepts:
        assert practise(learner, concept, [1]).belief(concept, at=0).status != "known"
        assert practise(learner, concept, [1] * 4).belief(concept, at=0).status == "known"


@settings(max_examples=25)
@given(data=st.data())
def test_2_a_right_answer_never_leaves_less_mastery_than_a_wrong_one(
    course, requires, advanced, data
):
    nearby = st.sampled_from([advanced[0], *requires[advanced[0]], advanced[1]])
    step = st.tuples(nearby, st.sampled_from([0, 0.5, 1]), st.sampled_from([0, 60, DAY, 90 * DAY]))
    *history, (last, _, _) = data.draw(st.lists(step, min_size=1, max_size=25))
    outcomes = []
    for score in (0, 1):
        learner, at = Learner(course), 0.0
        for concept, earlier_score, gap in history:
            at += gap
            practise(learner, concept, [earlier_score], at)
        outcomes.append(practise(learner, last, [score], at).beliefs(at=at))
    wrong, right = outcomes
    assert right[last].mastery >= wrong[last].mastery


def test_3_thirty_wrong_answers_leave_little_mastery(course, sample):
    for concept in sample:
        assert after(course, concept, [0] * 30).mastery < 0.1


def test_4_one_slip_after_twenty_right_answers_is_forgiven(course, sample):
    for concept in sample:
        assert after(course, concept, [1] * 20 + [0]).status == "known"


def test_5_a_bad_start_can_be_overcome(course, sample):
    for concept in sample:
        assert after(course, concept, [0] * 5 + [1] * 8).status == "known"


def test_6_mastering_a_concept_implies_all_that_it_builds_on(course, requires, ancestors, advanced):
    for concept in advanced:
        beliefs = practise(Learner(course), concept, [1] * 10).beliefs(at=0)
        assert {beliefs[c].status for c in [concept, *requires[concept]]} == {"known"}
        assert min(beliefs[c].mastery for c in ancestors(concept)) >= 0.7
        assert {beliefs[c].inferred_from for c in ancestors(concept)} == {concept}
        known = {c for c, status in beliefs.statuses().items() if status == "known"}
        assert known <= {concept, *ancestors(concept)}


def test_7_mastered_prerequisites_make_a_concept_ready_and_no_more(course, requires, advanced):
    for concept in advanced:
        learner = Learner(course)
        for prerequisite in requires[concept]:
            practise(learner, prerequisite, [1] * 30)
        assert learner.belief(concept, at=0).status == "ready"


def test_8_failing_a_prerequisite_lowers_what_builds_on_it(course, requires, ancestors, advanced):
    before = Learner(course).beliefs(at=0).masteries()
    for concept in advanced:
        failed = requires[concept][0]
        beliefs = practise(Learner(course), failed, [0] * 5).beliefs(at=0)
        masteries, statuses = beliefs.masteries(), beliefs.statuses()
        for dependent in (c for c in requires if failed in ancestors(c)):
            assert masteries[dependent] < before[dependent]
            assert statuses[dependent] == "not-ready"
        assert beliefs[concept].mastery < before[concept] / 2
        assert beliefs[concept].inferred_from == failed


@pytest.mark.parametrize("earlier", [0, 10], ids=["inferred", "also shown"])
def test_9_own_evidence_outranks_inference(course, requires, advanced, earlier):
    for concept in advanced:
        prerequisite = requires[concept][0]
        learner = practise(Learner(course), prerequisite, [1] * earlier)
        practise(learner, concept, [1] * 20)
        assert practise(learner, prerequisite, [0] * 8).belief(prerequisite, at=0).status != "known"


@pytest.mark.parametrize("score", [0, 1])
def test_10_an_item_on_two_concepts_moves_the_less_certain_one_more(requires, ancestors, score):
    leaves = [c for c in requires if not any(c in needed for needed in requires.values())]
    practised = leaves[0]
    untried = leaves[1] if len(leaves) > 1 else "apart"
    both = Item("both", (practised, untried))
    learner = Learner(build_course({untried: [], **requires}, extra_items=[both]))
    before = practise(learner, practised, [1, 0, 1, 1, 0, 1, 1, 1]).beliefs(at=0)
    learner.answer("both", score=score, at=0)
    now = learner.beliefs(at=0)
    sign = 1 if score else -1
    moved = {c: sign * (now[c].mastery - before[c].mastery) for c in both.concepts}
    assert before[untried].certainty < before[practised].certainty
    assert moved[untried] > moved[practised] > 0


def test_11_a_right_answer_on_a_retry_shows_nothing(course, sample):
    for concept in sample:
        learner, items = Learner(course), course.items_on[concept]
        for n in range(6):
            learner.answer(items[n % len(items)], score=0, at=0)
            learner.answer(items[n % len(items)], score=1, at=0, retry=True)
            assert learner.belief(concept, at=0).status != "known"
        assert learner.belief(concept, at=0).mastery < after(course, concept, [1] * 6).mastery


def test_11_guessing_at_true_or_false_rarely_makes_a_concept_known(requires, advanced):
    concept, rng = advanced[0], random.Random(11)
    key = read_key({"choices": ["true", "false"], "answer": "true"})
    items = [Item(f"{concept}/{n}", (concept,), prompt="?", key=key) for n in range(20)]
    course = build_course(requires, (), extra_items=items)
    runs = [after(course, concept, [rng.randint(0, 1) for _ in items]) for _ in range(400)]
    assert sum(belief.status == "known" for belief in runs) < 0.05 * len(runs)
    assert after(course, concept, [1] * 10).status == "known"


@pytest.mark.parametrize("right", [5, 20, 200])
def test_12_a_year_away_makes_a_concept_due_but_a_night_does_not(course, sample, right):
    for concept in sample[:3]:
        learner = practise(Learner(course), concept, [1] * right)
        now, night, year = (learner.belief(concept, at=days * DAY) for days in (0, 0.5, 365))
        assert (night.status, night.due) == ("known", False)
        assert year.due
        assert year.certainty < now.certainty


def test_12_time_alone_never_raises_mastery(course, requires, advanced):
    rng, learner = random.Random(12), Learner(course)
    for concept in advanced:
        for tried in (concept, requires[concept][0]):
            skill = rng.random()
            practise(learner, tried, [rng.random() < skill for _ in range(rng.randint(1, 9))])
    over_time = [learner.beliefs(at=days * DAY).mastery for days in (0, 0.01, 0.5, 9, 365, 9999)]
    for earlier, later in pairwise(over_time):
        assert (later <= earlier + 1e-12).all()
    assert (over_time[-1] < over_time[0]).any()
