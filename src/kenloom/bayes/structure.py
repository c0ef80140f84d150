"""Arcs learnt from cases within an expert's constraints: pyAgrum's MIIC, then a search on BIC."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from kenloom.bayes.cases import Cases, case_likelihoods, read_cases
from kenloom.bayes.em import learn_tables
from kenloom.bayes.evidence import Evidence, state_name
from kenloom.bayes.network import Network
from kenloom.bayes.nodes import Node, parents_first
from kenloom.bayes.other_formats import pyagrum
from kenloom.compiled import Floats, Ints
from kenloom.errors import KenloomError, unknown

Arc = tuple[str, str]
States = Mapping[str, Sequence[str]]

# The search needs complete cases, so gaps are drawn from the latest network this many times.
FILLINGS = 5
ROUNDS_PER_FILLING = 5
MOST_STATES = 100


def learn_structure(
    cases: Cases,
    *,
    states: States | None = None,
    required: Iterable[Arc] = (),
    forbidden: Iterable[Arc] = (),
    order: Sequence[str | Sequence[str]] = (),
    max_parents: int = 4,
    seed: int = 0,
) -> Network:
    """A network with a node for each column, with its tables learnt too.

    An arc is (parent, child). `order` lists nodes or tiers of nodes, and no arc leads to an earlier
    one. `states` gives a node's states, which are otherwise its values in the cases, sorted.
    """
    rows = read_cases(cases)
    states = _all_states(rows, states or {})
    needed, banned = set(required), {*forbidden, *_backward_arcs(order)}
    _check_constraints(states, needed, banned, max_parents)

    network, rng = _uniform_network(states, needed), np.random.default_rng(seed)
    likelihoods = case_likelihoods(network, rows)
    has_gaps = np.count_nonzero(likelihoods) > len(rows) * len(states)
    for _ in range(FILLINGS if has_gaps else 1):
        network = learn_tables(network, rows, max_rounds=ROUNDS_PER_FILLING).network
        complete = np.array([_fill(network, case, rng) for case in likelihoods])
        network = _uniform_network(states, _search(states, complete, needed, banned, max_parents))
    return learn_tables(network, rows).network


def _all_states(rows: Sequence[Evidence], given: States) -> States:
    seen: dict[str, set[str]] = {}
    for row in rows:
        for node, value in row.items():
            names = seen.setdefault(node, set())
            if np.isscalar(value):
                names.add(state_name(value))
    states = {**{node: sorted(names) for node, names in seen.items()}, **given}
    for node, its_states in states.items():
        if node not in seen:
            raise unknown("column with values for", node, seen)
        if not 2 <= len(its_states) <= MOST_STATES:
            raise KenloomError(
                f"The column {node!r} has {len(its_states)} states, and needs 2 to {MOST_STATES}. "
                "Name them in `states`, group its values, or leave it out."
            )
    return states


def _backward_arcs(order: Sequence[str | Sequence[str]]) -> list[Arc]:
    tiers = [[tier] if isinstance(tier, str) else tier for tier in order]
    arcs = [arc for early, late in combinations(tiers, 2) for arc in product(late, early)]
    for parent, child in arcs:
        if parent == child:
            raise KenloomError(f"{parent!r} comes twice in the order.")
    return arcs


def _check_constraints(states: States, needed: set[Arc], banned: set[Arc], most: int) -> None:
    for arc in needed | banned:
        if isinstance(arc, str) or len(arc) != 2:
            raise KenloomError(f"An arc is a pair (parent, child), not {arc!r}.")
        for node in arc:
            if node not in states:
                raise unknown("column", node, states)
    if clashes := needed & banned:
        arc_name = " -> ".join(min(clashes))
        raise KenloomError(f"The arc {arc_name} is required, but forbidden or against the order.")
    parents = _parents(states, needed)
    parents_first(parents)
    for node, its_parents in parents.items():
        if len(its_parents) > most:
            raise KenloomError(
                f"{node!r} has {len(its_parents)} required parents, but max_parents is {most}."
            )


def _parents(states: States, arcs: set[Arc]) -> dict[str, list[str]]:
    return {child: [parent for parent in states if (parent, child) in arcs] for child in states}


def _uniform_network(states: States, arcs: set[Arc]) -> Network:
    nodes = []
    for node, parents in _parents(states, arcs).items():
        shape = [len(states[member]) for member in (*parents, node)]
        nodes.append(Node(node, states[node], np.full(shape, 1.0 / shape[-1]), parents))
    return Network(nodes)


def _fill(network: Network, case: Floats, rng: np.random.Generator) -> list[int]:
    """A state for every node. Gaps are drawn one by one, so that they agree with each other."""
    case, drawn = case.copy(), []
    for span in network.spans.values():
        if np.count_nonzero(case[span]) > 1:
            case[span] = rng.multinomial(1, network.infer(case).posteriors[span])
        drawn.append(int(case[span].argmax()))
    return drawn


def _search(
    states: States, complete: Ints, needed: set[Arc], banned: set[Arc], max_parents: int
) -> set[Arc]:
    """pyAgrum sees only numbered names, since it refuses some of those that we allow."""
    gum, names = pyagrum(), list(states)
    column = {name: f"v{number}" for number, name in enumerate(names)}
    template = gum.BayesNet()
    for name in names:
        template.add(gum.LabelizedVariable(column[name], "", len(states[name])))
    with TemporaryDirectory() as folder:
        path = Path(folder) / "cases.csv"
        np.savetxt(path, complete, "%d", ",", header=",".join(column.values()), comments="")
        learner = gum.BNLearner(str(path), template)

    def learn() -> set[Arc]:
        return {(names[parent], names[child]) for parent, child in learner.learnDAG().arcs()}

    def search_from(suggested: Iterable[Arc]) -> set[Arc]:
        start = gum.DAG()
        start.addNodes(len(names))
        for parent, child in [*sorted(needed), *sorted({*suggested} - needed - banned)]:
            tail, head = names.index(parent), names.index(child)
            if len(start.parents(head)) < max_parents and not start.hasDirectedPath(head, tail):
                start.addArc(tail, head)
        learner.setInitialDAG(start)
        return learn()

    def score(arcs: set[Arc]) -> float:
        families = _parents(states, arcs).items()
        return float(sum(learner.score(column[c], [column[p] for p in ps]) for c, ps in families))

    # From an empty graph, the search sticks where its first arcs happened to point. MIIC mostly
    # gives a better start, but does not keep to constraints.
    learner.useMIIC()
    starts = learn(), ()
    learner.useLocalSearchWithTabuList(50, 20)
    learner.useScoreBIC()
    learner.setMaxIndegree(max_parents)
    for parent, child in sorted(needed):
        learner.addMandatoryArc(column[parent], column[child])
    for parent, child in sorted(banned):
        learner.addForbiddenArc(column[parent], column[child])
    return max(map(search_from, starts), key=score)
