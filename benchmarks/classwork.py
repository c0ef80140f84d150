"""Rounds, quizzes, marks and varied questions through each door, on small and large courses.

    uv run python -m benchmarks.classwork [COURSE ...]

The courses are those of `benchmarks.doors`, and the bundled Python course. Requests go to Django's
test client, and times are processor time.
"""

import sys
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median
from time import time as now

from django.db import transaction
from django.test import Client

from benchmarks.doors import HERE, folder_of, history_in, scratch
from benchmarks.measuring import heading, row, timed
from kenloom import Learner, load_course
from kenloom.events import DAY, Answer
from kenloom.practice import next_question, rounds
from kenloom.web.deployment import Deployment
from kenloom.web.setup import open_deployment

COURSES = ("small", "python", "chain", "bank", "mixed")
CLASSMATES, THEIR_ANSWERS, QUIZ, REPEATS = 29, 100, 20, 5


def fill_class(course, teacher):
    """One learner has the whole history, and the others its start. There are ten assignments."""
    from kenloom.web.store import accounts, classes, logs
    from kenloom.web.store.models import Assignment

    classroom, events = classes.create_class(teacher, course.id), history_in(course)
    concepts = [concept for concept in course.graph.order if course.items_on[concept]]
    with transaction.atomic():
        for number in range(CLASSMATES + 1):
            learner = accounts.create_account(f"{course.id} {number}", "")
            classes.enrol(classroom, learner)
            own = events if number == CLASSMATES else events[:THEIR_ANSWERS]
            logs.append_events(course, learner.learner_id, own)
        work = {"classroom": classroom, "course": course.id, "opens": now() - 60 * DAY}
        for number in range(10):
            targets = concepts[number * len(concepts) // 10 :][:3]
            kind = ("reach", "practise")[number % 2]
            Assignment.objects.create(title=kind, kind=kind, targets=targets, questions=5, **work)
    return classroom, learner, events


def measure(course, teacher, key):
    from kenloom.web.store.logs import append_events

    classroom, account, events = fill_class(course, teacher)
    times, base = defaultdict(list), f"/c/{course.id}/"
    api = f"/api/v1/courses/{course.id}"

    def note(name, function, *arguments, **options):
        result, seconds = timed(function, *arguments, **options)
        times[name].append(1e3 * seconds)
        return result

    def send(name, client, path, form=None, **query):
        method = client.get if form is None else client.post
        address = path if path.startswith("/") else base + path
        response = note(name, method, address, form, query_params=query, follow=True)
        assert response.status_code == 200, (address, response.status_code)
        return response

    def work():
        at, item = now(), events[-1].item
        append_events(course, account.learner_id, [Answer(id=str(at), at=at, item=item, score=0)])

    ada, class_teacher = Client(SERVER_NAME="localhost"), Client(SERVER_NAME="localhost")
    app = Client(SERVER_NAME="localhost", headers={"Authorization": f"Bearer {key}"})
    for client, person in ((ada, account), (class_teacher, teacher)):
        client.force_login(person, "kenloom.web.accounts.backend.NameBackend")
    learner, of = Learner(course, events=events), classroom.pk
    learner.beliefs()
    varied = next((item for item in course.items.values() if item.variation), None)

    send("page: home, first, with replay and marks", ada, "")
    send(
        "teacher: gradebook, marking everything", class_teacher, "class/gradebook", latest=1, of=of
    )
    for number in range(REPEATS):
        note("library: the next 20 tasks", learner.next_tasks, 20)
        upcoming = note("library: the next question", next_question, learner, now(), Random(0))
        learner.answer(events[-1].item, score=0.0)
        note("library: a round's summary", rounds.summarise, learner, upcoming)
        work()
        send("API: `next?count=20`", app, f"{api}/learners/{account.learner_id}/next", count=20)
        send("page: home, after an answer", ada, "")
        work()
        send("page: the next question", ada, "practice")
        send("page: a round's summary", ada, "round")
        work()
        send("page: my assignments, after an answer", ada, "assignments")
        send("teacher: gradebook", class_teacher, "class/gradebook", of=of)
        if varied:
            note("library: draw a varied question", course.task, varied.id, seed=number)
            send("API: draw a varied question", app, f"{api}/question", item=varied.id, seed=number)
    send("teacher: gradebook as Excel", class_teacher, "class/export/gradebook.xlsx", of=of)
    send("teacher: reports", class_teacher, "class/reports", of=of)

    picked = [f"1:{item.id}" for item in course.items.values() if not item.runs_code][:QUIZ]
    about = course.items[events[0].item].concepts[0]
    form = {"title": "Quiz", "picking": 1, "question": picked, "targets": about}
    form |= {f"points-{name}": 1 for name in picked}
    new = "class/assignments/new"
    send("teacher: the form for a quiz", class_teacher, new, kind="quiz", of=of)
    page = send(f"teacher: set a quiz of {QUIZ}", class_teacher, new, form, kind="quiz", of=of)
    quiz = page.redirect_chain[-1][0].partition("?")[0].partition("/class/")[2]
    send("page: begin a quiz", ada, f"{quiz}/begin", {})
    for place in range(1, REPEATS + 1):
        send("page: answer in a quiz", ada, f"{quiz}/{place}", {"response": "7"})
    send("page: hand in a quiz", ada, f"{quiz}/hand-in", {})
    send("teacher: release a quiz", class_teacher, f"class/{quiz}/release", {}, of=of)
    return {name: f"{median(taken):,.1f}" for name, taken in times.items()}


def main(*names):
    names = names or COURSES
    with scratch:
        folders = [load_course(n).folder if n == "python" else folder_of(n) for n in names]
        open_deployment(Deployment(courses=list(map(str, folders)), data=str(Path(HERE, "data"))))
        from kenloom.web.catalogue import served_courses
        from kenloom.web.store import accounts, keys
        from kenloom.web.wsgi import warm_application

        warm_application()
        teacher, key = accounts.create_first_teacher("T", "benchmark"), keys.create_key()
        columns = [measure(served_courses()[name], teacher, key) for name in names]
    heading("median, ms", *names)
    for name in max(columns, key=len):
        row(name, *(column.get(name, "") for column in columns))


if __name__ == "__main__":
    main(*sys.argv[1:])
