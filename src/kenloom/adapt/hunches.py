"""Whether the learner has probably got a concept, judged sooner than a model would call it known.

Each concept that was tried keeps its place on the ladder. Climbing is slow while a prerequisite is
missing, so a run of misses casts doubt on the prerequisites, and quick progress confirms them.
"""

from typing import NamedTuple

import numpy as np

from kenloom.adapt import ladder
from kenloom.adapt.ladder import TOP
from kenloom.adapt.practice_graph import needs_of
from kenloom.compiled import Flags, Floats, Ints, compiled, in_place, inner
from kenloom.course.content import Course
from kenloom.models.layout import Lists, layout_of, lists, once_each
from kenloom.models.memory import SOLVED_IF_NOT

# These scale the doubt left on moving on. A concept that nothing needs holds nothing up,
# while one with no arcs at all may hold up anything, unnoticed.
DOUBT_IF_UNNEEDED, DOUBT_IF_UNLINKED = 1.7, 0.35
DOUBT_ONCE_PASSED, GO_BACK_BELOW = 0.15, 0.8
# The chance that something outside the graph blocks a concept.
HIDDEN_BLOCK, HIDDEN_BLOCK_IF_UNLINKED = 0.02, 0.17
STALLED = 8.0
# Anything less sure than this is checked before the course counts as done.
SURE_FROM, SURE_IF_LUCKY, PLACED_SURE_FROM = 0.93, 0.99, 0.97
# The power to which evidence on a prerequisite counts for its own prerequisites.
SECOND_HAND = 0.3
MANY_NEEDS = 16
# Some learners lack a share of what they seem to bring along, and the first checks tell which.
OVERRATED_LEARNERS, OVERRATED_SHARE = 0.23, 0.2


class _Links(NamedTuple):
    group: Ints
    """By concept: its list in `needs`. Concepts that need the same share one."""
    needs: Lists
    doubt: Floats
    unlinked: Flags


@once_each
def _links_of(course: Course) -> _Links:
    layout, named = layout_of(course), needs_of(course)
    groups: dict[tuple[str, ...], int] = {}
    group = np.array(
        [groups.setdefault(named.get(c, ()), len(groups)) for c in layout.concepts], int
    )
    needs = lists(list(groups), layout.concept_number)
    needed = np.bincount(needs.members, minlength=len(layout.concepts)) > 0
    unlinked = ~needed & (np.diff(needs.starts)[group] == 0)
    doubt = np.select([unlinked, ~needed], [DOUBT_IF_UNLINKED, DOUBT_IF_UNNEEDED], 1.0)
    return _Links(group, needs, doubt, unlinked)


