"""An order in which to sum variables out that keeps the tables small, found before any is made."""

import heapq
import random
from collections.abc import Sequence
from itertools import combinations
from math import inf, prod

# Each variable in turn, with the neighbours that it has left when it goes.
Elimination = list[tuple[int, set[int]]]

MOST_NEIGHBOURS = 30
# Greedy orders vary severalfold in size, so more are tried for a large tree.
CELLS_PER_ATTEMPT = 4_000
MOST_ATTEMPTS = 24
MOST_SAVING = 16


def eliminate(
    sizes: Sequence[int], parents: Sequence[tuple[int, ...]], max_cells: int
) -> Elimination | None:
    """The smallest of several attempts, or None if its tables would exceed `max_cells`."""
    moral: list[set[int]] = [set() for _ in sizes]
    for child, its_parents in enumerate(parents):
        for one, other in combinations((*its_parents, child), 2):
            moral[one].add(other)
            moral[other].add(one)

    best, cells = None, max_cells * MOST_SAVING
    for attempt in range(MOST_ATTEMPTS):
        found = _least_fill(sizes, [set(around) for around in moral], cells, attempt)
        if found is not None:
            best, cells = found
        if best is None or cells < (attempt + 1) * max(CELLS_PER_ATTEMPT, 100 * len(sizes)):
            break
    return best if cells <= max_cells else None


def _least_fill(
    sizes: Sequence[int], neighbours: list[set[int]], limit: int, attempt: int
) -> tuple[Elimination, int] | None:
    """Always take the variable that adds the fewest new edges. Later attempts add noise."""
    rng = random.Random(attempt)
    noise = [1.0 + rng.random() * (attempt > 0) for _ in sizes]

    def cost(variable: int) -> tuple[float, float, int]:
        around = neighbours[variable]
        if len(around) > MOST_NEIGHBOURS:
            return inf, inf, variable
        strangers = sum(len(around - neighbours[other]) - 1 for other in around)
        cells = sizes[variable] * prod(sizes[other] for other in around)
        return strangers * noise[variable], cells, variable

    costs = {variable: cost(variable) for variable in range(len(sizes))}
    queue = sorted(costs.values())
    order, total = [], 0.0
    while costs:
        _, cells, variable = entry = heapq.heappop(queue)
        if costs.get(variable) != entry:
            continue
        total += cells
        if total > limit:
            return None
        del costs[variable]
        around = neighbours[variable]
        order.append((variable, around))
        changed = set(around)
        for other in around:
            neighbours[other].remove(variable)
        for one, other in combinations(around, 2):
            if other not in neighbours[one]:
                changed |= neighbours[one] & neighbours[other]
                neighbours[one].add(other)
                neighbours[other].add(one)
        for other in changed:
            costs[other] = cost(other)
            heapq.heappush(queue, costs[other])
    return order, int(total)
