"""Which concepts each item needs, when that is kept apart from the log."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kenloom.errors import KenloomError
from kenloom.logs.answers import Concepts, union
from kenloom.logs.headers import USUAL_NAMES
from kenloom.logs.labels import Labels, labels_of, split_concepts, text_of
from kenloom.logs.outcomes import WORDS, is_prose, numbers_of
from kenloom.logs.report import Tally, listed
from kenloom.logs.sources import Source, table_of
from kenloom.tables.headings import find
from kenloom.tables.reading import every_column

QSource = Source | Mapping[str, Iterable[str]]


@dataclass(frozen=True)
class QMatrix:
    items: list[str]  # empty where the rows just follow the order of a matrix's columns
    rows: list[Concepts]
    left_out: Sequence[str] = ()  # columns of words, such as the items' wording

    def concepts_of(self, item: Labels[str], is_wide: bool, tally: Tally) -> Labels[Concepts]:
        if not self.items and not (is_wide and len(self.rows) == len(item.names)):
            raise KenloomError(
                f"The Q-matrix's {len(self.rows)} rows cannot be matched to the log's "
                f"{len(item.names)} items by order. Give it a first column named 'item'."
            )
        tags: dict[str, Concepts] = {}
        for name, concepts in zip(self.items or item.names, self.rows, strict=True):
            tags[name] = union(tags.get(name, ()), concepts)
        absent = [name for name in item.names if name not in tags]
        if len(absent) == len(item.names):
            raise KenloomError(
                f"The Q-matrix has the items {listed(self.items, 3)}, but the log has "
                f"{listed(absent, 3)}. Give them the same names."
            )
        if self.left_out:
            tally.notes.append(f"The Q-matrix's {listed(list(self.left_out))} held no 0 or 1.")
        if absent:
            tally.notes.append(f"The Q-matrix lacks {listed(absent)}, left with no concept.")
        return item.map(lambda name: tags.get(name, ()))


def read_q_matrix(source: QSource) -> QMatrix:
    """Read a mapping, a table of `item,concepts`, or a grid of items by concepts in 0 and 1."""
    if isinstance(source, Mapping):
        rows = [split_concepts(text_of(concepts)) for concepts in source.values()]
        return QMatrix([text_of(item) for item in source], rows)

    table = table_of(source, _names_items, every_column)
    if not len(table):
        raise KenloomError(f"{table.source} has no rows, so it cannot serve as a Q-matrix.")
    named = find(table.header, USUAL_NAMES["item"])
    if not named and not (table.header[0] and _is_marks(numbers_of(table.columns[0])).all()):
        named = [0]
    items = _cells(labels_of(table.columns[named[0]])) if named else []
    if listing := find(table.header, USUAL_NAMES["concepts"]):
        texts = _cells(labels_of(table.columns[listing[0]]))
        return QMatrix(items, [split_concepts(text) for text in texts])

    rows, left_out = [()] * len(table), []
    for column, cells in table.columns.items():
        if column in named:
            continue
        marks = numbers_of(cells, WORDS | {"x": 1.0})
        if is_prose(marks):
            left_out.append(table.header[column])
            continue
        if not (readable := _is_marks(marks)).all():
            problem = "is not 0 or 1. Write 1 where the item needs the concept."
            raise table.error(column, int(readable.argmin()), problem)
        for row in np.flatnonzero(marks == 1):
            rows[row] += (text_of(table.header[column]),)
    return QMatrix(items, rows, left_out)


def _names_items(row: Sequence[str]) -> bool:
    return len(row) > 1 and bool(find(row, USUAL_NAMES["item"]))


def _is_marks(numbers: NDArray[np.float64]) -> NDArray[np.bool_]:
    return np.asarray(np.isin(numbers, (0, 1)) | np.isnan(numbers))


def _cells(labels: Labels[str]) -> list[str]:
    return [labels.names[code] for code in labels.codes]
