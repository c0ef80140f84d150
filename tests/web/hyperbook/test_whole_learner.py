"""Goals, background, context, adapted pages and misconceptions, on the pages."""

import time

import pytest

from kenloom.events import Answer, Background, Context
from kenloom.web.catalogue import served_courses
from kenloom.web.store.logs import append_events
from tests.web.visitors import Visitor, answer, crawl, words

COURSE = """
title: Coding
concepts:
  variables:
  loops: {requires: variables}
  files: {requires: loops}
items:
  v: {concepts: variables, prompt: One, number: 1}
  a: {concepts: loops, prompt: Three, number: 3, bugs: {includes-end: 4}}
  b: {concepts: loops, prompt: Three, number: 3, bugs: {includes-end: 4}}
  c: {concepts: loops, prompt: Three, number: 3, bugs: {includes-end: 4}}
  d: {concepts: loops, prompt: Three, number: 3, bugs: {includes-end: 4}}
goals:
  automate: {title: Automate chores, subgoals: [tidy]}
  tidy: {title: Tidy a folder, concepts: [files]}
  count: {title: Count things, concepts: [loops]}
stereotypes:
  newcomer:
  programmer: {knows: [loops], goal: count}
questionnaire:
  experience:
    ask: Have you programmed?
    options:
      never: {text: Never, suggests: newcomer, navigation: guided, goal: tidy}
      values: {text: For years, suggests: {programmer: 1000}}
misconceptions:
  includes-end: {concepts: [loops], feedback: It stops **before** its end., page: ends}
"""
PAGES = {
    "variables": "# Variables",
    "loops": "# Loops\n\n::: explain Slowly\nx\n:::\n\n::: detail Deeply\ny\n:::\n\n"
    "::: when device == 'phone'\nTurn it sideways.\n:::",
    "files": "# Files",
    "ends": "# Where it ends",
}
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) Mobile/15E148 Safari/604.1"


@pytest.fixture
def coding(course, settings, tmp_path):
    (tmp_path / "pages").mkdir()
    (tmp_path / "course.yaml").write_text(COURSE)
    for name, text in PAGES.items():
        (tmp_path / "pages" / f"{name}.md").write_text(text)
    settings.KENLOOM_COURSES = [str(tmp_path)]
    return served_courses()[tmp_path.name]


@pytest.fixture
def ada(ada, coding):
    return Visitor(ada.account, coding)


def test_the_questionnaire_is_offered_until_it_is_skipped(ada):
    assert "Start in the right place" in words(ada.get())
    assert "For years" in words(ada.get("welcome"))
    assert ada.post("welcome", {"answer-experience": "x"}).status_code == 400
    for _ in range(2):
        page = ada.post("welcome", {"skip": "", "answer-experience": "never"})
    assert "Start the test" in words(page)
    assert [(type(event), event.answers) for event in ada.events] == [(Background, {})]
    assert "Start in the right place" not in words(ada.get())


def test_the_assumed_goal_is_shown_with_its_reason_and_can_be_changed(ada):
    ada.post("welcome", {"answer-experience": "never"})
    assert "Tidy a folder Assumed from your answers" in words(ada.get())
    assert "pages/loops#fragment-1" in ada.get("goal").text
    assert set(crawl(ada).values()) == {200}
    before = len(ada.events)
    for _ in range(2):
        page = ada.post("goal/pick", {"name": "automate"})
    assert len(ada.events) == before + 1
    assert "You chose this goal." in words(page)
    assert "Its subgoals Tidy a folder" in words(page)
    assert not ada.post("goal/pick").context["aim"].chosen


def test_a_guided_learner_gets_a_path_until_they_prefer_to_roam(ada):
    ada.post("welcome", {"answer-experience": "never"})
    page = words(ada.get("pages/loops"))
    assert "Step 2 of 3" in page
    assert "Previous Variables Next Files" in page
    ada.post("me", {"navigation": "free"})
    assert "Step 2" not in words(ada.get("pages/loops"))


