"""Each feature through the library, the command line and HTTP, on small and very large inputs.

    uv run python -m benchmarks.doors [starts] [features] [models] [logs]

The courses are `small` (50 concepts), a `chain` of 5,000 concepts, a flat `bank` of 20,000 items,
`wholes` of 200 parts that require one another, and `mixed`, whose 10,000 items test four concepts
each. A learner has 100 events in the first, and 10,000 in the others. Times are processor time,
except for start-up and over HTTP, where they are what the user waits.
"""

import compileall
import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import Request, urlopen

import kenloom
from benchmarks.graphs import SHAPES, write_course
from benchmarks.measuring import heading, row, timed
from benchmarks.pages import Browser
from kenloom.client import Client
from kenloom.events import Answer
from kenloom.lab.synthetic import generate_log
from tests.web.servers import KENLOOM, running

MODELS = ("filter", "bkt", "kbs", "pooling", "certainty")
ROUNDS, BATCH = 9, 1000
LEARNER = """
import kenloom
ada = kenloom.Learner(kenloom.load_course("arithmetic"))
for _ in range(5):
    ada.answer(ada.next_task().item, score=1.0)
"""
NETWORK = """
from kenloom.bayes import Network, Node
skill = Node("Skill", ["known", "unknown"], [0.2, 0.8])
answer = Node("Answer", ["right", "wrong"], [[0.9, 0.1], [0.2, 0.8]], parents=["Skill"])
Network([skill, answer]).posteriors({"Answer": "right"})
"""
FEATURES = {
    "answer, then next task": lambda learner, concept: turn(learner),
    "one belief": lambda learner, concept: learner.belief(concept),
    "every belief": lambda learner, concept: dict(learner.beliefs()),
    "due": lambda learner, concept: learner.due(),
    "next goal": lambda learner, concept: learner.next_goal(),
    "trail": lambda learner, concept: learner.trail(concept),
    "profile": lambda learner, concept: learner.profile(),
    "evidence": lambda learner, concept: learner.evidence(concept),
    "history, again": lambda learner, concept: learner.history(concept),
    "late answer, then next task": lambda learner, concept: turn(learner, at=time.time() - 90),
}
scratch = TemporaryDirectory()
HERE = Path(scratch.name)


@cache
def folder_of(shape):
    return write_course(HERE / shape, SHAPES[shape]())


@cache
def course_of(shape):
    return kenloom.load_course(folder_of(shape))


