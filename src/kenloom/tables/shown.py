"""What a workbook's cells show, where that is not their value: 50% for 0.5, or 3:30 for a time."""

import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from pathlib import Path
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml import ElementTree

from kenloom.errors import KenloomError
from kenloom.language import tr
from kenloom.tables.number_formats import shown_date, shown_number

Shown = dict[tuple[str, int], dict[int, str]]
"""By sheet and column, then by row. Both count from 0."""

_Cells = Iterator[tuple[str, int, int, str]]
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
_LONGEST_FORMAT = 255  # Excel's own limit


def shown_cells(path: Path) -> Shown:
    """Empty for the older formats, .xls and .xlsb."""
    shown: Shown = {}
    read = {".xlsx": _xlsx, ".xlsm": _xlsx, ".ods": _ods}.get(path.suffix.lower())
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about saving, and none is done.
            for sheet, column, row, text in read(path) if read else ():
                shown.setdefault((sheet, column), {})[row] = text
    except (KeyError, IndexError, TypeError, ValueError, ArithmeticError, SyntaxError) as error:
        raise KenloomError(
            tr("{path} cannot be read: {error}. Save it again, or as CSV.", path=path, error=error)
        ) from None
    return shown


def _xlsx(path: Path) -> _Cells:
    import openpyxl  # type: ignore[import-untyped]

    with path.open("rb") as file:
        for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets:
            sheet.reset_dimensions()  # Some programs write a wrong size.
            for cell in (cell for row in sheet.iter_rows() for cell in row):
                value, pattern = cell.value, (cell.number_format or "")[:_LONGEST_FORMAT]
                if isinstance(value, date | time | timedelta):
                    yield sheet.title, cell.column - 1, cell.row - 1, shown_date(value, pattern)
                elif type(value) in (int, float):
                    yield sheet.title, cell.column - 1, cell.row - 1, shown_number(value, pattern)


def _ods(path: Path) -> _Cells:
    """The file holds each cell's text beside its value."""
    with ZipFile(path) as book:
        content = ElementTree.fromstring(book.read("content.xml"))
    for sheet in content.iter(f"{_TABLE}table"):
        for row, rows in _placed(list(sheet.iter(f"{_TABLE}table-row")), "rows"):
            for cell, columns in _placed(list(row), "columns"):
                text = "".join(cell[-1].itertext()) if len(cell) else ""
                # A plain number or a price keeps its value, since 1.500 may be shown for 1500.
                kind = cell.get(_TYPE)
                if kind in ("percentage", "date", "time") or (kind == "float" and "/" in text):
                    name = sheet.get(f"{_TABLE}name", "")
                    yield from ((name, c, r, text) for r in rows for c in columns if text)


def _placed(elements: list[Element], noun: str) -> Iterator[tuple[Element, range]]:
    end = 0
    for element in elements:
        start, end = end, end + int(element.get(f"{_TABLE}number-{noun}-repeated", 1))
        yield element, range(start, end)
