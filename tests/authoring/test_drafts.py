import os
import subprocess
import sys

import pytest

from kenloom.authoring import concepts, drafts
from kenloom.authoring.concepts import add_concept
from kenloom.authoring.drafts import ChangedMeanwhile, draft_of
from kenloom.course import bundled_courses, load_course
from kenloom.errors import KenloomError
from kenloom.importers import import_source, uploads
from kenloom.models import BKT


def test_an_edit_on_disk_during_a_save_wins(folder):
    by_hand = "concepts: [measuring, perimeter, area]  # mine\n"

    def save():
        with draft_of(folder) as draft:
            draft.main.write_text(draft.main.read_text() + "credit: Me\n")
            (folder / "course.yaml").write_text(by_hand)

    with pytest.raises(ChangedMeanwhile):
        save()
    assert (folder / "course.yaml").read_text() == by_hand


def test_a_change_that_would_not_load_changes_nothing(folder, snapshot):
    before = snapshot()

    def save():
        with draft_of(folder) as draft:
            (draft.folder / "pages/extra.md").write_text("Fine.")
            (draft.folder / "items/more.yaml").write_text("x: {concepts: [aera]}")

    with pytest.raises(KenloomError, match=r"\nitems.more.yaml:1: There is no concept 'aera'"):
        save()
    assert snapshot() == before


def test_editors_in_several_processes_lose_nothing(folder):
    script = (
        "import sys, pathlib; from kenloom.authoring.concepts import add_concept\n"
        "print(flush=True); input()\n"
        "for n in range(6): add_concept(pathlib.Path(sys.argv[1]), f'Theirs {n}')"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, folder], bufsize=0, **pipes) as other:
        other.stdout.readline()
        other.stdin.write(b"\n")
        for n in range(12):
            concepts.add_concept(folder, f"Mine {n}")
    assert other.returncode == 0
    assert len(load_course(folder).concepts) == 3 + 6 + 12


def test_a_long_wait_for_another_editor_is_given_up(folder, monkeypatch):
    monkeypatch.setattr(drafts, "SECONDS_TO_WAIT", 0.05)
    with drafts.locked(folder), pytest.raises(KenloomError, match="still being saved"):
        concepts.add_concept(folder, "Volume")


def test_a_bundled_course_is_read_only_by_any_path(tmp_path):
    (tmp_path / "link").symlink_to(bundled_courses()[0])
    for path in (bundled_courses()[0], tmp_path / "link"):
        assert "part of Kenloom" in drafts.why_read_only(path)


def test_a_folder_that_may_not_be_written_to_is_refused(folder, snapshot, monkeypatch):
    before = snapshot()
    monkeypatch.setattr(os, "access", lambda *_: False)  # Permissions do not bind root.
    with pytest.raises(KenloomError, match="may not write"):
        concepts.add_concept(folder, "Volume")
    assert snapshot() == before


def test_pictures_survive_edits_and_uploads(folder, snapshot, tmp_path):
    picture = snapshot()["media/rectangle.svg"]
    (bank := tmp_path / "more.gift").write_text("$CATEGORY: Area\n\nNine? {#9}")
    report = uploads.import_upload(bank, folder)
    assert (report.folder, report.items["added"], report.warnings) == (folder, 1, [])
    assert snapshot()["media/rectangle.svg"] == picture


@pytest.mark.parametrize("section", ["models/refit.json", "{name: models/refit.json}"])
def test_a_course_with_a_fitted_model_can_be_edited_and_imported_into(folder, tmp_path, section):
    (folder / "models").mkdir()
    BKT().save(folder / "models" / "refit.json")
    with (folder / "course.yaml").open("a", encoding="utf-8") as settings:
        settings.write(f"\nmodel: {section}\n")
    (bank := tmp_path / "quiz.gift").write_text("::One::One? {#1}")
    added = add_concept(folder, "Angles")
    import_source(bank, folder)
    course = load_course(folder)
    assert added in course.concepts
    assert "quiz.one" in course.items
    assert course.model.file.name == "refit.json"
