import pytest

from kenloom.authoring.existing import Existing
from kenloom.authoring.items import reading_in
from kenloom.course import bundled_courses, load_course
from kenloom.course.item_fields import read_item
from kenloom.course.source import as_node
from kenloom.course.varying import drawn_task
from kenloom.grading import KEY_FIELDS, read_key
from kenloom.importers import import_source
from kenloom.web.editor.item_form import filled_in, item_form, key_fields, key_form


def key_as_drawn(course, name, fields):
    """A varied key can be read only once its numbers are drawn."""
    item = read_item(reading_in(course), name, as_node(fields))
    return (drawn_task(item, item.variation, 0.5, 1) if item.variation else item).key


def assert_keys_survive_their_forms(folder):
    course = load_course(folder)
    for name, item in Existing(folder).items.items():
        if (form := key_form(item)).kind:
            rebuilt = {n: v for n, v in item.items() if n not in KEY_FIELDS} | key_fields(
                form, item
            )
            old, new = (key_as_drawn(course, name, fields) for fields in (item, rebuilt))
            picks = range(len(old.options)) if old.kind.startswith("choice") else ()
            assert (new.kind, new.options, new.shown) == (old.kind, old.options, old.shown)
            for response in (old.answer, *([pick] for pick in picks)):
                assert new.grade(response) == old.grade(response)


@pytest.mark.parametrize("folder", bundled_courses(), ids=lambda folder: folder.name)
def test_a_bundled_key_grades_the_same_when_rebuilt_from_its_form(folder):
    assert_keys_survive_their_forms(folder)


@pytest.mark.parametrize(
    "bank", ["moodle-demo-all.xml", "moodle-demo-all.gift", "canvas12-all-types.xml"]
)
def test_an_imported_key_grades_the_same_when_rebuilt_from_its_form(shared_data, tmp_path, bank):
    assert import_source(shared_data / "banks" / bank, tmp_path).items
    assert_keys_survive_their_forms(tmp_path)


def test_what_the_form_does_not_show_is_kept():
    scaffold = {"text": "Half?", "number": "4", "hints": ["Two twos."]}
    item = {"concepts": "a", "prompt": "Eight?\n", "number": "8", "hints": ["Look.", scaffold]}
    item |= {"credit": "Me", "activities": ["https://example.org/8"]}
    form = item_form(item)
    form.hints = [{"was": "1", "text": "Half of it?"}]
    assert filled_in(form, item, "en") == item | {"hints": [scaffold | {"text": "Half of it?"}]}


def test_a_misconception_follows_its_option_until_that_is_right():
    item = {"concepts": "a", "prompt": "?", "choices": ["x", "y", "z"], "answer": "x"}
    item["bugs"] = {"first": "y", "second": "z"}
    form = item_form(item)
    x, y, z = form.key.tables["options"]
    x["credit"], y["credit"], z["text"] = "", "right", "zed"
    changed = filled_in(form, item, "en")
    assert (changed["answer"], changed["bugs"]) == ("y", {"second": "zed"})


def test_a_blank_keeps_its_weight_and_tolerance_when_its_answer_changes():
    blank = {"number": "7", "tolerance": "0.5", "weight": "2"}
    item = {"concepts": "a", "prompt": "[[1]] [[2]]", "blanks": {"1": blank, "2": "Paris"}}
    form = item_form(item)
    form.key.tables["blanks"][0]["answer"] = "8"
    assert filled_in(form, item, "en")["blanks"] == {"1": blank | {"number": "8"}, "2": "Paris"}


@pytest.mark.parametrize("choices", [list("abcd"), {"a": "100%", "b": "0", "c": "-50%", "d": "0"}])
def test_two_right_options_beside_a_penalty_make_a_tick_all_question(choices):
    item = {"concepts": "x", "prompt": "?", "choices": choices}
    item |= {"answer": "a"} if isinstance(choices, list) else {}
    form = item_form(item)
    _, b, c, _ = form.key.tables["options"]
    b["credit"], c["credit"] = "right", "-50%"
    key = read_key(filled_in(form, item, "en"), prompt="?")
    assert key.kind == "choices"
    scores = [key.grade(list(picks)).score for picks in ("ab", "a", "abc", "abd", "abcd")]
    assert scores == [1, 0.5, 0.5, 0.5, 0]


@pytest.mark.parametrize(
    ("others", "half"),
    [("near | distant", "near"), ("nearly | far", "nearly"), ("far | near | off", "near")],
)
def test_a_drop_down_keeps_its_part_marks_and_feedback_through_an_edit(others, half):
    blank = {
        "choices": {"exact": "100%", "near": "50%", "far": "0"},
        "feedback": {"near": "Close."},
    }
    item = {"concepts": "x", "prompt": "It is [[1]].", "blanks": {"1": blank}}
    form = item_form(item)
    form.key.tables["blanks"][0]["others"] = others
    key = read_key(filled_in(form, item, "en"), prompt=item["prompt"])
    scores = {option: key.grade([option]).score for option in key.parts[0].key.options}
    assert scores == dict.fromkeys(others.split(" | "), 0) | {"exact": 1, half: 0.5}
    assert key.grade([half]).feedback == "Close."


def test_a_formula_for_the_right_option_outlasts_an_edit_of_the_options():
    item = {"concepts": "x", "prompt": "@{n}?", "rows": [{"n": "1", "is": "odd"}]}
    item |= {"choices": ["odd", "evn"], "answer": "@{is}"}
    form = item_form(item)
    form.key.tables["options"][1]["text"] = "even"
    assert filled_in(form, item, "en") == item | {"choices": ["odd", "even"]}
