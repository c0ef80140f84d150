"""The prerequisite graph among the concepts that can be practised."""

from functools import cache

from kenloom.course.content import Course
from kenloom.models.layout import once_each

Needs = dict[str, tuple[str, ...]]
"""The concepts that have items, in learning order, each with those that it directly needs."""


@once_each
def needs_of(course: Course) -> Needs:
    """A concept with no items passes on what it needs itself."""
    graph, needs = course.graph, {}
    stands_for: Needs = {}

    @cache  # The parts of a whole share what they need, which may be all the parts of another.
    def standing_in_for(before: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(c for each in before for c in stands_for[each]))

    for concept in graph.order:
        stands_for[concept] = standing_in_for(
            (*graph.prerequisites[concept], *graph.parts[concept])
        )
        if course.items_on[concept]:
            needs[concept], stands_for[concept] = stands_for[concept], (concept,)
    return needs
