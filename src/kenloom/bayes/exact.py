"""Exact inference on a junction tree.

Compiling leaves each extension holding P(its variable | its parent's variables). With no evidence
below it a table sends up nothing but ones, so a query collects only along the paths from its
evidence to the root, and then multiplies probabilities back down.
"""

import math
from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from kenloom.bayes.tree import Scope, Tree
from kenloom.bayes.variables import Variables
from kenloom.compiled import Flags, Floats, Ints, compiled, inner, releasing_gil

Tables = NDArray[np.void]
Targets = NDArray[np.uint32]

# No factor exceeds 1, so whatever underflowed on the way is nothing beside a total above this.
# Below it, the evidence is collected again in logarithms.
SAFE_TOTAL = 1e-250


class Exact:
    def __init__(self, variables: Variables, tree: Tree) -> None:
        self._variables, self._tree = variables, tree
        self._starts = variables.starts[: len(tree.answers) + 1]
        self._log_conditionals = _log_conditionals(variables, tree)
        self._conditionals = np.exp(self._log_conditionals)

    def posteriors(self, likelihoods: Floats, observed: Flags) -> tuple[Floats, float, bool]:
        """Flat posteriors, log P(evidence), and that the answer is final."""
        posteriors = np.empty(len(likelihoods))
        _, log_evidence = self._calibrate(likelihoods, observed, self._tree.needed, posteriors)
        return posteriors, log_evidence, True

    def tally(self, likelihoods: Floats, observed: Flags) -> tuple[Floats, float, bool]:
        """The same with every table's posterior, to be summed over cases for `families`."""
        count, posteriors = len(self._tree.tables), np.empty(len(likelihoods))
        return *self._calibrate(likelihoods, observed, count, posteriors), True

    def families(self, tally: Floats) -> list[Floats]:
        """For each variable, its share of a tally, by (*parents, variable)."""
        families = []
        for variable, parents in enumerate(self._variables.parents):
            family = (*parents, variable)
            scope, cells = self._tree.cliques[self._tree.scope_of(family)[0]]
            clique = tally[cells].reshape(self._tree.shape_within(scope, scope))
            kept = np.moveaxis(clique, [*map(scope.index, family)], range(len(family)))
            families.append(kept.sum(axis=tuple(range(len(family), len(scope)))))
        return families

    def _calibrate(
        self, likelihoods: Floats, observed: Flags, count: int, posteriors: Floats
    ) -> tuple[Floats, float]:
        tree, starts, conditionals = self._tree, self._starts, self._conditionals
        tables, targets, answers = tree.tables, tree.targets, tree.answers
        work, touched = np.empty(tree.cells), np.zeros(count, np.bool_)
        total = _collect(
            tables, targets, answers, starts, likelihoods, observed, conditionals, work, touched
        )
        if total > SAFE_TOTAL:
            log_evidence = math.log(total)
        else:
            work[:], touched[:] = self._log_conditionals, True
            log_evidence = _collect_logs(tables[:count], targets, answers, likelihoods, work)
        _distribute(tables, targets, answers, conditionals, work, touched, posteriors)
        return work, log_evidence


def _log_conditionals(variables: Variables, tree: Tree) -> Floats:
    """Eliminate with no evidence. Extensions get log P(variable | the rest), and projections 0."""
    waiting: dict[int, list[tuple[Scope, Floats]]] = defaultdict(list)
    with np.errstate(divide="ignore"):
        for variable, table in enumerate(variables.tables):
            family = (*variables.parents[variable], variable)
            scope = tree.scope_of(family)
            waiting[scope[0]].append((scope, np.log(table).transpose([*map(family.index, scope)])))

        logs = np.zeros(tree.cells)
        for variable in tree.rank:
            scope, cells = tree.cliques[variable]
            clique = logs[cells].reshape(tree.shape_within(scope, scope))
            for held, factor in waiting.pop(variable):
                clique += factor.reshape(tree.shape_within(held, scope))
            message = np.logaddexp.reduce(clique)
            clique -= np.where(message > -np.inf, message, 0.0)
            if len(scope) > 1:
                waiting[scope[1]].append((scope[1:], message))
    return logs


@compiled
def _cells(values: Floats, tables: Tables, table: int) -> Floats:
    start = tables[table]["start"]
    return values[start : start + tables[table]["size"]]


@compiled
def _touch(tables: Tables, table: int, conditionals: Floats, work: Floats, touched: Flags) -> None:
    """Give this query its own copy of a table and of those above it."""
    while not touched[table]:
        touched[table] = True
        shared, own = _cells(conditionals, tables, table), _cells(work, tables, table)
        for cell in range(len(own)):
            own[cell] = shared[cell]
        table = tables[table]["parent"]


