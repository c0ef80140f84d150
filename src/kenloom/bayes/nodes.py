"""The three kinds of node, and the checks that make a set of them a network."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from math import prod

from numpy.typing import ArrayLike

from kenloom.bayes.gates import Gate
from kenloom.bayes.probabilities import distributions, finite
from kenloom.compiled import Floats
from kenloom.errors import KenloomError, did_you_mean
from kenloom.language import sentences, tr


class NodeError(KenloomError):
    """A fault that a reader of files can trace to the line of one node."""

    def __init__(self, node: str, message: str) -> None:
        super().__init__(message)
        self.node = node


class Node:
    """A chance node. `table` is P(node | parents), by (*parents, node), or a gate."""

    def __init__(
        self, name: str, states: Iterable[str], table: ArrayLike | Gate, parents: Iterable[str] = ()
    ) -> None:
        self.name = name
        self.states = _names(states, name, "states", required=True)
        self.parents = _names(parents, name, "parents")
        self.table: Floats | Gate = (
            table if isinstance(table, Gate) else distributions(table, probabilities_of(name))
        )

    def __repr__(self) -> str:
        return f"Node({self.name!r}, states={self.states}, parents={self.parents})"


class Decision:
    """A choice among actions, made once the evidence is in."""

    parents: tuple[str, ...] = ()

    def __init__(self, name: str, actions: Iterable[str]) -> None:
        self.name = name
        self.states = _names(actions, name, "actions", required=True)

    def __repr__(self) -> str:
        return f"Decision({self.name!r}, {self.states})"


class Utility:
    """What an outcome is worth, by (*parents). A network's utilities add up."""

    def __init__(self, name: str, table: ArrayLike, parents: Iterable[str]) -> None:
        self.name = name
        self.parents = _names(parents, name, "parents", required=True)
        self.table = finite(table, tr("The utilities of {node!r}", node=name))

    def __repr__(self) -> str:
        return f"Utility({self.name!r}, parents={self.parents})"


AnyNode = Node | Decision | Utility


def _names(
    given: Iterable[str], node: str, field: str, *, required: bool = False
) -> tuple[str, ...]:
    names = tuple(given) if isinstance(given, Iterable) else (given,)
    if isinstance(given, str) or not all(isinstance(name, str) for name in (node, *names)):
        raise NodeError(node, f"{node!r} needs a text name, and a list of names as its {field}.")
    if required and not names:
        raise NodeError(node, tr("{node!r} has no `{field}`.", node=node, field=field))
    if len(set(names)) < len(names):
        problem = tr(
            "{node!r} has {name!r} twice among its `{field}`.",
            node=node,
            name=_commonest(names),
            field=field,
        )
        raise NodeError(node, problem)
    return names


def probabilities_of(node: str) -> str:
    return tr("The probabilities of {node!r}", node=node)


def _commonest(names: Iterable[str]) -> str:
    return Counter(names).most_common(1)[0][0]


def by_name(nodes: Sequence[AnyNode]) -> dict[str, AnyNode]:
    """The nodes in their given order, once every table is seen to fit its parents."""
    for node in nodes:
        if not isinstance(node, AnyNode):
            raise KenloomError(f"A network is made of Node, Decision and Utility, not {node!r}.")
    named = {node.name: node for node in nodes}
    if not named:
        raise KenloomError(tr("A network needs at least one node."))
    if len(named) < len(nodes):
        repeated = _commonest(node.name for node in nodes)
        raise KenloomError(tr("Two nodes are named {name!r}.", name=repeated))
    sizes = {node.name: len(node.states) for node in nodes if not isinstance(node, Utility)}
    for node in nodes:
        if not isinstance(node, Decision):
            _check_table(node, sizes)
    return named


def _check_table(node: Node | Utility, sizes: Mapping[str, int]) -> None:
    for parent in node.parents:
        if parent not in sizes:
            problem = tr(
                "{node!r} has the parent {parent!r}, which is not a chance or decision node.",
                node=node.name,
                parent=parent,
            )
            raise NodeError(node.name, sentences(problem, did_you_mean(parent, sizes), between=""))
    axes = (*node.parents, node.name) if isinstance(node, Node) else node.parents
    shape = tuple(sizes[axis] for axis in axes)
    if node.table.shape != shape:
        raise NodeError(
            node.name,
            tr(
                "The table of {node!r} has the shape {given}. It needs {needed}, "
                "which is {count:,} numbers on the axes {axes}.",
                node=node.name,
                given=node.table.shape,
                needed=shape,
                count=prod(shape),
                axes=", ".join(axes),
            ),
        )


def parents_first(parents: Mapping[str, Iterable[str]]) -> list[str]:
    try:
        return list(TopologicalSorter(parents).static_order())
    except CycleError as error:
        cycle = error.args[1]
        problem = tr("The arcs form a cycle: {cycle}.", cycle=" -> ".join(cycle))
        raise NodeError(cycle[0], problem) from None
