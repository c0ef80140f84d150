"""Forms in Chromium, on a server with two workers: typed text survives, and is saved once."""

import re
import shutil
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.web.browsers import create_account
from tests.web.servers import running
from tests.web.visitors import PASSWORD

TEXT = "Two lines,\nwith <b>markup</b> and 分数."
WORK = "Your work, a link to it"


@pytest.fixture(scope="module")
def folder(course_folder, tmp_path_factory):
    return shutil.copytree(course_folder, tmp_path_factory.mktemp("courses") / "sums")


@pytest.fixture(scope="module")
def site(browser, folder):
    """The course's address, and the class's join link."""
    with running("serve", folder, "--data", folder.parent / "data", "--workers", 2) as server:
        with browser.new_page() as page:
            page.goto(server.setup_link)
            create_account(page, "Noether")
            join_link = page.locator(".hero a").inner_text()
        yield f"{server.address}/c/sums/", join_link
        assert "Traceback" not in server.stop()


@pytest.fixture
def page(browser, site):
    faults = []
    with browser.new_context(base_url=site[0]) as context:
        context.on("weberror", lambda fault: faults.append(fault.error))
        page = context.new_page()
        page.on("dialog", lambda dialog: dialog.accept())
        yield page
    assert faults == []


@pytest.fixture
def teacher(page):
    page.goto("/sign-in")
    sign_in(page, "Noether")
    return page


@pytest.fixture
def learner(page, site):
    """The name of someone who has typed their work, and not handed it in."""
    page.goto(site[1])
    create_account(page, name := uuid4().hex[:8])
    expect(page.locator(".who")).to_have_text(name)
    page.goto("project?id=tiles")
    page.get_by_label(WORK).fill(TEXT)
    return name


def sign_in(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.locator(".who")).to_have_text(name)


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).first.click()


def sign_out(page):
    page.locator(".who").click()
    press(page, "Sign out")


def sign_out_in_another_tab(page):
    other = page.context.new_page()
    other.goto("me")
    sign_out(other)
    return other


def stored_in(page):
    return page.evaluate("JSON.stringify([sessionStorage, localStorage])")


def new_page(teacher, title):
    teacher.goto("edit/page?concept=adding")
    teacher.get_by_label("Title").fill(title)
    teacher.get_by_label("Text", exact=True).fill(TEXT)


def test_work_survives_rating_and_is_forgotten_once_handed_in(page, learner):
    page.get_by_text("Easy").click()
    press(page, "Save my ratings")
    expect(page.get_by_label(WORK)).to_have_value(TEXT)
    expect(page.locator(".draft")).to_have_count(1)
    press(page, "Hand in")
    expect(page.get_by_text("Your work has been handed in")).to_be_visible()
    assert "markup" not in stored_in(page)


def test_work_survives_an_ended_sign_in(page, learner):
    sign_out_in_another_tab(page)
    press(page, "Hand in")
    expect(page.get_by_text("that was not saved")).to_be_visible()
    sign_in(page, learner)
    expect(page.get_by_label(WORK)).to_have_value(TEXT)


def test_work_survives_signing_in_again_elsewhere(page, learner):
    sign_in(sign_out_in_another_tab(page), learner)
    press(page, "Hand in")
    page.get_by_role("link", name="Back to the form").click()
    expect(page.get_by_label(WORK)).to_have_value(TEXT)


def test_the_next_person_at_the_computer_gets_none_of_it(page, learner):
    sign_out_in_another_tab(page)
    press(page, "Hand in")
    sign_in(page, "Noether")
    page.wait_for_load_state()
    assert "markup" not in page.content() + stored_in(page)


def test_signing_out_leaves_nothing_behind(page, learner):
    sign_out(page)
    assert "markup" not in stored_in(page)
    page.go_back()
    expect(page.get_by_label("Your name")).to_be_visible()


