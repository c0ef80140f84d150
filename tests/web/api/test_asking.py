"""The API must say what the library says."""

from dataclasses import asdict
from datetime import datetime, timedelta

import pytest

from kenloom import Learner
from kenloom.events import to_data
from tests.web.api.callers import COURSE, ODD

LATER = 3e7


@pytest.fixture
def twin(app, mixed):
    learner = Learner(mixed)
    for at in range(8):
        learner.answer("sums", 1.0, difficulty=0.6, seed=at, at=at)
    learner.answer("game", 0.0, at=9)
    learner.observe("mood", {"Face": "frown"}, at=10)
    learner.set_goal([ODD], at=11)
    app.post("events", [to_data(event) for event in learner.events])
    return learner


@pytest.mark.parametrize(
    ("path", "method", "asked"),
    [
        ("next", "next_task", {}),
        ("next", "next_task", {"goal": ["places"], "skip": ["gap", "north"]}),
        ("next", "next_task", {"concept": ODD}),
        ("next", "next_task", {"concept": ODD, "presentable": True}),
        ("next-goal", "next_goal", {}),
        ("trail", "trail", {}),
        ("index", "index", {"goal": ["times", "places"]}),
        ("projects", "projects", {"match": 0.2}),
        ("due", "due", {}),
        ("lights", "lights", {}),
    ],
)
@pytest.mark.parametrize("at", [3, LATER])
def test_guidance(app, twin, path, method, asked, at):
    def as_json(value):
        if isinstance(value, list):
            return [as_json(each) for each in value]
        return asdict(value) if hasattr(value, "reason") else value

    assert app.get(path, at=at, **asked) == as_json(getattr(twin, method)(at=at, **asked))


def test_beliefs_and_predictions(app, twin):
    found, belief = app.get("beliefs", concept="adding", at=LATER), twin.belief("adding", at=LATER)
    assert belief.due
    assert datetime.fromisoformat(found["adding"]["next_review"]) - belief.next_review < timedelta(
        seconds=1
    )
    found["adding"]["next_review"] = belief.next_review
    assert found == {
        "adding": asdict(belief)
        | {"grades": list(belief.grades), "observed": belief.observed._asdict()}
        | {"value": belief.value, "certainty": belief.certainty}
    }
    assert list(app.get("beliefs")) == list(twin.course.concepts)
    assert app.get("goal") == [ODD]
    chance = app.get("prediction", item=ODD, difficulty=0.9, at=20)["chance"]
    assert chance == twin.predict(ODD, 0.9, at=20)


def test_an_attached_network(app, twin):
    assert app.get("network", network="mood")["Mood"]["sad"] == pytest.approx(0.7 / 0.8)
    assert app.get("decision", network="mood", decision="Coach")["action"] == "cheer"
    assert app.refusal("GET", "decision", network="mood", decision="Mood") == (422, "decision")


def test_a_page_links_where_the_caller_says(app, twin):
    html = app.get("page", page="adding", base='/"learn"/')["html"]
    assert '<a href="/&quot;learn&quot;/pages/times" class="light light-ready"' in html
    assert 'src="http://testserver/api/v1/files/mixed/' in html


def test_a_placement_test_goes_as_in_the_library(app, mixed):
    local = Learner(mixed)
    for number in (1, 2):
        test, remote = local.placement(questions=3), app.get("placement", questions=3)
        assert remote == app.get("placement", questions=3, number=number)
        while item := test.next_item():
            assert remote["next_item"] == item
            app.post("events", to_data(test.answer(item, 1.0)))
            remote = app.get("placement", questions=3, number=number)
        found = test.finish()
        assert (remote["next_item"], remote["asked"]) == (None, found.questions)
        assert remote["known"] == list(found.known) != []
    assert app.get("placement", questions=3, resume=True) == remote
    assert app.refusal("GET", "placement", number=1) == (422, "number")


@pytest.mark.parametrize(
    ("path", "asked"),
    [
        ("next", {"goal": "timez"}),
        ("next", {"skip": "ad"}),
        ("next", {"at": "nan"}),
        ("beliefs", {"concept": "x"}),
        ("page", {"page": "x"}),
        ("projects", {"match": 2}),
        ("placement", {"questions": 0}),
        ("events", {"limit": 1001}),
    ],
)
def test_a_bad_parameter_is_named(app, path, asked):
    assert app.refusal("GET", path, **asked) == (422, *asked)


def test_asking_creates_no_learner(app):
    assert app.get("next")["reason"]
    assert app.get(f"{COURSE}/learners")["count"] == 0
    assert app.get(COURSE)["items"]["game"] == {
        "concepts": ["times"],
        "difficulty": None,
        "presentable": False,
        "adjustable": True,
    }
