"""The whole learner at one moment: as conditions read it, and as a `Profile`."""

from bisect import bisect_right
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from kenloom.attached import Networks
from kenloom.compiled import Floats
from kenloom.events import CONTEXT, GRADES
from kenloom.knowledge.beliefs import Beliefs
from kenloom.models.layout import layout_of
from kenloom.profile.rules import WHOLE_LEARNER
from kenloom.profile.state import ProfileState
from kenloom.results import AssumedGoal, Profile

# The share of concepts known from which a learner is a beginner, advanced and an expert.
LEVELS_FROM = (0.15, 0.5, 0.85)


@dataclass
class LearnerFacts:
    """Works out only what is asked for. Use it before the next event is applied."""

    state: ProfileState
    networks: Networks
    believe: Callable[[float], Beliefs]
    at: float
    pinned: Mapping[str, str]
    """A level or a context to take in place of the learner's own."""

    def __call__(self, name: str, *arguments: str) -> Any:
        state = self.state
        if name in state.course.attributes:
            aspect = arguments[0] if arguments else WHOLE_LEARNER
            return state.overlays[name].weight(aspect, self.at)
        if name in CONTEXT:
            return self.pinned.get(name, state.context[name])
        return _FACTS[name](self, *arguments)

    @cached_property
    def beliefs(self) -> Beliefs:
        return self.believe(self.at)

    @cached_property
    def progress(self) -> float:
        """A whole is only the sum of its parts, and so is not counted."""
        known = self.beliefs.known[np.diff(self.beliefs.layout.parts.starts) == 0]
        return float(known.mean()) if len(known) else 0.0

    @property
    def level(self) -> str:
        return self.pinned.get("level") or GRADES[bisect_right(LEVELS_FROM, self.progress)]

    @property
    def interests(self) -> Floats:
        """By the layout's concepts."""
        return self.state.interests.spread(self.at)

    @cached_property
    def goal(self) -> AssumedGoal | None:
        return self.state.goals.assumed(self.beliefs, self.at)

    @cached_property
    def goals(self) -> dict[str, float]:
        return self.state.goals.probabilities(self.beliefs, self.at)

    def holds(self, text: str) -> bool:
        """One of the pages' conditions. Any other never holds."""
        condition = self.state.course.conditions.get(text)
        return condition is not None and bool(condition(self))

    def feedback(self, score: float) -> list[str]:
        def look_up(name: str, *arguments: str) -> Any:
            return score if name == "score" else self(name, *arguments)

        return [each.text for each in self.state.course.feedback if each.condition(look_up)]

    def profile(self) -> Profile:
        state, course = self.state, self.state.course
        stereotyping = state.stereotyping
        interests = zip(self.beliefs.layout.concepts, self.interests.tolist(), strict=True)
        statuses = self.beliefs.statuses()
        counted = [concept for concept in statuses if not course.graph.parts[concept]]
        unknown = [concept for concept in counted if statuses[concept] != "known"]
        return Profile(
            known=len(counted) - len(unknown),
            learning=sum(bool(self.beliefs.observed(concept).answers) for concept in unknown),
            due=int(self.beliefs.due.sum()),
            progress=self.progress,
            level=self.level,
            interests=dict(sorted((i for i in interests if i[1]), key=lambda i: -i[1])),
            goals=self.goals,
            goal=self.goal,
            introduced=stereotyping.background is not None,
            answers={question: option.id for question, option in stereotyping.options.items()},
            stereotypes=stereotyping.probabilities(),
            stereotype=stereotyping.likeliest(),
            navigation=state.navigation,
            **{name: self(name) for name in CONTEXT},
            attributes={
                name: {c: self(name, c) for c in course.concepts}
                if shape.per_concept
                else self(name)
                for name, shape in course.attributes.items()
            },
        )


def _pursues(facts: LearnerFacts, name: str) -> bool:
    return facts.goal is not None and facts.goal.name in facts.state.course.goals[name].family


def _said(facts: LearnerFacts, question: str) -> str:
    option = facts.state.stereotyping.options.get(question)
    return option.id if option else ""


def _number(facts: LearnerFacts, concept: str) -> int:
    return layout_of(facts.state.course).concept_number[concept]


_FACTS: dict[str, Callable[..., Any]] = {
    "known": lambda facts, concept: facts.beliefs.status(concept) == "known",
    "ready": lambda facts, concept: facts.beliefs.status(concept) == "ready",
    "due": lambda facts, concept: bool(facts.beliefs.due[_number(facts, concept)]),
    "mastery": lambda facts, concept: float(facts.beliefs.mastery[_number(facts, concept)]),
    "certainty": lambda facts, concept: facts.beliefs[concept].certainty,
    "interest": lambda facts, concept: float(facts.interests[_number(facts, concept)]),
    "read": lambda facts, page: page in facts.state.read,
    "level": lambda facts: facts.level,
    "progress": lambda facts: facts.progress,
    "goal": _pursues,
    "goal_chance": lambda facts, name: facts.goals[name],
    "stereotype": lambda facts, name: facts.state.stereotyping.likeliest() == name,
    "stereotype_chance": lambda facts, name: facts.state.stereotyping.probabilities()[name],
    "said": _said,
    "navigation": lambda facts: facts.state.navigation,
    "misconception": lambda facts, name: facts.state.bugs.status(name) == "diagnosed",
    "chance": lambda facts, network, node, state: facts.networks[network][node][state],
    "best_action": lambda facts, network, node: facts.networks[network].decide(node).action,
}
