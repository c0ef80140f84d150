import shutil

import pytest

from kenloom.authoring import concepts, courses, documents, history, items
from kenloom.authoring.drafts import ChangedMeanwhile, changes_by
from kenloom.authoring.versions import all_versions, version_numbers
from kenloom.course import load_course
from kenloom.course.identity import keep_id
from kenloom.errors import KenloomError
from kenloom.models import BKT


def restore(folder, number):
    return history.restore(folder, number, history.catch_up(folder)[0])


def test_each_version_says_who_changed_what(folder):
    with changes_by("Emmy"):
        concepts.add_concept(folder, "Volume")
    page = folder / "pages/area.md"
    page.write_text(page.read_text() + "More.\n")
    with changes_by("Sofia"):
        concepts.remove_concept(folder, "volume")
    told = [(v.by, v.note, [c[:3] for c in v.changes]) for v in all_versions(folder)]
    assert told == [
        ("Sofia", "", [("concept", "volume", "deleted")]),
        ("", "Edited in the course’s files", [("page", "area", "changed")]),
        ("Emmy", "", [("concept", "volume", "added")]),
        ("", "As it was at first", []),
    ]


def test_restoring_gives_the_same_bytes_and_retires_what_came_later(folder, snapshot):
    first, item = snapshot(), next(iter(load_course(folder).items))
    added = items.add_item(folder, {"concepts": ["area"], "prompt": "One?", "number": "1"})
    items.remove_item(folder, item, None, faulty=True)
    documents.remove_document(folder, "project", "garden", None)
    assert restore(folder, 1).note == "Restored version 1"
    assert {name: content for name, content in snapshot().items() if name[0] != "."} == first
    assert load_course(folder).retired_items[added].concepts == ("area",)
    assert list(load_course(folder).retired_items) == [added]

    restore(folder, 4)
    course = load_course(folder)
    assert (added in course.items, course.retired_items[item].concepts) == (True, ())
    assert list(course.retired_projects) == ["garden"]
    assert restore(folder, 4) is None


def test_a_restore_from_a_stale_page_is_refused(folder):
    concepts.add_concept(folder, "Volume")
    concepts.add_concept(folder, "Angles")
    with pytest.raises(ChangedMeanwhile):
        history.restore(folder, 1, latest=2)


def test_a_course_that_was_broken_by_hand_is_restored_and_the_edit_is_kept(folder):
    concepts.add_concept(folder, "Volume")
    (folder / "course.yaml").write_text("concepts: [oops")
    restore(folder, 2)
    assert "volume" in load_course(folder).concepts
    assert version_numbers(folder) == [4, 3, 2, 1]
    with pytest.raises(KenloomError, match="not valid YAML"):
        restore(folder, 3)


def test_a_refit_is_a_version_even_once_its_file_is_lost(folder):
    file = courses.adopt_model(folder, BKT())
    assert load_course(folder).model.file == file
    restore(folder, 1)
    assert load_course(folder).model.file is None
    file.unlink()
    restore(folder, 2)
    assert load_course(folder).model.name == "bkt"


def test_a_moved_course_keeps_its_id_and_a_copy_does_not(folder):
    keep_id(folder, "shapes")
    copy = shutil.copytree(folder, folder.with_name("next-year"))
    assert load_course(copy).id == "next-year"
    keep_id(copy, "next-year")
    renamed = folder.rename(folder.with_name("geometry"))
    assert [load_course(each).id for each in (renamed, copy)] == ["shapes", "next-year"]
