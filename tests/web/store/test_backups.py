import json
from zipfile import ZipFile

import pytest
from django.core.management import call_command

from kenloom.errors import KenloomError
from kenloom.web.installation.models import Installation
from kenloom.web.store.backups import restore_backup, write_backup
from kenloom.web.store.keys import create_key
from kenloom.web.store.models import Account
from tests.web.teacher.test_assignments import set_work, sheet
from tests.web.teacher.test_quizzes import quiz, sit
from tests.web.visitors import Visitor

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def backup(pupils, settings, tmp_path):
    create_key("game")
    Installation.objects.create()
    settings.KENLOOM_DATA = tmp_path / "old"
    (own := tmp_path / "old/courses/größen").mkdir(parents=True)
    (own / "course.yaml").write_text("title: Sizes")
    write_backup(path := tmp_path / "backup.zip")
    return path


@pytest.fixture
def start_afresh(settings, tmp_path):
    def start():
        call_command("flush", interactive=False, verbosity=0, inhibit_post_migrate=True)
        Installation.objects.create()
        settings.KENLOOM_DATA = tmp_path / "new"

    return start


def test_a_restore_brings_back_every_row_and_course(backup, every_row, start_afresh, tmp_path):
    before = every_row()
    start_afresh()
    restore_backup(backup)
    after = every_row()
    for table in before:
        if not table.startswith(("auth_", "django_")):
            assert after[table] == before[table], table
    assert (tmp_path / "new/courses/größen/course.yaml").read_text() == "title: Sizes"
    assert backup.stat().st_mode & 0o77 == 0
    highest = Account.objects.latest("pk").pk
    assert Account.objects.create(username="new").pk > highest


def test_a_restore_gives_nobody_the_number_of_someone_whom_the_backup_lacks(backup, start_afresh):
    late = Account.objects.create(username="joined after the backup").pk
    start_afresh()
    restore_backup(backup)
    assert Account.objects.create(username="new").pk > late


def test_a_restore_overwrites_nothing_and_a_damaged_backup_changes_nothing(
    backup, every_row, start_afresh, tmp_path
):
    with pytest.raises(KenloomError, match="data here already"):
        restore_backup(backup)
    start_afresh()
    empty, whole = every_row(), backup.read_bytes()
    other_version = json.dumps({"version": "9.9", "migrations": {"store": "9999_later"}})
    damages = [
        ("tables/xapi_kept.jsonl", "[1, 2]\n", "nothing was restored"),
        ("tables/store_log.jsonl", "", "nothing was restored"),
        ("tables/store_account.jsonl", None, "nothing was restored"),
        ("kenloom-backup.json", other_version, "made by Kenloom 9.9"),
    ]
    for member, content, message in damages:
        with ZipFile(backup) as good, ZipFile(bad := tmp_path / "bad.zip", "w") as archive:
            for name in good.namelist():
                if (kept := content if name == member else good.read(name)) is not None:
                    archive.writestr(name, kept)
        with pytest.raises(KenloomError, match=message):
            restore_backup(bad)
    bad.write_bytes(whole[: len(whole) // 2])
    with pytest.raises(KenloomError, match="not a Kenloom backup"):
        restore_backup(bad)
    assert every_row() == empty
    assert not list((tmp_path / "new").iterdir())


def test_a_backup_replaces_an_earlier_one_but_no_other_file(backup, tmp_path):
    Account.objects.create(username="new")
    assert write_backup(backup)["Account"] == 4
    (notes := tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(KenloomError, match="not an earlier backup"):
        write_backup(notes)
    assert notes.read_text() == "mine"


def test_a_restore_brings_back_assignments_quizzes_and_marks(
    teacher, ada, every_row, start_afresh, settings, tmp_path
):
    Installation.objects.create()
    settings.KENLOOM_DATA = tmp_path / "old"
    sit(ada, address := quiz(teacher, learners=ada.account.pk), "4321")
    teacher.post(f"class/{address}/learners/{ada.account.pk}", {"comment": "Größer"})
    set_work(teacher, "read")
    ada.get("pages/adding")
    marks, before = sheet(teacher), every_row()
    write_backup(path := tmp_path / "backup.zip")
    start_afresh()
    restore_backup(path)
    for table in (
        "assignment",
        "assignment_learners",
        "quizsitting",
        "markadjustment",
        "keptprogress",
    ):
        assert every_row()[f"store_{table}"] == before[f"store_{table}"] != set(), table
    assert sheet(Visitor(teacher.account, teacher.course)) == marks
