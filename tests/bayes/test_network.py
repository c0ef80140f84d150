import math
import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from kenloom import KenloomError, Network
from kenloom.bayes import Decision, ImpossibleEvidenceError, Node, Utility, noisy_or
from tests.bayes.networks import BINARY, random_evidence, random_nodes

both_methods = pytest.mark.parametrize("method", ["exact", "loopy"])
ADD = Node("Add", ["unknown", "known"], [0.8, 0.2])
SUM = Node("3 + 4", ["wrong", "right"], [[0.98, 0.02], [0.01, 0.99]], ["Add"])


@both_methods
def test_the_surveys_example(method):
    result = Network([ADD, SUM], method=method).posteriors({"3 + 4": "right"})
    assert result["Add"][1] == pytest.approx(0.9252, abs=5e-5)
    assert result["3 + 4"].tolist() == [0.0, 1.0]
    assert math.exp(result.log_evidence) == pytest.approx(0.2 * 0.99 + 0.8 * 0.02)
    assert (result.method, result.converged) == (method, True)


@pytest.mark.parametrize(
    "finding", [[0, 1], (0, 7), np.array([0, 1e-320]), [0, 1e308], {"right": 0.5}]
)
def test_a_likelihood_may_take_any_form_and_scale(finding):
    result = Network([ADD, SUM]).posteriors({"3 + 4": finding, "Add": None})
    assert result["Add"][1] == pytest.approx(0.198 / 0.214)


@both_methods
def test_impossible_evidence_is_an_error_and_leaves_no_trace(method):
    power = Node("Power", ["off", "on"], [0.5, 0.5])
    lamp = Node("Lamp", ["off", "on"], [[1, 0], [0.1, 0.9]], ["Power"])
    network = Network([power, lamp], method=method)
    with pytest.raises(ImpossibleEvidenceError, match=r"impossible.*Power=off, Lamp=on"):
        network.posteriors({"Power": "off", "Lamp": "on"})
    with pytest.raises(ImpossibleEvidenceError, match="Lamp=no state at all"):
        network.posteriors({"Lamp": [0, 0]})
    assert network.posteriors({"Lamp": "on"})["Power"].tolist() == [0.0, 1.0]


@both_methods
def test_thousands_of_answers_cancel_out_without_underflow(method):
    items = [Node(f"q{n}", BINARY, [[0.9, 0.1], [0.1, 0.9]], ["Add"]) for n in range(1001)]
    answers = {item.name: n <= 500 for n, item in enumerate(items)}
    result = Network([ADD, *items], method=method).posteriors(answers)
    assert result["Add"][1] == pytest.approx(0.18 / 0.26)
    assert result.log_evidence == pytest.approx(500 * math.log(0.09) + math.log(0.26))


@both_methods
def test_evidence_restores_a_state_whose_prior_is_too_small_for_a_float(method):
    steps = [Node(f"k{n + 1}", BINARY, [[0.1, 0.9], [0, 1]], [f"k{n}"]) for n in range(400)]
    network = Network([Node("k0", BINARY, [0.5, 0.5]), *steps], method=method)
    result = network.posteriors({"k400": "false"})
    assert result["k0"].tolist() == [1.0, 0.0]
    assert result.log_evidence == pytest.approx(math.log(0.5) + 400 * math.log(0.1))


@both_methods
@pytest.mark.parametrize("compiled", [[0.8, 0.2], [1.0, 0.0]])
def test_a_query_can_replace_a_prior_even_one_that_had_a_zero(method, compiled):
    network = Network([Node("Add", ADD.states, compiled), SUM], method=method)
    result = network.posteriors({"3 + 4": "right"}, priors={"Add": [0.5, 0.5]})
    assert result["Add"][1] == pytest.approx(0.99 / 1.01)
    assert math.exp(result.log_evidence) == pytest.approx(0.505)
    assert_allclose(network.posteriors()["Add"], compiled)


def test_flat_posteriors_serve_as_the_next_steps_priors():
    network = Network([SUM, ADD])
    right, beliefs = np.array([0.0, 1.0, 1.0, 1.0]), network.priors()
    for _ in range(2):
        beliefs = network.infer(right, beliefs).posteriors
    odds = 0.25 * (0.99 / 0.02) ** 2
    assert_allclose(beliefs[network.spans["Add"]], [1 / (1 + odds), odds / (1 + odds)])


@both_methods
def test_threads_and_copies_give_the_same_answers(method):
    network = Network(random_nodes(1, 40), method=method)
    cases = [random_evidence(network, seed) for seed in range(40)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(network.posteriors, cases))
    copy = pickle.loads(pickle.dumps(network))
    for evidence, result in zip(cases, together, strict=True):
        np.testing.assert_equal(dict(result), dict(copy.posteriors(evidence)))


