"""A gradebook as a table for a spreadsheet."""

from collections.abc import Sequence

import polars as pl

from kenloom.classroom.marks import Mark, Status, average
from kenloom.classroom.sheets import NAME
from kenloom.language import tr

AVERAGE = tr("Average")


def gradebook_sheet(
    names: Sequence[str], titles: Sequence[str], rows: Sequence[Sequence[Mark | None]]
) -> pl.DataFrame:
    """Marks are bare numbers out of 100. What else there is to say comes after them all."""
    marks, notes, yes = [], [], str(tr("yes"))
    for number, title in enumerate(_distinct(titles)):
        cells = [row[number] for row in rows]
        marks.append(pl.Series(title, [m and m.percent for m in cells], pl.Float64))
        said = (
            [yes if m and m.late else None for m in cells],
            [yes if m and m.status is Status.EXCUSED else None for m in cells],
            [m.adjustment.comment or None if m else None for m in cells],
        )
        notes += [pl.Series(n, v, pl.String) for n, v in zip(_notes(title), said, strict=True)]
    averages = pl.Series(str(AVERAGE), [average(row) for row in rows], pl.Float64)
    return pl.DataFrame([pl.Series(str(NAME), names, pl.String), *marks, averages, *notes])


def _notes(title: str) -> list[str]:
    headings = (
        tr("{title} (late)", title=title),
        tr("{title} (excused)", title=title),
        tr("{title} (comment)", title=title),
    )
    return [str(each) for each in headings]


def _distinct(titles: Sequence[str]) -> list[str]:
    taken, headings = {str(NAME), str(AVERAGE)}, []
    for title in titles:
        heading, copy = title, 1
        while taken & (wanted := {heading, *_notes(heading)}):
            copy += 1
            heading = f"{title} ({copy})"
        taken |= wanted
        headings.append(heading)
    return headings
