"""What the choice of a task needs of a learner's recent work. Replay rebuilds it."""

from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Callable

import numpy as np

from kenloom.attached import Networks
from kenloom.compiled import Flags, Floats
from kenloom.events import REST, Answer
from kenloom.models.layout import Layout

# A learner whose step back finds nothing amiss just needs more tries, and is given them.
FIRST_PATIENCE, MOST_PATIENCE = 3, 8
DETOUR_TASKS = 2
TENDENCY_WINDOW = 5


class RecentAnswers:
    def __init__(
        self, layout: Layout, networks: Networks, guess_slip: Callable[[], Floats]
    ) -> None:
        self._layout = layout
        self.networks = networks
        """The course's attached networks, as the learner's events have left them."""
        self.guess_slip = guess_slip
        self.tasks = 0
        """How many tasks were tried. Further tries at the same task do not count."""
        self.last_item = -1
        self.item_turn = np.full(len(layout.items), -np.inf)
        """The value of `tasks` when each item was last tried, or minus infinity."""
        self.item_tasks, self.item_score = np.zeros((2, len(layout.items)))
        """By item: how often it was tried, and the total score of its unaided first tries."""
        self.item_returns_at = np.zeros(len(layout.items))
        """By item: a day after it last went well, or minus infinity after a miss."""
        self.concept_turn = np.full(len(layout.concepts), -np.inf)
        self._practised_at = self.concept_turn.copy()
        self.streak = np.zeros(len(layout.concepts))
        """By concept: how many of its latest tasks in a row were unaided successes."""
        self.break_from: int | None = None
        """The concept on which a run of misses calls for a task or two elsewhere."""
        self.levels: defaultdict[int, deque[float]] = defaultdict(_window)
        """By adjustable item, the learner's level after each of its last few tasks."""
        self.last_was_review = False
        self._review_times: list[float] = []
        self._first_times: list[float] = []
        self._misses: dict[int, int] = {}
        self._patience = FIRST_PATIENCE

    @property
    def begun(self) -> Flags:
        """By concept: whether it was ever practised."""
        return self.concept_turn > 0

    def practised_today(self, at: float) -> Flags:
        return self._practised_at > at - REST

    def new_today(self, at: float) -> int:
        return len(self._first_times) - bisect_right(self._first_times, at - REST)

    def reviews_today(self, at: float) -> int:
        """The tasks that went back to a concept of an earlier day."""
        return len(self._review_times) - bisect_right(self._review_times, at - REST)

    def add(self, answer: Answer) -> None:
        item = self._layout.item_number[answer.item]
        if answer.retry and item == self.last_item:
            return
        self.tasks += 1
        self.last_item, self.item_turn[item] = item, self.tasks
        self.item_tasks[item] += 1.0
        self.item_score[item] += answer.score * answer.fresh
        success, concepts = answer.went_well, self._layout.concepts_of[item]
        self.item_returns_at[item] = answer.at + REST if success else -np.inf
        if answer.placement:
            return
        gaps = [answer.at - self._practised_at[concept] for concept in concepts]
        self._first_times += [answer.at] * gaps.count(np.inf)
        self.last_was_review = any(REST <= gap < np.inf for gap in gaps)
        self._review_times += [answer.at] * self.last_was_review
        for concept in concepts:
            self._practised_at[concept] = answer.at
            self.concept_turn[concept] = self.tasks
            self.streak[concept] = (self.streak[concept] + 1.0) * success
            self._misses[concept] = 0 if success else self._misses.get(concept, 0) + 1
            if self._misses[concept] >= self._patience:
                self.break_from = concept
        if self.break_from is not None:
            away = self.tasks - self.concept_turn[self.break_from]
            if away and success:
                self._patience = min(MOST_PATIENCE, self._patience + 1)
            if away >= DETOUR_TASKS or success:
                self._misses[self.break_from], self.break_from = 0, None


def _window() -> deque[float]:
    return deque(maxlen=TENDENCY_WINDOW)
