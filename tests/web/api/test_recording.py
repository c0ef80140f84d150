import time
from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kenloom import Learner
from kenloom.events import Event, from_data
from kenloom.web.api import limits
from tests.web.api.callers import ADA, COURSE

RIGHT = {"id": "1", "item": "add", "score": 1}
EVERY_KIND = [
    {"kind": "answer", "item": "capitals", "score": 0.5, "response": ["Paris", ""], "seed": 0},
    {"kind": "assessment", "concept": "adding", "grade": "expert", "by": "teacher"},
    {"kind": "reading", "page": "adding", "seconds": 12.5},
    {"kind": "observation", "network": "mood", "findings": {"Face": "smile"}},
    {"kind": "goal", "concepts": ["times"]},
    {"kind": "goal", "name": "trade"},
    {"kind": "interest", "concept": "places", "amount": -0.5},
    {"kind": "background", "answers": {"job": "sell"}},
    {"kind": "context", "device": "phone"},
    {"kind": "preference", "navigation": "guided"},
    {"kind": "dispute", "concept": "times", "knows": False},
    {"kind": "placement-end", "placement": 2},
]


def test_every_kind_of_event_comes_back_as_it_was_sent(app):
    assert {event["kind"] for event in EVERY_KIND} | {"regrade", "enrolment"} == {
        kind.kind for kind in get_args(Event)
    }
    sent = [event | {"id": str(n), "at": 100.0 + n} for n, event in enumerate(EVERY_KIND)]
    assert app.post("events", sent) == {"added": len(sent), "items": sent}
    assert app.get("events") == {"count": len(sent), "items": sent}
    assert app.get("events", offset=3, limit=2) == {"count": len(sent), "items": sent[3:5]}
    assert app.get(f"{COURSE}/learners") == {"count": 1, "items": ["ada"]}


def test_a_repeat_adds_nothing_and_keeps_the_first_time(app):
    before, first = time.time(), app.post("events", RIGHT)
    assert before <= first["items"][0]["at"] <= time.time()
    assert app.post("events", RIGHT | {"score": 1.0, "retry": False}) == first | {"added": 0}
    assert app.post("events", [RIGHT, RIGHT | {"id": "2"}, RIGHT | {"id": "2"}])["added"] == 1
    assert app.get("events")["count"] == 2


def test_a_conflict_refuses_its_whole_batch(app):
    app.post("events", RIGHT)
    assert app.refusal("POST", "events", RIGHT | {"score": 0}) == (409, "id")
    assert app.refusal("POST", "events", RIGHT | {"at": 5}) == (409, "id")
    batch = [RIGHT | {"id": "2"}, RIGHT | {"score": 0}]
    assert app.refusal("POST", "events", batch) == (409, "[1].id")
    assert [(e["id"], e["score"]) for e in app.get("events")["items"]] == [("1", 1)]


@pytest.mark.parametrize("at", [86400, "86400", "1970-01-02", "1970-01-02T01:00:00+01:00"])
def test_a_time_is_seconds_or_iso(app, at):
    assert app.post("events", RIGHT | {"at": at})["items"][0]["at"] == 86400


