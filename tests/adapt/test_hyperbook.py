"""KBS Hyperbook's five adaptations, on the paper's Java examples."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kenloom import Learner, load_course
from kenloom.course.content import Page, Project
from tests.courses import build_course, practise, random_graph

REQUIRES = {
    "inheritance": ["classes"],
    "classes": ["objects"],
    "objects": [],
    "messages": ["objects"],
    "exceptions": [],
    "throwing": ["classes"],
    "handling": ["throwing"],
}
PROJECTS = {
    "cars": {"classes": 30, "objects": 20, "messages": 20, "inheritance": 30},
    "security": {"exceptions": 100},
    "logging": {"handling": 50, "throwing": 10, "messages": 40},
    "zoo": {"classes": 30, "objects": 70},
}
JAVA = build_course(
    REQUIRES,
    part_of={"throwing": "exceptions", "handling": "exceptions"},
    projects={name: Project(name, name, concepts) for name, concepts in PROJECTS.items()},
)


@pytest.fixture
def ada():
    return practise(Learner(JAVA), "objects", [1] * 6)


def test_links_carry_traffic_lights():
    pages = {
        "start": Page("start", "", "[a](objects.md) [b](classes.md) [c](errors.md)"),
        "objects": Page("objects", "", "", teaches=("objects",)),
        "classes": Page("classes", "", "", teaches=("classes", "inheritance")),
        "errors": Page("errors", "", "", teaches=("handling",)),
    }
    learner = practise(Learner(build_course(REQUIRES, pages=pages)), "objects", [1] * 6)
    assert list(learner.lights(at=0).values()) == ["ready", "known", "ready", "not-ready"]
    html = learner.render("start", at=0)
    assert html.index("light-known") < html.index("light-ready") < html.index("light-not-ready")


def test_the_index_of_a_project_has_all_that_it_builds_on(ada):
    index = ada.index(JAVA.projects["security"].concepts, at=0)
    assert [(step.page, step.status, step.reason) for step in index] == [
        ("objects", "known", "Needed for Classes."),
        ("classes", "ready", "Needed for Throwing."),
        ("throwing", "not-ready", "Needed for Handling."),
        ("handling", "not-ready", "Part of Exceptions."),
    ]


def test_a_trail_skips_what_is_known(ada):
    assert [step.concept for step in ada.trail(["inheritance"], at=0)] == ["classes", "inheritance"]
    practise(ada, "throwing", [1] * 6)
    assert [step.concept for step in ada.trail(["inheritance"], at=0)] == ["inheritance"]


@given(st.integers(0, 1000))
def test_a_trail_has_every_unknown_ancestor_after_its_prerequisites(seed):
    requires = random_graph(15, seed)
    learner = practise(Learner(build_course(requires)), f"c{seed % 14}", [1] * 6)
    needed = {"c14"}
    for concept in reversed(requires):
        needed |= set(requires[concept]) if concept in needed else set()
    statuses = learner.beliefs(at=0).statuses()
    trail = [step.concept for step in learner.trail("c14", at=0)]
    assert sorted(trail) == sorted(c for c in needed if statuses[c] != "known")
    assert not any(later in requires[c] for n, c in enumerate(trail) for later in trail[n:])


def test_goal_distance_and_fitness_are_the_papers(ada):
    fits = {fit.project: fit for fit in ada.projects(["classes", "inheritance"], at=0)}
    mastery = ada.beliefs(at=0).masteries()
    assert {name: fit.distance for name, fit in fits.items()} == {
        "cars": 70,
        "zoo": 85,
        "security": 100,
        "logging": 100,
    }
    assert fits["cars"].fitness == pytest.approx((mastery["objects"] + mastery["messages"]) / 2)
    assert fits["cars"].reason == (
        "60% of it is about Classes and Inheritance, from your goal. "
        "It needs Messages, which you do not know yet."
    )


def test_weights_choose_between_match_and_fitness(ada):
    goal = ["classes", "inheritance"]
    assert ada.projects(goal, match=1, at=0)[0].project == "cars"
    assert ada.projects(goal, match=0.2, at=0)[0].project == "zoo"


def test_a_goal_that_is_a_whole_matches_projects_on_its_parts(ada):
    first, second, *_ = ada.projects("exceptions", at=0)
    assert (first.project, first.distance, first.fitness) == ("security", 0, 1)
    assert (second.project, second.distance) == ("logging", 40)


def test_the_next_goal_is_the_first_concept_not_known(ada):
    assert Learner(JAVA).next_goal().concept == "objects"
    goal = ada.next_goal(at=0)
    assert (goal.concept, goal.page) == ("classes", "classes")
    assert goal.reason == "You know Objects, so you are ready for Classes."
    assert ada.trail(goal, at=0) == ada.trail(at=0)


def test_a_project_on_the_goal_waits_until_it_is_within_reach():
    course = load_course("python")
    newcomer = Learner.pretend(course, stereotype="newcomer", goal="data")
    fits = {fit.project: fit for fit in newcomer.projects()}
    on_goal = min(fits.values(), key=lambda fit: fit.distance)
    assert next(iter(fits)) == "name-badge"
    assert "Keep it for later" in on_goal.reason
    experienced = Learner.pretend(course, stereotype="python-user", goal="data")
    assert experienced.projects()[0].project == on_goal.project
