import io
import re
import zipfile
from shutil import rmtree

import pytest

from kenloom.web.catalogue import own_courses
from tests.web.editor.forms import files_of, form_on, import_file, make_course, save, served, upload
from tests.web.visitors import COURSE_FILES, answer, words

BANK = "$CATEGORY: Area\n\n::Square::A square of side 3? {#9}\n\n::Essay::Explain. {}\n"


def test_a_bank_becomes_a_course_and_each_question_is_accounted_for(teacher):
    report = words(make_course(teacher, "year-7 (1).gift", BANK))
    assert "1 of 2 questions came in" in report
    assert "can start once you publish" in report
    assert "needs a person to mark it. Essay (line 5)" in report
    assert served("year-7").folder == own_courses() / "year-7"
    assert served("year-7").title == "Year 7"


def test_a_new_course_is_looked_over_first_and_a_taken_name_does_not_lose_the_file(teacher):
    preview = teacher.post("/courses/new", {"file": upload("sums.gift", BANK)})
    for said in ("A square of side 3?", "needs a person to mark it"):
        assert said in words(preview)
    refused = teacher.post("/courses/new", form_on(preview, "#choices"))
    assert "“sums” already" in words(refused)
    assert not list(own_courses().glob("*"))
    teacher.post("/courses/new", form_on(refused, "#choices") | {"title": "Area"})
    assert len(served("area").items) == 1


def test_a_new_course_does_not_inherit_the_records_of_one_that_is_gone(teacher):
    form = {"title": "Algebra", "starter": ""}
    teacher.post("/courses/new", form)
    answer(served("algebra"), teacher.account, next(iter(served("algebra").items)), [1])
    rmtree(own_courses() / "algebra")
    teacher.post("/courses/new", form)
    assert [folder.name for folder in own_courses().iterdir()] == ["algebra-2"]


def test_uploading_again_updates(teacher):
    make_course(teacher, "a.gift", BANK, title="Forms: 7/B")
    again = BANK.replace("#9", "#10") + "\nOne? {#1}"
    report = words(import_file(teacher, "a (2).gift", again, "/c/forms-7-b/edit/upload"))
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


def test_courses_that_nobody_named_do_not_clash(teacher):
    for _ in range(2):
        teacher.post("/courses/new", {"empty": ""})
        teacher.post("edit/about", {"action": "copy"})
    preview = teacher.post("/courses/new", {"pasted": "1. What is 2 + 2?\nAntwort: 4"})
    teacher.post("/courses/new", form_on(preview, "#choices"))
    names = ("my-course", "my-course-2", "sums-copy", "sums-copy-2")
    assert [served(name).title for name in names] == [
        *("My course", "My course 2", "Sums (copy)", "Sums (copy) 2")
    ]
    pasted = served("my-course-3")
    assert [concept.title for concept in pasted.concepts.values()] == ["My course 3"]
    assert [item.key.grade("4").score for item in pasted.items.values()] == [1]


def test_a_bank_may_be_larger_than_any_other_request(teacher, settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 10_000
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("bank.gift", BANK)
        archive.writestr("film.mp4", bytes(3_000_000))
    response = make_course(teacher, "big.zip", content.getvalue())
    assert "1 of 2 questions came in" in words(response)


def test_a_picture_is_stored_and_a_web_page_is_not(teacher):
    sent = upload("../my dot.svg", COURSE_FILES["media/dot.svg"])
    address = teacher.post("edit/picture", {"file": sent}).json()["address"]
    assert address.startswith("media/my-dot-")
    assert (served().folder / address).read_text() == COURSE_FILES["media/dot.svg"]
    refused = teacher.post("edit/picture", {"file": upload("a.png", "<html>")})
    assert (refused.status_code, "is not a PNG" in refused.json()["detail"]) == (400, True)


SUMS = "question,answer,concept\n" + "".join(
    f"What is {n} + {n}?,{2 * n},Sums\n" for n in range(1, 6)
)


def test_a_preview_changes_nothing_and_its_ticks_are_followed(teacher, course):
    import_file(teacher, "sums.csv", SUMS)
    save(teacher, "edit/item", {"prompt": "Double 1?"}, id="sums.what-is-1-1")
    edited = SUMS.replace(",4,", ",40,").replace("What is 3", "Now what is 3")
    edited = edited.replace("What is 5 + 5?,10", "Name a prime.,7") + "Explain.,,Sums\n,9,Sums"
    before = files_of(course)
    preview = teacher.post("edit/upload", {"file": upload("sums.csv", edited)})
    assert files_of(course) == before
    for heading in ("Added", "Changed: 1", "Possibly the same: 1", "made here: 1", "the file: 1"):
        assert heading in words(preview)
    assert "Answer 4 40" in words(preview)
    assert "Left out, and why" in words(preview)
    assert "1 with no answer" in words(preview)

    form = form_on(preview, "#choices")
    assert len(form["take"]) == 2
    every = re.findall(r'name="take" value="(\d+)"', preview.text)
    report = teacher.post("edit/upload", form | {"take": every[1:]})
    brought = {i.prompt: i.key.answer for i in served().items.values() if i.id.startswith("sums.")}
    assert brought == {
        "What is 1 + 1?": "2",
        "What is 2 + 2?": "4",
        "Now what is 3 + 3?": "6",
        "What is 4 + 4?": "8",
        "Name a prime.": "7",
    }
    address = report.redirect_chain[-1][0]
    assert address in teacher.get("edit/upload").text
    assert "Left as it was" in words(teacher.get(address))


def test_a_preview_that_is_out_of_date_is_shown_afresh(teacher):
    import_file(teacher, "sums.csv", SUMS)
    preview = teacher.post("edit/upload", {"file": upload("sums.csv", SUMS.replace(",4,", ",5,"))})
    save(teacher, "edit/item", {"prompt": "Double 2?"}, id="sums.what-is-2-2")
    again = teacher.post("edit/upload", form_on(preview, "#choices"))
    assert "nothing was imported" in words(again)
    assert "made here: 1" in words(again)
    assert served().items["sums.what-is-2-2"].prompt == "Double 2?"


@pytest.mark.parametrize("path", ["/courses/new", "edit/upload"])
def test_unknown_headings_are_asked_about(teacher, tmp_path, path):
    sent = {"file": upload("quiz.csv", "Frage,Antwort\nZwei und zwei?,4\n"), "title": "Quiz"}
    asked = teacher.post(path, sent)
    assert "Zwei und zwei?" in words(asked)
    assert tmp_path.parts[1] not in words(asked)
    form = form_on(asked, "#unclear")
    first, second = (name for name in form if name.startswith("reply-"))
    reply = teacher.post(path, form | {first: "question", second: "answer"})
    reply = teacher.post(path, form_on(reply, "#choices"))
    assert "The question came in" in words(reply)


@pytest.mark.parametrize(
    ("browser", "language"),
    [("de-DE,de", "de"), ("es-MX,es", "es-mx"), ("fr", "fr"), ("en-GB", "en"), ("x-y", "en")],
)
def test_a_new_course_is_in_its_teachers_language(teacher, browser, language):
    teacher.client.defaults["HTTP_ACCEPT_LANGUAGE"] = browser
    make_course(teacher, "a.gift", BANK)
    teacher.post("/courses/new", {"title": "b", "empty": ""})
    teacher.post("/courses/new", {"title": "c", "starter": ""})
    import_file(teacher, "a.gift", BANK)
    languages = [served(name).language for name in ("a", "b", "c", "sums")]
    assert languages == [language, language, "en", "en"]
