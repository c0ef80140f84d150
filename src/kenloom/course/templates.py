"""An item's fields with `@{…}` in them, and those fields for one draw."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from kenloom.conditions import NUMBER, Expression, Name
from kenloom.course.fields import Reading
from kenloom.course.notation import GAP, Number, with_numbers
from kenloom.course.source import Node
from kenloom.course.variables import BadDraw, Draw, formula
from kenloom.course.written_numbers import plainly, to_figures, to_places
from kenloom.grading.forms import FORMS
from kenloom.language import tr

MAX_TEXT, MAX_PLACEHOLDERS = 50_000, 500

Use = Literal["markdown", "key", "plain"]

PLACEHOLDER = re.compile(r"""@@\{|@\{((?:[^{}'"]|'[^'\n]*'|"[^"\n]*"){1,1000})\}""")
_FORMAT = re.compile(
    r"(?P<sign>\+|\(\))?(?P<grouped>,)?(?:\.(?P<places>\d\d?)f|\.(?P<figures>[1-9]\d?)g|(?P<frac>frac))?"
)
# Code, or maths by Pandoc's rule, under which "$5 and $6" is two prices.
_CODE_OR_MATHS = re.compile(
    r"\\.|(?P<code>(?<![`~])(?P<ticks>`++|~~~++).+?(?P=ticks))|\$\$(?P<display>[^$]+)\$\$"
    rf"|(?<![\d{GAP}])\$(?!\s)(?P<inline>(?:\\.|[^$\\])++)(?<!\s)\$(?![\d{GAP}])",
    re.DOTALL,
)
_MARKDOWN = ("prompt", "solution", "title", "say", "matches", "distractors", "order")
_AMOUNTS = (*FORMS, "tolerance", "weight", "score")


@dataclass(frozen=True, slots=True)
class Placeholder:
    formula: Expression
    format: Mapping[str, str | None]

    def number(self, draw: Draw) -> Number:
        value: Fraction = draw.value_of(self.formula)
        if self.format["places"]:
            text = to_places(value, int(self.format["places"]))
        elif self.format["figures"]:
            text = to_figures(value, int(self.format["figures"]))
        elif self.format["frac"]:
            text = str(value)
        else:
            # A listed value stays as it was written: 2.50, or 6/8.
            text = draw.drawn.get(self.formula.text, "").replace("−", "-") or plainly(value)
        sign = self.format["sign"]
        return Number(text, sign == "+", sign == "()", bool(self.format["grouped"]))


@dataclass(frozen=True, slots=True)
class Template:
    node: Node
    placeholders: Mapping[str, Placeholder]
    """By what stands between the braces."""
    language: str

    def filled_in(self, draw: Draw) -> Node:
        return _fields(self.node, lambda text, use: self._text(text, use, draw))

    def _text(self, text: str, use: Use, draw: Draw) -> str:
        if "@{" not in text:
            return text
        numbers: list[Number] = []

        def gap(found: re.Match[str]) -> str:
            if found[1] is None:
                return "@{"
            placeholder = self.placeholders[found[1]]
            if placeholder.formula.type != NUMBER:
                value = draw.value_of(placeholder.formula)
                return value.replace(GAP, "") if isinstance(value, str) else str(value).lower()
            numbers.append(number := placeholder.number(draw))
            has_sign = found.string[: found.start()].rstrip().endswith(("+", "-"))
            return f"+ {GAP}" if number.signed and not has_sign else GAP

        gapped, waiting = PLACEHOLDER.sub(gap, text.replace(GAP, "")), iter(numbers)
        if use == "plain":
            return _as_they_are(gapped, waiting)
        if use == "key":
            return with_numbers(gapped, waiting, "key", self.language)
        return "".join(self._markdown(gapped, waiting))

    def _markdown(self, text: str, numbers: Iterator[Number]) -> Iterator[str]:
        start = 0
        for found in _CODE_OR_MATHS.finditer(text):
            if part := found.lastgroup:
                prose = text[start : found.start(part)]
                yield with_numbers(prose, numbers, "prose", self.language)
                if part == "code":
                    yield _as_they_are(found[part], numbers)
                else:
                    yield with_numbers(found[part], numbers, "latex", self.language)
                start = found.end(part)
        yield with_numbers(text[start:], numbers, "prose", self.language)


def read_template(reading: Reading, node: Node, vocabulary: Mapping[str, Name]) -> Template | None:
    """None if something is wrong, which is then noted."""
    before, placeholders = len(reading.problems), {}
    texts = list(_texts(node))
    varied = "".join(text for text, _ in texts if "@{" in text)
    if len(varied) > MAX_TEXT or varied.count("@{") > MAX_PLACEHOLDERS:
        reading.error(
            node,
            tr(
                "A question can use @{{…}} at most {max_placeholders} times, in {max_text:,} "
                "characters.",
                max_placeholders=MAX_PLACEHOLDERS,
                max_text=MAX_TEXT,
            ),
        )
        return None
    for text, place in texts:
        if re.search(r"@\{(?!\})", PLACEHOLDER.sub("", text)):
            reading.error(place, tr("An @{{ has no }} to end it. To show @{{ as text, write @@{{."))
        for inside in filter(None, PLACEHOLDER.findall(text)):
            if inside not in placeholders:
                placeholders[inside] = _placeholder(reading, inside, place, vocabulary)
    if len(reading.problems) > before:
        return None
    return Template(node, {text: p for text, p in placeholders.items() if p}, reading.language)


def _placeholder(
    reading: Reading, inside: str, place: Node, vocabulary: Mapping[str, Name]
) -> Placeholder | None:
    text, *style = re.split(r""":(?=[^:'"]*\Z)""", inside)
    what = f"`@{{{inside}}}`"
    if not (found := _FORMAT.fullmatch("".join(style).strip())):
        reading.error(
            place,
            tr("In {what}: after the colon can come +, (), a comma, .2f, .3g or frac.", what=what),
        )
        return None
    read = formula(reading, replace(place, value=text), what, vocabulary, NUMBER if style else None)
    return Placeholder(read, found.groupdict()) if read else None


def _texts(node: Node) -> Iterator[tuple[str, Node]]:
    if isinstance(node.value, str):
        yield node.value, node
    elif isinstance(node.value, list):
        for entry in node.value:
            yield from _texts(entry)
    elif node.value:
        for name, entry in node.value.items():
            yield name, entry
            yield from _texts(entry)


def _as_they_are(text: str, numbers: Iterator[Number]) -> str:
    def put(found: re.Match[str]) -> str:
        number = next(numbers)
        if not number.text.startswith("-"):
            return found[0][:-1] + number.text
        if number.signed and found[1]:
            return f"- {number.text[1:]}"
        return found[0][:-1] + (f"({number.text})" if number.bracketed else number.text)

    return re.sub(rf"(\+ )?{GAP}", put, text)


Fill = Callable[[str, Use], str]


def _fields(node: Node, fill: Fill, *, is_hint: bool = False, answers: Use | None = None) -> Node:
    """An item, a hint, a blank or a remark. `answers` is how the key above it writes one."""
    if isinstance(node.value, list):
        each = (_fields(entry, fill, is_hint=is_hint, answers=answers) for entry in node.value)
        return replace(node, value=list(each))
    if not isinstance(node.value, dict):
        return _filled(node, fill, "markdown" if is_hint else "plain")
    given, filled = node.value, {}
    text_is_key = "text" in given and (not is_hint or "prompt" in given)
    answers = answers or ("plain" if "run" in given else None)
    answers = answers or ("key" if given.keys() & FORMS else "plain" if text_is_key else "markdown")
    for name, field in given.items():
        if name == "hints":
            filled[name] = _fields(field, fill, is_hint=True)
        elif name == "blanks" and isinstance(field.value, dict):
            blanks = {blank: _fields(key, fill) for blank, key in field.value.items()}
            filled[name] = replace(field, value=blanks)
        elif name == "feedback" and isinstance(field.value, list):
            filled[name] = _fields(field, fill, answers=answers)
        elif name == "feedback":
            filled[name] = _filled(field, fill, "markdown", answers, may_repeat=True)
        elif name == "choices" and isinstance(field.value, dict):
            filled[name] = _filled(field, fill, "key", "markdown")
        elif name in ("answer", "bugs", "choices"):
            filled[name] = _filled(field, fill, answers, "plain")
        elif name in _MARKDOWN or (name == "text" and not text_is_key):
            filled[name] = _filled(field, fill, "markdown", "markdown")
        else:
            filled[name] = _filled(field, fill, "key" if name in _AMOUNTS else "plain")
    return replace(node, value=filled)


def _filled(
    node: Node, fill: Fill, use: Use, use_of_names: Use = "plain", *, may_repeat: bool = False
) -> Node:
    if isinstance(node.value, str):
        return replace(node, value=fill(node.value, use))
    if isinstance(node.value, list):
        return replace(node, value=[_filled(entry, fill, use) for entry in node.value])
    pairs: dict[str, Node] = {}
    for written, entry in (node.value or {}).items():
        if (name := fill(written, use_of_names)) in pairs and not may_repeat:
            raise BadDraw(tr("The option {name!r} is listed twice.", name=name))
        pairs.setdefault(name, _filled(entry, fill, use))
    return replace(node, value=pairs) if pairs else node
