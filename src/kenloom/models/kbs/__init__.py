"""The KBS Hyperbook's model: one Bayesian network over a course's concepts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import numpy as np

from kenloom.compiled import Floats, Ints
from kenloom.course.content import DEFAULT_DIFFICULTY, Concept, Course
from kenloom.errors import KenloomError
from kenloom.events import GRADES
from kenloom.models.fitted import FittedModel, Traced
from kenloom.models.graded import ADVANCED, Configured, chance
from kenloom.models.kbs.tracer import MARGIN, KBSTracer, Plan
from kenloom.models.layout import layout_of

if TYPE_CHECKING:
    import polars as pl

    from kenloom.bayes import Network, Node
    from kenloom.course.model_settings import KBSSettings
    from kenloom.logs import Log


class Asked(NamedTuple):
    """An item as it was when the model was fitted."""

    concepts: tuple[str, ...] = ()
    difficulty: float = DEFAULT_DIFFICULTY
    guess: float = 0.0
    hardness: float = 0.0
    """How much harder it proved than that."""


@dataclass(frozen=True)
class Learnt:
    """What fitting found, with enough of the course to predict a log without it."""

    concepts: Mapping[str, Concept] = field(default_factory=dict)
    nodes: Mapping[str, "Node"] = field(default_factory=dict)
    items: Mapping[str, Asked] = field(default_factory=dict)


class Row(NamedTuple):
    """An answer of a log, on the model's own numbering of concepts."""

    concepts: Ints
    difficulty: float
    guess: float
    score: float


class KBS(Configured[Plan], FittedModel):
    name = "kbs"

    def __init__(self, learnt: Learnt | None = None, /, **settings: Any) -> None:
        super().__init__(**settings)
        self.learnt = learnt or Learnt()

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.learnt, **self.settings), ()

    @property
    def fitted_to(self) -> tuple[Sequence[str], Sequence[str]]:
        return list(self.learnt.concepts), list(self.learnt.items)

    def start(self, course: Course) -> KBSTracer:
        return KBSTracer(course, self.plan(course))

    def network(self, course: Course) -> "Network":
        """The course's network. Its `method` says whether inference is exact."""
        return self.plan(course).network

    def chances(self, log: "Log") -> Floats:
        course, chances = self.outline(log), []
        for rows in self.rows(log, course):
            tracer = self.start(course)
            for row in rows:
                chances.append(chance(tracer.grades(), *row[:3]))
                take(tracer, row)
        return np.array(chances)

    def masteries(self, log: "Log") -> Traced:
        course, found = self.outline(log), []
        logged = {concept: n for n, concept in enumerate(log.concept_ids)}
        code = np.array([logged.get(concept, -1) for concept in course.graph.order])
        for learner, rows in enumerate(self.rows(log, course)):
            mastery = self.replay(rows, course).grades()[:, ADVANCED:].sum(axis=1)
            met, answers = np.unique(np.concatenate([r.concepts for r in rows]), return_counts=True)
            block = np.column_stack([np.full(len(met), learner), code[met], answers, mastery[met]])
            found.append(block[code[met] >= 0])
        table = np.concatenate(found) if found else np.empty((0, 4))
        learner_codes, concept_codes, counts = table[:, :3].T.astype(np.int64)
        return Traced(learner_codes, concept_codes, counts, table[:, 3])

    def table(self) -> "pl.DataFrame":
        """Each concept's parents, and the chance of each grade before any evidence."""
        import polars as pl

        network = self.network(Course("", "", self.learnt.concepts))
        rows = [
            (concept, "~".join(network.nodes[concept].parents), *shares.tolist())
            for concept, shares in network.posteriors().items()
        ]
        return pl.DataFrame(rows, schema=["concept", "parents", *GRADES], orient="row")

    def outline(self, log: "Log") -> Course:
        """The fitted concepts, any others of the log's on their own, and one for untagged items."""
        bare = {name: Concept(name, name) for name in ("", *log.concept_ids)}
        return Course("", "", {**bare, **self.learnt.concepts})

    def rows(self, log: "Log", course: Course) -> Iterator[list[Row]]:
        """Each learner's answers. An item keeps the tags that it was fitted with."""
        number, combinations = layout_of(course).concept_number, log.combinations
        asked = [self.learnt.items.get(item, Asked()) for item in log.item_ids]
        for first, end in pairwise(log.starts.tolist()):
            rows = []
            for n in range(first, end):
                tags, difficulty, guess, hardness = asked[log.item[n]]
                if (shown := log.presented) is not None:
                    difficulty, guess = shown.difficulty[n], shown.guess[log.item[n]]
                names = tags or combinations[log.combination[n]] or ("",)
                concepts = np.array([number[name] for name in names])
                rows.append(Row(concepts, difficulty + hardness, guess, log.correct[n]))
            yield rows

    def replay(self, rows: list[Row], course: Course) -> KBSTracer:
        tracer = self.start(course)
        for row in rows:
            take(tracer, row)
        return tracer

    def to_data(self) -> dict[str, Any]:
        from kenloom.models.kbs.tables import node_to_data

        learnt = self.learnt
        links = {
            c.id: {"requires": c.requires, "part_of": c.part_of} for c in learnt.concepts.values()
        }
        return {
            "settings": self.settings,
            "concepts": links,
            "tables": {concept: node_to_data(node) for concept, node in learnt.nodes.items()},
            "items": {item: asked._asdict() for item, asked in learnt.items.items()},
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        from kenloom.models.kbs.tables import node_from_data

        concepts = {
            c: Concept(c, c, requires=tuple(links["requires"]), part_of=tuple(links["part_of"]))
            for c, links in dict(data["concepts"]).items()
        }
        nodes = {c: node_from_data(c, table) for c, table in dict(data["tables"]).items()}
        items = {
            item: Asked(
                tuple(concepts[c].id for c in asked["concepts"]),
                *(float(asked[name]) for name in Asked._fields[1:]),
            )
            for item, asked in dict(data["items"]).items()
        }
        model = cls(Learnt(concepts, nodes, items), **data["settings"])
        if concepts:
            model.network(Course("", "", concepts))  # Refuses tables that do not fit together.
        return model

    def _plan(self, settings: "KBSSettings", course: Course) -> Plan:
        from kenloom.models.kbs.tables import build_network

        if not course.concepts:
            raise KenloomError("The model 'kbs' needs a course with at least one concept.")
        network = build_network(course.graph, settings, self.learnt.nodes)
        prior = network.infer(network.likelihoods()).posteriors.reshape(-1, len(GRADES))
        baseline = prior[:, ADVANCED:].sum(axis=1).clip(MARGIN, 1.0 - MARGIN)
        hardness = [self.learnt.items.get(item, Asked()).hardness for item in course.counted_items]
        return Plan(settings, network, baseline, np.array(hardness))


def take(tracer: KBSTracer, row: Row) -> None:
    for concept in row.concepts.tolist():
        tracer.weigh(concept, 1.0 / len(row.concepts), *row[1:])
