"""Whatever the text, a question is a sound item or is skipped, and its words stay its words."""

from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from kenloom.authoring.existing import Existing
from kenloom.course.markup import to_text
from kenloom.importers.banks.bank import bank_material
from kenloom.importers.banks.gift import read_gift

PIECES = [
    *"{}=~#:%*$\\/<>[]&|_-.,aT 1\n",
    *("::", "->", "####", "..", "%50%", "%-100%", "\n\n", "//", "[html]", "[markdown]", "\\n"),
    *("{1:NM:", "{:SA:=", "{2:MC:", "<b>", "</b>", "<br>", "<table><td>", "<pre>", "\\(", "\\)"),
    *("&#0;", "&#x100000;", "&#983041;", "[[1]]", "1e999", "\U000f0001", "\0", "$CATEGORY:"),
]
noise = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
FRAMES = ["{}{{{}}}{}", "Q{}{{={}~b{}}}", "Q{}{{#1{}}}{}", "Q{} {{1:SA:=a{}}} {{1:MC:=a~b{}}}"]


@given(st.sampled_from(FRAMES), noise, noise, noise)
def test_no_text_breaks_the_reader(frame, one, two, three):
    questions = list(read_gift(frame.format(one, two, three), {}))
    material = bank_material("a", questions, Existing(Path("nowhere")), by_tag=False)
    assert len(material.skipped) + sum(map(len, material.items.values())) == len(questions)


@given(st.text("ab1 {}=~#:%*\\/<>[]_`!|+-.()", min_size=1).map(lambda t: " ".join(t.split())))
def test_escaped_text_is_shown_as_written(words):
    words = words.replace("\\(", "(").replace("\\[", "[")  # These start maths.
    escaped = "".join("\\" * (mark in "{}=~#:\\") + mark for mark in words)
    [question] = read_gift(f"::Q::[plain]{escaped} z {{T}}", {})
    assert to_text(question.fields["prompt"]) == f"{words} z".strip()
