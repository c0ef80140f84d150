"""The state that one event gives a bound node."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np

from kenloom.attached.beliefs import Finding
from kenloom.course.bugs import signs
from kenloom.course.content import Course
from kenloom.events import GRADES, Answer, Assessment, Event, Reading

if TYPE_CHECKING:
    from kenloom.course.bindings import Binding

ANY_OTHER_RESPONSE = "*"


def finding(binding: "Binding", event: Event) -> Finding | None:
    """For the measures that need no earlier event."""
    if isinstance(event, Reading):
        return reached(binding.seconds, event.seconds)
    if isinstance(event, Assessment):
        ranks = {state: GRADES.index(grade) for state, grade in binding.grade.items()}
        return reached(ranks, GRADES.index(event.grade))
    assert isinstance(event, Answer)
    if binding.hinted:
        return reached(binding.hinted, event.hinted)
    if event.retry or (event.hinted and not binding.after_hints):
        return None
    if binding.score:
        return _between(binding.score, event.score)
    return _matching(binding.response, event.response)


def reached(thresholds: Mapping[str, float], value: float | None) -> str | None:
    """The state with the highest threshold that the value reaches."""
    if value is None:
        return None
    states = [state for state, threshold in thresholds.items() if value >= threshold]
    return max(states, key=thresholds.__getitem__, default=None)


def broken_constraints(course: Course, answer: Answer) -> dict[str, bool] | None:
    """For each relevant constraint, whether the answer broke it. None if that cannot be told."""
    item = course.as_asked(answer.item, answer.difficulty, answer.seed, answer.values)
    right = answer.score == 1
    if item is None or item.key is None or (answer.response is None and not right):
        return None
    return signs(course.misconceptions, item, answer.response, right=right).broken


def _between(scores: Mapping[str, float], score: float) -> dict[str, float]:
    """Partial credit is likelihood evidence, split between the two states around it."""
    states = sorted(scores, key=scores.__getitem__)
    marks = [scores[state] for state in states]
    peaks = zip(states, np.eye(len(states)), strict=True)
    return {state: float(np.interp(score, marks, peak)) for state, peak in peaks}


def _matching(
    responses: Mapping[str, tuple[str, ...]], response: str | tuple[str, ...] | None
) -> str | None:
    if response is None:
        return None
    given = response if isinstance(response, str) else ",".join(sorted(response))
    states = {text.casefold(): state for state, texts in responses.items() for text in texts}
    return states.get(given.strip().casefold(), states.get(ANY_OTHER_RESPONSE))
