"""A file as people save it, to a table of text with its header found.

Nothing here knows of answers, so readers of graphs, rosters and question sheets can share it.
"""

import csv
import math
import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from zipfile import BadZipFile

import fastexcel
import numpy as np
import polars as pl
from numpy.typing import NDArray

from kenloom.errors import KenloomError
from kenloom.files import read_text, unreadable
from kenloom.language import tr
from kenloom.tables.cells import blocks_of, check_no_row_is_quoted, parse_block, tidy
from kenloom.tables.unpacking import MOST_CELLS, check_workbook

IsHeader = Callable[[Sequence[str]], bool]
Wanted = Callable[[Sequence[str]], Iterable[int]]

# Commas come last because they also appear in names and decimals.
SEPARATORS = "\t;|,"
WORKBOOKS = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
MOST_COLUMNS = 20_000
HEADER_WITHIN = 50  # lines
LONGEST_LINE = 1_000_000  # characters

# Read with the wrong separator, a whole line is one field.
csv.field_size_limit(max(csv.field_size_limit(), LONGEST_LINE))


@dataclass(frozen=True)
class Table:
    """The rows below a header. A file's cells are trimmed text, and null where they are blank."""

    source: str
    header: Sequence[str]
    columns: Mapping[int, pl.Series]  # by place in the header, since names can repeat
    lines: NDArray[np.integer]  # the number by which the user finds each row
    unit: str = "line"  # what those numbers count
    sheet: str = ""
    hidden: bool = False
    other_sheets: Sequence[str] = ()  # those with something in them, which were not read
    header_line: int = 0

    def __len__(self) -> int:
        return len(self.lines)

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """Each row's line number and cells, with "" for a blank."""
        for line, *cells in zip(self.lines.tolist(), *self.columns.values(), strict=True):
            yield line, [cell or "" for cell in cells]

    def place(self, line: int) -> str:
        """Where the user finds a row."""
        return tr("row {line}", line=line) if self.unit == "row" else tr("line {line}", line=line)

    def error(self, column: int, row: int, problem: str) -> KenloomError:
        """The error for one cell. `problem` is what follows its value in a sentence."""
        return KenloomError(
            f"{self.source}, {self.unit} {self.lines[row]}, column {self.header[column]!r}: "
            f"{self.columns[column][int(row)]!r} {problem}"
        )


def every_column(header: Sequence[str]) -> Iterable[int]:
    return range(len(header))


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in WORKBOOKS


def read_table(
    path: Path, is_header: IsHeader, wanted: Wanted = every_column, *, most_bytes: float = math.inf
) -> Table:
    """Read delimited text, gzipped or not, or a workbook, leaving out titles and empty rows.

    The header is the first row that `is_header` accepts, or else the first of full width.
    `wanted` picks from it the columns that are worth holding in memory.
    """
    if not is_workbook(path):
        return table_in(read_text(path, most_bytes), path, is_header, wanted)
    sheets = read_sheets(path, is_header, most_bytes=most_bytes)
    table = max(sheets, key=lambda sheet: (is_header(sheet.header), not sheet.hidden))
    return replace(
        table,
        columns={column: table.columns[column] for column in wanted(table.header)},
        other_sheets=[sheet.sheet for sheet in sheets if sheet is not table],
    )


def read_sheets(
    path: Path, is_header: IsHeader, *, most_bytes: float, as_shown: bool = False
) -> list[Table]:
    """Each sheet that is not empty. With `as_shown`, a cell is what it shows and not its value."""
    from kenloom.tables.shown import shown_cells

    tables = []
    with _explained(path):
        check_workbook(path, most_bytes)
        book = fastexcel.read_excel(path)
        shown = shown_cells(path) if as_shown else {}
        for name in book.sheet_names:
            sheet = book.load_sheet(name, header_row=None, skip_rows=0, dtypes="string")
            cells = sheet.to_polars()
            for column, info in zip(cells.get_columns(), sheet.selected_columns, strict=True):
                texts = shown.get((name, info.absolute_index), {})
                if rows := [row for row in texts if row < len(cells)]:
                    cells = cells.with_columns(column.scatter(rows, [texts[row] for row in rows]))
            top = [list(row) for row in cells.head(HEADER_WITHIN).fill_null("").rows()]
            if not any(map(_trimmed, top)):
                continue
            _, above, header = _find_header(path, [top], is_header)
            body = cells.slice(above + 1)
            body = tidy(body, pl.Series(np.arange(len(body)) + above + 2))
            table = Table(
                source=tr("{path}, sheet {name!r}", path=path, name=name),
                header=header,
                columns={column: body.to_series(column) for column in range(len(header))},
                lines=body["line"].to_numpy(),
                unit="row",
                sheet=name,
                hidden=sheet.visible != "visible",
                header_line=above + 1,
            )
            tables.append(table)
    if not tables:
        raise KenloomError(tr("{path} is empty.", path=path))
    return tables


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (
        OSError,
        EOFError,
        NotImplementedError,
        BadZipFile,
        zlib.error,
        csv.Error,
        fastexcel.FastExcelError,
        pl.exceptions.PolarsError,
    ) as error:
        raise unreadable(path, error) from error


