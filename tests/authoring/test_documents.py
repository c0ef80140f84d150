from dataclasses import replace

import pytest

from kenloom.authoring import documents
from kenloom.authoring.documents import Document, read_document
from kenloom.authoring.drafts import ChangedMeanwhile, version_of
from kenloom.authoring.existing import Existing
from kenloom.course import load_course


def change(folder, kind, name, **changes):
    opened = read_document(Existing(folder), kind, name)
    documents.save_document(folder, kind, name, replace(opened, **changes), version_of(opened))


def test_saving_without_a_change_writes_nothing(folder, snapshot):
    before = snapshot()
    change(folder, "page", "area")
    change(folder, "project", "garden")
    assert snapshot() == before


def test_a_title_is_changed_where_it_is_written(folder):
    before = (folder / "pages/area.md").read_text()
    change(folder, "page", "area", title="Covering")
    assert (folder / "pages/area.md").read_text() == before.replace("# Area", "# Covering")


@pytest.mark.parametrize(
    "text",
    ["Words.", "## Deep\n\nWords.", "# Top", "---\ntitle: Top\n---\n# Top\nWords.", ""],
)
@pytest.mark.parametrize(
    "changes", [{"title": "C# **now** #"}, {"body": "## New\n\n---\n\nText"}, {"teaches": ()}]
)
def test_a_page_becomes_what_its_form_says(folder, text, changes):
    (folder / "pages/perimeter.md").write_text(text)
    before = load_course(folder).pages["perimeter"]
    change(folder, "page", "perimeter", **changes)
    assert load_course(folder).pages["perimeter"] == replace(before, **changes)


def test_weights_are_changed_in_place(folder):
    before = (folder / "projects/garden.md").read_text()
    change(folder, "project", "garden", weights={"perimeter": "10", "area": "60"})
    assert (folder / "projects/garden.md").read_text() == before.replace("40", "10")


def test_a_project_in_the_course_file_is_edited_there(folder):
    with (folder / "course.yaml").open("a") as file:
        file.write("projects:\n  shed: {concepts: [area, perimeter]}\n")
    change(folder, "project", "shed", weights={"area": "3", "perimeter": "1"}, body="Build\nit.")
    shed = load_course(folder).projects["shed"]
    assert (shed.concepts, shed.body) == ({"area": 75, "perimeter": 25}, "Build\nit.")


def test_a_new_page_replaces_no_other(folder):
    name = documents.add_document(folder, "page", Document("../Area", "More."))
    page = load_course(folder).pages[name]
    assert (name, page.title, page.teaches) == ("area-2", "../Area", ())


def test_a_removed_page_leaves_the_pages_related_to_it(folder):
    version = version_of(read_document(Existing(folder), "page", "perimeter"))
    with pytest.raises(ChangedMeanwhile):
        documents.remove_document(folder, "page", "perimeter", "stale")
    documents.remove_document(folder, "page", "perimeter", version)
    assert [(page.id, page.related) for page in load_course(folder).pages.values()] == [
        ("area", ())
    ]
