"""What a course holds. Text is Markdown unless it is a title or an id."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kenloom.conditions import Expression
from kenloom.course.audience import (
    Attribute,
    CatalogueGoal,
    Feedback,
    Misconception,
    QuestionnaireEntry,
    Rule,
    Stereotype,
)
from kenloom.course.bugs import shown_by
from kenloom.course.generators import make_task
from kenloom.course.graph import Graph, Links, graph_of
from kenloom.course.item import DEFAULT_DIFFICULTY as DEFAULT_DIFFICULTY
from kenloom.course.item import Hint as Hint
from kenloom.course.item import Item as Item
from kenloom.course.variables import Values
from kenloom.course.varying import drawn_task, task_with
from kenloom.errors import KenloomError, unknown
from kenloom.grading.code import CodeKey
from kenloom.grading.key import Result
from kenloom.language import tr

if TYPE_CHECKING:
    from kenloom.course.attachments import Attachment


def readable(name: str) -> str:
    """A title for an id: `place-value` gives "Place value", and a code like K.G.B.4 stays."""
    if "." in name or not any(pair.islower() for pair in re.findall(r"(?=([^\W\d_]{2}))", name)):
        return name
    if re.fullmatch(r"\w+[-_]\S*([a-z\d][A-Z]|[A-Z]{2}[a-z]|\d[a-z]+\d)\S*", name):
        return name  # A generated id, such as x_aPBzD28.
    words = name if " " in name else re.sub(r"[-_]+", " ", name).strip()
    return words[0].upper() + words[1:] if words.partition(" ")[0].islower() else words


@dataclass(frozen=True, slots=True)
class Concept:
    id: str
    title: str
    description: str = ""
    requires: tuple[str, ...] = ()
    part_of: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Page:
    id: str
    title: str
    body: str
    teaches: tuple[str, ...] = ()
    mentions: tuple[str, ...] = ()
    related: tuple[str, ...] = ()
    """Ids of other pages."""


@dataclass(frozen=True, slots=True)
class Project:
    id: str
    title: str
    concepts: Mapping[str, float]
    """Each concept's relevance in per cent, scaled to sum to 100."""
    body: str = ""
    code: CodeKey | None = None
    """Its tests and model program, if it is checked by running."""
    solution: str = ""
    """For after a hand-in."""

    @property
    def untested(self) -> list[str]:
        """The concepts that only a teacher can judge."""
        tested = {name for test in (self.code.tests if self.code else ()) for name in test.concepts}
        return [concept for concept in self.concepts if concept not in tested]

    def concept_scores(self, result: Result) -> dict[str, float]:
        """For each concept that a test is tagged with, the share of its tests that passed."""
        scores: dict[str, list[float]] = {}
        for test, score in zip(
            self.code.tests if self.code else (), result.part_scores, strict=False
        ):
            for concept in test.concepts:
                scores.setdefault(concept, []).append(score)
        return {concept: sum(each) / len(each) for concept, each in scores.items()}


@dataclass(frozen=True, slots=True)
class Adaptation:
    """The `adaptation` section of course.yaml."""

    target_success: float = 0.7
    scorers: Mapping[str, float] = field(default_factory=dict)
    """Weights that replace the defaults, by scorer name."""
    project_match: float = 0.7
    """The weight of a project's match with the goal; the learner's fitness gets the rest."""
    target_retention: float = 0.85
    """A concept is due once the chance of still recalling it falls below this."""
    new_per_day: int | None = None
    reviews_per_day: int | None = None
    scorer_set: str = ""
    """The name of a ready-made set of weights to use in place of the defaults."""


@dataclass(frozen=True, slots=True)
class ModelChoice:
    """The `model` section of course.yaml."""

    name: str = "filter"
    file: Path | None = None
    """Where a fitted model was saved."""
    settings: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Arm:
    policy: str
    model: ModelChoice
    adaptation: Adaptation


@dataclass(frozen=True, slots=True)
class Experiment:
    """The `experiment` section of course.yaml. The first arm is the control."""

    name: str
    arms: Mapping[str, Arm]
    quiz: tuple[str, ...]
    after: int = 30
    """The most questions that come before the quiz."""
    learners: int = 40
    """How many must have finished the quiz before the arms are compared."""


