"""A gradebook as a table for a spreadsheet."""

from collections.abc import Sequence

import polars as pl

from kenloom.classroom.marks import Mark, Status, average
from kenloom.classroom.sheets import NAME

AVERAGE = "Average"
_NOTES = (" (late)", " (excused)", " (comment)")


def gradebook_sheet(
    names: Sequence[str], titles: Sequence[str], rows: Sequence[Sequence[Mark | None]]
) -> pl.DataFrame:
    """Marks are bare numbers out of 100. What else there is to say comes after them all."""
    marks, notes = [], []
    for number, title in enumerate(_distinct(titles)):
        cells = [row[number] for row in rows]
        marks.append(pl.Series(title, [m and m.percent for m in cells], pl.Float64))
        said = (
            ["yes" if m and m.late else None for m in cells],
            ["yes" if m and m.status is Status.EXCUSED else None for m in cells],
            [m.adjustment.comment or None if m else None for m in cells],
        )
        notes += [pl.Series(title + n, v, pl.String) for n, v in zip(_NOTES, said, strict=True)]
    averages = pl.Series(AVERAGE, [average(row) for row in rows], pl.Float64)
    return pl.DataFrame([pl.Series(NAME, names, pl.String), *marks, averages, *notes])


def _distinct(titles: Sequence[str]) -> list[str]:
    taken, headings = {NAME, AVERAGE}, []
    for title in titles:
        heading, copy = title, 1
        while taken & (wanted := {heading + note for note in ("", *_NOTES)}):
            copy += 1
            heading = f"{title} ({copy})"
        taken |= wanted
        headings.append(heading)
    return headings