@compiled
@releasing_gil
def _collect(
    tables: Tables,
    targets: Targets,
    answers: Ints,
    starts: Ints,
    likelihoods: Floats,
    observed: Flags,
    conditionals: Floats,
    work: Floats,
    touched: Flags,
) -> float:
    """P(evidence). Touched extensions become P(variable | the rest, the evidence below)."""
    work[0], touched[0] = 1.0, True
    for variable in range(len(answers)):
        if observed[variable]:
            _touch(tables, answers[variable], conditionals, work, touched)
            own = _cells(work, tables, answers[variable])
            for state in range(len(own)):
                own[state] *= likelihoods[starts[variable] + state]

    for table in range(len(touched) - 1, 0, -1):
        if not touched[table]:
            continue
        own, above = _cells(work, tables, table), _cells(work, tables, tables[table]["parent"])
        run, places = tables[table]["run"], targets[tables[table]["first_target"] :]
        if run == 0:
            _sum_out(own, above)
        elif run == 1:
            for cell in range(len(above)):
                above[cell] *= own[places[cell]]
        else:
            for block in range(len(above) // run):
                into, factors = above[block * run :], own[places[block] :]
                for cell in range(run):
                    into[cell] *= factors[cell]
    return work[0]  # type: ignore[no-any-return]


@compiled
def _sum_out(own: Floats, above: Floats) -> None:
    """Multiply `above` by `own` summed over its first axis, and divide `own` by the same."""
    width = len(above)
    totals = np.zeros(width)
    for first in range(0, len(own), width):
        row = own[first:]
        for cell in range(width):
            totals[cell] += row[cell]
    for first in range(0, len(own), width):
        row = own[first:]
        for cell in range(width):
            row[cell] /= totals[cell] if totals[cell] > 0.0 else 1.0
    for cell in range(width):
        above[cell] *= totals[cell]


@compiled
@releasing_gil
def _collect_logs(
    tables: Tables, targets: Targets, answers: Ints, likelihoods: Floats, work: Floats
) -> float:
    """`_collect` over every table, from log conditionals in `work`, giving log P(evidence)."""
    position = 0
    for table in answers:
        own = _cells(work, tables, table)
        for state in range(len(own)):
            likelihood = likelihoods[position + state]
            own[state] += math.log(likelihood) if likelihood > 0.0 else -math.inf
        position += len(own)

    for table in range(len(tables) - 1, 0, -1):
        own, above = _cells(work, tables, table), _cells(work, tables, tables[table]["parent"])
        run, places = tables[table]["run"], targets[tables[table]["first_target"] :]
        for cell in range(len(above)):
            if run > 0:
                above[cell] += own[places[cell // run] + cell % run]
                continue
            column, total = own[cell :: len(above)], -math.inf
            for state in range(len(column)):
                total = np.logaddexp(total, column[state])
            for state in range(len(column)):
                column[state] = math.exp(column[state] - total) if total > -math.inf else 0.0
            above[cell] += total
    return work[0]  # type: ignore[no-any-return]


@compiled
@releasing_gil
def _distribute(
    tables: Tables,
    targets: Targets,
    answers: Ints,
    conditionals: Floats,
    work: Floats,
    touched: Flags,
    posteriors: Floats,
) -> None:
    """Turn each table into P(its variables | evidence), and copy out those over one variable."""
    work[0] = 1.0
    for table in range(1, len(touched)):
        own, above = _cells(work, tables, table), _cells(work, tables, tables[table]["parent"])
        if tables[table]["run"] > 0:
            _project(above, own, tables[table]["run"], targets[tables[table]["first_target"] :])
        elif touched[table]:
            _extend(above, own, own)
        else:
            _extend(above, _cells(conditionals, tables, table), own)

    position = 0
    for table in answers:
        own, total = _cells(work, tables, table), 0.0
        for state in range(len(own)):
            total += own[state]
        # Dividing away the rounding makes a certain state exactly 1.
        for state in range(len(own)):
            posteriors[position + state] = own[state] / total if total > 0.0 else 0.0
        position += len(own)


@inner
def _extend(above: Floats, conditional: Floats, joint: Floats) -> None:
    for first in range(0, len(joint), len(above)):
        given, row = conditional[first:], joint[first:]
        for cell in range(len(above)):
            row[cell] = given[cell] * above[cell]


@inner
def _project(above: Floats, marginal: Floats, run: int, places: Targets) -> None:
    for cell in range(len(marginal)):
        marginal[cell] = 0.0
    if run == 1:
        for cell in range(len(above)):
            marginal[places[cell]] += above[cell]
    else:
        for block in range(len(above) // run):
            terms, into = above[block * run :], marginal[places[block] :]
            for cell in range(run):
                into[cell] += terms[cell]
