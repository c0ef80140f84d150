"""Arithmetic for a question's formulas: in fractions, so that 0.1 + 0.2 is 0.3.

Unlike a condition, a formula can fail. It then raises a KenloomError that says why.
"""

import ast
import math
import operator
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import partial

from kenloom.conditions.operations import Arithmetic, Function
from kenloom.errors import KenloomError
from kenloom.language import tr, tr_as

PI = Fraction(repr(math.pi))
_MOST_BITS = 1024
_MOST_PLACES = 300
_LARGEST_FACTORIAL = 170
_TRIGONOMETRY = ("sin", "cos", "tan")
_INEXACT = "asin acos atan sinh cosh tanh asinh acosh atanh exp log10 radians degrees"


def rounded(number: Fraction, places: Fraction | int = 0) -> Fraction:
    """As at school: a half goes away from zero."""
    if not -_MOST_PLACES <= places <= _MOST_PLACES:
        raise OverflowError
    unit = Fraction(10) ** -_whole(places)
    return _sign(number) * math.floor(abs(number) / unit + Fraction(1, 2)) * unit


def significant(number: Fraction, figures: Fraction | int) -> Fraction:
    return rounded(number, figures - 1 - magnitude(number))


def magnitude(number: Fraction) -> int:
    """The power of ten of the first digit."""
    return (Decimal(number.numerator) / number.denominator).adjusted() if number else 0


def _whole(number: Fraction | int) -> int:
    if number.denominator != 1:
        raise KenloomError(
            tr_as("after a formula", "has a fraction where a whole number is needed")
        )
    return int(number)


def _sign(number: Fraction) -> int:
    return (number > 0) - (number < 0)


def _inexact(function: Callable[..., float], *numbers: Fraction) -> Fraction:
    """To 15 figures, which sheds binary noise: the cube root of 64 is 4."""
    return Fraction(f"{function(*map(float, numbers)):.15g}")


def _of_angle(function: Callable[[float], float], angle: Fraction) -> Fraction:
    """Pi is not exact, so the sine of pi would be nearly zero, and a right angle's tangent huge."""
    found = _inexact(function, angle)
    if abs(found) > 1e13:
        raise ValueError
    return Fraction(0) if abs(found) < 1e-14 * abs(angle) else found


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator == 1 and _bits(base) * abs(exponent) <= _MOST_BITS:
        return base ** int(exponent)
    return _inexact(math.pow, base, exponent)


def _of_wholes(function: Callable[..., int], *numbers: Fraction) -> int:
    return function(*map(_whole, numbers))


def _factorial(number: Fraction) -> int:
    if number > _LARGEST_FACTORIAL:
        raise OverflowError
    return math.factorial(_whole(number))


def _bits(number: Fraction) -> int:
    return max(number.numerator.bit_length(), number.denominator.bit_length())


def _written(number: float) -> Fraction:
    if abs(number) > 1e300:
        raise KenloomError(tr("It makes a number that is too large."))
    return Fraction(repr(number))


def _result(function: Callable[..., Fraction | int], *numbers: Fraction) -> Fraction:
    try:
        found = Fraction(function(*numbers))
        return found if _bits(found) <= _MOST_BITS else _inexact(float, found)
    except ZeroDivisionError:
        raise KenloomError(tr_as("after a formula", "divides by zero")) from None
    except OverflowError:
        raise KenloomError(tr_as("after a formula", "makes a number that is too large")) from None
    except KenloomError:
        raise
    except ValueError:
        raise KenloomError(tr_as("after a formula", "has no value")) from None


EXACT = Arithmetic(
    number=_written,
    result=_result,
    operators={
        ast.Add: operator.add,
        ast.Sub: operator.sub,
        ast.Mult: operator.mul,
        ast.Div: operator.truediv,
        ast.FloorDiv: operator.floordiv,
        ast.Mod: operator.mod,
        ast.Pow: _power,
        ast.USub: operator.neg,
        ast.UAdd: operator.pos,
    },
    functions={
        "min": Function(min, 2, None),
        "max": Function(max, 2, None),
        "abs": Function(abs),
        "sign": Function(_sign),
        "round": Function(rounded, 1, 2),
        "sigfig": Function(significant, 2, 2),
        "floor": Function(math.floor),
        "ceil": Function(math.ceil),
        "gcd": Function(partial(_of_wholes, math.gcd), 2, None),
        "lcm": Function(partial(_of_wholes, math.lcm), 2, None),
        "factorial": Function(_factorial),
        "sqrt": Function(partial(_inexact, math.sqrt)),
        "ln": Function(partial(_inexact, math.log)),
        "atan2": Function(partial(_inexact, math.atan2), 2, 2),
        **{name: Function(partial(_of_angle, getattr(math, name))) for name in _TRIGONOMETRY},
        **{name: Function(partial(_inexact, getattr(math, name))) for name in _INEXACT.split()},
    },
    spellings={"^": "**", "×": "*", "·": "*", "÷": "/", "−": "-", "–": "-"},
    advice={
        r"\b\d[\d.]*(?!e[-+]?\d)(?:[^\W\d]|\()|\)[\w(]": tr("To multiply, write `*`, as in 2 * a."),
        r"\blog\(": tr("Write `ln` or `log10`."),
        r"@\{": tr("Within a formula, write a name without @{{ }}."),
    },
)
