import numpy as np
import pytest

from kenloom.adapt.practice_graph import needs_of
from kenloom.events import DAY
from kenloom.lab.simulation import FAMILIES, Family, Pupil
from kenloom.lab.simulation.pupils import as_given
from tests.courses import build_course, chain, random_graph

COURSE = build_course(random_graph(60, seed=1), (0.5,))


@pytest.mark.parametrize("background", ["steady", "goal-led"])
def test_what_a_pupil_brings_includes_its_prerequisites(background):
    for seed in range(20):
        pupil = Pupil(COURSE, Family(background=background), seed, brought=0.4)
        known = {concept for concept in pupil.needs if pupil.knows(concept)}
        assert len(known) == 24
        assert all(set(pupil.needs[concept]) <= known for concept in known)


@pytest.mark.parametrize(("family", "brought", "rate"), [("sudden", 1, 0.92), ("guessing", 0, 0.3)])
def test_answers_are_right_at_the_stated_rates(family, brought, rate):
    pupil = Pupil(COURSE, FAMILIES[family], 0, brought)
    scores = [pupil.answer("c0/0", learn=False) for _ in range(4000)]
    assert np.mean(scores) == pytest.approx(rate, abs=0.02)


def test_a_missing_prerequisite_slows_learning():
    course = build_course(chain(2), (0.5,))
    pupil = Pupil(course, FAMILIES["gradual"], 0, brought=0)
    pupil.answer("c1/0")
    pupil.answer("c0/0")
    assert pupil.skill("c1") == pytest.approx(0.15 * pupil.skill("c0"))


def test_a_review_makes_a_memory_last():
    left, reviewed = (Pupil(COURSE, FAMILIES["forgetting"], 0, brought=1) for _ in range(2))
    for pupil in (left, reviewed):
        pupil.answer("c0/0", at=0)
    while not reviewed.answer("c0/0", at=100 * DAY):
        pass
    assert left.skill("c0", 300 * DAY) < reviewed.skill("c0", 400 * DAY) < 1


def test_wrong_arcs_and_a_hidden_graph():
    given, true = needs_of(COURSE), Pupil(COURSE, FAMILIES["wrong-arcs"], 0).needs
    assert 0.6 < np.mean([c in true[d] for d in given for c in given[d]]) < 0.95
    assert not any(needs_of(as_given(COURSE, FAMILIES["no-graph"])).values())


def test_a_concept_without_items_passes_on_what_it_needs():
    requires = {"a": [], "b": [], "whole": [], "next": ["whole"]}
    course = build_course(requires, part_of={"a": "whole", "b": "whole"})
    assert needs_of(course) == {"a": (), "b": (), "next": ("a", "b")}
