"""A unit of work from planning to reports, in Chromium, on PostgreSQL with two workers."""

import csv
import time
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.web.browsers import create_account
from tests.web.servers import running

# Python imports this in every process of the server, which then takes its time from the file.
CLOCK = """
import pathlib, time
real, offset = time.time, pathlib.Path(__file__).with_name("offset")
time.time = lambda: real() + float(offset.read_text())
"""
ZONE = "Europe/London"  # Its clocks go forward on 30 March 2031.


@pytest.fixture
def clock(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(CLOCK)

    def set_to(moment):
        wanted = datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo(ZONE)).timestamp()
        (tmp_path / "next").write_text(str(wanted - time.time()))
        (tmp_path / "next").replace(tmp_path / "offset")

    set_to("2031-03-24 09:00")
    return set_to


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def set_work(teacher, kind, fields, ticks):
    teacher.goto(f"class/assignments/new?kind={kind}&of=1")
    for label, value in fields.items():
        teacher.get_by_label(label).fill(value)
    for label in (*ticks, "7b", "7c"):
        teacher.get_by_label(label, exact=True).check()
    press(teacher, "Set it")
    expect(teacher.get_by_text("Set for My class, 7b and 7c.")).to_be_visible()
    return teacher.url


def open_work(learner, title):
    learner.goto(".")
    learner.get_by_role("link", name=f"Open {title}").click()


def add_up(learner):
    learner.get_by_label("Your answer").fill("4321")
    learner.keyboard.press("Enter")
    expect(learner.get_by_text("Right!")).to_be_visible()


def learn_adding(learner):
    open_work(learner, "Adding")
    learner.wait_for_url("**/assignments/*")
    onward = learner.url
    learner.get_by_role("link", name="Start practising").click()
    learner.wait_for_url("**/practice/*")
    for _ in range(12):
        if "/practice/" not in learner.url:
            break
        add_up(learner)
        learner.goto(f"{onward}/next")
    expect(learner.locator(".figure")).to_have_text("100% is your mark")


def test_a_unit_is_planned_done_marked_and_reported(
    browser, cluster, course_folder, clock, tmp_path
):
    env = {"DATABASE_URL": cluster.new_database(), "PYTHONPATH": str(tmp_path)}
    data, faults = tmp_path / "data", []
    with running("serve", course_folder, "--data", data, "--workers", 2, env=env) as server:

        def arrive(link, name):
            page = browser.new_page(base_url=f"{server.address}/c/sums/", timezone_id=ZONE)
            page.on("pageerror", faults.append)
            page.goto(link)
            create_account(page, name)
            page.wait_for_url("**/c/sums/**")
            return page

        teacher = arrive(server.setup_link, "Ms Noether")
        ada = arrive(teacher.locator(".hero a").inner_text(), "Ada")
        for name in ("7b", "7c"):
            teacher.goto("class/all")
            teacher.get_by_label("Name of the class").fill(name)
            teacher.keyboard.press("Enter")
            expect(teacher.locator(".switch summary")).to_have_text(name)
        teacher.goto("class?of=3")
        bo = arrive(teacher.locator(".hero a").inner_text(), "Bo")

        set_work(teacher, "reach", {"Due on": "2031-03-30"}, ["Adding"])
        set_work(teacher, "read", {"Opens on": "2031-03-31", "Due on": "2031-04-07"}, ["Times"])
        last_week = {"Opens on": "2031-04-28", "Due on": "2031-05-02", "Minutes": "10"}
        quiz = set_work(teacher, "quiz", last_week | {"How many": "2"}, ["Shapes", "Times"])

        clock("2031-03-30 23:50")
        ada.goto(".")
        expect(ada.locator(".set-work li")).to_contain_text(["today at 23:59 · Set by Ms Noether"])
        learn_adding(ada)

        clock("2031-03-31 00:01")  # It is still the 30th in UTC.
        bo.goto(".")
        expect(bo.locator(".set-work li")).to_contain_text(["Overdue", "Reading: Times"])
        learn_adding(bo)
        open_work(ada, "Reading: Times")
        ada.get_by_role("link", name="Read Times").click()
        expect(ada.locator("h1")).to_have_text("Times")

        clock("2031-04-28 09:00")
        ada.goto("practice?concept=adding")
        expect(ada.get_by_text("due for review")).to_be_visible()
        ada.get_by_label("Your answer").fill("1")
        ada.keyboard.press("Enter")
        expect(ada.get_by_text("Not quite.")).to_be_visible()

        open_work(ada, "Quiz: Times and Shapes")
        press(ada, "Begin the quiz")
        expect(ada.get_by_role("timer")).to_contain_text("left")
        ada.get_by_label("Your answer").fill("3x+12")
        expect(ada.get_by_text("Your answer is saved.")).to_be_visible()
        clock("2031-04-28 09:15")
        ada.reload()
        expect(ada.get_by_text("Your teacher will release your mark")).to_be_visible()
        teacher.goto(quiz)
        press(teacher, "Release the answers")
        expect(teacher.get_by_text("The answers are released.")).to_be_visible()
        ada.reload()
        expect(ada.locator(".figure")).to_have_text("50% is your mark")

        clock("2031-05-05 09:00")
        teacher.goto("class/gradebook?of=1")
        expect(teacher.locator("tbody td")).to_have_text(["83.33", "100", "100", "50"])
        press(teacher, "Reports for home")
        expect(teacher.locator(".paper")).to_contain_text("finished 3 of 3 assignments")
        teacher.goto("class/gradebook?of=3")
        with teacher.expect_download() as download:
            press(teacher, "CSV")
        [row] = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
        assert (row["Adding"], row["Adding (late)"], row["Average"]) == ("100.0", "yes", "33.33")
        for page in (teacher, ada, bo):
            page.close()
        assert ("Traceback" in server.stop(), faults) == (False, [])
