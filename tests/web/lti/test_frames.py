"""Launches in Chromium from another site, with third-party cookies allowed and blocked."""

import json
import os
import subprocess
import sys
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.patience import wait_until
from tests.web.browsers import be_patient, find_chromium
from tests.web.lti.lms import CLIENT, DEPLOYMENT, PEER_WARNINGS, ROLE, Click
from tests.web.servers import KENLOOM, running

pytestmark = PEER_WARNINGS

ON_SQLITE = os.environ | {"DATABASE_URL": ""}
NO_COOKIES = """if (window !== top && location.hostname === "127.0.0.1") {
  Object.defineProperty(document, "cookie", {get: () => "", set() {}});
}"""
NO_STORAGE = """if (window !== top && location.hostname === "127.0.0.1") {
  Object.defineProperty(window, "sessionStorage", {get() { throw new Error("Denied") }});
  Object.defineProperty(document, "cookie", {get: () => "", set() {}});
}"""
SENDER = """
import pathlib, sys
from kenloom.web.deployment import Deployment
from kenloom.web.setup import open_deployment
open_deployment(Deployment(courses=[sys.argv[1]], data=sys.argv[2]))
from kenloom.web.lti import grades
grades.SECONDS_BETWEEN_ROUNDS = 0.05
for _ in range(3):
    grades.start_sender()
sys.stdin.read()
"""


@pytest.fixture(scope="module", params=[True, False], ids=["blocked", "allowed"])
def blocked(request):
    return request.param


@pytest.fixture(scope="module")
def browser(skip_for_lack_of, tmp_path_factory, blocked):
    path = find_chromium(skip_for_lack_of)
    profile = tmp_path_factory.mktemp("profile")
    (profile / "Default").mkdir()
    blocking = {
        "profile": {"cookie_controls_mode": int(blocked), "block_third_party_cookies": blocked}
    }
    (profile / "Default" / "Preferences").write_text(json.dumps(blocking))
    with sync_playwright() as playwright:
        yield be_patient(
            playwright.chromium.launch_persistent_context(profile, executable_path=path)
        )


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("lti-served") / "data"


@pytest.fixture(scope="module")
def lms(any_lms, course_folder, data):
    ids = ["--client-id", CLIENT, "--deployment", DEPLOYMENT]
    subprocess.run(
        [*KENLOOM, "lti", "add", any_lms.site, "--moodle", *ids, "--data", data],
        check=True,
        env=ON_SQLITE,
    )
    with running("serve", course_folder, "--data", data) as server:
        any_lms.reset(server.address)
        yield any_lms


@pytest.fixture
def embed(browser, lms):
    page, faults = browser.new_page(), []
    page.on("pageerror", faults.append)
    page.on("console", lambda said: "Policy" in said.text and faults.append(said.text))

    def embed(click, storage="", script=""):
        page.add_init_script(script)
        source = lms.login_url(click) + (storage and f"&lti_storage_target={storage}")
        page.goto(f"{lms.site}/course?{urlencode({'src': source})}")
        return page.frame("tool")

    yield embed
    for each in browser.pages[1:]:
        each.close()
    browser.clear_cookies()
    assert faults == []


def test_the_hyperbook_works_in_a_frame_and_the_grade_arrives(
    embed, lms, course_folder, data, blocked
):
    ada = f"ada {blocked}"
    frame = embed(Click(user=ada, query="?goal=adding"))
    expect(frame.locator(".who")).to_contain_text("Ada Lovelace")
    probe = "document.cookie = 'probe=1; SameSite=None; Secure'; document.cookie"
    assert ("probe" not in frame.evaluate(probe)) == blocked

    frame.get_by_role("link", name="Read about Adding").click()
    expect(frame.get_by_alt_text("A dot")).to_have_js_property("naturalWidth", 9)
    frame.get_by_role("link", name="Practise Adding").click()
    expect(frame.get_by_label("Your answer")).to_be_focused()
    expect(frame.locator(".tabs [aria-current]")).to_have_text("Practise")
    frame.get_by_label("Your answer").press_sequentially("1/2")
    expect(frame.locator(".reading-of mfrac")).to_be_visible()
    frame.get_by_role("button", name="Check").click()
    expect(frame.locator(".verdict")).to_contain_text("Not quite.")
    frame.locator(".brand").click()
    expect(frame.locator(".who")).to_contain_text("Ada Lovelace")

    pasted = frame.page.context.new_page()
    pasted.goto(frame.url)
    expect(pasted.locator("h1")).to_have_text("Welcome back")

    def sent():
        posts = [post.json for post in lms.sent_to("/cols/31/scores")]
        return [post["scoreGiven"] for post in posts if post["userId"] == ada]

    senders = [sys.executable, "-c", SENDER, course_folder, data]
    with subprocess.Popen(senders, stdin=subprocess.PIPE, env=ON_SQLITE):
        wait_until(sent)
    assert sent() == [0]


