"""What people do, in Chromium, against a real server."""

import re
import socket
import sqlite3
import subprocess
from contextlib import closing

import pytest
from playwright.sync_api import expect

from kenloom import load_course
from tests.patience import HANG
from tests.web.browsers import create_account
from tests.web.servers import KENLOOM, running


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("served") / "data"


@pytest.fixture(scope="module")
def school(browser, course_folder, data):
    """A server whose teacher has followed the printed link, and now has the class on screen."""
    with running("serve", course_folder, "--data", data) as server:
        teacher = browser.new_page()
        teacher.goto(server.setup_link)
        create_account(teacher, "Ms Noether")
        yield server, teacher


@pytest.fixture(scope="module")
def python_school(browser, tmp_path_factory):
    """The same for the bundled Python course, and its data folder."""
    data = tmp_path_factory.mktemp("python") / "data"
    with running("serve", load_course("python").folder, "--data", data) as server:
        teacher = browser.new_page()
        teacher.goto(server.setup_link)
        create_account(teacher, "Ms Hopper")
        yield server, teacher, data


@pytest.fixture
def join(browser, request):
    pages, faults = [], []

    def join(name, school=None, **options):
        school = school or request.getfixturevalue("school")
        page = browser.new_page(**options)
        pages.append(page)
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Policy" in said.text and faults.append(said.text))
        page.goto(school[1].locator(".hero a").inner_text())
        create_account(page, name)
        expect(page.locator("h1")).to_have_text(f"Welcome, {name}")
        return page

    yield join
    for page in pages:
        page.close()
    assert faults == []


def answers_of(data, name):
    with closing(sqlite3.connect(data / "kenloom.sqlite3")) as database:
        rows = database.execute(
            """SELECT json_extract(data, '$.response') FROM store_loggedevent
            JOIN store_log ON log_id = store_log.id JOIN store_account USING (learner_id)
            WHERE name = ? AND json_extract(data, '$.kind') = 'answer' ORDER BY position""",
            [name],
        )
        return [response for (response,) in rows]


def test_a_learner_reads_and_practises_by_keyboard_and_the_teacher_sees_it(join, school, data):
    page = join("Ada")
    page.get_by_role("link", name="Read the page").press("Enter")
    expect(page.get_by_alt_text("A dot")).to_have_js_property("naturalWidth", 9)
    assert page.evaluate("async () => (await document.fonts.load('1em Kenloom Maths')).length") == 1
    page.get_by_role("link", name="Practise Adding").press("Enter")
    expect(page.get_by_label("Your answer")).to_be_focused()
    page.keyboard.type("1/2")
    expect(page.locator(".reading-of mfrac")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_contain_text("Not quite.")
    page.get_by_role("button", name="Get a hint").press("Enter")
    page.get_by_role("button", name="Next hint").press("Enter")
    expect(page.get_by_label("Your answer to this step")).to_be_focused()
    page.keyboard.type("777\n")
    expect(page.locator(".hints .verdict")).to_have_text("Right!")
    page.get_by_role("link", name="Back to the question").press("Enter")
    expect(page.get_by_label("Your answer", exact=True)).to_be_focused()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("4321\n")
    expect(page.get_by_role("link", name="Next question")).to_be_focused()
    assert answers_of(data, "Ada") == ["1/2", "4321"]
    teacher = school[1]
    teacher.reload()
    expect(teacher.get_by_role("row", name="Ada")).to_contain_text("0% right of 1")


def test_double_clicks_reloads_and_going_back_count_nothing_twice(join, data):
    page = join("Bo")
    page.get_by_role("link", name="Start practising").click()
    page.get_by_label("Your answer").fill("5")
    page.evaluate("""() => {
        const form = document.forms.question;
        const send = () => fetch(form.action, {method: "POST", body: new FormData(form)});
        return Promise.all(Array.from({length: 8}, send));
    }""")
    page.get_by_role("button", name="Check").dblclick()
    expect(page.locator(".verdict")).to_contain_text("Not quite.")
    page.reload()
    page.go_back()
    page.go_forward()
    assert answers_of(data, "Bo") == ["5"]


def test_a_phone_without_javascript_can_do_it_all(join, data):
    page = join("Cy", java_script_enabled=False, viewport={"width": 360, "height": 720})
    page.get_by_role("link", name="Goal", exact=True).click()
    page.get_by_role("searchbox").fill("tim")
    page.keyboard.press("Enter")
    page.wait_for_url("**/choose?q=tim*")
    page.get_by_role("button", name="Choose Times").click()
    expect(page.locator(".trail > li")).to_have_count(2)
    page.get_by_role("link", name="Practise Times").click()
    page.get_by_label("Your answer").fill("12+3x")
    page.get_by_role("button", name="Preview").click()
    expect(page.locator(".reading-of math")).to_have_text("12+3x")
    page.get_by_role("button", name="Check").click()
    expect(page.locator(".verdict")).to_contain_text("Right!")
    assert answers_of(data, "Cy") == ["12+3x"]
    for tab in page.locator(".tabs a").all():
        tab.click()
        page.wait_for_load_state()
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_learner_changes_language_and_stays_on_their_question(join):
    page = join("Iris", viewport={"width": 390, "height": 800})
    page.get_by_role("link", name="Practise", exact=True).click()
    question = page.url
    page.get_by_role("button", name="Deutsch").click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.get_by_role("button", name="Deutsch")).to_have_attribute("aria-pressed", "true")
    assert page.url == question
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_search_is_live_and_a_picture_runs_no_script(join, school):
    page = join("Di")
    page.get_by_role("link", name="Map", exact=True).click()
    page.wait_for_load_state()
    page.get_by_role("searchbox").press_sequentially("größ")
    page.locator("#results .wide a").click()
    expect(page.locator(".box.centre text")).to_have_text("Größen <b>")
    page.goto(f"{school[0].address}/c/sums/media/dot.svg")
    assert page.locator("svg").get_attribute("id") is None
    page.close()


