import json
import time
from datetime import UTC, datetime, timedelta
from hashlib import sha1
from itertools import permutations
from uuid import uuid4

import pytest
from django.test import Client
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from kenloom import Learner, load_course
from kenloom.authoring.items import remove_item
from kenloom.errors import KenloomError
from kenloom.web.api.access import issue_token
from kenloom.web.catalogue import refresh, served_courses
from kenloom.web.store.accounts import create_account
from kenloom.web.store.assignments import save_assignment
from kenloom.web.store.keys import check_key, create_key, revoke_key
from kenloom.web.store.logs import list_events, open_learner
from kenloom.web.store.marks import gradebook
from kenloom.web.store.models import Assignment
from kenloom.web.xapi.evidence import OWN_HOME, score_of
from kenloom.web.xapi.finding import list_activities, list_actors
from kenloom.web.xapi.models import Kept
from kenloom.web.xapi.receiving import recount
from kenloom.web.xapi.statements import read_statement
from tests.web.xapi.senders import (
    ADA,
    ADD,
    ADL,
    NOON,
    SITE,
    TIMES,
    Sender,
    answered,
    scores,
    voiding,
    write_courses,
)


@pytest.mark.parametrize(
    ("result", "score"),
    [
        ({"score": {"raw": 9, "min": 0, "max": 12}}, 0.75),
        ({"score": {"raw": 3, "max": 5}}, 0.6),
        ({"score": {"raw": 0, "min": -10, "max": 30}}, 0.25),
        ({"score": {"raw": 0, "max": 4}, "success": True}, 0),
        ({"score": {"raw": 50, "max": 100, "scaled": 0}}, 0.5),
        ({"score": {"raw": 50, "max": 100, "scaled": 0.4}}, 0.4),
        ({"score": {"scaled": -0.5}}, 0),
        ({"score": {"raw": 9}, "success": False}, 0),
        ({"success": True}, 1),
        ({"score": {"raw": 9}}, None),
        ({"score": {"raw": 0, "max": 0}}, None),
        ({"score": {"raw": 0, "min": 0, "max": 0}, "success": True}, None),
        ({"completion": True}, None),
        ({"completion": False, "response": "", "success": False}, None),
        ({"completion": True, "response": "", "success": False}, None),
        ({"completion": False, "response": None, "success": False}, None),
        ({"completion": True, "response": None, "score": {"raw": 0, "max": 1}}, None),
        ({"completion": True, "response": "", "score": {"raw": 1, "max": 1}}, 1),
        (None, None),
    ],
)
def test_a_result_is_a_share_or_nothing(result, score):
    assert score_of(read_statement(answered(result))) == score


@given(st.dictionaries(st.sampled_from(["raw", "min", "max", "scaled"]), st.floats()))
def test_no_score_leaves_the_range(score):
    try:
        share = score_of(read_statement(answered({"score": score})))
    except KenloomError:
        return
    assert share is None or 0 <= share <= 1


def test_a_repeat_adds_nothing_and_other_content_conflicts(sender, course):
    first = answered(1)
    assert sender.post(first).json() == [first["id"]]
    assert sender.post([first]).json() == [first["id"]]
    restyled = first | {"id": first["id"].upper(), "verb": first["verb"] | {"display": {"de": "x"}}}
    assert sender.put(restyled, first["id"]).status_code == 204
    assert sender.post([answered(0.5), answered(0, id=first["id"])]).status_code == 409
    assert scores(course) == [1]
    assert Kept.objects.count() == 1


def test_a_late_answer_to_a_retired_item_counts(sender, course):
    remove_item(course.folder, "add", None)
    assert "add" in refresh()["quiz"].retired_items
    sender.post(answered(1))
    assert scores(course) == [1]


def test_a_resend_without_ids_is_known_by_its_content(sender, course):
    batch = [answered(1, id=None, timestamp=NOON), answered(0, TIMES, id=None)]
    assert sender.post(batch).json() == sender.post(batch).json()
    sender.post(answered(1, id=None, timestamp="2024-03-01T13:00:00+01:00"))
    assert scores(course) == [1, 0]
    sender.post(answered(1, id=None, timestamp="2024-03-01T12:00:01Z"))
    assert scores(course) == [1, 1, 0]


