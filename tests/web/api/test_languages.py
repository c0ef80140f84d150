"""Replies in the caller's language, with the same ids, scores and events in each."""

import json
import re

from kenloom import load_course, sandbox
from kenloom.language import use_language
from kenloom.learner import Learner
from kenloom.practice import Attempt
from tests.web.api.callers import COURSE, ODD, Caller
from tests.web.languages.pseudo import english_in, in_pseudo, pseudo, pseudo_folder  # noqa: F401

CONTENT = ["Adding", "Times", "Places", "Run a shop", "Shop", ODD, ODD.capitalize()]


def said_in(reply):
    """Each reason and message, however deep."""
    if isinstance(reply, dict):
        yield from (reply[name] for name in ("reason", "message") if reply.get(name))
        reply = list(reply.values())
    for each in reply if isinstance(reply, list) else ():
        yield from said_in(each)


def test_every_reason_and_message_is_translated(app, pseudo):  # noqa: F811
    abroad = Caller(app.secret, **{"Accept-Language": f"xx, {pseudo}-GR;q=0.8, en;q=0.5"})
    app.post("events", [{"kind": "goal", "name": "trade"}, {"kind": "dispute", "concept": "times"}])
    replies = {
        "unreadable": abroad.post("responses", {"item": "add", "response": "(4"}),
        "a bug": abroad.post("responses", {"item": "add", "response": "325"}),
        "parts": abroad.post("responses", {"item": "capitals", "response": ["Paris", "?"]}),
        "a round": abroad.get("next", count=2),
        "check": abroad.get("check", concept="times"),
        "page": abroad.get("page", page="adding"),
    }
    asked = "beliefs next next-goal trail index projects profile path fragments placement"
    replies |= {path: abroad.get(path) for path in (*asked.split(), "misconceptions")}
    for name, reply in replies.items():
        said = list(said_in(reply))
        assert said, name
        assert [text for text in said if english_in(text, CONTENT)] == []
    assert not re.search("[α-ω]", json.dumps(app.get("beliefs"), ensure_ascii=False))


def test_true_and_false_are_shown_translated_and_stored_in_english(serve, pseudo):  # noqa: F811
    content = {"concepts": ["c"], "items": {"q": {"concepts": "c", "prompt": "?", "answer": True}}}
    app = serve(content)
    abroad = Caller(app.secret, **{"Accept-Language": pseudo})
    english, other = (each.get(f"{COURSE}/question", item="q") for each in (app, abroad))
    assert english["fingerprint"] == other["fingerprint"]
    assert [option["html"] for option in english["options"]] == ["True", "False"]
    assert [(o["value"], o["html"]) for o in other["options"]] == [
        ("True", "Τρθε"),
        ("False", "Φαλσε"),
    ]
    result = abroad.post("responses", {"item": "q", "response": "True"})
    assert (result["score"], result["event"]["response"]) == (1, "True")
    assert (result["solution"]["response"], result["solution"]["answer"]) == ("True", "Τρθε")
    with use_language(pseudo):
        key = (course := load_course(content)).task("q").key
        assert key.grade(key.answer).score == 1
        assert str(Learner(course).answer("q", 1, response=key.answer).response) == "True"
        assert str(Attempt(course, "q").answer([], 1, key.answer, 0).response) == "True"


def test_a_german_who_types_thousands_in_an_english_course_is_asked(app):
    german = Caller(app.secret, **{"Accept-Language": "de"})
    asked = german.post("responses", {"item": "add", "response": "4.321"})
    assert (asked["score"], asked["event"]) == (None, None)
    assert german.post("responses", {"item": "add", "response": "4.321,0"})["score"] == 1


def test_a_programs_error_is_explained_in_translation(app, pseudo, skip_for_lack_of):  # noqa: F811
    if not sandbox.available():
        skip_for_lack_of("the sandbox")
    sandbox.run(sandbox.Program(""))  # The first run may have to build it.
    abroad = Caller(app.secret, **{"Accept-Language": pseudo})
    other, english = (each.post(f"{COURSE}/run", {"source": "1 / 0"}) for each in (abroad, app))
    assert "divided by zero" in english["advice"]
    assert other["advice"] == in_pseudo(english["advice"])
    assert other["error"] == english["error"].replace("Line", in_pseudo("Line"))
