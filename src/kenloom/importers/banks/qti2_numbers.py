"""The numbers of a QTI 2 item: drawn, calculated, compared within a margin, and printed."""

import math
import re
from collections.abc import Callable
from decimal import Decimal
from random import Random
from xml.etree.ElementTree import Element

from kenloom.importers.banks.keys import number, numeral
from kenloom.importers.banks.question import Unsupported
from kenloom.language import tr

ARITHMETIC: dict[str, Callable[[list[Decimal]], Decimal | int]] = {
    "sum": sum,
    "product": math.prod,
    "max": max,
    "min": min,
    "subtract": lambda terms: terms[0] - sum(terms[1:]),
    "divide": lambda terms: terms[0] / math.prod(terms[1:]),
    "integerDivide": lambda terms: math.floor(terms[0] / terms[1]),
    "integerModulus": lambda terms: terms[0] - terms[1] * math.floor(terms[0] / terms[1]),
    "integerToFloat": sum,
    "power": lambda terms: terms[0] ** terms[1],
    "round": lambda terms: math.floor(terms[0] + Decimal("0.5")),
    "truncate": lambda terms: math.trunc(terms[0]),
}
_FORMAT = re.compile(r"%0?(?:\.(\d{1,2}))?([dif])")


def drawn(term: Element, chance: Random) -> str:
    low, high = number(term.get("min", "0")), number(term.get("max", ""))
    # Python promises that `random` alone gives the same values in every version.
    share = Decimal(chance.random())
    if term.tag == "randomFloat":
        return numeral(Decimal(f"{low + share * (high - low):.4g}").max(low).min(high))
    step = number(term.get("step", "1"))
    return numeral(low + step * math.floor(share * ((high - low) // step + 1)))


def printed(value: str, element: Element) -> str:
    written = element.get("format", "")
    if element.get("base", "10") != "10" or element.get("index") or element.get("field"):
        raise Unsupported(tr("It shows a value in another number base, or only a part of one."))
    if not written or not re.fullmatch(r"[-+]?[\d.]+(e[-+]?\d+)?", value, re.I):
        return value
    if not (found := _FORMAT.fullmatch(written)):
        raise Unsupported(tr("It shows a number in the format {written!r}.", written=written[:20]))
    return f"{number(value):.{found[1] or 6}f}" if found[2] == "f" else value


def accepted_range(test: Element, value: Decimal) -> tuple[Decimal, Decimal]:
    if test.tag == "equalRounded":
        figures = min(30, abs(int(number(test.get("figures", "0")))))
        significant = test.get("roundingMode") != "decimalPlaces"
        step = Decimal(1).scaleb((value.adjusted() + 1 if significant else 0) - figures)
        middle = round(value / step) * step
        return middle - step / 2, middle + step / 2
    mode = test.get("toleranceMode", "exact")
    margins = (test.get("tolerance", "").split() if mode != "exact" else []) or ["0"]
    unit = abs(value) / 100 if mode == "relative" else 1
    return value - number(margins[0]) * unit, value + number(margins[-1]) * unit
