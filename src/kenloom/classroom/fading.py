"""A learner's mastery at a later time, from a few stored numbers and with no replay.

Only the filter's mastery changes with time. It is worked out by the kernels that serve the learner,
so the teacher sees the very same figure.
"""

from base64 import b64decode, b64encode
from typing import NamedTuple

import numpy as np

from kenloom.attached.estimates import with_nodes
from kenloom.compiled import Floats
from kenloom.course import Course
from kenloom.knowledge import Knowledge
from kenloom.knowledge.statuses import Grounds, classify
from kenloom.models.chosen import chosen_model
from kenloom.models.filter.tracer import FilterTracer, Tables, mastery_from
from kenloom.models.layout import layout_of, once_each

# A number in which a learner's state differs from a newcomer's.
DIFFERENCE = np.dtype([("place", "<u4"), ("value", "<f8")])


class _Newcomer(NamedTuple):
    tables: Tables
    numbers: Floats
    grounds: int
    """How many of the numbers, at the start, are the `Knowledge`'s own and not its tracer's."""


def differences_of(course: Course, knowledge: Knowledge) -> str:
    """As text to store. It is empty where time changes nothing."""
    newcomer, tracer = _newcomer(course), knowledge.tracer
    if newcomer is None or not isinstance(tracer, FilterTracer):
        return ""
    numbers = _numbers(knowledge, tracer)
    places = np.flatnonzero(numbers != newcomer.numbers)
    differences = np.empty(len(places), DIFFERENCE)
    differences["place"], differences["value"] = places, numbers[places]
    encoded = b64encode(differences.tobytes()).decode()
    return f"{course.arm}:{encoded}" if course.arm and encoded else encoded


def mastery_at(course: Course, stored: str, at: float) -> Floats:
    arm, _, stored = stored.rpartition(":")
    course = course.by_arm.get(arm, course)  # An arm may have a model of its own.
    newcomer, layout = _newcomer(course), layout_of(course)
    assert newcomer is not None
    numbers, differences = newcomer.numbers.copy(), np.frombuffer(b64decode(stored), DIFFERENCE)
    numbers[differences["place"]] = differences["value"]
    count = len(layout.concepts)
    origin, credit, unprovable, nodes = numbers[: 4 * count].reshape(4, count)
    starts = numbers[4 * count : newcomer.grounds].reshape(count, -1)
    grounds = Grounds(origin.astype(np.int64), starts, credit, unprovable.astype(np.bool_))
    mastery, unfaded = mastery_from(numbers[newcomer.grounds :], layout, newcomer.tables, at)
    return classify(layout, *with_nodes(mastery, unfaded, nodes, layout), grounds).mastery


@once_each
def _newcomer(course: Course) -> _Newcomer | None:
    knowledge = Knowledge(course, chosen_model(course))
    if not isinstance(tracer := knowledge.tracer, FilterTracer):
        return None
    grounds = sum(array.size for array in (*knowledge.grounds(), knowledge.networks.masteries()))
    return _Newcomer(tracer.tables, _numbers(knowledge, tracer), grounds)


def _numbers(knowledge: Knowledge, tracer: FilterTracer) -> Floats:
    origin, starts, credit, unprovable = knowledge.grounds()
    nodes = knowledge.networks.masteries()
    return np.concatenate([origin, credit, unprovable, nodes, starts.ravel(), tracer.saved()])
