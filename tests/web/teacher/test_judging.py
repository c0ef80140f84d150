import pytest

from kenloom.web.store import accounts
from tests.web.editor.forms import form_on
from tests.web.visitors import PASSWORD, answer, words

SHOP = "shop/1?"


def open_first(teacher):
    submission = teacher.get("class/projects").context["rows"][0][0]
    form = {"seen": submission.handed_in.isoformat(), "grade-1": "advanced"}
    return f"class/projects/{submission.pk}", form


def test_a_project_is_handed_in_judged_and_counted(teacher, ada):
    ada.post("project", {"work": "<b>My shop</b>"}, id=SHOP)
    assert "Judge 1 project" in words(teacher.get("class"))
    address, form = open_first(teacher)
    assert "&lt;b&gt;My shop" in teacher.get(address).text
    assert "Nothing was saved" in words(teacher.post(address, form | {"grade-1": ""}))
    assert "Nothing is waiting" in words(teacher.post(address, form | {"comment": "Neat."}))
    teacher.post(address, form | {"comment": "Neat."})
    assert [(e.concept, e.grade, e.by) for e in ada.events] == [("times", "advanced", "teacher")]
    assert "What your teacher says Times Advanced Neat." in words(ada.get("project", id=SHOP))


def test_work_that_the_teacher_has_not_read_stays_in_the_queue(teacher, ada):
    ada.post("project", {"work": "First"}, id=SHOP)
    address, form = open_first(teacher)
    ada.post("project", {"work": "Second"}, id=SHOP)
    assert "New work was handed in" in words(teacher.post(address, form))
    assert ada.events == ()
    assert "Judge 1 project" in words(teacher.get("class"))


def test_empty_or_endless_work_is_refused(teacher, ada):
    for work in (" ", "x" * 20_001):
        assert "Nothing was handed in" in words(ada.post("project", {"work": work}, id=SHOP))


@pytest.mark.parametrize("again", ["https://example.org/shop", "Better work"])
def test_handing_in_again_rejoins_the_queue_and_keeps_the_feedback(teacher, ada, again):
    ada.post("project", {"work": "https://example.org/shop"}, id=SHOP)
    address, form = open_first(teacher)
    teacher.post(address, form | {"comment": "Neat."})
    page = ada.post("project", {"work": again}, id=SHOP)
    assert "What your teacher said last time Times Advanced Neat." in words(page)
    assert "Judge 1 project" in words(teacher.get("class"))
    teacher.post(*open_first(teacher))
    assert [event.grade for event in ada.events] == ["advanced", "advanced"]


def test_a_judgement_saved_again_counts_once_as_it_now_stands(teacher, ada):
    ada.post("project", {"work": "My shop"}, id=SHOP)
    address, _ = open_first(teacher)
    for grade in ("advanced", "advanced", "novice", "advanced"):
        teacher.post(address, form_on(teacher.get(address), ".judging") | {"grade-1": grade})
        assert [(event.concept, event.grade) for event in ada.events] == [("times", grade)]


def test_a_hand_in_is_work_and_reading_is_not(teacher, ada):
    ada.get("pages/adding")
    assert "No work this week Ada" in words(teacher.get("class"))
    ada.post("project", {"work": "Mine"}, id=SHOP)
    assert "Everyone has answered or handed in" in words(teacher.get("class"))


def test_the_share_right_is_of_the_answers_that_it_counts(teacher, ada, classroom, course):
    answer(course, ada.account, "add", [1, 1, 1])
    answer(course, accounts.join_class(classroom, "Bo", PASSWORD), "add", [0])
    assert "75% in 4 answers" in words(teacher.get("class"))


def test_a_learner_is_told_of_a_judgement_which_clearing_a_rating_spares(teacher, ada):
    ada.post("project", {"work": "Mine"}, id=SHOP)
    assert "Your teacher judged" not in words(ada.get())
    teacher.post(*open_first(teacher))
    assert "Your teacher judged Shop" in words(ada.get())
    page = f"class/{ada.account.pk}/assess"
    assert 'name="clear"' in teacher.post(page, {"grade-0": "expert"}, id="times").text
    assert 'name="clear"' not in teacher.post(page, {"clear": ""}, id="times").text
    assert [event.grade for event in ada.events] == ["advanced"]
