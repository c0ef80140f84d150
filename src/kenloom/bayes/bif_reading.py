"""Networks read from BIF, as bnlearn, JavaBayes, pgmpy and pyAgrum write it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, reduce
from math import prod
from os import PathLike
from pathlib import Path

import numpy as np
from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from kenloom.bayes.bif_writing import MOST_CELLS, WORD
from kenloom.bayes.evidence import position
from kenloom.bayes.network import MAX_CELLS, Method, Network
from kenloom.bayes.nodes import Node, NodeError, probabilities_of
from kenloom.bayes.other_formats import FORMATS, read_nodes
from kenloom.bayes.probabilities import distributions
from kenloom.compiled import Floats
from kenloom.errors import KenloomError, unknown
from kenloom.files import read_text
from kenloom.language import sentences, tr

MOST_BYTES = 100_000_000
MOST_PARENTS = 30

GRAMMAR = rf"""
start: network? (variable | probability)*
network: "network" NAME* "{{" _PROPERTY* "}}"
variable: "variable" NAME "{{" _PROPERTY* _type _PROPERTY* "}}"
_type: "type" "discrete" "[" COUNT "]" "{{" names "}}" ";"
probability: "probability" "(" names ["|" names] ")" "{{" (table | default | row | _PROPERTY)* "}}"
table: "table" NUMBERS+ ";"
default: "default" NUMBERS+ ";"
row: "(" names ")" NUMBERS+ ";"
names: words ("," words)* ","?
words: NAME+

NAME: /"[^"\r\n]*"|{WORD}/
COUNT: /\d{{1,9}}/
NUMBERS: /[-+.\d][-+.\deE,\s]*/
_PROPERTY: /property\b(?:"[^"]*"|[^;"])*;/
%ignore /\s+/
%ignore /\/\/[^\n]*/
%ignore /\/\*[\s\S]*?\*\//
"""
EXPECTED = {
    "NAME": tr("a name"),
    "COUNT": tr("a count"),
    "NUMBERS": tr("numbers"),
    "_PROPERTY": "'property'",
}

Syntax = Tree[Token]


class _LineError(KenloomError):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


def load_network(
    path: str | PathLike[str], *, method: Method = "auto", max_cells: int = MAX_CELLS
) -> Network:
    """Read BIF, or another format by its ending. Nodes and states keep the file's order."""
    path = Path(path)
    text = read_text(path, MOST_BYTES)
    if (ending := Path(path.name.lower().removesuffix(".gz")).suffix) in FORMATS:
        try:
            return Network(read_nodes(text, ending), method=method, max_cells=max_cells)
        except KenloomError as error:
            raise KenloomError(sentences(str(path), error.message, between=": ")) from None
    try:
        reader = _Reader(_parse(text))
        try:
            return Network(reader.nodes(), method=method, max_cells=max_cells)
        except NodeError as error:
            raise _LineError(reader.declared[error.node].meta.line, error.message) from None
    except _LineError as error:
        placed = tr(
            "{file}, line {line}: {problem}", file=path, line=error.line, problem=error.message
        )
        raise KenloomError(placed) from None


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, parser="lalr", propagate_positions=True)


def _parse(text: str) -> Syntax:
    try:
        return _parser().parse(text)
    except UnexpectedCharacters as error:
        line, found, expected = error.line, repr(error.char), error.allowed
    except UnexpectedToken as error:
        line, expected = error.line, error.accepts or error.expected
        found = repr(error.token[:30]) if error.token else tr("the end of the file")
    wanted = sorted(
        EXPECTED.get(name) or repr(_parser().get_terminal(name).pattern.value)
        for name in expected
        if name != "$END" and not name.startswith("__IGNORE")
    )
    either = reduce(lambda one, other: tr("{one} or {other}", one=one, other=other), wanted)
    raise _LineError(
        line, tr("Expected {wanted} in BIF, but found {found}.", wanted=either, found=found)
    )


@contextmanager
def _at(syntax: Syntax) -> Iterator[None]:
    try:
        yield
    except _LineError:
        raise
    except KenloomError as error:
        raise _LineError(syntax.meta.line, error.message) from None


def _branches(syntax: Syntax) -> list[Syntax]:
    return [child for child in syntax.children if isinstance(child, Tree)]


def _unquoted(name: object) -> str:
    return str(name).strip('"')


def _names(syntax: Syntax, count: int | None = None) -> list[str]:
    """Commas are optional in BIF. Where they alone give `count` names, those may hold spaces."""
    groups = [[_unquoted(word) for word in words.children] for words in _branches(syntax)]
    if len(groups) == count:
        return [" ".join(words) for words in groups]
    return [word for words in groups for word in words]


