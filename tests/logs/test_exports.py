"""Logs as other systems export them."""

from datetime import UTC, datetime

import pytest
import xlsxwriter

from kenloom.errors import KenloomError
from kenloom.logs import read_log


def answers(log):
    """Each answer's learner, concepts and outcome, in the order that a model sees."""
    frame = log.to_frame().select("learner", "concepts", "correct")
    return [frame.row(int(at)) for at in log.position]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (
            "moodle-neg.csv",
            [
                ("ann@example.org", "overall", 0),
                ("ann@example.org", "overall", 1),
                ("bo@example.org", "overall", 1),
            ],
        ),
        ("mathia.txt", [("s1", "k", 1), ("s1", "k", 0)]),
        ("junyi-pslc.txt", [("s1", "clock", 0), ("s1", "clock", 0), ("s2", "times", 1)]),
        ("riiid-lecture.csv", [("901", "overall", y) for y in (1, 0, 1, 1)]),
        ("pykt.csv", [("7", "4", 0), ("7", "4", 1), ("7", "9", 1), ("8", "9", 1), ("8", "9", 0)]),
        (
            "three-line.csv",
            [("1", "4", 0), ("1", "4", 1), ("1", "9", 1), ("2", "9", 1), ("2", "9", 0)],
        ),
        (
            "junyi.csv",
            [("12", "time_terms", 1), ("12", "time_terms", 0), ("12", "multiplication_1", 1)],
        ),
        ("a2015.csv", [("1", "7014", 0), ("1", "7014", 1), ("1", "5898", 1), ("2", "5898", 0.75)]),
    ],
)
def test_published_layouts(cases, name, expected):
    assert answers(read_log(cases / "logs" / name)) == expected


@pytest.mark.parametrize("columns", [{}, {"concepts": "skill_id"}])
def test_joined_skill_ids_are_several_concepts(cases, columns):
    log = read_log(cases / "logs" / "assist-collapsed.csv", columns=columns)
    assert list(log.concept_ids) == ["3", "8"]


def test_riiid_counts_milliseconds_and_lectures(cases):
    log = read_log(cases / "logs" / "riiid-lecture.csv")
    assert (log.time.tolist(), list(log.report.skipped)) == ([0, 45, 90, 86_400], ["a lecture"])


def test_windows_1252(cases):
    assert read_log(cases / "logs" / "cp1252-log.csv").learner_ids[0] == "José Núñez"


def test_rows_between_two_stray_quotes_are_not_lost(cases, read):
    with pytest.raises(KenloomError, match="line 2: a quote opens a cell that ends on line 5"):
        read_log(cases / "logs" / "log-stray-quote.csv")
    assert len(read('learner,item,correct,answer\na,1,1,"two\nlines, typed"\na,2,0,6\n').item) == 2


def test_first_attempts_are_found_where_no_column_numbers_them(read):
    header = "Anon Student Id,Time,Problem Name,Problem View,Step Name,Outcome\n"
    log = read(header + "s,2,p,1,a,CORRECT\ns,1,p,1,a,HINT\ns,3,p,2,a,CORRECT\n")
    assert (log.time.tolist(), log.correct.tolist()) == ([1, 3], [0, 1])


def test_pykt_padding_and_repeats(read):
    header = "fold,uid,questions,concepts,responses,is_repeat\n"
    log = read(header + '0,7,"5,5,6,-1","1,2,3_4,-1","1,1,0,-1","0,1,0,-1"\n')
    assert answers(log) == [("7", "1~2", 1), ("7", "3~4", 0)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('uid,concepts,responses\n7,"1,2","1"\n', "line 2: this learner's lists differ"),
        ("2\n4,4\n0,1\n3\n9,9\n1,0\n", "line 4: expected a count"),
        ("2\n4,4\n0,1\n3\n", "line 4: expected a count"),
    ],
)
def test_a_broken_sequence_is_named(read, text, message):
    with pytest.raises(KenloomError, match=message):
        read(text)


def test_datashop_prefers_an_authors_model_and_names_the_rest(read):
    header = "Anon Student Id,Step Name,First Attempt,KC (Single-KC),KC (Skills)\n"
    log = read(header + "s,a,correct,Single-KC,area\n")
    assert list(log.concept_ids) == ["area"]
    assert "Other concept models are 'KC (Single-KC)'" in str(log.report)


@pytest.mark.parametrize("year", ["1996", "96"])
@pytest.mark.parametrize(("order", "month", "day"), [("month-first", 2, 1), ("day-first", 1, 2)])
def test_the_order_of_a_date_can_be_declared(read, order, month, day, year):
    text = f"learner,correct,time\na,1,2/1/{year}\n"
    with pytest.raises(KenloomError, match="dates=month-first"):
        read(text)
    expected = datetime(1996, month, day, tzinfo=UTC).timestamp()
    assert read(text, columns={"dates": order}).time.tolist() == [expected]


def test_the_report_names_columns_and_sheets_that_were_not_read(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        for name in ("7A", "7B"):
            sheet = book.add_worksheet(name)
            sheet.write_row(0, 0, ["learner", "correct", "Thema"])
            sheet.write_row(1, 0, [name, 1, "Summen"])
    report = str(read_log(tmp_path / "a.xlsx").report)
    assert "not '7B'" in report
    assert "If one of 'Thema' is" in report
