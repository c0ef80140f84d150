"""ALOSI's four scorers. Each is a sum over an item's concepts, weighed by the item's relevance."""

import math

import numpy as np

from kenloom.adapt.scorers import register_scorer
from kenloom.adapt.situation import Situation
from kenloom.compiled import Floats, Ints, compiled

MASTERED = math.log(0.9 / 0.1)
# ALOSI keeps every probability this far from 0 and 1.
MARGIN = 1e-10


@register_scorer("alosi.remediation")
def remediation(situation: Situation) -> Floats:
    """Prefer concepts that are far from mastered."""
    shortfall = np.maximum(MASTERED - _logit(situation.beliefs.mastery), 0.0)
    return _relevance(situation, situation.candidates) * _summed(situation, shortfall)


@register_scorer("alosi.continuity")
def continuity(situation: Situation) -> Floats | float:
    """Prefer the concepts of the last item."""
    layout, last = situation.layout, situation.history.last_item
    if last < 0:
        return 0.0
    of_last = np.zeros(len(layout.concepts))
    of_last[layout.tags.of(last)] = _relevance(situation, np.array([last]))
    overlap = _relevance(situation, situation.candidates) * _summed(situation, of_last)
    return np.sqrt(np.maximum(overlap, 0.0))


@register_scorer("alosi.difficulty")
def difficulty(situation: Situation) -> Floats:
    """Prefer a difficulty that matches the mastery."""
    items, layout = situation.candidates, situation.layout
    levels, asked = _logit(situation.beliefs.mastery), _logit(layout.difficulty[items])
    return -_relevance(situation, items) * _distances(levels, asked, items, *layout.tags)


@register_scorer("alosi.readiness")
def readiness(situation: Situation) -> Floats:
    """Avoid concepts whose prerequisites are not mastered."""
    lack = np.minimum(_logit(situation.beliefs.mastery) - MASTERED, 0.0)
    unready = _sums(lack, np.arange(len(lack)), *situation.layout.prerequisites)
    return _relevance(situation, situation.candidates) * _summed(situation, unready)


def _relevance(situation: Situation, items: Ints) -> Floats:
    """How well an answer tells a master from the rest."""
    return np.asarray(-_logit(situation.history.guess_slip()[items]).sum(axis=1))


def _summed(situation: Situation, by_concept: Floats) -> Floats:
    return _sums(by_concept, situation.candidates, *situation.layout.tags)


def _logit(chances: Floats) -> Floats:
    kept = chances.clip(MARGIN, 1.0 - MARGIN)
    return np.asarray(np.log(kept / (1.0 - kept)))


@compiled
def _sums(values: Floats, owners: Ints, starts: Ints, members: Ints) -> Floats:
    sums = np.zeros(len(owners))
    for n, owner in enumerate(owners):
        for link in range(starts[owner], starts[owner + 1]):
            sums[n] += values[members[link]]
    return sums


@compiled
def _distances(levels: Floats, asked: Floats, items: Ints, starts: Ints, tags: Ints) -> Floats:
    distances = np.zeros(len(items))
    for n, item in enumerate(items):
        for tag in range(starts[item], starts[item + 1]):
            distances[n] += abs(levels[tags[tag]] - asked[n])
    return distances
