import random
from dataclasses import replace

import numpy as np
import polars as pl
import pytest
from scipy import special

from kenloom import Learner, fit
from kenloom.course.content import Item
from kenloom.grading import read_key
from kenloom.lab import metrics
from kenloom.lab.course_log import log_of_events, with_course
from kenloom.lab.filter_fit import Objective, fit_filter
from kenloom.lab.shards import LocalShards
from kenloom.logs import read_log
from kenloom.models.filter import Filter, passes
from tests.courses import build_course, chain, practise

CHOICE = read_key({"choices": ["x", "y", "z"], "answer": "x"})
COURSE = build_course(
    {"a": [], "b": [], "c": []},
    (0.2, 0.5, 0.8),
    extra_items=[
        Item("both", ("a", "b")),
        Item("pick", ("b",), prompt="?", key=CHOICE),
        Item("made", ("c",), generator="sums"),
    ],
)


def simulated_class(size, answers, seed):
    """Learners whose concepts click at once, which is not how the filter thinks."""
    rng, events = random.Random(seed), {}
    for name in range(size):
        learner, at = Learner(COURSE), 0.0
        known = {concept: rng.random() < 0.3 for concept in COURSE.concepts}
        for _ in range(answers):
            item = COURSE.items[rng.choice(list(COURSE.items))]
            at += rng.choice([20, 20, 20, 4000, 900_000])
            chance = 0.9 if all(known[concept] for concept in item.concepts) else 0.2
            score = 0.5 if rng.random() < 0.05 else rng.random() < chance
            shown = rng.random() if item.generator else None
            learner.answer(item.id, score=score, at=at, difficulty=shown)
            known[item.concepts[0]] |= rng.random() < 0.1
        events[f"learner {name}"] = learner.events
    return events


def log_loss(model, log):
    chances = model.chances(log)
    return -np.mean(
        special.xlogy(log.correct, chances) + special.xlogy(1 - log.correct, 1 - chances)
    )


@pytest.fixture(scope="module")
def events():
    return simulated_class(30, 40, seed=0)


@pytest.fixture(scope="module")
def fitted(events):
    return fit_filter(LocalShards(log_of_events(COURSE, events)))


def test_the_gradient_matches_finite_differences(monkeypatch):
    monkeypatch.setattr("kenloom.lab.filter_fit.ANSWERS_FOR_OWN_SHAPE", 0)  # Every term learns.
    log = log_of_events(COURSE, simulated_class(4, 30, seed=1))
    objective = Objective(LocalShards(log))
    vector = np.random.default_rng(0).normal(0, 0.4, len(objective.prior_variance))

    def loss(at):
        chances = passes.chances(passes.rows_of(log), objective.terms(at))
        return len(log) * metrics.log_loss(log.correct, chances)

    numeric = [(loss(vector + h) - loss(vector - h)) / 2e-5 for h in 1e-5 * np.eye(len(vector))]
    assert objective.slopes(vector, (0.0, 1.0))[0] == pytest.approx(numeric, abs=1e-5)


@pytest.mark.parametrize("knows_course", [True, False])
def test_a_live_learner_gets_the_numbers_of_the_log(events, knows_course):
    log = log_of_events(COURSE, events)
    if not knows_course:
        frame = log.to_frame().filter(pl.col("item") != "made")
        log = read_log(frame)
    model = fit_filter(LocalShards(log))
    answers = [event for event in events["learner 0"] if event.item in log.item_ids]
    learner, live = Learner(COURSE, model), []
    for answer in answers:
        live.append(learner.predict(answer.item, answer.difficulty, at=answer.at))
        learner.record(answer)
    assert live == pytest.approx(model.predict(log)[: len(live)])
    traced = model.trace(log).filter(
        learner="learner 0", concept=COURSE.items[answer.item].concepts[0]
    )
    assert learner.belief(traced["concept"][0], at=answer.at).mastery == pytest.approx(
        traced["mastery"][0], abs=1e-3
    )


@pytest.mark.parametrize(("size", "answers"), [(3, 10), (8, 20), (25, 30)])
def test_fitting_a_small_class_beats_the_defaults(size, answers):
    held_out = log_of_events(COURSE, simulated_class(100, answers, seed=99))
    logs = [log_of_events(COURSE, simulated_class(size, answers, seed)) for seed in range(5)]
    losses = [log_loss(fit_filter(LocalShards(log)), held_out) for log in logs]
    assert np.mean(losses) <= log_loss(Filter(), held_out)


@pytest.mark.parametrize("name", ["cloze", "spanish"])
def test_a_handful_of_real_learners_beat_the_defaults(shared_data, name):
    train, test = (
        read_log(shared_data / "logs" / f"{name}-{part}.csv.gz") for part in ("train", "test")
    )
    model = fit_filter(LocalShards(train.of_learners(range(3))))
    assert log_loss(model, test) < log_loss(Filter(), test)


