import random

import pytest

from kenloom import KenloomError, Learner, load_course
from kenloom.course.model_choice import MODELS
from kenloom.events import DAY
from tests.courses import practise


def started(course):
    learner = Learner(course)
    learner.assess("start", "expert", by="teacher", at=0)
    return learner


def test_interest_spreads_three_links_and_fades(course):
    ada = Learner(course)
    ada.like("farthest", at=0)
    expected = {"farthest": 1, "farther": 0.4, "far": 0.16, "right": 0.064}
    assert ada.profile(at=0).interests == pytest.approx(expected)
    assert ada.profile(at=60 * DAY).interests["farther"] == pytest.approx(0.1)
    ada.like("far", -0.5, at=0)
    assert ada.profile(at=0).interests["far"] == -0.5


@pytest.mark.parametrize("liked", ["left", "right"])
def test_among_equals_the_interesting_one_comes_first(course, liked):
    ada = started(course)
    ada.like(liked, at=0)
    task = ada.next_task(at=0)
    assert task.concept == liked
    assert "your interests" in task.reason
    assert ada.projects("start", at=0)[0].project == f"on-{liked}"
    assert ada.suggested_pages(at=0)[0].page == ada.next_goal(at=0).concept == liked


def test_interest_does_not_outrank_readiness(course):
    ada = Learner(course)
    ada.like("far", at=0)
    assert ada.next_task(at=0).concept == "start"


def test_a_goal_is_inferred_follows_a_change_and_can_be_overruled(course):
    ada = started(course)
    assert ada.profile(at=0).goal is None
    for _ in range(20):
        ada.read("left", at=0)
    assert ada.profile(at=0).goal.name == "west"
    assert ada.trail(at=0)[-1].concept == "left"
    for _ in range(6):
        ada.read("farthest", at=1)
    profile = ada.profile(at=1)
    assert profile.goal.name == "deep"
    assert "read about Farthest" in profile.goal.reason
    assert profile.goals["east"] == pytest.approx(1 - profile.goals["west"])
    assert ada.holds("goal('east') and not goal('near')", at=1)
    assert ada.goal == ()
    ada.choose_goal("west", at=2)
    assert ada.profile(at=2).goal.chosen
    assert ada.next_task(at=2).concept == "left"
    ada.choose_goal(None, at=3)
    assert ada.profile(at=3).goal.name == "deep"


def test_a_project_on_part_of_a_catalogue_goal_is_wholly_about_it(course):
    ada = Learner.pretend(course, goal="east")
    assert (ada.projects()[0].distance, ada.projects(ada.goal)[0].distance) == (0, 50)


def test_a_goal_that_is_reached_is_not_assumed(course):
    ada = started(course)
    ada.read("left", at=0)
    assert practise(ada, "left", [1] * 6).profile(at=0).goal is None


def test_skipping_the_questionnaire_changes_no_belief(course):
    ada = Learner(course)
    ada.introduce({}, at=0)
    assert ada.profile().introduced
    assert ada.profile().stereotype is None
    assert ada.beliefs(at=0).masteries() == Learner(course).beliefs(at=0).masteries()


@pytest.mark.parametrize("model", MODELS)
def test_a_stereotype_seeds_any_model_until_evidence_outweighs_it(course, model):
    ada = Learner(course, model)
    unseeded = ada.predict("far/0", at=0)
    ada.introduce({"past": "yes"}, at=0)
    assert ada.profile(at=0).stereotypes["old"] == pytest.approx(300 / 303)
    assert [ada.belief(c, at=0).claimed for c in ("start", "far", "left")] == [True, True, False]
    assert ada.holds("progress == 0 and goal('deep')", at=0)
    assert ada.predict("far/0", at=0) > unseeded
    practise(practise(ada, "start", [0] * 3), "right", [0] * 3)
    assert ada.holds("progress == 0 and stereotype('new')", at=0)


def test_what_is_only_seeded_is_confirmed_in_the_end(course):
    ada, asked = Learner(course), []
    ada.introduce({"past": "yes"}, at=0)
    while task := ada.next_task("farther", at=0):
        asked.append(task.concept)
        ada.answer(task.item, 1.0, at=0)
    assert "farther" in asked
    assert max(map(asked.count, asked)) == 2


