from collections import Counter
from itertools import chain, repeat

import pytest
import yaml
from typer.testing import CliRunner

import kenloom
from kenloom import KenloomError, Learner
from kenloom.classroom.assignments import questions_on
from kenloom.cli import app
from tests.experiments import QUIZ, content, joining

COURSE = kenloom.load_course(content())


def practise(learner, scores):
    asked = []
    for score in scores:
        if task := learner.next_task(at=len(asked)):
            learner.answer(task.item, score, at=len(asked))
            asked.append(task.item)
    return asked


def test_the_first_answer_draws_an_arm_for_good(tmp_path):
    learners = [Learner(COURSE) for _ in range(300)]
    assert learners[0].arm is None
    for learner in learners:
        learner.answer("a-0", 1)
    assert min(Counter(each.arm for each in learners)[arm] for arm in COURSE.by_arm) > 50
    ada, arm = learners[0], learners[0].arm
    assert f"“{arm}” at random" in ada.next_task().reason
    for _ in range(20):
        ada.answer("a-1", 0, at=0)
    ada.save(tmp_path / "ada.json")
    assert Learner.load(tmp_path / "ada.json", COURSE).arm == arm
    with pytest.raises(KenloomError, match="already has the id"):
        ada.record(joining("other"))


def test_an_arm_is_taught_as_a_course_with_its_settings_would_be():
    ada = Learner(COURSE, events=[joining("classic")])
    practise(ada, [1, 0, 1])
    plain = content()
    del plain["experiment"]
    twin = Learner(kenloom.load_course(plain), "bkt", events=ada.events)
    assert ada.belief("a", at=9).mastery == twin.belief("a", at=9).mastery
    settings = ada.course.adaptation
    assert (settings.target_success, settings.target_retention) == (0.6, 0.9)
    assert Learner(COURSE, "pooling", events=ada.events).model.name == "pooling"


def test_three_in_a_row_moves_on_after_three_and_has_the_quiz_once_finished():
    course = kenloom.load_course(content(after=50))
    ada = Learner(course, events=[joining("three-in-a-row")])
    asked = practise(ada, chain([1, 1, 0], repeat(1, 20)))
    assert ada.next_task(skip=["a-2"], at=8).item == QUIZ[0]
    assert asked == ["a-0", "a-1", "a-2", "a-3", "a-0", "a-1", "b-0", "b-1", "b-2", *QUIZ]


@pytest.mark.parametrize("arm", COURSE.by_arm)
def test_the_quiz_is_asked_once_and_only_when_it_is_due(arm):
    ada = Learner(COURSE, events=[joining(arm)])
    asked = practise(ada, repeat(0, 20))
    assert [n for n, item in enumerate(asked) if item in QUIZ] == [8, 9]


def test_placement_checks_and_assignments_leave_the_quiz_alone():
    ada, asked = Learner(COURSE), []
    test = ada.placement(10)
    while item := test.next_item():
        asked.append(test.answer(item, len(asked) % 2).item)
    ada.dispute("b")
    while (check := ada.check("b")).task:
        asked.append(ada.answer(check.task.item, len(asked) % 2).item)
    assert asked
    assert not {*asked, *questions_on(COURSE, ["a", "b"])} & {*QUIZ}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"arms": {"one": None}}, "two `arms`"),
        ({"quiz": ["a-quizz"]}, "a-quiz"),
        ({"quiz": [f"a-{n}" for n in (0, 1, 2, 3, "quiz")]}, "every item on 'a'"),
        ({"after": 2.5}, "whole number"),
        ({"arms": {"one": None, "two": {"model": "bk"}}}, "no model 'bk'"),
    ],
)
def test_a_faulty_experiment_is_explained(changes, message):
    with pytest.raises(KenloomError, match=message):
        kenloom.load_course(content(**changes))


def test_the_terminal_draws_an_arm_and_says_so(tmp_path):
    (tmp_path / "course.yaml").write_text(yaml.safe_dump(content()))
    command = ["practice", str(tmp_path), "--save", str(tmp_path / "ada.json")]
    said = " ".join(CliRunner().invoke(app, command, input="1\n").stdout.split())
    assert f"“{Learner.load(tmp_path / 'ada.json', COURSE).arm}” at random" in said
