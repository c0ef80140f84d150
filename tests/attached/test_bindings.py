"""Findings that add up, means, and nodes that stand for concepts and misconceptions."""

from copy import deepcopy
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kenloom import KenloomError, Learner, load_course
from kenloom.bayes import Network, Node
from kenloom.classroom.learner_summary import summary_of

DAY = 86400
TRUTH = ["no", "yes"]
TABLE = [[[0.9, 0.1], [0.6, 0.4]], [[0.7, 0.3], [0.05, 0.95]]]
ANSWERS = {"items": "all", "score": {"no": 0, "yes": 1}, "each": True}


def course(binding=ANSWERS, **more):
    nodes = {
        "Skill": {"states": TRUTH, "table": [0.7, 0.3]},
        "Care": {"states": TRUTH, "table": [0.4, 0.6]},
        "Seen": {"states": TRUTH, "parents": ["Skill", "Care"], "table": TABLE},
    }
    return load_course(
        {
            "concepts": {"all-of-it": None, "a": {"part_of": "all-of-it"}},
            "items": {f"q{n}": {"concepts": "a", "prompt": "1?", "number": 1} for n in range(3)},
            "misconceptions": {"careless": {"concepts": "a", "feedback": "Check it."}},
            "networks": {"n": {"nodes": nodes, "evidence": {"Seen": binding}, **more}},
        }
    )


@settings(max_examples=15)
@given(scores=st.lists(st.floats(0, 1), min_size=1, max_size=8), window=st.sampled_from([None, 3]))
def test_each_is_a_network_with_a_copy_of_the_node_for_every_answer(scores, window):
    ada = Learner(course(ANSWERS | {"window": window}))
    for score in scores:
        ada.answer("q0", score)
        ada.answer("q0", 1, retry=True)
    kept = {f"C{n}": [1 - s, s] for n, s in enumerate(scores[-(window or 99) :])}
    copies = [Node(name, TRUTH, TABLE, ["Skill", "Care"]) for name in [*kept, "Seen"]]
    roots = [Node("Skill", TRUTH, [0.7, 0.3]), Node("Care", TRUTH, [0.4, 0.6])]
    unrolled = Network([*roots, *copies]).posteriors(kept)
    assert list(ada.network("n")) == ["Skill", "Care", "Seen"]
    for node, posterior in ada.network("n").items():
        assert list(posterior.values()) == pytest.approx(unrolled[node])


def test_thousands_of_findings_and_a_late_one():
    ada = Learner(course())
    for at in range(1500):
        ada.answer("q0", float(at % 5 < 2), at=at)
    ada.answer("q0", 1, at=1490.5)
    assert ada.network("n")["Seen"]["yes"] == pytest.approx(0.4, abs=1e-3)
    assert ada.network("n") == Learner(ada.course, events=ada.events).network("n")
    assert deepcopy(ada.network("n")) is ada.network("n")


# Three problems: a miss and a hinted retry; a success; two misses and a success after a break.
TRIES = [
    ("q0", 0, 0, 10, {}),
    ("q0", 1, 30, 30, {"retry": True, "hinted": True}),
    ("q1", 1, 100, 20, {}),
    ("q2", 0, 200, 5, {"hinted": True}),
    ("q2", 0, 210, 10, {"retry": True, "hints": 3}),
    ("q2", 1, 9000, 15, {"retry": True, "hints": 4}),
]


@pytest.mark.parametrize(
    ("measure", "window", "mean"),
    [
        ("hinted", None, 2 / 3),
        ("hinted", 2, 1 / 2),
        ("hints", None, (1 + 0 + 4) / 3),
        ("hints", 2, 2),
        ("score", None, 1 / 3),
        ("tries", None, 2),
        ("tries", 1, 3),
        ("seconds", None, 30),
        ("seconds", 2, 25),
        ("gap", None, (30 + 10 + 600) / 3),
    ],
)
def test_a_mean_is_by_problem(measure, window, mean):
    for threshold, state in ((mean - 1e-6, "yes"), (mean + 1e-6, "no")):
        thresholds = {"no": 0, "yes": threshold}
        binding = {"items": "all", "mean": measure, "window": window, "thresholds": thresholds}
        ada = Learner(course(binding))
        for item, score, at, seconds, marks in TRIES:
            ada.answer(item, score, at=at, seconds=seconds, **marks)
        assert ada.network("n").findings == {"Seen": state}