def test_a_draft_in_a_frame_is_kept_or_else_guarded(embed, blocked):
    def open_project():
        frame = embed(Click(user=f"writer {blocked}"))
        frame.get_by_role("link", name="Projects", exact=True).click()
        frame.get_by_role("link", name="Tiles").first.click()
        frame.wait_for_url("**/project?id=tiles")
        return frame

    frame = open_project()
    frame.get_by_label("Your work").fill("My tiles")
    if blocked:  # Chromium then refuses the frame its storage, so the page asks before leaving.
        assert frame.evaluate("() => { try { sessionStorage } catch { return true } }")
        frame.page.on("dialog", lambda dialog: dialog.dismiss())
        with frame.page.expect_event("dialog") as dialog:
            frame.get_by_role("button", name="Save my ratings").click(no_wait_after=True)
        assert dialog.value.type == "beforeunload"
    else:
        frame.page.on("dialog", lambda dialog: dialog.accept())
        frame = open_project()
    expect(frame.get_by_label("Your work")).to_have_value("My tiles")
    frame.get_by_role("button", name="Hand in").click()
    expect(frame.get_by_text("Your work has been handed in")).to_be_visible()
    frame.wait_for_load_state()
    assert blocked or "My tiles" not in frame.evaluate("JSON.stringify(sessionStorage)")


def test_an_instructors_join_link_is_public(embed, lms):
    frame = embed(Click(user="2", name="Emmy", roles=[f"{ROLE}#Instructor"], context="new"))
    frame.get_by_role("link", name="Class", exact=True).click()
    frame.get_by_role("link", name="People").click()
    expect(frame.locator("main")).to_contain_text(f"{lms.tool}/join")
    assert "/lti/" not in frame.url + frame.content()


@pytest.mark.parametrize(
    ("storage", "script"),
    [("keeper", NO_STORAGE), ("missing", NO_COOKIES)],
    ids=["kept", "missing"],
)
def test_with_no_cookie_the_launch_goes_on_in_a_new_window(embed, lms, storage, script):
    frame = embed(Click(user="8", name="Bo"), storage, script)
    with frame.page.context.expect_page() as opened:
        frame.get_by_text("Open Kenloom").click()
    expect(opened.value.locator(".who")).to_contain_text("Bo")
    assert opened.value.url == f"{lms.tool}/c/sums/assignments/1"


def test_with_nowhere_to_keep_the_state_a_new_window_opens(embed):
    frame = embed(Click(user="9", name="Cy"), "_parent", NO_STORAGE)
    with frame.page.context.expect_page() as opened:
        frame.get_by_role("link", name="Open Kenloom").click()
    expect(opened.value.locator(".who")).to_contain_text("Cy")
    assert "/lti/" not in opened.value.url


@pytest.mark.parametrize("script", ["", NO_STORAGE], ids=["cookies", "none"])
def test_a_teacher_picks_a_goal_in_a_frame(embed, lms, script):
    frame = embed(Click(user="2", roles=[f"{ROLE}#Instructor"], deep_link={}), "keeper", script)
    frame.get_by_label("Goal").select_option(label="Times")
    frame.get_by_role("button", name="Add").click()
    expect(frame.locator("h1")).to_have_text("Added")
    assert lms.chosen[-1][0]["url"] == f"{lms.tool}/lti/launch?course=sums&goal=times&graded=always"


def test_an_invited_lms_registers_in_its_frame_and_is_told_to_close_it(browser, lms, data):
    command = [*KENLOOM, "lti", "invite", lms.site, "--url", lms.tool, "--data", data]
    address = subprocess.check_output(command, text=True, env=ON_SQLITE).strip()
    page = browser.new_page()
    page.add_init_script('addEventListener("message", ({data}) => (window.heard = data.subject))')
    page.goto(f"{lms.site}/course?{urlencode({'src': lms.registration_url(address)})}")
    expect(page.frame("tool").locator("h1")).to_have_text("Kenloom is registered")
    page.wait_for_function('window.heard === "org.imsglobal.lti.close"')
    page.close()
