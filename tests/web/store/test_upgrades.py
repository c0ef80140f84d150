"""What an upgrade does to rows that the fixtures in tests/formats do not have."""

import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from tests.web.servers import KENLOOM

FIRST_RELEASE = Path(__file__).parents[2] / "formats/1/kenloom.sqlite3"
ROWS = """
INSERT INTO store_apikey (id, digest, name, course, created)
VALUES ('a', '', 'game', 'sums', '2027-01-01'), ('b', '', 'admin', '', '2027-01-02');
INSERT INTO lti_visit (digest, platform_id, learner_id, jar, expires)
VALUES ('v', 1, '', '{}', 9e9);
"""


def test_keys_keep_their_reach_and_visits_with_secret_addresses_end(tmp_path, monkeypatch):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    with closing(sqlite3.connect(shutil.copy(FIRST_RELEASE, tmp_path))) as database:
        database.executescript(ROWS)
        listed = subprocess.check_output([*KENLOOM, "key", "list", "--data", tmp_path], text=True)
        assert database.execute("SELECT * FROM lti_visit").fetchall() == []
    keys = [line.split()[-2:] for line in listed.splitlines()[1:]]
    assert keys == [["sums", "game"], ["(all)", "admin"]]
