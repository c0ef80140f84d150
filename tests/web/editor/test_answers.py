import pytest

from tests.web.editor.forms import form_on, save, served
from tests.web.visitors import words

PASTED = "1. Half of 18?\n2. Which is odd?\na) 4\nb) 7\n3. Simplify\na) y+y\nb) 4y-y\n4. Why?"


@pytest.fixture
def page(teacher):
    preview = teacher.post("edit/upload", {"pasted": PASTED})
    assert "Fill in the answers" in words(teacher.post("edit/upload", form_on(preview, "#choices")))
    return form_on(teacher.get("edit/answers"), "#answers")


def pasted_items():
    return [item for name, item in served().items.items() if name.startswith("pasted")]


def test_pasted_questions_get_their_answers_on_one_page(teacher, page):
    assert (pasted_items(), "4 questions have no answer" in words(teacher.get("edit"))) == (
        [],
        True,
    )
    done = teacher.post("edit/answers", page | {"answer": ["9", "B", "a) 2y b) 3y", ""]})
    assert "4 questions can now be asked" in words(done)
    assert sorted(item.key.answer for item in pasted_items()) == ["2y", "3y", "7", "9"]
    assert [draft.prompt for draft in served().drafts.values()] == ["Why?"]


def test_one_bad_answer_saves_nothing_and_keeps_what_was_typed(teacher, page):
    typed = ["9", "d", "", ""]
    refused = teacher.post("edit/answers", page | {"answer": typed})
    assert "'d', is not one of its options" in words(refused)
    assert (form_on(refused, "#answers")["answer"], pasted_items()) == (typed, [])


def test_an_answer_does_not_replace_one_given_meanwhile(teacher, page):
    save(teacher, "edit/item", {"kind": "number", "answers-text": "9"}, id=page["id"][0])
    refused = teacher.post("edit/answers", page | {"answer": ["8", "", "", ""]})
    assert "changed while you were editing" in words(refused)
    assert [item.key.answer for item in pasted_items()] == ["9"]


@pytest.mark.parametrize("at", [0, 1])
def test_a_draft_can_be_reworded_and_stay_a_draft(teacher, page, at):
    save(teacher, "edit/item", {"prompt": "Reworded?"}, id=page["id"][at])
    assert served().drafts[page["id"][at]].prompt == "Reworded?"


def test_a_draft_can_be_deleted(teacher, page):
    name = page["id"][1]
    teacher.post(
        "edit/item", form_on(teacher.get("edit/item", id=name)) | {"action": "delete"}, id=name
    )
    assert len(served().drafts) == 3
    assert teacher.get("edit/history").status_code == 200
