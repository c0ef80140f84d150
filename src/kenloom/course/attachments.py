"""The `networks` section of course.yaml: Bayesian networks, and the events bound to their nodes."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from pydantic import Field, model_validator

from kenloom import bayes
from kenloom.bayes.nodes import AnyNode, NodeError
from kenloom.bayes.probabilities import finite
from kenloom.compiled import Floats
from kenloom.course.bindings import Binding, read_bindings
from kenloom.course.bugs import Misconceptions
from kenloom.course.fields import Fields, Reading
from kenloom.course.settings import Names, Settings, Share
from kenloom.course.solution_graphs import Problem
from kenloom.course.source import Node
from kenloom.errors import KenloomError, unknown
from kenloom.language import tr

MOST_CAUSES = 256
"""The combinations of its parents' states that a node bound with `each` may have."""
_FIELDS = ("file", "nodes", "problems", "evidence", "carry", "concepts", "misconceptions")


class _Written(Settings):
    states: Names = ()
    actions: Names = ()
    parents: Names = ()
    table: list[Any] = Field(default_factory=list)
    utility: list[Any] = Field(default_factory=list)
    noisy_and: list[Share] = Field(default_factory=list)
    noisy_or: list[Share] = Field(default_factory=list)
    leak: Share = 0.0

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        kinds = ("table", "noisy_and", "noisy_or", "actions", "utility")
        if sum(bool(getattr(self, kind)) for kind in kinds) != 1:
            raise ValueError(tr("give exactly one of {names}", names=", ".join(kinds)))
        return self

    def node(self, name: str, sizes: Mapping[str, int]) -> AnyNode:
        if self.actions:
            return bayes.Decision(name, self.actions)
        if self.noisy_and or self.noisy_or:
            gate = bayes.noisy_and if self.noisy_and else bayes.noisy_or
            strengths = self.noisy_and or self.noisy_or
            return bayes.Node(name, self.states, gate(strengths, self.leak), self.parents)
        numbers = finite(self.table or self.utility, tr("The numbers of {name!r}", name=name))
        shape = [sizes.get(parent, 0) for parent in self.parents]
        shape += [len(self.states)] if self.table else []
        # Rows may be listed flat or nested by parent. Any other shape is refused by the network.
        in_rows = numbers.shape[-1:] == tuple(shape[-1:]) or (self.utility and numbers.ndim == 1)
        if numbers.size == math.prod(shape) and in_rows:
            numbers = numbers.reshape(shape)
        if self.utility:
            return bayes.Utility(name, numbers, self.parents)
        return bayes.Node(name, self.states, numbers, self.parents)


class Meaning(NamedTuple):
    """The states of a node in which a learner has a concept or a misconception."""

    node: str
    states: tuple[str, ...]


class Repeated(NamedTuple):
    """A node of which every finding is a new copy, with the same parents."""

    cause: str
    """A hidden node with a state for each combination of the parents' states. The copies'
    likelihoods multiply into evidence on it, so the network need not grow."""
    table: Floats
    """P(node | cause), by (cause, node)."""


@dataclass(frozen=True, eq=False)
class Attachment:
    network: bayes.Network
    evidence: Mapping[str, Binding]
    """By node."""
    carry: Mapping[str, str]
    """For a root, the node whose posterior is its prior at the next step."""
    repeated: Mapping[str, Repeated]
    concepts: Mapping[str, Meaning]
    misconceptions: Mapping[str, Meaning]

    @cached_property
    def decisions(self) -> dict[str, tuple[str, ...]]:
        """The actions of each."""
        nodes = self.network.nodes.values()
        return {node.name: node.states for node in nodes if isinstance(node, bayes.Decision)}

    @cached_property
    def digest(self) -> str:
        """It changes with anything that could change a posterior or its meaning."""
        digest = sha256(
            repr((self.evidence, self.carry, self.concepts, self.misconceptions)).encode()
        )
        for node in self.network.nodes.values():
            digest.update(repr(node).encode())
            table = getattr(node, "table", np.empty(0))
            for array in (
                (table.leak, *table.stages()) if isinstance(table, bayes.Gate) else [table]
            ):
                digest.update(array.tobytes())
        return digest.hexdigest()

    @cached_property
    def inferred(self) -> bayes.Network:
        """The network with its hidden causes."""
        network, causes = self.network, []
        for name, (cause, table) in self.repeated.items():
            parents, count = network.nodes[name].parents, len(table)
            picks = np.eye(count).reshape(*(len(network.states[p]) for p in parents), count)
            causes.append(bayes.Node(cause, map(str, range(count)), picks, parents))
        return bayes.Network([*network.nodes.values(), *causes]) if causes else network


def read_attachments(
    reading: Reading, node: Node, folder: Path | None, bugs: Misconceptions, wholes: set[str]
) -> dict[str, Attachment]:
    attachments, taken = {}, set[tuple[str, str]]()
    for name, written in reading.mapping(node, "`networks`").items():
        fields = Fields(reading, written, tr("network {name!r}", name=name), _FIELDS)
        if network := _network(fields, folder):
            bindings = read_bindings(fields, network, bugs)
            attachments[name] = attached = Attachment(
                network,
                bindings,
                _carried(fields, network),
                _repeated(fields, network, bindings),
                _meanings(fields, network, "concept", taken),
                _meanings(fields, network, "misconception", taken),
            )
            for whole in wholes & attached.concepts.keys():
                message = tr(
                    "{whole!r} follows from its parts. Let nodes stand for those.", whole=whole
                )
                reading.error(written.at("concepts", whole), message)
    return attachments


