"""The grade that a learner has earned."""

from collections.abc import Iterable, Iterator

from kenloom.course import Course
from kenloom.errors import unknown
from kenloom.events import Answer, Assessment, Background, Dispute, Event
from kenloom.learner import Learner
from kenloom.web.common.learner_request import progress_in
from kenloom.web.lti.services import FULL_MARKS
from kenloom.web.store.logs import open_learner


def mark(course: Course, learner_id: str, goal: str) -> float | None:
    """The percentage known of the course, or of the goal and all that it builds on.

    None until there is an answer or a teacher's rating, since no work is not the same as 0.
    """
    if goal and goal not in course.concepts:
        raise unknown("concept", goal, course.concepts)
    with open_learner(course, learner_id) as learner:
        shown = list(_earned(course, learner.events))
        if not any(isinstance(event, Answer | Assessment) for event in shown):
            return None
        if len(shown) < len(learner.events):
            learner = Learner(course, events=shown)
        statuses = learner.beliefs().statuses()
    concepts = course.graph.leading_to([goal]) if goal else None
    return round(FULL_MARKS * progress_in(course, statuses, concepts).share, 2)


def _earned(course: Course, events: Iterable[Event]) -> Iterator[Event]:
    """A question that Kenloom grades counts again only where Kenloom itself would repeat it."""
    asked: set[tuple[str, int | None]] = set()

    def has_fresh_question(concept: str) -> bool:
        items = (course.items[name] for name in course.items_on[concept])
        return any(i.generated or (i.presentable and (i.id, None) not in asked) for i in items)

    for event in events:
        if isinstance(event, Answer) and (item := course.counted_items.get(event.item)):
            question = item.id, event.seed if item.generated else None
            repeat = question in asked and item.presentable and event.response is not None
            asked.add(question)
            if repeat and (event.placement or all(map(has_fresh_question, item.concepts))):
                continue
        if not _is_own_word(event):
            yield event


def _is_own_word(event: Event) -> bool:
    """What learners say of themselves guides their learning, but earns no marks."""
    if isinstance(event, Assessment):
        return event.by == "self"
    return isinstance(event, Background | Dispute)
