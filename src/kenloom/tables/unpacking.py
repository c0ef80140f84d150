"""Bounds on what a workbook may unpack to, checked before it is all in memory."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from kenloom.errors import KenloomError
from kenloom.files import Room
from kenloom.language import tr

LARGEST_WORKBOOK = 500_000_000  # bytes
MOST_CELLS = 30_000_000

_XLSX_PLACE = r"""\sr\s*=\s*["'][A-Za-z]*[0-9]+"""
_XLSX_ROW, _XLSX_CELL = r"<(\w+:)?row[\s/>]", r"<(\w+:)?c[\s/>]"
_ODS_TAG = re.compile(r"<table:(?:covered-)?table(|-row|-cell)(?=[\s/>])([^<>]*)")
_ODS_REPEAT = re.compile(r"""-repeated\s*=\s*["']\+?0*([0-9]{1,18})""")


def check_workbook(path: Path, most_bytes: float) -> None:
    """Its reader unpacks whatever it finds, and fills the whole rectangle around a stray cell."""
    room = Room(path, min(most_bytes, LARGEST_WORKBOOK), lambda: path.stat().st_size)
    cells = 0
    if not zipfile.is_zipfile(path):
        if path.suffix.lower() == ".xls" or not path.is_file():
            return
        raise KenloomError(
            tr(
                "{path} cannot be read as a workbook. It has a password, is damaged, or is "
                "another kind of file that was renamed.",
                path=path,
            )
        )
    for part in _parts(path, room):
        rows, columns = _xlsx_extent(part) if "sheetData" in part else _ods_extent(part)
        if (cells := cells + rows * columns) > MOST_CELLS:
            raise KenloomError(
                tr(
                    "{path} reaches row {rows:,} and column {columns:,}, which is over the limit "
                    "of "
                    "{most_cells:,} cells. Delete any stray cells, or save it as CSV UTF-8.",
                    path=path,
                    rows=rows,
                    columns=columns,
                    most_cells=MOST_CELLS,
                )
            )


def _parts(path: Path, room: Room) -> Iterator[str]:
    with zipfile.ZipFile(path) as book:
        for entry in book.infolist():
            if entry.flag_bits & 1 or entry.compress_type > zipfile.ZIP_DEFLATED:
                raise KenloomError(
                    tr("{path} has a password or an unusual compression.", path=path)
                )
            entry.file_size = 1 << 62  # The size that it declares may be false.
            with book.open(entry) as file:
                blocks = []
                while block := file.read(1 << 20):
                    room.take(len(block))
                    blocks.append(block.decode("latin-1"))
            yield "".join(blocks)


def _xlsx_extent(sheet: str) -> tuple[int, int]:
    """The last row and column. A cell that names no place follows the one before it."""
    rows = pl.Series([sheet]).str.replace_all(_XLSX_ROW, "\0 ").str.split("\0")[0]
    places = rows.str.extract_all(_XLSX_PLACE).explode().drop_nulls()
    numbers = places.str.extract("0*([0-9]{1,18})").cast(pl.Int64)
    columns = (
        sum(26**power * (ord(letter) - 64) for power, letter in enumerate(name.upper()[:-9:-1]))
        for name in places.str.extract("([A-Za-z]*)[0-9]").unique()
    )
    widths = rows.str.count_matches(_XLSX_CELL)
    return max([len(rows) - 1, *numbers.top_k(1)]), max([*widths.top_k(1), *columns])


def _ods_extent(content: str) -> tuple[int, int]:
    """The rows that hold a value, with the gaps between them, and the last column that does."""
    row = column = rows = columns = gap = 0
    for tag in _ODS_TAG.finditer(content):
        times = int(found[1]) if (found := _ODS_REPEAT.search(tag[2])) else 1
        if not tag[1]:  # The sheet before this one may end in a million empty rows.
            gap = row = 0
        elif tag[1] == "-row":
            gap, row, column = gap + row, times, 0
        else:
            column += times
            if "value" in tag[2]:
                rows, columns, gap, row = rows + gap + row, max(columns, column), 0, 0
    return rows, columns
