import json
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kenloom import KenloomError, Learner
from kenloom.adapt.difficulty import tendency
from kenloom.course import Item
from kenloom.models import Pooling
from kenloom.models.pooling import _share_of, to_value
from tests.courses import build_course, practise

PARTS = ("c1", "c2", "c3")
COURSE = build_course(
    {c: [] for c in ("c0", *PARTS)},
    part_of=dict.fromkeys(PARTS, "c0"),
    extra_items=[Item("exam", ("c0",))],
)


@pytest.fixture(scope="module")
def cases(shared_data):
    return json.loads((shared_data / "networks" / "adlete-cases.json").read_text())


def test_conversions_are_adletes(cases):
    for case in cases["scalarToVector"]:
        shares = [_share_of(grade, float(case["value"])) for grade in range(4)]
        assert shares == pytest.approx(case["probs"])
    for case in cases["vectorToScalar"]:
        assert to_value(np.array(case["probs"], float)) == pytest.approx(case["value"])


def test_every_step_of_adletes_run_is_reproduced(cases):
    steps = [(n, *next(iter(step["evidence"].items()))) for n, step in enumerate(cases["steps"])]
    complexity = {f"{concept}/{n}": seen["weight"] for n, concept, seen in steps}
    ada = Learner(COURSE, Pooling(effect=cases["effectSize"], step=0, complexity=complexity))
    for (n, concept, seen), step in zip(steps, cases["steps"], strict=True):
        ada.answer(f"{concept}/{n}", seen["correctness"], difficulty=seen["difficulty"])
        for name, belief in ada.beliefs().items():
            assert belief.grades == pytest.approx(step["probabilities"][name], abs=1e-12)
            assert belief.value == pytest.approx(step["scalars"][name]["value"], abs=1e-12)


def test_the_tendency_is_adletes_but_for_its_rounding(cases):
    for case in cases["tendency"]:
        points = case["out"]["dataPoints"]
        rounding = 0.005 * (len(points) + 1)
        assert tendency(points) == pytest.approx(case["out"]["tendency"], abs=rounding)


def test_a_right_answer_to_an_easy_task_raises_the_belief():
    for step, value in [(0, 0.5 + 0.2 * (0.1 - 0.5)), (1 / 3, 0.5 + 0.2 / 3)]:
        ada = Learner(COURSE, Pooling(step=step))
        ada.answer("c1/0", 1, difficulty=0.1)
        assert ada.belief("c1").value == pytest.approx(value)


def test_a_task_on_a_whole_is_split_among_its_parts():
    ada = Learner(COURSE, Pooling(effect=0.3))
    ada.answer("exam", 0)
    assert [belief.value for belief in ada.beliefs().values()] == pytest.approx([0.45] * 4)


@settings(max_examples=20)
@given(st.lists(st.tuples(st.sampled_from(PARTS), st.floats(0, 1)), max_size=8))
def test_a_whole_matches_its_full_table(history):
    ada = Learner(COURSE, "pooling")
    for concept, score in history:
        practise(ada, concept, [score])
    expected = np.zeros(4)
    for grades in product(range(4), repeat=3):
        chance = np.prod([ada.belief(c).grades[g] for c, g in zip(PARTS, grades, strict=True)])
        lower, thirds = divmod(sum(grades), 3)
        np.add.at(expected, [lower] * (3 - thirds) + [lower + 1] * thirds, chance / 3)
    assert ada.belief("c0").grades == pytest.approx(expected)


def test_bad_settings_are_named():
    with pytest.raises(KenloomError, match=r"`effect` of the model 'pooling'.* found 2"):
        Pooling(effect=2)
    with pytest.raises(KenloomError, match=r"`complexity`.*Did you mean 'exam'"):
        Learner(COURSE, Pooling(complexity={"exan": 2}))
