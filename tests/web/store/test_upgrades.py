"""What an upgrade does to rows that the fixtures in tests/formats do not have."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from tests.web.servers import KENLOOM

FIRST_RELEASE = Path(__file__).parents[2] / "formats/1/kenloom.sqlite3"
ROWS = """
INSERT INTO store_apikey (id, digest, name, course, created)
VALUES ('a', '', 'game', 'sums', '2027-01-01'), ('b', '', 'admin', '', '2027-01-02');
INSERT INTO lti_platform VALUES (1, 'lms', 'tool', '[]', '[]', '', '', '', '', '[]', 0, 0);
INSERT INTO lti_link (platform_id, deployment, link_id, title, course, goal, scopes, line_item,
    line_items, revision, held_until)
VALUES (1, '1', '1', 'Week 1', 'fractions', 'halves', '[]', '', '', 1, 0);
DELETE FROM store_classgoal;
INSERT INTO store_classgoal (classroom_id, course, concepts) VALUES (1, 'fractions', '["a", "b"]');
INSERT INTO lti_visit (digest, platform_id, learner_id, jar, expires)
VALUES ('v', 1, '', '{}', 9e9);
"""


def test_keys_keep_their_reach_visits_end_and_goals_become_assignments(tmp_path, monkeypatch):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    with closing(sqlite3.connect(shutil.copy(FIRST_RELEASE, tmp_path))) as database:
        database.executescript(ROWS)
        listed = subprocess.check_output([*KENLOOM, "key", "list", "--data", tmp_path], text=True)
        assert database.execute("SELECT * FROM lti_visit").fetchall() == []
        set_work = "SELECT classroom_id, json(targets), due FROM store_assignment ORDER BY title"
        assert database.execute(set_work).fetchall() == [
            (1, '["a","b"]', None),
            (None, '["halves"]', None),
        ]
    keys = [line.split()[-2:] for line in listed.splitlines()[1:]]
    assert keys == [["sums", "game"], ["(all)", "admin"]]


OPEN_PAGES = """
import sys
from kenloom.web.deployment import Deployment
from kenloom.web.setup import open_deployment
open_deployment(Deployment(data=sys.argv[1]))
from django.conf import settings
from django.test import Client
from kenloom.web.store.models import Account
for name, pages in ("ada", [""]), ("bo", [""]), ("ms noether", ["edit", "class", "class/2"]):
    client = Client(SERVER_NAME="localhost")
    client.force_login(Account.objects.get(username=name), settings.AUTHENTICATION_BACKENDS[-1])
    print(*(client.get(f"/c/fractions/{page}").status_code for page in pages))
"""
IN_NO_CLASS = """
INSERT INTO store_account (password, name, username, learner_id, is_teacher, is_demo)
VALUES ('', 'Bo', 'bo', 'bo', 0, 0);
"""


def test_nobody_loses_a_course_that_was_made_in_the_browser(tmp_path, monkeypatch):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    shutil.copytree(FIRST_RELEASE.with_name("fractions"), tmp_path / "courses/fractions")
    with closing(sqlite3.connect(shutil.copy(FIRST_RELEASE, tmp_path))) as database:
        database.executescript(IN_NO_CLASS)
    statuses = subprocess.check_output([sys.executable, "-c", OPEN_PAGES, tmp_path], text=True)
    assert statuses.split() == ["200"] * 5