def _network(fields: Fields, folder: Path | None) -> bayes.Network | None:
    reading, nodes, problems_before = fields.reading, {}, len(fields.reading.problems)
    if "file" in fields.given and (file := reading.file(fields.given["file"], folder)):
        try:
            nodes = dict(bayes.load_network(file).nodes)
        except KenloomError as error:
            reading.error(fields.given["file"], error.message)
    places = reading.mapping(fields.given.get("nodes"), "`nodes`")
    read = {
        name: _Written.read(reading, place, tr("node {name!r}", name=name))
        for name, place in places.items()
    }
    written = {name: each for name, each in read.items() if each}
    sizes = {name: len(getattr(node, "states", ())) for name, node in nodes.items()}
    sizes |= {name: len(each.states or each.actions) for name, each in written.items()}
    for name, each in written.items():
        try:
            nodes[name] = each.node(name, sizes)
        except KenloomError as error:
            reading.error(places[name], error.message)
    for name, place in reading.mapping(fields.given.get("problems"), "`problems`").items():
        problem = Problem.read(reading, place, tr("problem {name!r}", name=name))
        if problem and len(reading.problems) == problems_before:
            try:
                nodes |= (made := problem.nodes(nodes))
                places = places | dict.fromkeys(made, place)
            except KenloomError as error:
                reading.error(place, error.message)
    if len(reading.problems) == problems_before:
        try:
            return bayes.Network(nodes.values())
        except KenloomError as error:
            culprit = error.node if isinstance(error, NodeError) else ""
            reading.error(places.get(culprit, fields.node), error.message)
    return None


def _repeated(
    fields: Fields, network: bayes.Network, bindings: Mapping[str, Binding]
) -> dict[str, Repeated]:
    repeated = {}
    for name in (name for name, binding in bindings.items() if binding.each):
        node, fault = network.nodes[name], ""
        if "carry" in fields.given:
            fault = tr("With `carry` every event counts already, so leave `each` out.")
        elif not node.parents or any(
            isinstance(network.nodes[parent], bayes.Decision) for parent in node.parents
        ):
            fault = tr("For `each`, {name!r} needs parents, none of them a decision.", name=name)
        elif math.prod(node.table.shape[:-1]) > MOST_CAUSES:  # type: ignore[union-attr]
            fault = tr(
                "For `each`, the parents of {name!r} may combine in {most_causes} ways.",
                name=name,
                most_causes=MOST_CAUSES,
            )
        if fault:
            fields.reading.error(fields.node.at("evidence", name), fault)
        elif isinstance(node, bayes.Node):
            table = node.table.full_table() if isinstance(node.table, bayes.Gate) else node.table
            repeated[name] = Repeated(f" {name}", table.reshape(-1, len(node.states)))
    return repeated


def _meanings(
    fields: Fields, network: bayes.Network, noun: str, taken: set[tuple[str, str]]
) -> dict[str, Meaning]:
    """`taken` has what other networks stand for, since there is one belief about each."""
    reading, meanings = fields.reading, {}
    chance_nodes = [name for name, node in network.nodes.items() if isinstance(node, bayes.Node)]
    for name, place in reading.mapping(fields.given.get(f"{noun}s"), f"`{noun}s`").items():
        if not reading.exists(noun, name, place):
            continue
        if not isinstance(place.value, dict) or len(place.value) != 1:
            reading.error(
                place, tr("Write `{name}: {{Node: state}}`, or a list of states.", name=name)
            )
            continue
        (node,) = place.value
        entries = Fields(reading, place, repr(name), [node]).entries(node)
        states = tuple(dict.fromkeys(reading.text(entry, tr("a state")) for entry in entries))
        if node not in chance_nodes:
            reading.error(place, unknown(tr("chance node"), node, chance_nodes).message)
        elif missing := [state for state in states or [""] if state not in network.states[node]]:
            reading.error(place, unknown(tr("state"), missing[0], network.states[node]).message)
        elif (noun, name) in taken:
            reading.error(
                place, tr("A node of another network already stands for {name!r}.", name=name)
            )
        else:
            taken.add((noun, name))
            meanings[name] = Meaning(node, states)
    return meanings


def _carried(fields: Fields, network: bayes.Network) -> dict[str, str]:
    reading, carried, states = fields.reading, {}, network.states
    for root, place in reading.mapping(fields.given.get("carry"), "`carry`").items():
        source = carried[root] = reading.text(place, tr("a node"))
        if missing := [name for name in (root, source) if name not in states]:
            reading.error(place, unknown(tr("node"), missing[0], states).message)
        elif network.nodes[root].parents:
            reading.error(
                place,
                tr("Only a node without parents can be carried into, not {root!r}.", root=root),
            )
        elif states[root] != states[source]:
            reading.error(
                place,
                tr(
                    "{root!r} and {source!r} need the same states, in one order.",
                    root=root,
                    source=source,
                ),
            )
    return carried
