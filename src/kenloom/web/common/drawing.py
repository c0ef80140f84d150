"""Where the boxes and arrows of a map go. It depends on the course alone, so it is cached."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from textwrap import wrap
from typing import NamedTuple

from fast_sugiyama import from_edges

from kenloom.course import Course, Graph
from kenloom.models.layout import once_each
from kenloom.web.common.regions import regions_of

MOST_DRAWN_WHOLE = 40
MOST_NEIGHBOURS = 16
# Concepts with no arrow go in rows underneath, this share of a rank apart.
LOOSE_IN_A_ROW, LOOSE_STEP = 2, 0.75

WIDTH, HEIGHT, MARGIN = 172, 54, 12
GAP_BESIDE, GAP_BETWEEN_RANKS = 18, 46

Edge = tuple[int, int]
Point = tuple[float, float]


class Box(NamedTuple):
    concept: str
    x: int
    y: int
    lines: list[str]
    width: int = WIDTH
    height: int = HEIGHT


class Arrow(NamedTuple):
    source: str
    path: str
    to_whole: bool


class Drawing(NamedTuple):
    width: int
    height: int
    boxes: list[Box]
    arrows: list[Arrow]


@once_each
def draw_course(course: Course) -> Drawing | None:
    """Every prerequisite at once, where there are some and few enough to read."""
    graph = course.graph
    linked = [
        concept
        for concept in graph.order
        if graph.dependents[concept] or (graph.prerequisites[concept] and not graph.parts[concept])
    ]
    concepts = graph.within(linked)
    return _draw(course, concepts) if 0 < len(concepts) <= MOST_DRAWN_WHOLE else None


@once_each
def draw_regions(course: Course) -> list[Drawing]:
    """Each whole with the arrows inside it; or none, if that would show no more than lists do."""
    regions = [region.concepts for region in regions_of(course)]
    if any(len(concepts) > MOST_DRAWN_WHOLE for concepts in regions):
        return []
    drawings = [_draw(course, concepts) for concepts in regions]
    return drawings if any(drawing.arrows for drawing in drawings) else []


@lru_cache(maxsize=2048)
def draw_neighbourhood(course: Course, centre: str) -> Drawing | None:
    """The concept, its direct links, and a step further each way while there is room."""
    graph = course.graph
    before, after = graph.prerequisites[centre], graph.dependents[centre]
    near = dict.fromkeys([centre, *before, *after][:MOST_DRAWN_WHOLE])
    for links, ring in ((graph.prerequisites, before), (graph.dependents, after)):
        further = near | dict.fromkeys(beyond for concept in ring for beyond in links[concept])
        if len(further) <= MOST_NEIGHBOURS:
            near = further
    return _draw(course, list(near)) if len(near) > 1 else None


def _draw(course: Course, concepts: Sequence[str]) -> Drawing:
    edges = _edges(course.graph, concepts)
    # Downwards suits a page, but a wide rank of boxes only fits when it is stacked.
    places, routes = _arrange(edges, len(concepts))
    across = max(along for along, _ in places.values()) * (WIDTH + GAP_BESIDE)
    deep = max(rank for _, rank in places.values()) * (WIDTH + GAP_BETWEEN_RANKS)
    sideways = across > max(deep, 5 * WIDTH)

    def centre(node: int) -> Point:
        along, rank = places[node]
        if sideways:
            x, y = rank * (WIDTH + GAP_BETWEEN_RANKS), along * (HEIGHT + GAP_BESIDE)
        else:
            x, y = along * (WIDTH + GAP_BESIDE), rank * (HEIGHT + GAP_BETWEEN_RANKS)
        return x + WIDTH / 2 + MARGIN, y + HEIGHT / 2 + MARGIN

    boxes = []
    for node in sorted(range(len(concepts)), key=lambda node: places[node][::-1]):
        (x, y), title = centre(node), course.concepts[concepts[node]].title
        lines = wrap(title, 18, max_lines=2, placeholder="…")
        boxes.append(Box(concepts[node], round(x - WIDTH / 2), round(y - HEIGHT / 2), lines))
    arrows = [
        Arrow(
            concepts[route[0]],
            _curve([centre(node) for node in route], sideways),
            concepts[route[-1]] in course.graph.wholes[concepts[route[0]]],
        )
        for route in routes
    ]
    width, height = (max(axis) for axis in zip(*map(centre, places), strict=True))
    return Drawing(
        round(width + WIDTH / 2 + MARGIN), round(height + HEIGHT / 2 + MARGIN), boxes, arrows
    )


def _edges(graph: Graph, concepts: Sequence[str]) -> list[Edge]:
    """From earlier to later, without the links that a longer chain already implies."""
    number = {concept: n for n, concept in enumerate(concepts)}
    ancestors: dict[str, set[str]] = {}
    edges = []
    for concept in (concept for concept in graph.order if concept in number):
        direct = [c for c in graph.prerequisites[concept] + graph.parts[concept] if c in number]
        implied = set().union(*(ancestors[earlier] for earlier in direct))
        ancestors[concept] = implied.union(direct)
        edges += [(number[c], number[concept]) for c in dict.fromkeys(direct) if c not in implied]
    return edges


def _arrange(edges: list[Edge], count: int) -> tuple[dict[int, Point], list[list[int]]]:
    """Each node's place along its rank and its rank, in boxes; and each edge's nodes.

    Nodes from `count` upwards are the bends that take a long edge between boxes.
    """
    spacing, left = 100, 0.0
    places: dict[int, Point] = {}
    routes = []
    components = from_edges(edges, vertex_spacing=spacing, dummy_size=0.3) if edges else ()
    for positions, _, _, links in components:
        # Each component numbers its bends afresh.
        name = {n: int(n) if int(n) < count else int(n) + count * len(places) for n, _ in positions}
        top, first = max(y for _, (_, y) in positions), min(x for _, (x, _) in positions)
        for node, (x, y) in positions:
            places[name[node]] = left + (x - first) / spacing, (top - y) / spacing
        left = max(along for along, _ in places.values()) + 1
        onward = defaultdict(list)
        for source, target in links or ():
            onward[name[source]].append(name[target])
        for route in ([s, t] for s in list(onward) if s < count for t in onward[s]):
            while route[-1] >= count:
                route.append(onward[route[-1]][0])
            routes.append(route)
    below = max((rank for _, rank in places.values()), default=-LOOSE_STEP) + LOOSE_STEP
    for n, node in enumerate([node for node in range(count) if node not in places]):
        places[node] = n % LOOSE_IN_A_ROW, below + LOOSE_STEP * (n // LOOSE_IN_A_ROW)
    return places, routes


def _curve(centres: Sequence[Point], sideways: bool) -> str:
    """An SVG path that leaves and enters each rank squarely."""
    dx, dy = (WIDTH / 2, 0.0) if sideways else (0.0, HEIGHT / 2)
    pieces = []
    for (x0, y0), (x1, y1) in pairwise(centres):
        x0, y0, x1, y1 = x0 + dx, y0 + dy, x1 - dx, y1 - dy
        x, y = (x0 + x1) / 2, (y0 + y1) / 2
        bends = (x, y0, x, y1) if sideways else (x0, y, x1, y)
        pieces.append(
            "{:.0f} {:.0f}C{:.0f} {:.0f} {:.0f} {:.0f} {:.0f} {:.0f}".format(x0, y0, *bends, x1, y1)
        )
    return "M" + "L".join(pieces)
