"""A question is edited while a learner has it open."""

import pytest
from bs4 import BeautifulSoup

from kenloom.web.catalogue import refresh
from tests.web.visitors import Visitor, words

CHOICE = "prompt: Capital?, choices: [Paris, Rome, Oslo], answer: Paris"
TOLD = "has just been changed, so nothing was marked"


@pytest.fixture
def write(ada, settings, tmp_path):
    def write(fields):
        (tmp_path / "course.yaml").write_text(
            f"concepts: [a]\nitems: {{q: {{concepts: a, {fields}}}}}"
        )
        settings.KENLOOM_COURSES = [str(tmp_path)]
        return Visitor(ada.account, refresh()[tmp_path.name])

    return write


def filled_in(page, *answers, form="question"):
    """The address and fields that a browser would send, with options picked by their wording."""
    form = BeautifulSoup(page.text, "html.parser").find("form", id=form)
    hidden = {field["name"]: field["value"] for field in form.select("input[type=hidden]")}
    values = {label.text: label.input["value"] for label in form.select(".options label")}
    values |= {option.text: option["value"] for option in form.select("option")}
    return form["action"], hidden | {"response": [values.get(each, each) for each in answers]}


@pytest.mark.parametrize("door", ["practice", "placement/next"])
def test_the_right_pick_is_right_after_an_option_is_added(write, door):
    ada = write(CHOICE.replace("Oslo", "None of these"))  # So the options stay in their order.
    sent = filled_in(ada.get(door), "Paris")
    write("prompt: Capital?, choices: [Bern, Paris, Rome, None of these], answer: Paris")
    ada.post(*sent)
    assert ada.answers == [(1.0, "Paris", False, False)]


@pytest.mark.parametrize("door", ["practice", "placement/next"])
@pytest.mark.parametrize(
    ("before", "given", "now", "right"),
    [
        (CHOICE, ["Paris"], CHOICE.replace("Capital", "City"), ["Paris"]),
        (CHOICE, ["Rome"], CHOICE.replace("Rome", "Roma"), ["Paris"]),
        (CHOICE, ["Paris"], "prompt: Capital?, choices: [Paris, Bern], answer: Bern", ["Bern"]),
        (CHOICE, ["Paris"], "prompt: Capital?, text: Paris", ["Paris"]),
        ("prompt: 2+2, number: 4", ["4"], "prompt: 2+3, number: 5", ["5"]),
        (
            "prompt: Even?, choices: [2, 3, 4], answer: [2, 4]",
            ["2", "4"],
            "prompt: Even?, choices: [2, 3, 4, 6], answer: [2, 4, 6]",
            ["2", "4", "6"],
        ),
        (
            "prompt: Match., matches: {p: x, q: y}",
            ["x", "y"],
            "prompt: Match., matches: {q: y, p: x}",
            ["y", "x"],
        ),
    ],
)
def test_a_changed_question_is_shown_and_nothing_is_marked(write, door, before, given, now, right):
    ada = write(before)
    sent = filled_in(ada.get(door), *given)
    write(now)
    page = ada.post(*sent)
    assert TOLD in words(page)
    assert ada.answers == []
    assert TOLD not in words(ada.post(*filled_in(page, *right)))
    assert [(score, retry) for score, _, retry, _ in ada.answers] == [(1.0, False)]


@pytest.mark.parametrize(("door", "button"), [("practice", "reveal"), ("placement/next", "pass")])
def test_giving_up_on_the_old_question_is_no_miss_and_typing_is_kept(write, door, button):
    ada = write("prompt: Hard?, number: 4321")
    address, form = filled_in(ada.get(door), "98765")
    write("prompt: Easy?, number: 4321")
    page = ada.post(address, form | {button: ""})
    assert 'value="98765"' in page.text
    assert "4321" not in words(page)
    assert ada.answers == []


def test_a_changed_step_of_a_hint_is_not_marked(write):
    item = "prompt: 9+9, number: 18, hints: [{text: '%s', number: %d}]"
    ada = write(item % ("9+1", 10))
    sent = filled_in(ada.post(ada.practise(), {"hint": "0"}), "10", form="question0")
    write(item % ("9+2", 11))
    assert TOLD in (text := words(ada.post(*sent)))
    assert "Not quite" not in text


def test_a_verdict_on_the_old_question_does_not_stay_beside_the_new(write):
    ada = write("prompt: 2+2, number: 4")
    address, form = filled_in(ada.get("practice"), "5")
    assert "Not quite" in words(ada.post(address, form))
    write("prompt: 2+3, number: 5")
    assert "Not quite" not in words(ada.get(address))


def test_a_page_holds_nothing_from_which_the_key_could_be_worked_out(write, settings):
    ada = write(CHOICE)
    _, form = filled_in(ada.get("practice"), "Paris", "Rome", "Oslo")
    settings.SECRET_KEY = "another server's"
    ada = write("prompt: Capital?, choices: [Oslo, Rome, Paris], answer: Paris")
    assert filled_in(ada.get("practice"))[1]["fingerprint"] != form["fingerprint"]
    write("prompt: Capital?, choices: [Rome, Oslo, Paris], answer: Rome")
    assert (
        filled_in(ada.get("practice"), "Paris", "Rome", "Oslo")[1]["response"] == form["response"]
    )
