"""An item's `vary`, `rows` and `where`, and drawing values from them."""

import keyword
import math
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from graphlib import CycleError, TopologicalSorter
from random import Random
from typing import Any

from kenloom.conditions import NUMBER, TEXT, TRUTH, Expression, Name, Type, parse
from kenloom.conditions.exact import EXACT, PI
from kenloom.course.fields import Fields, Reading
from kenloom.course.source import Node
from kenloom.course.written_numbers import exactly, read_number
from kenloom.errors import KenloomError
from kenloom.language import sentences, tr

VARY_FIELDS = ("vary", "rows", "where")
MAX_NAMES, MAX_ROWS = 100, 10_000

Values = Mapping[str, str]
"""What was drawn for each name, as text."""

_GIVEN = {"difficulty": Name(NUMBER), "pi": Name(NUMBER)}
_NAME_OR_QUOTED = re.compile(r"""'[^']*'|"[^"]*"|(?<![\w.])([^\W\d]\w*)(?![\w(])""")
_DECIMALS = re.compile(r"-?\d*\.(\d+)")


class BadDraw(KenloomError):
    """Why one set of values makes no question."""


class Draw:
    """One value for each name. A formula's failure waits until something reads it."""

    def __init__(self, difficulty: float) -> None:
        self.drawn: dict[str, str] = {}
        self.known: dict[str, Any] = {"difficulty": Fraction(repr(difficulty)), "pi": PI}

    def __call__(self, name: str) -> Any:
        if isinstance(found := self.known[name], BadDraw):
            raise found
        return found

    def value_of(self, formula: Expression) -> Any:
        try:
            return formula(self)
        except BadDraw:
            raise
        except KenloomError as error:
            raise BadDraw(sentences(f"`{formula.text}` ", error.message, ".", between="")) from None

    def __str__(self) -> str:
        return ", ".join(f"{name} = {text}" for name, text in self.drawn.items())


