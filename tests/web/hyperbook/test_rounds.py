import json
import random
import time
from datetime import UTC, datetime

import pytest

from kenloom.course import bundled_courses, load_course
from kenloom.events import DAY, Answer
from kenloom.grading.numerals import spell
from kenloom.web.catalogue import served_courses
from kenloom.web.common.worksheet import Worksheet
from kenloom.web.hyperbook.open_model import clue
from kenloom.web.store.assignments import save_assignment, set_time_zone
from kenloom.web.store.models import Assignment
from tests.web.visitors import Visitor, answer, words


def right_form(course, page):
    key, question = Worksheet(course, page.context["attempt"]).item.key, page.context["question"]
    right = key.answer if isinstance(key.answer, list | tuple) else [key.answer]
    if key.kind in ("choice", "choices"):
        given = [option.name for option in question.widget if option.text in right]
    elif key.kind == "ordering":
        given = [slot.entries[right.index(slot.label)].value for slot in question.widget]
    else:
        given = list(map(spell, right))
    return {"turn": 0, "response": given}


@pytest.mark.parametrize(("skill", "least_known"), [(0.25, 1), (0.6, 5), (0.95, 12)])
def test_six_weeks_of_arithmetic_meet_no_dead_end(ada, settings, monkeypatch, skill, least_known):
    """Two rounds a week. Each miss on a concept makes the next answer to it a little likelier."""
    settings.KENLOOM_COURSES = [str(folder) for folder in bundled_courses()]
    course, luck, now = served_courses()["arithmetic"], random.Random(1), [time.time()]
    monkeypatch.setattr(time, "time", lambda: now[0])
    monkeypatch.setattr("kenloom.web.hyperbook.practice.SystemRandom", lambda: luck)
    ada, chances, announced = Visitor(ada.account, course), {}, set()
    for _ in range(12):
        page, places = ada.get("practice"), []
        while "attempt" in page.context:
            concept = page.context["attempt"].concept
            assert not page.context["uncounted"]
            if page.context["belief"].stuck:
                assert "Finding this hard?" in words(page)
            places.append(page.context["place"])
            now[0] += 20
            right = luck.random() < chances.setdefault(concept, skill)
            chances[concept] += 0.03 * (not right)
            form = right_form(course, page) if right else {"reveal": ""}
            page = ada.post(page.request["PATH_INFO"], form)
            assert page.context["attempt"].outcome == ("solved" if right else "given-up")
            announced |= {each.id for each in page.context["learned"]}
            page = ada.get(page.context["onward"])
        assert places == list(range(1, len(places) + 1))
        assert len(places) == 10 or "today" in words(page) or not places
        assert "ome back" in words(page)
        now[0] += 3.5 * DAY
    answers = [event for event in ada.events if isinstance(event, Answer)]
    assert all(answer.fresh and answer.seconds == 20 for answer in answers)
    assert ada.get().context["progress"].known >= least_known
    assert announced


def test_a_round_ends_when_all_that_is_left_was_just_missed(ada):
    page = ada.get("practice")
    while "attempt" in page.context:
        page = ada.get(ada.post(page.request["PATH_INFO"], {"reveal": ""}).context["onward"])
    assert not any(retry for _, _, retry, _ in ada.answers)
    assert "ome back" in words(page)
    assert sum(day.questions for day in ada.get().context["week"]) == len(ada.answers)


def test_back_to_practice_returns_to_the_question(ada):
    ada.post(task := ada.practise("shapes"), {"reveal": ""})
    assert ada.get("practice", go="back").request["PATH_INFO"] == task


def test_each_concept_of_a_question_is_announced_as_it_becomes_known(ada, settings, tmp_path):
    items = {f"q{n}": {"concepts": ["a", "b"], "prompt": f"{n}?", "number": n} for n in range(10)}
    (tmp_path / "course.yaml").write_text(json.dumps({"concepts": ["a", "b"], "items": items}))
    settings.KENLOOM_COURSES = [str(tmp_path)]
    course, known = served_courses()[tmp_path.name], set()
    ada = Visitor(ada.account, course)
    page = ada.get("practice")
    while "attempt" in page.context:
        page = ada.post(page.request["PATH_INFO"], right_form(course, page))
        statuses = page.context["learning"].statuses
        gained = {concept for concept in "ab" if statuses[concept] == "known"} - known
        assert {
            concept
            for concept in "ab"
            if f"now know {course.concepts[concept].title}!" in words(page)
        } == gained
        known |= gained
        page = ada.get(page.context["onward"])
    assert known == {each.id for each in page.context["learned"]} == {"a", "b"}


def test_the_week_goes_by_the_clock_of_the_class(ada, classroom, course, monkeypatch):
    sunday_night = datetime(2021, 1, 3, 22, tzinfo=UTC).timestamp()
    monkeypatch.setattr(time, "time", lambda: sunday_night)
    answer(course, ada.account, "add", [1])
    assert ada.get().context["week"][-1] == ("Sun", 1)
    set_time_zone(classroom, "Pacific/Auckland")
    assert ada.get().context["week"][-2:] == [("Sun", 0), ("Mon", 1)]


