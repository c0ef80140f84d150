"""A teacher's first ten minutes, in Chromium, from a server with no course."""

import re

import pytest
from playwright.sync_api import expect

from kenloom import load_course
from tests.web.browsers import create_account
from tests.web.servers import running
from tests.web.visitors import COURSE_FILES

BANK = """\
$CATEGORY: Fractions

::Half::What is half of $18$? {#9}

::Third::What is a third of $27$? {#9}

::Why::Explain why $\\\\frac\\{2\\}\\{4\\}$ is a half. {}

$CATEGORY: Percentages

::Tenth::What is 10% of $90$? {#9}

::Quarter::What is 25% of $36$? {#9}
"""


@pytest.fixture
def visit(browser):
    pages, faults = [], []

    def visit(address):
        pages.append(page := browser.new_page())
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Policy" in said.text and faults.append(said.text))
        page.goto(address)
        return page

    yield visit
    for page in pages:
        page.close()
    assert faults == []


def test_from_an_upload_to_a_first_answer_to_the_dashboard(visit, tmp_path):
    (bank := tmp_path / "Year 7 maths.txt").write_text(BANK)
    (picture := tmp_path / "dot.svg").write_text(COURSE_FILES["media/dot.svg"])
    with running("serve", "--data", tmp_path / "data") as server:
        teacher = visit(server.setup_link)
        create_account(teacher, "Ms Noether")
        teacher.get_by_role("link", name="Make a course").click()
        teacher.get_by_label("Your file").set_input_files(bank)
        teacher.get_by_role("button", name="Upload").click()
        teacher.get_by_role("button", name="Make the course").click()
        expect(teacher.locator("h1")).to_have_text("4 of 5 questions came in")
        expect(teacher.locator(".reasons")).to_contain_text("Why (line 7)")
        teacher.get_by_role("link", name="Invite your class").click()
        teacher.get_by_role("button", name="Publish").click()

        learner = visit(teacher.locator(".hero a").inner_text())
        create_account(learner, "Ada")
        learner.get_by_role("link", name="Start practising").click()
        learner.get_by_label("Your answer").fill("9")
        learner.keyboard.press("Enter")
        expect(learner.locator(".verdict")).to_contain_text("Right!")

        teacher.reload()
        expect(teacher.locator(".figures")).to_contain_text(re.compile(r"100%\s*in 1 answer"))
        expect(teacher.get_by_role("link", name="Ada").first).to_be_visible()

        link_percentages_to_fractions(teacher)
        write_a_question(teacher, picture)
        assert "Traceback" not in server.stop()
    course = load_course(tmp_path / "data/courses/year-7-maths")
    assert course.concepts["Percentages"].requires == ("Fractions",)
    assert next(iter(course.items.values())).key.options == ("5%", "20%", "25%", "40%", "50%")


def link_percentages_to_fractions(teacher):
    teacher.get_by_role("link", name="Edit", exact=True).click()
    teacher.get_by_role("link", name="Percentages").click()
    teacher.get_by_label("Requires", exact=True).fill("fractions")
    teacher.keyboard.press("Enter")
    expect(teacher.locator(".drawing .box")).to_have_count(2)


def write_a_question(teacher, picture):
    teacher.get_by_role("link", name="Add a question").click()
    teacher.get_by_label("Question", exact=True).fill(r"What is $\frac{1}{2}$ in per cent? ")
    teacher.get_by_label("Add a picture").set_input_files(picture)
    expect(teacher.get_by_label("Question", exact=True)).to_have_value(re.compile("media/dot"))
    for number, option in enumerate(["5%", "20%", "25%", "40%", "50%"], 1):
        teacher.get_by_label(f"Option {number}").fill(option)  # The fifth row appears by itself.
    teacher.get_by_label("Mark 5").select_option("Right")
    expect(teacher.locator("#preview .verdict")).to_have_text("The answer is 50%")
    expect(teacher.locator("#preview mfrac")).to_be_visible()
    expect(teacher.locator("#preview img")).to_have_js_property("naturalWidth", 9)
    expect(teacher.get_by_label("Allow an error of")).to_be_hidden()
    teacher.get_by_role("button", name="Save").first.click()
    expect(teacher.get_by_text("The question was added.")).to_be_visible()


def test_pasted_questions_are_given_their_answers_from_the_keyboard(visit, tmp_path):
    with running("serve", "--data", tmp_path / "data") as server:
        teacher = visit(server.setup_link)
        create_account(teacher, "Ms Noether")
        teacher.get_by_role("link", name="Make a course").click()
        teacher.get_by_label("Or paste your questions").fill("1. Half of 18?\n2. Odd? a) 4 b) 7")
        teacher.get_by_role("button", name="Upload").click()
        teacher.get_by_role("button", name="Make the course").click()
        teacher.get_by_role("link", name="Fill in the answers").click()
        expect(teacher.get_by_label("The answer", exact=True)).to_be_focused()
        teacher.wait_for_load_state()
        teacher.keyboard.type("9\nb\n")
        expect(teacher.locator("main")).to_contain_text("Every question has its answer")
    course = load_course(tmp_path / "data/courses/my-course")
    assert [item.key.answer for item in course.items.values()] == ["9", "7"]
