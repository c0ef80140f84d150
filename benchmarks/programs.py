"""Grading a program, and a server whose class is all in endless loops.

uv run python -m benchmarks.programs
"""

import os
import re
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.parse import urlsplit

from benchmarks.measuring import heading, row
from benchmarks.pages import Browser
from kenloom import load_course
from kenloom.sandbox import queues
from tests.programs import RIGHT, write_course
from tests.web.servers import running

BASE, LOOPERS, ROUNDS, LIMIT_MS = "/c/coding/", 30, 100, 50
SECONDS_TO_RETRY = 1.5  # As the page's script does.


def grade(folder, times):
    item = load_course(folder).items["double"]
    item.grade(RIGHT)
    before = processor_seconds()
    item.grade(f"{RIGHT}  # Starts a runner.")
    for number in range(ROUNDS):
        start = perf_counter()
        assert item.grade(f"{RIGHT}  # {number}").score == 1
        times["grading five tests, in the library"].append((perf_counter() - start) * 1000)
    return (processor_seconds() - before) * 1000 / ROUNDS


def processor_seconds():
    """With the runners', which the system tells of only once they have ended."""
    queues.stop_runners()
    return sum(os.times()[:4])


def loop_endlessly(learner, task, number):
    start, form = (
        perf_counter(),
        {"response": f"def double(n):\n while n == 2: {number}", "turn": 0},
    )
    while "never ends" not in learner.send(learner.send(task, form)):
        time.sleep(SECONDS_TO_RETRY)
        learner.connection.close()
    learner.times["an endless loop's verdict, in that class"].append(
        (perf_counter() - start) * 1000
    )


def serve(server, times):
    teacher = Browser(server.address, times).create_account(urlsplit(server.setup_link).path, "T")
    code = re.search(r"code=([\w-]+)", teacher.send(BASE + "class"))[1]
    ada, *loopers = (
        Browser(server.address, times).create_account("/join", name, code=code)
        for name in range(LOOPERS + 1)
    )
    tasks = [learner.send(BASE + "practice?concept=functions") for learner in loopers]
    fresh = count()

    def read_and_run(when):
        ada.send(BASE + "pages/functions", name=f"a page, {when}")
        start, form = perf_counter(), {"source": f"print({next(fresh)})"}
        while not ada.send(BASE + "run", form):
            time.sleep(SECONDS_TO_RETRY)
        times[f"Run, {when}"].append((perf_counter() - start) * 1000)
        time.sleep(0.02)

    for _ in range(ROUNDS):
        read_and_run("on an idle server")
    with ThreadPoolExecutor(LOOPERS) as threads:
        loops = [threads.submit(loop_endlessly, *each) for each in zip(loopers, tasks, count())]
        while not all(loop.done() for loop in loops):
            read_and_run(f"during {LOOPERS} endless loops")
        for loop in loops:
            loop.result()


def main():
    times = defaultdict(list)
    with TemporaryDirectory() as scratch:
        processor_ms = grade(folder := write_course(Path(scratch)), times)
        with running("serve", folder, "--data", Path(scratch) / "data") as server:
            serve(server, times)
    heading("", "median, ms", "95th percentile", "slowest")
    for name, taken in times.items():
        figures = median(taken), quantiles(taken, n=20, method="inclusive")[-1], max(taken)
        row(name, *(f"{figure:,.0f}" for figure in figures))
    print(f"\nGrading five tests takes {processor_ms:.0f} ms of processor time, in all processes.")
    if processor_ms >= LIMIT_MS:
        sys.exit(f"Grading takes over {LIMIT_MS} ms.")


if __name__ == "__main__":
    main()
