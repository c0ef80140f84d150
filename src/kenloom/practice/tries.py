"""The one rule for whether an answer is a first try or a retry. It reads only the events."""

from bisect import bisect_right
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from operator import attrgetter

from kenloom.adapt.scorers import AFTER_A_MISS
from kenloom.course import Course, Item
from kenloom.events import Answer, Event
from kenloom.language import tr

PAUSE = 3600.0
"""After this many seconds a question counts again, even with no other work in between."""
WILL_NOT_COUNT = tr("You have only just seen this one, so it will not count yet.")


def marked(course: Course, events: Sequence[Event], answer: Answer) -> Answer:
    """The answer as it is to be recorded after these events, which are in time order."""
    is_another_try = not answer.retry and is_retry(course, events, answer)
    return replace(answer, retry=True) if is_another_try else answer


def is_retry(course: Course, events: Sequence[Event], answer: Answer) -> bool:
    """Whether the question was missed or helped with, and too little other work has come since.

    The score plays no part, so this can be asked before a question is shown.
    """
    question, item = _question(course, answer), course.all_items[answer.item]
    if answer.placement:
        same_test = (e for e in events if isinstance(e, Answer) and e.placement == answer.placement)
        return any(_question(course, e) == question for e in same_test)
    if item.adjustable and answer.seed is None:
        return False  # The application makes a new task each time.
    others: set[Hashable] = set()
    for earlier in latest_answers(events, answer.at):
        if (asked := _question(course, earlier)) != question:
            others.add(asked)
            if len(others) >= AFTER_A_MISS and not item.generated:
                break
        elif earlier.score < 1 or not (earlier.fresh or _is_hosted(item)):
            return len(others) < _other_work(course)
        else:
            # A model takes each generated task for new, so it cannot discount a repeated draw.
            return item.generated
    return False


def latest_answers(events: Sequence[Event], at: float) -> Iterator[Answer]:
    """Those of the `PAUSE` up to `at`, latest first, without a test's "I don't know"."""
    for place in reversed(range(bisect_right(events, at, key=attrgetter("at")))):
        if (event := events[place]).at <= at - PAUSE:
            return
        if isinstance(event, Answer) and not (event.placement and event.response is None):
            yield event


def _question(course: Course, answer: Answer) -> Hashable:
    """Two seeds can draw the same values, and a seed changes nothing in a written question."""
    item = course.all_items.get(answer.item)
    if item and not (item.generated or _is_hosted(item)):
        return answer.item
    return answer.item, frozenset(answer.values.items()) if answer.values else answer.seed


def _is_hosted(item: Item) -> bool:
    """Whether an application presents it, so that Kenloom has shown no solution."""
    return item.key is None and not item.generated


def _other_work(course: Course) -> int:
    """How many other questions must come between. A tiny course asks for all that it has."""
    if len(course.items) > AFTER_A_MISS or any(item.generated for item in course.items.values()):
        return AFTER_A_MISS
    return max(1, len(course.items) - 1)
