"""A real Chromium, and the one form that every journey in it begins with."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.patience import HANG
from tests.web.visitors import PASSWORD

expect.set_options(timeout=HANG * 1000)


def be_patient(context):
    context.set_default_timeout(HANG * 1000)
    return context


def find_chromium(skip_for_lack_of):
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    return path or skip_for_lack_of("chromium on PATH")


@pytest.fixture(scope="module")
def browser(skip_for_lack_of):
    path = find_chromium(skip_for_lack_of)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        browser.on("context", be_patient)
        yield browser


def create_account(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Choose a password").fill(PASSWORD)
    page.keyboard.press("Enter")