@pytest.mark.parametrize(("minutes", "answers"), [(0, 1), (2, 1), (59, 1), (60, 2), (10_000, 2)])
def test_the_same_bare_statement_is_a_new_answer_after_an_hour(
    sender, course, monkeypatch, minutes, answers
):
    first = datetime(2024, 3, 1, 11, 59, tzinfo=UTC)
    for now in (first, first + timedelta(minutes=minutes)):
        monkeypatch.setattr(timezone, "now", lambda now=now: now)
        assert sender.post(answered(1, id=None)).status_code == 200
    assert scores(course) == [1] * answers


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize("order", list(permutations(range(3)))[::2])
def test_voiding_takes_evidence_back_in_any_order(sender, course, order, together):
    right, wrong = answered(1, timestamp=NOON), answered(0, timestamp=NOON)
    sent = [[right, wrong, voiding(wrong)][n] for n in order]
    for body in [sent] if together else sent:
        assert sender.post(body).status_code == 200
    sender.post(wrong)

    alone = Learner(course)
    alone.answer("add", 1.0, at=NOON)
    with open_learner(course, ADA) as learner:
        assert learner.beliefs(at=NOON).masteries() == alone.beliefs(at=NOON).masteries()
    assert sorted((e.score, void) for e, void in list_events("quiz", ADA)) == [(0, 1), (1, 0)]
    assert Kept.objects.count() == 3
    assert sender.get(statementId=wrong["id"]).status_code == 404
    assert sender.get(voidedStatementId=wrong["id"]).json()["result"] == wrong["result"]


def test_a_voiding_cannot_be_voided(sender, course):
    void = voiding(wrong := answered(0))
    sender.post([voiding(void), void])
    sender.post([voiding(void), wrong])
    assert scores(course) == []
    assert sender.get(statementId=void["id"]).status_code == 200


def test_a_key_reaches_only_its_course(sender, course):
    other, outsider = served_courses()["other"], Sender(create_key(courses=["other"]))
    sender.post(private := answered(1))
    assert (scores(course), scores(other)) == ([1], [])
    assert outsider.get().json()["statements"] == []
    assert outsider.get(statementId=private["id"]).status_code == 404
    assert outsider.post(voiding(private)).status_code == 403

    Sender(create_key()).post(shared := answered(0.5))
    assert (scores(course), scores(other)) == ([1, 0.5], [0.5])
    outsider.post(voiding(shared))
    assert (scores(course), scores(other)) == ([1, 0.5], [])
    assert Sender(create_key(courses=["gone"])).post(answered(1)).status_code == 403


def test_a_learners_token_speaks_only_for_that_learner_and_for_now(course):
    key_id, began = check_key(create_key()).key_id, time.time()
    browser = Sender(issue_token(key_id, "quiz", "bo", int(began) + 60))
    wrong = answered(0, timestamp=NOON)
    assert [browser.post(wrong).status_code for _ in range(2)] == [200, 200]
    assert browser.post(voiding(wrong)).status_code == browser.get().status_code == 403
    assert browser.post(answered(1, "urn:kenloom:course:quiz:item:asked")).status_code == 403
    assert (scores(course, "bo"), scores(course, ADA)) == ([0], [])
    assert list_events("quiz", "bo")[0].event.at >= began
    assert Sender(issue_token(key_id, "quiz", "bo", 0)).post(wrong).status_code == 401


def test_one_result_under_two_verbs_counts_once(sender, course):
    sender.post(answered(0.4, verb="scored", timestamp=NOON))
    sender.post(answered(0.4, verb="failed", timestamp=NOON))
    sender.post([answered(1, TIMES), answered(1, TIMES, "completed"), answered(1, TIMES)])
    assert scores(course) == [0.4, 1, 1]


def test_an_actor_is_known_by_its_identifier(sender, course):
    digest = sha1(b"mailto:bo@example.org").hexdigest()
    bo = {"mbox": "mailto:Bo@example.org", "name": "Ada"}
    actors = [
        bo,
        {"mbox_sha1sum": digest},
        {"objectType": "Group", "member": [bo]},
        {"account": {"homePage": OWN_HOME, "name": "cy"}},
        {"account": {"homePage": SITE + "/", "name": "7"}},
    ]
    assert sender.post([answered(1, actor=actor) for actor in actors]).status_code == 200
    counts = {name: len(scores(course, name)) for name in list_actors(course)}
    assert (counts.pop("cy"), counts.pop(ADA), *counts.values()) == (1, 1, 2)


def test_unmapped_activities_are_listed_and_count_once_mapped(sender, course, tmp_path):
    video = f"{SITE}/video"
    named = {"id": video, "definition": {"name": {"en": "A film"}}}
    void = answered(0, video)
    sender.post([answered(1), answered(0.5, video), void, voiding(void), answered(object=named)])
    assert list_activities(course) == [(video, "A film", "", 2, 1), (ADD, "", "add", 1, 1)]
    edited = load_course(write_courses(tmp_path, times=video)[0])
    assert (recount(course), recount(edited), recount(edited)) == (0, 1, 0)
    assert scores(edited) == [1, 0.5]


