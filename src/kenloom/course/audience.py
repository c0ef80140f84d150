"""What a course says of its learners: goals, stereotypes, rules and misconceptions."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from kenloom.conditions import Expression

DEVICES = ("phone", "tablet", "desktop")
NAVIGATIONS = ("free", "guided")


@dataclass(frozen=True, slots=True)
class CatalogueGoal:
    id: str
    title: str
    concepts: tuple[str, ...]
    """Its own and those of its subgoals."""
    description: str = ""
    subgoals: tuple[str, ...] = ()
    prior: float = 1.0
    family: tuple[str, ...] = ()
    """Itself and its subgoals, at any depth."""


@dataclass(frozen=True, slots=True)
class Stereotype:
    id: str
    title: str
    description: str = ""
    prior: float = 1.0
    knows: Mapping[str, float] = field(default_factory=dict)
    likes: Mapping[str, float] = field(default_factory=dict)
    goal: str = ""
    navigation: str = ""


@dataclass(frozen=True, slots=True)
class Option:
    id: str
    text: str
    suggests: Mapping[str, float] = field(default_factory=dict)
    """By stereotype, the likelihood of this answer against that from one not named."""
    likes: Mapping[str, float] = field(default_factory=dict)
    goal: str = ""
    navigation: str = ""


@dataclass(frozen=True, slots=True)
class QuestionnaireEntry:
    id: str
    ask: str
    options: Mapping[str, Option]


@dataclass(frozen=True, slots=True)
class Attribute:
    per_concept: bool = False
    start: float = 0.0
    lowest: float = -math.inf
    highest: float = math.inf
    half_life: float = math.inf
    """In days."""


@dataclass(frozen=True, slots=True)
class Effect:
    attribute: str
    amount: Expression
    adds: bool
    """If not, the amount is the new value."""


@dataclass(frozen=True, slots=True)
class Rule:
    on: str
    effects: tuple[Effect, ...]
    about: tuple[str, ...] = ()
    condition: Expression | None = None
    along: str = ""


@dataclass(frozen=True, slots=True)
class Feedback:
    condition: Expression
    text: str


@dataclass(frozen=True, slots=True)
class Misconception:
    id: str
    title: str
    concepts: tuple[str, ...]
    feedback: str
    page: str | None = None
    prior: float = 0.1
    relevant: Expression | None = None
    satisfied: Expression | None = None


@dataclass(frozen=True, slots=True)
class BuggyAnswer:
    """What one misconception, or two together, lead to on an item."""

    misconceptions: frozenset[str]
    answer: str
