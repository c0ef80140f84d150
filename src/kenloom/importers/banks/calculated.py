"""Moodle's calculated questions, fixed at the first of their sets of values."""

import ast
import html
import math
import operator
import re
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Decimal
from xml.etree.ElementTree import Element

from simpleeval import InvalidExpression, SimpleEval

from kenloom.importers.banks.keys import Answer, between, number, numeral
from kenloom.importers.banks.question import FIRST_VALUES, BankQuestion, Unsupported
from kenloom.importers.banks.xml_files import text_at

_MAX_FORMULA = 1_000
_AS_IN_PYTHON = (
    "acos acosh asin asinh atan atan2 atanh ceil cos cosh exp expm1 floor fmod log log10 log1p "
    "pow sin sinh sqrt tan tanh"
)
_WILDCARD = re.compile(r"\{([^\W\d][^{}<>]{0,60})\}")
_FORMULA = re.compile(r"\{=((?:[^{}]|\{[^{}]*\})++)\}")


def _round(value: float, places: float = 0) -> float:
    return float(Decimal(repr(value)).quantize(Decimal(1).scaleb(-int(places)), ROUND_HALF_UP))


_FUNCTIONS: dict[str, Callable[..., float]] = {
    **{name: getattr(math, name) for name in _AS_IN_PYTHON.split()},
    **{"abs": abs, "max": max, "min": min, "round": _round, "pi": lambda: math.pi},
    **{"deg2rad": math.radians, "rad2deg": math.degrees},
}
# Only these mean the same in Moodle's PHP as here.
_OPERATORS: dict[type[ast.AST], Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Div: operator.truediv,
    ast.Mult: lambda a, b: float(a) * float(b),
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}


class Values:
    def __init__(self, element: Element, question: BankQuestion) -> None:
        self.values = {}
        for wildcard in element.iterfind("dataset_definitions/dataset_definition"):
            items = wildcard.iterfind("dataset_items/dataset_item")
            first = next((text_at(i, "value") for i in items if text_at(i, "number") == "1"), "")
            if first:
                self.values[text_at(wildcard, "name/text")] = numeral(number(first))
        question.notes.append(FIRST_VALUES)

    def filled_in(self, text: str) -> str:
        text = _FORMULA.sub(lambda found: numeral(self._value(found[1])), text)
        return _WILDCARD.sub(lambda found: self.values.get(found[1], found[0]), text)

    def worked_out(self, answer: Answer, tolerance_type: str) -> Answer:
        value, tolerance = self._value(answer.text), abs(answer.tolerance)
        if tolerance_type == "3":  # Geometric.
            low, high = (Decimal(f"{value * (1 + tolerance) ** n:.12g}") for n in (-1, 1))
            return between(low, high, answer.credit, answer.feedback)
        margin = tolerance if tolerance_type == "2" else tolerance * abs(value)
        return answer._replace(text=numeral(value), tolerance=margin)

    def _value(self, formula: str) -> Decimal:
        def known(found: re.Match[str]) -> str:
            if found[1] not in self.values:
                raise Unsupported(f"The export has no values for {found[0]}.")
            return f"({self.values[found[1]]})"

        plain = " ".join(_WILDCARD.sub(known, html.unescape(formula)).split())
        try:
            if len(plain) <= _MAX_FORMULA and re.fullmatch(r"(?:[\w\s+\-*/(),]|\.(?=\d))+", plain):
                value = float(SimpleEval(_OPERATORS, _FUNCTIONS, {}).eval(plain))  # type: ignore[no-untyped-call]
                return number(f"{value:.12g}")
        except (InvalidExpression, ArithmeticError, SyntaxError, TypeError, ValueError):
            pass
        raise Unsupported(f"The formula {formula[:60]!r} cannot be worked out.")
