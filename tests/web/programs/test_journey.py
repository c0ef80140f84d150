"""Writing and running programs in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.programs import write_course
from tests.web.browsers import create_account
from tests.web.servers import running


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory):
    folder, faults = tmp_path_factory.mktemp("programs"), []
    with running("serve", write_course(folder), "--data", folder / "data") as server:
        page = browser.new_page(base_url=f"{server.address}/c/coding/")
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Policy" in said.text and faults.append(said.text))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(server.setup_link)
        create_account(page, "Ms Hopper")
        page.wait_for_selector(".hero")
        yield page
    assert faults == []


def test_a_program_is_written_run_and_checked_by_keyboard(page):
    page.goto("practice?concept=functions")
    editor = page.locator(".pce-textarea")
    expect(editor).to_be_focused()
    page.keyboard.press("Control+a")
    page.keyboard.type("def double(n):\nreturn 2 * n\n")
    page.keyboard.press("Shift+Tab")
    page.keyboard.type("print(double(21))")
    page.reload()
    expect(editor).to_have_value("def double(n):\n    return 2 * n\nprint(double(21))")
    expect(page.locator(".token.keyword").first).to_have_text("def")
    editor.press("Control+Enter")
    expect(page.locator(".output")).to_have_text("42")
    for key in ("Escape", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".verdict")).to_contain_text("Right! 5 of 5 tests passed.")


def test_an_example_runs_in_place_and_asks_for_input(page):
    page.goto("pages/functions")
    page.get_by_role("button", name="Edit and run").first.click()
    page.locator(".screen input").fill("Ada")
    page.keyboard.press("Enter")
    expect(page.locator(".screen")).to_have_text("Name? Ada\nHello, Ada")
    expect(page.get_by_text("Hello, you")).to_be_hidden()
