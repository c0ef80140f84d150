"""Pearl's propagation, repeated on a graph with loops until its messages settle.

Along each arc the parent sends down a *support*, P(parent | evidence not through this arc), and the
child sends up a *diagnosis*, P(evidence through this arc | parent). Only ancestors of the evidence
ever send a diagnosis, so only they are swept; the other variables need one pass at the end.
"""

import math
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

import numpy as np

from kenloom.bayes.variables import Variables
from kenloom.compiled import Flags, Floats, Ints, in_place, inner, releasing_gil

# Propagation has converged when no diagnosis changes by more than this share of itself.
TOLERANCE = 1e-5
MOST_SWEEPS = 200
# Damping stops oscillation but slows everything else, so it waits for this many sweeps.
UNDAMPED_SWEEPS = 20
# A state that is possible keeps at least this share of a message, and never underflows to 0.
FLOOR = 1e-60
# More diagnoses than this could underflow, and are multiplied as logarithms.
FEW_CHILDREN = 4


class Graph(NamedTuple):
    """Variable v owns `starts[v]` to `starts[v + 1]` of its states, cells and arcs."""

    state_starts: Ints
    table_starts: Ints
    arc_starts: Ints
    """The arcs from a variable's parents, in the order of its table's axes."""
    outgoing_starts: Ints
    outgoing: Ints
    """Where the messages begin on the arcs to a variable's children."""
    message_starts: Ints
    """Where each arc's messages begin. They are over the parent's states."""
    tables: Floats


class Messages(NamedTuple):
    supports: Floats
    diagnoses: Floats
    below: Floats
    """P(evidence on and below a variable | its state), by state, up to a factor."""
    partials: Floats
    """The table in hand with its first parent summed out, then its second too, and so on."""
    outer: Floats
    """`below` times the supports of the last few parents of the table in hand."""
    fresh: Floats
    """The diagnosis in hand."""


class Loopy:
    def __init__(self, variables: Variables) -> None:
        self._variables, self._order = variables, np.array(variables.order)
        self._arc_parents = np.array(list(chain(*variables.parents)), np.int64)
        message_starts = [0, *accumulate(variables.sizes[parent] for parent in self._arc_parents)]
        outgoing: list[list[int]] = [[] for _ in variables.sizes]
        for parent, start in zip(self._arc_parents, message_starts, strict=False):
            outgoing[parent].append(start)
        self._graph = Graph(
            variables.starts,
            np.cumsum([0, *(table.size for table in variables.tables)]),
            np.cumsum([0, *map(len, variables.parents)]),
            np.cumsum([0, *map(len, outgoing)]),
            np.array(list(chain(*outgoing)), np.int64),
            np.array(message_starts),
            np.concatenate([table.ravel() for table in variables.tables]),
        )
        self._scratch = max(
            sum(accumulate(reversed(table.shape), int.__mul__)) for table in variables.tables
        )

    def posteriors(self, likelihoods: Floats, observed: Flags) -> tuple[Floats, float, bool]:
        """Flat posteriors, the Bethe estimate of log P(evidence), and whether it converged."""
        return self._run(likelihoods, observed, np.empty(0))

    def tally(self, likelihoods: Floats, observed: Flags) -> tuple[Floats, float, bool]:
        """The same with every family's posterior, to be summed over cases for `families`."""
        families = np.zeros(len(self._graph.tables))
        return families, *self._run(likelihoods, observed, families)[1:]

    def families(self, tally: Floats) -> list[Floats]:
        """For each variable, its share of a tally, by (*parents, variable)."""
        spans = pairwise(self._graph.table_starts)
        return [
            tally[start:stop].reshape(table.shape)
            for (start, stop), table in zip(spans, self._variables.tables, strict=True)
        ]

    def _run(
        self, likelihoods: Floats, observed: Flags, families: Floats
    ) -> tuple[Floats, float, bool]:
        graph, order = self._graph, self._order
        states, cells = graph.state_starts[-1], graph.message_starts[-1]
        padded, relevant = np.ones(states), np.zeros(len(order), np.bool_)
        padded[: len(likelihoods)], relevant[: len(observed)] = likelihoods, observed
        _flag_ancestors(order, graph.arc_starts, self._arc_parents, relevant)
        swept, beliefs = order[relevant[order]], np.zeros(states)
        messages = Messages(
            np.zeros(cells), np.ones(cells), np.ones(states), *np.empty((3, self._scratch))
        )

        log_scale, change = 0.0, math.inf
        log_mass = _sweep_down(graph, messages, swept, beliefs)
        for sweep in range(MOST_SWEEPS):
            damped = sweep >= UNDAMPED_SWEEPS
            log_scale, change = _sweep_up(graph, messages, swept, padded, damped, families[:0])
            log_mass = _sweep_down(graph, messages, swept, beliefs)
            if log_mass == -math.inf:
                return beliefs, log_mass, True
            if change < TOLERANCE:
                break
        log_evidence = log_scale + log_mass - _log_overlap(graph, messages, swept)
        _sweep_down(graph, messages, order[~relevant[order]], beliefs)
        if len(families):
            _sweep_up(graph, messages, order, padded, False, families)
        return beliefs[: len(likelihoods)].copy(), log_evidence, change < TOLERANCE


