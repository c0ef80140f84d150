"""The example game, from another origin, and the reference, both in Chromium."""

import os
import subprocess
import sys
from operator import add, mul, sub
from pathlib import Path

import pytest
from playwright.sync_api import expect

GAME = Path(__file__).parents[2] / "examples" / "game"


@pytest.fixture
def game(service):
    env = os.environ | {"KENLOOM_URL": service.url, "KENLOOM_KEY": service.key, "PORT": "0"}
    command = [sys.executable, GAME / "server.py"]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
        yield server.stdout.readline().split()[-1]
        server.terminate()


def test_the_game_turns_play_into_evidence(browser, game, kenloom, service):
    page, credentials = browser.new_page(reduced_motion="reduce"), set()
    page.on("request", lambda request: credentials.add(request.headers.get("authorization", "")))
    expected = []
    page.goto(game)
    page.get_by_role("button", name="Play").click()
    for number, miss_first in enumerate([False, True], 1):
        expect(page.locator("#round")).to_have_text(f"Round {number}")
        first, sign, second = page.locator("#sum").inner_text().split()
        item, operation = {"+": ("sums", add), "−": ("differences", sub), "×": ("products", mul)}[
            sign
        ]
        answer = str(operation(int(first), int(second)))
        expected.append((item, not miss_first))
        bubbles = page.get_by_role("button").all_inner_texts()
        for label in [next(b for b in bubbles if b != answer)] * miss_first + [answer]:
            page.get_by_role("button", name=label, exact=True).press("Enter")
    expect(page.locator("#observable")).to_have_text("{ score: 0 }")
    (player,) = kenloom.course("bubbles").learners()
    played = [(e.item, e.score > 0.5) for e in kenloom.learner("bubbles", player).events()]
    assert played == expected
    assert {credential[:11] for credential in credentials} == {"", "Bearer klt_"}
    page.close()


def test_the_game_goes_on_after_an_outage(browser, game, service):
    page = browser.new_page(reduced_motion="reduce")
    page.route(f"{service.url}/**", lambda route: route.abort())
    page.goto(game)
    expect(page.locator("#sum")).to_have_text("Oh no")
    page.unroute_all()
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    page.close()


def test_the_reference_works_offline(browser, service):
    page, requested, faults = browser.new_page(), [], []
    page.on("request", lambda request: requested.append(request.url))
    page.on("console", lambda said: said.type == "error" and faults.append(said.text))
    page.goto(f"{service.url}/api/v1/docs")
    page.get_by_text("Record an event, or a list of them").click()
    expect(page.get_by_text("The first event creates the learner")).to_be_visible()
    assert [url for url in requested if not url.startswith((service.url, "data:"))] == faults == []
    page.close()
