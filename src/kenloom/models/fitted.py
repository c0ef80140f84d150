"""What every model that learns from logs offers its users."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

import numpy as np

from kenloom.compiled import Floats, Ints
from kenloom.course.content import Course
from kenloom.errors import KenloomError
from kenloom.files import write_document
from kenloom.language import tr
from kenloom.models.protocol import Tracer

if TYPE_CHECKING:
    import polars as pl

    from kenloom.logs import Log

FORMAT_VERSION = 2
UNSEEN = -1


class Traced(NamedTuple):
    """A row for each learner and concept that they answered on, in the log's codes."""

    learner: Ints
    concept: Ints
    answers: Ints
    mastery: Floats


class Training(NamedTuple):
    """How a model was fitted, and to what."""

    options: dict[str, Any]
    learners: list[tuple[int, int, str]]
    """A sample: a checksum of each one's id, their number of answers, and a digest of those."""

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Training":
        learners = [(int(code), int(n), str(digest)) for code, n, digest in data["learners"]]
        return cls(dict(data["options"]), learners)


class FittedModel(ABC):
    """A `log` is a path, a pandas or polars frame, or a `Log`; options go to `read_log`."""

    name: ClassVar[str]
    training: Training | None = None

    def predict(self, log: Any, **options: Any) -> Floats:
        """P(right) for each answer, in input order, from that learner's earlier answers only."""
        from kenloom.logs import read_log

        answers = read_log(log, **options)
        return answers.in_input_order(self.chances(answers))

    def trace(self, log: Any, **options: Any) -> "pl.DataFrame":
        """Each learner's mastery of each concept that they met, just after their last answer."""
        import polars as pl

        from kenloom.logs import read_log

        answers = read_log(log, **options)
        traced = self.masteries(answers)
        return pl.DataFrame(
            {
                "learner": pl.Series(answers.learner_ids, dtype=pl.String).gather(traced.learner),
                "concept": pl.Series(answers.concept_ids, dtype=pl.String).gather(traced.concept),
                "answers": traced.answers,
                "mastery": traced.mastery,
            }
        )

    def save(self, path: str | Path) -> None:
        """Write the parameters as JSON. `kenloom.load_model` reads them back."""
        content = {"model": self.name, **self.to_data()}
        if self.training:
            content["training"] = self.training._asdict()
        write_document(Path(path), "model", FORMAT_VERSION, content)

    def check_suits(self, course: Course) -> None:
        """Refuse a course of which the model knows nothing, since it would go by its defaults."""
        concepts, items = self.fitted_to
        shared = any(c in course.concepts for c in concepts) or any(
            i in course.items for i in items
        )
        if concepts and not shared:
            raise KenloomError(
                tr(
                    "This {model} model was fitted to other concepts, such as {concept!r}, "
                    "and to none of the concepts or items of the course {course!r}. Fit it to "
                    "a log that uses the course's ids, or use the unfitted model {model!r}.",
                    model=self.name,
                    concept=concepts[0],
                    course=course.id,
                )
            )

    @property
    @abstractmethod
    def fitted_to(self) -> tuple[Sequence[str], Sequence[str]]:
        """The ids of the concepts and items that it has parameters for."""

    @abstractmethod
    def table(self) -> "pl.DataFrame":
        """The parameters that a researcher would report, a row for each concept."""

    @abstractmethod
    def start(self, course: Course) -> Tracer: ...

    @abstractmethod
    def chances(self, log: "Log") -> Floats:
        """`predict`, in the order of the log's rows."""

    @abstractmethod
    def masteries(self, log: "Log") -> Traced: ...

    @abstractmethod
    def to_data(self) -> dict[str, Any]: ...

    @classmethod
    @abstractmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        """Raises KeyError, TypeError or ValueError on damaged data."""


def find(names: Sequence[Any], known: Sequence[Any]) -> Ints:
    """Where each name stands among the known ones, or UNSEEN.

    UNSEEN is -1, so it picks the fallback from a table that has one appended.
    """
    number = {name: n for n, name in enumerate(known)}
    return np.array([number.get(name, UNSEEN) for name in names], dtype=np.int64)
