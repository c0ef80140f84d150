"""The placement test and the check of a disputed belief."""

import pytest

from kenloom.adapt import Task
from kenloom.events import Answer, Dispute
from kenloom.web.catalogue import served_courses
from kenloom.web.store.attempts import begin_attempt
from tests.web.editor.forms import form_on
from tests.web.visitors import Visitor, words

CHAIN = [f"c{n}" for n in range(12)]


@pytest.fixture
def ada(ada, settings, tmp_path):
    """In a chain of concepts, each with four questions whose answer is 7."""
    question = "prompt: Seven, number: 7, hints: [A secret hint.], solution: A secret solution."
    lines = ["title: Chain", "concepts:"]
    lines += [f"  {c}: {{requires: {CHAIN[:n][-1:]}}}" for n, c in enumerate(CHAIN)]
    lines += ["items:"]
    lines += [f"  {c}-{n}: {{concepts: {c}, {question}}}" for c in CHAIN for n in range(4)]
    (tmp_path / "course.yaml").write_text("\n".join(lines))
    settings.KENLOOM_COURSES = [str(tmp_path)]
    return Visitor(ada.account, served_courses()[tmp_path.name])


def address(page):
    return page.request["PATH_INFO"]


def test_placement_finds_how_far_a_learner_has_come_and_gives_nothing_away(ada):
    assert "Take a placement test" in words(ada.get())
    page = ada.get("placement/next")
    while "/test/" in address(page):
        assert "secret" not in page.text
        knows = page.context["attempt"].concept in CHAIN[:5]
        page = ada.post(address(page), {"response": "7"} if knows else {"pass": ""})
    known = [link.id for link in page.context["known"]]
    assert known in (CHAIN[:4], CHAIN[:5])  # The test stops while one may still be misjudged.
    assert [stop.concept.id for stop in page.context["ready"]] == [CHAIN[len(known)]]
    assert {(event.placement, event.fresh) for event in ada.events} == {(1, True)}
    assert "placement test" not in words(ada.get()).partition("Your progress")[2]


def test_a_test_is_resumed_and_no_question_counts_twice(ada):
    first = address(ada.get("placement/next"))
    assert address(ada.get("placement/next")) == first
    seconds = {address(ada.post(first, form)) for form in ({"response": "8"}, {"response": "7"})}
    assert ada.answers == [(0.0, "8", False, False)]
    assert "each one counts only once" in words(ada.get(first))
    assert "Finish your placement test" in words(ada.get())
    assert seconds == {address(ada.get("placement/next"))}


def test_a_test_gives_no_help_even_when_asked_as_practice(ada):
    question = address(ada.get("placement/next"))
    for form in ({"hint": "0"}, {"reveal": ""}, {"skip": ""}, {"response": "9+*"}):
        for where in (question, question.replace("/test/", "/practice/")):
            page = ada.post(where, form)
            assert (address(page), "secret" in page.text) == (question, False)
    assert ada.events == ()


def test_a_new_test_replaces_the_last_whose_open_question_is_void(ada):
    left_open = address(ada.post(address(ada.get("placement/next")), {"response": "7"}))
    ada.post(address(ada.get("placement/next", again="")), {"pass": ""})
    ada.post(left_open, {"response": "7"})
    assert [event.placement for event in ada.events] == [1, 2]


def test_a_question_passed_in_a_test_is_still_fresh_in_practice(ada):
    ada.post(address(ada.get("placement/next")), {"pass": ""})
    item = ada.course.items[ada.events[0].item]
    task = Task(item.id, item.concepts[0], 0.5, 0.5, "")
    attempt = begin_attempt(ada.account, ada.course, task, "")
    ada.post(f"practice/{attempt.pk}", {"turn": 0, "response": "7"})
    assert ada.answers == [(0.0, None, False, False), (1.0, "7", False, False)]


@pytest.mark.parametrize(
    ("response", "asked", "told"),
    [("7", 2, "which shows that you know c3"), ("8", 2, "needs a little more practice")],
)
def test_a_claim_to_know_is_put_to_a_check(ada, response, asked, told):
    claim = form_on(ada.get("concept", id="c3"), ".disagree") | {"knows": ""}
    for _ in range(2):
        page = ada.post("dispute", claim, id="c3")
    while "/test/" in address(page):
        page = ada.post(address(page), {"response": response})
    assert [type(event) for event in ada.events] == [Dispute, *[Answer] * asked]
    assert told in words(page)
    assert (page.context["concept"].status == "known") == (response == "7")
    assert len(page.context["clues"]) == asked + 1


def test_a_check_waits_while_its_solutions_are_fresh_in_mind(ada):
    for _ in range(8):
        ada.post(ada.practise("c0"), {"reveal": ""})
    assert "tomorrow" in words(ada.post("dispute", {"knows": ""}, id="c0"))


def test_a_learner_who_denies_knowing_is_believed_and_the_chart_shows_it(ada):
    for _ in range(4):
        ada.post(ada.practise("c0"), {"turn": 0, "response": "7"})
    assert ada.get("concept", id="c0").context["concept"].status == "known"
    page = ada.post("dispute", {}, id="c0")
    assert page.context["concept"].status == "ready"
    depths = [float(point.split(",")[1]) for point in page.context["chart"].line.split()]
    assert depths[0] > min(depths) < depths[-1]