def test_what_is_next_stays_in_an_assignment_until_it_is_finished(ada, classroom, course):
    work = {"kind": "practise", "targets": ["shapes"], "questions": 1, "opens": 0}
    number = save_assignment(Assignment(classroom=classroom, course=course.id, **work)).pk
    assert "Up next: Adding" in words(ada.get("round"))
    page = ada.get("round", assignment=number)
    assert "Up next: Shapes" in words(page)
    page = ada.get(page.context["onward"])
    ada.post(page.request["PATH_INFO"], right_form(course, page))
    page = ada.get("round", assignment=number)
    assert "no more to practise in your assignment" in words(page)
    assert ada.get(page.context["onward"]).context["attempt"].concept == "adding"


@pytest.fixture
def homework(ada, classroom, settings):
    """Ada in the arithmetic course, and the address of three questions that are set for her."""
    settings.KENLOOM_COURSES = [str(load_course("arithmetic").folder)]
    work = {"kind": "practise", "targets": ["multiplication"], "questions": 3, "opens": 0}
    number = save_assignment(Assignment(classroom=classroom, course="arithmetic", **work)).pk
    return Visitor(ada.account, served_courses()["arithmetic"]), f"assignments/{number}"


def test_homework_counts_its_own_questions_and_not_the_rounds(homework):
    ada, address = homework
    ada.post(ada.practise("addition"), {"reveal": ""})
    page = ada.get(f"{address}/next")
    assert "Question 1 of 3" in words(page)
    page = ada.post(page.request["PATH_INFO"], {"reveal": ""})
    assert "Question 1 of 3" in words(page)
    assert "Question 2 of 3" in words(ada.get(page.context["onward"]))


def test_homework_says_who_chose_it_and_ends_at_its_mark(homework):
    ada, address = homework
    answer(ada.course, ada.account, ada.course.items_on["addition"][0], [0] * 12)
    page, shown = ada.get(f"{address}/next"), []
    assert "Your assignment asks for Multiplication. It builds on Addition" in words(page)
    while "attempt" in page.context:
        page = ada.post(page.request["PATH_INFO"], {"reveal": ""})
        shown.append("See your mark" in words(page))
        page = ada.get(page.context["onward"])
    assert shown == [False, False, True]


@pytest.mark.parametrize(("scores", "reads"), [([0], True), ([0, 1], False), ([1, *[0] * 6], True)])
def test_home_leads_a_weak_learner_to_the_page(homework, scores, reads):
    ada, _ = homework
    answer(ada.course, ada.account, ada.course.items_on["addition"][0], scores)
    home = ada.get().context
    assert (home["concept"].id, home["read_first"]) == ("addition", reads)


def test_raising_a_mark_goes_on_until_it_is_full(homework):
    ada, address = homework
    page = ada.get(f"{address}/next")
    while "attempt" in page.context:
        page = ada.get(ada.post(page.request["PATH_INFO"], {"reveal": ""}).context["onward"])
    assert " 0% is your mark" in words(page)
    page = ada.get(f"{address}/next?improve")
    while "attempt" in page.context:
        page = ada.post(page.request["PATH_INFO"], right_form(ada.course, page))
        page = ada.get(page.context["onward"])
    assert "100% is your mark" in words(page)


def test_raising_a_mark_stops_where_no_answer_would_count(ada, classroom, course):
    work = {"kind": "practise", "targets": ["shapes"], "questions": 1, "opens": 0}
    number = save_assignment(Assignment(classroom=classroom, course=course.id, **work)).pk
    ada.post(ada.get(f"assignments/{number}/next").request["PATH_INFO"], {"reveal": ""})
    assert "They count again after a break" in words(ada.get(f"assignments/{number}/next?improve"))


@pytest.mark.parametrize(
    ("item", "response", "shown"),
    [
        ("pick", r"$\frac{6}{8}$", "6/8"),
        ("pick", (r"$\frac{6}{8}$", "*none*"), "6/8, none"),
        ("match", ("$x^2$", "$2x$"), "x², 2x"),
        ("type", "$2*3*4$", "$2*3*4$"),
        ("gone", "7", "7"),
    ],
)
def test_evidence_shows_an_option_as_it_was_read(tmp_path, item, response, shown):
    (tmp_path / "course.yaml").write_text(r"""
concepts: [a]
items:
  pick: {concepts: a, prompt: Pick., choices: ['$\frac{6}{8}$', '*none*'], answer: '*none*'}
  match: {concepts: a, prompt: Match., matches: {square: $x^2$, double: $2x$}}
  type: {concepts: a, prompt: Type., number: 24}
""")
    given = Answer(id="1", at=1, item=item, score=0, response=response)
    assert clue(load_course(tmp_path), given).response == shown
