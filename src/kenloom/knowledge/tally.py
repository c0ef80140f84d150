"""What was seen of a learner on each concept, whatever the model makes of it."""

from typing import NamedTuple

import numpy as np

from kenloom.course.content import Course
from kenloom.events import REST, SUCCESS_ABOVE, Answer
from kenloom.models.layout import layout_of, once_each
from kenloom.results import Observed

# A learner struggles who missed their last three tries, or most of their last six. Anyone may
# begin so; ten tries without three right in a row is Beck and Gong's mark of wheel-spinning.
RUN, WINDOW, STUCK_AFTER = 3, 6, 10
WHEN_REPEATED = 0.5
FINE, STRUGGLING, STUCK = range(3)


class Tries(NamedTuple):
    in_all: int
    """Since the last run of right answers."""
    latest: tuple[bool, ...]
    """Whether each went well, with no help."""


NOTHING, NO_TRIES = Observed(), Tries(0, ())


@once_each
def _questions_on(course: Course) -> list[float]:
    """By concept. An item that is generated has no end of them."""
    layout = layout_of(course)
    each = np.where(layout.generated & layout.live, np.inf, layout.live)
    each = each.repeat(np.diff(layout.tags.starts))
    return list(np.bincount(layout.tags.members, each, len(layout.concepts)).tolist())


class Tally:
    """Arrays are by concept."""

    def __init__(self, course: Course) -> None:
        self._layout = layout = layout_of(course)
        self.observed: dict[str, Observed] = {}
        self.credit = np.zeros(len(layout.concepts))
        """Right answers to fresh questions, less what guessing would earn."""
        self.rests_until = np.full(len(layout.concepts), np.inf)
        """No review comes sooner. It is infinite until a concept has been answered rightly."""
        self.practised = np.zeros(len(layout.concepts), np.bool_)
        """Whether it has evidence from outside any placement test."""
        self.trouble = np.zeros(len(layout.concepts), np.int64)
        self._questions = _questions_on(course)
        self._untried = self._questions.copy()
        self._met: dict[tuple[int, object], tuple[float, float]] = {}
        """By question: when it was last answered, and when it last earned credit."""
        self.tries: dict[int, Tries] = {}
        self._last_item = ""

    def note(self, concept: str, **seen: object) -> None:
        self.observed[concept] = self.observed.get(concept, NOTHING)._replace(**seen)  # type: ignore[arg-type]

    def add(self, answer: Answer, item: int, concepts: list[int]) -> list[float]:
        """Take an answer that is evidence. Gives the credit that each of its concepts gained."""
        layout, score, at = self._layout, answer.score, answer.at
        # Two seeds can draw the same values, and a seed changes nothing in a written question.
        varies = layout.generated[item] or not layout.presentable[item]
        draw = tuple(answer.values.values()) if answer.values else answer.seed
        question = item, draw if varies else None
        is_new = question not in self._met or (layout.generated[item] and draw is None)
        met_at, earned_at = (-np.inf, -np.inf) if is_new else self._met[question]
        earned = score * (1.0 - float(layout.guess[item])) * (score > SUCCESS_ABOVE)
        # A question earns once a day, and less when its answer may be remembered from a miss.
        share = 0.0 if at - earned_at < REST else WHEN_REPEATED if at - met_at < REST else 1.0
        self._met[question], gained = (at, at if earned and share else earned_at), []
        for concept in concepts:
            # Where there is nothing else left to try, repeating is all that a learner can do.
            gained.append(
                earned * (share if self._untried[concept] > 0 else max(share, WHEN_REPEATED))
            )
            self._untried[concept] -= bool(is_new and layout.live[item])
            self.credit[concept] += gained[-1]
            if not answer.placement:
                self.practised[concept] = True
            if score > SUCCESS_ABOVE or self.rests_until[concept] < np.inf:
                self.rests_until[concept] = at + REST * (score > SUCCESS_ABOVE)
            name = layout.concepts[concept]
            answers, total, *rest = self.observed.get(name, NOTHING)
            self.observed[name] = Observed._make((answers + 1, total + score, *rest))
        return gained

    def add_try(self, answer: Answer, concepts: list[int]) -> None:
        """Take any answer in practice. Further tries at the task in hand are not counted, but for
        misses at a concept's only question, since no other task can follow it."""
        if answer.retry and answer.item == self._last_item:
            concepts = [c for c in concepts if self._questions[c] == 1 and not answer.score]
        self._last_item, went_well = answer.item, answer.went_well
        for concept in concepts:
            tries, latest = self.tries.get(concept, NO_TRIES)
            latest = (*latest[1 - WINDOW :], went_well)
            tries = 0 if sum(latest[-RUN:]) == RUN else tries + 1
            self.tries[concept] = Tries(tries, latest)
            poor = not any(latest[-RUN:]) or 2 * sum(latest) < len(latest)
            struggles = tries > RUN and poor and not all(latest[-2:])
            self.trouble[concept] = (STRUGGLING + (tries >= STUCK_AFTER)) * struggles
