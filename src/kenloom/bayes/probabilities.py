"""An author's numbers, checked and turned into arrays."""

import numpy as np
from numpy.typing import ArrayLike

from kenloom.compiled import Floats
from kenloom.errors import KenloomError
from kenloom.language import tr

# Published tables are rounded: three times 0.33 is a distribution.
SUM_TOLERANCE = 0.0201


def finite(values: ArrayLike, what: str) -> Floats:
    """`what` is the subject of any error. Where a page can show that, it is a plural message."""
    try:
        numbers = np.array(values, dtype=np.float64, ndmin=1, order="C")
    except (TypeError, ValueError) as error:
        # Translators: {what} is a plural subject, such as "The probabilities of 'Skill'".
        problem = tr("{what} must be numbers, in rows of equal length.", what=what)
        raise KenloomError(problem) from error
    if not np.isfinite(numbers).all():
        raise KenloomError(tr("{what} must be finite numbers.", what=what))
    return numbers


def distributions(values: ArrayLike, what: str) -> Floats:
    """A read-only copy that sums to exactly 1 along its last axis."""
    numbers = finite(values, what)
    if (numbers < 0.0).any():
        raise KenloomError(
            tr("{what} must not be negative, but one is {least:g}.", what=what, least=numbers.min())
        )
    totals = numbers.sum(axis=-1, keepdims=True)
    if (wrong := abs(totals - 1.0) > SUM_TOLERANCE).any():
        row = numbers[wrong[..., 0]][0]
        shown = ", ".join(f"{number:g}" for number in row)
        raise KenloomError(
            tr(
                "{what} must sum to 1, but [{row}] sums to {total:g}.",
                what=what,
                row=shown,
                total=row.sum(),
            )
        )
    numbers /= totals
    numbers.flags.writeable = False
    return numbers