def test_a_description_survives_a_link_and_can_be_discarded(teacher):
    teacher.goto("edit/concept?id=shapes")
    teacher.get_by_label("Description").fill(TEXT)
    teacher.get_by_label("Requires", exact=True).fill("adding")
    press(teacher, re.compile("^Link$"))
    expect(teacher.get_by_label("Description")).to_have_value(TEXT)
    expect(teacher.get_by_label("Requires", exact=True)).to_have_value("")
    teacher.get_by_role("link", name="Discard it").click()
    expect(teacher.get_by_label("Description")).to_have_value("")


def test_a_question_with_added_rows_survives_a_network_cut(teacher):
    teacher.goto("edit/item?concept=adding")
    teacher.get_by_label("Question", exact=True).fill("Which is six?")
    for number in range(1, 7):
        teacher.get_by_label(f"Option {number}").fill(str(number))
    teacher.get_by_label("Mark 6").select_option("Right")
    teacher.context.set_offline(True)
    with teacher.expect_event("requestfailed", lambda request: request.is_navigation_request()):
        teacher.get_by_role("button", name="Save").first.click()
    teacher.context.set_offline(False)
    teacher.goto("edit/item?concept=adding")
    expect(teacher.locator("#preview .verdict")).to_have_text("The answer is 6")
    press(teacher, "Save")
    expect(teacher.get_by_text("The question was added.")).to_be_visible()


def test_a_draft_neither_overwrites_a_later_edit_nor_is_lost_to_it(teacher, folder):
    teacher.goto("edit/page?id=times")
    teacher.get_by_label("Text", exact=True).fill(TEXT)
    (file := folder / "pages/times.md").write_text("# Times\n\nA colleague's words.\n")
    teacher.reload()
    press(teacher, "Save")
    expect(teacher.locator(".refusal")).to_contain_text("changed while you were editing")
    expect(teacher.get_by_label("Text", exact=True)).to_have_value(TEXT)
    assert "colleague" in file.read_text()


def test_text_is_shown_if_its_subject_was_deleted(teacher):
    teacher.goto("edit")
    teacher.get_by_label("New concept").fill("Doomed")
    press(teacher, "Add")
    teacher.get_by_label("Description").fill(TEXT)
    (other := teacher.context.new_page()).goto(teacher.url)
    other.get_by_text("Delete this concept").click()
    press(other, "Delete it")
    press(teacher, "Save")
    expect(teacher.get_by_role("textbox", name="What you typed").last).to_have_value(TEXT)


def test_back_does_not_offer_a_saved_page_for_saving_again(teacher):
    new_page(teacher, "Backwards")
    press(teacher, "Save")
    teacher.go_back()
    expect(teacher.get_by_role("heading", name="A new page")).to_be_visible()
    expect(teacher.get_by_label("Text", exact=True)).to_have_value("")


def test_a_stray_click_after_saving_brings_no_warning_of_unsaved_work(teacher):
    new_page(teacher, "Hurried")
    warnings = []
    teacher.on("dialog", warnings.append)
    with teacher.expect_navigation():
        teacher.locator("#editing [value=save]").evaluate("b => (b.click(), b.form.click())")
    assert warnings == []


def test_a_form_sent_to_two_workers_at_once_is_saved_once(teacher, folder):
    new_page(teacher, "Crowded")
    results = teacher.evaluate("""() => {
        const body = new FormData(document.getElementById("editing"));
        body.set("action", "save");
        const send = () => fetch("", { method: "POST", body }).then((reply) => reply.url);
        return Promise.all(Array.from({ length: 6 }, send));
    }""")
    assert len(set(results)) == 1
    assert len(list(folder.glob("pages/crowded*"))) == 1


def test_slips_survive_a_double_click_and_a_reload(teacher):
    teacher.goto("class/people")
    teacher.get_by_label("Or type names").fill("Bo\nCy")
    teacher.get_by_role("button", name="Add learners").dblclick()
    expect(teacher.locator(".pass")).to_have_count(2)
    codes = teacher.locator(".pass").all_inner_texts()
    teacher.reload()
    expect(teacher.locator(".pass")).to_have_text(codes)
    expect(teacher.locator(".draft")).to_have_count(0)
    teacher.get_by_role("link", name="Done").click()
    expect(teacher.get_by_label("Or type names")).to_have_value("")
