"""The order that `requires` and `part_of` put on a course's concepts."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from kenloom.errors import KenloomError
from kenloom.language import tr

Links = Mapping[str, tuple[str, ...]]


class CycleError(KenloomError):
    def __init__(self, cycle: Sequence[str]) -> None:
        super().__init__(
            tr(
                "These concepts depend on each other in a circle: {names}.",
                names=" -> ".join(cycle),
            )
        )
        self.cycle = tuple(cycle)


class Graph:
    """A part needs all that its whole requires, and a whole is learned after its parts."""

    def __init__(self, requires: Links, part_of: Links) -> None:
        self.wholes = part_of
        self.parts = _reversed(part_of)
        inherited: dict[str, tuple[str, ...]] = {}
        for concept in _depth_first(part_of, part_of):
            from_wholes = (needed for whole in part_of[concept] for needed in inherited[whole])
            inherited[concept] = tuple(dict.fromkeys((*requires[concept], *from_wholes)))
        self.prerequisites: Links = {concept: inherited[concept] for concept in requires}
        self.dependents = _reversed(self.prerequisites)
        self._before = {c: self.prerequisites[c] + self.parts[c] for c in requires}
        self.order = tuple(_depth_first(requires, self._before))
        """Every concept after its prerequisites and parts, and otherwise in the author's order."""

    def leading_to(self, goal: Iterable[str]) -> list[str]:
        """The goal's concepts and all that they build on, from the simple to the advanced."""
        return _depth_first(goal, self._before)

    def within(self, concepts: Iterable[str]) -> list[str]:
        """These concepts and their parts, at any depth."""
        return _depth_first(concepts, self.parts)


def graph_of(requires: Links, part_of: Links) -> Graph:
    """Most edits to a large course leave its links alone, so the latest graphs are remembered."""
    concepts = tuple(requires)
    return _remembered(
        concepts, tuple(requires.values()), tuple(map(part_of.__getitem__, concepts))
    )


@lru_cache(maxsize=4)
def _remembered(concepts: tuple[str, ...], *links: tuple[tuple[str, ...], ...]) -> Graph:
    return Graph(*(dict(zip(concepts, targets, strict=True)) for targets in links))


def _reversed(links: Links) -> Links:
    sources: dict[str, list[str]] = {concept: [] for concept in links}
    for source, targets in links.items():
        for target in targets:
            sources[target].append(source)
    return {concept: tuple(found) for concept, found in sources.items()}


def _depth_first(starts: Iterable[str], before: Links) -> list[str]:
    """Post-order, with its own stack because a chain can be thousands of concepts long."""
    done: dict[str, None] = {}
    for start in starts:
        path = {} if start in done else {start: iter(before[start])}
        while path:
            concept = next(reversed(path))
            earlier = next((c for c in path[concept] if c not in done), None)
            if earlier is None:
                done[path.popitem()[0]] = None
            elif earlier in path:
                walked = list(path)
                raise CycleError([*walked[walked.index(earlier) :], earlier])
            else:
                path[earlier] = iter(before[earlier])
    return list(done)