def test_a_node_is_the_one_belief_about_its_concept():
    ada = Learner(course(concepts={"a": {"Skill": "yes"}}))
    assert ada.belief("a", at=0).mastery == pytest.approx(0.3)
    for n in range(3):
        ada.answer(f"q{n}", 1, at=0)
    belief, posterior = ada.belief("a", at=0), ada.network("n")["Skill"]["yes"]
    assert belief.mastery == pytest.approx(posterior) == sum(belief.grades[2:])
    assert ada.belief("all-of-it", at=0).mastery == pytest.approx(posterior)
    assert ada.holds("known('a') and known('all-of-it')", at=0)
    later = ada.belief("a", at=90 * DAY)
    assert (later.status, later.due, later.mastery < posterior) == ("known", True, True)
    on_dashboard = summary_of(ada).mastery_at(ada.course, 90 * DAY)
    assert on_dashboard.tolist() == pytest.approx([later.mastery] * 2)
    ada.assess("all-of-it", "novice", by="teacher", at=90 * DAY)
    assert ada.belief("a", at=90 * DAY).mastery < 0.2


def test_answers_to_a_deleted_question_still_count():
    ada = Learner(before := course())
    ada.answer("q0", 1)
    items = dict(before.items)
    after = replace(before, retired_items={"q0": items.pop("q0")}, items=items)
    assert Learner(after, events=ada.events).network("n") == ada.network("n")


def test_a_misconception_comes_and_goes_with_its_node():
    ada = Learner(course(ANSWERS | {"window": 12}, misconceptions={"careless": {"Care": "no"}}))
    statuses = []
    for score in [0] * 12 + [1] * 12:
        ada.answer("q0", score)
        (found,) = ada.misconceptions()
        assert found.probability == pytest.approx(ada.network("n")["Care"]["no"])
        assert ada.holds("misconception('careless')") == (found.status == "diagnosed")
        statuses.append(found.status)
    assert [statuses[n] for n in (0, 11, 23)] == ["suspected", "diagnosed", "gone"]


@pytest.mark.parametrize(
    ("binding", "more", "message"),
    [
        (ANSWERS, {"carry": {"Skill": "Skill"}}, "leave `each` out"),
        (ANSWERS, {"evidence": {"Skill": ANSWERS}}, "'Skill' needs parents"),
        (ANSWERS | {"each": False, "window": 3}, {}, "`window` goes with"),
        ({"items": "all", "mean": "tries"}, {}, "`mean` and `thresholds` go together"),
        ({"items": "all", "constraint": "careless"}, {}, "is not a constraint"),
        (ANSWERS, {"concepts": {"b": {"Skill": "yes"}}}, "no concept 'b'"),
        (ANSWERS, {"concepts": {"a": "Skill"}}, "Write `a: {Node: state}`"),
        (ANSWERS, {"concepts": {"a": {"Skil": "yes"}}}, "Did you mean 'Skill'"),
        (ANSWERS, {"concepts": {"a": {"Skill": "yess"}}}, "Did you mean 'yes'"),
        (ANSWERS, {"concepts": {"all-of-it": {"Skill": "yes"}}}, "follows from its parts"),
        (ANSWERS, {"problems": {"p": {"steps": {"S": {"rule": "R", "gives": "F"}}}}}, "no rule"),
        (ANSWERS, {"problems": {"p": {"steps": {"S": {"rule": "Skill", "gives": "S"}}}}}, "Two"),
    ],
)
def test_a_mistake_is_named(binding, more, message):
    with pytest.raises(KenloomError, match=message):
        course(binding, **more)


def test_experts_tables_under_pooling():
    rows = np.random.default_rng(1).dirichlet(np.ones(4), 16)
    table = {"parents": ["b", "a"], "rows": rows.tolist()}
    written = {
        "concepts": {"w": None, "a": {"part_of": "w"}, "b": {"part_of": "w"}},
        "items": {"q": {"concepts": "a"}},
        "model": {"name": "pooling", "tables": {"w": table}},
    }
    ada = Learner(load_course(written))
    ada.answer("q", 1, difficulty=0.9)
    a, b = (ada.belief(part).grades for part in "ab")
    assert ada.belief("w").grades == pytest.approx(np.outer(b, a).ravel() @ rows)
    table["parents"] = ["w", "a"]
    with pytest.raises(KenloomError, match="are its parts: a, b"):
        load_course(written)