@pytest.mark.parametrize(
    ("event", "field"),
    [
        ({"item": "add"}, "score"),
        ({"item": "add", "scor": 1}, "scor"),
        (RIGHT | {"score": 1.5}, "score"),
        (RIGHT | {"score": None}, "score"),
        (RIGHT | {"score": "1"}, "score"),
        (RIGHT | {"item": "ad"}, "item"),
        (RIGHT | {"id": ""}, "id"),
        (RIGHT | {"id": "a\0"}, "id"),
        (RIGHT | {"id": "x" * 513}, "id"),
        (RIGHT | {"at": 1.7e12}, "at"),
        (RIGHT | {"at": "2999-01-01"}, "at"),
        (RIGHT | {"at": 10**400}, "at"),
        (RIGHT | {"at": "yesterday"}, "at"),
        (RIGHT | {"response": "x" * 10_001}, "response"),
        (RIGHT | {"kind": "guess"}, "kind"),
        (RIGHT | {"kind": ["answer"]}, "kind"),
        ({"kind": "assessment", "concept": "adding", "grade": "A"}, "grade"),
        ({"kind": "reading", "page": "adding", "seconds": -1}, "seconds"),
        ({"kind": "goal", "concepts": ["adding", 2]}, "concepts[1]"),
        ({"kind": "goal", "concepts": ["nothing"]}, "concepts"),
        ({"kind": "goal", "name": "nothing"}, "name"),
        ({"kind": "observation", "network": "mood", "findings": {"Face": "grin"}}, "findings"),
        ({"kind": "background", "answers": {"job": "steal"}}, "answers"),
        ({"kind": "background", "answers": {}, "stereotype": "king"}, "stereotype"),
        ({"kind": "context", "language": "de", "device": "watch"}, "device"),
        ({"kind": "interest", "concept": "adding", "amount": 2}, "amount"),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_an_error_names_its_field_and_nothing_is_kept(app, event, field):
    assert app.refusal("POST", "events", event) == (422, field)
    assert app.refusal("POST", "events", [RIGHT | {"id": "0"}, event]) == (422, f"[1].{field}")
    assert app.get(f"{COURSE}/learners")["count"] == 0


@pytest.mark.parametrize(
    "body", [b"{", b"\xff", b'{"score": NaN}', b'{"id": "\\ud800"}', b"[" * 9999], ids=len
)
def test_a_body_that_is_not_json_is_refused(app, body):
    assert app.refusal("POST", "events", body) == (400, "body")


def test_batches_and_bodies_have_limits(app):
    batch = [RIGHT | {"id": str(n)} for n in range(limits.BATCH + 1)]
    assert app.refusal("POST", "events", batch) == (422, "body")
    assert app.refusal("POST", "events", b" " * (limits.BODY_BYTES + 1)) == (413, "body")
    assert app.post("events", batch[1:])["added"] == limits.BATCH
    assert app.post("events", [])["added"] == 0


@settings(max_examples=10, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.permutations(range(8)), st.uuids())
def test_late_events_give_the_same_beliefs(app, mixed, order, name):
    events = [
        {"kind": "answer", "id": str(n), "at": 9000 * n, "item": item, "score": float(n % 3 > 0)}
        for n, item in enumerate(["add", "game"] * 4)
    ]
    learner = f"{COURSE}/learners/{name}"
    for n in order:
        app.post(f"{learner}/events", events[n])
        found = app.get(f"{learner}/beliefs", at=10**5)
    expected = Learner(mixed, events=map(from_data, events)).beliefs(at=10**5).masteries()
    assert {concept: belief["mastery"] for concept, belief in found.items()} == expected


def test_a_voided_event_stays_in_the_log_but_does_not_count(app):
    app.post("events", RIGHT | {"at": 1})
    alone = app.get("beliefs", at=5)
    app.post("events", RIGHT | {"id": "2", "score": 0, "at": 2})
    assert app.get("beliefs", at=5) != alone
    for _ in range(2):
        app.post("void", {"id": "2"})
    assert app.get("beliefs", at=5) == alone
    listed = app.get("events")
    assert (listed["count"], [e.get("voided") for e in listed["items"]]) == (2, [None, True])


def test_a_learner_is_exported_and_erased_in_one_course_only(app):
    newcomer, elsewhere = app.get("beliefs"), "/api/v1/courses/sums/learners/ada/events"
    app.post("events", RIGHT)
    app.post(elsewhere, RIGHT)
    assert app.get("beliefs") != newcomer
    assert list(app.get("export")["events"]) == ["mixed"]
    assert app.send("DELETE", ADA).status_code == 200
    assert (app.get("events")["count"], app.get(elsewhere)["count"]) == (0, 1)
    assert app.get("beliefs") == newcomer
