"""A server that an earlier version ran must upgrade whole, in place or from its backup."""

import csv
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.formats.school import ISSUER, LAUNCHES, PASSWORD, XAPI, Application, click_of
from tests.patience import wait_until
from tests.web.lti.lms import PEER_WARNINGS, running_lms
from tests.web.people import Person
from tests.web.servers import running
from tests.web.store.conftest import cluster  # noqa: F401
from tests.web.store.sites import Site

pytestmark = PEER_WARNINGS

WAYS = ("sqlite", "postgresql", "sqlite backup", "postgresql backup", "postgresql backup anew")
STORED = sorted(file.parent.name for file in Path(__file__).parent.glob("*/seen.json"))
SCHOOLS = [(name, way) for name in STORED for way in WAYS]


def install(stored, site, way, ask):
    """Give the courses to name to `serve`, which are those that a restore did not bring."""
    if "backup" in way:
        backup = stored / "backup.zip"
        if "anew" in way:  # Upgraded on SQLite, and then moved.
            upgraded, backup = site.data.with_name("upgraded"), site.data.with_name("anew.zip")
            Site(None, shutil.copytree(stored / "data", upgraded), "").run("backup", backup)
        restored = site.run("restore", backup)
        assert restored.returncode == 0, restored.stderr
        if (site.data / "courses" / "fractions").exists():
            return ["arithmetic"]
    else:
        shutil.copytree(stored / "data", site.data)
        if site.url:
            (site.data / "kenloom.sqlite3").unlink()
            ask((stored / "postgresql.sql").read_text("utf-8"))
    return [shutil.copytree(stored / "fractions", site.course), "arithmetic"]


def move_lms(site, ask):
    """It listens on another port than when the school was stored."""
    [(was,)] = ask("SELECT replace(auth_url, '/mod/lti/auth.php', '') FROM lti_platform")
    for table, columns in {
        "lti_platform": ("auth_url", "token_url", "keys_url"),
        "lti_link": ("line_item", "line_items"),
    }.items():
        for column in columns:
            ask(f"UPDATE {table} SET {column} = replace({column}, '{was}', '{site}')")


@pytest.fixture(scope="module", params=SCHOOLS, ids=" on ".join)
def school(request, tmp_path_factory):
    (name, way), folder = request.param, tmp_path_factory.mktemp("school")
    stored = Path(__file__).parent / name
    postgresql = request.getfixturevalue("cluster") if "postgresql" in way else None
    site = Site(
        folder / "fractions", folder / "data", postgresql.new_database() if postgresql else ""
    )

    def ask(query):
        if postgresql:
            return postgresql.ask(query, site.url)
        with closing(sqlite3.connect(site.data / "kenloom.sqlite3")) as database, database:
            return database.execute(query).fetchall()

    courses, env = install(stored, site, way, ask), {"DATABASE_URL": site.url}
    with running_lms() as lms:
        move_lms(lms.site, ask)
        with running("serve", *courses, "--data", site.data, env=env) as server:
            lms.reset(server.address)
            lms.get_registration().set_iss(ISSUER)
            lms.columns["32"] = {}
            seen = json.loads((stored / "seen.json").read_text("utf-8"))
            api = Application(server.address, seen["keys"]["all"])
            yield SimpleNamespace(address=server.address, lms=lms, api=api, ask=ask, seen=seen)
            assert "Traceback" not in server.stop()


def sign_in(school, name):
    return Person(school.address).send("/sign-in", {"username": name, "password": PASSWORD})


def gradebook(teacher, course):
    sheet = teacher.open(f"/c/{course}/class/export/gradebook.csv").response.content
    return list(csv.reader(sheet.decode("utf-8-sig").splitlines()))


