import pytest
import xlsxwriter

from kenloom import load_course
from kenloom.errors import KenloomError
from kenloom.importers import Unclear, import_source

ROWS = [
    ["Question", "A", "B", "C", "Correct answer", "Topic", "Tolerance", "Hint"],
    ["Which is prime?", 4, 7, 9, "B", "Numbers > Primes", "", "It is odd."],
    ["Which are odd?", 4, 7, 9, "b, c", "Odd; Primes", "", ""],
    ["What is $1/4$?", "", "", "", 0.25, "Numbers > Parts", 0.01, ""],
    ["Largest US city?", "", "", "", "New York | NYC", "", "", ""],
    ["Is 0 even?", "", "", "", "TRUE", "", "", ""],
    ["Broken?", "x", "y", "", "z", "", "", ""],
]


@pytest.mark.parametrize("name", ["a.xlsx", "a.csv"])
def test_a_sheet_as_teachers_write_it(tmp_path, into, name):
    rows = [["My quiz"], [], *ROWS]
    if name == "a.csv":
        lines = (";".join(f'"{cell}"'.replace("0.", "0,") for cell in row) for row in rows)
        (tmp_path / name).write_text("\ufeff" + "\r\n".join(lines), "utf-8")
    else:
        with xlsxwriter.Workbook(tmp_path / name) as book:
            sheet = book.add_worksheet()
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, row)
    report = import_source(tmp_path / name, into)
    course = load_course(into)
    items = list(course.items.values())
    responses = ["7", ["7", "9"], "0.26", "nyc", "True"]
    assert [item.grade(r).score for item, r in zip(items, responses, strict=True)] == [1] * 5
    assert [item.concepts for item in items[:2]] == [("Primes",), ("Odd", "Primes")]
    assert course.concepts["Primes"].part_of == ("Numbers",)
    assert items[0].hints[0].text == "It is odd."
    assert [place.split()[1] for place in report.skipped] == ["9"]


def test_the_other_rows_settle_whether_a_number_is_a_place(bring):
    rows = "A?,2|1|5,2\nB?,10|20|30,30\nC?,10|20|30,20\n"
    _, items = bring("a.csv", f"question,choices,answer\n{rows}")
    assert [item.key.answer for item in items] == ["2", "30", "20"]


@pytest.mark.parametrize(
    "answer", ["H2O", "1990s", "3rd", "10 km", "5m", "x-ray", "C++", "1914-1918", "e.g."]
)
def test_what_only_looks_like_algebra_stays_text(bring, answer):
    _, [item] = bring("a.csv", f"question,answer\nAfter the 1980s or the 2nd?,{answer}\n")
    assert (item.key.kind, item.grade(answer).score) == ("text", 1)


def test_a_row_with_no_answer_is_a_draft_and_a_later_key_outlasts_it(bring, into):
    keyless = "question,A,B,answer\nOdd?,4,7,\n"
    report, items = bring("a.csv", keyless)
    assert (report.drafts, items, len(load_course(into).drafts)) == (1, [], 1)
    bring("a.csv", keyless.replace("7,", "7,B"))
    report, [item] = bring("a.csv", keyless)
    assert (report.drafts, item.key.answer) == (0, "7")


@pytest.mark.parametrize(
    ("text", "replies"),
    [
        (
            "Odd?,4,7,B\nEven?,4,7,A\n",
            {"first row": "data", "column 1": "question", "column 4": "answer"},
        ),
        ("question,Alt x,Alt y,answer\nOdd?,4,7,B\nEven?,4,7,A\n", {}),
    ],
)
def test_columns_that_are_not_understood_are_asked_about(bring, text, replies):
    with pytest.raises(Unclear) as asked:
        bring("a.csv", text)
    assert ["Even?", "4", "7", "A"] in asked.value.sample
    _, items = bring("a.csv", text, replies=replies | {"column 2": "option", "column 3": "option"})
    assert [item.key.answer for item in items] == ["7", "4"]


@pytest.mark.parametrize(
    ("replies", "message"),
    [({"column Frgae": "question"}, "Did you mean 'Frage'"), ({"column 1": "q"}, "but not 'q'")],
)
def test_a_mistyped_reply_is_refused(bring, replies, message):
    with pytest.raises(KenloomError, match=message):
        bring("a.csv", "Frage,Antwort\nA?,b\n", replies=replies)


def test_sheets_that_are_left_out_are_named(tmp_path, into):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        for name in ("Quiz", "Old", "Notes"):
            sheet = book.add_worksheet(name)
            sheet.write_row(2, 1, ["to do"] if name == "Notes" else ["question", "answer"])
            sheet.write_row(3, 1, [f"{name}?", 0.5], book.add_format({"num_format": "0%"}))
        book.get_worksheet_by_name("Old").hide()
    report = import_source(tmp_path / "a.xlsx", into)
    assert [item.key.answer for item in load_course(into).items.values()] == ["50%"]
    assert list(report.skipped) == ["sheet 'Old'", "sheet 'Notes'"]


def test_a_libreoffice_cell_is_what_it_shows(bring):
    office = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{name}="{office}:{name}:1.0"' for name in ("office", "table", "text"))
    cell = '<table:table-cell office:value-type="{}><text:p>{}</text:p></table:table-cell>'
    rows = [
        cell.format('string"', "question") + cell.format('string"', "answer"),
        cell.format('string"', "Half?") + cell.format('percentage" office:value="0.5"', "50%"),
    ]
    body = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    sheet = f'<table:table table:name="a">{body}</table:table>'
    parts = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f"<office:spreadsheet {spaces}>{sheet}</office:spreadsheet>",
    }
    assert bring("a.ods", parts)[1][0].key.answer == "50%"


def test_types_and_wrong_answers(bring):
    report, items = bring(
        "a.csv",
        "question,answer,type,wrong 1\nA?,2x+2,expression,\nB?,z|y,order,\nC?,b,,a\n"
        'D?,a -> 1|b -> 2,matching,3\nE?,"1,500",,\n',
    )
    responses = ["2(x+1)", ["z", "y"], "b", ["1", "2"]]
    assert [item.grade(r).score for item, r in zip(items, responses, strict=True)] == [1] * 4
    assert "two things" in report.skipped["line 6"]


def test_maths_answers(bring):
    _, items = bring("a.csv", "question,answer,type\nA?,|x|,expression\nB?,$\\frac{x}{2}$,\n")
    assert [items[0].grade("x").score, items[1].grade("0.5x").score] == [0, 1]


def test_a_workbook_cannot_expand_without_bound(bring, monkeypatch):
    monkeypatch.setattr("kenloom.importers.tabular.MAX_BYTES", 1000)
    with pytest.raises(KenloomError, match="more than the limit"):
        bring("a.xlsx", {"xl/sheet.xml": "x" * 100_000})


def test_columns_out_of_order_and_a_concept_typed_two_ways(bring):
    _, items = bring("a.csv", "B,answer,A,question,topic\n7,B,4,Odd?,Café\n7,A,4,Even?,cafe\u0301")
    assert [(i.key.answer, *i.concepts) for i in items] == [("7", "Café"), ("4", "Café")]


@pytest.mark.parametrize("price", ["$1500.00", "1500 €"])
def test_a_price_is_a_number(bring, price):
    _, [item] = bring("a.csv", f"question,answer\nHow much?,{price}\n")
    assert [item.grade(typed).score for typed in ("1500", price, "15")] == [1, 1, 0]
