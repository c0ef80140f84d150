import time

from tests import experiments
from tests.web.api.callers import COURSE, Caller


def test_a_round_starts_with_the_next_task_and_records_nothing(app):
    tasks = app.get("next", count=20)["items"]
    assert tasks[0] == app.get("next")
    assert len({task["concept"] for task in tasks}) > 1 or len(tasks) == 20
    assert [task["item"] for task in tasks].count("add") <= 1
    assert app.get("events")["count"] == 0


def test_an_unknown_parameter_is_refused(app):
    assert app.refusal("GET", "next?count=20&model=x") == (422, "model")
    assert app.refusal("GET", f"{COURSE}?x=1") == (422, "x")


def test_beliefs_are_filtered_paged_and_counted(app):
    app.post("events", {"item": "add", "score": 0})
    every = app.get("beliefs")
    assert list(app.get("beliefs", offset=1, limit=1)) == list(every)[1:2]
    ready = [concept for concept, belief in every.items() if belief["status"] == "ready"]
    assert list(app.get("beliefs", status="ready")) == ready
    assert app.get("beliefs", due="true") == {}
    assert app.get("profile").items() >= {"known": 0, "learning": 1, "due": 0}.items()


def test_a_token_keeps_its_times_but_cannot_date_a_guess_before_a_miss(page):
    now = time.time()
    miss = page.post("responses", {"item": "add", "response": "1", "at": now - 5, "seconds": 3})
    assert (miss["event"]["at"], miss["event"]["seconds"]) == (now - 5, 3)
    guess = page.post("responses", {"item": "add", "response": "4321", "at": now - 9})
    assert guess["event"]["retry"]
    for at in (now - 3600, now + 3600):
        sent = {"item": "add", "response": "1", "at": at}
        assert page.refusal("POST", "responses", sent) == (403, "at")


def test_the_reference_takes_a_final_slash_and_asks_for_the_key_first(app, client):
    page = client.get("/api/v1/docs/", follow=True)
    assert (page.status_code, page.request["PATH_INFO"]) == (200, "/api/v1/docs")
    schemes = client.get("/api/v1/openapi.json").json()["components"]["securitySchemes"]
    assert next(iter(schemes)) == "ApiKey"


def test_in_an_experiment_tasks_come_one_at_a_time_and_the_first_answer_draws_an_arm(serve):
    app = serve(content := experiments.content())
    (task,) = app.get("next", count=5)["items"]
    assert app.get("arm") is None
    app.post("events", {"item": task["item"], "score": 1})
    (joined,) = [event for event in app.get("events")["items"] if event["kind"] == "enrolment"]
    assert app.get("arm") == joined["arm"] in content["experiment"]["arms"]
    assert len(app.get("next", count=5)["items"]) == 1


def test_a_browser_gets_the_feedback_that_suits_its_learner(serve):
    said = [{"if": "device == 'phone' and score < 1", "say": "**Slow** down."}]
    page = Caller(serve({"concepts": ["c"], "feedback": said}).post("tokens")["token"])
    assert page.get("feedback", score=0) == []
    page.post("events", {"kind": "context", "device": "phone"})
    assert page.get("feedback", score=0) == ["<p><strong>Slow</strong> down.</p>\n"]
    assert page.get("feedback", score=1) == []
    assert page.refusal("GET", "feedback", score=2) == (422, "score")
