"""A discrete Bayesian network: compiled on first use, and then only read."""

import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import product
from os import PathLike
from pathlib import Path
from types import MappingProxyType
from typing import Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import ArrayLike

from kenloom.bayes.bif_writing import write_bif
from kenloom.bayes.elimination import eliminate
from kenloom.bayes.evidence import NO_FAULT, Evidence, ImpossibleEvidenceError, enter, scale
from kenloom.bayes.exact import Exact
from kenloom.bayes.gates import Gate
from kenloom.bayes.loopy import Loopy
from kenloom.bayes.nodes import AnyNode, Decision, Node, Utility, by_name
from kenloom.bayes.probabilities import distributions
from kenloom.bayes.tree import Tree
from kenloom.bayes.variables import Variables
from kenloom.compiled import Flags, Floats
from kenloom.errors import KenloomError, unknown
from kenloom.language import tr

Method = Literal["auto", "exact", "loopy"]
Priors = Mapping[str, ArrayLike]

MAX_CELLS = 4_000_000
# The tree numbers its cells in 32 bits, and adds smaller tables to those that are counted.
CELLS_CEILING = 500_000_000
MOST_PLANS = 10_000


class Inference(NamedTuple):
    posteriors: Floats
    """P(state | evidence), flat: see `Network.spans`."""
    log_evidence: float
    """log P(evidence). Loopy propagation estimates it."""
    converged: bool


class Posteriors(dict[str, Floats]):
    """P(state | evidence) for each chance and decision node, in the order of its states."""

    __slots__ = ("converged", "log_evidence", "method")
    method: Literal["exact", "loopy"]
    converged: bool
    log_evidence: float


class Choice(NamedTuple):
    action: str
    """The best action, or the first of several that tie."""
    utilities: dict[str, float]
    """The expected utility of each action that the evidence allows."""


class Families(NamedTuple):
    """Posteriors over each node together with its parents, summed over cases."""

    tables: dict[str, Floats]
    """For a node with a table, by (*parents, node)."""
    leaks: dict[str, Floats]
    """For a node with a gate, by the state that the leak put forward."""
    links: dict[str, list[Floats]]
    """For a node with a gate and each parent, by (parent, the state that it put forward)."""
    log_evidence: float
    converged: bool


