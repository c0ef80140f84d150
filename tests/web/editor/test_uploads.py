import io
import zipfile
from shutil import rmtree

import pytest

from kenloom.web.catalogue import own_courses
from tests.web.editor.forms import files_of, served, upload
from tests.web.visitors import COURSE_FILES, answer, words

BANK = "$CATEGORY: Area\n\n::Square::A square of side 3? {#9}\n\n::Essay::Explain. {}\n"


def test_a_bank_becomes_a_course_and_each_question_is_accounted_for(teacher):
    report = words(teacher.post("/courses/new", {"file": upload("year-7 (1).gift", BANK)}))
    assert "1 of 2 questions came in" in report
    assert "needs a person to mark it. Essay (line 5)" in report
    assert served("year-7").folder == own_courses() / "year-7"
    assert served("year-7").title == "Year 7"


def test_a_new_course_does_not_inherit_the_records_of_one_that_is_gone(teacher):
    form = {"title": "Algebra", "starter": ""}
    teacher.post("/courses/new", form)
    answer(served("algebra"), teacher.account, next(iter(served("algebra").items)), [1])
    rmtree(own_courses() / "algebra")
    teacher.post("/courses/new", form)
    assert [folder.name for folder in own_courses().iterdir()] == ["algebra-2"]


def test_uploading_again_updates(teacher):
    teacher.post("/courses/new", {"file": upload("a.gift", BANK), "title": "Forms: 7/B"})
    again = upload("a (2).gift", BANK.replace("#9", "#10") + "\nOne? {#1}")
    report = words(teacher.post("/c/forms-7-b/edit/upload", {"file": again}))
    assert "1 updated, 1 added" in report
    course = served("forms-7-b")
    assert (course.title, [i.key.answer for i in course.items.values()]) == (
        "Forms: 7/B",
        ["10", "1"],
    )


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.gift", "Explain. {}", "Nothing in a.gift can be imported: line 1: An essay"),
        ("a.zip", "PK no archive", "a.zip is damaged"),
        ("a.pdf", "%PDF", "a.pdf holds nothing that can be imported"),
        ("a.gift", "", "That file is empty"),
        ("a.csv", "concept,prerequisite\nx,y\ny,x", "x"),
    ],
)
def test_a_failed_upload_changes_nothing(teacher, course, tmp_path, name, content, reason):
    before = files_of(course)
    for path in ("/courses/new", "edit/upload"):
        response = teacher.post(path, {"file": upload(name, content)})
        assert response.status_code == 400
        assert reason in words(response)
        assert tmp_path.parts[1] not in words(response)
    assert files_of(course) == before
    assert not list(own_courses().glob("*"))


def test_a_new_course_never_takes_the_address_of_another(teacher):
    assert "Here is a small working course" in words(teacher.post("/courses/new", {"starter": ""}))
    for title in ("SUMS", "My course!"):
        assert "already" in words(teacher.post("/courses/new", {"starter": "", "title": title}))
    assert [folder.name for folder in own_courses().iterdir()] == ["my-course"]


def test_a_bank_may_be_larger_than_any_other_request(teacher, settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 10_000
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("bank.gift", BANK)
        archive.writestr("film.mp4", bytes(3_000_000))
    response = teacher.post("/courses/new", {"file": upload("big.zip", content.getvalue())})
    assert "1 of 2 questions came in" in words(response)


def test_a_picture_is_stored_and_a_web_page_is_not(teacher):
    sent = upload("../my dot.svg", COURSE_FILES["media/dot.svg"])
    address = teacher.post("edit/picture", {"file": sent}).json()["address"]
    assert address.startswith("media/my-dot-")
    assert (served().folder / address).read_text() == COURSE_FILES["media/dot.svg"]
    refused = teacher.post("edit/picture", {"file": upload("a.png", "<html>")})
    assert (refused.status_code, "is not a PNG" in refused.json()["detail"]) == (400, True)
