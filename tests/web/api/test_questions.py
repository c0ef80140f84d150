import json
import re

import pytest

from kenloom.events import Answer
from kenloom.web.catalogue import refresh
from kenloom.web.store import logs
from tests.web.api.callers import COURSE, write_course

SECRETS = "4321|777|side by side|thousands"


def ask(caller, item, **more):
    return caller.get(f"{COURSE}/question", item=item, **more)


def respond(caller, response, item="add", **more):
    return caller.post("responses", {"item": item, "response": response, **more})


def retried(result):
    return result["event"].get("retry", False)


def test_no_key_reaches_a_browser_before_it_is_earned(page):
    seen = [page.get(COURSE), ask(page, "add"), page.get("next"), respond(page, "4+*")]
    assert not re.search(SECRETS, json.dumps(seen))
    assert (seen[-1]["score"], page.get("events")["count"]) == (None, 0)

    miss = respond(page, "1")
    assert (miss["score"], len(miss["hints"]), retried(miss)) == (0, 2, False)
    assert not re.search("4321|777|side by side", json.dumps(miss | {"event": None}))
    solved = respond(page, 4321)
    assert (solved["score"], retried(solved), solved["solution"]["response"]) == (1, True, "4321")
    assert page.get("beliefs")["adding"]["observed"]["score"] == 0
    assert retried(respond(page, "4321"))


def test_a_miss_that_a_misconception_explains_is_diagnosed(page):
    found = [respond(page, response)["diagnoses"] for response in ("325", "326")]
    assert [[each["misconception"] for each in some] for some in found] == [["drops-zeros"], []]


@pytest.mark.parametrize(
    ("now", "picked", "score"),
    [
        ("prompt: Capital?, choices: [Bern, Paris, Rome], answer: Paris", "Paris", 1),
        ("prompt: Of Italy?, choices: [Paris, Rome], answer: Rome", "Paris", None),
        ("prompt: Of Italy?, choices: [Paris, Rome], answer: Rome", None, None),
        ("prompt: Capital?, choices: [Paris, Roma], answer: Paris", "Rome", None),
    ],
)
def test_a_response_to_a_question_that_has_changed_brings_the_new_one(
    page, settings, tmp_path, now, picked, score
):
    def write(fields):
        (folder := tmp_path / "mixed").mkdir(exist_ok=True)
        items = f"items: {{q: {{concepts: a, {fields}}}}}"
        (folder / "course.yaml").write_text(f"concepts: [a]\n{items}")
        settings.KENLOOM_COURSES = [str(folder)]
        refresh()

    write("prompt: Capital?, choices: [Paris, Rome], answer: Paris")
    asked = ask(page, "q")
    write(now)
    result = respond(page, picked, "q", fingerprint=asked["fingerprint"])
    assert (result["score"], page.get("events")["count"]) == (score, score or 0)
    if score is None:
        assert (result["solution"], result["hints"]) == (None, [])
        new = result["question"]
        assert new["text"] in now
        assert respond(page, "Paris", "q", fingerprint=new["fingerprint"])["event"]


def test_giving_up_shows_the_solution_and_counts_as_a_miss(page):
    result = respond(page, None)
    assert (result["score"], "side by side" in result["solution"]["html"]) == (0, True)
    assert [retried(respond(page, "4321")) for _ in range(2)] == [True, True]


def test_a_miss_is_forgotten_after_an_hour(app):
    respond(app, "1", at=0)
    assert [retried(respond(app, "1", at=hour * 3600)) for hour in (0.9, 2)] == [True, False]


def test_a_repeated_response_counts_once_and_a_conflict_tells_nothing(page):
    first = respond(page, "1", id="a")
    assert respond(page, "1", id="a") == first
    right, wrong = (
        page.send("POST", "responses", {"id": "a", "item": "add", "response": guess})
        for guess in ("4321", "2")
    )
    assert (right.status_code, right.content) == (409, wrong.content)
    assert page.get("events")["count"] == 1
    assert page.refusal("POST", "responses", {"item": "add", "response": "1", "at": 0})[0] == 403