class Hunches:
    def __init__(self, course: Course) -> None:
        self._layout, self._links = layout_of(course), _links_of(course)
        count = len(self._layout.concepts)
        self.tried = np.zeros(count, dtype=np.bool_)
        self._passed = np.zeros(count, dtype=np.bool_)
        self._missed = np.zeros(count, dtype=np.bool_)
        """Whether anything speaks against it. If not, a model that calls it known is believed."""
        self.lapsed = np.zeros(count, dtype=np.bool_)
        """Known until a miss at its latest review. Once got again, it can wait for the next."""
        self._assessed = np.zeros(count, dtype=np.bool_)
        self._rungs = np.zeros((count, TOP + 1))
        """P(rung), for the concepts that were tried."""
        self._blame = np.ones(count)
        """For the others, the likelihood ratio that work on their dependents has given."""
        self._stalls: dict[int, float] = {}
        """The misses on each unlinked concept that is not yet passed."""
        self._overrated, self._lucky = OVERRATED_LEARNERS, ladder.LUCKY_SHARE
        self._in_hand = -1
        self._joint = ladder.first_joint()

    def presumed(self) -> Flags:
        """By concept: tried, and probably got."""
        return self._passed.copy()

    def doubts(self, got: Floats, placed: Flags) -> tuple[Flags, Flags]:
        """By concept: whether it needs work now, and whether it needs a check in the end."""
        sure = SURE_FROM + (SURE_IF_LUCKY - SURE_FROM) * self._lucky
        verdicts = self.tried, self._passed, self._missed
        return _doubts(*verdicts, self._blame, got, placed & ~self._assessed, sure)

    def stalled(self) -> int | None:
        """The first concept that seems blocked, though the graph cannot say by what."""
        return min((c for c, misses in self._stalls.items() if misses >= STALLED), default=None)

    def got(self, mastery: Floats) -> Floats:
        """By concept: P(top rung). A concept not yet tried goes by the model's mastery."""
        return _got(self.tried, self._rungs, self._blame, mastery, self._trust)

    def needs_mastery(self, concepts: list[int]) -> bool:
        """Whether an answer on these rests on a concept that only the model can speak for."""
        return not all(self.tried[c] and self.tried[self._needs(c)].all() for c in concepts)

    def add(
        self, item: int, score: float, difficulty: float, mastery: Floats, recalls: list[float]
    ) -> None:
        """`mastery` is by concept and `recalls` by the item's, from just before this answer."""
        links, concepts = self._links, self._layout.tags.of(item).tolist()
        guess, share = self._layout.guess[item], 1.0 / len(concepts)
        beliefs = self.tried, self._rungs, self._blame, mastery, self._trust
        group, (starts, needs) = links.group, links.needs
        for concept, recall in zip(concepts, recalls, strict=True):
            if concept != self._in_hand:
                unlinked = links.unlinked[concept]
                if not self.tried[concept] and mastery[concept] > 0.5:
                    self._check_trust(float(mastery[concept]), score)
                clear = _take_up(concept, self._needs(concept), *beliefs)
                clear *= 1.0 - (HIDDEN_BLOCK_IF_UNLINKED if unlinked else HIDDEN_BLOCK)
                ladder.begin(self._joint, self._rungs[concept], clear)
                self._in_hand = concept
            clear, ratio = ladder.climb(self._joint, recall, difficulty, guess, score, share)
            self._judge(concept, score)
            _blame(
                concept, clear, ratio, group, starts, needs, self._passed, self._missed, *beliefs
            )

    def drop(self, concepts: Ints, *, assessed: bool) -> None:
        """Go by the model again, after an assessment or a placement, which only it understands."""
        self._assessed[concepts] |= assessed
        self.lapsed[concepts] = False
        self.tried[concepts] = self._passed[concepts] = self._missed[concepts] = False
        self._blame[concepts], self._in_hand = 1.0, -1
        self._stalls = {c: misses for c, misses in self._stalls.items() if self.tried[c]}

    def _needs(self, concept: int) -> Ints:
        return self._links.needs.of(self._links.group[concept])

    def _judge(self, concept: int, score: float) -> None:
        """Decide whether it is time to move on from the concept in hand."""
        allowed, self._lucky = ladder.sum_up(self._joint, self._rungs[concept])
        allowed *= self._links.doubt[concept]
        if score < 1.0:
            self._missed[concept] = True
        if self._passed[concept]:
            allowed = max(allowed, DOUBT_ONCE_PASSED)
        self._passed[concept] = 1.0 - self._rungs[concept, TOP] <= allowed
        if self._links.unlinked[concept]:
            misses = self._stalls.pop(concept, 0.0) + 1.0 - score
            if not self._passed[concept]:
                self._stalls[concept] = misses

    @property
    def _trust(self) -> float:
        return 1.0 - self._overrated * OVERRATED_SHARE

    def _check_trust(self, mastery: float, score: float) -> None:
        def likelihood(known: float) -> float:
            right = SOLVED_IF_NOT + (ladder.SOLVED_ON_TOP - SOLVED_IF_NOT) * known
            return score * right + (1.0 - score) * (1.0 - right)

        overrated = self._overrated * likelihood(mastery * (1.0 - OVERRATED_SHARE))
        self._overrated = overrated / (overrated + (1.0 - self._overrated) * likelihood(mastery))


