import pytest

from kenloom.authoring.existing import Existing
from kenloom.authoring.item_forms import filled_in, item_form
from kenloom.authoring.key_forms import key_fields, key_form
from kenloom.course import bundled_courses
from kenloom.grading import read_key
from kenloom.importers import import_source


def assert_keys_survive_their_forms(folder):
    for item in Existing(folder).items.values():
        if (form := key_form(item)).kind:
            old, new = (read_key(f, prompt=item["prompt"]) for f in (item, key_fields(form, item)))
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
