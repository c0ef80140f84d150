"""Versions, stale pages and whole courses, as teachers meet them."""

import shutil

from kenloom.web.catalogue import load_error, own_courses, refresh
from kenloom.web.store.logs import count_events
from tests.web.editor.forms import form_on, save, served
from tests.web.visitors import answer, words


def test_the_history_says_who_changed_what_and_restores_it(teacher):
    save(teacher, "edit/item", {"prompt": "What is $4001 + 320$?"}, id="add")
    listed = words(teacher.get("edit/history"))
    assert "Changed the question “What is $4001 + 320$?” Ms Noether" in listed
    assert "Question $4000 + 321$ What is $4001" in words(teacher.get("edit/version", number=2))
    form = form_on(teacher.get("edit/version", number=1), "main form")
    assert "Version 1 is restored" in words(teacher.post("edit/version", form, number=1))
    assert served().items["add"].prompt == "$4000 + 321$"
    assert teacher.get("edit/version", number="9").status_code == 404


def test_a_course_that_does_not_load_can_be_restored(teacher, course):
    teacher.get("edit/history")
    (course.folder / "course.yaml").write_text("concepts: [oops")
    form = form_on(teacher.get("edit/version", number=1), "main form")
    teacher.post("edit/version", form, number=1)
    assert not load_error("sums")


def test_deleting_a_concept_from_a_stale_page_is_refused(teacher):
    teacher.post("edit", {"title": "Angles"})
    stale = form_on(teacher.get("edit/concept", id="angles"), ".removal form")
    teacher.post("edit/concept", {"action": "link", "side": "opens", "other": "Times"}, id="angles")
    assert (
        teacher.post("edit/concept", stale | {"action": "delete"}, id="angles").status_code == 409
    )
    assert "angles" in served().concepts


def test_saving_what_another_has_deleted_says_so_and_keeps_the_text(teacher):
    teacher.post("edit", {"title": "Angles"})
    for view, name, field in (("concept", "angles", "description"), ("page", "times", "body")):
        form = form_on(teacher.get(f"edit/{view}", id=name), ".removal form")
        teacher.post(f"edit/{view}", form | {"action": "delete"}, id=name)
        reply = teacher.post(f"edit/{view}", {"action": "save", field: "My words"}, id=name)
        assert reply.status_code == 409
        assert "Ms Noether deleted it" in words(reply)
        assert "My words" in words(reply)


def test_a_course_starts_empty_and_is_deleted_and_brought_back(teacher):
    assert "is empty" in words(teacher.post("/courses/new", {"empty": "", "title": "Art"}))
    for view in ("", "map", "goal", "practice", "class", "edit/items", "edit/item", "edit/history"):
        assert teacher.get(f"/c/art/{view}").status_code == 200
    teacher.post("/c/art/edit", {"title": "Colour"})
    listed = teacher.post("/c/art/edit/about", {"action": "delete"})
    assert "art" not in refresh()
    name = listed.context["deleted"][0].name
    teacher.post("/courses/new", {"undelete": name})
    assert list(served("art").concepts) == ["colour"]
    assert teacher.post("edit/about", {"action": "delete"}).status_code == 400


def test_history_follows_a_renamed_folder_and_not_a_copy(teacher):
    teacher.post("/courses/new", {"starter": "", "title": "Art"})
    answer(served("art"), teacher.account, next(iter(served("art").items)), [1])
    folder = (own_courses() / "art").rename(own_courses() / "drawing")
    assert served("drawing") is served("art")
    shutil.copytree(folder, own_courses() / "by-hand")
    teacher.post("/c/drawing/edit/about", {"action": "copy", "name": "Here"})
    who = teacher.account.learner_id
    counts = [count_events(served(name).id, who) for name in ("drawing", "by-hand", "here")]
    assert counts == [1, 0, 0]


def test_two_folders_with_one_id_are_refused(teacher):
    teacher.post("/courses/new", {"starter": "", "title": "Art"})
    shutil.copytree(own_courses() / "art", own_courses() / "one")
    (own_courses() / "art").rename(own_courses() / "two")
    assert list(refresh()) == ["sums"]
    assert "'one' and 'two' both have the id 'art'" in load_error("art")
    (own_courses() / "one/.kenloom/id.json").unlink()
    assert {name: each.folder.name for name, each in refresh().items()} == {
        "sums": "sums",
        "one": "one",
        "art": "two",
    }
