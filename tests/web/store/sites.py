"""A database with real servers on it, and applications that send them events."""

import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import count
from pathlib import Path
from threading import Event
from uuid import uuid4

import urllib3

from tests.patience import HANG, wait_until
from tests.web.servers import KENLOOM, running

LEARNERS = ("ada", "bo", "cy")


def workers_of(server):
    tasks = Path(f"/proc/{server.process.pid}/task").iterdir()
    children = []
    for task in tasks:
        with suppress(FileNotFoundError, ProcessLookupError):  # A thread may have just ended.
            children += (task / "children").read_text().split()
    return [
        int(pid) for pid in children if "spawn_main" in Path(f"/proc/{pid}/cmdline").read_text()
    ]


class Site:
    def __init__(self, course, data, url):
        self.course, self.data, self.url = course, data, url
        self.http = urllib3.PoolManager(maxsize=8, retries=False, timeout=HANG)

    def serve(self, *options):
        env = {"DATABASE_URL": self.url}
        return running("serve", self.course, "--data", self.data, *options, env=env)

    def run(self, *arguments):
        command = [*KENLOOM, *arguments, "--data", self.data]
        env = os.environ | {"DATABASE_URL": self.url}
        return subprocess.run(command, env=env, capture_output=True, text=True, timeout=HANG)

    @cached_property
    def key(self):
        created = self.run("key", "create")
        assert created.returncode == 0, created.stderr
        return created.stdout.strip()

    def call(self, server, method, path, body=None):
        address = f"{server.address}/api/v1/courses/sums/learners/{path}"
        headers = {"Authorization": f"Bearer {self.key}"}
        return self.http.request(method, address, json=body, headers=headers)

    def send(self, server, learner, event_id):
        event = {"id": event_id, "item": "add", "score": 1}
        return self.call(server, "POST", f"{learner}/events", event)

    def stored(self, server):
        """Each event's learner and id, as often as it is stored."""
        found = []
        for learner in LEARNERS:
            for offset in count(0, 1000):
                page = self.call(server, "GET", f"{learner}/events?limit=1000&offset={offset}")
                assert page.status == 200, page.data
                items = json.loads(page.data)["items"]
                found += [(learner, event["id"]) for event in items]
                if len(items) < 1000:
                    break
        return sorted(found)


class Load:
    """Eight senders, who note which events were acknowledged and which are in doubt."""

    def __init__(self, site):
        self.site, self.acknowledged, self.doubtful, self.refusals = site, [], [], set()

    @contextmanager
    def on(self, *servers, pause=0):
        stop = Event()
        assert self.site.key
        with ThreadPoolExecutor(8) as pool:
            senders = [
                pool.submit(self._send, servers[n % len(servers)], stop, pause) for n in range(8)
            ]
            try:
                yield
            finally:
                stop.set()
        for sender in senders:
            sender.result()

    def wait_for(self, events):
        goal = len(self.acknowledged) + events
        wait_until(lambda: len(self.acknowledged) >= goal)

    def check(self, server):
        """Nothing acknowledged is missing, and once the rest is sent again all is there once."""
        assert set(self.acknowledged) <= set(self.site.stored(server))
        while self.doubtful:
            assert self.site.send(server, *self.doubtful[-1]).status in (200, 201)
            self.acknowledged.append(self.doubtful.pop())
        assert self.site.stored(server) == sorted(self.acknowledged)

    def _send(self, server, stop, pause):
        for n in count():
            if stop.wait(pause):
                return
            event = LEARNERS[n % len(LEARNERS)], uuid4().hex
            try:
                status = self.site.send(server, *event).status
            except urllib3.exceptions.HTTPError:
                status = "no answer"
            if status in (200, 201):
                self.acknowledged.append(event)
            else:
                self.doubtful.append(event)
                self.refusals.add(status)
                stop.wait(0.1)
