"""Networks written as BIF, in the layout that other tools read most widely."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from math import prod
from pathlib import Path

from kenloom.bayes.gates import Gate
from kenloom.bayes.nodes import AnyNode, Node
from kenloom.errors import KenloomError
from kenloom.files import replacing

# A name that needs no quotes: nothing that BIF uses as punctuation or to open a comment.
WORD = r'(?:[^\s,;(){}\[\]|"\/]|\/(?![\/*]))+'
MOST_CELLS = 2_000_000


def write_bif(nodes: Mapping[str, AnyNode], path: Path) -> None:
    chances = {name: node for name, node in nodes.items() if isinstance(node, Node)}
    if others := [name for name in nodes if name not in chances]:
        raise KenloomError(f"BIF cannot hold decision or utility nodes, such as {others[0]!r}.")
    cells = {name: prod(node.table.shape) for name, node in chances.items()}
    if sum(cells.values()) > MOST_CELLS:
        largest = max(cells, key=cells.__getitem__)
        raise KenloomError(
            f"BIF holds only full tables, and Kenloom writes at most {MOST_CELLS:,} numbers. "
            f"The table of {largest!r} alone has {cells[largest]:,}."
        )
    text = "".join(f"{line}\n" for line in _lines(chances))
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8")


def _lines(nodes: Mapping[str, Node]) -> Iterator[str]:
    yield "network unknown {\n}"
    for name, node in nodes.items():
        yield f"variable {_spelt([name])} {{"
        yield f"  type discrete [ {len(node.states)} ] {{ {_spelt(node.states)} }};\n}}"
    for name, node in nodes.items():
        given = f" | {_spelt(node.parents)}" if node.parents else ""
        yield f"probability ( {_spelt([name])}{given} ) {{"
        table = node.table.full_table() if isinstance(node.table, Gate) else node.table
        conditions = product(*(nodes[parent].states for parent in node.parents))
        for states, row in zip(conditions, table.reshape(-1, len(node.states)), strict=True):
            head = f"({_spelt(states)})" if states else "table"
            yield f"  {head} {', '.join(map(repr, row.tolist()))};"
        yield "}"


def _spelt(names: Iterable[str]) -> str:
    spellings = []
    for name in names:
        if re.search(r'["\r\n\0]', name):
            raise KenloomError(f"BIF cannot hold a double quote or a line break, as in {name!r}.")
        spellings.append(name if re.fullmatch(WORD, name) else f'"{name}"')
    return ", ".join(spellings)
