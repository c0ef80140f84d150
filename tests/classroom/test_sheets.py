import csv
import io
from dataclasses import replace
from zipfile import ZipFile

import fastexcel
import pytest

from kenloom import Learner
from kenloom.classroom.class_summary import ClassSummary
from kenloom.classroom.learner_summary import summary_of
from kenloom.classroom.sheets import SHEETS, as_csv, as_workbook
from tests.courses import build_course, practise

TITLES = {"a": "Größen", "b": "分数", "c": 'Sums, "hard"', "d": "Learner", "e": "Same", "f": "Same"}
NAMES = ["u1", "=A1", "u3", "007", "https://example.org"]


@pytest.fixture(scope="module")
def sheets():
    course = build_course(dict.fromkeys(TITLES, ()))
    titled = {name: replace(course.concepts[name], title=title) for name, title in TITLES.items()}
    course = replace(course, concepts=titled)
    scores = [0, 0, 0], [1, 1, 1], [], [], []
    summaries = [summary_of(practise(Learner(course), "a", own, at=1e9)) for own in scores]
    summaries[3].concepts["mastery"][1] = 0.625
    class_summary = ClassSummary(course, summaries)
    return {name: make(class_summary, NAMES) for name, make in SHEETS.items()}


def rows(sheet):
    return list(csv.reader(io.StringIO(as_csv(sheet).decode("utf-8-sig"), newline="")))


def test_none_right_is_zero_and_no_answers_is_empty(sheets):
    assert [row[1] for row in rows(sheets["scores"])[1:]] == ["0.0", "1.0", "", "", ""]
    assert [row[3] for row in rows(sheets["learners"])[1:]] == ["0.0", "1.0", "", "", ""]
    assert sheets["concepts"]["Mean share right"].to_list()[:2] == [0.5, None]


def test_everyone_has_a_row_and_mastery_is_a_plain_number(sheets):
    assert [row[2] for row in rows(sheets["mastery"])[1:]] == ["", "", "", "0.625", ""]


def test_titles_come_back_exactly_and_a_formula_is_disarmed(sheets):
    assert as_csv(sheets["mastery"]).startswith(b"\xef\xbb\xbf")
    header, *body = rows(sheets["mastery"])
    assert header[1:] == ["Größen", "分数", 'Sums, "hard"', "Learner (d)", "Same (e)", "Same (f)"]
    assert [row[0] for row in body] == ["u1", "'=A1", *NAMES[2:]]


def test_the_workbook_holds_text_as_text_and_numbers_as_numbers(sheets):
    content = as_workbook({name.title(): sheet for name, sheet in sheets.items()})
    mastery = fastexcel.read_excel(content).load_sheet("Mastery").to_polars()
    assert mastery["Learner"].to_list() == NAMES
    assert mastery["分数"].to_list() == [None, None, None, 0.625, None]
    with ZipFile(io.BytesIO(content)) as book:
        assert not any(b"<f>" in book.read(name) for name in book.namelist())
