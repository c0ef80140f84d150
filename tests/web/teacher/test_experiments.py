import time

import pytest
import yaml
from typer.testing import CliRunner

import kenloom
from kenloom.classroom import fading
from kenloom.cli import app
from kenloom.events import Enrolment
from kenloom.web.catalogue import served_courses
from kenloom.web.store import accounts, keys
from kenloom.web.store.learner_cache import learner_cache
from kenloom.web.store.logs import append_events, open_learner
from tests.experiments import QUIZ, content, joining
from tests.web.api.callers import Caller
from tests.web.visitors import PASSWORD, answer, words


@pytest.fixture
def course(settings, db, tmp_path):
    (folder := tmp_path / "trial").mkdir()
    (folder / "course.yaml").write_text(yaml.safe_dump(content(learners=15), sort_keys=False))
    settings.KENLOOM_COURSES = [str(folder)]
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    learner_cache.clear()
    return served_courses()["trial"]


def test_every_door_has_the_one_arm_and_tells_the_learner(ada, course):
    assert "Your first answer puts you in a group" in words(ada.get())
    ada.post(ada.practise(), {"turn": 0, "response": "1"})
    (joined,) = (event for event in ada.events if isinstance(event, Enrolment))
    host = Caller(keys.create_key())
    address = f"/api/v1/courses/trial/learners/{ada.account.learner_id}"
    assert f"“{joined.arm}” at random" in str(host.get(f"{address}/next"))
    for _ in range(12):
        assert host.post(f"{address}/events", {"item": "a-0", "score": 0})["added"] == 1
    assert host.refusal("POST", f"{address}/void", {"id": joined.id})[0] in (400, 422)
    other = {"kind": "enrolment", "id": joined.id, "experiment": "autumn", "arm": "mine"}
    assert host.refusal("POST", f"{address}/events", other)[0] == 409
    learner_cache.clear()
    assert f"“{joined.arm}” at random" in words(ada.get())
    assert "question 1 of 2 in a short quiz" in words(ada.get("practice"))


def test_the_page_and_the_command_wait_and_then_agree(teacher, classroom, course, monkeypatch):
    assert "too early to tell: 0 learners" in words(teacher.get("class/experiment"))
    for number, arm in enumerate([*course.by_arm] * 5):
        account = accounts.join_class(classroom, f"Learner {number}", PASSWORD)
        append_events(course, account.learner_id, [joining(arm)])
        answer(course, account, "a-0", [1] * (1 + number % 2))
        for item in QUIZ:
            answer(course, account, item, [arm == "classic"])
    verdict = "Those in classic scored higher in the quiz than those in three-in-a-row."
    assert verdict in words(teacher.get("class/experiment"))
    assert "Learner 3" in words(teacher.get("class"))
    for opened_already in ("require_data", "open_data"):
        monkeypatch.setattr(f"kenloom.web.setup.{opened_already}", lambda data: None)
    assert verdict in CliRunner().invoke(app, ["experiment", str(course.folder)]).stdout
    with open_learner(course, account.learner_id) as learner:
        assert learner.model.name == "bkt"


def test_the_dashboard_goes_by_the_arms_own_model():
    course = kenloom.load_course(
        content(arms={"x": None, "y": {"model": "filter"}}) | {"model": "bkt"}
    )
    ada, later = kenloom.Learner(course, events=[joining("y")]), time.time() + 1e6
    ada.answer("a-0", 1)
    stored = fading.differences_of(ada.course, ada.knowledge())
    assert fading.mastery_at(course, stored, later) == pytest.approx(ada.beliefs(at=later).mastery)