@inner
def _on_top(
    concept: int, tried: Flags, rungs: Floats, blame: Floats, mastery: Floats, trust: float
) -> float:
    if tried[concept]:
        return float(rungs[concept, TOP])
    prior = min(0.999, max(0.01, mastery[concept] * trust))
    return float(prior * blame[concept] / (prior * blame[concept] + 1.0 - prior))


@compiled
def _got(tried: Flags, rungs: Floats, blame: Floats, mastery: Floats, trust: float) -> Floats:
    got = np.empty(len(mastery))
    for concept in range(len(got)):
        got[concept] = _on_top(concept, tried, rungs, blame, mastery, trust)
    return got


@compiled
def _doubts(
    tried: Flags,
    passed: Flags,
    missed: Flags,
    blame: Floats,
    got: Floats,
    placed: Flags,
    sure: float,
) -> tuple[Flags, Flags]:
    shaken, unsure = np.empty(len(got), np.bool_), np.empty(len(got), np.bool_)
    for c in range(len(got)):
        if tried[c]:
            shaken[c], unsure[c] = missed[c] and not passed[c], missed[c] and got[c] < sure
        else:
            shaken[c] = blame[c] < 1.0 and got[c] < GO_BACK_BELOW
            unsure[c] = placed[c] and got[c] < max(sure, PLACED_SURE_FROM)
    return shaken, unsure


@in_place
def _take_up(
    concept: int,
    needs: Ints,
    tried: Flags,
    rungs: Floats,
    blame: Floats,
    mastery: Floats,
    trust: float,
) -> float:
    """Put the concept on the ladder if it is new. Gives the chance that all it needs is got."""
    if not tried[concept]:
        top = _on_top(concept, tried, rungs, blame, mastery, trust)
        rungs[concept] = 0.0
        rungs[concept, 0], rungs[concept, TOP], tried[concept] = 1.0 - top, top, True
    clear = 1.0
    for needed in needs:
        clear *= _on_top(needed, tried, rungs, blame, mastery, trust)
    return max(clear, 1e-6)


@inner
def _reweigh(
    concept: int,
    ratio: float,
    passed: Flags,
    missed: Flags,
    tried: Flags,
    rungs: Floats,
    blame: Floats,
) -> None:
    """Multiply the odds that the concept is got."""
    if not tried[concept]:
        blame[concept] = min(1e3, max(1e-3, blame[concept] * ratio))
        return
    total = 1.0 + rungs[concept, TOP] * (ratio - 1.0)
    rungs[concept, TOP] *= ratio
    for rung in range(TOP + 1):
        rungs[concept, rung] /= total
    if ratio < 1.0 and rungs[concept, TOP] < GO_BACK_BELOW:
        passed[concept], missed[concept] = False, True


@in_place
def _blame(
    concept: int,
    clear: float,
    ratio: float,
    group: Ints,
    starts: Ints,
    needs: Ints,
    passed: Flags,
    missed: Flags,
    tried: Flags,
    rungs: Floats,
    blame: Floats,
    mastery: Floats,
    trust: float,
) -> None:
    """Share an answer's evidence among the prerequisites, and a little among theirs."""
    end, passed_on = starts[group[concept] + 1], 1.0
    for link in range(starts[group[concept]], end):
        needed = needs[link]
        top = _on_top(needed, tried, rungs, blame, mastery, trust)
        own_ratio = 1.0 + min(1.0, clear / max(top, 1e-12)) * (ratio - 1.0)
        _reweigh(needed, own_ratio, passed, missed, tried, rungs, blame)
        passed_on *= (1.0 + top * (own_ratio - 1.0)) ** SECOND_HAND
        # Neighbours that share many needs pass it on together, or wholes would cost their square.
        theirs = needs[starts[group[needed]] : starts[group[needed] + 1]]
        if len(theirs) < MANY_NEEDS or link + 1 == end or group[needs[link + 1]] != group[needed]:
            for earlier in theirs:
                _reweigh(earlier, passed_on, passed, missed, tried, rungs, blame)
            passed_on = 1.0
