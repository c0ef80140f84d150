"""The grade that a learner has earned."""

from kenloom.course import Course
from kenloom.errors import unknown
from kenloom.events import Answer, Assessment, Event
from kenloom.web.lti.services import FULL_MARKS
from kenloom.web.store.logs import open_learner


def mark(course: Course, learner_id: str, goal: str) -> float | None:
    """The percentage earned of the course, or of the goal and all that it builds on.

    None until there is an answer or a teacher's rating, since no work is not the same as 0.
    """
    if goal and goal not in course.concepts:
        raise unknown("concept", goal, course.concepts)
    with open_learner(course, learner_id) as learner:
        if not any(map(_is_marked, learner.events)):
            return None
        beliefs = learner.beliefs()
    concepts = course.graph.leading_to([goal]) if goal else course.concepts
    earned = [beliefs.earned[beliefs.number(c)] for c in concepts if not course.graph.parts[c]]
    return round(FULL_MARKS * int(sum(earned)) / (len(earned) or 1), 2)


def _is_marked(event: Event) -> bool:
    return isinstance(event, Answer) or (isinstance(event, Assessment) and event.by == "teacher")
