"""Stores what the installed Kenloom writes, for every later version to open.

    python -m tests.formats.make tests/formats/2

It runs a small school on a real server, through its pages, API, LTI and xAPI, and keeps the data
folder, a backup, a dump of the same on PostgreSQL, and in seen.json what the server showed.
`1-school` was made in this way with the first release installed.
"""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import chain, repeat
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import kenloom
from tests.formats.school import ISSUER, LAUNCHES, PASSWORD, XAPI, Application, click_of
from tests.patience import wait_until
from tests.web.lti.lms import CLIENT, DEPLOYMENT, running_lms
from tests.web.people import Person
from tests.web.servers import KENLOOM, running
from tests.web.store.clusters import find_pg_ctl, running_cluster

FIRST = Path(__file__).parent / "1"
HAS_ASSIGNMENTS = hasattr(kenloom.Learner, "next_tasks")
BANK = "$CATEGORY: Capitals\n\n::peru::Capital of Peru? {=Lima}\n\n::mali::Of Mali? {=Bamako}\n"


def command(*arguments, database=""):
    env = os.environ | {"DATABASE_URL": database}
    return subprocess.check_output([*KENLOOM, *map(str, arguments)], env=env, text=True).strip()


def rows(data, query):
    with closing(sqlite3.connect(data / "kenloom.sqlite3")) as database:
        return database.execute(query).fetchall()


def start_classes(server, data):
    """Ms Noether teaches Ada and Bo. Mr Euler teaches Cy, and Di, whom he then removes."""
    people = {name: Person(server.address) for name in ("Ms Noether", "Mr Euler")}
    noether, euler = people.values()
    noether.send(server.setup_link, {"name": "Ms Noether", "password": PASSWORD})
    noether.send("/c/fractions/class/people", {"share": []})
    code = noether.response.text.partition("/welcome/")[2].replace('"', "<").partition("<")[0]
    euler.send(f"/welcome/{code}", {"name": "Mr Euler", "password": PASSWORD})
    codes = rows(data, "SELECT code FROM store_classroom ORDER BY id")
    for name, (code,) in zip(
        ("Ada", "Bo", "Cy", "Di"), sorted(codes * 2, key=codes.index), strict=True
    ):
        fields = {"code": code, "name": name, "password": PASSWORD}
        people[name] = Person(server.address).send("/join", fields)
    [(di,)] = rows(data, "SELECT id FROM store_account WHERE name = 'Di'")
    post(euler, f"/c/fractions/class/{di}/remove", sure="on")
    return people


def post(person, path, **fields):
    token = {"csrfmiddlewaretoken": person.session.cookies["csrftoken"]}
    person.session.post(person.address + path, fields | token).raise_for_status()


def write_courses(noether):
    noether.send("/courses/new", files={"file": ("Capitals.gift", BANK)})
    if HAS_ASSIGNMENTS:
        noether.send("", {"ticket": noether.page.select_one("[name=ticket]")["value"]})
        noether.send("/c/capitals/sharing", {"publish": "", "class": "1"})
    edits = {
        "/c/capitals/edit/page": {"title": "Andes", "body": "Lima is by the sea. ¡Sí!"},
        "/c/fractions/edit/item?id=half": {"prompt": "What is half of eight?"},
    }
    for path, fields in edits.items():
        noether.send(path, fields | {"action": "save"})


def set_work(noether):
    if not HAS_ASSIGNMENTS:
        post(noether, "/c/fractions/class/goal?id=quarters")
        return
    kinds = {"reach": "quarters", "project": "cake", "quiz": "quarters", "read": "halves"}
    for kind, target in kinds.items():
        fields = {"targets": target, "title": f"To {kind}", "opens_day": "2026-01-01"}
        more = {"questions": 2, "shows": "answers"} if kind == "quiz" else {}
        noether.send(f"/c/fractions/class/assignments/new?kind={kind}", fields | more)


def do_work(people):
    ada, bo = people["Ada"], people["Bo"]
    if HAS_ASSIGNMENTS:
        post(ada, "/c/fractions/assignments/3/begin")
        for place in (1, 2):  # She answers the typed one, and leaves the choice.
            if not ada.open(f"/c/fractions/assignments/3/{place}").page.select("[type=radio]"):
                ada.send("", {"response": "2x"})
        post(ada, "/c/fractions/assignments/3/hand-in")
    for learner, response in (ada, "4"), (bo, "16"), (people["Di"], "4"):
        learner.open("/c/fractions/pages/halves")
        learner.send("/c/fractions/practice?concept=halves", {"response": response})
    ada.send("/c/fractions/project?id=cake", {"work": "I cut it in four. 分数"})
    bo.send("/c/fractions/project?id=cake", {"work": "I ate it."})
    verdict = {"grade-0": "expert", "grade-1": "advanced", "comment": "Neatly cut."}
    people["Ms Noether"].send("/c/fractions/class/projects/1", verdict)


