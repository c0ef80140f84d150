"""One placement test: its answers, what they say of each concept, and its next question."""

from functools import cached_property

import numpy as np

from kenloom.compiled import Flags, Floats, Ints, in_place
from kenloom.course.content import Course
from kenloom.events import Answer
from kenloom.knowledge.placement.posterior import Posterior
from kenloom.knowledge.placement.prior import prior_for
from kenloom.models import Filter
from kenloom.models.layout import Layout, layout_of, once_each
from kenloom.models.protocol import KNOWN_FROM

USUAL_QUESTIONS = 30
SLIP, LUCK = 0.1, 0.15
# What each unit of difficulty above the middle adds to slips, and below it to luck.
DIFFICULTY_NOISE = 0.4
# No test is surer than this, so that practice can soon overturn it.
SUREST = 0.97
# The search is over when it expects to misjudge no more concepts than this, nor this share.
TOLERATED_MISTAKES, TOLERATED_SHARE = 2.5, 0.06
# With no graph to search, this many questions tell a learner's general ability.
QUESTIONS_FOR_ABILITY = 8
# After that, a concept is worth a question if it is this likely known; or less likely, if all
# that it needs was shown, since knowledge is often patchy.
WORTH_ASKING, WORTH_PROBING = 0.5, 0.04
TINY = 1e-9

_prior_of = once_each(prior_for)


class Sitting:
    """The filter follows the test's answers, and the graph's factors carry them to the concepts
    that were not asked, as far as the filter trusts the graph."""

    def __init__(self, course: Course, model: Filter, number: int) -> None:
        self.number, self.is_finished = number, False
        self.answers: list[Answer] = []
        self._layout, self._tracer = layout_of(course), model.start(course)
        self._trust = model.parameters.graph_trust if len(self._layout.prerequisites.members) else 0
        self._odds: dict[int, float] = {}
        """By concept asked: P(its answers | known) / P(its answers | not known)."""
        self._at = 0.0

    def add(self, answer: Answer) -> bool:
        """Gives whether it counts, as a second answer to one written question does not."""
        layout, item = self._layout, self._layout.item_number[answer.item]
        if not layout.generated[item] and any(answer.item == each.item for each in self.answers):
            return False
        shown = layout.difficulty[item] if answer.difficulty is None else answer.difficulty
        ((if_known,), (if_not,)) = _reliability(layout, np.array([item]), np.array([shown]))
        odds = (if_known / if_not) ** answer.score
        odds *= ((1.0 - if_known + TINY) / (1.0 - if_not + TINY)) ** (1.0 - answer.score)
        for concept in layout.concepts_of[item]:
            self._odds[concept] = min(1e6, max(1e-6, self._odds.get(concept, 1.0) * odds))
        self._tracer.observe(answer)
        self.answers.append(answer)
        self._at = float(answer.at)
        vars(self).pop("_posterior", None)
        return True

    def mastery(self) -> Floats:
        """By concept, from this test alone."""
        mastery = self._tracer.estimate(self._at).mastery
        if self._trust:
            by_graph = self._known()
            # The graph grants a newcomer the first concepts, but a test must earn them.
            if not any(answer.score for answer in self.answers):
                by_graph = np.minimum(by_graph, mastery)
            mastery = mastery + self._trust * (by_graph - mastery)
        return mastery.clip(1.0 - SUREST, SUREST)

    def next_item(self, usable: Flags | None = None) -> int | None:
        """The unasked item that should tell most, or None when none is worth asking."""
        layout = self._layout
        unasked = layout.live & (np.diff(layout.tags.starts) > 0)
        unasked &= True if usable is None else usable
        for answer in self.answers:
            item = layout.item_number[answer.item]
            unasked[item] &= layout.generated[item]
        if self.is_finished or not len(items := np.flatnonzero(unasked)):
            return None
        if self._trust >= 0.5:
            if_known, if_not = _reliability(layout, items, layout.difficulty[items])
            askable, best = self._best_items(items, if_known - if_not)
            known = self._posterior.known
            mistakes = np.minimum(known, 1.0 - known)[askable].sum()
            if mistakes > min(TOLERATED_MISTAKES, TOLERATED_SHARE * askable.sum()):
                gains = self._posterior.gains(if_known[best], if_not[best])
                return int(items[best[np.where(askable, gains, -1.0).argmax()]])
        else:
            telling = self._tracer.own_chances(items, layout.difficulty[items], self._at)[1]
            # Equal items are taken from all over the course, and not from its easy beginning.
            telling *= 1.0 + TINY * ((items + 1) * 0.618 % 1.0)
            if len(self.answers) < QUESTIONS_FOR_ABILITY:
                return int(items[telling.argmax()])
            askable, best = self._best_items(items, telling)
        worth = askable * self._worth_asking()
        return int(items[best[worth.argmax()]]) if worth.any() else None

    @cached_property
    def _posterior(self) -> Posterior:
        return Posterior(_prior_of(self._layout), self._odds)

    def _known(self) -> Floats:
        """By the graph. A concept is as likely as any that needs it, unless it was missed."""
        known = self._posterior.known.copy()
        _carry_down(known, self._all_odds(), *self._layout.prerequisites)
        return known

    def _all_odds(self) -> Floats:
        odds = np.ones(len(self._layout.concepts))
        odds[list(self._odds)] = list(self._odds.values())
        return odds

    def _best_items(self, items: Ints, merit: Floats) -> tuple[Flags, Ints]:
        """By concept: whether one of these items tests it, and the place of the best that does."""
        layout, best_last = self._layout, merit.argsort(kind="stable")
        place = np.full(len(layout.items), -1)
        place[items[best_last]] = np.arange(len(items))
        best = np.full(len(layout.concepts), -1)
        np.maximum.at(best, layout.tags.members, place.repeat(np.diff(layout.tags.starts)))
        return best >= 0, best_last[best]

    def _worth_asking(self) -> Floats:
        """By concept: about how many likely concepts a right answer on it would make known."""
        layout, worth = self._layout, np.zeros(len(self._layout.concepts))
        known = self._known() if self._trust >= 0.5 else self.mastery()
        odds = self._all_odds()
        shown, probes = (
            np.where((odds > 1.0) & (known >= KNOWN_FROM), 1.0, 0.0),
            bool((odds > 1.0).any()),
        )
        _worth(known, odds, shown, probes and self._trust >= 0.5, *layout.prerequisites, worth)
        return worth


