import json
from dataclasses import replace
from datetime import UTC, datetime

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kenloom import KenloomError, Learner
from kenloom.course.content import Item
from kenloom.events import GRADES, Answer, Assessment, Goal, Reading, from_data, to_data
from kenloom.models import Estimate
from tests.courses import build_course, chain, practise

COURSE = build_course(chain(4))
CONCEPTS = st.sampled_from(list(COURSE.concepts))
COMMON = {"id": st.uuids().map(str), "at": st.integers(0, 10**8).map(float)}
EVENTS = st.lists(
    st.builds(
        Answer,
        item=st.sampled_from(list(COURSE.items)),
        score=st.floats(0, 1),
        response=st.none() | st.text() | st.tuples(st.text()),
        difficulty=st.none() | st.floats(0, 1),
        retry=st.booleans(),
        **COMMON,
    )
    | st.builds(Assessment, concept=CONCEPTS, grade=st.sampled_from(GRADES), **COMMON)
    | st.builds(Reading, page=CONCEPTS, **COMMON)
    | st.builds(Goal, concepts=st.tuples(CONCEPTS), **COMMON),
    max_size=15,
    unique_by=lambda event: event.at,
)


def outlook(learner, at=2e8):
    return dict(learner.beliefs(at=at)), learner.next_task(at=at)


@given(EVENTS)
def test_late_events_give_the_same_result_as_a_replay_in_order(events):
    live = Learner(COURSE)
    for event in events:
        live.record(event)
        live.next_task()
    replayed = Learner(COURSE, events=sorted(events, key=lambda event: event.at))
    assert outlook(live) == outlook(replayed)


@given(EVENTS)
def test_events_survive_json(events):
    assert [from_data(json.loads(json.dumps(to_data(event)))) for event in events] == events


def test_a_saved_learner_loads_with_misses_and_retries_intact(tmp_path):
    ada = practise(Learner(COURSE), "c1", [1, 1, 0.5])
    ada.answer("c2/0", score=0, response="7", at=10)
    ada.answer("c2/0", score=np.float32(1), response="8", retry=True, hinted=True, at=20)
    ada.set_goal(["c2"], at=30)
    ada.save(tmp_path / "ada.json")
    loaded = Learner.load(tmp_path / "ada.json", COURSE)
    assert (loaded.events, loaded.goal) == (ada.events, ("c2",))
    assert outlook(loaded) == outlook(ada)
    assert loaded.belief("c2").observed[:2] == (1, 0)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("{", "is not a saved Kenloom learner"),
        ("[]", "is not a saved Kenloom learner"),
        ('{"kenloom": "learner", "format": 9}', "Upgrade Kenloom"),
        ('{"kenloom": "learner", "format": 1, "events": [{"kind": "answer"}]}', "event 1: "),
    ],
)
def test_a_damaged_file_is_named(tmp_path, content, message):
    (tmp_path / "ada.json").write_text(content)
    with pytest.raises(KenloomError, match=f"ada.json.*{message}"):
        Learner.load(tmp_path / "ada.json", COURSE)


def test_retagging_reaches_old_answers_and_removing_an_item_loses_none():
    events = practise(Learner(COURSE), "c0", [1] * 5).events
    moved = {name: Item(name, ("c3",)) for name in COURSE.items}
    assert Learner(replace(COURSE, items=moved), events=events).belief("c3").observed.answers == 5
    emptied = Learner(replace(COURSE, items={}), events=events)
    assert not emptied.belief("c0").observed
    assert emptied.events == events


def test_a_repeated_id_is_ignored_unless_its_content_differs():
    event = Answer(id="x", at=0, item="c0/0", score=1)
    learner = Learner(COURSE, events=[event, event])
    with pytest.raises(KenloomError, match="already has the id 'x'"):
        learner.record(replace(event, score=0))
    assert learner.events == (event,)


def test_a_query_about_the_past_sees_only_the_past():
    learner = practise(Learner(COURSE), "c0", [1], at=100)
    then = learner.beliefs(at=100)
    expected = then["c0"]
    practise(learner, "c0", [0] * 5, at=200)
    assert learner.belief("c0", at=200).observed.answers == 6
    assert then["c0"] == learner.belief("c0", at=150) == expected


@pytest.mark.parametrize("at", [datetime(1970, 1, 2, tzinfo=UTC), "1970-01-02T01:00+01:00", 86400])
def test_ways_to_give_a_time(at):
    assert Learner(COURSE).answer("c0/0", score=1, at=at).at == 86400


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda ada: ada.answer("c0/9", score=1), r"no item 'c0/9'\. Did you mean"),
        (lambda ada: ada.answer("c0/0", score=None), "cannot be read is not evidence"),
        (lambda ada: ada.answer("c0/0", score=80), "score must be a number from 0 to 1"),
        (lambda ada: ada.answer("c0/0", score=float("nan")), "score must be"),
        (lambda ada: ada.answer("c0/0", score="1"), "score must be"),
        (lambda ada: ada.answer("c0/0", score=1, difficulty=2), "difficulty must be"),
        (lambda ada: ada.answer("c0/0", score=1, at="soon"), "at must be"),
        (lambda ada: ada.assess("c0", grade="great"), "novice, beginner, advanced, expert"),
        (lambda ada: ada.assess("c0", grade="expert", by="mum"), "self, teacher"),
        (lambda ada: ada.read("C0"), "Did you mean 'c0'"),
        (lambda ada: ada.set_goal(["c0", "zzz"]), "no concept 'zzz'"),
        (lambda ada: Learner(ada.course, model="filtre"), "Did you mean 'filter'"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(call, message):
    ada = Learner(COURSE)
    with pytest.raises(KenloomError, match=message):
        call(ada)
    assert ada.events == ()


class LastAnswer:
    """A model of a user's own: a concept is known if its last answer was right."""

    def start(self, course):
        self.course, self.mastery = course, dict.fromkeys(course.graph.order, 0.0)
        return self

    def observe(self, evidence):
        self.mastery |= dict.fromkeys(self.course.items[evidence.item].concepts, evidence.score)

    def estimate(self, at):
        mastery = np.array(list(self.mastery.values()))
        none = np.full(len(mastery), -1)
        return Estimate(mastery, mastery, none, lambda c: (1 - mastery[c], 0, 0, mastery[c]))

    def chances(self, items, difficulties, at):
        return 1 - difficulties


def test_adaptation_runs_on_a_model_of_your_own():
    learner, path = Learner(COURSE, model=LastAnswer()), []
    while task := learner.next_task():
        path.append(task.concept)
        learner.answer(task.item, score=1)
    assert path == ["c0", "c0", "c1", "c1", "c2", "c2", "c3", "c3"]
