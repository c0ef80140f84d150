"""The teacher's pages over HTTP, for 300 simulated learners on the 480 Common Core standards.

uv run python -m benchmarks.dashboard
"""

import json
import sys
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks.graphs import described, real_graph, write_course
from benchmarks.pages import Browser
from kenloom import load_course
from kenloom.events import DAY, Answer
from kenloom.lab.classwork.simulated import Habits, simulated_history
from kenloom.web.catalogue import SECONDS_BETWEEN_LOOKS
from kenloom.web.deployment import Deployment
from kenloom.web.setup import open_deployment
from tests.classroom.quizzes import score_detector
from tests.web.servers import running

LEARNERS, ROUNDS, LIMIT_MS = 300, 10, 300
PAGE = "/c/ccss/class"


def fill_class(course):
    """Each learner has done 100 to 500 tasks that the engine chose. A few items are miskeyed."""
    from kenloom.web.store import accounts, classes, logs

    rng, teacher = Random(0), accounts.create_first_teacher("T", "benchmark")
    (classroom,), order = classes.list_classes(teacher), course.graph.order
    miskeyed, answers = set(rng.sample(list(course.items), 24)), 0
    with transaction.atomic():
        for number in range(LEARNERS):
            last_day = time.time() - DAY * rng.expovariate(0.4)
            habits = Habits(
                rng.randint(100, 500), rng.uniform(0, 0.5), last_day, rng.sample(order, 9)
            )
            events = simulated_history(course, habits, str(number), miskeyed=miskeyed)
            learner = accounts.create_account(f"Learner {number:03}", "")
            classes.enrol(classroom, learner)
            answers += len(logs.append_events(course, learner.learner_id, events))
    return teacher, classes.list_learners(classroom), answers


def work(course, learners):
    from kenloom.web.store.logs import append_events

    with transaction.atomic():
        for learner in learners:
            at, item = time.time(), next(iter(course.items))
            append_events(
                course, learner.learner_id, [Answer(id=str(at), at=at, item=item, score=1)]
            )


def edit(course):
    """A new first concept, which gives every other concept and item a new number."""
    graph = {"new": []} | real_graph("ccss-math")
    (course.folder / "course.yaml").write_text(json.dumps({"title": "ccss", **described(graph)}))
    time.sleep(SECONDS_BETWEEN_LOOKS)


def measure(course, data, learners):
    times = defaultdict(list)
    with running("serve", course.folder, "--data", data) as server:
        teacher = Browser(server.address, times)
        teacher.send("/sign-in")
        teacher.send("/sign-in", {"username": "T", "password": "benchmark"})
        teacher.send(PAGE, name="overview, first ever, replaying every answer")
        edit(course)
        teacher.send(PAGE, name="overview, after an edit (it shows the earlier figures)")
        teacher.send(f"{PAGE}?latest=1", name="replaying every answer, while that is on screen")
    with running("serve", course.folder, "--data", data) as server:
        teacher = Browser(server.address, times)
        teacher.send("/sign-in")
        teacher.send("/sign-in", {"username": "T", "password": "benchmark"})
        teacher.send(PAGE, name="overview, first after a restart")
        for number in range(ROUNDS):
            teacher.send(PAGE, name="overview")
            teacher.send(f"{PAGE}?strand={number}", name="overview, opened on a group of concepts")
            teacher.send(f"{PAGE}/concept?id={course.graph.order[number]}", name="a concept")
            teacher.send(f"{PAGE}/{learners[number].pk}", name="a learner")
            work(course, learners[number * 10 :][:10])
            teacher.send(PAGE, name="overview, after 10 have worked (it may count them later)")
        work(course, learners)
        teacher.send(
            PAGE, name="overview, after all have worked (it says what it has yet to count)"
        )
        teacher.send(f"{PAGE}?latest=1", name="counting that work, while the page is on screen")
        teacher.send(f"{PAGE}/export/mastery.csv", name="mastery as CSV")
    return times


def count_queries(teacher, learners):
    """For the whole class, and then for a tenth of it."""
    client, counts = Client(SERVER_NAME="localhost"), []
    client.force_login(teacher, "kenloom.web.accounts.backend.NameBackend")
    for kept in (learners, learners[::10]):
        teacher.classes_taught.get().learners.set(kept)
        with CaptureQueriesContext(connection) as queries:
            assert client.get(PAGE).status_code == 200
        counts.append(f"{len(queries)} for {len(kept)} learners")
    return " and ".join(counts)


def main():
    with TemporaryDirectory() as scratch:
        folder = write_course(Path(scratch, "ccss"), described(real_graph("ccss-math")))
        course, data = load_course(folder), Path(scratch, "data")
        open_deployment(Deployment(courses=[str(course.folder)], data=str(data)))
        teacher, learners, answers = fill_class(course)
        times = measure(course, data, learners)
        queries = count_queries(teacher, learners)
    print(f"{len(course.concepts)} concepts, {answers:,} answers. Queries: {queries}.\n")
    print("| page | median, ms | slowest |\n|---|---|---|")
    for name, taken in times.items():
        print(f"| {name} | {median(taken):.0f} | {max(taken):.0f} |")
    print("\n| learners | size | miskeyed items found | sound items flagged |\n|---|---|---|---|")
    for family in ("sudden", "gradual", "guessing"):
        for size in (15, 30, 120):
            hits, false_alarms = score_detector(family, size, classes=600 // size)
            print(f"| {family} | {size} | {hits:.0%} | {false_alarms:.1%} |")
    limited = (name for name in times if name.startswith("overview") and "replaying" not in name)
    if over := [name for name in limited if median(times[name]) >= LIMIT_MS]:
        sys.exit(f"Over {LIMIT_MS} ms: {'; '.join(over)}")


if __name__ == "__main__":
    main()
