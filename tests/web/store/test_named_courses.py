"""Courses that are named to `serve` are known to the commands that have only the data folder."""

import shutil
import subprocess
from zipfile import ZipFile

import pytest
import urllib3

from kenloom.web.named_courses import named_courses, note_named_courses
from kenloom.web.store.backups import write_backup
from tests.web.servers import KENLOOM, running


def kenloom(*arguments):
    return subprocess.run([*KENLOOM, *arguments], capture_output=True, text=True, check=True)


def test_a_named_course_is_backed_up_and_a_key_opens_several(course_folder, tmp_path, monkeypatch):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    sums, data = shutil.copytree(course_folder, tmp_path / "sums"), ["--data", tmp_path / "data"]
    with running("serve", sums, "arithmetic", *data):
        (sums / "pages/times.md").write_text("---\nteaches: [times]\n---\n# Edited\n")
    courses = [f"--course={name}" for name in ("sums", "arithmetic", "smus")]
    made = kenloom("key", "create", *courses, *data)
    assert made.stderr.count("Warning") == 1
    assert "'smus'" in made.stderr
    assert "Did you mean 'sums'" in made.stderr
    assert f"sums, from {sums}" in kenloom("backup", tmp_path / "all.zip", *data).stdout
    shutil.rmtree(sums)
    assert "left out" in kenloom("backup", tmp_path / "less.zip", *data).stderr

    kenloom("restore", tmp_path / "all.zip", "--data", tmp_path / "new")
    assert [each.name for each in (tmp_path / "new/courses").iterdir()] == ["sums"]
    assert "# Edited" in (tmp_path / "new/courses/sums/pages/times.md").read_text()
    shutil.copytree(course_folder, tmp_path / "new/courses/other")
    with running("serve", "arithmetic", "--data", tmp_path / "new") as server:
        key = {"Authorization": f"Bearer {made.stdout.strip()}"}
        with urllib3.PoolManager(headers=key) as http:
            statuses = [
                http.request("GET", f"{server.address}/api/v1/courses/{name}").status
                for name in ("sums", "arithmetic", "other")
            ]
    assert statuses == [200, 200, 403]


@pytest.mark.django_db(transaction=True)
def test_a_backup_takes_the_course_alone_and_loses_no_namesake(settings, tmp_path):
    sums = tmp_path / "sums"
    settings.KENLOOM_DATA = sums / "data"
    kept = ["course.yaml", "media/files.zip"]
    others = [".git/HEAD", "env/pyvenv.cfg", "monday.zip", "data/courses/sums/course.yaml"]
    for name in kept + others:
        (sums / name).parent.mkdir(parents=True, exist_ok=True)
        (sums / name).touch()
    own = [sums / "data/courses/sums"]
    note_named_courses([sums], own)
    write_backup(tmp_path / "backup.zip")
    with ZipFile(tmp_path / "backup.zip") as archive:
        assert {name for name in archive.namelist() if name.startswith("courses/")} == {
            "courses/.replaced/sums/course.yaml",
            *(f"courses/sums/{name}" for name in kept),
        }
    note_named_courses([], own)
    assert named_courses() == {}
