"""Importing a source again: nothing is doubled, overwritten or undone unasked."""

import pytest
from typer.testing import CliRunner

from kenloom.authoring import items
from kenloom.authoring.existing import Existing
from kenloom.cli import app
from kenloom.course import load_course
from kenloom.importers import import_source

HEAD = "question,A,B,C,answer,concept\n"
FIRST = f"""{HEAD}Which is even?,3,8,9,B,Numbers
What is $5 \\times 7$?,,,,35,Numbers
Name the longest bone of the leg.,,,,Femur,Body
What is the capital of Canada?,Toronto,Ottawa,Quebec,A,Places
Which gas do plants take in?,Oxygen,Neon,CO2,C,Plants
How many legs has a spider?,,,,8,Animals
"""
NUMBERED = "id,question,answer,concept\n1,Half of 8?,4,A\n2,Half of 6?,2,A\n3,Half of 2?,0,A\n"


@pytest.fixture
def bring(tmp_path):
    def imported(text, name="week.csv", **options):
        (tmp_path / name).write_text(text)
        report = import_source(tmp_path / name, tmp_path / "course", **options)
        return report, load_course(tmp_path / "course").items

    return imported


def groups(report):
    return sorted((entry.group, entry.taken) for entry in report.entries)


def test_reworded_and_corrected_questions_keep_their_ids(bring):
    _, before = bring(FIRST)
    second = FIRST.replace("Which is", "Which of these numbers is").replace("Femur", "Femur|Thigh")
    second = second.replace("capital of", "capital city of").replace("Quebec,A", "Quebec,B")
    report, after = bring(second.replace("8,Animals", "8,Animals > Spiders"))
    assert list(after) == list(before)
    assert groups(report) == [("changed", True)] * 2 + [("similar", True)] * 2
    *_, capital, _, spider = after.values()
    assert (capital.key.answer, spider.concepts) == ("Ottawa", ("Spiders",))


def test_a_question_with_other_numbers_is_a_new_one(bring):
    bring(FIRST)
    report, after = bring(FIRST.replace("5 \\times 7$?,,,,35", "5 \\times 8$?,,,,40"))
    assert (groups(report), len(after)) == ([("similar", False)], 7)


def test_a_bank_is_known_by_its_prompts_and_not_by_its_name_or_numbers(bring):
    bring(NUMBERED, "quiz.csv")
    _, after = bring(NUMBERED.replace("?,2", "?,3").replace("?,0", "?,1"), "quiz-v2.csv")
    assert [item.key.answer for item in after.values()] == ["4", "3", "1"]
    other = "id,question,answer\n1,Capital of Peru?,Lima\n2,Capital of Chile?,Santiago\n"
    assert len(bring(other, "quiz.csv")[1]) == 5
    _, after = bring(other.replace("Lima", "LIMA"), "quiz.csv")
    assert [item.key.answer for item in after.values()] == ["4", "3", "1", "LIMA", "Santiago"]


def test_edits_and_deletions_made_here_stay_unless_overruled(bring, tmp_path):
    folder, (even, times, bone, *_) = tmp_path / "course", bring(FIRST)[1]
    held = Existing(folder).items
    items.put_item(folder, even, held[even] | {"prompt": "Pick the multiple of two."})
    items.put_item(folder, bone, held[bone] | {"concepts": ["Animals"], "solution": "Look."})
    items.remove_item(folder, times, None)
    for _ in range(2):
        report, after = bring(FIRST)
        assert groups(report) == [("conflict", False)] * 2
        assert (after[even].prompt, len(after)) == ("Pick the multiple of two.", 5)
    _, after = bring(FIRST, choose=lambda entries: [e._replace(taken=True) for e in entries])
    assert (after[even].prompt, times in after) == ("Which is even?", True)
    assert (after[bone].concepts, after[bone].solution) == (("Animals",), "Look.")


def test_an_edited_page_stays(bring, tmp_path):
    bring("# Cells\n\nThey are small.", "cells.md")
    assert groups(bring("# Cells\n\nThey are tiny.", "cells.md")[0]) == [("changed", True)]
    page = tmp_path / "course/pages/cells.md"
    page.write_text(page.read_text() + "Mine.\n")
    assert groups(bring("# Cells\n\nThey divide.", "cells.md")[0]) == [("conflict", False)]
    assert page.read_text().endswith("tiny.\nMine.\n")


def test_the_command_prints_the_groups_and_a_dry_run_writes_nothing(bring, tmp_path):
    def run(*options, into="course"):
        arguments = ["import", str(tmp_path / "week.csv"), "--into", str(tmp_path / into)]
        return CliRunner().invoke(app, [*arguments, *options], catch_exceptions=False).output

    bring(FIRST)
    (tmp_path / "week.csv").write_text(FIRST.replace(",35,", ",36,").rpartition("How many")[0])
    before = {file: file.is_file() and file.read_bytes() for file in tmp_path.rglob("*")}
    assert "Added: 5" in run("--dry-run", into="new")
    said = run("--dry-run")
    assert "number: 35 -> 36" in said
    assert "spider? (kept)" in said
    assert {file: file.is_file() and file.read_bytes() for file in tmp_path.rglob("*")} == before
    assert "spider? (deleted)" in run("--delete-missing")
    assert len(load_course(tmp_path / "course").retired_items) == 1


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        ("week1.csv", "second/week1.csv", 8),
        ("quiz.csv", "second/quiz-v2.csv", 4),
        ("quiz.csv", "other/quiz.csv", 6),
    ],
)
def test_teachers_own_files(tmp_path, first, second, count, shared_data):
    banks = shared_data.parent / "cases/banks"
    import_source(banks / "first" / first, tmp_path)
    import_source(banks / second, tmp_path)
    assert len(load_course(tmp_path).items) == count