@dataclass(frozen=True, slots=True)
class Range:
    low: Expression
    high: Expression
    step: Expression | None
    unit: Fraction
    """With no step, values are multiples of this: the last decimal place written in the ends."""

    def pick(self, draw: Draw, random: Random) -> str:
        low, high = draw.value_of(self.low), draw.value_of(self.high)
        step = draw.value_of(self.step) if self.step else self.unit
        if step <= 0:
            raise BadDraw(tr("A `step` must be above 0."))
        first = low if self.step else math.ceil(low / step) * step
        if first > high:
            raise BadDraw(
                tr(
                    "There is no number from {low} to {high}.",
                    low=self.low.text,
                    high=self.high.text,
                )
            )
        return exactly(first + step * random.randint(0, (high - first) // step))


Variable = Range | tuple[str, ...] | Expression


@dataclass(frozen=True, slots=True)
class Variables:
    rows: tuple[Values, ...]
    vary: Mapping[str, Variable]
    """Each comes after those that it reads."""
    where: tuple[Expression, ...]
    vocabulary: Mapping[str, Name]

    def draw(self, difficulty: float, random: Random, kept: Values | None = None) -> Draw:
        """A name that is in `kept` has that value, whatever it may be drawn from by now."""
        draw, kept = Draw(difficulty), kept or {}
        for name, text in (random.choice(self.rows) if self.rows else {}).items():
            self._set(draw, name, kept.get(name, text))
        for name, variable in self.vary.items():
            try:
                if name in kept:
                    self._set(draw, name, kept[name])
                elif isinstance(variable, Expression):
                    draw.known[name] = draw.value_of(variable)
                elif isinstance(variable, Range):
                    self._set(draw, name, variable.pick(draw, random))
                else:
                    self._set(draw, name, random.choice(variable))
            except BadDraw as error:
                draw.known[name] = error
        return draw

    def allows(self, draw: Draw) -> bool:
        return all(map(draw.value_of, self.where))

    @property
    def fixed(self) -> bool:
        """Whether there is nothing to pick from."""
        picked = (each for each in self.vary.values() if not isinstance(each, Expression))
        single = all(isinstance(each, tuple) and len(set(each)) == 1 for each in picked)
        return single and all(row == self.rows[0] for row in self.rows)

    @property
    def formulas(self) -> list[Expression]:
        ranges = (each for each in self.vary.values() if isinstance(each, Range))
        ends = (end for each in ranges for end in (each.low, each.high, each.step))
        return [f for f in (*self.vary.values(), *ends, *self.where) if isinstance(f, Expression)]

    def _set(self, draw: Draw, name: str, text: str) -> None:
        found = read_number(text) if self.vocabulary[name].gives == NUMBER else text
        draw.drawn[name] = text
        draw.known[name] = (
            BadDraw(tr("`{name}` is not a number.", name=name)) if found is None else found
        )


def read_variables(fields: Fields) -> Variables | None:
    """None if something is wrong, which is then noted."""
    reading, before = fields.reading, len(fields.reading.problems)
    rows, written = _rows(fields), reading.mapping(fields.given.get("vary"), "`vary`")
    columns = {name: _type_of([row[name] for row in rows]) for name in (rows[0] if rows else ())}
    if len(columns) + len(written) > MAX_NAMES:
        reading.error(
            fields.node, tr("A question can vary at most {max_names} names.", max_names=MAX_NAMES)
        )
    for name in (*columns, *written):
        place = written.get(name) or fields.given["rows"]
        if name in columns and name in written:
            reading.error(place, tr("`{name}` is in both `vary` and `rows`.", name=name))
        elif not is_name(name):
            reading.error(
                place,
                tr("{name!r} cannot be a name. Use one such as a, x2 or top_speed.", name=name),
            )
    vocabulary, vary = _GIVEN | {name: Name(kind) for name, kind in columns.items()}, {}
    for name in _in_order(reading, written):
        if len(reading.problems) > before:
            return None  # The names that read a faulty one would only repeat its fault.
        if found := _variable(reading, name, written[name], vocabulary):
            vary[name], vocabulary[name] = found[0], Name(found[1])
    if len(reading.problems) > before:
        return None
    where = [
        formula(reading, node, "`where`", vocabulary, TRUTH) for node in fields.entries("where")
    ]
    if len(reading.problems) > before:
        return None
    return Variables(rows, vary, tuple(filter(None, where)), vocabulary)


def is_name(name: str) -> bool:
    # Python's parser reads a name in its NFKC form.
    plain = name.isidentifier() and unicodedata.is_normalized("NFKC", name)
    return plain and not keyword.iskeyword(name) and name not in ("true", "false", "difficulty")


def formula(
    reading: Reading, node: Node, what: str, vocabulary: Mapping[str, Name], wanted: Type | None
) -> Expression | None:
    try:
        return parse(reading.text(node, what), vocabulary, wanted, EXACT)
    except KenloomError as error:
        reading.error_in(node, what, error.message)
        return None


def _rows(fields: Fields) -> tuple[Values, ...]:
    reading, nodes = fields.reading, fields.entries("rows")
    rows: list[Values] = []
    if len(nodes) > MAX_ROWS:
        reading.error(
            fields.given["rows"],
            tr("`rows` can have at most {max_rows:,} rows.", max_rows=MAX_ROWS),
        )
        return ()
    for node in nodes:
        cells = reading.mapping(node, tr("each of `rows`"))
        row = {name: reading.text(cell, f"`{name}`") for name, cell in cells.items()}
        if rows and row.keys() != rows[0].keys():
            reading.error(
                node,
                tr("Each row needs the names of the first: {names}.", names=", ".join(rows[0])),
            )
        else:
            rows.append(row)
    return tuple(rows)


def _type_of(texts: list[str]) -> Type:
    return TEXT if any(read_number(text) is None for text in texts) else NUMBER


def _in_order(reading: Reading, written: Mapping[str, Node]) -> list[str]:
    def reads(node: Node) -> list[str]:
        parts = node.value.values() if isinstance(node.value, dict) else [node]
        text = " ".join(part.value for part in parts if isinstance(part.value, str))
        return [name for name in _NAME_OR_QUOTED.findall(text) if name in written]

    try:
        return list(TopologicalSorter({n: reads(v) for n, v in written.items()}).static_order())
    except CycleError as error:
        circle = error.args[1]
        reading.error(
            written[circle[0]],
            tr("These depend on each other: {names}.", names=" -> ".join(circle)),
        )
        return []


def _variable(
    reading: Reading, name: str, node: Node, vocabulary: Mapping[str, Name]
) -> tuple[Variable, Type] | None:
    what = f"`{name}`"
    if not node.value:
        reading.error(node, tr("Give {what} a range, a list or a formula.", what=what))
        return None
    if isinstance(node.value, list):
        texts = [reading.text(entry, tr("each value of {what}", what=what)) for entry in node.value]
        return tuple(texts), _type_of(texts)
    if isinstance(node.value, str):
        found = formula(reading, node, what, vocabulary, None)
        return (found, found.type) if found else None
    ends = Fields(reading, node, tr("the range of {what}", what=what), ("from", "to", "step"))
    if ends.understood and not ends.given.keys() >= {"from", "to"}:
        reading.error(node, tr("The range of {what} needs `from` and `to`.", what=what))
    read = {end: formula(reading, at, what, vocabulary, NUMBER) for end, at in ends.given.items()}
    if not (low := read.get("from")) or not (high := read.get("to")):
        return None
    places = (len(dot[1]) for end in (low, high) if (dot := _DECIMALS.fullmatch(end.text)))
    return Range(low, high, read.get("step"), Fraction(1, 10 ** max(places, default=0))), NUMBER
