"""A link can set any kind of assignment, and the LMS gets its mark."""

import time
from urllib.parse import urlsplit

import pytest
from django.test import Client

from kenloom.grading import Result
from kenloom.web.lti.messages import DEEP_LINKING
from kenloom.web.lti.models import Grade
from kenloom.web.store import submissions
from kenloom.web.store.models import Assignment, QuizSitting
from tests.web.lti.lms import CLAIM, PEER_WARNINGS
from tests.web.lti.test_grades import after, given, launched, rate  # noqa: F401
from tests.web.lti.test_launch import TEACHER, choose
from tests.web.lti.users import User, field_in
from tests.web.visitors import Visitor, words

# ruff: noqa: F811
pytestmark = PEER_WARNINGS

CANVAS = {CLAIM + "tool_platform": {"product_family_code": "canvas"}}
QUIZ = "?kind=quiz&goal=adding&questions=1"


def link_to(lms, **form):
    [item], _ = choose(User(lms, **TEACHER, deep_link={}), **{"graded": "on"} | form)
    return item["title"], "?" + urlsplit(item["url"]).query


def opened(lms, course, **click):
    """The learner in the session that the launch began, and the page that it led to."""
    user = User(lms, **click)
    address = user.launch().redirect_chain[-1][0]
    visitor = Visitor(user.account, course)
    visitor.client.cookies = user.client.cookies
    return visitor, address


def test_practice(lms, course, after):
    title, query = link_to(lms, kind="practise", goal="adding", questions=1)
    ada, address = opened(lms, course, query=query)
    assert (title, "Answer 1 question on Adding" in words(ada.get(address))) == (
        "Practice: Adding",
        1,
    )
    ada.post(ada.get(f"{address}/next").redirect_chain[-1][0], {"turn": 0, "response": "4321"})
    after()
    assert given(lms) == [100]


def test_reading(lms, course, after):
    ada, _ = opened(lms, course, query=link_to(lms, kind="read:times", goal="adding")[1])
    ada.get("pages/adding")
    after()
    ada.get("pages/times")
    after()
    assert given(lms) == [100]


def test_a_project_is_submitted_when_handed_in_and_marked_by_tests_and_teacher(lms, course, after):
    ada, _ = opened(lms, course, query=link_to(lms, kind="project:shop/1?")[1])
    after()
    ada.post("project", {"work": "Mine"}, id="shop/1?")
    after()
    [score] = lms.scores
    assert (score["gradingProgress"], score["activityProgress"]) == ("PendingManual", "Completed")
    work = ada.account.submissions.get()
    submissions.record_results(course, work, Result(0.6), {"adding": 1, "times": 0.5})
    after()
    teacher = Visitor(launched(lms, **TEACHER, link="another").account, course)
    grades = {"grade-1": "expert", "seen": work.handed_in.isoformat()}
    teacher.post(f"class/projects/{work.pk}", grades)
    after()
    assert given(lms) == [None, 30 + 35, 100]


def test_a_quiz_begins_only_from_its_link_and_its_mark_follows_each_attempt(lms, course, after):
    teacher, page = opened(lms, course, **TEACHER, query=QUIZ)
    assert "Release the answers" in words(teacher.get(page))
    form = {"picking": 1, "question": "1:add", "points-1:add": 2, "attempts": 2, "by_link": "on"}
    teacher.post(f"{page}/edit", form | {"shows": "mark"})
    ada, _ = opened(lms, course, link="another")
    address = page.replace("/class/", "/")
    assert "open its link in your LMS" in words(ada.post(f"{address}/begin"))
    assert not QuizSitting.objects.exists()
    ada, _ = opened(lms, course, query=QUIZ)
    for response in ("1", "4321"):
        ada.post(f"{address}/begin")
        ada.post(f"{address}/1", {"response": response})
        after()
        ada.post(f"{address}/hand-in")
        after()
    assert given(lms) == [0, 100]


def test_a_quiz_whose_time_runs_out_is_sent_only_once_its_mark_may_be_seen(lms, course, after):
    ada, address = opened(lms, course, query=QUIZ)
    quiz = Assignment.objects.get()
    quiz.quiz |= {"minutes": 1, "shows": "nothing"}
    quiz.save()
    ada.post(f"{address}/begin")
    ada.post(f"{address}/1", {"response": "4321"})
    after()
    QuizSitting.objects.update(deadline=time.time() - 30)
    after()
    teacher, page = opened(lms, course, **TEACHER, query=QUIZ)
    teacher.post(f"{page}/release")
    after()
    assert given(lms) == [None, 100]


def test_a_link_that_is_changed_leaves_a_sat_quiz_as_it_was(lms, course):
    ada, address = opened(lms, course, query=QUIZ)
    ada.post(f"{address}/begin")
    for query in ("?kind=read&goal=times", "?kind=read&goal=adding"):
        launched(lms, query=query)
    kept = Assignment.objects.order_by("pk").values_list("kind", "targets")
    assert list(kept) == [("quiz", ["add"]), ("read", ["adding"])]


def test_an_ungraded_link_still_sets_its_work(lms, course):
    ada, address = opened(lms, course, query="?kind=read&goal=times&graded=no")
    assert ("Read Times" in words(ada.get(address)), Grade.objects.count()) == (True, 0)


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("?kind=quizz", "Did you mean 'quiz'"),
        ("?kind=read", "There is no page"),
        ("?kind=project&goal=adding", "There is no project"),
        ("?kind=practise&questions=0", "1 to 100 questions"),
        ("?kind=quiz&goal=adding", "only 1 question"),
    ],
)
def test_a_bad_link_says_why_and_sets_nothing(lms, query, said):
    assert said in words(User(lms, query=query).launch())
    assert not Assignment.objects.exists()


def test_a_choice_that_cannot_be_met_is_offered_again(lms):
    ticket = field_in(User(lms, **TEACHER, deep_link={}).launch(), "ticket")
    form = {"ticket": ticket, "course": "sums", "kind": "quiz", "goal": "adding", "questions": 4}
    page = Client().post("/lti/choose", form)
    assert ("only 1 question" in words(page), 'value="adding" selected' in page.text) == (1, 1)
    again = form | {"ticket": field_in(page, "ticket"), "questions": 1}
    assert field_in(Client().post("/lti/choose", again), "JWT")


def test_no_column_is_asked_for_where_the_platform_takes_none(lms):
    settings = {"deep_link_return_url": f"{lms.site}/chosen", "accept_types": ["ltiResourceLink"]}
    for takes in (True, False):
        claims = {DEEP_LINKING + "deep_linking_settings": settings | {"accept_lineitem": takes}}
        [item], _ = choose(User(lms, **TEACHER, deep_link={}, claims=claims), graded="on")
        assert ("lineItem" in item) == takes


def test_canvas_gets_no_part_mark_that_it_could_take_for_complete(lms, course, after):
    chooser = User(lms, **TEACHER, deep_link={}, claims=CANVAS).launch()
    assert 'name="when_finished" checked' in chooser.text
    ada = launched(lms, query="?goal=times", claims=CANVAS)
    rate(course, ada, "adding")
    after()
    assert given(lms) == []
    launched(lms, query="?goal=times&graded=always", claims=CANVAS)
    after()
    assert given(lms) == [50]