def test_a_newcomer_and_a_programmer_get_different_pages_trails_and_projects(join, python_school):
    def visit(name, experience):
        page = join(name, python_school)
        page.get_by_role("link", name="Tell us about you").click()
        for option in (experience, "Make sense of data"):
            page.get_by_label(option).check()
        page.get_by_role("button", name="Continue").click()
        page.get_by_role("link", name="Not now").click()
        expect(page.get_by_text("Assumed from your answers")).to_be_visible()
        page.goto(f"{page.url}pages/for-loops")
        return page

    newcomer, programmer = visit("Nia", "Never"), visit("Pat", "in another language")
    for page, shown, hidden, why in (
        (newcomer, "A loop only saves you", "It keeps its last value", "still learning For loops"),
        (programmer, "It keeps its last value", "A loop only saves you", "probably know For loops"),
    ):
        expect(page.get_by_text(shown)).to_be_visible()
        expect(page.get_by_text(hidden)).to_be_hidden()
        expect(page.locator(".why")).to_contain_text(why)
    expect(newcomer.get_by_text("This is a for-each loop")).to_have_count(0)
    expect(programmer.get_by_text("This is a for-each loop")).to_be_visible()
    for page, step, project, why in (
        (newcomer, "Printing", "Print a name badge", "It needs Printing"),
        (programmer, "Printing", "Find where the money went", "from your goal"),
    ):
        page.get_by_role("link", name="Goal", exact=True).click()
        expect(page.locator(".trail > li").first).to_contain_text(re.compile(f"{step}.*Needed for"))
        page.get_by_role("link", name="Projects", exact=True).click()
        expect(page.locator(".project h2").first).to_have_text(project)
        expect(page.locator(".project p").first).to_contain_text(why)


def test_a_placement_test_survives_double_clicks_going_back_and_a_break(join, python_school):
    page = join("Quinn", python_school, viewport={"width": 360, "height": 720})
    page.get_by_role("link", name="Take a placement test").click()
    page.get_by_role("link", name="Start the test").click()
    expect(page.get_by_role("button", name=re.compile("hint|solution"))).to_have_count(0)
    dont_know, number = page.get_by_role("button", name="t know"), page.locator(".mastery b")
    dont_know.click()
    expect(number).to_have_text("2")
    page.wait_for_load_state()
    dont_know.dispatch_event("click", {"detail": 2})  # The second half of a slow double click.
    page.go_back()
    page.get_by_role("link", name="Go on").click()
    page.get_by_role("link", name="Pause or finish").click()
    page.get_by_role("link", name="Start learning").click()
    page.get_by_role("link", name="Go on with the test").click()
    expect(number).to_have_text("2")
    asked = 1
    while "/test/" in page.url:
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        with page.expect_navigation():
            dont_know.click()
        asked += 1
    expect(page.locator(".hero")).to_contain_text("You know 0 of 45 concepts, and are ready for")
    assert answers_of(python_school[2], "Quinn") == [None] * asked


def test_the_data_folder_is_private_and_durable(school, data):
    assert (data / "kenloom.sqlite3").stat().st_mode & 0o77 == 0
    with closing(sqlite3.connect(data / "kenloom.sqlite3")) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)


def test_the_demo_opens_in_one_click_beside_a_real_class_and_stops_cleanly(browser, school, data):
    with running("demo", "--data", data) as demo, closing(browser.new_page()) as page:
        assert demo.setup_link is None
        page.goto(demo.address)
        page.get_by_role("button", name="Enter as a new learner").click()
        expect(page.locator(".shelf h2")).to_have_text(["Arithmetic", "Programming in Python"])
        page.get_by_role("link", name="Start Arithmetic").click()
        page.get_by_role("link", name="Start practising").click()
        expect(page.locator(".why")).to_contain_text("Addition")
        page.context.clear_cookies()
        page.goto(demo.address)
        page.locator("button[name=teacher]").click(timeout=1000 * HANG)
        page.goto(f"{demo.address}/c/python/class/people")
        expect(page.locator("main")).to_contain_text("Amara Okafor")
        page.goto(school[0].address)
        expect(page.locator("h1")).to_have_text("Welcome back")
        assert (demo.stop(), demo.process.returncode) == ("", 0)


def test_a_killed_server_leaves_no_worker_behind(course_folder, tmp_path):
    with running("serve", course_folder, "--data", tmp_path) as server:
        server.process.kill()
        server.stop()  # returns once every process has let go of the output
    with running("serve", course_folder, "--data", tmp_path) as again:
        assert again.setup_link not in (None, server.setup_link)


def test_a_busy_port_or_a_broken_course_gets_a_plain_message(course_folder, tmp_path):
    (tmp_path / "course.yaml").write_text("title: T\nconcepts:\n  a: {requires: [b]}\n")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        taken = str(busy.getsockname()[1])
        cases = (course_folder, taken, f"Port {taken} is in use"), (tmp_path, "0", "yaml:3")
        for folder, port, message in cases:
            command = [*KENLOOM, "serve", folder, "--data", tmp_path / "data", "--port", port]
            ended = subprocess.run(command, capture_output=True, text=True, timeout=HANG)
            assert ended.returncode == 1
            assert message in ended.stderr
            assert "Traceback" not in ended.stderr
