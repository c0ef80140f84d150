import csv
import gzip
import io
import zipfile
from datetime import datetime

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from kenloom.errors import KenloomError
from kenloom.tables.reading import read_table


def rows_of(path):
    return list(read_table(path, lambda row: "id" in row).rows())


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ('id,name\n007,"a, b"\nNA,\n', [2, 3]),
        ('\ufeffid,name\r\n"007","a, b"\r\nNA,', [2, 3]),
        ('id,name\r007,"a, b"\rNA\r', [2, 3]),
        ("sep=;\nid;name;\n007;a, b;\n;;\nNA;;\n", [3, 5]),
        ('Class 7, "spring"\n\nid\tname\n\n007\ta, b\n  \nNA\t\n\n', [5, 7]),
        ('"A title\non two lines"\nid , name\n 007, "a, b"\nNA, \n', [4, 5]),
    ],
)
def test_files_as_people_save_them(saved, text, lines):
    assert rows_of(saved(text)) == [(lines[0], ["007", "a, b"]), (lines[1], ["NA", ""])]


def test_gzip(saved):
    assert rows_of(saved(gzip.compress(b"id,n\n1.10,2\n"), "a.CSV.GZ")) == [(2, ["1.10", "2"])]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_what_excel_saves_as_unicode_is_read(saved, encoding):
    assert rows_of(saved("id\tn\r\ncafé\t分\r\n".encode(encoding))) == [(2, ["café", "分"])]


@pytest.mark.parametrize("separator", ",\t")
def test_a_stray_quote_swallows_no_rows(saved, separator):
    path = saved('id,n\n5" nail,1\nb,2\n6" nail,3\n7",4\n'.replace(",", separator))
    assert [cells[0] for _, cells in rows_of(path)] == ['5" nail', "b", '6" nail', '7"']


def test_an_unknown_header_is_the_first_row_of_full_width(saved):
    table = read_table(saved("Results\n;a;b\nada;0,5;0,5\n"), lambda row: False)
    assert (table.header, list(table.rows())) == (["", "a", "b"], [(3, ["ada", "0,5", "0,5"])])


def test_the_sheet_with_the_header_is_found(tmp_path):
    path = tmp_path / "book.xlsx"
    with xlsxwriter.Workbook(path, {"default_date_format": "dd/mm/yy"}) as book:
        book.add_worksheet("Empty")
        book.add_worksheet("Notes").write_row(0, 0, ["a", "b", "c", "d"])
        sheet = book.add_worksheet("Data")
        sheet.write(1, 0, "Title")
        sheet.write_row(3, 0, ["id", "when", "ok"])
        sheet.write_row(4, 0, [7, datetime(2024, 2, 1, 9, 30), True])
        sheet.write_row(6, 0, ["007", None, 0.5])
    assert rows_of(path) == [(5, ["7", "2024-02-01 09:30:00", "true"]), (7, ["007", "", "0.5"])]


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        ("id,n\na,1\nb,0,5\n", "a.csv", "line 3: '5' lies beyond the header's 2 columns"),
        ('id,n\na,1\n"b,2\nc,3\n', "a.csv", "line 3: a quote"),
        ("\n\n", "a.csv", "is empty"),
        ("id\nСтолица\nПариж\n".encode("cp1251"), "a.csv", "This is not UTF-8"),
        ("id,n\n".encode("utf-16")[:-1], "a.csv", "not UTF-8"),
        (b"%PDF-1.7\nid,n\n", "a.csv", "It seems to be a .pdf file"),
        ("id,n\n", "a.xlsx", "cannot be read"),
        (gzip.compress(b"id,n\n" * 99)[:-9], "a.csv.gz", "cannot be read"),
    ],
)
def test_unreadable_files_are_explained(saved, content, name, message):
    with pytest.raises(KenloomError, match=message):
        rows_of(saved(content, name))


cell = st.text('ab,;"\n\t ', max_size=5).map(lambda text: f"x{text}x")


@given(st.lists(st.lists(cell, min_size=2, max_size=2), max_size=8), st.sampled_from(",;\t"))
def test_any_block_boundary_gives_the_same_cells_and_lines(tmp_path_factory, rows, separator):
    text, expected = io.StringIO(), []
    writer = csv.writer(text, delimiter=separator, lineterminator="\n")
    writer.writerow(["id", "n"])
    for row in rows:
        expected.append((text.getvalue().count("\n") + 1, row))
        writer.writerow(row)
    path = tmp_path_factory.getbasetemp() / "blocks.csv"
    path.write_text(text.getvalue())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("kenloom.tables.cells.BLOCK_SIZE", 9)
        patch.setattr("kenloom.tables.reading.HEADER_WITHIN", 2)
        assert rows_of(path) == expected


def test_the_empty_cells_that_end_a_libreoffice_sheet_are_within_the_limit(tmp_path):
    blanks = '<table:table-cell table:number-columns-repeated="16000"/>'
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(
        f"<table:table-row>{cell.format(t)}{blanks}</table:table-row>" for t in ("id", "a")
    )
    rest = f'<table:table-row table:number-rows-repeated="1048000">{blanks}</table:table-row>'
    sheets = "".join(f'<table:table table:name="{n}">{rows}{rest}</table:table>' for n in range(40))
    with zipfile.ZipFile(tmp_path / "a.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f"<office:spreadsheet>{sheets}</office:spreadsheet>")
    assert rows_of(tmp_path / "a.ods") == [(2, ["a"])]
