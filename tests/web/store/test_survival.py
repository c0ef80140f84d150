"""Real servers on each database, under load. A server is slow to start, so each test is a story."""

import json
import os
import resource
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from zipfile import ZipFile

import pytest
import urllib3

from tests.patience import wait_until
from tests.web.store.sites import Load, Site, workers_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and prlimit")


def test_servers_that_start_together_count_every_event_and_lose_none_when_killed(site):
    load = Load(site)
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        starts = [site.serve("--workers", "2"), site.serve()]
        key = pool.submit(lambda: site.key)  # a third process that migrates the new database
        one, other = pool.map(stack.enter_context, starts)
        assert key.result()
        assert len(workers_of(one)) == 2
        with load.on(one, other):
            load.wait_for(100)
        assert not load.refusals

        twins = pool.map(lambda server: site.send(server, "ada", "twin"), [one, other] * 4)
        assert {response.status for response in twins} <= {200, 201}
        load.acknowledged.append(("ada", "twin"))
        load.check(other)

        token = site.call(one, "POST", "ada/tokens", {}).json()["token"]
        address = f"{other.address}/api/v1/courses/sums/learners/ada/events"
        signed = site.http.request("GET", address, headers={"Authorization": f"Bearer {token}"})
        assert signed.status == 200

        with load.on(other):
            load.wait_for(30)
            os.kill(workers_of(other)[0], signal.SIGKILL)
            wait_until(lambda: load.refusals)
            wait_until(lambda: _is_healthy(site, other))
        with load.on(one, other):
            load.wait_for(30)
            _kill(one)
            load.wait_for(30)
            _kill(other)
    with site.serve() as server:
        load.check(server)
    assert load.refusals == {"no answer"}


def test_a_full_disk_or_a_crashed_database_gives_503_and_then_recovers(site, request):
    load = Load(site)
    cluster = site.url and request.getfixturevalue("cluster")
    with site.serve() as server:
        with load.on(server):
            load.wait_for(30)
            if cluster:
                # Like a full disk, this stops them writing the journal, which PostgreSQL must.
                ours = "SELECT pid FROM pg_stat_activity WHERE application_name = 'kenloom'"
                pids = " ".join(str(pid) for (pid,) in cluster.ask(ours))
                cluster.run("sh", "-c", f"for p in {pids}; do prlimit -p $p -f1 || true; done")
                wait_until(lambda: load.refusals)
            else:
                (worker,) = workers_of(server)
                before = resource.prlimit(worker, resource.RLIMIT_FSIZE)
                resource.prlimit(worker, resource.RLIMIT_FSIZE, (1, before[1]))
                _check_refusal(site.send(server, "di", "1"))
                assert site.call(server, "GET", "ada/beliefs").status == 200
                wait_until(lambda: load.refusals)
                resource.prlimit(worker, resource.RLIMIT_FSIZE, before)
            load.wait_for(30)
        load.check(server)

        if cluster:
            with load.on(server):
                load.wait_for(30)
                cluster.crash()
                try:
                    _check_refusal(site.send(server, "di", "2"))
                    _check_refusal(site.http.request("GET", f"{server.address}/health"))
                    cookie = f"kenloom-{server.address.rpartition(':')[2]}={'a' * 32}"
                    browser = {"Accept": "text/html", "Cookie": cookie}
                    page = site.http.request("GET", server.address, headers=browser)
                    assert (page.status, b"Back in a moment" in page.data) == (503, True)
                finally:
                    cluster.start()
                load.wait_for(30)
            # A restart between requests goes unnoticed.
            cluster.control("restart", "-m", "fast", "-l", "log")
            load.check(server)
        assert _is_healthy(site, server)
        log = server.stop()
    assert load.refusals == {503}, log
    assert "Storage is unavailable" in log
    assert "Traceback" not in log
    assert "hunter2" not in server.welcome + log


def test_a_backup_taken_under_load_moves_a_school_to_postgresql(cluster, course_folder, tmp_path):
    old = Site(course_folder, tmp_path / "old", "")
    new = Site(course_folder, tmp_path / "new", cluster.new_database())
    load, backup = Load(old), tmp_path / "backup.zip"
    with old.http, old.serve() as server, load.on(server, pause=0.05):
        load.wait_for(30)
        before = set(load.acknowledged)
        assert old.run("backup", backup).stdout.startswith("Saved 0 accounts and ")
    assert not load.refusals
    with ZipFile(backup) as archive:
        lengths = [json.loads(row)[-1] for row in archive.open("tables/store_log.jsonl")]
        assert sum(lengths) == archive.read("tables/store_loggedevent.jsonl").count(b"\n")

    assert new.run("restore", backup).stdout.startswith("Restored 0 accounts and ")
    new.key = old.key
    with new.http, new.serve() as server:
        assert before <= set(new.stored(server)) <= set(load.acknowledged)
        assert new.send(server, "di", "1").status in (200, 201)


def test_two_authors_edit_at_once_through_two_workers_and_postgresql(
    cluster, course_folder, tmp_path
):
    site = Site(course_folder, tmp_path, cluster.new_database())
    authors = [site.run("key", "create", "--author").stdout.strip() for _ in range(2)]
    with site.http, site.serve("--workers", "2") as server, ThreadPoolExecutor(4) as pool:

        def call(turn, method, path, body=None):
            address = f"{server.address}/api/v1/courses/words{path}"
            headers = {"Authorization": f"Bearer {authors[turn % 2]}", "Connection": "close"}
            reply = site.http.request(method, address, json=body, headers=headers)
            assert reply.status == 200, reply.data
            return reply.json()

        def put(turn, item, key):
            fields = {"concepts": "a", "prompt": f"{item}?", "number": key}
            return call(turn, "PUT", f"/items/{item}", fields)["version"]

        call(0, "PUT", "", {"concepts": ["a"]})
        put(0, "shared", 0)
        call(0, "POST", "/learners/ada/responses", {"item": "shared", "response": "7"})
        # Each adds questions of their own, and both correct the same key.
        edits = [(n, *(("shared", 7) if n in (2, 3) else (f"q{n}", n))) for n in range(10)]
        assert set(pool.map(lambda edit: put(*edit), edits)) == set(range(3, 12))
        saved = call(1, "GET", "/content")["items"]
        assert {item: int(saved[item]["number"]) for item in saved} == {i: k for _, i, k in edits}
        log = call(1, "GET", "/learners/ada/events")["items"]
        assert [(event["kind"], event["score"]) for event in log] == [("answer", 0), ("regrade", 1)]


def _kill(server):
    for pid in [*workers_of(server), server.process.pid][::-1]:
        with suppress(ProcessLookupError):  # A worker may have seen its server go.
            os.kill(pid, signal.SIGKILL)
    server.process.wait()


def _is_healthy(site, server):
    try:
        return site.http.request("GET", f"{server.address}/health").json() == {"status": "ok"}
    except urllib3.exceptions.HTTPError:
        return False


def _check_refusal(response):
    assert (response.status, response.headers["Retry-After"]) == (503, "1")
    assert "Try again" in response.json()["detail"]
