"""What a compiled expression is made of. Each takes the facts last."""

import ast
import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from kenloom.conditions.vocabulary import Facts, Value

Code = Callable[[Facts], Any]
LARGEST = 1e12


class Function(NamedTuple):
    work: Callable[..., Any]
    fewest: int = 1
    most: int | None = 1


class Arithmetic(NamedTuple):
    """What numbers are, and what can be done with them."""

    number: Callable[[float], Any]
    """The value of a number that is written out."""
    result: Callable[..., Any]
    """Applies an operator or a function to the numbers that follow it."""
    operators: Mapping[type, Callable[..., Any]]
    functions: Mapping[str, Function]
    spellings: Mapping[str, str] = {}
    """Other characters for operators."""
    advice: Mapping[str, str] = {}
    """What to say of a mistake, by its pattern."""


EQUALITIES = {ast.Eq: operator.eq, ast.NotEq: operator.ne}
ORDERINGS = {ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge}


def bounded(number: float) -> float:
    return float(max(-LARGEST, min(LARGEST, number)))


def _quotient(top: float, bottom: float) -> float:
    return top / bottom if bottom else 0.0


def _bounded_result(function: Callable[..., float], *numbers: float) -> float:
    return bounded(function(*numbers))


BOUNDED = Arithmetic(
    number=bounded,
    result=_bounded_result,
    operators={
        ast.Add: operator.add,
        ast.Sub: operator.sub,
        ast.Mult: operator.mul,
        ast.Div: _quotient,
        ast.USub: operator.neg,
    },
    functions={"min": Function(min, 2, None), "max": Function(max, 2, None), "abs": Function(abs)},
)
"""That of conditions, which cannot fail."""


def constant(value: Value, _: Facts) -> Value:
    return value


def fact(name: str, arguments: Sequence[Code], facts: Facts) -> Any:
    return facts(name, *[argument(facts) for argument in arguments])


def applied(function: Callable[..., Any], arguments: Sequence[Code], facts: Facts) -> Any:
    return function(*[argument(facts) for argument in arguments])


def every(parts: Sequence[Code], facts: Facts) -> bool:
    return all(part(facts) for part in parts)


def some(parts: Sequence[Code], facts: Facts) -> bool:
    return any(part(facts) for part in parts)


def either(test: Code, then: Code, otherwise: Code, facts: Facts) -> Any:
    return then(facts) if test(facts) else otherwise(facts)