@in_place
def _flag_ancestors(order: Ints, arc_starts: Ints, arc_parents: Ints, flags: Flags) -> None:
    for position in range(len(order) - 1, -1, -1):
        variable = order[position]
        if flags[variable]:
            for arc in range(arc_starts[variable], arc_starts[variable + 1]):
                flags[arc_parents[arc]] = True


@inner
def _normalise(values: Floats, first: int, size: int) -> float:
    """Scale a message to sum to 1, unless it is all zeros. Returns what it summed to."""
    total = 0.0
    for place in range(first, first + size):
        total += values[place]
    for place in range(first, first + size):
        if values[place] > 0.0:
            values[place] = max(values[place] / total, FLOOR)
    return total


@inner
def _sum_out_parents(graph: Graph, messages: Messages, variable: int) -> int:
    """Fill `partials`, and say where the last begins: P(variable | evidence above it)."""
    partials, supports = messages.partials, messages.supports
    first = graph.table_starts[variable]
    start, width = 0, graph.table_starts[variable + 1] - first
    for cell in range(width):
        partials[cell] = graph.tables[first + cell]
    for arc in range(graph.arc_starts[variable], graph.arc_starts[variable + 1]):
        message = graph.message_starts[arc]
        size = graph.message_starts[arc + 1] - message
        end, width = start + width, width // size
        for cell in range(width):
            total = 0.0
            for state in range(size):
                total += supports[message + state] * partials[start + state * width + cell]
            partials[end + cell] = total
        start = end
    return start


@in_place
@releasing_gil
def _sweep_down(graph: Graph, messages: Messages, variables: Ints, beliefs: Floats) -> float:
    """Update beliefs and supports. Returns the summed log of what normalised the beliefs."""
    log_mass = 0.0
    for variable in variables:
        first = graph.state_starts[variable]
        size = graph.state_starts[variable + 1] - first
        above = _sum_out_parents(graph, messages, variable)
        for state in range(size):
            beliefs[first + state] = (
                messages.partials[above + state] * messages.below[first + state]
            )
        mass = _normalise(beliefs, first, size)
        if mass == 0.0:
            return -math.inf
        log_mass += math.log(mass)
        for child in range(graph.outgoing_starts[variable], graph.outgoing_starts[variable + 1]):
            message = graph.outgoing[child]
            for state in range(size):
                # A state that this child rules out is of no more use to it, so 0 / 0 can be 0.
                diagnosis = max(messages.diagnoses[message + state], FLOOR)
                messages.supports[message + state] = beliefs[first + state] / diagnosis
            _normalise(messages.supports, message, size)
    return log_mass


