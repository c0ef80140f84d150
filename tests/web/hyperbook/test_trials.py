"""The placement test and the check of a disputed belief."""

import time

import polars as pl
import pytest
from typer.testing import CliRunner

import kenloom
from kenloom.adapt import Task
from kenloom.cli import app
from kenloom.events import Answer, Dispute
from kenloom.web.catalogue import refresh, served_courses
from kenloom.web.store import keys
from kenloom.web.store.attempts import begin_attempt
from kenloom.web.store.logs import append_events
from tests.web.api.callers import Caller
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


def test_a_check_waits_while_its_hints_are_fresh_in_mind(ada):
    for _ in range(4):
        task = ada.practise("c0")
        ada.post(task, {"hint": "0"})
        ada.post(task, {"skip": ""})
    assert "in an hour" in words(ada.post("dispute", {"knows": ""}, id="c0"))


def test_a_learner_who_denies_knowing_is_believed_and_the_chart_shows_it(ada):
    for _ in range(4):
        ada.post(ada.practise("c0"), {"turn": 0, "response": "7"})
    assert ada.get("concept", id="c0").context["concept"].status == "known"
    page = ada.post("dispute", {}, id="c0")
    assert page.context["concept"].status == "ready"
    depths = [float(point.split(",")[1]) for point in page.context["chart"].line.split()]
    assert depths[0] > min(depths) < depths[-1]


def take_test(ada, knows, page):
    while "/test/" in address(page):
        right = page.context["attempt"].concept in knows
        page = ada.post(address(page), {"response": "7"} if right else {"pass": ""})
    return page


def test_a_retest_counts_once_it_is_finished_which_may_be_early(ada):
    before = take_test(ada, CHAIN, ada.get("placement/next")).context["progress"].known
    page = ada.post(address(ada.get("placement/next", again="")), {"pass": ""})
    assert "Your answers count once you finish" in words(page)
    page = ada.get("placement")
    assert "Your new test is not finished" in words(page)
    assert page.context["progress"].known == before > 0
    assert "not finished" in words(ada.post("placement", {"finish": "1"}))  # An old tab's.
    page = ada.post("placement", {"finish": "2"})
    assert page.context["progress"].known < before
    assert "Go on with the test" not in words(page) + words(ada.get())


def test_what_no_answer_showed_is_only_likely(ada):
    right = Answer(id="a", at=time.time(), item="c7-0", score=1.0, placement=1)
    append_events(ada.course, ada.account.learner_id, [right])
    known, _, likely = words(ada.get("placement")).partition("What you probably know")
    assert "You know 0 of 12" in known
    assert "No answer has shown one for certain yet" in known
    assert "c0 c1 c2" in likely


def test_goal_home_and_map_agree_that_a_goal_is_reached(ada):
    ada.post("goal/change", id="c1")
    for _ in range(12):
        reached = {"Goal reached" in words(ada.get(page)) for page in ("", "goal")}
        assert reached == {ada.get("map").context["progress"].known == 2}
        if reached == {True}:
            break
        ada.post(ada.practise(), {"turn": 0, "response": "7"})
    assert reached == {True}


def test_the_api_finishes_a_retest_whose_questions_are_used_up(ada):
    before = take_test(ada, CHAIN, ada.get("placement/next")).context["progress"].known
    host = Caller(keys.create_key())
    learner = f"/api/v1/courses/{ada.course.id}/learners/{ada.account.learner_id}"
    host.post(f"{learner}/events", {"item": "c3-3", "score": 0, "placement": 2})
    assert len(host.get(f"{learner}/placement?number=2&questions=2")["known"]) == before
    over = host.get(f"{learner}/placement?number=2&questions=1")
    assert (over["next_item"], len(over["known"]) < before) == (None, True)


def test_the_about_page_sets_and_lifts_daily_limits(ada, teacher):
    editor = Visitor(teacher.account, ada.course)

    def save(**limits):
        version = editor.get("edit/about").context["version"]
        page = editor.post("edit/about", {"title": "Chain", "version": version, **limits})
        limits = refresh()[ada.course.id].adaptation
        return words(page), limits.new_per_day, limits.reviews_per_day

    assert save(new_per_day="10", reviews_per_day="0")[1:] == (10, 0)
    page, *kept = save(new_per_day="ten", reviews_per_day="5")
    assert ("whole number" in page, kept) == (True, [10, 0])
    assert save(reviews_per_day="5")[1:] == (None, 5)
    assert save()[1:] == (None, None)


def test_a_model_fitted_to_another_course_is_reported_and_the_last_version_served(ada, teacher):
    log = pl.DataFrame({"learner": "u", "item": "q", "concepts": "optics", "correct": [0, 1]})
    kenloom.fit(log, "bkt").save(ada.course.folder / "optics.json")
    with (ada.course.folder / "course.yaml").open("a") as file:
        file.write("\nmodel: optics.json\n")
    assert "fitted to other concepts" in Visitor(teacher.account, ada.course).get().text
    assert ada.get().status_code == 200
    checked = CliRunner().invoke(app, ["check", str(ada.course.folder)])
    assert (checked.exit_code, "fitted to other concepts" in checked.output) == (1, True)
