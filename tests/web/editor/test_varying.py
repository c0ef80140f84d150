"""A varied question, from the editor to a learner's answer and back to the teacher."""

import math
import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from kenloom import KenloomError
from kenloom.web.editor.item_form import filled_in, item_form
from kenloom.web.teacher.history import told
from tests.web.browsers import create_account
from tests.web.editor.forms import form_on, save, served
from tests.web.servers import running
from tests.web.visitors import words

PENS = {
    "prompt": "@{who} buys @{a} pens at @{b} each.",
    "concepts-concept": ["Shapes"],
    "kind": "number",
    "answers-text": ["@{a * b}"],
    "vary-name": ["a", "b"],
    "vary-values": ["2 to 900", "11, 12, 13"],
    "rows": "who\r\nAna\r\nBo",
    "where": "a != b",
}


def add_pens(teacher):
    assert "The question was added" in save(teacher, "edit/item", PENS).text
    teacher.post(
        "edit/item",
        form_on(teacher.get("edit/item", id="corners")) | {"action": "delete"},
        id="corners",
    )
    [name] = served().items_on["shapes"]
    return name


def asked(visitor, task):
    found = re.search(r"(?:Ana|Bo) buys (\d+) pens at (\d+) each", words(visitor.get(task)))
    return found[0], int(found[1]) * int(found[2])


def test_a_new_range_is_not_saved_with_the_old_answer(teacher):
    refused = save(teacher, "edit/item", PENS | {"answers-text": ["42"]})
    assert (refused.status_code, "answer is still 42" in words(refused)) == (400, True)
    assert "was added" in save(teacher, "edit/item", PENS | {"answers-text": ["@{42}"]}).text


def test_each_showing_is_new_and_counts_and_outlasts_an_edit(teacher, ada):
    name, seen = add_pens(teacher), []
    ada.course = served()
    for turn in range(4):
        question, right = asked(ada, task := ada.practise("shapes"))
        if turn == 3:
            save(teacher, "edit/item", {"vary-values": ["1000 to 2000", "7 |"]}, id=name)
        assert "Right!" in words(ada.post(task, {"response": right, "turn": 0}))
        seen.append(question)
    assert len(set(seen)) > 1
    assert [(score, retry) for score, _, retry, _ in ada.answers] == [(1, False)] * 4
    assert asked(ada, ada.practise("shapes"))[1] >= 7000
    assert [told(served(), event)["item"].prompt for event in ada.events] == [f"{q}." for q in seen]


def test_the_preview_shows_draws_and_what_is_wrong_with_them(teacher):
    def preview(**changes):
        form = form_on(teacher.get("edit/item")) | PENS | changes | {"action": "refresh"}
        return teacher.post("edit/item", form).text

    assert len(set(re.findall(r"buys \d+ pens", preview()))) > 3
    assert "was false in all" in preview(where="a < 0")
    assert "divides by zero" in preview(**{"answers-text": ["@{a / (b - 12)}"]})


def test_the_form_keeps_what_was_not_edited_and_reads_what_was():
    item = {"concepts": "c", "prompt": "@{a}", "choices": ["@{a}", "@{b}", "0"], "answer": "@{a}"}
    item |= {"vary": {"a": ["1, 2"], "b": "max(1, 2)"}, "where": ["b > 0", "b < 3"]}
    item |= {"rows": [{"x": "1|2"}], "bugs": {"one": "@{b}", "other": "0"}}
    form = item_form(item)
    assert filled_in(form, item, "en") == item
    form.vary.names.append({"name": "c", "values": "From 0.5 to a + 1 step 0.5"})
    form.vary.rows = "x\ty\n1\tone\n"
    _, second, _ = options = form.key.tables["options"]
    second["text"], options[2:] = "@{c}", []
    changed = filled_in(form, item, "en")
    assert changed["vary"] == item["vary"] | {"c": {"from": "0.5", "to": "a + 1", "step": "0.5"}}
    assert (changed["rows"], changed["bugs"]) == ([{"x": "1", "y": "one"}], {"one": "@{c}"})
    form.vary.rows = "x | y\n1"
    with pytest.raises(KenloomError, match="one value for each"):
        filled_in(form, item, "en")


def test_a_teacher_turns_numbers_into_ranges(browser, tmp_path):
    (folder := tmp_path / "shop").mkdir()
    (folder / "course.yaml").write_text("concepts: [times]\n")
    with (
        running("serve", folder, "--data", tmp_path / "data") as server,
        browser.new_page() as page,
    ):
        page.goto(server.setup_link)
        create_account(page, "Ms Noether")
        expect(page.get_by_text("Shop").first).to_be_visible()
        page.goto(urljoin(server.setup_link, "/c/shop/edit/item?concept=times"))
        page.get_by_label("Question", exact=True).fill("Pens cost 1.50 euros. What do 6 cost?")
        page.get_by_label("Kind of answer").select_option("number")
        expect(page.get_by_label("Option 1")).to_be_hidden()
        page.get_by_label("Right answer 1").first.fill("9")
        for number in ("1.50", "6"):
            page.get_by_role("button", name=f"Vary {number}").click()
        expect(page.get_by_label("Values 2")).to_have_value("3 to 12")
        expect(page.locator("#preview")).to_contain_text("its answer is always 9")
        page.get_by_label("Right answer 1").first.fill("@{a * b}")
        page.get_by_role("button", name="Save").first.click()
        expect(page.locator(".draws li")).to_have_count(5)
        for text in page.locator(".draws li").all_text_contents():
            price, count = re.search(r"cost (\d\.\d\d) euros. What do (\d+)", text).groups()
            total = re.search(r"Answer: ([\d.]+)", text)[1]
            assert math.isclose(float(price) * int(count), float(total))
