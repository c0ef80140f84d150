"""Framed launches in Firefox, from another site, on a server that has just been installed."""

import os
import shutil
import subprocess
from urllib.parse import urlencode

import pytest

from tests.patience import HANG, wait_until
from tests.web.lti.lms import PEER_WARNINGS, ROLE, Click
from tests.web.servers import KENLOOM, running

# It imports telnetlib, which Python 3.13 has dropped.
driver = pytest.importorskip("marionette_driver")
# It also leaves a socket open each time that it finds Firefox not yet listening.
pytestmark = [PEER_WARNINGS, pytest.mark.filterwarnings("ignore:unclosed <socket:ResourceWarning")]

COOKIE_BEHAVIOURS = {"partitioned": 5, "blocked": 1}


@pytest.fixture(scope="module")
def firefox(skip_for_lack_of, tmp_path_factory):
    path = shutil.which("firefox-esr") or shutil.which("firefox") or skip_for_lack_of("Firefox")
    folder = str(tmp_path_factory.mktemp("firefox"))
    options = {"workspace": folder, "gecko_log": folder, "startup_timeout": HANG}
    firefox = driver.marionette.Marionette(
        bin=path, app="fxdesktop", port=0, headless=True, **options
    )
    try:
        firefox.start_session()
        yield firefox
    finally:
        firefox.cleanup()
        firefox.instance = None  # Its profile cannot be deleted once Python is shutting down.


@pytest.fixture(scope="module")
def lms(any_lms, firefox, course_folder, tmp_path_factory):
    data = ["--data", tmp_path_factory.mktemp("served") / "data"]
    with running("serve", course_folder, *data) as server:
        any_lms.reset(server.address)
        invite = [*KENLOOM, "lti", "invite", any_lms.site, "--url", server.address, *data]
        address = subprocess.check_output(invite, text=True, env=os.environ | {"DATABASE_URL": ""})
        embed(firefox, any_lms, any_lms.registration_url(address.strip()))
        find(firefox, "h1", "Kenloom is registered")
        yield any_lms


@pytest.fixture(params=COOKIE_BEHAVIOURS)
def cookies(request, firefox):
    firefox.set_pref("network.cookie.cookieBehavior", COOKIE_BEHAVIOURS[request.param])
    return request.param


def embed(firefox, lms, address):
    firefox.navigate(f"{lms.site}/course?{urlencode({'src': address})}")
    firefox.switch_to_frame(firefox.find_element("name", "tool"))


def launch(firefox, lms, cookies, click):
    """Firefox's strictest setting refuses even a partitioned cookie, so a new window opens."""
    embed(firefox, lms, lms.login_url(click))
    if cookies == "blocked":
        before = set(firefox.window_handles)
        find(firefox, "h1", "Continue in a new window")
        find(firefox, "*[contains(@class, 'button')]", "Open Kenloom", shown=True).click()
        wait_until(lambda: set(firefox.window_handles) - before)
        firefox.switch_to_window(*set(firefox.window_handles) - before)
    find(firefox, "header", click.name)


def find(firefox, tag, text, *, shown=False):
    """A frame that is passing from one site to the other answers with an error."""
    path = f'//{tag}[contains(., "{text}")]'

    def look(_):
        # A page on the way may hold the same element, hidden, so it is looked up afresh each time.
        element = firefox.find_element("xpath", path)
        return element if not shown or element.is_displayed() else None

    patiently = driver.Wait(firefox, HANG, ignored_exceptions=driver.errors.MarionetteException)
    return patiently.until(look, message=path)


def test_an_instructor_adds_a_link_and_a_learner_works_in_it(firefox, lms, cookies):
    instructor = {"user": "2", "name": "Emmy", "roles": [f"{ROLE}#Instructor"]}
    embed(firefox, lms, lms.login_url(Click(**instructor, deep_link={})))
    find(firefox, "select[@name='goal']/option", "Adding").click()
    find(firefox, "button", "Add").click()
    find(firefox, "h1", "Added")
    query = lms.chosen[-1][0]["url"].removeprefix(f"{lms.tool}/lti/launch")

    launch(firefox, lms, cookies, Click(user=cookies, name=f"Ada {cookies}", query=query))
    find(firefox, "a", "Start practising").click()
    find(firefox, "input[@name='response']", "").send_keys("4321")
    find(firefox, "button", "Check").click()
    find(firefox, "*[contains(@class, 'verdict')]", "")
    wait_until(lambda: cookies in [score["userId"] for score in lms.scores])

    launch(firefox, lms, cookies, Click(**instructor, query=query))
    find(firefox, "main", f"Ada {cookies}")
