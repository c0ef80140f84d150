"""A network's `problems`: each one's solution graph, made into nodes as in Andes."""

from collections.abc import Iterator, Mapping

import numpy as np
from pydantic import Field

from kenloom import bayes
from kenloom.bayes.nodes import AnyNode
from kenloom.course.settings import Names, Settings, Share
from kenloom.errors import KenloomError, unknown
from kenloom.language import tr

TRUTH = ("no", "yes")


class Step(Settings):
    """One application of a rule."""

    rule: str
    context: str = ""
    """The name of its context rule. Steps that give the same name share it."""
    needs: Names = ()
    """Facts and goals."""
    strategy: dict[str, str] = Field(default_factory=dict)
    """The state of a strategy node in which this step is taken."""
    gives: Names


class Problem(Settings):
    given: Names = ()
    """The facts and goals that the problem states."""
    steps: dict[str, Step]
    noticed: Share = 0.95
    """The chance that a learner has taken in something given."""
    transfer: Share = 0.2
    """The chance that one who lacks a rule can use it in this context all the same."""
    slip: Share = 0.05
    guess: Share = 0.1

    def nodes(self, others: Mapping[str, AnyNode]) -> dict[str, AnyNode]:
        """`others` has the rules and strategies, which every problem shares."""
        made: dict[str, AnyNode] = {}
        for node in self._nodes(others):
            if node.name in made or node.name in others:
                raise KenloomError(tr("Two nodes are named {name!r}.", name=node.name))
            made[node.name] = node
        return made

    def _nodes(self, others: Mapping[str, AnyNode]) -> Iterator[bayes.Node]:
        for name in self.given:
            yield bayes.Node(name, TRUTH, [1.0 - self.noticed, self.noticed])
        contexts: dict[str, str] = {}
        sources: dict[str, list[str]] = {}
        for name, step in self.steps.items():
            if _states(tr("rule node"), step.rule, others) != TRUTH:
                raise KenloomError(
                    tr("The rule {rule!r} needs the states [no, yes].", rule=step.rule)
                )
            context = step.context or f"{name}Context"
            if context not in contexts and context not in others:
                table = [[1.0 - self.transfer, self.transfer], [0.0, 1.0]]
                yield bayes.Node(context, TRUTH, table, [step.rule])
            if contexts.setdefault(context, step.rule) != step.rule:
                raise KenloomError(
                    tr("{context!r} cannot be a context of two rules.", context=context)
                )
            yield self._application(name, step, context, others)
            for fact in step.gives:
                sources.setdefault(fact, []).append(name)
        for fact, steps in sources.items():
            gate = bayes.noisy_or([1.0 - self.slip] * len(steps), self.guess)
            yield bayes.Node(fact, TRUTH, gate, steps)

    def _application(
        self, name: str, step: Step, context: str, others: Mapping[str, AnyNode]
    ) -> bayes.Node:
        """It takes the rule in this context, all that the step needs, and its strategy."""
        links = [np.eye(2)] * (1 + len(step.needs))
        for strategy, chosen in step.strategy.items():
            if chosen not in (states := _states(tr("strategy node"), strategy, others)):
                raise unknown(tr("state"), chosen, states)
            links.append(np.eye(2)[[int(state == chosen) for state in states]])
        gate = bayes.NoisyMin(links, [self.slip, 1.0 - self.slip])
        return bayes.Node(name, TRUTH, gate, [context, *step.needs, *step.strategy])


def _states(noun: str, name: str, nodes: Mapping[str, AnyNode]) -> tuple[str, ...]:
    if not isinstance(node := nodes.get(name), bayes.Node):
        raise unknown(noun, name, nodes)
    return node.states
