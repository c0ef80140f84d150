"""The small formulas over a question's values that would give many learners' wrong answers."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from kenloom.compiled import Flags, Floats

MOST_NAMES, MOST_FOUND = 6, 3
# Thousands of formulas are tried, so only on an even sample of this many answers.
MOST_SEARCHED = 400
CONSTANTS = (1.0, 2.0, 10.0)
LEAST_DRAWS, LEAST_SHARE = 3, 0.1
# No answer is taken to fit a formula by mere chance less often than this.
LEAST_COINCIDENCE = 0.03
FALSE_ALARMS = 0.01
_OPERATIONS = {"+": np.add, "*": np.multiply, "-": np.subtract, "/": np.divide}
_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2}


class Formula(NamedTuple):
    text: str
    values: Floats
    """By answer."""
    binding: int = 3
    """How tightly its last operation binds, which settles where brackets go."""
    parts: "tuple[Formula, str, Formula] | None" = None

    def at(self, names: Mapping[str, Floats]) -> Floats:
        """Its values for other answers. A constant has just one."""
        if self.parts is None:
            return names.get(self.text, self.values[:1])
        left, sign, right = self.parts
        with np.errstate(all="ignore"):
            return np.asarray(_OPERATIONS[sign](left.at(names), right.at(names)))


def shared_formulas(
    names: Mapping[str, Floats], given: Floats, learners: Sequence[int], least_learners: int
) -> Iterator[tuple[str, Flags]]:
    """Each formula that fits too many wrong answers for chance, and the answers that it fits.

    All arrays are by answer. What one formula explains is set aside before the next is sought.
    """
    sample = slice(None, None, math.ceil(len(given) / MOST_SEARCHED))
    sampled = {name: values[sample] for name, values in names.items()}
    left = np.ones(len(given), np.bool_)
    for formula in _search(sampled, given[sample], learners[sample], least_learners):
        yield formula.text, (fitted := left & _alike(formula.at(names), given))
        left = left & ~fitted


def _search(
    names: Mapping[str, Floats], given: Floats, learners: Sequence[int], least_learners: int
) -> Iterator[Formula]:
    formulas = _formulas(names)
    draws, who = np.column_stack(list(names.values())), np.array(learners)
    fits = np.array([_alike(formula.values, given) for formula in formulas])
    left = np.ones(len(given), np.bool_)
    for _ in range(MOST_FOUND):
        best = int((fits & left).sum(axis=1).argmax())  # Of several, the simplest.
        fitted, values = fits[best] & left, formulas[best].values
        # Learners who met the same values are one test of a formula, however many they are.
        tests, passed = (len(np.unique(draws[among], axis=0)) for among in (left, fitted))
        if (
            len(set(who[fitted])) < least_learners
            or passed < LEAST_DRAWS
            or fitted.sum() < LEAST_SHARE * len(given)
            or (best + 1) * _by_chance(values[left], given[left], passed, tests) > FALSE_ALARMS
        ):
            return
        yield formulas[best]
        left = left & ~fitted


def _by_chance(values: Floats, given: Floats, passed: int, tests: int) -> float:
    """How likely so many fits are, going by how often it fits the answers to other draws."""
    from scipy.special import bdtrc

    crossed = _alike(values[:, None], given)[~np.eye(len(given), dtype=np.bool_)]
    # A constant fits all draws alike, and is judged as any other coincidence.
    rate = crossed.mean() if np.ptp(values) else 0.0
    return float(bdtrc(passed - 1, tests, max(LEAST_COINCIDENCE, rate)))


def _alike(values: Floats, given: Floats) -> Flags:
    return np.abs(values - given) <= 1e-9 * np.abs(given) + 1e-12


def _formulas(names: Mapping[str, Floats]) -> list[Formula]:
    """Those of up to three operands, simplest first, and of any that agree only the first."""
    count, seen = len(next(iter(names.values()))), set[int]()

    def new(formulas: Iterator[Formula]) -> list[Formula]:
        kept = []
        for formula in formulas:
            signature = hash((formula.values.round(9) + 0.0).tobytes())
            if signature not in seen and np.isfinite(formula.values).all():
                seen.add(signature)
                kept.append(formula)
        return kept

    operands = [*names.items(), *((f"{c:g}", np.full(count, c)) for c in CONSTANTS)]
    with np.errstate(all="ignore"):
        ones = new(Formula(*each) for each in operands)
        twos = new(_joined(ones, ones))
        return ones + twos + new(_joined(twos, ones)) + new(_joined(ones, twos))


def _joined(lefts: list[Formula], rights: list[Formula]) -> Iterator[Formula]:
    for (sign, operation), left, right in product(_OPERATIONS.items(), lefts, rights):
        binding = _BINDING[sign]
        first = f"({left.text})" if left.binding < binding else left.text
        second = f"({right.text})" if right.binding <= binding else right.text
        values = operation(left.values, right.values)
        yield Formula(f"{first} {sign} {second}", values, binding, (left, sign, right))
