"""A file as people save it, to a table of text with its header found.

Nothing here knows of answers, so readers of graphs, rosters and question sheets can share it.
"""

import csv
import math
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from zipfile import BadZipFile

import fastexcel
import numpy as np
import polars as pl
from numpy.typing import NDArray

from kenloom.errors import KenloomError
from kenloom.tables.cells import blocks_of, parse_block, tidy
from kenloom.tables.unpacking import LONGEST_LINE, MOST_CELLS, Lines, check_workbook, open_lines

IsHeader = Callable[[Sequence[str]], bool]
Wanted = Callable[[Sequence[str]], Iterable[int]]

# Commas come last because they also appear in names and decimals.
SEPARATORS = "\t;|,"
WORKBOOKS = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
MOST_COLUMNS = 20_000
HEADER_WITHIN = 50  # lines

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

    def __len__(self) -> int:
        return len(self.lines)

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """Each row's line number and cells, with "" for a blank."""
        for line, *cells in zip(self.lines.tolist(), *self.columns.values(), strict=True):
            yield line, [cell or "" for cell in cells]

    def error(self, column: int, row: int, problem: str) -> KenloomError:
        """The error for one cell. `problem` is what follows its value in a sentence."""
        return KenloomError(
            f"{self.source}, {self.unit} {self.lines[row]}, column {self.header[column]!r}: "
            f"{self.columns[column][int(row)]!r} {problem}"
        )


def every_column(header: Sequence[str]) -> Iterable[int]:
    return range(len(header))


def read_table(
    path: Path,
    is_header: IsHeader,
    wanted: Wanted = every_column,
    *,
    most_bytes: float = math.inf,
    escapes: bool = False,
) -> Table:
    """Read delimited text, gzipped or not, or a workbook, leaving out titles and empty rows.

    The header is the first row that `is_header` accepts, or else the first of full width.
    `wanted` picks from it the columns that are worth holding in memory.
    With `escapes`, a byte that is not UTF-8 is not refused but becomes text such as `\\xe9`.
    """
    try:
        if path.suffix.lower() in WORKBOOKS:
            check_workbook(path, most_bytes)
            return _read_workbook(path, is_header, wanted)
        with open_lines(path, most_bytes, escapes=escapes) as lines:
            return _read_text(path, lines, is_header, wanted)
    except (
        OSError,
        EOFError,
        UnicodeError,
        NotImplementedError,
        BadZipFile,
        zlib.error,
        csv.Error,
        fastexcel.FastExcelError,
        pl.exceptions.PolarsError,
    ) as error:
        raise unreadable(path, error) from error


def unreadable(path: Path, error: Exception) -> KenloomError:
    cause = getattr(error, "strerror", None) or str(error).partition("\n")[0]
    return KenloomError(f"{path} cannot be read: {cause}")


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
        raise KenloomError(f"{path} is empty.")
    scores = [(sum(len(row) > 1 for row in rows), any(rows)) for rows in trimmed]
    reading = scores.index(max(scores))
    header = max(trimmed[reading], key=len)
    return reading, trimmed[reading].index(header), header


def _trimmed(row: list[str]) -> list[str]:
    cells = [cell.strip() for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _read_workbook(path: Path, is_header: IsHeader, wanted: Wanted) -> Table:
    book = fastexcel.read_excel(path)
    sheets = [
        book.load_sheet(name, header_row=None, skip_rows=0, dtypes="string").to_polars()
        for name in book.sheet_names
    ]
    tops = [[list(row) for row in s.head(HEADER_WITHIN).fill_null("").rows()] for s in sheets]
    sheet, above, header = _find_header(path, tops, is_header)
    body = sheets[sheet].slice(above + 1)
    body = tidy(body, pl.Series(np.arange(len(body)) + above + 2))
    return Table(
        source=f"{path}, sheet {book.sheet_names[sheet]!r}",
        header=header,
        columns={column: body.to_series(column) for column in wanted(header)},
        lines=body["line"].to_numpy(),
        unit="row",
    )


def _read_text(path: Path, lines: Lines, is_header: IsHeader, wanted: Wanted) -> Table:
    top = list(islice(iter(lines.read, ""), HEADER_WITHIN))
    readings = [list(_split(top, separator)) for separator in SEPARATORS]
    reading, above, header = _find_header(path, readings, is_header)
    if len(header) > MOST_COLUMNS:
        raise KenloomError(f"{path} has over {MOST_COLUMNS:,} columns.")
    separator = SEPARATORS[reading]
    columns = list(wanted(header))

    # A row of the title or header may span lines, so the parser counts them.
    rest = iter(top)
    list(islice(_split(rest, separator), above + 1))
    below = list(rest)
    first_line = len(top) - len(below) + 1

    parts: list[pl.DataFrame] = []
    for block in blocks_of("".join(below), lines):
        height = block.count("\n")
        if height * len(header) - len(block) > MOST_CELLS:
            raise KenloomError(f"{path}: the rows from line {first_line} are almost all empty.")
        part = parse_block(path, block, separator, len(header), first_line)
        part = part.select(*map(str, columns), "line")
        if not parts:
            shrink = repetitive(part)
        parts.append(part.with_columns(shrink))
        first_line += height
    body = pl.concat(parts)
    cells = {column: body[str(column)] for column in columns}
    return Table(str(path), header, cells, body["line"].to_numpy())


def _split(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)
