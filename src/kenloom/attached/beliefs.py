"""One network's posteriors, given the findings so far."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from kenloom.compiled import Floats
from kenloom.errors import unknown

if TYPE_CHECKING:
    from kenloom.bayes import Choice
    from kenloom.course.attachments import Attachment

Finding = str | dict[str, float]
Findings = dict[str, Finding]
Repeats = Mapping[str, tuple[Floats, ...]]
"""For a node bound with `each`: terms of log P(its findings | its parents' states)."""


class NetworkBeliefs(Mapping[str, dict[str, float]]):
    """`beliefs[node][state]` is a posterior. Later events do not change it."""

    def __init__(
        self,
        attachment: "Attachment",
        findings: Findings,
        priors: Mapping[str, Floats],
        repeats: Repeats,
    ) -> None:
        self._attachment, self._states = attachment, attachment.network.states
        self.findings, self._priors, self._repeats = findings, priors, repeats
        self._repeated = {
            attachment.repeated[node].cause: _likelihood(terms) for node, terms in repeats.items()
        }
        self._posteriors = attachment.inferred.posteriors({**findings, **self._repeated}, priors)

    def __getitem__(self, node: str) -> dict[str, float]:
        if node not in self:
            raise unknown("node", node, self)
        return dict(zip(self._states[node], self._posteriors[node].tolist(), strict=True))

    def __contains__(self, node: object) -> bool:
        return node in self._states

    def __iter__(self) -> Iterator[str]:
        return iter(self._states)

    def __len__(self) -> int:
        return len(self._states)

    def __repr__(self) -> str:
        return f"<NetworkBeliefs of {len(self)} nodes, given {self.findings}>"

    def __deepcopy__(self, memo: Any) -> Self:
        return self

    def decide(self, decision: str) -> "Choice":
        """The action with the highest expected utility, for the step to come."""
        findings, priors = self._next_step
        evidence = {**findings, **self._repeated, decision: None}
        return self._attachment.inferred.decide(decision, evidence, priors)

    def after(self, new: Findings) -> "NetworkBeliefs":
        attachment, (findings, priors) = self._attachment, self._next_step
        findings, repeats = dict(findings), dict(self._repeats)
        for node, finding in new.items():
            if node in attachment.repeated:
                repeats[node] = self._with_repeat(node, finding)
            else:
                findings[node] = finding
        return NetworkBeliefs(attachment, findings, priors, repeats)

    def _with_repeat(self, node: str, finding: Finding) -> tuple[Floats, ...]:
        network = self._attachment.network
        weights = network.likelihoods({node: finding})[network.spans[node]]
        with np.errstate(divide="ignore"):
            term = np.log(self._attachment.repeated[node].table @ weights)
        terms = (*self._repeats.get(node, ()), term)
        window = self._attachment.evidence[node].window
        return terms[-window:] if window else (np.sum(terms, axis=0),)

    @cached_property
    def _next_step(self) -> tuple[Findings, Mapping[str, Floats]]:
        """A network that carries starts each step afresh. Any other keeps its latest findings."""
        carry = self._attachment.carry
        if not carry or not self.findings:
            return self.findings, self._priors
        return {}, {root: self._posteriors[source] for root, source in carry.items()}


def _likelihood(terms: tuple[Floats, ...]) -> Floats:
    """Scaled so that the greatest is 1, or thousands of findings would round to 0."""
    total = np.sum(terms, axis=0)
    return np.exp(total - total.max()) if total.max() > -np.inf else np.zeros(len(total))
