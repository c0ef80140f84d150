"""Every circle of `requires` and `part_of`, in the author's own terms."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from kenloom.course.content import Concept
from kenloom.course.graph import CycleError, graph_of
from kenloom.language import tr

# Finding each one takes a pass over the graph.
_MAX_CYCLES = 100


class Link(NamedTuple):
    concept: str
    field: str
    target: str

    @property
    def text(self) -> str:
        if self.field == "requires":
            return tr("{concept} requires {target}", concept=self.concept, target=self.target)
        return tr("{concept} is part of {target}", concept=self.concept, target=self.target)


def find_cycles(concepts: Mapping[str, Concept]) -> Iterator[tuple[tuple[str, ...], list[Link]]]:
    """Each cycle and the written links behind it. Dropping the first link of each ends them all."""
    links = {
        "requires": {concept.id: concept.requires for concept in concepts.values()},
        "part_of": {concept.id: concept.part_of for concept in concepts.values()},
    }
    for _ in range(_MAX_CYCLES):
        try:
            graph_of(**links)
            return
        except CycleError as error:
            cycle = error.cycle
        causes = _causes(cycle, **links)
        # A prerequisite is likelier to be the mistake than a place in the outline.
        blamed = next((link for link in causes if link.field == "requires"), causes[0])
        yield cycle, list(dict.fromkeys([blamed, *causes]))
        targets = links[blamed.field][blamed.concept]
        links[blamed.field][blamed.concept] = tuple(t for t in targets if t != blamed.target)


def _causes(
    cycle: tuple[str, ...],
    requires: Mapping[str, tuple[str, ...]],
    part_of: Mapping[str, tuple[str, ...]],
) -> list[Link]:
    if all(whole in part_of[part] for part, whole in pairwise(cycle)):
        return [Link(part, "part_of", whole) for part, whole in pairwise(cycle)]
    causes = []
    for later, earlier in pairwise(cycle):
        if later in part_of[earlier] and earlier not in requires[later]:
            causes.append(Link(earlier, "part_of", later))
            continue
        # It is required by the concept itself, or by a whole above it.
        routes: dict[str, list[Link]] = {later: []}
        reached = [later]
        for concept in reached:
            if earlier in requires[concept]:
                causes += [*routes[concept], Link(concept, "requires", earlier)]
                break
            for whole in part_of[concept]:
                if whole not in routes:
                    routes[whole] = [*routes[concept], Link(concept, "part_of", whole)]
                    reached.append(whole)
    return causes