def test_the_kernels_also_run_uncompiled():
    script = """
from tests.bayes import test_network as t
for method in ("exact", "loopy"):
    t.test_the_surveys_example(method)
    t.test_impossible_evidence_is_an_error_and_leaves_no_trace(method)
    t.test_evidence_restores_a_state_whose_prior_is_too_small_for_a_float(method)
"""
    environment = {**os.environ, "NUMBA_DISABLE_JIT": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([sys.executable, "-W", "error", "-c", script], env=environment, check=True)


@settings(max_examples=10)
@given(st.integers(0, 10**6))
def test_samples_follow_the_marginals(seed):
    network = Network(random_nodes(seed, 6, gates=0.5, zeros=0.3))
    cases = network.sample(2000, seed)
    for node, marginal in network.posteriors().items():
        shares = [sum(case[node] == s for case in cases) / 2000 for s in network.states[node]]
        assert_allclose(shares, marginal, atol=0.05)


def tutor(*more, **options):
    action = Decision("Action", ["explain", "move on"])
    worth = Utility("Worth", [[10, -20], [-2, 5]], ["Add", "Action"])
    return Network([worth, ADD, SUM, action, *more], **options)


@both_methods
def test_the_best_action_follows_the_evidence(method):
    network, known = tutor(method=method), 0.198 / 0.214
    assert network.decide("Action") == ("explain", pytest.approx({"explain": 7.6, "move on": -15}))
    action, utilities = network.decide("Action", {"3 + 4": "right"})
    assert action == "move on"
    assert utilities == pytest.approx({"explain": 10 - 12 * known, "move on": 25 * known - 20})
    assert network.decide("Action", priors={"Add": [0, 1]}).utilities["move on"] == pytest.approx(5)


def test_utilities_add_up_and_other_decisions_are_taken_at_their_best():
    hint = Decision("Hint", BINARY)
    solved = Node("Solved", BINARY, noisy_or([0.9, 0.5]), ["Add", "Hint"])
    network = tutor(
        hint, solved, Utility("Joy", [0, 10], ["Solved"]), Utility("Cost", [0, -1], ["Hint"])
    )
    with_hint, without = 10 * (1 - 0.82 * 0.5) - 1, 10 * 0.18
    assert network.decide("Action").utilities["explain"] == pytest.approx(7.6 + with_hint)
    assert network.expected_utility({"Hint": False, "Action": "explain"}) == pytest.approx(
        7.6 + without
    )


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda n: n.posteriors({"add": "known"}), "node 'add'. Did you mean 'Add'"),
        (lambda n: n.posteriors({"Add": "yes"}), "no state 'yes'. Its states are unknown, known"),
        (lambda n: n.posteriors({"Add": [1]}), "'Add' needs one number for each"),
        (lambda n: n.posteriors({"Add": ["a", "b"]}), "'Add' needs one number for each"),
        (lambda n: n.posteriors({"Add": [1, -1]}), "'Add' must be finite and not negative"),
        (lambda n: n.posteriors({"3 + 4": [1, math.nan]}), "'3 . 4' must be finite"),
        (lambda n: n.posteriors({"Add": {"known"}}), "a state's name or a list"),
        (lambda n: n.posteriors(["Add"]), "maps the names of nodes"),
        (lambda n: n.posteriors(priors={"3 + 4": [0.5, 0.5]}), "no root node '3 . 4'"),
        (lambda n: n.posteriors(priors={"Add": [1]}), "one number for each of unknown, known"),
        (lambda n: n.infer(np.ones(3)), "likelihoods are 4 numbers"),
        (lambda n: n.infer(np.ones(4), np.ones(4)), "prior of 'Add' must sum to 1"),
        (lambda n: n.decide("Add"), "no decision 'Add'"),
        (lambda n: n.expected_utility(), "no utility node"),
        (lambda n: n.with_tables({"Sub": [1]}), "no chance node 'Sub'"),
        (lambda n: Network([ADD], method="lopy"), "Did you mean 'loopy'"),
        (lambda n: Network([]), "at least one node"),
        (lambda n: Network([ADD, ADD]), "Two nodes are named 'Add'"),
        (lambda n: Network([SUM]), "has the parent 'Add'"),
        (lambda n: Network([SUM, Node("Add", BINARY, np.eye(2), ["3 + 4"])]), "cycle: "),
        (lambda n: Network([ADD, Node("B", BINARY, [1, 0], ["Add"])]), r"needs \(2, 2\)"),
        (lambda n: Node("A", BINARY, [0.5, 0.6]), r"'A' must sum to 1, but \[0.5, 0.6\]"),
        (lambda n: Node("A", ["x", "x"], [0.5, 0.5]), "'x' twice among its `states`"),
        (lambda n: Node("A", BINARY, np.eye(2), "Add"), "list of names as its parents"),
    ],
)
def test_mistakes_are_named(misuse, message):
    with pytest.raises(KenloomError, match=message):
        misuse(Network([ADD, SUM]))
