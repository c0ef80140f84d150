import re

import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from kenloom.authoring.rewriting import rewrite, set_fields
from kenloom.errors import KenloomError

ITEMS = """\
# The first section
one:   # an easy one
  prompt: Two and two?   # reworded once
  # The key:
  number: 4
  hints:
    - Count.   # gentle
    # A stronger one
    - Use fingers.

# The second section
two:
  concepts: [a, b]   # both
  prompt: |
    Read this:

    # not a comment

  choices: [x, y]

# The third section
three: {number: 007}
# The end
"""
NOTES = [line.strip() for line in ITEMS.splitlines() if re.match(r" *# [A-Z]", line)]


def after(tmp_path, edit, text=ITEMS):
    file = tmp_path / "items.yaml"
    file.write_bytes(text.encode())
    rewrite(file, edit)
    return file.read_bytes().decode()


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_only_the_edited_line_changes(tmp_path, newline):
    text = ITEMS.replace("\n", newline)
    edited = after(tmp_path, lambda items: set_fields(items["one"], {"number": "5"}), text)
    assert edited == text.replace("number: 4", "number: 5")


def test_a_new_field_joins_its_entry_above_the_next_heading(tmp_path):
    edited = after(tmp_path, lambda items: set_fields(items["two"], {"answer": "no"}))
    assert edited == ITEMS.replace("[x, y]\n", "[x, y]\n  answer: 'no'\n")


def test_a_comment_beside_a_value_stays_out_of_its_new_lines(tmp_path):
    edited = after(tmp_path, lambda items: set_fields(items["one"], {"prompt": "Two\nand two?"}))
    assert yaml.safe_load(edited)["one"]["prompt"] == "Two\nand two?"
    assert "# reworded once" in edited


def test_a_list_keeps_the_comments_of_what_stays(tmp_path):
    def edit(items):
        set_fields(items["one"], {"hints": ["Count.", "Look."]})
        set_fields(items["two"], {"concepts": ["b"]})

    edited = after(tmp_path, edit)
    assert re.search(r"- Count. +# gentle", edited)
    assert re.search(r"concepts: \[b\] +# both", edited)


def test_entries_that_share_fields_are_not_changed_together(tmp_path):
    shared = "one: &usual {number: 4}\ntwo: *usual\n"
    with pytest.raises(KenloomError, match="anchor"):
        after(tmp_path, lambda items: set_fields(items["one"], {"number": "5"}), shared)


texts = (
    st.text("ab01 \n\t#:-'\"\\[]{},?&*|>é\u2028😀", min_size=1, max_size=12)
    .map(str.strip)
    .filter(bool)
)
values = st.recursive(
    texts | st.sampled_from(["null", "no", "~", "1.10", "4"]),
    lambda inner: (
        st.lists(inner, min_size=1, max_size=3)
        | st.dictionaries(texts, inner, min_size=1, max_size=2)
    ),
    max_leaves=4,
)
fields = st.sampled_from(["prompt", "number", "hints", "choices", "concepts", "new"])


@settings(max_examples=60)
@example("one", dict.fromkeys(["prompt", "number", "hints"]))
@example("one", {"concepts": ["0?0"], "prompt": "a\u2028b"})
@given(st.sampled_from(["one", "two", "three"]), st.dictionaries(fields, st.none() | values))
def test_any_edit_reads_back_and_keeps_every_line_of_comment(tmp_path_factory, name, changes):
    expected = yaml.load(ITEMS, yaml.BaseLoader)
    expected[name] = {f: v for f, v in (expected[name] | changes).items() if v is not None}
    edited = after(tmp_path_factory.mktemp("edit"), lambda items: set_fields(items[name], changes))
    assert yaml.load(edited, yaml.BaseLoader) == expected
    assert [line.strip() for line in edited.splitlines() if line.strip() in NOTES] == NOTES
