import json
import re
import time

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from kenloom.events import Answer
from kenloom.web.catalogue import served_courses
from kenloom.web.store import accounts, summaries
from kenloom.web.store.logs import append_events, void_event
from kenloom.web.store.models import Account, Snapshot
from kenloom.web.teacher import heat
from kenloom.web.teacher.demo import NAMES, seed_demo_class
from tests.web.visitors import PASSWORD, Visitor, answer, words


def test_no_answers_is_not_the_same_as_none_right(teacher, classroom, ada):
    accounts.join_class(classroom, "Bo", PASSWORD)
    ada.post(ada.practise("adding"), {"turn": 0, "response": "5"})
    page = words(teacher.get("class"))
    assert "0 of 4 0% right of 1 Just now Bo Ready Ready 0 of 4 No answers Not started" in page


def test_the_overview_says_what_to_do(teacher, classroom, course):
    people = {n: accounts.join_class(classroom, n, PASSWORD) for n in ("Al", "Bo", "Cy", "<i>Di")}
    answer(course, people["Al"], "add", [0] * 11)
    answer(course, people["Bo"], "add", [0, 1, 0, 0])
    answer(course, people["Cy"], "corners", [0] * 10)
    response = teacher.get("class")
    page = words(response)
    assert "Reteach Adding For Al and Bo ." in page
    assert "Help 1 more who is stuck Cy on Shapes." in page
    assert "Introduce Adding <i>Di is ready" in page
    assert "<i>Di" not in response.text
    assert "Al on Adding 0 of the last 6 right unaided. Set a follow-up 11 tries" in words(
        teacher.get("class/list/stuck")
    )
    assert "Stuck 1 Al Struggling 1 Bo Ready 2" in words(teacher.get("class/concept", id="adding"))


def test_one_who_struggles_alone_is_in_the_plan_and_named_so_in_the_heat_map(teacher, ada, course):
    answer(course, ada.account, "corners", [1] * 8)
    answer(course, ada.account, "add", [0] * 5)
    page = words(teacher.get("class"))
    assert "Check on 1 who is struggling Ada" in page
    assert "Let them carry on" not in page
    assert re.search(r"Last active Ada \d+ Struggling", page)


def test_a_diagnosed_misconception_is_in_the_plan(teacher, classroom, settings, tmp_path):
    items = {
        f"q{n}": {
            "concepts": "ranges",
            "prompt": f"range({n})?",
            "number": n,
            "bugs": {"end": n + 1},
        }
        for n in (3, 5, 7)
    }
    end = {"title": "A range includes its end", "concepts": ["ranges"], "feedback": "It does not."}
    (folder := tmp_path / "loops").mkdir()
    described = {"concepts": ["ranges"], "misconceptions": {"end": end}, "items": items}
    (folder / "course.yaml").write_text(json.dumps(described))
    settings.KENLOOM_COURSES = [str(folder)]
    course = served_courses()["loops"]
    al = Visitor(accounts.join_class(classroom, "Al", PASSWORD), course)
    for _ in items:
        address = al.practise("ranges")
        number = int(re.search(r"range\((\d)\)\?", words(al.get(address)))[1])
        al.post(address, {"turn": 0, "response": number + 1})
        al.post(address, {"turn": 1, "response": number})
    page = words(Visitor(teacher.account, course).get("class"))
    assert "Clear up a misconception For Al : “A range includes its end”." in page
    assert "Let them carry on" not in page


@pytest.mark.parametrize("fresh_work", [False, True])
def test_the_class_takes_the_same_queries_at_any_size(teacher, classroom, course, fresh_work):
    counts = []
    for size in (2, 25):
        while classroom.learners.count() < size:
            name = f"Learner {classroom.learners.count()}"
            answer(course, accounts.join_class(classroom, name, PASSWORD), "add", [1, 0])
        if not fresh_work:
            teacher.get("class")
        with CaptureQueriesContext(connection) as queries:
            assert f"of {size} learners" in words(teacher.get("class"))
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_snapshots_follow_new_and_voided_answers(teacher, ada, course):
    (first,) = answer(course, ada.account, "add", [0])
    assert "0% right of 1" in words(teacher.get("class"))
    answer(course, ada.account, "add", [1])
    assert "50% right of 2" in words(teacher.get("class"))
    void_event(course, ada.account.learner_id, first.id)
    assert "100% right of 1" in words(teacher.get("class"))
    Snapshot.objects.update(edition="of another course", data="unreadable")
    assert "100% right of 1" in words(teacher.get("class"))