def test_interest_is_marked_once_and_taken_back(ada):
    for _ in range(2):
        assert ada.post("interest", id="files").context["interested"]
    assert ada.get("me").context["interests"][0][0].id == "files"
    assert ada.post("interest", {"drop": "", "me": ""}, id="files").context["interests"] == []
    assert [event.amount for event in ada.events] == [1, 0]


def test_context_is_recorded_when_it_changes_and_a_chosen_language_stays(ada):
    def contexts():
        return [event.given for event in ada.events if isinstance(event, Context)]

    ada.client.defaults |= {"HTTP_USER_AGENT": IPHONE, "HTTP_ACCEPT_LANGUAGE": "en;q=0.5,de-AT"}
    for _ in range(2):
        page = words(ada.get("pages/loops"))
        assert "passend zu deinem Gerät ausgewählt." in page
        assert "Turn it sideways." in page
    assert contexts() == [{"device": "phone", "language": "de"}]
    assert "nichts gespeichert" in words(ada.post("me", {"navigation": "free", "language": "?"}))
    ada.post("me", {"navigation": "free", "language": "fr", "place": "Lab"})
    ada.post("me", {"navigation": "free", "language": "", "place": "Lab"})
    assert contexts()[1:] == [{"language": "fr", "place": "Lab"}, {"language": "de"}]


def test_a_teacher_previews_as_anyone_and_sees_edits_and_their_mistakes(ada, teacher, coding):
    teacher, query = Visitor(teacher.account, coding), {"preview": "", "stereotype": "programmer"}
    assert "You probably know Loops, so explanations" in words(teacher.get("pages/loops", **query))
    assert teacher.events == ()
    assert teacher.get("pages/loops", preview="", level="god").status_code == 400
    assert "You are still learning Loops" in words(ada.get("pages/loops", **query))
    (coding.folder / "pages" / "loops.md").write_text("# Loops\n\nRewritten.")
    assert "Rewritten." in words(teacher.get("pages/loops"))
    assert "Rewritten." in words(teacher.get("pages/loops", **query))
    (coding.folder / "pages" / "loops.md").write_text("::: when devise == 1\nx\n:::")
    assert "loops.md:1" in words(teacher.get("pages/loops"))
    assert "loops.md" not in words(ada.get("pages/loops"))


def test_a_misconception_is_explained_diagnosed_and_seen_to_go(ada, coding):
    assert "ends" not in [link.id for link, _ in ada.get("pages/").context["rows"]]
    for _ in range(3):
        task = ada.practise("loops")
        page = ada.post(task, {"turn": 0, "response": "4"})
        assert "It stops before its end." in words(page)
        assert "pages/ends" in page.text
        ada.post(task, {"turn": 1, "response": "3"})
    for path in ("", "pages/", "me", "concept?id=loops"):
        assert "too many for slips" in words(ada.get(path))
    later = [words(ada.post(ada.practise("loops"), {"turn": 0, "response": "3"})) for _ in range(6)]
    assert sum("Cleared up" in page for page in later) == 1
    assert "Cleared up" in words(ada.get("me"))


def test_home_says_what_is_due_today(ada, coding):
    long_ago = time.time() - 400 * 86400
    events = [Answer(id=str(n), at=long_ago + n, item="v", score=1) for n in range(8)]
    append_events(coding, ada.account.learner_id, events)
    assert "Due today 1 concept to review" in words(ada.get())


def test_a_long_history_is_drawn_when_asked_for_and_from_then_on(ada, coding):
    answer(coding, ada.account, "v", [1] * 200)
    assert "Draw its history" in words(ada.get("concept", id="variables"))
    assert ada.get("concept", id="variables", history="").context["chart"]
    assert ada.get("concept", id="variables").context["chart"]


def test_with_no_course_a_teacher_is_asked_to_make_one(ada, teacher, settings):
    settings.KENLOOM_COURSES = []
    assert 'href="/courses/new">Make a course' in teacher.get("/").text
    assert "Nothing here yet" in words(ada.get("/"))
