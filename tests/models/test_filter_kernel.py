import math
import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import integrate, special, stats

from kenloom import Learner
from kenloom.course.content import Item
from kenloom.models.filter import kernel, levels
from kenloom.models.filter.parameters import Parameters
from tests.courses import build_course, chain, practise

COURSE = build_course({"a": [], "b": []}, (0.2, 0.9), extra_items=[Item("both", ("a", "b"))])


def by_the_formulas(answers):
    """The model as docs/model.md states it, with a dictionary of components."""
    parameters, state, chances = Parameters(), {}, []
    for step, (name, score, at) in enumerate(answers):
        item = COURSE.items[name]
        weights = {(0, ""): 1, (1, ""): 1, (4, name): 1}
        weights |= {(kind, c): 1 / len(item.concepts) for c in item.concepts for kind in (2, 3)}
        now = {}
        for part in weights:
            v0, use, steps, minutes, weeks, *_, forgetting = parameters.rates[part[0]]
            now[part] = 0, v0, 0, 0, None
            if part in state:
                m, v, last_step, last_at, span = state[part]
                gap = at - last_at if at - last_at >= 600 else 0
                r = math.exp(-use) * (step - last_step) ** -steps
                r *= (1 + gap // 600) ** -minutes * (1 + gap / 604800) ** -weeks
                lost = forgetting * math.log(1 + gap / (86400 + span))
                now[part] = r * m - lost, r * r * v + (1 - r * r) * v0, lost, span, last_at
        easiness = 4 * (0.5 - (item.difficulty or 0.5))
        mu = easiness + sum(w * now[part][0] for part, w in weights.items())
        spread = parameters.unseen_item_variance + sum(
            w * w * now[part][1] for part, w in weights.items()
        )
        k = 1 / math.sqrt(1 + math.pi * spread / 8)
        p = special.expit(k * mu)
        chances.append(p)
        for part, w in weights.items():
            m, v, lost, span, last_at = now[part]
            gain, drift, success_gain, _ = parameters.rates[part[0]][5:]
            m += w * v * k * (score - p) + gain + score * (success_gain + lost)
            span = 0 if last_at is None else score * (span + at - last_at) + (1 - score) * span / 2
            state[part] = m, v + drift - (w * v * k) ** 2 * p * (1 - p), step, at, span
    return chances


@given(
    st.lists(
        st.tuples(
            st.sampled_from(list(COURSE.items)), st.floats(0, 1), st.sampled_from([1, 700, 1e6])
        ),
        max_size=30,
    )
)
def test_predictions_follow_the_formulas(steps):
    times = np.cumsum([gap for _, _, gap in steps]).tolist()
    answers = [(item, score, at) for (item, score, _), at in zip(steps, times, strict=True)]
    learner, chances = Learner(COURSE), []
    for item, score, at in answers:
        chances.append(learner.predict(item, at=at))
        learner.answer(item, score=score, at=at)
    assert chances == pytest.approx(by_the_formulas(answers), abs=1e-9)


@pytest.mark.parametrize(("mean", "variance"), [(0.5, 0.3), (2, 4), (-3, 6)])
def test_the_chance_is_close_to_the_exact_integral(mean, variance):
    density = stats.norm(mean, math.sqrt(variance)).pdf
    exact, _ = integrate.quad(lambda level: special.expit(level) * density(level), -40, 40)
    assert kernel.solving(float(mean), float(variance))[0] == pytest.approx(exact, abs=0.01)


def test_grades_are_slices_of_the_normal_distribution():
    cuts = [-math.inf, *special.logit([0.3, 0.7, 0.9]), math.inf]
    slices = np.diff(stats.norm(0.4, 1.5).cdf(cuts))
    assert levels.slice_grades(0.4, 2.25, slices[2:].sum()) == pytest.approx(slices)


@pytest.mark.parametrize("scores", [[1], [0], [1, 0]])
def test_ten_thousand_answers_leave_sound_beliefs(scores):
    learner = practise(Learner(build_course(chain(3))), "c1", scores * (10_000 // len(scores)))
    for belief in learner.beliefs(at=0).values():
        assert 0 < belief.mastery < 1
        assert min(belief.grades) >= 0
        assert sum(belief.grades) == pytest.approx(1)
    assert 0 < learner.predict("c2/0", at=0) < 1


def test_uncompiled_kernels_give_the_same_beliefs():
    script = """
from kenloom import Learner
from tests.courses import build_course, chain, practise
learner = practise(Learner(build_course(chain(3))), "c1", [1, 0, 1, 1])
print(*learner.beliefs(at=1e6).mastery, learner.next_task(at=1e6).chance)
"""
    environment = {**os.environ, "NUMBA_DISABLE_JIT": "1"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    learner = practise(Learner(build_course(chain(3))), "c1", [1, 0, 1, 1])
    expected = [*learner.beliefs(at=1e6).mastery, learner.next_task(at=1e6).chance]
    assert [float(value) for value in printed.split()] == pytest.approx(expected)