@pytest.mark.parametrize(
    ("faulty", "said"),
    [
        (answered({"score": {"raw": None, "max": None}}), "result.score: raw must be left out"),
        (answered({"score": {"scaled": 2}}), "result.score.scaled"),
        (answered({"success": "true"}), "result.success"),
        (answered(1, "question-1"), "object.id: must be an IRI"),
        (answered(1, colour="red"), "colour"),
        (answered(1, actor={"name": "Ada"}), "actor"),
        (answered(1, timestamp="noon"), "timestamp"),
        (answered(1, verb="voided"), "StatementRef"),
        (answered({"response": "\0"}), "NUL"),
        (answered(1, actor={"account": {"homePage": OWN_HOME, "name": "x" * 600}}), "An id is"),
        (7, "must be an object"),
    ],
)
def test_one_faulty_statement_refuses_its_batch(sender, course, faulty, said):
    response = sender.post([answered(1), faulty])
    assert (response.status_code, response["X-Experience-API-Version"]) == (400, "1.0.3")
    assert said in response.json()["error"]
    assert (scores(course), Kept.objects.count()) == ([], 0)


def test_faulty_requests_are_refused(sender, course):
    one = answered(1)
    for body in ("", "{", "[" * 100_000, b"\xff\xfe\xfa", [one, one]):
        assert sender.post(body).status_code == 400
    assert sender.post([one] * 1001).status_code == 413
    assert sender.put(one, uuid4()).status_code == sender.put(one, "").status_code == 400
    assert sender.put([one], one["id"]).status_code == 400
    for version in ("", "0.95", "2.0.0"):
        assert sender.post(one, headers={"X-Experience-API-Version": version}).status_code == 400
    revoke_key(revoked := create_key())
    for credentials in ("", "Basic Og==", "Basic é", f"Bearer {revoked}"):
        assert sender.post(one, headers={"Authorization": credentials}).status_code == 401
    for query in ({"limit": "-1"}, {"since": "x"}, {"agent": "{}"}, {"verb": "\0"}, {"x": "1"}):
        assert sender.get(**query).status_code == 400
    assert not Kept.objects.exists()


def test_about_and_preflight_need_no_key(course):
    assert Client().get("/xapi/about").json() == {"version": ["1.0.3"]}
    allowed = Client().options("/xapi/statements")["Access-Control-Allow-Headers"]
    assert allowed == "Authorization, Content-Type, X-Experience-API-Version"


def test_statements_are_read_back_in_pages(sender):
    sent = [answered(n / 10) for n in range(5)]
    sender.post([*sent, answered(1, TIMES), answered(verb="attempted")])
    agent = json.dumps(sent[0]["actor"])
    pages = [sender.get(agent=agent, activity=ADD, verb=ADL + "answered", limit=2).json()]
    while pages[-1]["more"]:
        pages.append(sender.client.get(pages[-1]["more"]).json())
    read = [statement for page in pages for statement in page["statements"]]
    assert (len(pages), [each["id"] for each in read]) == (3, [s["id"] for s in sent[::-1]])
    assert read[0]["timestamp"] == read[0]["stored"]
    assert sender.get(since=read[0]["stored"]).json()["statements"] == []


def test_a_batch_costs_no_more_queries_than_one_statement(sender, django_assert_max_num_queries):
    with django_assert_max_num_queries(20):
        sender.post([answered(1) for _ in range(50)])


def test_a_token_needs_no_sound_actor_but_a_key_does(course):
    key, standalone = create_key(), answered(1, actor={"account": {"name": "a visitor"}})
    token = issue_token(check_key(key).key_id, "quiz", "bo", int(time.time()) + 60)
    assert [Sender(each).post(standalone).status_code for each in (key, token)] == [400, 200]
    assert scores(course, "bo") == [1]


def test_what_a_token_reports_earns_no_marks(course):
    key, bo = create_key(), create_account("Bo", "")
    token = issue_token(check_key(key).key_id, "quiz", bo.learner_id, int(time.time()) + 60)
    work = Assignment(course="quiz", kind="reach", targets=["times"], opens=0)
    save_assignment(work, [bo])
    assert Sender(token).post([answered(1, TIMES) for _ in range(30)]).status_code == 200
    assert scores(course, bo.learner_id) == [1] * 30
    assert gradebook(course, [work], [bo]).rows[0][0].percent is None
    actor = {"account": {"homePage": OWN_HOME, "name": bo.learner_id}}
    Sender(key).post([answered(1, TIMES, actor=actor) for _ in range(30)])
    assert gradebook(course, [work], [bo]).rows[0][0].percent == 100


@pytest.mark.parametrize("together", [False, True])
def test_another_try_soon_after_a_miss_is_a_retry_however_it_is_sent(sender, course, together):
    times, asked = ("12:00", "12:01", "12:02", "15:00"), "urn:kenloom:course:quiz:item:asked"
    said = [
        answered(0, activity, timestamp=f"2024-03-01T{at}:00Z")
        for at, activity in zip(times, (TIMES, asked, asked, asked), strict=True)
    ]
    for body in [said] if together else said:
        assert sender.post(body).status_code == 200
    assert [event.retry for event, _ in list_events("quiz", ADA)] == [False, False, True, False]
