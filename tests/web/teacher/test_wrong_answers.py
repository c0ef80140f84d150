import shutil
from pathlib import Path

import pytest

from kenloom import load_course
from kenloom.events import Answer
from kenloom.web.store import accounts
from kenloom.web.store.logs import append_events
from tests.web.visitors import PASSWORD, words

PAGE = "class/wrong-answers"
ADDS = {"item": "rectangle", "answer": "@{length + width}", "title": "Adds the sides"}


@pytest.fixture
def course_folder(tmp_path):
    example = Path(__file__).parents[3] / "examples/learner-model/assert"
    return shutil.copytree(example, tmp_path / "sums")


def test_a_teacher_adopts_a_method_and_its_learners_are_diagnosed(teacher, classroom, course):
    for number, name in enumerate(["Al", "Bo", "Cy"]):
        answers = []
        for seed in range(4 * number, 4 * number + 4):
            values = course.task("rectangle", seed=seed).values
            given = {"response": str(sum(map(int, values.values()))), "values": values}
            answers.append(Answer(id=f"a{seed}", at=seed, item="rectangle", score=0, **given))
        append_events(course, accounts.join_class(classroom, name, PASSWORD).learner_id, answers)
    assert "Whatever the numbers, length + width" in words(teacher.get(PAGE))
    assert "Adds the sides" not in words(teacher.get("class"))

    refused = teacher.post(PAGE, ADDS)
    assert "should be told" in words(refused)
    assert 'value="Adds the sides"' in refused.text
    for _ in range(2):
        teacher.post(PAGE, ADDS | {"feedback": "Count the squares: multiply."})
    assert list(load_course(course.folder).misconceptions) == ["adds-across", "adds-the-sides"]
    assert "There are none so far" in words(teacher.get(PAGE))
    assert "Adds the sides" in words(teacher.get("class/list/misconceptions"))


def test_an_answer_joins_a_misconception_that_the_course_has(teacher, course):
    teacher.post(PAGE, {"item": "halves", "answer": "1/5", "title": "adds across"})
    assert [bug.answer for bug in load_course(course.folder).items["halves"].bugs] == ["2/5", "1/5"]
    right = teacher.post(PAGE, {"item": "halves", "answer": "5/6", "title": "Adds across"})
    assert "is a right answer" in words(right)