def test_a_page_that_is_behind_says_so_and_an_export_never_is(teacher, ada, course, monkeypatch):
    monkeypatch.setattr(summaries, "QUICK_REPLAY", 1)
    answer(course, ada.account, "add", [0, 0])
    assert "0% right of 2" in words(teacher.get("class"))
    answer(course, ada.account, "add", [1, 1])
    assert "The latest work of 1 learner is not counted yet" in words(teacher.get("class"))
    assert "50% right of 4" in words(teacher.get("class", latest=1))
    answer(course, ada.account, "add", [1])
    assert ",5,0.6," in teacher.get("class/export/learners.csv").text


def test_after_an_edit_the_overview_says_that_it_is_outdated_and_an_export_never_is(
    teacher, ada, course, monkeypatch
):
    monkeypatch.setattr(summaries, "QUICK_REPLAY", 1)
    answer(course, ada.account, "add", [0, 1])
    teacher.get("class")
    answer(course, ada.account, "add", [1, 1])
    Snapshot.objects.update(edition="before an edit")
    page = words(teacher.get("class"))
    assert "from before the latest change to the course" in page
    assert "50% right of 2" in page
    assert ",4,0.75," in teacher.get("class/export/learners.csv").text
    assert "from before the latest change" not in words(teacher.get("class"))


def test_a_large_course_opens_on_groups_of_concepts(teacher, ada, course, monkeypatch):
    monkeypatch.setattr(heat, "MOST_COLUMNS", 3)
    answer(course, ada.account, "add", [0] * 10)
    answer(course, ada.account, "expand", [0])
    whole = teacher.get("class").context["heat"]
    assert [column.title for column in whole["columns"]] == ["Stage 1", "Stage 2"]
    assert whole["unreached"] == 1
    assert (
        '0<span class="unseen"> Stuck on one</span></td><td class="shade-0">0</td>' in whole["rows"]
    )
    opened = teacher.get(whole["columns"][0].url.removesuffix("#heat")).context["heat"]
    assert [column.title for column in opened["columns"]] == ["Adding", "Shapes"]
    assert teacher.get("class", strand=9).status_code == 404


def test_a_learners_page_tells_their_history(teacher, ada, course):
    ada.post(ada.practise("adding"), {"turn": 0, "response": "4322"})
    odd = [Answer(id="a", at=1e18, item="gone", score=1.0, response="<script>")]
    append_events(course, ada.account.learner_id, odd)
    response = teacher.get(f"class/{ada.account.pk}")
    assert "Answered: 4322 · Adding · Just now Wrong" in words(response)
    assert "gone Answered: <script>" in words(response)
    assert "<script>" not in response.text
    assert [teacher.get(p).status_code for p in ("class", "class/export/all.xlsx")] == [200, 200]


def test_a_teachers_rating_reaches_the_learner(teacher, ada):
    form = {"grade-0": "expert"}
    page = teacher.post(f"class/{ada.account.pk}/assess", form, id="adding")
    assert "You rated Ada expert in Adding." in words(page)
    assert "Your teacher rated you expert." in words(ada.get("concept", id="adding"))
    assert teacher.events == ()


def test_the_demos_class_is_labelled_and_seeded_once(course, settings):
    settings.KENLOOM_DEMO = True
    seed_demo_class()
    teacher = Visitor(accounts.enter_demo(as_teacher=True), course)
    before = teacher.get("class/export/mastery.csv")
    seed_demo_class()
    assert teacher.get("class/export/mastery.csv").content == before.content
    assert "simulated" in before["Content-Disposition"]
    assert Account.objects.count() == len(NAMES) + 1
    findings = teacher.get("class").context["findings"]
    assert findings.stuck
    assert findings.waiting
    assert max(each.last_active for each in findings.summaries) < time.time()
    for page in ("class", "class/people", findings.people[0].url):
        assert "Simulated: these learners are made up" in words(teacher.get(page))


def test_a_wrong_answer_that_many_share_is_offered_as_a_bug(teacher, classroom, course):
    for name in ("Al", "Bo", "Cy"):
        learner = Visitor(accounts.join_class(classroom, name, PASSWORD), course)
        learner.post(learner.practise("adding"), {"turn": 0, "response": "7210"})
    assert "7210 · Given by 100% of those who got it wrong" in words(
        teacher.get("class/wrong-answers")
    )