def test_item_easiness_and_its_spread_are_recovered():
    rng = np.random.default_rng(0)
    easiness, ability = rng.normal(0, 1.2, 200), rng.normal(0, 1, 300)
    learner, item = (
        np.arange(300).repeat(60),
        np.concatenate([rng.permutation(200)[:60] for _ in ability]),
    )
    correct = rng.random(len(item)) < special.expit(easiness[item] + ability[learner])
    frame = pl.DataFrame(
        {"learner": learner, "item": item, "concepts": item % 4, "correct": correct}
    )
    parameters = fit_filter(LocalShards(read_log(frame))).parameters
    assert (
        np.corrcoef(easiness[list(map(int, parameters.items))], parameters.item_easiness)[0, 1]
        > 0.95
    )
    assert parameters.unseen_item_variance == pytest.approx(1.2**2, rel=0.35)


@pytest.mark.parametrize("concept", list(COURSE.concepts))
def test_under_a_fitted_model_success_still_makes_a_concept_known(fitted, concept):
    passed, failed = (practise(Learner(COURSE, fitted), concept, [score] * 8) for score in (1, 0))
    assert passed.belief(concept, at=0).status == "known"
    assert failed.belief(concept, at=0).mastery < 0.2


def test_a_fitted_model_survives_json(fitted, events):
    log = log_of_events(COURSE, events)
    assert (Filter.from_data(fitted.to_data()).chances(log) == fitted.chances(log)).all()


def test_a_course_lends_a_log_its_tags_and_difficulties():
    frame = pl.DataFrame(
        {"learner": "u", "item": ["both", "other", "a/2"], "concepts": "old", "correct": 1}
    )
    log = with_course(read_log(frame), COURSE)
    assert [log.combinations[n] for n in log.combination] == [("a", "b"), ("old",), ("a",)]
    assert log.presented.difficulty.tolist() == [0.5, 0.5, 0.8]


def test_retries_and_hinted_successes_are_not_fitted(events):
    first, second, third = events["learner 0"][:3]
    own = [first, replace(second, retry=True), replace(third, hinted=True, score=1.0)]
    assert len(log_of_events(COURSE, {"u": own})) == 1


def exam(learners, seed):
    """One test in one order, of a two-parameter model whose later items are easier."""
    rng = np.random.default_rng(seed)
    slopes, easiness = np.tile([0.4, 2.5], 10), np.linspace(-1.5, 1.5, 20)
    chances = special.expit(np.outer(rng.normal(size=learners), slopes) + easiness)
    learner, item = np.indices(chances.shape).reshape(2, -1)
    correct = rng.random(chances.size) < chances.ravel()
    return pl.DataFrame({"learner": learner, "item": item, "concepts": "a", "correct": correct})


def test_an_exams_order_is_not_taken_for_learning_and_its_discriminations_are_found():
    parameters = fit(exam(600, seed=0)).parameters
    assert parameters.from_a_test
    assert np.corrcoef(parameters.item_easiness, np.arange(20))[0, 1] > 0.9
    assert parameters.item_discrimination[1::2].min() > parameters.item_discrimination[::2].max()


@pytest.mark.parametrize("obeys", [True, False])
def test_a_graph_is_trusted_as_far_as_learners_obey_it(obeys):
    course, rng, rows = build_course(chain(12), (0.5,) * 3), random.Random(0), []
    for learner in range(300):
        concepts = list(course.concepts)
        known = concepts[: rng.randint(0, 12)] if obeys else rng.sample(concepts, 6)
        for concept in rng.sample(concepts, 8):
            chance = 0.95 if concept in known else 0.05
            rows += [(learner, item, rng.random() < chance) for item in course.items_on[concept]]
    log = pl.DataFrame(rows, schema=["learner", "item", "correct"], orient="row")
    assert (fit(log, course=course).parameters.graph_trust >= 0.5) == obeys


def test_steps_that_come_in_order_within_each_problem_are_no_test():
    rng = random.Random(0)
    rows = [
        (learner, f"{problem}.{step}", "a", rng.random() < 0.6)
        for learner in range(20)
        for problem in rng.sample(range(30), 4)
        for step in range(10)
    ]
    log = pl.DataFrame(rows, schema=["learner", "item", "concepts", "correct"], orient="row")
    assert not fit(log).parameters.from_a_test


def test_items_of_few_answers_learn_only_their_easiness():
    parameters = fit(exam(20, seed=0)).parameters
    assert set(parameters.item_discrimination) == {1.0}
    assert parameters.item_easiness.std() > 0.1