def test_a_guess_that_slips_in_meanwhile_makes_this_one_a_retry(page, mixed, monkeypatch):
    append = logs.append

    def overtaken(*arguments, **options):
        monkeypatch.undo()
        other = Answer(id="other", at=0, item="add", score=0)
        logs.append_events(mixed, "ada", [other], untimed=["other"])
        return append(*arguments, **options)

    monkeypatch.setattr(logs, "append", overtaken)
    assert retried(respond(page, "4321"))
    assert page.get("events")["count"] == 2


def test_a_generated_question_is_graded_by_its_seed_and_counts_once(page, mixed):
    question = ask(page, "sums", difficulty=0.8)
    made = {"item": "sums", "difficulty": 0.8, "seed": question["seed"]}
    assert ask(page, **made) == question != ask(page, "sums", difficulty=0.8)
    answer = str(sum(map(int, re.findall(r"\d+", question["text"]))))
    first, again = (respond(page, answer, **made) for _ in range(2))
    assert (first["score"], retried(first), retried(again)) == (1, False, True)
    assert made.items() <= first["event"].items()
    assert page.refusal("POST", "responses", {"item": "sums", "response": "1"}) == (422, "seed")


def test_neither_order_nor_position_gives_a_choice_away(page):
    firsts = {ask(page, "capital", seed=1)["options"][0]["value"] for _ in range(60)}
    assert firsts == {"Paris", "Rome", "Oslo"}
    assert respond(page, 0, "capital")["score"] is None
    assert "Oslo" not in json.dumps(ask(page, "gap"))


@pytest.mark.parametrize(
    ("item", "kind", "response"),
    [
        ("capital", "choice", "Paris"),
        ("capitals", "matching", ["Paris", "Madrid"]),
        ("north", "ordering", ["Rome", "Paris", "Oslo"]),
        ("gap", "cloze", ["Oslo"]),
    ],
)
def test_each_kind_of_question_can_be_answered(page, item, kind, response):
    assert ask(page, item)["kind"] == kind
    result = respond(page, response, item)
    assert (result["score"], result["solution"]["response"]) == (1, response)


def test_an_application_can_grade_without_recording(app):
    result = app.post(f"{COURSE}/grade", {"item": "add", "response": "1"})
    assert (result["score"], result["solution"]["response"], len(result["hints"])) == (0, "4321", 2)
    assert app.get("events")["count"] == 0
    assert app.refusal("GET", f"{COURSE}/question", item="game") == (422, "item")


def test_a_placement_test_gives_no_help_and_is_not_spoilt_by_practice(page):
    respond(page, "1")
    result = respond(page, None, placement=1)
    assert (result["hints"], result["solution"], retried(result)) == ([], None, False)
    assert retried(respond(page, "4321", placement=1))


def test_a_varied_question_is_new_each_time_and_its_values_are_kept(app, page, settings, tmp_path):
    folder = write_course(tmp_path)
    (folder / "items").mkdir(exist_ok=True)
    (folder / "items" / "varied.yaml").write_text(
        "double: {concepts: adding, vary: {n: {from: 1, to: 1e9}}, prompt: '@{n}', text: '@{2*n}'}"
    )
    settings.KENLOOM_COURSES = [str(folder)]
    refresh()
    one, other = ask(page, "double"), ask(page, "double")
    assert one["text"] != other["text"]
    for question in (one, other):
        result = respond(page, str(2 * int(question["text"])), "double", seed=question["seed"])
        assert (result["score"], retried(result)) == (1, False)
        assert result["event"]["values"] == {"n": question["text"]}
    sent = app.post("events", {"item": "double", "score": 1.0, "seed": one["seed"]})
    assert sent["items"][0]["values"] == {"n": one["text"]}


def test_a_response_that_is_no_option_is_told_so_and_asked_again(app):
    asked = app.get(f"{COURSE}/question", item="capital")
    sent = {"item": "capital", "fingerprint": asked["fingerprint"], "response": 0}
    result = app.post("responses", sent)
    assert (result["score"], result["question"]["item"]) == (None, "capital")
    assert "not one of the options" in result["message"]
