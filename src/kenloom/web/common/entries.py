"""Lists of rows in a form. Each list ends in an empty row, and an emptied row is removed."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.http import QueryDict

Row = dict[str, str]
"""Text by the name of its column."""

_UNWRITABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ufffe\uffff]")


class Column(NamedTuple):
    name: str
    label: str = ""
    widget: str = "text"
    """text, short, concept, select or hidden."""
    options: Mapping[str, str] | None = None
    folded: bool = False
    """Whether it is text that few rows have, which stays out of sight while it is empty."""


class Cell(NamedTuple):
    column: Column
    value: str

    @property
    def options(self) -> Mapping[str, str]:
        """A value that was written by hand is offered too, so that saving keeps it."""
        offered = self.column.options or {}
        return (
            {**offered, self.value: offered.get(self.value, self.value)} if self.value else offered
        )


class ShownRow(NamedTuple):
    cells: list[Cell]
    folded: list[Cell]

    @property
    def is_open(self) -> bool:
        return any(cell.value for cell in self.folded)


class Table(NamedTuple):
    name: str
    columns: Sequence[Column]
    least: int = 1
    """How many rows an empty list shows."""

    def read(self, sent: QueryDict) -> list[Row]:
        names = [column.name for column in self.columns]
        cells = zip(*(sent.getlist(f"{self.name}-{name}") for name in names), strict=False)
        rows = ({n: cleaned(v).strip() for n, v in zip(names, row, strict=True)} for row in cells)
        typed = [c.name for c in self.columns if c.widget not in ("hidden", "select")] or names
        return [row for row in rows if any(row[name] for name in typed)]

    def shown(self, rows: Sequence[Row]) -> dict[str, object]:
        padded = [*rows, *[Row()] * max(1, self.least - len(rows))]
        return {"name": self.name, "columns": self.columns, "rows": list(map(self._shown, padded))}

    def _shown(self, row: Row) -> ShownRow:
        cells = [Cell(column, row.get(column.name, "")) for column in self.columns]
        folded = [cell for cell in cells if cell.column.folded]
        return ShownRow([cell for cell in cells if not cell.column.folded], folded)


def concept_list(name: str, label: str) -> Table:
    return Table(name, [Column("concept", label, "concept")])


def cleaned(text: str) -> str:
    return _UNWRITABLE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
