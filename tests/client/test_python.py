import inspect
import re
import socket
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime

import numpy as np
import pytest
import urllib3

from kenloom import KenloomError, Learner, load_course
from kenloom.client import ApiError, Client, RemoteLearner
from kenloom.language import use_language
from tests.test_docs import run_examples
from tests.web.api.callers import ODD
from tests.web.servers import KENLOOM

NOON = datetime(2020, 1, 1, 12, tzinfo=UTC)


def test_it_has_each_method_of_the_library_that_needs_no_local_state():
    public = {name for name, _ in inspect.getmembers(Learner) if not name.startswith("_")}
    local = {"load", "save", "tracer", "knowledge", "pretend", "history_backlog"}
    elsewhere = {"context", "recorded"}  # `profile` has the one, and `events` the other.
    not_over_http = {"record_given"}
    assert public - set(dir(RemoteLearner)) <= local | elsewhere | not_over_http


def test_the_same_calls_give_the_same_learner_as_the_library(kenloom, service):
    local, remote = Learner(load_course(service.course)), kenloom.learner("mixed", "Zoë ?#%2F&")
    for each in (local, remote):
        each.introduce({"job": "learn"}, at=1)
        each.answer("add", np.float32(0), response="325", at=2)
        each.answer(ODD, 0.5, difficulty=0.2, at=3)
        each.assess("places", "expert", by="teacher", at=4)
        each.read("adding", seconds=30, at=5)
        each.observe("mood", {"Face": "smile"}, at=6)
        each.set_goal("places", at=7)
        each.choose_goal("trade", at=8)
        each.like("places", 0.5, at=9)
        each.set_navigation("guided", at=10)
        each.set_context(device="phone", at=11)
        each.dispute("times", at=NOON)

    assert [e.at for e in remote.events()] == [e.at for e in local.events]
    for name, *arguments in [
        ("belief", ODD),
        *(("next_task", "times"), ("next_goal",), ("trail",), ("index", ODD), ("projects",)),
        *(("profile",), ("suggested_pages",), ("path", "times"), ("fragments",)),
        *(("history", "adding"), ("check", "times", False), ("diagnostic_task",)),
    ]:
        options = {"presentable": arguments.pop()} if name == "check" else {}
        found, own = (getattr(e, name)(*arguments, **options, at=NOON) for e in (remote, local))
        assert found == own != [], name
    assert remote.predict("add", at=NOON) == local.predict("add", at=NOON)
    assert (remote.lights(), remote.due()) == (local.lights(), local.due())
    assert remote.network("mood") == dict(local.network("mood"))
    assert remote.decide("mood", "Coach").action == local.network("mood").decide("Coach").action
    assert remote.render("times") == local.render("times")
    assert (remote.arm(), remote.feedback(0)) == (local.arm, local.feedback(0))
    assert remote.goal() == list(local.goal)
    assert [e.kind for e in remote.evidence("adding")] == ["reading", "answer"]
    assert remote.misconceptions()[0].probability == local.misconceptions()[0].probability
    (found,) = remote.diagnose(kenloom.course("mixed").question("add"), "325")
    assert "<strong>hold</strong>" in found.feedback
    phones = [remote.holds("device == 'phone'", context=c) for c in ({}, {"device": "tablet"})]
    assert phones == [True, False]
    previews = [kenloom.course("mixed").preview("adding", stereotype=s) for s in ("pupil", "clerk")]
    assert ['"explain" open' in html for html in previews] == [True, False]


@pytest.mark.parametrize("language", ["es", "de"])
def test_it_asks_for_a_language(service, kenloom, language):
    with use_language(language):
        expected = str(Learner(load_course(service.course)).belief("adding").reason)
        assert kenloom.learner("mixed", "reader").belief("adding").reason == expected
    with Client(service.url, service.key, language=language) as client:
        assert client.learner("mixed", "reader").belief("adding").reason == expected
        question = client.course("mixed").question("add")
        assert client.course("mixed").grade(question, "4.321").score is None
    assert kenloom.course("mixed").grade(question, "4.321").score == 0