def _numbers(entry: Syntax, count: int, node: str) -> Floats:
    text = " ".join(child for child in entry.children if isinstance(child, Token))
    numbers = []
    for number in re.findall(r"[^\s,]+", text):
        try:
            numbers.append(float(number))
        except ValueError:
            problem = tr(
                "The table of {node!r} has a bad number: {number!r}.", node=node, number=number
            )
            raise KenloomError(problem) from None
    if len(numbers) != count:
        raise KenloomError(
            tr(
                "{node!r} needs {needed} numbers here, but has {given}.",
                node=node,
                needed=count,
                given=len(numbers),
            )
        )
    return np.array(numbers)


class _Reader:
    def __init__(self, syntax: Syntax) -> None:
        self.declared: dict[str, Syntax] = {}
        self._states: dict[str, dict[str, int]] = {}
        self._cells = 0
        blocks = _branches(syntax)
        self._probabilities = [block for block in blocks if block.data == "probability"]
        for block in blocks:
            if block.data == "variable":
                with _at(block):
                    self._declare(block)
        if not self.declared:
            raise _LineError(1, tr("The file declares no variable."))

    def nodes(self) -> list[Node]:
        nodes: dict[str, Node] = {}
        for block in self._probabilities:
            with _at(block):
                node = self._node(block)
                if nodes.setdefault(node.name, node) is not node:
                    raise KenloomError(
                        tr("{node!r} has a second probability block.", node=node.name)
                    )
        for name in self.declared:
            if name not in nodes:
                raise NodeError(name, tr("{node!r} has no probability block.", node=name))
        return [nodes[name] for name in self.declared]

    def _declare(self, block: Syntax) -> None:
        name, count = _unquoted(block.children[0]), int(str(block.children[1]))
        if name in self.declared:
            raise KenloomError(tr("The variable {node!r} is declared twice.", node=name))
        states = _names(_branches(block)[0], count)
        if len(states) != count or len(set(states)) != count:
            raise KenloomError(
                tr(
                    "{node!r} should have {count} different states, but has {states}.",
                    node=name,
                    count=count,
                    states=", ".join(states),
                )
            )
        self.declared[name] = block
        self._states[name] = {state: n for n, state in enumerate(states)}

    def _node(self, block: Syntax) -> Node:
        branches = _branches(block)
        family = [name for each in branches if each.data == "names" for name in _names(each)]
        for member in family:
            if member not in self._states:
                raise unknown(tr("variable"), member, self._states)
        name, *parents = family
        shape = [len(self._states[member]) for member in (*parents, name)]
        self._cells += prod(shape)
        if self._cells > MOST_CELLS or len(parents) > MOST_PARENTS:
            raise KenloomError(
                tr(
                    "The table of {node!r} goes over the limit of {parents} parents for a node, "
                    "or of {numbers:,} numbers for a file.",
                    node=name,
                    parents=MOST_PARENTS,
                    numbers=MOST_CELLS,
                )
            )
        entries = [each for each in branches if each.data != "names"]
        return Node(name, self._states[name], self._table(name, parents, shape, entries), parents)

    def _table(
        self, name: str, parents: Sequence[str], shape: list[int], entries: Sequence[Syntax]
    ) -> Floats:
        table, default = np.full(shape, np.nan), np.full(shape[-1], np.nan)
        for entry in entries:
            with _at(entry):
                if entry.data == "table":
                    # BIF lists a whole table with the node's own state changing slowest.
                    numbers = _numbers(entry, table.size, name).reshape(shape[-1], *shape[:-1])
                    into, numbers = table, np.moveaxis(numbers, 0, -1)
                else:
                    into = default if entry.data == "default" else table[self._row(entry, parents)]
                    numbers = _numbers(entry, shape[-1], name)
                if not np.isnan(into).all():
                    raise KenloomError(
                        tr("These probabilities of {node!r} were already given.", node=name)
                    )
                into[...] = distributions(numbers, probabilities_of(name))
        table = np.where(np.isnan(table), default, table)
        if len(missing := np.argwhere(np.isnan(table))):
            pairs = zip(parents, missing[0], strict=False)
            given = ", ".join(list(self._states[parent])[n] for parent, n in pairs)
            raise KenloomError(
                tr("{node!r} has no probabilities for ({row}).", node=name, row=given)
                if parents
                else tr("{node!r} has no probabilities.", node=name)
            )
        return table

    def _row(self, entry: Syntax, parents: Sequence[str]) -> tuple[int, ...]:
        given = _names(_branches(entry)[0], len(parents))
        if len(given) != len(parents):
            raise KenloomError(
                tr(
                    "The row ({row}) needs one state for each of ({parents}).",
                    row=", ".join(given),
                    parents=", ".join(parents),
                )
            )
        return tuple(map(self._position, parents, given))

    def _position(self, parent: str, state: str) -> int:
        places = self._states[parent]
        return places[state] if state in places else position(state, parent, list(places))
