import pytest

from kenloom import Learner, load_course
from kenloom.models import Pooling

START = "concepts: {a: , b: {requires: a}}\nitems: {q: {concepts: [a, b]}}\n"
COIN = "networks:\n  n:\n    nodes:\n      X: {states: [no, yes], table: [0.5, 0.5]}\n"


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("model: poolin", 3, "Did you mean 'pooling'?"),
        ("model: {effect: 1}", 3, "Give `model` a `name`"),
        ("model: {name: filter, gain: 1}", 3, "has no settings"),
        ("model:\n  name: pooling\n  efect: 1", 5, "Did you mean 'effect'?"),
        ("model:\n  name: pooling\n  effect: lots", 5, "must be a number"),
        ("model:\n  name: pooling\n  complexity:\n    qq: 2", 6, "There is no item 'qq'"),
        ("model:\n  name: certainty\n  levels: [1, 0, 2, 3]", 5, "above the one before"),
        ("model:\n  name: certainty\n  scheme: [x]", 5, "'mycin', 'abits' or 'interbook'"),
        ("model:\n  name: kbs\n  tables:\n    a:\n      rows:\n        - [1, 1, 0, 0]", 8, "sum"),
        ("model:\n  name: kbs\n  tables:\n    b: {parents: a, rows: []}", 6, "need 4 rows"),
        (
            "model:\n  name: kbs\n  tables:\n    a: {parents: b, rows: [&r [1,0,0,0], *r, *r, *r]}",
            6,
            "'a' does not build on its parent 'b'",
        ),
        ("model: ../fitted.json", 3, "There is no file '../fitted.json' in the course's folder"),
        ("model: course.yaml", 3, "is not a saved Kenloom model"),
        ("adaptation: {scorer_set: alsi}", 3, "Choose one of: alosi, adlete"),
        ("networks: {n: {file: n.bif}}", 3, "There is no file 'n.bif'"),
        ("networks: {n: }", 3, "at least one node"),
        (COIN + "      Y: {states: [a, b], parents: Z, table: [1, 0]}", 7, "the parent 'Z'"),
        (COIN + "      Y: {states: [a, b], parents: X, table: [1, 0]}", 7, "It needs (2, 2)"),
        (COIN + "      Y: {states: [a, b], table: [1, 1]}", 7, "must sum to 1"),
        (COIN + "      Y: {states: [a, b]}", 7, "exactly one of table"),
        (COIN + "    evidence:\n      X: {items: qq, score: {no: 0}}", 8, "no item 'qq'"),
        (COIN + "    evidence:\n      X: {items: q, score: {yess: 0}}", 8, "no state 'yess'"),
        (COIN + "    evidence:\n      X: {items: q, seconds: {no: 0}}", 8, "goes with `pages`"),
        (COIN + "    carry: {X: Y}", 7, "There is no node 'Y'"),
    ],
)
def test_a_mistake_is_found_at_its_line(problems, text, line, message):
    (problem,) = problems(START + text)
    assert problem.startswith(f"course.yaml:{line}: error:")
    assert message in problem


def test_a_learner_takes_the_courses_model_and_its_settings(write):
    course = load_course(write(START + "model: {name: pooling, effect: 0.8}"))
    for model, value in [(None, 0.3), ("pooling", 0.3), (Pooling(effect=0.4), 0.4)]:
        ada = Learner(course, model)
        ada.answer("q", 0)
        assert ada.belief("a").value == pytest.approx(value)
