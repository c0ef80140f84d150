"""Every kind of page over HTTP, on the 1,590-skill graph, for a learner with 600 answers.

The concept page is also timed for a learner with 10,000.

uv run python -m benchmarks.pages
"""

import json
import random
import re
import sqlite3
import sys
import time
from collections import defaultdict
from contextlib import closing
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.parse import urlencode, urlsplit

from kenloom import load_course
from kenloom.events import Answer, to_data
from tests.conftest import SHARED_DATA
from tests.courses import read_graph
from tests.web.servers import running

ANSWERS, ROUNDS, CLASSMATES, LIMIT_MS = 600, 40, 29, 50
LONG_HISTORY, PLACEMENTS = 10_000, 4
BASE = "/c/marble/"


class Browser:
    """One connection and its cookies. Times each request under a name, and follows nothing."""

    def __init__(self, address, times):
        self.connection, self.cookies = HTTPConnection(urlsplit(address).netloc), SimpleCookie()
        self.times = times

    def send(self, path, form=None, name=None):
        headers = {"Cookie": "; ".join(f"{key}={c.value}" for key, c in self.cookies.items())}
        if form is not None:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            headers["X-CSRFToken"] = self.cookies["csrftoken"].value
        start = perf_counter()
        self.connection.request(
            "GET" if form is None else "POST", path, form and urlencode(form), headers
        )
        response = self.connection.getresponse()
        body = response.read()
        if name:
            self.times[name].append((perf_counter() - start) * 1000)
        assert response.status in (200, 202, 302), (path, response.status)
        for cookie in response.headers.get_all("Set-Cookie", ()):
            self.cookies.load(cookie)
        return response.headers["Location"] or body.decode()

    def create_account(self, path, name, **fields):
        self.send(path)
        self.send(path, {"name": name, "password": "benchmark", **fields})
        return self


def write_course(folder):
    requires, rng = read_graph(SHARED_DATA / "graphs" / "marble.csv"), random.Random(0)
    question = {"prompt": r"$\frac{21}{3}$", "number": 7, "hints": ["Divide."]}
    course = {
        "title": "Marble",
        "concepts": {concept: {"requires": needs} for concept, needs in requires.items()},
        "items": {
            f"{concept}-{n}": {"concepts": [concept], "difficulty": 0.1 + n / 5, **question}
            for concept in requires
            for n in range(5)
        },
        "projects": {
            f"p{n}": {"concepts": dict.fromkeys(rng.sample(list(requires), 4), 25)}
            for n in range(ROUNDS)
        },
        "goals": {f"g{n}": {"concepts": rng.sample(list(requires), 4)} for n in range(10)},
    }
    (folder / "pages").mkdir(parents=True)
    (folder / "course.yaml").write_text(json.dumps(course))
    for concept, needs in requires.items():
        links = ", ".join(f"[this]({needed}.md)" for needed in needs)
        body = f"Some text about {concept}, with $x^2 + 1$. See {links}.\n\n" * 10
        body += "::: explain\nSlowly.\n:::\n\n::: when device == 'phone'\nBriefly.\n:::\n"
        (folder / "pages" / f"{concept}.md").write_text(f"---\nteaches: [{concept}]\n---\n{body}")


def answer(learner, rng):
    task = learner.send(BASE + "practice", name="choose the next task")
    learner.send(task, name="question")
    learner.send(f"{task}/preview?text=14/2", name="preview")
    response = "7" if rng.random() < 0.85 else "8"
    learner.send(task, {"turn": 0, "response": response}, name="grade and record an answer")
    learner.send(task, name="feedback")


