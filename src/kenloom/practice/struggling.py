"""What to offer a learner who is struggling: a worked example, and a step back."""

from collections.abc import Collection

from kenloom.course import Item
from kenloom.events import Answer
from kenloom.learner import Learner


def worked_example(
    learner: Learner, concept: str, asked: Item, never: Collection[str] = ()
) -> Item | None:
    """The latest other question on the concept that they have met and that has a solution.

    One that they have not met would be given away.
    """
    course, items = learner.course, set(learner.course.items_on[concept]).difference(never)
    for event in reversed(learner.events):
        if isinstance(event, Answer) and event.item in items and not event.placement:
            met = course.as_asked(event.item, event.difficulty, event.seed, event.values)
            if met and met.solution and met.prompt != asked.prompt and _reads_alone(met):
                return met
    return None


def weakest_prerequisite(learner: Learner, concept: str) -> str | None:
    """Of those that there is a question to ask about."""
    course, beliefs = learner.course, learner.beliefs()

    def can_be_asked(needed: str) -> bool:
        items = (
            item for part in course.graph.within([needed]) for item in course.practice_on[part]
        )
        return any(course.items[item].presentable for item in items)

    askable = filter(can_be_asked, course.graph.prerequisites[concept])
    return min(askable, key=lambda each: beliefs.mastery[beliefs.number(each)], default=None)


def _reads_alone(item: Item) -> bool:
    """A prompt with blanks or options makes no sense without its form."""
    return item.key is not None and not (item.key.parts or item.key.options)
