"""The gradebook's CPU time, for 300 learners by 40 assignments on the bundled Python course.

uv run python -m benchmarks.gradebook
"""

import sys
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from django.db import transaction
from django.test import Client

from benchmarks.dashboard import work
from kenloom import load_course
from kenloom.events import DAY, Answer
from kenloom.web.deployment import Deployment
from kenloom.web.setup import open_deployment

LEARNERS, ASSIGNMENTS, ANSWERS, ROUNDS, LIMIT_MS = 300, 40, 150, 5, 200
PAGE = "/c/python/class"


def fill_class(course):
    """Each learner has answered questions at random, three in four of them rightly."""
    from kenloom.web.store import accounts, classes, logs
    from kenloom.web.store.models import Assignment

    rng, now, items = Random(0), time.time(), list(course.items)
    (classroom,) = classes.list_classes(teacher := accounts.create_first_teacher("T", "benchmark"))
    with transaction.atomic():
        for number in range(ASSIGNMENTS):
            Assignment.objects.create(
                classroom=classroom,
                course=course.id,
                title=f"Homework {number}",
                kind=("reach", "practise")[number % 2],
                targets=rng.sample(list(course.concepts), 3),
                questions=5,
                opens=now - 60 * DAY,
                due=now + (number - 20) * DAY,
            )
        for number in range(LEARNERS):
            classes.enrol(classroom, learner := accounts.create_account(f"Learner {number:03}", ""))
            events = [
                Answer(
                    id=str(n), at=now - n * 600, item=rng.choice(items), score=rng.random() < 0.75
                )
                for n in range(ANSWERS, 0, -1)
            ]
            logs.append_events(course, learner.learner_id, events)
    return teacher, classes.list_learners(classroom)


def main():
    course, times = load_course("python"), defaultdict(list)
    with TemporaryDirectory() as scratch:
        data = Path(scratch, "data")
        open_deployment(Deployment(courses=[str(course.folder)], data=str(data)))
        teacher, learners = fill_class(course)
        client = Client(SERVER_NAME="localhost")
        client.force_login(teacher, "kenloom.web.accounts.backend.NameBackend")

        def send(view, name):
            start = time.process_time()
            assert client.get(f"{PAGE}/{view}").status_code == 200
            times[name].append(1000 * (time.process_time() - start))

        send("gradebook?latest=1", "marking all the work, while the page is on screen")
        for _ in range(ROUNDS):
            send("gradebook", "gradebook")
            send("assignments/1", "an assignment")
        work(course, learners)
        for _ in range(ROUNDS):
            send("gradebook", "gradebook, after all have worked (it says what is not counted yet)")
    print(f"{LEARNERS} learners, {ASSIGNMENTS} assignments, {LEARNERS * ANSWERS:,} answers.\n")
    print("| page | median, ms of CPU | slowest |\n|---|---|---|")
    for name, taken in times.items():
        print(f"| {name} | {median(taken):.0f} | {max(taken):.0f} |")
    if max(median(t) for name, t in times.items() if name.startswith("gradebook")) >= LIMIT_MS:
        sys.exit(f"The gradebook took over {LIMIT_MS} ms.")


if __name__ == "__main__":
    main()