@inner
def _gather(graph: Graph, messages: Messages, variable: int, likelihoods: Floats) -> float:
    """Multiply a variable's likelihood and diagnoses into `below`. Returns the log of its scale."""
    first, last = graph.state_starts[variable], graph.state_starts[variable + 1]
    eldest, end = graph.outgoing_starts[variable], graph.outgoing_starts[variable + 1]
    below, in_logs = messages.below, end - eldest > FEW_CHILDREN
    peak = -math.inf
    for state in range(first, last):
        product, log_rest = likelihoods[state], 0.0
        for child in range(eldest, end):
            product *= messages.diagnoses[graph.outgoing[child] + state - first]
            if in_logs and 0.0 < product < FLOOR:
                product, log_rest = 1.0, log_rest + math.log(product)
        if in_logs:
            product = log_rest + math.log(product) if product > 0.0 else -math.inf
        below[state], peak = product, max(peak, product)
    if in_logs:
        for state in range(first, last):
            possible = below[state] > -math.inf
            below[state] = max(math.exp(below[state] - peak), FLOOR) if possible else 0.0
    total = _normalise(below, first, last - first)
    return math.log(total) + (peak if in_logs else 0.0) if total > 0.0 else -math.inf


@in_place
@releasing_gil
def _sweep_up(
    graph: Graph,
    messages: Messages,
    variables: Ints,
    likelihoods: Floats,
    damped: bool,
    families: Floats,
) -> tuple[float, float]:
    """Update the diagnoses or, if `families` is not empty, fill that and leave them be.

    Returns the summed log scale of `below`, and the largest relative change in a diagnosis.
    """
    partials, outer = messages.partials, messages.outer
    log_scale, change = 0.0, 0.0
    for position in range(len(variables) - 1, -1, -1):
        variable = variables[position]
        log_scale += _gather(graph, messages, variable, likelihoods)
        first = graph.state_starts[variable]
        width = graph.state_starts[variable + 1] - first
        for state in range(width):
            outer[state] = messages.below[first + state]
        end = _sum_out_parents(graph, messages, variable)
        for arc in range(graph.arc_starts[variable + 1] - 1, graph.arc_starts[variable] - 1, -1):
            message = graph.message_starts[arc]
            size = graph.message_starts[arc + 1] - message
            start = end - size * width
            for state in range(size):
                total = 0.0
                for cell in range(width):
                    total += partials[start + state * width + cell] * outer[cell]
                messages.fresh[state] = total
            if len(families) == 0:
                change = max(
                    change, _revise(messages.diagnoses, message, messages.fresh, size, damped)
                )
            for state in range(size - 1, -1, -1):
                support = messages.supports[message + state]
                for cell in range(width):
                    outer[state * width + cell] = support * outer[cell]
            end, width = start, size * width
        if len(families) > 0:
            table = graph.table_starts[variable]
            for cell in range(width):
                families[table + cell] = partials[cell] * outer[cell]
            _normalise(families, table, width)
    return log_scale, change


@inner
def _revise(diagnoses: Floats, message: int, fresh: Floats, size: int, damped: bool) -> float:
    """Replace a diagnosis, or move it half way. Returns how far off it was, relatively."""
    _normalise(fresh, 0, size)
    change = 0.0
    for state in range(size):
        old, new = diagnoses[message + state], fresh[state]
        change = max(change, abs(new - old) / max(new, old, FLOOR))
        diagnoses[message + state] = math.sqrt(old * new) if damped else new
    return change


@in_place
def _log_overlap(graph: Graph, messages: Messages, variables: Ints) -> float:
    """What the two ends of these variables' arcs both counted: log(support . diagnosis)."""
    log_overlap = 0.0
    for variable in variables:
        for arc in range(graph.arc_starts[variable], graph.arc_starts[variable + 1]):
            overlap = 0.0
            for place in range(graph.message_starts[arc], graph.message_starts[arc + 1]):
                overlap += messages.supports[place] * messages.diagnoses[place]
            log_overlap += math.log(overlap)
    return log_overlap
