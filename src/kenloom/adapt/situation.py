"""All that a scorer may see: beliefs, recent answers and the goal."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from kenloom.adapt.agenda import Agenda
from kenloom.adapt.recent_answers import RecentAnswers
from kenloom.compiled import Flags, Floats, Ints, compiled, in_place
from kenloom.knowledge.beliefs import Beliefs
from kenloom.models.layout import Layout

# A concept's footing while a prerequisite is not known. Past one that the learner is stuck on, it
# is enough for other work during a break from that, and no more.
FOOTING_PAST_STUCK, POOR_FOOTING = 0.8, 0.1


@dataclass
class Situation:
    """Arrays by concept follow `layout.concepts`, and arrays by item follow `layout.items`."""

    layout: Layout
    beliefs: Beliefs
    history: RecentAnswers
    agenda: Agenda
    usable: Flags
    """By item: whether the caller can present it."""
    target_success: float
    at: float
    predict: Callable[[Ints, Floats], Floats]
    """The chance of success on each of these items, at these difficulties."""
    interest: Floats | None = None
    """By concept, from -1 to 1, once the learner has shown any."""
    telling: Floats | None = None
    """By item, while a misconception is suspected: how surely it would show it."""
    candidates: Ints = field(init=False)
    """The items still in the running. A scorer gives a number for each."""

    @property
    def wanted(self) -> Flags:
        """By concept: on the way to the goal, and to be learned or reviewed."""
        return self.agenda.wanted

    def consider(self, concepts: Flags) -> None:
        """Make the usable items on any of these concepts the candidates."""
        self.candidates = _items_on(concepts, self.usable, *self.layout.tags)

    def chances(self) -> Floats:
        return self.predict(self.candidates, self.layout.difficulty[self.candidates])

    def highest(self, by_concept: Floats) -> Floats:
        """For each candidate, the highest of its concepts' values."""
        return _extreme(by_concept, self.candidates, *self.layout.tags, 1.0)

    def lowest(self, by_concept: Floats) -> Floats:
        return _extreme(by_concept, self.candidates, *self.layout.tags, -1.0)

    @cached_property
    def practisable(self) -> Flags:
        """By concept: whether a usable item tests it."""
        tested = np.zeros(len(self.layout.concepts), np.bool_)
        _flag_tested(self.usable, *self.layout.tags, tested)
        return tested

    @cached_property
    def footing(self) -> Floats:
        """By concept: 1 when nothing that can be practised comes first, and less the more does."""
        graph = *self.layout.prerequisites, *self.layout.parts
        return _footing(self.beliefs.known, self.practisable, self.beliefs.stuck, *graph)

    @cached_property
    def break_from(self) -> int | None:
        hard = self.history.break_from
        return hard if hard is not None and self.agenda.to_learn[hard] else None

    @cached_property
    def step_back_to(self) -> int | None:
        """The weakest of the nearest concepts with items that the hard one builds on."""
        if self.break_from is None:
            return None
        layout, ring, seen = self.layout, {self.break_from}, set[int]()
        while ring:
            seen |= ring
            links = (lists.of(c) for c in ring for lists in (layout.prerequisites, layout.parts))
            ring = {earlier for linked in links for earlier in linked.tolist()} - seen
            if found := sorted(c for c in ring if self.practisable[c]):
                return min(found, key=lambda concept: self.beliefs.mastery[concept])
        return None


@compiled
def _items_on(concepts: Flags, usable: Flags, tag_starts: Ints, tags: Ints) -> Ints:
    found, count = np.empty(len(usable), np.int64), 0
    for item in range(len(usable)):
        on_one = False
        for tag in range(tag_starts[item], tag_starts[item + 1]):
            on_one |= concepts[tags[tag]]
        found[count] = item
        count += on_one & usable[item]
    return found[:count]


@compiled
def _extreme(values: Floats, items: Ints, tag_starts: Ints, tags: Ints, sign: float) -> Floats:
    extremes = np.empty(len(items))
    for n, item in enumerate(items):
        best = values[tags[tag_starts[item]]]
        for tag in range(tag_starts[item] + 1, tag_starts[item + 1]):
            if sign * values[tags[tag]] > sign * best:
                best = values[tags[tag]]
        extremes[n] = best
    return extremes


@in_place
def _flag_tested(usable: Flags, tag_starts: Ints, tags: Ints, tested: Flags) -> None:
    for item in range(len(usable)):
        if usable[item]:
            for tag in range(tag_starts[item], tag_starts[item + 1]):
                tested[tags[tag]] = True


@compiled
def _footing(
    known: Flags,
    practisable: Flags,
    stuck: Flags,
    prerequisite_starts: Ints,
    prerequisites: Ints,
    part_starts: Ints,
    parts: Ints,
) -> Floats:
    footing, offered = np.empty(len(known)), np.empty(len(known))
    for c in range(len(known)):
        footing[c] = offered[c] = 1.0
        if known[c]:
            continue
        for link in range(prerequisite_starts[c], prerequisite_starts[c + 1]):
            footing[c] = min(footing[c], offered[prerequisites[link]])
        for link in range(part_starts[c], part_starts[c + 1]):
            footing[c] = min(footing[c], offered[parts[link]])
        if not practisable[c]:
            offered[c] = footing[c]
        elif stuck[c]:
            offered[c] = min(footing[c], FOOTING_PAST_STUCK)
        else:
            offered[c] = footing[c] * POOR_FOOTING
    return footing
