import re
import time

import pytest
from django.db import OperationalError
from django.test import Client

from kenloom.web.api.access import issue_token
from kenloom.web.store import keys, logs
from kenloom.web.store.models import ApiKey
from tests.web.api.callers import ADA, COURSE, Caller

AUTHOR_ONLY = {
    *("put_course", "delete_course", "read_content"),
    *("put_item", "retire_item", "put_concept", "retire_concept"),
}
KEY_ONLY = {
    *AUTHOR_ONLY,
    *("void_event", "grade", "list_learners", "create_token", "export_learner", "erase_learner"),
    *("holds", "diagnose", "preview", "list_problems", "join_class", "leave_class"),
}


def operations():
    for path, methods in Client().get("/api/v1/openapi.json").json()["paths"].items():
        for method, operation in methods.items():
            yield operation["operationId"], method.upper(), path


def test_every_operation_as_every_caller(app, page):
    def turned_away(caller, status, course="mixed", learner="ada"):
        ids = {"course": course, "learner": learner, "item": "add", "concept": "adding"}
        return {
            name
            for name, method, path in every
            if caller.send(method, path.format_map(ids)).status_code == status
        }

    every = list(operations())
    names = {name for name, _, _ in every}
    personal = {name for name, _, path in every if "{learner}" in path}
    assert turned_away(Caller(""), 401) == turned_away(Caller(app.secret[:-1] + "x"), 401) == names
    assert (turned_away(app, 403), turned_away(app, 401)) == (AUTHOR_ONLY, set())
    assert turned_away(page, 403) == KEY_ONLY
    assert turned_away(page, 403, learner="bob") == KEY_ONLY | personal
    assert turned_away(page, 403, course="sums") == names - {"list_courses"}
    limited = Caller(keys.create_key(courses=["sums"]))
    assert turned_away(limited, 403) == names - {"list_courses"}
    assert [course["id"] for course in limited.get("/api/v1/courses")] == ["sums"]


def test_a_session_cookie_opens_nothing(ada):
    assert ada.client.get("/api/v1/courses").status_code == 401


def test_a_key_is_kept_hashed_and_takes_its_tokens_with_it(app, page):
    assert app.secret.split("_")[2] not in str(list(ApiKey.objects.values()))
    page.get("next")
    keys.revoke_key(app.secret)
    assert app.refusal("GET", "next")[0] == page.refusal("GET", "next")[0] == 401


def test_a_token_expires_and_cannot_be_altered(app, page):
    before = int(time.time())
    assert before <= app.post("tokens", {"seconds": 60})["expires"] - 60 <= time.time() + 1
    assert app.refusal("POST", "tokens", {"seconds": 10**6}) == (422, "seconds")
    key_id = app.secret.split("_")[1]
    expired = issue_token(key_id, "mixed", "ada", int(time.time()) - 1)
    assert "expired" in Caller(expired).send("GET", "next").json()["detail"]
    spliced = f"{page.secret.split('.')[0]}.{expired.split('.')[1]}"
    assert Caller(spliced).refusal("GET", "next")[0] == 401


@pytest.mark.parametrize(
    ("event", "field"),
    [
        ({"kind": "assessment", "concept": "adding", "grade": "expert", "by": "teacher"}, "by"),
        ({"kind": "background", "answers": {}, "stereotype": "clerk"}, "stereotype"),
        ({"item": "add", "score": 1}, "score"),
        ({"item": "sums", "score": 1}, "score"),
        ({"item": "game", "score": 1, "at": 5}, "at"),
    ],
)
def test_a_browser_gives_only_the_learners_own_word(page, event, field):
    allowed = [
        {"item": "game", "score": 1},
        {"kind": "assessment", "concept": "adding", "grade": "expert"},
    ]
    assert page.refusal("POST", "events", [*allowed, event]) == (403, f"[2].{field}")
    assert page.post("events", allowed)["added"] == page.get("events")["count"] == 2


def test_other_sites_may_call_with_a_token_but_not_with_a_key(app, page):
    preflight = Client().options(f"{ADA}/events")
    assert "Authorization" in preflight["Access-Control-Allow-Headers"]
    foreign = {"Sec-Fetch-Site": "cross-site"}
    replies = [Caller(who.secret, **foreign).send("GET", "next") for who in (page, app)]
    assert [reply.status_code for reply in replies] == [200, 403]
    for reply in (preflight, *replies):
        assert reply["Access-Control-Allow-Origin"] == "*"
        assert "Access-Control-Allow-Credentials" not in reply


def test_a_wrong_address_or_method_is_answered_in_json(app):
    assert app.refusal("GET", "/api/v1/courses/mixd/learners/ada/next") == (404, "course")
    assert app.refusal("GET", "nxt") == (404, None)
    assert app.refusal("PUT", "events") == (405, None)


def test_an_outage_asks_for_a_retry(app, monkeypatch):
    def fail(*_):
        raise OperationalError("gone")

    monkeypatch.setattr(logs, "head_of", fail)
    reply = app.send("GET", "next")
    assert (reply.status_code, reply["Retry-After"]) == (503, "1")


def test_a_picture_needs_its_signed_address_and_no_header(page):
    source = re.search(r'src="([^"]+)"', page.get("page", page="adding")["html"])[1]
    assert b"circle" in Client().get(source).getvalue()
    for wrong in (source.replace("mixed", "sums"), source.replace("dot.svg", "../course.yaml")):
        assert Client().get(wrong).status_code == 404
    assert page.send("GET", f"{COURSE}/media/dot.svg").status_code == 404
