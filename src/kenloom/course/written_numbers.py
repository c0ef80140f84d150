"""A varied question's numbers as text, and back."""

import re
from decimal import Context, Decimal
from fractions import Fraction

from kenloom.conditions.exact import magnitude, rounded, significant

_NUMBER = re.compile(
    r"-?(?:\d{1,320}/[1-9]\d{0,319}|(?:\d{1,320}(?:\.\d{1,320})?|\.\d{1,320})(?:e[-+]?[12]?\d?\d)?)",
    re.ASCII,
)
_EXACT_FIGURES, _ROUNDED_FIGURES = 15, 12
_LARGEST_DENOMINATOR = 10**6
_PLAIN_POWERS = range(-9, 21)
_UNROUNDED = Context(prec=1000)


def read_number(text: str) -> Fraction | None:
    text = text.replace("−", "-")
    return Fraction(text) if _NUMBER.fullmatch(text) else None


def exactly(number: Fraction) -> str:
    """A decimal if it ends, and otherwise a fraction."""
    if number.denominator == 1 and abs(number) < 1e21:
        return str(number.numerator)
    if Fraction(decimal := _decimal(number)) != number:
        return str(number)
    tidy = decimal.normalize(_UNROUNDED)
    return f"{tidy:f}" if tidy.adjusted() in _PLAIN_POWERS else f"{tidy:e}".replace("+", "")


def plainly(number: Fraction) -> str:
    """Exactly, unless that would take more digits than anyone reads."""
    short = number.denominator <= _LARGEST_DENOMINATOR
    if short or significant(number, _EXACT_FIGURES) == number:
        return exactly(number)
    return exactly(significant(number, _ROUNDED_FIGURES))


def to_places(number: Fraction, places: int) -> str:
    return f"{_decimal(rounded(number, places)):.{max(0, places)}f}"


def to_figures(number: Fraction, figures: int) -> str:
    number = significant(number, figures)
    power = magnitude(number)
    return to_places(number, figures - 1 - power) if power in _PLAIN_POWERS else exactly(number)


def _decimal(number: Fraction) -> Decimal:
    return _UNROUNDED.divide(number.numerator, number.denominator)
