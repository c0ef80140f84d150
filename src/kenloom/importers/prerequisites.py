"""A table with a row for each concept and one of its prerequisites."""

import re
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from unicodedata import normalize

from kenloom.authoring.material import Material
from kenloom.authoring.names import column_name, source_name
from kenloom.course.content import readable
from kenloom.course.graph import CycleError, Graph
from kenloom.errors import KenloomError, lookalikes
from kenloom.tables.reading import Table

_NAMES = (re.compile(r"concepts?( ?id)?"), re.compile(r"pre ?req(uisite)?s?( ?id)?|requires"))


def is_graph(header: Sequence[str]) -> bool:
    return len(_columns(header)) == len(_NAMES)


def read_prerequisites(table: Table, source: Path) -> Material:
    columns = _columns(table.header)
    # By concept, the line on which each of its prerequisites is given.
    lines: dict[str, dict[str, int]] = {}
    for line, cells in table.rows():
        concept, prerequisite = (normalize("NFC", cells[column]) for column in columns)
        if prerequisite and not concept:
            raise KenloomError(f"{source}, {table.unit} {line}: {prerequisite!r} has no concept.")
        if concept and _columns([concept, prerequisite]) != [0, 1]:
            lines.setdefault(concept, {})
            if prerequisite:
                lines[concept].setdefault(prerequisite, line)
                lines.setdefault(prerequisite, {})
    if not lines:
        raise KenloomError(f"{source} has a header but no concepts.")
    requires = {concept: tuple(needed) for concept, needed in lines.items()}
    try:
        order = Graph(requires, dict.fromkeys(requires, ())).order
    except CycleError as error:
        places = ", ".join(str(lines[a][b]) for a, b in pairwise(error.cycle))
        raise KenloomError(f"{source}, {table.unit}s {places}: {error}") from None
    return Material(
        about={"title": readable(source_name(source.name))},
        concepts={c: {"requires": list(requires[c])} if requires[c] else {} for c in order},
        notes=[f"{pair}, and are separate concepts." for pair in lookalikes(order)],
    )


def _columns(header: Sequence[str]) -> list[int]:
    names = list(map(column_name, header))
    matches = ([at for at, name in enumerate(names) if wanted.fullmatch(name)] for wanted in _NAMES)
    return [places[0] for places in matches if places]