def work_from_lms(server, lms, data, application):
    """Flo stops at her first marks, which a model that counts her hinted misses does not give."""
    for name in LAUNCHES:
        Person(server.address).launch(lms, click_of(name))
    ids = dict(rows(data, "SELECT name, learner_id FROM store_account"))
    for name, goal, enough in ("Eve", "multiplication", 3), ("Flo", "multiplication", 1):
        learner = f"arithmetic/learners/{ids[name]}"
        for miss in chain([name == "Flo"] * 4, repeat(False)):
            beliefs = application.get(f"{learner}/beliefs").values()
            task = application.get(f"{learner}/next?goal={goal}")
            if not task or sum(each["status"] == "known" for each in beliefs) >= enough:
                break
            answer = {field: task[field] for field in ("item", "difficulty")}
            answer |= {"score": int(not miss), "hinted": miss}
            application.post(f"{learner}/events", answer)
    application.post(f"fractions/learners/{ids['Gus']}/events", {"item": "half", "score": 1})
    owed = """SELECT 1 FROM lti_grade g JOIN store_log l USING (learner_id)
        WHERE g.length < l.length OR g.score IS NULL"""
    wait_until(lambda: not rows(data, owed))
    return {score["userId"]: score["scoreGiven"] for score in lms.scores}


def send_statements(application, learner_id):
    actor = {"account": {"homePage": "urn:kenloom:learners", "name": learner_id}}
    ids = [str(uuid4()) for _ in range(3)]
    verb = "http://adlnet.gov/expapi/verbs/"
    answered = {
        "actor": actor,
        "verb": {"id": verb + "answered"},
        "object": {"id": "urn:kenloom:course:fractions:item:cutting"},
    }
    voiding = {
        "verb": {"id": verb + "voided"},
        "object": {"objectType": "StatementRef", "id": ids[0]},
    }
    statements = [
        answered | {"id": ids[0], "result": {"success": False}},
        answered | {"id": ids[1], "result": {"success": True}},
        answered | voiding | {"id": ids[2]},
    ]
    for statement in statements:
        application.post(XAPI, statement)


def run_school(folder, lms):
    data, fractions = folder / "data", shutil.copytree(FIRST / "fractions", folder / "fractions")
    ids = ["--client-id", CLIENT, "--deployment", DEPLOYMENT, "--issuer", ISSUER]
    command("lti", "add", lms.site, "--moodle", *ids, "--data", data)
    limits = {"all": [], "fractions": ["--course", "fractions"], "revoked": []}
    keys = {name: command("key", "create", *more, "--data", data) for name, more in limits.items()}
    command("key", "revoke", keys["revoked"].split("_")[1], "--data", data)
    with running("serve", fractions, "arithmetic", "--data", data) as server:
        lms.reset(server.address)
        lms.get_registration().set_iss(ISSUER)
        lms.columns["32"] = {}
        application, people = Application(server.address, keys["all"]), start_classes(server, data)
        write_courses(people["Ms Noether"])
        set_work(people["Ms Noether"])
        do_work(people)
        application.post("fractions/learners/player-1/events", {"item": "cutting", "score": 0.5})
        [(cy,)] = rows(data, "SELECT learner_id FROM store_account WHERE name = 'Cy'")
        send_statements(application, cy)
        seen = {"keys": keys, "grades": work_from_lms(server, lms, data, application)}
        for course in ("fractions", "arithmetic"):  # This stores the dashboard's cache.
            people["Ms Noether"].open(f"/c/{course}/class")
        logs = rows(data, "SELECT course, learner_id FROM store_log")
        paths = [f"{course}/learners/{learner}/events?limit=1000" for course, learner in logs]
        seen["replies"] = {path: application.get(path) for path in [*paths, "/lti/keys"]}
        seen["statements"] = application.get(XAPI)["statements"]
        if HAS_ASSIGNMENTS:
            sheet = people["Ms Noether"].open("/c/fractions/class/export/gradebook.csv")
            seen["gradebook"] = sheet.response.content.decode("utf-8-sig").splitlines()
    return seen


def store_school(out):
    with TemporaryDirectory() as scratch, running_lms() as lms, running_cluster() as cluster:
        folder, url = Path(scratch), cluster.new_database()
        seen = run_school(folder, lms)
        (out / "seen.json").write_text(json.dumps(seen, indent=1) + "\n")
        command("backup", out / "backup.zip", "--data", folder / "data")
        command("restore", out / "backup.zip", "--data", folder / "restored", database=url)
        dump = [Path(find_pg_ctl()).with_name("pg_dump"), "--inserts", "--no-owner", url]
        lines = subprocess.check_output(dump, text=True).splitlines(keepends=True)
        sql = (line for line in lines if line.strip() and not line.startswith(("--", "\\")))
        (out / "postgresql.sql").write_text("".join(sql))
        rows(folder / "data", "VACUUM")
        passing = shutil.ignore_patterns("*lock", ".gitignore", "named-courses.json", "uploads")
        for name in ("data", "fractions"):
            shutil.copytree(folder / name, out / name, ignore=passing)


def store_library_files(out):
    """The first release's learner, and models fitted to its answers, as this version saves them."""
    course = kenloom.load_course(out / "fractions")
    ada = kenloom.Learner.load(FIRST / "ada.json", course)
    ada.answer("half", score=1.0, seconds=12.5, at=ada.events[-1].at + 60)
    ada.save(out / "ada.json")
    predictions = {}
    for name in ("filter", "bkt", "kbs"):
        model = kenloom.fit(FIRST / "answers.csv", name, course=course)
        model.save(out / f"{name}.json")
        predictions[name] = model.predict(FIRST / "answers.csv")[:8].tolist()
    (out / "predictions.json").write_text(json.dumps(predictions) + "\n")


if __name__ == "__main__":
    (out := Path(sys.argv[1]).resolve()).mkdir()
    store_school(out)
    if HAS_ASSIGNMENTS:
        store_library_files(out)
