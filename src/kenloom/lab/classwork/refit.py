"""Fitting a course's model to a class, and whether the fit beats the model in use."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from kenloom.compiled import Floats
from kenloom.course import Course
from kenloom.errors import KenloomError
from kenloom.events import Answer, Event
from kenloom.lab.course_log import log_of_events
from kenloom.lab.fitting import FITTERS, fit
from kenloom.lab.metrics import log_loss
from kenloom.language import tr
from kenloom.learner import Learner
from kenloom.models import FittedModel, Model
from kenloom.models.chosen import chosen_model

LEAST_ANSWERS, LEAST_LEARNERS = 100, 5
HELD_OUT = 0.25
# In standard errors across learners: luck alone passes one time in twenty.
MARGIN = 1.645


class Refit(NamedTuple):
    answers: int
    held_out: int
    loss_before: float
    loss_after: float
    """Mean log loss on the held-out answers, under the model in use and under the refit."""
    better: FittedModel | None
    """If the refit won, the same kind of model fitted to all of the answers."""


def try_refit(course: Course, events: Mapping[str, Sequence[Event]]) -> Refit:
    """Fit to each learner's earlier answers, and compete with the course's model on their latest.

    Holding out the latest, and not whole learners, keeps the contest fair to the refit when the
    model in use was itself fitted to this class some time ago.
    """
    name = course.model.name
    if name not in FITTERS:
        raise KenloomError(
            tr("This course uses the model {name!r}, which has nothing to fit.", name=name)
        )
    if course.model.settings:
        raise KenloomError(
            tr("This course's model has settings of its own, which a refit would lose.")
        )
    earlier: dict[str, list[Event]] = {}
    later: dict[str, list[Event]] = {}
    answers = 0
    for learner, own in events.items():
        ordered = sorted(own, key=lambda event: event.at)
        places = [place for place, event in enumerate(ordered) if _counts(course, event)]
        held = int(HELD_OUT * len(places))
        cut = places[-held] if held else len(ordered)
        earlier[learner], answers = ordered[:cut], answers + len(places)
        if held:
            later[learner] = ordered[cut:]
    if answers < LEAST_ANSWERS or len(later) < LEAST_LEARNERS:
        raise KenloomError(
            tr(
                "A refit needs {least_answers} first tries, and {least_learners} learners with "
                "four or more each. This class has {answers:,} and {learners:,}.",
                least_answers=LEAST_ANSWERS,
                least_learners=LEAST_LEARNERS,
                answers=answers,
                learners=len(later),
            )
        )
    refitted = fit(log_of_events(course, earlier), name, course=course)
    sizes = np.array([sum(_counts(course, event) for event in own) for own in later.values()])
    before, after = (
        sizes * np.array([_loss(course, model, earlier[who], later[who]) for who in later])
        for model in (chosen_model(course), refitted)
    )
    won = _is_clear_gain(before - after, sizes)
    better = fit(log_of_events(course, events), name, course=course) if won else None
    total = int(sizes.sum())
    return Refit(answers, total, float(before.sum() / total), float(after.sum() / total), better)


def _counts(course: Course, event: Event) -> bool:
    return isinstance(event, Answer) and bool(event.evidence) and event.item in course.counted_items


def _loss(course: Course, model: Model, earlier: list[Event], later: list[Event]) -> float:
    """Through a Learner, so that what is judged is what would be served."""
    learner, pairs = Learner(course, model, events=earlier), []
    for event in later:
        if isinstance(event, Answer) and _counts(course, event):
            pairs.append((event.score, learner.predict(event.item, event.difficulty, at=event.at)))
        learner.record(event)
    return log_loss(*np.array(pairs).T)


def _is_clear_gain(gains: Floats, sizes: Floats) -> bool:
    departures = gains - sizes * gains.sum() / sizes.sum()
    return bool(gains.sum() > MARGIN * np.sqrt(len(gains) * departures.var(ddof=1)))
