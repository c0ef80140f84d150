"""`kenloom serve` with its defaults, under load from eight connections on the same machine.

uv run python -m benchmarks.service [SECONDS PER ROW]
"""

import json
import random
import selectors
import socket
import subprocess
import sys
import time
from itertools import count
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from kenloom import load_course
from tests.web.servers import KENLOOM, running

CONNECTIONS, CROWD, HISTORY = 8, 10_000, 10_000
COURSE = load_course("arithmetic")
ITEMS = list(COURSE.items)


class Load:
    """Plain sockets on one thread, so that the load takes little of the processor."""

    def __init__(self, server, key):
        address = urlsplit(server.address)
        self.head = f"Host: {address.netloc}\r\nAuthorization: Bearer {key}\r\n"
        self.sockets = [
            socket.create_connection((address.hostname, address.port)) for _ in range(CONNECTIONS)
        ]
        self.rng, self.ids, self.pid = random.Random(0), count(), server.process.pid

    def answer(self, **more):
        item, score = self.rng.choice(ITEMS), float(self.rng.random() < 0.6)
        return {"id": f"{self.rng.getrandbits(128):032x}", "item": item, "score": score, **more}

    def request(self, learner, path, content=None):
        body = "" if content is None else json.dumps(content)
        line = f"{'POST' if body else 'GET'} /api/v1/courses/arithmetic/learners/{learner}/{path}"
        return f"{line} HTTP/1.1\r\n{self.head}Content-Length: {len(body)}\r\n\r\n{body}".encode()

    def run(self, turns, seconds=float("inf"), connections=CONNECTIONS):
        """A turn is a list of requests to make in order. Gives each turn's time, and the total."""
        selector, times, began = selectors.DefaultSelector(), [], time.perf_counter()

        def converse(connection):
            for turn in turns:
                start = time.perf_counter()
                for request in turn:
                    connection.sendall(request)
                    reply = b""
                    while not _is_whole(reply):
                        yield
                        reply += (more := connection.recv(1 << 20))
                        assert more, "The server closed the connection."
                    assert reply.startswith(b"HTTP/1.1 200"), reply
                times.append(time.perf_counter() - start)
                if start - began > seconds:
                    return

        for connection in self.sockets[:connections]:
            if next(talk := converse(connection), "over") is None:
                selector.register(connection, selectors.EVENT_READ, talk)
        while selector.get_map():
            for ready, _ in selector.select():
                if next(ready.data, "over"):
                    selector.unregister(ready.fileobj)
        return times, time.perf_counter() - began

    def megabytes(self):
        """How much memory the server's workers hold."""
        table = subprocess.check_output(["ps", "-A", "-o", "ppid=,rss="], text=True)
        rows = (map(int, line.split()) for line in table.splitlines())
        return sum(kilobytes for parent, kilobytes in rows if parent == self.pid) / 1024


def _is_whole(reply):
    head, found, body = reply.partition(b"\r\n\r\n")
    return found and len(body) >= int(head.partition(b"content-length:")[2].split()[0])


def measure(load, seconds):
    def event(learner):
        return [load.request(learner, "events", load.answer())]

    def then_next(learner, **more):
        return [load.request(learner, "events", load.answer(**more)), load.request(learner, "next")]

    def overtaken(learner):
        return then_next(learner) + then_next(learner, at=time.time() - 0.01)

    def row(name, turn, connections=CONNECTIONS):
        times, total = load.run((turn() for _ in count()), seconds, connections)
        p99 = quantiles(times, n=100, method="inclusive")[-1]
        cells = f"{len(times) / total:,.0f} | {1e3 * median(times):.1f} | {1e3 * p99:.1f}"
        print(f"| {name} | {connections} | {cells} | {load.megabytes():.0f} |", flush=True)

    def newcomer():
        """Someone new every 20 turns, so that their history stays short."""
        return f"new-{next(load.ids) // 20}"

    def someone():
        return f"crowd-{load.rng.randrange(CROWD)}"

    def batch(learner, size, **more):
        return [load.request(learner, "events", [load.answer(**more) for _ in range(size)])]

    def veteran():
        name = f"veteran-{next(load.ids)}"
        load.run((batch(name, 1000) for _ in range(HISTORY // 1000)), connections=1)
        return name

    print("| turn | connections | turns a second | median ms | p99 ms | worker MB |")
    print("|---|--:|--:|--:|--:|--:|")
    load.run(then_next("warm") for _ in range(200))
    row("event, new learners", lambda: event(newcomer()))
    row("event then next, new learners", lambda: then_next(newcomer()))
    row("event then next, new learners", lambda: then_next(newcomer()), 1)
    row("100 events in a batch", lambda: batch(f"bulk-{next(load.ids)}", 100))

    load.run(batch(f"crowd-{n}", 10) for n in range(CROWD))
    row(f"event, {CROWD:,} learners", lambda: event(someone()))
    row(f"event then next, {CROWD:,} learners", lambda: then_next(someone()))
    load.run([load.request(f"crowd-{n}", "next")] for n in range(CROWD))
    row(f"event then next, {CROWD:,} learners all seen", lambda: then_next(someone()))

    long, name = f"{HISTORY:,} events", veteran()
    row(f"event, one learner of {long}", lambda: event(name))
    firsts = []
    for _ in range(5):
        name = veteran()
        firsts += load.run(iter([then_next(name)]))[0]
    row(f"event then next, one learner of {long}", lambda: then_next(name), 1)
    row(f"a page of events, {long}", lambda: [load.request(name, "events?limit=20")], 1)
    row("a page of events, 200 events", lambda: [load.request("warm", "events?limit=20")], 1)
    row(f"event, late event, next after each, {long}", lambda: overtaken(name), 1)
    row(f"event before all others then next, {long}", lambda: then_next(name, at=0), 1)
    took = f"{1e3 * median(firsts):.0f} ms, and {1e3 * max(firsts):.0f} ms for the slowest of five"
    print(f"\nThe first question about a learner of {long} took {took}.")


def main(seconds=5.0):
    with TemporaryDirectory(dir="/var/tmp") as data:  # /tmp may be memory, and not a disk.
        key = subprocess.check_output([*KENLOOM, "key", "create", "--data", data], text=True)
        with running("serve", COURSE.folder, "--data", data) as server:
            measure(Load(server, key.strip()), float(seconds))


if __name__ == "__main__":
    main(*sys.argv[1:])
