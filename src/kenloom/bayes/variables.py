"""A network reduced to numbered variables with plain tables, which is all that inference sees.

A decision becomes a root with no preference. A utility becomes a variable of two states, and the
chance of the second is the utility scaled to 0..1. A gate becomes a chain of small tables through
hidden variables.
"""

from collections.abc import Mapping
from itertools import accumulate

import numpy as np

from kenloom.bayes.gates import Gate
from kenloom.bayes.nodes import AnyNode, Decision, Utility, parents_first
from kenloom.compiled import Floats

# A query replaces a root's prior by weighing it with new / old. That cannot bring back a state
# that had no chance, so a root with a state rarer than this is compiled as uniform.
RARE = 1e-9


class Variables:
    """Chance and decision nodes come first, in their given order, then utilities, then the rest."""

    def __init__(self, nodes: Mapping[str, AnyNode]) -> None:
        names = sorted(nodes, key=lambda name: isinstance(nodes[name], Utility))
        self.number = {name: number for number, name in enumerate(names)}
        self.parents: list[tuple[int, ...]] = [()] * len(names)
        self.tables: list[Floats] = [np.empty(0)] * len(names)
        """P(variable | parents), by (*parents, variable)."""
        self.order: list[int] = []
        """Every variable, after its parents."""
        self.chains: dict[str, list[int]] = {}
        """For each gate, the variable of its leak and then of each stage."""
        self.root_priors: dict[str, Floats] = {}
        for name in parents_first({name: node.parents for name, node in nodes.items()}):
            self._add(nodes[name])
        self.sizes = [table.shape[-1] for table in self.tables]
        self.starts = np.array([0, *accumulate(self.sizes)])
        """Where each variable's states begin in a flat array."""

    def span(self, name: str) -> slice:
        number = self.number[name]
        return slice(int(self.starts[number]), int(self.starts[number + 1]))

    def _add(self, node: AnyNode) -> None:
        number, parents = self.number[node.name], tuple(self.number[p] for p in node.parents)
        if isinstance(node, Utility):
            scaled = (node.table - node.table.min()) / (np.ptp(node.table) or 1.0)
            table = np.stack([1.0 - scaled, scaled], axis=-1)
        elif isinstance(node, Decision):
            table = _uniform(len(node.states))
        elif isinstance(node.table, Gate):
            table, parents = self._add_chain(node.name, node.table, parents)
        else:
            table = node.table
        if not parents:
            self.root_priors[node.name] = table
            if table.min() < RARE:
                table = _uniform(len(table))
        self.tables[number], self.parents[number] = table, parents
        self.order.append(number)

    def _add_chain(
        self, name: str, gate: Gate, parents: tuple[int, ...]
    ) -> tuple[Floats, tuple[int, ...]]:
        """Add all but the last stage, and return that one's table and parents."""
        chain = []
        table = gate.leak
        inputs: tuple[int, ...] = ()
        for parent, stage in zip(parents, gate.stages(), strict=True):
            chain.append(len(self.tables))
            self.tables.append(table)
            self.parents.append(inputs)
            table, inputs = stage, (chain[-1], parent)
        self.order += chain
        self.chains[name] = [*chain, self.number[name]]
        return table, inputs


def _uniform(size: int) -> Floats:
    return np.full(size, 1.0 / size)
