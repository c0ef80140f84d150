"""What format 2 stored must open whole in every later version. Never regenerate these files.

test_schools.py opens its databases and its backup.
"""

import json
import shutil
from pathlib import Path

import pytest

import kenloom
from kenloom.authoring import history
from kenloom.authoring.versions import all_versions
from kenloom.course import check_course
from kenloom.events import to_data

STORED = Path(__file__).parent / "2"


def test_the_course_has_its_id_and_its_versions(tmp_path):
    folder = shutil.copytree(STORED / "fractions", tmp_path / "renamed")
    course = kenloom.load_course(folder)
    assert (course.id, course.items["half"].prompt) == ("fractions", "What is half of eight?")
    assert check_course(folder) == []
    assert [(each.number, each.by) for each in all_versions(folder)] == [(2, "Ms Noether"), (1, "")]
    history.restore(folder, 1, latest=2)
    assert kenloom.load_course(folder).items["half"].prompt == "Half of 8?"


def test_the_saved_learner():
    ada = kenloom.Learner.load(STORED / "ada.json", kenloom.load_course(STORED / "fractions"))
    stored = json.loads((STORED / "ada.json").read_text())["events"]
    assert json.loads(json.dumps([to_data(event) for event in ada.events])) == stored
    assert ada.events[-1].seconds == 12.5


@pytest.mark.parametrize("name", ["filter", "bkt", "kbs"])
def test_the_saved_models(name):
    predicted = kenloom.load_model(STORED / f"{name}.json").predict(STORED.parent / "1/answers.csv")
    expected = json.loads((STORED / "predictions.json").read_text())[name]
    assert predicted[:8] == pytest.approx(expected, abs=1e-5)
