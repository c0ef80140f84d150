"""One learner's attached networks: events set nodes, and nodes give concepts and misconceptions."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

import numpy as np

from kenloom.attached.beliefs import Finding, Findings, NetworkBeliefs
from kenloom.attached.estimates import NO_NODE, with_nodes
from kenloom.attached.findings import broken_constraints, finding, reached
from kenloom.attached.means import Mean
from kenloom.compiled import Floats
from kenloom.course.content import Course
from kenloom.errors import KenloomError
from kenloom.events import Answer, Assessment, Event, Observation, Reading
from kenloom.models.layout import layout_of, once_each
from kenloom.models.protocol import NO_SOURCE, Estimate

if TYPE_CHECKING:
    from kenloom.course.attachments import Meaning
    from kenloom.course.bindings import Binding

Subject = tuple[str, str]
"""What an event is about: "items", "pages" or "concepts", and an id."""
Bindings = dict[str, "Binding"]


class Networks(dict[str, NetworkBeliefs]):
    """By the name that course.yaml gives each network."""

    def __init__(self, course: Course) -> None:
        super().__init__(_before_any_event(course))
        self._course = course
        self._counts: Counter[tuple[str, str]] = Counter()
        self._means: dict[tuple[str, str], Mean] = {}
        self._rated: set[str] = set()
        """The concepts that a teacher has rated."""
        self.feedback_on: str | None = None
        """Of the constraints that the latest answer broke, the one most worth explaining."""

    def apply(self, event: Event) -> None:
        if not self:
            return
        if isinstance(event, Answer):
            self.feedback_on = None
        elif isinstance(event, Assessment) and event.by == "teacher":
            known = event.concept in self._course.concepts
            self._rated.update(self._course.graph.within([event.concept]) if known else ())
        # A network may have been edited since. Skip what it cannot take, or replay would fail.
        if isinstance(event, Observation) and event.network in self:
            with suppress(KenloomError):
                self[event.network] = self[event.network].after({**event.findings})
        for name, bindings in _bound_nodes(self._course).get(_subject(event), {}).items():
            with suppress(KenloomError):
                if findings := self._findings(name, bindings, event):
                    self[name] = self[name].after(findings)

    def masteries(self) -> Floats:
        """By the layout's concepts: the posterior of the node that stands for each, or NO_NODE.

        A teacher's rating cannot set a node, so the model keeps each concept that was rated.
        """
        number = layout_of(self._course).concept_number
        posteriors = np.full(len(number), NO_NODE)
        for name, attachment in self._course.networks.items():
            for concept in attachment.concepts.keys() - self._rated:
                posteriors[number[concept]] = self._chance(name, attachment.concepts[concept])
        return posteriors

    def revised(self, estimate: Estimate) -> Estimate:
        """The model's estimate, with each node that stands for a concept in the model's place."""
        if not self:
            return estimate
        posteriors, layout = self.masteries(), layout_of(self._course)
        mastery, unfaded = with_nodes(estimate.mastery, estimate.unfaded, posteriors, layout)
        source = np.where(posteriors == NO_NODE, estimate.source, NO_SOURCE)
        return estimate._replace(mastery=mastery, unfaded=unfaded, source=source)

    def misconceptions(self) -> dict[str, float]:
        """The chance of each that a node stands for."""
        return {
            bug: self._chance(name, meaning)
            for name, attachment in self._course.networks.items()
            for bug, meaning in attachment.misconceptions.items()
        }

    def _chance(self, network: str, meaning: "Meaning") -> float:
        posterior = self[network][meaning.node]
        return min(1.0, sum(posterior[state] for state in meaning.states))

    def _findings(self, name: str, bindings: Bindings, event: Event) -> Findings:
        found: Findings = {}
        for node, binding in bindings.items():
            if not binding.constraint and (state := self._finding((name, node), binding, event)):
                found[node] = state
        constraints = {node: each for node, each in bindings.items() if each.constraint}
        if constraints and isinstance(event, Answer):
            found |= self._outcomes(name, constraints, event, found)
        return found

    def _finding(self, node: tuple[str, str], binding: "Binding", event: Event) -> Finding | None:
        if binding.count:
            self._counts[node] += 1
            return reached(binding.count, self._counts[node])
        if binding.mean:
            if node not in self._means:
                self._means[node] = Mean(binding.mean, binding.window)
            return reached(binding.thresholds, self._means[node].add(event))
        return finding(binding, event)

    def _outcomes(self, name: str, bindings: Bindings, answer: Answer, rest: Findings) -> Findings:
        """As in CAPIT, a node has the outcome of the last try to which it was relevant."""
        if (broken := broken_constraints(self._course, answer)) is None:
            return {}
        found: Findings = {}
        violated: dict[str, str] = {}
        for node, binding in bindings.items():
            if broken.get(binding.constraint):
                found[node], violated[binding.constraint] = "violated", node
            elif binding.constraint in broken:
                found[node] = "satisfied"
            elif node not in self[name].findings:
                found[node] = "not-relevant"
        if violated:
            self.feedback_on = self._most_useful(name, rest | found, violated)
            found[violated[self.feedback_on]] = "violated-with-feedback"
        return found

    def _most_useful(self, name: str, findings: Findings, violated: Mapping[str, str]) -> str:
        """The constraint to explain: by a decision whose actions are constraints, or the first."""
        for decision, actions in self._course.networks[name].decisions.items():
            if len(violated) > 1 and not violated.keys().isdisjoint(actions):
                utilities = self[name].after(findings).decide(decision).utilities
                return max(violated, key=lambda each: utilities.get(each, float("-inf")))
        return next(iter(violated))


@once_each
def _before_any_event(course: Course) -> dict[str, NetworkBeliefs]:
    return {name: NetworkBeliefs(each, {}, {}, {}) for name, each in course.networks.items()}


@once_each
def _bound_nodes(course: Course) -> dict[Subject | None, dict[str, Bindings]]:
    """By subject and then by network."""
    bound: dict[Subject | None, dict[str, Bindings]] = {}
    for name, attachment in course.networks.items():
        for node, binding in attachment.evidence.items():
            # Retired items are among `all`, since the answers to them still count.
            defined = course.counted_items if binding.items else getattr(course, binding.source)
            for each in binding.subjects(defined):
                bound.setdefault((binding.source, each), {}).setdefault(name, {})[node] = binding
    return bound


def _subject(event: Event) -> Subject | None:
    if isinstance(event, Answer):
        return "items", event.item
    if isinstance(event, Reading):
        return "pages", event.page
    return ("concepts", event.concept) if isinstance(event, Assessment) else None