def test_it_takes_back_the_steps_and_tasks_that_it_gave(kenloom):
    ada = kenloom.learner("mixed", "stepper")
    step, task = ada.next_goal(), ada.next_task(presentable=True)
    assert ada.set_goal(step).concepts == (step.concept,)
    assert ada.index(ada.trail(step)) == ada.index(step.concept)
    assert kenloom.course("mixed").question(task).item == task.item
    assert ada.fragments("times", limit=1) == ada.fragments("times")[:1] != ada.fragments("times")


def test_importing_it_loads_neither_the_server_nor_numpy():
    program = "import sys, kenloom.client; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {"django", "numpy", "kenloom.web"}.isdisjoint(loaded)


def test_a_long_placement_test_has_the_stack_that_its_linear_algebra_needs(kenloom):
    learner = kenloom.learner("wide", "long")
    learner.record([{"item": f"c{n}", "score": n % 2, "placement": 1} for n in range(25)])
    assert learner.placement(number=1).asked == 25


def test_a_placement_test_by_token(kenloom, service):
    with Client(service.url, kenloom.learner("mixed", "placed").token().token) as browser:
        learner, course = browser.learner("mixed", "placed"), browser.course("mixed")
        test = learner.placement(2, presentable=True)
        while test.next_item:
            question = course.question(test.next_item)
            right = kenloom.course("mixed").grade(question, None).solution.response
            assert learner.respond(question, right, placement=test.number).score == 1
            test = learner.placement(2, number=test.number, presentable=True)
        assert test.asked == 2
        with pytest.raises(ApiError, match="needs an API key"):
            learner.erase()
    assert "placed" in kenloom.course("mixed").learners()


def test_a_learner_joins_and_leaves_a_class(service, kenloom):
    members = "SELECT name FROM store_account a JOIN store_classroom_learners ON account_id = a.id"
    program = (
        "import pathlib, sys; from kenloom.web.setup import open_data;"
        "open_data(pathlib.Path(sys.argv[1])); from kenloom.web.store.models import Classroom;"
        "print(Classroom.objects.create(name='7b').join_code)"
    )
    code = subprocess.check_output([sys.executable, "-c", program, service.data], text=True)
    learner = kenloom.learner("mixed", "joiner")
    with closing(sqlite3.connect(service.data / "kenloom.sqlite3")) as database:
        learner.join_class(code, "Ada King")
        assert database.execute(members).fetchall() == [("Ada King",)]
        learner.leave_class(code)
        assert database.execute(members).fetchall() == []


def test_a_lost_reply_is_retried_and_counts_once(lossy, service, kenloom):
    with Client(lossy, service.key) as client:
        event = client.learner("mixed", "unlucky").answer("add", 1)
    assert list(kenloom.learner("mixed", "unlucky").events()) == [event]


def test_events_sent_at_once_are_all_counted_and_in_time_order(kenloom):
    learner = kenloom.learner("mixed", "busy")
    learner.record({"item": "game", "score": 1} for _ in range(1000))
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: learner.answer("game", 1, id=str(n // 2)), range(160)))
    times = [event.at for event in learner.events()]
    assert (len(times), times) == (1080, sorted(times))
    learner.void("0")
    assert learner.belief("times").observed.answers == 1079


def test_of_guesses_sent_at_once_only_one_is_a_first_try(kenloom):
    learner, question = kenloom.learner("mixed", "guesser"), kenloom.course("mixed").question("add")
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: learner.respond(question, str(n)), range(16)))
    assert [event.retry for event in learner.events()] == [False] + [True] * 15