def test_a_newcomer_who_learns_does_not_come_to_seem_experienced(course):
    ada = Learner(course)
    ada.introduce({"past": "no"}, at=0)
    for concept in ("start", "right", "far"):
        practise(ada, concept, [1] * 5)
    assert ada.holds("stereotype('new') and not known('farther')", at=0)


def test_a_placement_test_replaces_the_seeds(course):
    ada, bob = Learner(course), Learner(course)
    ada.introduce({"past": "yes"}, at=0)
    for learner in (ada, bob):
        learner.placement().answer("right/0", 0.0, at=0)
    assert ada.beliefs(at=0).masteries() == bob.beliefs(at=0).masteries()


def test_rules_in_a_circle_end_and_attributes_fade(course):
    ada = Learner(course)
    ada.read("left", seconds=1, at=0)
    ada.read("right", seconds=9, at=0)
    ada.read("left", seconds=9, at=0)
    practise(ada, "start", [1, 0, 1, 1])
    attributes = ada.profile(at=DAY).attributes
    assert attributes["streak"] == 2
    assert [attributes["heat"][c] for c in ("left", "right", "far", "start")] == [4.5, 1, 2, 0]


def test_conditions_read_affect_and_context(course):
    ada, cross = Learner(course), "chance('affect', 'Mood', 'cross') > 0.69 and device == 'phone'"
    ada.set_context(device="phone")
    assert not ada.holds(cross)
    ada.observe("affect", {"Face": "frown"})  # 0.18 / 0.26
    assert ada.holds(cross)
    assert not ada.holds(cross, context={"device": "tablet"})


@pytest.mark.parametrize(
    "call",
    [
        lambda ada: ada.like("left", 2),
        lambda ada: ada.choose_goal("wset"),
        lambda ada: ada.introduce({"past": "maybe"}),
        lambda ada: ada.introduce(["past"]),
        lambda ada: ada.set_navigation("auto"),
        lambda ada: ada.set_context(device="tv"),
        lambda ada: ada.render("left", context={"id": "x"}),
        lambda ada: ada.holds("chance('affect', 'Mood', 'sad') > 0"),
        lambda ada: ada.holds("said('past') == 'maybe'"),
        lambda ada: ada.history("left", 1),
        lambda ada: ada.diagnose("left/0", "it"),
        lambda ada: Learner.pretend(ada.course, level="guru"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(course, call):
    ada = Learner(course)
    with pytest.raises(KenloomError):
        call(ada)
    assert ada.events == ()


@pytest.mark.parametrize("seed", range(5))
def test_replay_rebuilds_it_all_whatever_was_asked_on_the_way(course, seed, tmp_path):
    rng, ada = random.Random(seed), Learner(course)
    for at in range(0, 80 * 3600, 3600):
        concept = rng.choice(list(course.concepts))
        call, *arguments = rng.choice(
            [
                *[(ada.answer, f"{concept}/{rng.randrange(6)}", rng.random() < 0.7)] * 8,
                (ada.read, concept),
                (ada.like, concept, rng.uniform(-1, 1)),
                (ada.introduce, {"past": rng.choice(["yes", "no"])}),
                (ada.choose_goal, rng.choice([None, *course.goals])),
                (ada.dispute, concept, rng.random() < 0.7),
                (ada.set_navigation, "guided"),
            ]
        )
        call(*arguments, at=at - rng.choice([0, 0, 0, 9000]))
        ada.next_task(at=at), ada.profile(at=at), ada.history(concept, at=at)
    ada.save(tmp_path / "ada.json")
    again = Learner.load(tmp_path / "ada.json", course)
    assert again.profile(at=at) == ada.profile(at=at)
    assert again.next_task(at=at) == ada.next_task(at=at)
    assert again.history("far", at=at) == ada.history("far", at=at)
    # In a course that has none of these things, the events are kept and do nothing.
    elsewhere = Learner.load(tmp_path / "ada.json", load_course("arithmetic")).profile()
    assert (elsewhere.goal, elsewhere.answers, elsewhere.interests) == (None, {}, {})
