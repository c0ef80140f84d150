"""A whole year group signs in for the first time at once, while a classmate goes on reading.

uv run python -m benchmarks.sign_ins [LEARNERS]
"""

import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.measuring import heading, row
from benchmarks.pages import Browser
from kenloom.web.deployment import Deployment
from kenloom.web.setup import open_deployment
from tests.web.servers import running

HOME, PASSWORD = "/c/arithmetic/", "a long password"


def roster(count):
    """The class's code, and a slip's code for each learner on its roster."""
    from kenloom.web.store import accounts, classes, invitations

    (classroom,) = classes.list_classes(accounts.create_first_teacher("T", PASSWORD))
    learners = [accounts.create_account(f"Listed {n}", "!") for n in range(count)]
    for learner in learners:
        classes.enrol(classroom, learner)
    return classroom.code, [invitations.issue_slip(learner).code for learner in learners]


def crowd(server, reader, arrive, count):
    def visit(number):
        began, browser = time.perf_counter(), Browser(server.address, {})
        arrive(browser, number)
        browser.send(HOME)
        assert any(name.startswith("kenloom-") for name in browser.cookies)
        browser.connection.close()
        return time.perf_counter() - began

    reader.times.clear()
    with ThreadPoolExecutor(count) as threads:
        visits = [threads.submit(visit, number) for number in range(count)]
        while not all(each.done() for each in visits):
            reader.send(HOME, name="page")
            time.sleep(0.1)
    waits = [each.result() for each in visits if not each.exception()] or [float("nan")]
    errors = [each.exception() for each in visits if each.exception()]
    return errors, f"{median(waits):.1f}", f"{max(waits):.1f}", f"{max(reader.times['page']):,.0f}"


def main(count=300):
    def join(browser, number):
        browser.create_account("/join", f"Joined {number}", code=code)

    def use_slip(browser, number):
        browser.send("/sign-in")
        page = browser.send("/sign-in", {"username": f"Listed {number}", "password": slips[number]})
        browser.send(page)
        browser.send(page, {"password": PASSWORD})

    with TemporaryDirectory(dir="/var/tmp") as scratch:  # /tmp may be memory, and not a disk.
        open_deployment(Deployment(data=str(data := Path(scratch, "data"))))
        code, slips = roster(count := int(count))
        with running("serve", "arithmetic", "--data", data) as server:
            reader = Browser(server.address, defaultdict(list))
            reader.create_account("/join", "Ada", code=code)
            waits = "median wait, s", "longest, s", "a classmate's slowest page, ms"
            heading(f"{count} first sign-ins at once", "errors", *waits)
            failed = []
            for name, arrive in {"by the class's code": join, "by slips": use_slip}.items():
                errors, *cells = crowd(server, reader, arrive, count)
                row(name, len(errors), *cells)
                failed += errors
    if failed:
        sys.exit(f"{len(failed)} sign-ins failed, the first with {failed[0]!r}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
