"""What the choice of a task needs of a learner's recent work. Replay rebuilds it."""

from collections import defaultdict, deque
from collections.abc import Callable

import numpy as np

from kenloom.compiled import Floats
from kenloom.events import Answer
from kenloom.models.attached import Networks
from kenloom.models.layout import Layout

# The bar for counting an answer as a success, so that most of the credit will do.
SUCCESS_FROM = 0.5
# A learner whose step back finds nothing amiss just needs more tries, and is given them.
FIRST_PATIENCE, MOST_PATIENCE = 3, 8
REVIEWS_A_DAY = 15
WORKING_DAY = 16 * 3600.0
DETOUR_TASKS = 2
TENDENCY_WINDOW = 5


class RecentAnswers:
    def __init__(self, layout: Layout, networks: Networks, noise: Callable[[], Floats]) -> None:
        self._layout = layout
        self.networks = networks
        """The course's attached networks, as the learner's events have left them."""
        self.noise = noise
        """Gives each item's guess and slip."""
        self.tasks = 0
        """How many tasks were tried. Further tries at the same task do not count."""
        self.last_item = -1
        self.item_turn = np.full(len(layout.items), -np.inf)
        """The value of `tasks` when each item was last tried, or minus infinity."""
        self.item_tasks, self.item_score = np.zeros((2, len(layout.items)))
        """By item: how often it was tried, and the total score of its unaided first tries."""
        self.concept_turn = np.full(len(layout.concepts), -np.inf)
        self.going_well = np.zeros(len(layout.concepts), dtype=np.bool_)
        """Whether each concept's last task was an unaided success."""
        self.stuck_on: int | None = None
        self.levels: defaultdict[int, deque[float]] = defaultdict(_window)
        """By adjustable item, the learner's level after each of its last few tasks."""
        self.last_was_review = False
        self._review_times: deque[float] = deque(maxlen=REVIEWS_A_DAY)
        self._misses: dict[int, int] = {}
        self._patience = FIRST_PATIENCE

    def reviews_left(self, at: float) -> int:
        """How many more reviews may come before new work today."""
        return REVIEWS_A_DAY - sum(at - then < WORKING_DAY for then in self._review_times)

    def add(self, answer: Answer, review: bool) -> None:
        item = self._layout.item_number[answer.item]
        if answer.retry and item == self.last_item:
            return
        self.tasks += 1
        self.last_item, self.item_turn[item] = item, self.tasks
        self.item_tasks[item] += 1.0
        self.item_score[item] += answer.score * answer.fresh
        self.last_was_review = review
        if review:
            self._review_times.append(answer.at)
        if answer.placement:
            return
        success = answer.fresh and answer.score > SUCCESS_FROM
        for concept in self._layout.tags.of(item).tolist():
            self.concept_turn[concept], self.going_well[concept] = self.tasks, success
            self._misses[concept] = 0 if success else self._misses.get(concept, 0) + 1
            if self._misses[concept] >= self._patience:
                self.stuck_on = concept
        if self.stuck_on is not None:
            away = self.tasks - self.concept_turn[self.stuck_on]
            if away and success:
                self._patience = min(MOST_PATIENCE, self._patience + 1)
            if away >= DETOUR_TASKS or success:
                self._misses[self.stuck_on], self.stuck_on = 0, None


def _window() -> deque[float]:
    return deque(maxlen=TENDENCY_WINDOW)