def history_in(course):
    """Runs of five answers, a minute apart, that drift through the course."""
    rng, count = Random(0), 100 if course.id == "small" else 10_000
    concepts, began = (
        [c for c in course.graph.order if course.items_on[c]],
        time.time() - 60 * count,
    )
    runs = (concepts[n * len(concepts) // count] for n in range(0, count, 5))
    items = [rng.choice(course.items_on[concept]) for concept in runs for _ in range(5)]
    return [
        Answer(id=str(n), at=began + 60 * n, item=item, score=float(rng.random() < 0.7))
        for n, item in enumerate(items)
    ]


def turn(learner, **details):
    task = learner.next_task()
    learner.answer(task.item if task else "c0-0", score=0.8, **details)


def milliseconds(work, clock=time.process_time, rounds=ROUNDS):
    times = []
    for _ in range(rounds):
        start = clock()
        work()
        times.append(1e3 * (clock() - start))
    return f"{median(times):,.{2 if median(times) < 10 else 0}f}"


def of_children():
    return os.times().children_user + os.times().children_system


def command(*arguments, program=KENLOOM, env=None):
    run = [*program, *map(str, arguments)]
    return subprocess.check_output(
        run, env=os.environ | (env or {}), text=True, stderr=subprocess.PIPE
    )


def seconds(work, clock=of_children):
    start = clock()
    work()
    return f"{clock() - start:.2f}"


@contextmanager
def served(*shapes):
    with TemporaryDirectory() as data:
        key = command("key", "create", "--data", data).strip()
        with running("serve", *map(folder_of, shapes), "--data", data) as server:
            yield server.address, key


def starts():
    def demo(env):
        began, data = time.perf_counter(), Path(env["NUMBA_CACHE_DIR"], "demo")
        with running("demo", "--data", data, env=env) as server:
            visitor = Browser(server.address, {})
            visitor.send("/sign-in")
            first_page = time.perf_counter() - began
            visitor.send("/demo", {"teacher": "1"})
            visitor.send("/c/arithmetic/class")
            return f"{first_page:.2f} / {time.perf_counter() - began:.2f}"

    def waited(*arguments, **options):
        return lambda env: seconds(
            partial(command, *arguments, env=env, **options), time.perf_counter
        )

    compileall.compile_dir(Path(kenloom.__file__).parent, quiet=1)  # As installing it would.
    generate_log("sparse items", answers=1000).write_csv(log := HERE / "short.csv")
    python, fit = [sys.executable, "-c"], ("fit", log, "--out", HERE / "model.json")
    heading("start-up, s", "first ever", "after that")
    for name, start in {
        "`kenloom --help`": waited("--help"),
        "`kenloom check`": waited("check", folder_of("small")),
        "a script of five tasks": waited(LEARNER, program=python),
        "a script with `posteriors`": waited(NETWORK, program=python),
        "`kenloom fit`": waited(*fit),
        "`kenloom fit --model bkt`": waited(*fit, "--model", "bkt"),
        "`kenloom demo`, to its first page / to the simulated class": demo,
    }.items():
        with TemporaryDirectory() as empty:
            run = partial(start, env={"NUMBA_CACHE_DIR": empty, "KENLOOM_COMPILE_FIRST": ""})
            row(name, run(), run())


def features():
    def column(shape, client):
        course = course_of(shape)
        events, concept = history_in(course), course.graph.order[-1]
        local, remote = kenloom.Learner(course, events=events), client.learner(shape, "ada")
        for first in range(0, len(events), BATCH):
            remote.record(events[first : first + BATCH])

        def both(work, rounds=ROUNDS):
            doors = (local, time.process_time), (remote, time.perf_counter)
            return " / ".join(milliseconds(partial(work, d, concept), c, rounds) for d, c in doors)

        cells = {"first question, with replay": both(FEATURES["one belief"], 1)}
        cells["history, first"] = both(FEATURES["history, again"], 1)
        cells |= {name: both(work) for name, work in FEATURES.items()}
        cells["placement, first"] = both(place, 1)
        cells["placement question"] = both(place)
        cells["answer, then next task, once placed"] = both(FEATURES["answer, then next task"])
        check = partial(command, "check", folder_of(shape))
        return cells | {"`kenloom check`": milliseconds(check, of_children, 1)}

    def place(learner, _):
        test = learner.placement(resume=True)
        item = test.next_item() if isinstance(learner, kenloom.Learner) else test.next_item
        learner.answer(item or "c0-0", score=1.0, placement=test.number)

    with served(*SHAPES) as access, Client(*access, timeout=300) as client:
        column("small", client)
        client.learner("small", "ada").erase()
        columns = [column(shape, client) for shape in SHAPES]
    heading("library / HTTP, ms", *SHAPES)
    for name in columns[0]:
        row(name, *(cells[name] for cells in columns))


def models():
    def cell(model, course):
        _, setting_up = timed(lambda: turn(kenloom.Learner(course, model)))
        learner = kenloom.Learner(course, model, events=history_in(course)[:2000])
        replay = timed(learner.beliefs)[1] / len(learner.events)
        return (
            f"{1e3 * setting_up:,.0f} / {1e3 * replay:.3f} / {milliseconds(partial(turn, learner))}"
        )

    heading("first learner / replay of an event / answer and next task, ms", *SHAPES)
    for model in MODELS:
        cell(model, kenloom.load_course(folder_of("small")))
        row(model, *(cell(model, course_of(shape)) for shape in SHAPES))


def logs():
    def research(answers):
        generate_log("sparse items", answers=answers).write_csv(log := HERE / "log.csv")
        for name in ("bkt", "filter"):
            model, fitting = timed(kenloom.fit, log, name)
            saved, out = HERE / "model.json", ("--out", HERE / "out.csv")
            fit = partial(command, "fit", log, "--model", name, "--out", saved)
            yield f"fit {name}", f"{fitting:.2f} / {seconds(fit)}"
            predict = partial(command, "predict", saved, log, *out)
            yield f"predict {name}", f"{timed(model.predict, log)[1]:.2f} / {seconds(predict)}"

    def statements(count):
        rng, items = Random(0), list(course_of("small").items)
        said = [
            {
                "actor": {"mbox": f"mailto:{rng.randrange(count // 100)}@example.org"},
                "verb": {"id": "http://adlnet.gov/expapi/verbs/answered"},
                "object": {"id": f"urn:kenloom:course:small:item:{rng.choice(items)}"},
                "result": {"success": rng.random() < 0.7},
                "timestamp": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(1.7e9 + n)),
            }
            for n in range(count)
        ]
        (file := HERE / "statements.json").write_text(json.dumps(said))
        data = HERE / f"data-{count}"
        bring = seconds(
            partial(command, "xapi", "import", folder_of("small"), file, "--data", data)
        )
        with served("small") as (address, key):
            headers = {"Authorization": f"Bearer {key}", "X-Experience-API-Version": "1.0.3"}
            headers["Content-Type"] = "application/json"

            def post():
                for first in range(0, count, BATCH):
                    body = json.dumps(said[first : first + BATCH]).encode()
                    urlopen(Request(f"{address}/xapi/statements", body, headers)).close()

            return f"{bring} / {seconds(post, time.perf_counter)}"

    dict(research(1000))
    small, large = dict(research(10_000)), dict(research(2_000_000))
    heading("library / command line, s", "10,000 answers", "2,000,000 answers")
    for name in small:
        row(name, small[name], large[name])
    print()
    heading("command line / HTTP, s", "1,000 statements", "100,000 statements")
    row("take in xAPI", statements(1000), statements(100_000))


def main(*asked):
    with scratch:
        for table in (starts, features, models, logs):
            if not asked or table.__name__ in asked:
                table()
                print()


if __name__ == "__main__":
    main(*sys.argv[1:])
