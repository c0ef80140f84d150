"""How often each item is got right by luck, and wrong by accident."""

from functools import lru_cache

import numpy as np

from kenloom.compiled import Floats
from kenloom.course.content import Course
from kenloom.models.bkt import BKT
from kenloom.models.bkt.parameters import Parameters
from kenloom.models.bkt.tracer import tables_for
from kenloom.models.protocol import Model

_UNFITTED = BKT(Parameters())


def guess_and_slip(course: Course, model: Model) -> Floats:
    """By (item, guess or slip): those of `bkt`, whose defaults stand in under other models."""
    return _of_items(course, model if isinstance(model, BKT) else _UNFITTED)


@lru_cache(maxsize=16)
def _of_items(course: Course, model: BKT) -> Floats:
    guess, slip, _, luck = tables_for(course, model.parameters).emissions.T
    return np.column_stack([luck + (1.0 - luck) * guess, (1.0 - luck) * slip])