class Network:
    """Holds no evidence, so one network serves any number of callers and threads."""

    def __init__(
        self, nodes: Iterable[AnyNode], *, method: Method = "auto", max_cells: int = MAX_CELLS
    ) -> None:
        """`auto` is exact where the junction tree needs at most `max_cells`, and else loopy."""
        if method not in get_args(Method):
            raise unknown("method of inference", method, get_args(Method))
        self._asked, self._max_cells = method, min(max_cells, CELLS_CEILING)
        self._nodes = by_name(list(nodes))
        self._variables = variables = Variables(self._nodes)
        self._states = {
            name: node.states for name, node in self._nodes.items() if not isinstance(node, Utility)
        }
        self._spans = {name: variables.span(name) for name in self._states}
        self.size = sum(map(len, self._states.values()))
        """The length of a flat array: the states of all chance and decision nodes."""
        self._starts = variables.starts[: len(self._nodes) + 1]
        self._priors, self._compiled_priors = np.zeros(self.size), np.zeros(self._starts[-1])
        for root, prior in variables.root_priors.items():
            self._priors[self._spans[root]] = prior
            self._compiled_priors[self._spans[root]] = variables.tables[variables.number[root]]

    def __repr__(self) -> str:
        arcs = sum(len(node.parents) for node in self._nodes.values())
        return f"<Network of {len(self._nodes)} nodes and {arcs} arcs>"

    @property
    def nodes(self) -> Mapping[str, AnyNode]:
        return MappingProxyType(self._nodes)

    @property
    def states(self) -> Mapping[str, tuple[str, ...]]:
        """The states of each chance node, and the actions of each decision."""
        return MappingProxyType(self._states)

    @property
    def spans(self) -> Mapping[str, slice]:
        """Where each node's states lie in a flat array: end to end, in the order of `nodes`."""
        return MappingProxyType(self._spans)

    @property
    def method(self) -> Literal["exact", "loopy"]:
        return "loopy" if self._tree is None else "exact"

    def posteriors(
        self, evidence: Evidence | None = None, priors: Priors | None = None
    ) -> Posteriors:
        """Every node's posterior. `priors` stand in for those of some roots, in this query only."""
        flat, log_evidence, converged = self._infer(
            self.likelihoods(evidence), self.priors(priors) if priors else None
        )
        views = map(flat.__getitem__, self._spans.values())
        result = Posteriors(zip(self._spans, views, strict=True))
        result.method, result.converged, result.log_evidence = self.method, converged, log_evidence
        return result

    def likelihoods(self, evidence: Evidence | None = None) -> Floats:
        """Evidence as a flat array, with ones for the nodes that it does not mention."""
        flat = np.empty(self.size)
        flat.fill(1.0)
        if evidence is None:
            return flat
        if not isinstance(evidence, dict | Mapping):
            raise KenloomError(
                f"Evidence maps the names of nodes to findings, unlike {evidence!r}."
            )
        for node, finding in evidence.items():
            if node not in self._spans:
                raise unknown(tr("chance or decision node"), node, self._spans)
            enter(finding, node, self._states[node], flat[self._spans[node]])
        return flat

    def priors(self, replaced: Priors | None = None) -> Floats:
        """The roots' priors as a flat array, with some replaced. Other nodes have zeros."""
        flat = self._priors.copy()
        for root, given in (replaced or {}).items():
            if root not in self._variables.root_priors:
                raise unknown("root node", root, self._variables.root_priors)
            prior, states = distributions(given, f"The prior of {root!r}"), self._states[root]
            if prior.shape != (len(states),):
                raise KenloomError(
                    f"The prior of {root!r} needs one number for each of {', '.join(states)}."
                )
            flat[self._spans[root]] = prior
        return flat

    def infer(self, likelihoods: Floats, priors: Floats | None = None) -> Inference:
        """`posteriors` on flat arrays. Only the roots' part of `priors` is read."""
        posteriors, log_evidence, converged = self._infer(likelihoods, priors)
        return Inference(posteriors[: self.size], log_evidence, converged)

    def family_posteriors(self, cases: Iterable[Floats], weights: ArrayLike = 1.0) -> Families:
        """The expected counts of EM, from flat likelihoods for each case and its weight."""
        rows = list(cases)
        total, log_evidence, converged = np.zeros(()), 0.0, True
        if not rows:
            raise KenloomError("There are no cases.")
        for row, weight in zip(rows, np.broadcast_to(weights, len(rows)).tolist(), strict=True):
            scaled, observed, log_scale = self._scaled(row, None)
            tally, log_chance, settled = self._engine.tally(scaled, observed)
            if log_chance == -math.inf:
                raise self._impossible(row)
            total = total + weight * tally
            log_evidence += weight * (log_scale + log_chance)
            converged &= settled

        counts, families = (
            self._engine.families(total),
            Families({}, {}, {}, log_evidence, converged),
        )
        for name, node in self._nodes.items():
            if isinstance(node, Node) and isinstance(node.table, Gate):
                families.leaks[name], *stages = (counts[v] for v in self._variables.chains[name])
                families.links[name] = node.table.link_counts(stages)
            elif isinstance(node, Node):
                families.tables[name] = counts[self._variables.number[name]]
        return families

    def expected_utility(
        self, evidence: Evidence | None = None, priors: Priors | None = None
    ) -> float:
        """The sum of the utility nodes. A decision that the evidence leaves open is at random."""
        utilities = [node for node in self._nodes.values() if isinstance(node, Utility)]
        if not utilities:
            raise KenloomError(
                "The network has no utility node, so no action is better than another."
            )
        posteriors, _, _ = self._infer(self.likelihoods(evidence), self.priors(priors))
        scaled = posteriors[self.size + 1 :: 2]
        return float(
            sum(
                node.table.min() + chance * np.ptp(node.table)
                for node, chance in zip(utilities, scaled, strict=True)
            )
        )

    def decide(
        self, decision: str, evidence: Evidence | None = None, priors: Priors | None = None
    ) -> Choice:
        """The best action by expected utility, with any other open decision at its best too."""
        decisions = {n: node for n, node in self._nodes.items() if isinstance(node, Decision)}
        if decision not in decisions:
            raise unknown("decision", decision, decisions)
        likelihoods, evidence = self.likelihoods(evidence), evidence or {}
        others = [name for name in decisions if name != decision and evidence.get(name) is None]
        options = [self._states[name] for name in (decision, *others)]
        if (count := math.prod(map(len, options))) > MOST_PLANS:
            raise KenloomError(
                f"The open decisions combine in {count:,} ways, and at most {MOST_PLANS:,} are "
                "tried. Give some of them in the evidence."
            )
        utilities: dict[str, float] = {}
        for action, *rest in product(*options):
            plan = {**evidence, **dict(zip(others, rest, strict=True)), decision: action}
            with suppress(ImpossibleEvidenceError):
                utility = self.expected_utility(plan, priors)
                utilities[action] = max(utility, utilities.get(action, -math.inf))
        if not utilities:
            raise self._impossible(likelihoods)
        return Choice(max(utilities, key=utilities.__getitem__), utilities)

    def with_tables(self, tables: Mapping[str, ArrayLike | Gate]) -> "Network":
        """A network with these nodes' tables replaced, which reuses this one's junction tree."""
        nodes = dict(self._nodes)
        for name, table in tables.items():
            if not isinstance(node := nodes.get(name), Node):
                raise unknown("chance node", name, self._states)
            nodes[name] = Node(name, node.states, table, node.parents)
        network = Network(nodes.values(), method=self._asked, max_cells=self._max_cells)
        if network._variables.parents == self._variables.parents:
            network._tree = self._tree
        return network

    def sample(self, count: int, seed: int = 0) -> list[dict[str, str]]:
        """Cases drawn from the network, with decisions made at random."""
        variables, rng = self._variables, np.random.default_rng(seed)
        roots = {variables.number[name]: prior for name, prior in variables.root_priors.items()}
        drawn = np.empty((len(variables.order), count), np.int64)
        for variable in variables.order:
            table = roots.get(variable, variables.tables[variable])
            rows = table[tuple(drawn[parent] for parent in variables.parents[variable])]
            drawn[variable] = (rows.cumsum(axis=-1)[..., :-1] <= rng.random((count, 1))).sum(axis=1)
        return [
            {name: states[n] for (name, states), n in zip(self._states.items(), case, strict=False)}
            for case in drawn.T.tolist()
        ]

    def save(self, path: str | PathLike[str]) -> None:
        """Write the network as BIF."""
        write_bif(self._nodes, Path(path))

    @cached_property
    def _tree(self) -> Tree | None:
        if self._asked == "loopy":
            return None
        variables = self._variables
        if elimination := eliminate(variables.sizes, variables.parents, self._max_cells):
            return Tree(variables.sizes, elimination, len(self._nodes))
        if self._asked == "exact":
            raise KenloomError(
                f"Exact inference on this network needs more than {self._max_cells:,} table "
                "cells. Raise max_cells, or use the method 'loopy'."
            )
        return None

    @cached_property
    def _engine(self) -> Exact | Loopy:
        return Loopy(self._variables) if self._tree is None else Exact(self._variables, self._tree)

    def _infer(self, likelihoods: Floats, priors: Floats | None) -> tuple[Floats, float, bool]:
        """As `infer`, with the two states of each utility at the end of the posteriors."""
        scaled, observed, log_scale = self._scaled(likelihoods, priors)
        posteriors, log_chance, converged = self._engine.posteriors(scaled, observed)
        if log_chance == -math.inf:
            raise self._impossible(likelihoods)
        return posteriors, log_scale + log_chance, converged

    def _scaled(self, likelihoods: Floats, priors: Floats | None) -> tuple[Floats, Flags, float]:
        likelihoods = self._flat(likelihoods, "likelihoods")
        priors = self._priors if priors is None else self._flat(priors, "priors")
        scaled, observed = np.empty(self._starts[-1]), np.empty(len(self._nodes), np.bool_)
        log_scale, fault = scale(
            likelihoods, priors, self._compiled_priors, self._starts, scaled, observed
        )
        if fault != NO_FAULT:
            node, span = list(self._spans.items())[fault]
            if node in self._variables.root_priors:
                distributions(priors[span], f"The prior of {node!r}")
            raise KenloomError(
                f"The likelihood of {node!r} must be finite and not negative, unlike "
                f"{likelihoods[span].tolist()}."
            )
        if log_scale == -math.inf:
            raise self._impossible(likelihoods)
        return scaled, observed, log_scale

    def _flat(self, values: Floats, what: str) -> Floats:
        with suppress(TypeError, ValueError):
            flat = np.ascontiguousarray(values, np.float64)
            if flat.shape == (self.size,):
                return flat
        raise KenloomError(f"Flat {what} are {self.size} numbers here, one for each state.")

    def _impossible(self, likelihoods: Floats) -> ImpossibleEvidenceError:
        """Only findings that rule a state out can be to blame."""
        findings = []
        for node, span in self._spans.items():
            left = [
                s for s, odds in zip(self._states[node], likelihoods[span], strict=True) if odds
            ]
            if len(left) < len(self._states[node]):
                findings.append(f"{node}={' or '.join(left) or 'no state at all'}")
        shown = ", ".join(findings[:8]) + (f" and {len(findings) - 8} more" * (len(findings) > 8))
        return ImpossibleEvidenceError(
            f"The evidence is impossible: the network gives no chance to {shown}."
        )