def take_placement(learner, rng):
    question = learner.send(BASE + "placement/next?again", name="choose a placement question")
    while "/test/" in question:
        learner.send(question, name="placement question")
        reply = {"response": "7"} if rng.random() < 0.5 else {"pass": "1"}
        onward = learner.send(question, reply, name="record a placement answer")
        question = learner.send(onward, name="choose a placement question")
    for _ in range(ROUNDS // PLACEMENTS):
        learner.send(question, name="placement result")
        learner.send(BASE, name="home after placement")


def add_history(data, name, concepts, rng):
    """Straight into the table, since so many answers would take minutes over HTTP."""
    start = time.time() - LONG_HISTORY * 600
    with closing(sqlite3.connect(data / "kenloom.sqlite3")) as database, database:
        (log,) = database.execute(
            "INSERT INTO store_log (course, learner_id, length) "
            "SELECT 'marble', learner_id, ? FROM store_account WHERE name = ? RETURNING id",
            [LONG_HISTORY, name],
        ).fetchone()
        for n in range(LONG_HISTORY):
            item, score = f"{concepts[n // 8]}-{n % 5}", float(rng.random() < 0.85)
            event = Answer(id=str(n), at=start + 600 * n, item=item, score=score)
            database.execute(
                "INSERT INTO store_loggedevent (log_id, position, event_id, voids, data) "
                "VALUES (?, ?, ?, 0, ?)",
                [log, n, event.id, json.dumps(to_data(event))],
            )


def measure(server, graph, data):
    times, rng = defaultdict(list), random.Random(0)
    teacher = Browser(server.address, times).create_account(urlsplit(server.setup_link).path, "T")
    code = re.search(r"code=([\w-]+)", teacher.send(BASE + "class"))[1]
    for number in range(CLASSMATES):
        answer(Browser(server.address, times).create_account("/join", number, code=code), rng)
    learner = Browser(server.address, times).create_account("/join", "Ada", code=code)
    for _ in range(ANSWERS):
        answer(learner, rng)
    teacher.connection.close()  # The server may have dropped it while it was idle.
    ada = re.search(r'href="([^"]+)">Ada', teacher.send(BASE + "class"))[1]
    furthest = max(graph.order, key=lambda concept: len(graph.leading_to([concept])))
    learner.send(f"{BASE}goal/change?id={furthest}", {})
    # Each round asks for another concept, so that no drawing or page comes from a cache.
    for number, concept in enumerate(rng.sample(graph.order, ROUNDS)):
        for name, path in {
            "home": "",
            "contents": "pages/",
            "reading": f"pages/{concept}",
            "concept": f"concept?id={concept}",
            "longest trail and index": "goal",
            "choose a goal": "goal/choose",
            "projects": "projects",
            "project": f"project?id=p{number}",
            "map": "map",
            "map of a stage": "map?region=5",
            "map around a concept": f"map?around={concept}",
            "search": "map?q=m",
            "about me": "me",
        }.items():
            learner.send(BASE + path, name=name)
        teacher.send(BASE + "class", name=f"class of {CLASSMATES + 1}")
        teacher.send(ada, name="a learner's beliefs")
        teacher.send(f"{BASE}pages/{concept}?preview&level=expert", name="teacher's preview")
    guided = Browser(server.address, times).create_account("/join", "Bo", code=code)
    guided.send(BASE + "me", {"navigation": "guided"})
    for _ in range(PLACEMENTS):
        take_placement(guided, rng)
    veteran = Browser(server.address, times).create_account("/join", "Cy", code=code)
    add_history(data, "Cy", graph.order, rng)
    for query, name in (("", "concept"), ("&history", "concept with its chart")):
        for concept in rng.sample(graph.order, ROUNDS):
            guided.send(f"{BASE}pages/{concept}", name="guided reading")
            veteran.send(f"{BASE}concept?id={concept}{query}", name=f"{name}, 10,000 events")
    return times


def main():
    with TemporaryDirectory() as scratch:
        folder = Path(scratch) / "marble"
        write_course(folder)
        with running("serve", folder, "--data", Path(scratch) / "data") as server:
            times = measure(server, load_course(folder).graph, Path(scratch) / "data")
    print("| page | median, ms | 95th percentile | first |\n|---|---|---|---|")
    slow = {name: quantiles(taken, n=20)[-1] for name, taken in times.items()}
    for name, taken in times.items():
        print(f"| {name} | {median(taken):.1f} | {slow[name]:.1f} | {taken[0]:.1f} |")
    if over := [name for name, taken in slow.items() if taken >= LIMIT_MS]:
        sys.exit(f"Over {LIMIT_MS} ms: {', '.join(over)}")


if __name__ == "__main__":
    main()