def test_errors_are_clear(kenloom, service):
    with pytest.raises(ApiError, match="Did you mean 'add'") as refused:
        kenloom.learner("mixed", "ada").answer("ad", 1)
    assert (refused.value.status, refused.value.field) == (422, "item")
    with pytest.raises(ApiError, match="2 MB"):
        kenloom.learner("mixed", "ada").answer("add", 1, response="x" * 2_100_000)
    with pytest.raises(KenloomError, match="no slash"):
        kenloom.learner("mixed", "ada/events")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(ApiError, match="Cannot reach"):
            Client(f"http://127.0.0.1:{deaf.getsockname()[1]}", "key", retries=1).courses()


def test_a_chunked_body_is_read_up_to_the_limit(service):
    def send(*chunks):
        url = f"{service.url}/api/v1/courses/mixed/learners/chunky/events"
        headers = {"Authorization": f"Bearer {service.key}"}
        return urllib3.request("POST", url, body=iter(chunks), headers=headers, retries=False)

    assert send(b'{"item": "add", ', b'"score": 1}').json()["added"] == 1
    assert send(b" " * 2_000_000, b"[]").status == 413


def test_keys_are_created_listed_and_revoked_while_serving(service):
    def key(*arguments):
        command = [*KENLOOM, "key", *arguments, "--data", service.data]
        return subprocess.check_output(command, text=True)

    secret = key("create", "--name", "The game", "--course", "examples/game/bubbles/")
    with Client(service.url, secret) as client:
        assert [course.id for course in client.courses()] == ["bubbles"]
        listed = key("list")
        assert secret.strip() not in listed
        key("revoke", re.search(r"(\w+) .* bubbles +The game", listed)[1])
        with pytest.raises(ApiError, match="revoked"):
            client.courses()


def test_the_client_loads_neither_django_nor_numpy():
    code = "import sys, kenloom.client; assert not {'django', 'numpy'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_manuals_examples_run(service, monkeypatch):
    monkeypatch.setenv("KENLOOM_KEY", service.key)
    names = run_examples("clients", lambda code: code.replace("http://127.0.0.1:8000", service.url))
    assert len(list(names["ada"].events())) > 2
    names["kenloom"].close()


def test_an_author_writes_a_course(service, kenloom):
    content = {"concepts": ["a"], "items": {"x/1?": {"concepts": "a"}}}
    with pytest.raises(ApiError, match="author's key"):
        kenloom.course("by-python").put(content)
    with Client(service.url, service.author) as client:
        course = client.course("by-python")
        course.put(content)
        course.put_concept("b", {"requires": ["a"]})
        course.put_item("y", {"concepts": "b", "prompt": "Two?", "number": 2})
        assert course.grade(course.question("y"), "2").score == 1
        assert course.retire_item("x/1?", faulty=True).version == 4
        assert list(course.content()["items"]) == ["y"]
        assert "Nothing teaches or tests 'a'" in course.problems()[0].message
        course.retire_concept("a")
        assert list(course.outline().concepts) == ["b"]
        course.delete()
    assert "by-python" not in [each.id for each in kenloom.courses()]


def test_a_round_with_its_seconds_and_the_beliefs_that_follow(kenloom, service):
    local, remote = Learner(load_course(service.course)), kenloom.learner("mixed", "in-rounds")
    for asked in ({}, {"concept": "places", "skip": ["gap"]}):
        items = [task.item for task in remote.next_tasks(3, **asked, at=1)]
        assert items == [task.item for task in local.next_tasks(3, **asked, at=1)]
        assert len(items) == 3
    for each in (local, remote):
        for at in range(8):
            each.answer("sums", 1.0, difficulty=0.6, seconds=12.5, at=at)
    assert {event.seconds for event in remote.events()} == {12.5}
    ready = [concept for concept, belief in local.beliefs().items() if belief.status == "ready"]
    assert list(remote.beliefs(status="ready")) == ready
    assert list(remote.beliefs(status="ready", offset=1, limit=1)) == [ready[1]]
    assert list(remote.beliefs(due=True)) == local.due() == ["adding"]
    assert "adding" not in remote.beliefs(due=False)