def holds(now, then):
    """Whether all that was given then is given now. A later version may add fields."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_every_event_and_statement_is_there_and_the_signing_key_is_the_same(school):
    for path, reply in school.seen["replies"].items():
        assert holds(school.api.get(path), reply), path
    for now, then in zip(
        school.api.get(XAPI)["statements"], school.seen["statements"], strict=True
    ):
        assert now | {"authority": then["authority"]} == then  # That is the server's address.


def test_keys_reach_as_far_as_they_did(school):
    statuses = {
        name: [
            Application(school.address, key).call("GET", f"{course}/learners").status_code
            for course in ("fractions", "capitals")
        ]
        for name, key in school.seen["keys"].items()
    }
    assert statuses == {"all": [200, 200], "fractions": [200, 403], "revoked": [401, 401]}


def test_learners_sign_in_to_their_courses_and_their_work(school):
    people = {name: sign_in(school, name) for name in ("Ada", "Bo", "Cy", "Di")}
    for learner in people.values():
        for course in ("fractions", "arithmetic"):
            learner.open(f"/c/{course}/")
    # A course that was made in the browser was open to all, until courses had owners.
    for name in ("Ada", "Bo") if "gradebook" in school.seen else people:
        assert "Lima is by the sea. ¡Sí!" in people[name].open("/c/capitals/pages/andes").words
    project = people["Ada"].open("/c/fractions/project?id=cake").words
    assert "I cut it in four. 分数" in project
    assert "Neatly cut." in project
    assert "I ate it." in people["Bo"].open("/c/fractions/project?id=cake").words


def test_a_question_that_was_left_open_can_be_finished(school):
    [(attempt,)] = school.ask("SELECT id FROM store_attempt WHERE outcome = 'open'")
    bo = sign_in(school, "Bo").open(f"/c/fractions/practice/{attempt}")
    assert "A half is smaller." in bo.words
    assert "Right" in bo.send("", {"response": "4"}).words


def test_teachers_have_their_own_classes_their_queue_and_their_edits(school):
    noether, euler = sign_in(school, "Ms Noether"), sign_in(school, "Mr Euler")
    for teacher, learners in (noether, ["Ada", "Bo"]), (euler, ["Cy"]):
        assert [row[0] for row in gradebook(teacher, "fractions")[1:]] == learners
        assert "What is half of eight?" in teacher.open("/c/fractions/edit/items").words
    assert "Ada" in noether.open("/c/fractions/class").words
    queue = noether.open("/c/fractions/class/projects").words
    assert "Bo" in queue
    edit = {"body": "Lima is by the sea. ¡Sí! Yes.", "action": "save"}
    noether.send("/c/capitals/edit/page?id=andes", edit)
    assert "Yes." in noether.open("/c/capitals/pages/andes").words


def test_the_class_has_the_work_that_it_was_set(school):
    header, *rows = gradebook(sign_in(school, "Ms Noether"), "fractions")
    if "gradebook" in school.seen:
        for then, now in zip(csv.DictReader(school.seen["gradebook"]), rows, strict=True):
            now = dict(zip(header, now, strict=True))
            assert float(now["To reach"] or 0) >= float(then["To reach"] or 0)
            for title in ("To quiz", "To project", "To read"):
                assert now[title] == then[title]
    else:
        assert header[1] == "The class’s goal"
        assert all(row[1] for row in rows)  # A blank would say that they had not begun.
        ada = sign_in(school, "Ada").open("/c/fractions/assignments")
        assert (
            "Learn Quarters" in ada.open(ada.page.select_one("main a[href*='nts/']")["href"]).words
        )
        assert "The class’s goal" not in sign_in(school, "Cy").open("/c/fractions/").words


def test_links_launch_as_the_same_people_and_no_mark_falls(school):
    accounts, before = school.ask("SELECT count(*) FROM store_account"), school.seen["grades"]
    people = {name: Person(school.address).launch(school.lms, click_of(name)) for name in LAUNCHES}
    assert school.ask("SELECT count(*) FROM store_account") == accounts
    assert "/c/capitals/" in people["Hal"].response.url
    assert "/c/arithmetic/assignments/" in people["Eve"].response.url

    ids = dict(school.ask("SELECT name, learner_id FROM store_account"))
    for name in ("Eve", "Flo"):
        school.api.post(f"arithmetic/learners/{ids[name]}/events", {"item": "add-1", "score": 0})
    school.ask("UPDATE lti_link SET revision = revision + 1")  # as `lti grades --resend` does
    wait_until(lambda: {score["userId"] for score in school.lms.scores} == set(before))
    sent = [(score["userId"], score.get("scoreGiven", -1)) for score in school.lms.scores]
    assert [(name, mark, before[name]) for name, mark in sent if mark < before[name]] == []
    marks = {row[0]: float(row[1]) for row in gradebook(people["Dr Hopper"], "arithmetic")[1:3]}
    assert marks == {name: dict(sent)[name] for name in ("Eve", "Flo")}
