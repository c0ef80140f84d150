"""Programs in a course: checking, varied output, misconceptions and projects."""

import re
from pathlib import Path

import pytest

from kenloom import Learner, load_course, sandbox
from kenloom.authoring.items import remove_item
from kenloom.course import check_course

MANUAL = (Path(__file__).parents[2] / "docs/code.md").read_text("utf-8")
COURSE = "".join(re.findall(r"```yaml\n(.*?)```", MANUAL, re.S))


@pytest.fixture
def written(tmp_path):
    def write(old="", new=""):
        assert old in COURSE
        (tmp_path / "course.yaml").write_text(COURSE.replace(old, new), "utf-8")
        return tmp_path

    return write


def errors(folder):
    return [problem.message for problem in check_course(folder) if problem.severity == "error"]


def test_loading_runs_nothing(written, monkeypatch):
    monkeypatch.delattr(sandbox, "run")
    extras = "run: output\n    feedback: {'0': No.}\n    bugs: {prints-for-return: '1'}"
    assert load_course(written("run: output", extras)).task("total").bugs


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("return 2 * n", "return n + 2", "The model fails test 2. Expected '-2', but got '1'."),
        ("...", "return n + n", "The starter passes every test"),
        ("print(len(open", "print(1 + len(open", "The model fails test 1"),
        ("sum(range(@{n}))", "1 / (@{n} - 5)", "ZeroDivisionError"),
        ("run: output", "run: error", "raises no error"),
        ("concepts: files}", "concepts: functions}", "not among the `concepts`"),
        ("bugs: {prints-for-return", "bugs: {other", "no misconception 'other'"),
    ],
)
def test_check_runs_the_code(written, old, new, message):
    assert errors(written()) == []
    assert any(message in error for error in errors(written(old, new)))


def test_a_varied_questions_key_is_what_its_code_prints(written):
    course = load_course(written())
    for task in (course.task("total", seed=seed) for seed in range(8)):
        n = int(task.values["n"])
        assert [task.grade(str(n * (n + d) // 2)).score for d in (-1, 1)] == [1, 0]


def test_a_failed_test_points_to_a_misconception(written):
    course = load_course(written())
    for body, found in [("print(2 * n)", ["prints-for-return"]), ("return n", []), ("(", [])]:
        learner, source = Learner(course), f"def double(n): {body}"
        for _ in range(4):
            learner.answer("double", course.items["double"].grade(source).score, response=source)
        assert [each.misconception for each in learner.misconceptions()] == found


def test_a_replay_runs_no_code(written, tmp_path, monkeypatch):
    file = written("run: output", "run: output\n    bugs: {prints-for-return: '1'}") / "course.yaml"
    file.write_text(re.sub(r"concepts: \[?loops\]?\n", "concepts: functions\n", file.read_text()))
    learner = Learner(course := load_course(file.parent))
    for seed in range(2):
        learner.answer("double", 0, response="def double(n): print(2 * n)")
        learner.answer("total", 0, response="1", seed=seed)
    learner.answer("total", 1, seed=2)
    learner.save(tmp_path / "ada.json")
    monkeypatch.setattr(sandbox.queues, "_queues", {})
    [found] = Learner.load(tmp_path / "ada.json", course).misconceptions()
    assert (found.misconception, found.shown) == ("prints-for-return", 4)


def test_a_retired_question_still_shows_its_misconception(written):
    learner = Learner(load_course(folder := written()))
    answers = [learner.answer("double", 0, response="def double(n): print(n)") for _ in range(3)]
    remove_item(folder, "double", None)
    later = Learner(load_course(folder))
    for answer in answers:
        later.record(answer)
    assert later.misconceptions() == learner.misconceptions() != []


def test_a_projects_tests_give_a_score_for_each_concept(written):
    project = load_course(written()).projects["line-count"]
    assert project.concept_scores(project.code.grade("print(2)")) == {"files": 0.5, "loops": 0}
    source, files = "import count", {"count.py": project.code.answer}
    assert project.code.grade(source, files).score == 1
