"""A table with a row for each concept and one of its prerequisites."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from unicodedata import normalize

from kenloom.authoring.material import Material
from kenloom.course.content import readable
from kenloom.course.graph import CycleError, Graph
from kenloom.errors import KenloomError, lookalikes
from kenloom.importers.columns import is_graph, role_of
from kenloom.importers.queries import Query, Replies, Unclear, reply_to
from kenloom.importers.source import Source
from kenloom.language import sentences, tr
from kenloom.tables.headings import fold
from kenloom.tables.reading import Table

_NOTHING = ("none", "na", "nil", "null", "nothing")
_LISTS = Query(
    "lists",
    tr("Does a prerequisite with a comma or semicolon name several concepts or one?"),
    {"several": tr("Several concepts"), "one": tr("One concept")},
)


def read_prerequisites(tables: Sequence[Table], source: Source) -> Material:
    path, place = source.path, tables[0].place
    rows = [row for table in tables for row in _rows(table)]
    known = {concept for _, concept, _ in rows} | source.existing.concepts.keys()
    # By concept, the line on which each of its prerequisites is given.
    lines: dict[str, dict[str, int]] = {}
    for line, concept, cell in rows:
        prerequisites = _prerequisites(concept, cell, known, source.replies)
        if prerequisites and not concept:
            raise KenloomError(
                tr(
                    "{path}, {place}: {cell!r} has no concept.",
                    path=path,
                    place=place(line),
                    cell=cell,
                )
            )
        if concept:
            lines.setdefault(concept, {})
        for prerequisite in prerequisites:
            lines[concept].setdefault(prerequisite, line)
            lines.setdefault(prerequisite, {})
    if not lines:
        raise KenloomError(tr("{path} has a header but no concepts.", path=path))
    requires = {concept: tuple(needed) for concept, needed in lines.items()}
    try:
        order = Graph(requires, dict.fromkeys(requires, ())).order
    except CycleError as error:
        places = ", ".join(str(lines[a][b]) for a, b in pairwise(error.cycle))
        rows_or_lines = (
            tr("rows {lines}", lines=places)
            if tables[0].unit == "row"
            else tr("lines {lines}", lines=places)
        )
        raise KenloomError(
            sentences(f"{path}, ", rows_or_lines, ": ", error.message, between="")
        ) from None
    return Material(
        about={"title": readable(source.name)},
        concepts={c: {"requires": list(requires[c])} if requires[c] else {} for c in order},
        notes=[tr("{pair}, and are separate concepts.", pair=pair) for pair in lookalikes(order)],
    )


def _rows(table: Table) -> Iterator[tuple[int, str, str]]:
    roles = list(map(role_of, table.header))
    # Beside a column of concepts, one of topics or categories is something else.
    concepts = [at for at, role in enumerate(roles) if role == "concept"]
    first = min(concepts, key=lambda at: not fold(table.header[at]).startswith("concept"))
    for line, cells in table.rows():
        for at, role in enumerate(roles):
            if role == "prerequisite" and not is_graph(pair := [cells[first], cells[at]]):
                yield line, normalize("NFC", pair[0]), normalize("NFC", pair[1])


def _prerequisites(concept: str, cell: str, known: set[str], replies: Replies) -> list[str]:
    """A cell may list several, but a concept's own name may hold a comma too."""
    if cell and cell in known:
        return [cell]
    if not cell.strip("-–—") or fold(cell) in _NOTHING:
        return []
    for marks in (r"[;|\n]", r"[,;|\n]"):
        names = list(filter(None, map(str.strip, re.split(marks, cell))))
        if known.issuperset(names):
            return names
    if len(names) > 1 and not reply_to(_LISTS, replies):
        problem = tr(
            "{cell!r} is not a concept with a row of its own, nor a list of such.", cell=cell
        )
        raise Unclear(problem, [_LISTS], [[tr("concept"), tr("prerequisite")], [concept, cell]])
    return names if reply_to(_LISTS, replies) == "several" else [cell]
