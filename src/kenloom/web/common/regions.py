"""A course divided into regions small enough to take in: by whole, or else by stage."""

from collections import defaultdict
from typing import NamedTuple

from kenloom.course import Course
from kenloom.language import tr
from kenloom.models.layout import once_each


class Region(NamedTuple):
    title: str
    concepts: list[str]
    whole: str | None = None


@once_each
def regions_of(course: Course) -> list[Region]:
    graph = course.graph
    if not any(graph.parts.values()):
        return _stages(course)
    leaves = [concept for concept in graph.order if not graph.parts[concept]]
    by_whole: dict[str | None, list[str]] = {whole: [] for whole in graph.order} | {None: []}
    for concept in leaves:
        for whole in graph.wholes[concept] or (None,):
            by_whole[whole].append(concept)
    return [
        Region(course.concepts[whole].title if whole else tr("Other concepts"), parts, whole)
        for whole, parts in by_whole.items()
        if parts
    ]


def _stages(course: Course) -> list[Region]:
    """A concept's stage is one more than that of its latest prerequisite."""
    stage: dict[str, int] = {}
    stages = defaultdict(list)
    for concept in course.graph.order:
        stage[concept] = 1 + max((stage[c] for c in course.graph.prerequisites[concept]), default=0)
        stages[stage[concept]].append(concept)
    if len(stages) == 1:
        return [Region(tr("All concepts"), stages[1])]
    return [
        Region(tr("Stage {number}", number=number), stages[number]) for number in sorted(stages)
    ]
