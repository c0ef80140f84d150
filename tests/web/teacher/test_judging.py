import pytest

from tests.web.editor.forms import form_on
from tests.web.visitors import words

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