def repetitive(sample: pl.DataFrame) -> pl.Expr:
    """Casts the text columns whose values repeat to categories, at a quarter of the memory."""
    texts = sample.select(pl.col(pl.String))
    names = [column.name for column in texts if column.n_unique() < len(column) / 2]
    return pl.selectors.by_name(names).cast(pl.Categorical)


def _find_header(
    path: Path, readings: Sequence[list[list[str]]], is_header: IsHeader
) -> tuple[int, int, list[str]]:
    """Among rival readings of a file's first rows: which reading, which row, and its names."""
    trimmed = [[_trimmed(row) for row in rows] for rows in readings]
    for reading, rows in enumerate(trimmed):
        for number, row in enumerate(rows):
            if is_header(row):
                return reading, number, row
    if not any(row for rows in trimmed for row in rows):
        raise KenloomError(tr("{path} is empty.", path=path))
    scores = [(sum(len(row) > 1 for row in rows), any(rows)) for rows in trimmed]
    reading = scores.index(max(scores))
    header = max(trimmed[reading], key=len)
    return reading, trimmed[reading].index(header), header


def _trimmed(row: list[str]) -> list[str]:
    cells = [cell.strip() for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def has_header(text: str, is_header: IsHeader) -> bool:
    top = _top(text[:LONGEST_LINE])
    return any(is_header(_trimmed(row)) for mark in SEPARATORS for row in _split(top, mark))


def table_in(
    text: str,
    path: Path,
    is_header: IsHeader,
    wanted: Wanted = every_column,
    *,
    suspect_quotes: bool = False,
) -> Table:
    """As `read_table`. With `suspect_quotes`, a cell that seems to hold whole rows is refused."""
    for start in range(0, len(text), LONGEST_LINE):  # A longer line covers one of these places.
        if (text.find("\n", start) + 1 or len(text)) - text.rfind(
            "\n", 0, start
        ) > LONGEST_LINE + 2:
            raise KenloomError(
                tr(
                    "{path} has a line of over {longest_line:,} characters.",
                    path=path,
                    longest_line=LONGEST_LINE,
                )
            )
    with _explained(path):
        top = _top(text)
        readings = [list(_split(top, separator)) for separator in SEPARATORS]
        reading, above, header = _find_header(path, readings, is_header)
        if len(header) > MOST_COLUMNS:
            raise KenloomError(
                tr(
                    "{path} has over {most_columns:,} columns.",
                    path=path,
                    most_columns=MOST_COLUMNS,
                )
            )
        separator = SEPARATORS[reading]
        columns = list(wanted(header))

        # A row of the title or header may span lines, so the parser counts them.
        rest = iter(top)
        list(islice(_split(rest, separator), above + 1))
        header_line = len(top) - len(list(rest))
        first_line = header_line + 1

        parts: list[pl.DataFrame] = []
        for block in blocks_of(text, sum(map(len, top[:header_line]))):
            height = block.count("\n")
            if height * len(header) - len(block) > MOST_CELLS:
                raise KenloomError(
                    tr(
                        "{path}: the rows from line {first_line} are almost all empty.",
                        path=path,
                        first_line=first_line,
                    )
                )
            part = parse_block(path, block, separator, len(header), first_line)
            if suspect_quotes and '"' in block:
                check_no_row_is_quoted(path, block, part, separator, first_line)
            part = part.select(*map(str, columns), "line")
            if not parts:
                shrink = repetitive(part)
            parts.append(part.with_columns(shrink))
            first_line += height
        body = pl.concat(parts)
    cells = {column: body[str(column)] for column in columns}
    return Table(str(path), header, cells, body["line"].to_numpy(), header_line=header_line)


def _top(text: str) -> list[str]:
    return [line[0] for line in islice(re.finditer(r".*\n|.+", text), HEADER_WITHIN)]


def _split(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)
