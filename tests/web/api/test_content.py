"""Writing a course over HTTP."""

import pytest

from kenloom import load_course
from kenloom.authoring.versions import all_versions
from kenloom.errors import KenloomError
from kenloom.web.catalogue import own_courses, refresh
from kenloom.web.store import keys
from tests.web.api.callers import Caller

WORDS = "/api/v1/courses/words"
HELLO = {"concepts": "greetings", "prompt": "Hello?", "text": "hola"}
CONTENT = {
    "title": "Words",
    "concepts": ["greetings", {"numbers": {"requires": ["greetings"]}}],
    "items": {
        "hello": HELLO,
        "a/b": {"concepts": ["numbers"], "prompt": "Dos?", "number": 2, "difficulty": 0.25},
        "true": {"concepts": "numbers", "prompt": "Sí?", "choices": [True, "no"], "answer": True},
    },
}


@pytest.fixture
def author(mixed, settings, tmp_path):
    settings.KENLOOM_DATA = tmp_path
    caller = Caller(keys.create_key("Dictionary", author=True))
    assert caller.send("PUT", WORDS, CONTENT).json() == {
        "version": 1,
        "changed": True,
        "regraded": 0,
        "undecided": 0,
        "warnings": [],
    }
    return caller


def test_the_library_and_the_server_make_the_same_course_of_a_mapping(author):
    here, there = load_course(CONTENT), refresh()["words"]
    assert (here.title, here.concepts) == (there.title, there.concepts)
    for course in (here, there):
        told = [(item.id, item.difficulty, item.key.answer) for item in course.items.values()]
        assert told == [("hello", None, "hola"), ("a/b", 0.25, "2"), ("true", None, "true")]
    assert not author.send("PUT", WORDS, author.get(f"{WORDS}/content")).json()["changed"]


def test_a_fault_is_named_by_its_place_and_changes_nothing(author):
    faulty = CONTENT | {"items": {"hello": HELLO | {"concepts": "greting"}}}
    said = "items.hello.concepts: error: There is no concept 'greting'. Did you mean 'greetings'?"
    with pytest.raises(KenloomError) as raised:
        load_course(faulty)
    assert str(raised.value) == said
    for address in (WORDS, f"{WORDS}-2"):
        reply = author.send("PUT", address, faulty)
        assert (reply.status_code, reply.json()["detail"]) == (422, f"body: {said}")
    assert [each.name for each in own_courses().iterdir()] == ["words"]
    assert len(refresh()["words"].items) == 3


@pytest.mark.parametrize("name", [".hidden", "a b", "x" * 61, "Words"])
def test_a_new_course_needs_a_plain_free_name(author, name):
    assert author.refusal("PUT", f"/api/v1/courses/{name}", CONTENT)[1] == "course"


@pytest.mark.parametrize("fields", [{}, [], {"concepts": {"a": 1}}, {"": 1}, {"title": [None]}])
def test_odd_fields_are_refused(author, fields):
    assert author.send("PUT", f"{WORDS}/items/new", fields).status_code == 422
    status = author.send("PUT", f"{WORDS}/concepts/new", fields).status_code
    assert status == (200 if fields == {} else 422)


def test_single_items_and_concepts(author):
    author.send("PUT", f"{WORDS}/concepts/food", {"title": "Food", "requires": "numbers"})
    author.send("PUT", f"{WORDS}/concepts/food", {"description": "To eat."})
    author.send("PUT", f"{WORDS}/items/a/b", HELLO | {"concepts": ["food"], "hints": ["H…"]})
    food, item = refresh()["words"].concepts["food"], refresh()["words"].items["a/b"]
    assert (food.requires, food.description, item.concepts, item.difficulty) == (
        ((), "To eat.", ("food",), None)
    )
    assert author.send("DELETE", f"{WORDS}/concepts/food").status_code == 422
    for path in ("items/a/b", "concepts/food"):
        replies = [author.send("DELETE", f"{WORDS}/{path}").json() for _ in range(2)]
        assert [reply["changed"] for reply in replies] == [True, False]
    assert author.refusal("DELETE", f"{WORDS}/items/never") == (404, "item")
    course = refresh()["words"]
    assert (list(course.retired_items), "food" in course.concepts) == (["a/b"], False)
    assert {version.by for version in all_versions(course.folder)} == {"The API key Dictionary"}
    author.send("DELETE", WORDS)
    assert "words" not in refresh()


def test_a_keys_holder_learns_why_an_edit_is_not_served(author, app, client):
    file = own_courses() / "words/course.yaml"
    file.write_text(file.read_text() + "  new: {concepts: nope}\n")
    refused = app.send("POST", f"{WORDS}/learners/ada/events", {"item": "new", "score": 1})
    assert "files have an error" in refused.json()["detail"]
    [problem] = app.get(f"{WORDS}/problems")
    assert (problem["file"], problem["message"]) == ("course.yaml", "There is no concept 'nope'.")
    assert client.get("/health").json()["status"] == "degraded"
    author.send("PUT", WORDS, CONTENT)
    assert client.get("/health").json() == {"status": "ok"}


def test_a_late_answer_to_a_retired_question_counts(author, app):
    varied = {
        "concepts": "numbers",
        "prompt": "@{n}?",
        "number": "@{n}",
        "vary": {"n": [1, 5, 7, 9]},
    }
    author.send("PUT", f"{WORDS}/items/echo", varied)
    asked = app.get(f"{WORDS}/question", item="echo")
    for item in ("hello", "echo"):
        author.send("DELETE", f"{WORDS}/items/{item}")
    assert app.send("GET", f"{WORDS}/question?item=hello").status_code == 422
    late = {name: asked[name] for name in ("item", "seed", "fingerprint")}
    for sent in ({"item": "hello", "response": "hola"}, late | {"response": asked["text"][:-1]}):
        assert app.send("POST", f"{WORDS}/learners/ada/responses", sent).json()["score"] == 1
    beliefs = app.get(f"{WORDS}/learners/ada/beliefs")
    assert [beliefs[c]["observed"]["answers"] for c in ("greetings", "numbers")] == [1, 1]
