from xml.etree import ElementTree

import numpy as np
import polars as pl
import pytest
from typer.testing import CliRunner

import kenloom
from kenloom.cli import app
from kenloom.lab.simulation import POLICIES, Family
from kenloom.lab.simulation.comparison import ratio
from kenloom.models.bkt import BKT
from tests.courses import build_course, chain, random_graph

COURSE = build_course(random_graph(40, seed=2), (0.5,) * 12)


def test_the_all_seeing_teacher_needs_the_tasks_that_theory_says():
    # A lone concept clicks after 1 / rate tasks, and the rate is uniform from 0.15 to 0.4.
    lone, family = (
        build_course(chain(1)),
        {"sudden": Family(sudden=1, rate=(0.15, 0.4), rate_spread=0)},
    )
    table = kenloom.simulate(lone, families=family, policies={}, learners=3000)
    unknown_at_first = 0.5 / 0.6
    expected = unknown_at_first * np.log(0.4 / 0.15) / 0.25
    assert table.filter(policy="all-seeing")["tasks"][0] == pytest.approx(expected, rel=0.06)


def test_kenloom_wastes_less_than_three_in_a_row():
    table = kenloom.simulate(COURSE, families=["gradual", "forgetting"], policies="kenloom")
    assert table.filter(policy="kenloom")["waste"].max() < 1


def test_the_seed_decides_everything():
    def run(seed):
        return kenloom.simulate(COURSE, families="patchy", policies="random", learners=2, seed=seed)

    assert run(1).equals(run(1))
    assert not run(1).equals(run(2))


def test_a_policy_that_stops_early_is_charged_the_whole_allowance():
    policies = {"idle": lambda lesson: None}
    families = {str(rate): Family(rate=rate, rate_spread=0) for rate in (0.3, 0.05)}
    table = kenloom.simulate(COURSE, families=families, policies=policies, learners=2)
    charged = table.filter(policy="idle").select("tasks", "finished").rows()
    assert charged == [(40 * 25, 0.0), (40 * 60, 0.0)]


def test_a_saved_model_is_a_family(tmp_path):
    quick = {"prior": 0.0, "learn": 1.0, "forget": 0.0, "guess": 0.2, "slip": 0.1}
    model = BKT.from_data({"concepts": {"other": quick}, "overall": quick, "items": {}})
    model.save(path := tmp_path / "model.json")
    table = kenloom.simulate(COURSE, families=[path], policies={}, learners=2)
    assert table.filter(policy="all-seeing")["tasks"][0] == 0.9 * 40


def test_intervals_cover_the_true_ratio_as_often_as_they_claim():
    rng = np.random.default_rng(0)
    intervals = [ratio(rng.normal(3, 1, 60), rng.normal(6, 1, 60)) for _ in range(200)]
    assert 0.89 < np.mean([low < 0.5 < high for _, low, high in intervals]) < 0.99
    assert ratio(np.ones(4), np.array([1.0, -1.0, 1.0, -1.0])).value is None


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"families": "suden"}, "sudden"),
        ({"policies": ["x"]}, "kenloom"),
        ({"learners": 1}, "2 to"),
    ],
)
def test_mistakes_are_named(options, message):
    with pytest.raises(kenloom.KenloomError, match=message):
        kenloom.simulate(COURSE, **options)


def test_the_command_reports_plots_and_tabulates(tmp_path):
    line = (
        f"simulate arithmetic --learners 2 --family sudden --plot {tmp_path}/p --out {tmp_path}/t"
    )
    result = CliRunner().invoke(app, line.split(), catch_exceptions=False)
    table = pl.read_csv(tmp_path / "t")
    assert table["policy"].to_list() == list(POLICIES)
    shown = [node.text for node in ElementTree.parse(tmp_path / "p").iter()]
    for policy, tasks in table.select("policy", "tasks").rows():
        assert policy in result.output
        assert f"{tasks:,.0f}" in shown
