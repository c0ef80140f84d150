"""Evidence by name, and as the flat array of likelihoods that inference takes."""

import math
from collections.abc import Mapping, Sequence
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike

from kenloom.bayes.probabilities import SUM_TOLERANCE
from kenloom.compiled import Flags, Floats, Ints, in_place, inner
from kenloom.errors import KenloomError, did_you_mean
from kenloom.language import sentences, tr

Finding = ArrayLike | Mapping[str, float] | None
"""A state's name, a likelihood for each state (in order or by name), or None if not observed."""
Evidence = Mapping[str, Finding]

NO_FAULT = -1


class ImpossibleEvidenceError(KenloomError):
    """The network gives the evidence no chance at all."""


def state_name(value: object) -> str:
    """Data frames turn the state "1" into 1 or 1.0, and "true" into True."""
    if isinstance(value, bool | np.bool_):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)


def enter(finding: Finding, node: str, states: Sequence[str], likelihood: Floats) -> None:
    """Write one finding into the node's part of an array of ones."""
    if isinstance(finding, str):
        likelihood.fill(0.0)
        likelihood[position(finding, node, states)] = 1.0
    elif isinstance(finding, list | tuple | np.ndarray):
        try:
            if len(finding) != len(states):
                raise ValueError
            likelihood[:] = finding
        except (TypeError, ValueError):
            raise KenloomError(
                f"The likelihood of {node!r} needs one number for each of its states "
                f"({', '.join(states)}), not {finding!r}."
            ) from None
    elif isinstance(finding, Real | np.bool_):
        enter(state_name(finding), node, states, likelihood)
    elif isinstance(finding, Mapping):
        given = {position(state_name(s), node, states): value for s, value in finding.items()}
        enter([given.get(state, 0.0) for state in range(len(states))], node, states, likelihood)
    elif finding is not None:
        raise KenloomError(
            f"Evidence on {node!r} is a state's name or a list of likelihoods, not {finding!r}."
        )


def position(state: str, node: str, states: Sequence[str]) -> int:
    if state in states:
        return states.index(state)
    if state in ("true", "false") and state in (folded := [each.lower() for each in states]):
        return folded.index(state)
    problem = tr("{node!r} has no state {state!r}.", node=node, state=state)
    if hint := did_you_mean(state, states):
        raise KenloomError(sentences(problem, hint, between=""))
    raise KenloomError(sentences(problem, tr("Its states are {states}.", states=", ".join(states))))


@in_place
def scale(
    likelihoods: Floats,
    priors: Floats,
    compiled_priors: Floats,
    starts: Ints,
    scaled: Floats,
    observed: Flags,
) -> tuple[float, int]:
    """Fill `scaled` with each likelihood, times prior / compiled prior at a root, peaking at 1.

    `compiled_priors` is 0 away from the roots. Flags the variables whose states then differ.
    Returns the log of all that was divided out, and the first variable whose numbers are unfit.
    """
    log_scale = 0.0
    for variable in range(len(observed)):
        first, last = starts[variable], starts[variable + 1]
        for state in range(first, last):
            scaled[state] = likelihoods[state] if state < len(likelihoods) else 1.0
            if not 0.0 <= scaled[state] < math.inf:
                return 0.0, variable
        log_scale += _bring_peak_to_one(scaled, first, last)
        if compiled_priors[first] > 0.0:
            total = 0.0
            for state in range(first, last):
                total += priors[state] if priors[state] >= 0.0 else math.inf
                scaled[state] *= priors[state] / compiled_priors[state]
            if abs(total - 1.0) > SUM_TOLERANCE:
                return 0.0, variable
            log_scale += _bring_peak_to_one(scaled, first, last) - math.log(total)
        observed[variable] = False
        for state in range(first, last):
            observed[variable] |= scaled[state] < 1.0
    return log_scale, NO_FAULT


@inner
def _bring_peak_to_one(values: Floats, first: int, last: int) -> float:
    peak = 0.0
    for place in range(first, last):
        peak = max(peak, values[place])
    if peak == 1.0:
        return 0.0
    if peak == 0.0:
        return -math.inf
    for place in range(first, last):
        values[place] /= peak
    return math.log(peak)
