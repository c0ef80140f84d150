"""Layouts that hold a learner's whole sequence at once, as a table with a row for each answer."""

import re
from collections.abc import Sequence

import numpy as np
import polars as pl

from kenloom.errors import KenloomError
from kenloom.tables.headings import find
from kenloom.tables.reading import Table

# pyKT's name for each column of lists, and the role that it has.
_LISTS = {
    "responses": "correct",
    "concepts": "concepts",
    "questions": "item",
    "timestamps": "time",
    "is repeat": "repeat",
}
_PADDING = "-1"
_THREE_LINES = re.compile(r"\s*+\d++,*+ *+\n\s*+\d[\d, ]*+\n\s*+[01][01, ]*+(\n|$)")


def is_pykt(header: Sequence[str]) -> bool:
    return all(find(header, names) for names in ("uid", "responses", "concepts, questions"))


def from_pykt(table: Table) -> Table:
    """A row is a learner, and a cell is a list. Rows are padded to one length with -1."""
    places = {
        role: found[0] for name, role in _LISTS.items() if (found := find(table.header, name))
    }
    lists = {role: table.columns[at].cast(pl.String) for role, at in places.items()}
    learners = table.columns[find(table.header, "uid")[0]]
    rows = _exploded(table.source, table.unit, table.lines.tolist(), learners, lists)
    rows = rows.filter(pl.col("correct") != _PADDING)
    if "concepts" in lists:
        rows = rows.with_columns(pl.col("concepts").str.replace_all("_", "~"))
    if "repeat" in lists and "concepts" in lists:  # An answer is repeated for each further concept.
        first = pl.col("repeat") != "1"
        rows = rows.with_columns(pl.col("concepts").str.join("~").over(first.cum_sum()))
        rows = rows.filter(first)
    return _table(table.source, table.unit, rows.drop("repeat", strict=False))


def is_three_line(text: str) -> bool:
    return bool(_THREE_LINES.match(text))


def from_three_lines(text: str, source: str) -> Table:
    """Each learner has a line with a count, a line of concepts and a line of outcomes."""
    stripped = enumerate((line.strip(", \t") for line in text.split("\n")), 1)
    numbers, lines = zip(*((at, line) for at, line in stripped if line), strict=True)
    for at in range(0, len(lines), 3):
        if len(lines) < at + 3 or lines[at] != str(lines[at + 2].count(",") + 1):
            raise KenloomError(
                f"{source}, line {numbers[at]}: expected a count, then a line of that many "
                "concepts and a line of that many outcomes."
            )
    lists = {"concepts": pl.Series(lines[1::3]), "correct": pl.Series(lines[2::3])}
    learners = pl.Series(np.arange(len(lines) // 3) + 1)
    return _table(source, "line", _exploded(source, "line", numbers[2::3], learners, lists))


def _exploded(
    source: str, unit: str, lines: Sequence[int], learners: pl.Series, lists: dict[str, pl.Series]
) -> pl.DataFrame:
    rows = pl.DataFrame(lists).select(pl.all().fill_null("").str.split(","))
    lengths = rows.select(pl.all().list.len())
    if (uneven := lengths.min_horizontal() != lengths.max_horizontal()).any():
        line = lines[uneven.arg_true()[0]]
        raise KenloomError(f"{source}, {unit} {line}: this learner's lists differ in length.")
    rows = rows.with_columns(learner=learners, line=pl.Series(lines, dtype=pl.UInt32))
    return rows.explode(*lists).with_columns(pl.col(*lists).str.strip_chars())


def _table(source: str, unit: str, rows: pl.DataFrame) -> Table:
    lines = rows.drop_in_place("line").to_numpy()
    return Table(source, rows.columns, dict(enumerate(rows)), lines, unit)
