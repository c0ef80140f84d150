"""What a newcomer may know: a Gaussian over how far they are past each concept.

Learners are imagined to meet the concepts in some order that respects the prerequisites, and to
have got some share of the way. A concept's *lead* is that share less the concept's place in their
order, so it is known when its lead is positive. Many sampled orders give the leads' mean and
covariance, which is kept as a few factors so that its size is linear in the course.
"""

from typing import NamedTuple

import numpy as np

from kenloom.compiled import Floats
from kenloom.models.layout import Layout

STEADY_ORDERS, STRANDED_ORDERS, GOAL_LED_ORDERS = 750, 220, 30
FACTORS = 80
SHARE_VARIANCE = 0.1
# How much of a strand's pace passes from a prerequisite to its dependent.
STRAND_PERSISTENCE = 0.9
# The whole span of the author's order, in typical durations. It tells only where arcs are few.
AUTHORS_ORDER = 1.5
LEAST_OWN_VARIANCE = 1e-5


class Prior(NamedTuple):
    """Lead = mean + factors @ shared + sqrt(own_variance) * own, with standard normal noise."""

    mean: Floats
    factors: Floats
    own_variance: Floats


def prior_for(layout: Layout) -> Prior:
    # A fixed seed, because replay must give the same beliefs.
    rng, count = np.random.default_rng(0), len(layout.concepts)
    times = np.hstack([_paced(layout, rng), _goal_led(layout, rng)])
    places = np.empty_like(times)
    np.put_along_axis(places, times.argsort(axis=0), (np.arange(count)[:, None] + 0.5) / count, 0)
    mean = places.mean(axis=1)
    spread = (places - mean[:, None]) / np.sqrt(places.shape[1])

    # A randomised range finder: far cheaper than a full decomposition, and nearly as good.
    sketch = spread @ (spread.T @ (spread @ rng.normal(size=(spread.shape[1], FACTORS))))
    factors = spread @ np.linalg.qr(spread.T @ np.linalg.qr(sketch)[0])[0]
    own = np.square(spread).sum(axis=1) - np.square(factors).sum(axis=1)
    share = np.full((count, 1), np.sqrt(SHARE_VARIANCE))
    return Prior(0.5 - mean, np.hstack([factors, share]), own.clip(LEAST_OWN_VARIANCE))


def _paced(layout: Layout, rng: np.random.Generator) -> Floats:
    """When each concept is learned, if it starts once its last prerequisite is.

    In some orders a learner is slow or quick along whole strands of the graph.
    """
    count = len(layout.concepts)
    times = rng.exponential(size=(count, STEADY_ORDERS + STRANDED_ORDERS))
    pace = rng.normal(size=(count, STRANDED_ORDERS))
    for concept in range(count):
        before = _before(layout, concept)
        if len(before):
            inherited = pace[before].sum(axis=0)
            pace[concept] *= np.sqrt(1.0 - STRAND_PERSISTENCE**2)
            pace[concept] += STRAND_PERSISTENCE * inherited / inherited.std()
        times[concept, STEADY_ORDERS:] = (0.5 + 0.5 * times[concept, STEADY_ORDERS:]) * np.exp(
            pace[concept]
        )
        if len(layout.parts.of(concept)):
            times[concept] *= 1e-6
        if len(before):
            times[concept] += times[before].max(axis=0)
    position = np.linspace(0.0, AUTHORS_ORDER, count)
    return times + np.outer(position, rng.exponential(size=times.shape[1]))


def _goal_led(layout: Layout, rng: np.random.Generator) -> Floats:
    """When each concept is learned, by someone who picks goals and learns what each needs."""
    times = rng.random((len(layout.concepts), GOAL_LED_ORDERS))
    for concept in reversed(range(len(times))):
        before = _before(layout, concept)
        times[before] = np.minimum(times[before], times[concept] - 1e-9)
    return times


def _before(layout: Layout, concept: int) -> list[int]:
    return [*layout.prerequisites.of(concept).tolist(), *layout.parts.of(concept).tolist()]