@in_place
def _carry_down(values: Floats, odds: Floats, starts: Ints, prerequisites: Ints) -> None:
    """Raise each prerequisite's value to that of what needs it, unless it was missed itself."""
    for c in range(len(values) - 1, -1, -1):
        for needed in prerequisites[starts[c] : starts[c + 1]]:
            if odds[needed] >= 1.0:
                values[needed] = max(values[needed], values[c])


@in_place
def _worth(
    known: Floats, odds: Floats, shown: Floats, probes: bool, starts: Ints, prerequisites: Ints,
    worth: Floats,
) -> None:  # fmt: skip
    _carry_down(shown, odds, starts, prerequisites)
    for c in range(len(known)):
        if shown[c]:
            continue
        below, prepared = 0.0, True
        for needed in prerequisites[starts[c] : starts[c + 1]]:
            below, prepared = below + worth[needed], prepared and shown[needed] > 0.0
        # One miss settles a concept, unless all else says that it was a slip.
        probed = probes and prepared and odds[c] >= 1.0 and known[c] >= WORTH_PROBING
        if known[c] >= WORTH_ASKING or probed:
            worth[c] = known[c] * (1.0 + min(below, 1e6))


def _reliability(layout: Layout, items: Ints, difficulties: Floats) -> tuple[Floats, Floats]:
    """P(right) on each item for someone who knows one of its concepts, and someone who does not."""
    others = 1.0 - 1.0 / np.diff(layout.tags.starts)[items].clip(1)
    harder = DIFFICULTY_NOISE * (difficulties - 0.5)
    guess = layout.guess[items]
    solved_if_known = (1.0 - SLIP - harder.clip(0.0)) * (1.0 - 0.6 * others)
    solved_if_not = (LUCK - harder.clip(max=0.0)) * (1.0 - 0.6 * others)
    return guess + (1.0 - guess) * solved_if_known, guess + (1.0 - guess) * solved_if_not