@dataclass(frozen=True, eq=False, repr=False)
class Course:
    id: str
    """The folder's name, or the name that it had when it was first served."""
    title: str
    concepts: Mapping[str, Concept]
    items: Mapping[str, Item] = field(default_factory=dict)
    pages: Mapping[str, Page] = field(default_factory=dict)
    projects: Mapping[str, Project] = field(default_factory=dict)
    description: str = ""
    language: str = "en"
    credit: str = ""
    adaptation: Adaptation = Adaptation()
    folder: Path | None = None
    model: ModelChoice = ModelChoice()
    networks: Mapping[str, "Attachment"] = field(default_factory=dict)
    goals: Mapping[str, CatalogueGoal] = field(default_factory=dict)
    stereotypes: Mapping[str, Stereotype] = field(default_factory=dict)
    questionnaire: Mapping[str, QuestionnaireEntry] = field(default_factory=dict)
    misconceptions: Mapping[str, Misconception] = field(default_factory=dict)
    attributes: Mapping[str, Attribute] = field(default_factory=dict)
    relations: Mapping[str, Links] = field(default_factory=dict)
    rules: tuple[Rule, ...] = ()
    feedback: tuple[Feedback, ...] = ()
    conditions: Mapping[str, Expression] = field(default_factory=dict)
    """Those of the pages, by their text."""
    retired_items: Mapping[str, Item] = field(default_factory=dict)
    """Deleted, and never asked. A faulty one has no concepts, so its answers do not count."""
    retired_projects: Mapping[str, Project] = field(default_factory=dict)
    drafts: Mapping[str, Item] = field(default_factory=dict)
    """Items marked `draft: true`. They have no key, and are not among `items`, so none is asked."""
    experiment: Experiment | None = None
    arm: str = ""
    """The arm whose model and adaptation these are, in a course from `by_arm`."""

    @cached_property
    def by_arm(self) -> Mapping[str, "Course"]:
        """The course as each arm of its experiment is taught it."""
        return {
            name: self
            if name == self.arm
            else replace(self, arm=name, model=arm.model, adaptation=arm.adaptation)
            for name, arm in (self.experiment.arms if self.experiment else {}).items()
        }

    @cached_property
    def held_back(self) -> frozenset[str]:
        """The items that are kept out of practice, for an experiment's quiz."""
        return frozenset(self.experiment.quiz if self.experiment else ())

    @cached_property
    def graph(self) -> Graph:
        return graph_of(
            requires={concept.id: concept.requires for concept in self.concepts.values()},
            part_of={concept.id: concept.part_of for concept in self.concepts.values()},
        )

    @cached_property
    def counted_items(self) -> Mapping[str, Item]:
        """The items whose answers are evidence: the course's own, and then retired ones."""
        retired = {name: item for name, item in self.retired_items.items() if item.concepts}
        return {**self.items, **retired} if retired else self.items

    @cached_property
    def all_items(self) -> Mapping[str, Item]:
        """With every retired one, since an answer to it may still be on its way."""
        return {**self.items, **self.retired_items} if self.retired_items else self.items

    @cached_property
    def all_projects(self) -> Mapping[str, Project]:
        """With the retired ones, for which work may still be waiting."""
        return {**self.projects, **self.retired_projects}

    @cached_property
    def items_on(self) -> Mapping[str, tuple[str, ...]]:
        """For each concept, the items that test it."""
        return self._by_concept({item.id: item.concepts for item in self.items.values()})

    @cached_property
    def practice_on(self) -> Mapping[str, tuple[str, ...]]:
        """The same, without those that are held back."""
        items = (item for item in self.items.values() if item.id not in self.held_back)
        return self._by_concept({item.id: item.concepts for item in items})

    @cached_property
    def pages_teaching(self) -> Mapping[str, tuple[str, ...]]:
        return self._by_concept({page.id: page.teaches for page in self.pages.values()})

    @cached_property
    def pages_mentioning(self) -> Mapping[str, tuple[str, ...]]:
        return self._by_concept({page.id: page.mentions for page in self.pages.values()})

    @cached_property
    def shows(self) -> Mapping[str, Mapping[str, float]]:
        """The items whose answers can show misconceptions, and how surely they show each."""
        items = self.items.values() if self.misconceptions else ()
        shown = {item.id: shown_by(self.misconceptions, item, self.task) for item in items}
        return {name: powers for name, powers in shown.items() if powers}

    def task(self, item_id: str, difficulty: float | None = None, seed: int = 0) -> Item:
        """The item as it is asked: made or drawn, the same for the same seed, or as written."""
        if (item := self.all_items.get(item_id)) is None:
            raise unknown(tr("item"), item_id, self.items)
        if item.variation:
            level = _level(item, difficulty)
            return _at(level, item, drawn_task(item, item.variation, level, seed))
        return (
            make_task(item, _level(item, difficulty), seed, self.language)
            if item.generator
            else item
        )

    def as_asked(
        self, item_id: str, difficulty: float | None, seed: int | None, values: Values | None
    ) -> Item | None:
        """The task that an answer was to. None if it is gone, or cannot be made again."""
        item = self.all_items.get(item_id)
        if item is None or not item.generated:
            return None if values else item
        with suppress(KenloomError):
            if item.variation and values is not None:
                level = _level(item, difficulty)
                task = task_with(item, item.variation, level, seed or 0, values)
                return task and _at(level, item, task)
            return None if seed is None else self.task(item_id, difficulty, seed)
        return None

    def drawn(self, item_id: str, difficulty: float | None, seed: int | None) -> Values | None:
        """The values to store with an answer, if the item is varied."""
        varied = seed is not None and (item := self.all_items.get(item_id)) and item.variation
        return self.task(item_id, difficulty, seed or 0).values if varied else None

    def _by_concept(self, tags: Mapping[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
        tagged: dict[str, list[str]] = {concept: [] for concept in self.concepts}
        for name, concepts in tags.items():
            for concept in concepts:
                tagged[concept].append(name)
        return {concept: tuple(names) for concept, names in tagged.items()}

    def __repr__(self) -> str:
        return f"<Course {self.id!r}: {len(self.concepts)} concepts, {len(self.items)} items>"


def _level(item: Item, difficulty: float | None) -> float:
    if difficulty is not None and not 0 <= difficulty <= 1:
        raise KenloomError(
            tr("A difficulty is from 0 to 1, not {difficulty}.", difficulty=difficulty)
        )
    return (
        float(difficulty) if difficulty is not None and item.adjustable else item.usual_difficulty
    )


def _at(level: float, item: Item, task: Item) -> Item:
    return replace(task, difficulty=level) if item.adjustable else task
