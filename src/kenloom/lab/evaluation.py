"""Models compared on answers that they were not fitted to."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from kenloom.compiled import Flags, Floats, Ints
from kenloom.course import Course
from kenloom.errors import KenloomError, counted, unknown
from kenloom.files import replacing
from kenloom.lab import criticism, known_check, metrics, placement_check
from kenloom.lab.baselines import BASELINES
from kenloom.lab.course_log import course_of
from kenloom.lab.fitting import (
    FITTERS,
    CourseSource,
    ModelSource,
    as_course,
    fitter,
    fitter_or_fitted,
    options_of,
    read_for,
)
from kenloom.lab.report import render
from kenloom.lab.shards import LocalShards, Progress, Shards
from kenloom.lab.tracing import answer_table
from kenloom.lab.training import overlaps
from kenloom.logs import Log, Source
from kenloom.logs.headers import Columns
from kenloom.logs.q_matrix import QSource
from kenloom.models import UNFITTED_FILTER, FittedModel

USUAL_MODELS = ("filter", "bkt")
UNFITTED = "filter, unfitted"


class Split(NamedTuple):
    seen: Log
    held_out: Log
    models: dict[str, FittedModel]
    """As fitted to `seen`."""


@dataclass(frozen=True, eq=False, repr=False)
class Evaluation:
    log: Log
    """The answers that were predicted."""
    method: str
    fold: Ints
    chances: Mapping[str, Floats]
    """Each model's and baseline's predictions. They and `fold` follow the log's rows."""
    splits: Sequence[Split]
    course: Course | None

    @cached_property
    def scores(self) -> pl.DataFrame:
        """A row for each model and baseline. AUC is null if all outcomes are right, or wrong."""
        correct = self.log.correct
        rows = [
            (
                name,
                metrics.auc(correct, chances, self.fold),
                metrics.log_loss(correct, chances),
                metrics.rmse(correct, chances),
                metrics.calibration_error(correct, chances),
            )
            for name, chances in self.chances.items()
        ]
        return _table(rows, metrics.HEADINGS)

    @property
    def best(self) -> str:
        """The model, never a baseline, with the least log loss."""
        models = self.scores.filter(~pl.col("model").is_in(list(BASELINES)))
        return str(models.sort("log_loss", maintain_order=True)["model"][0])

    def predictions(self) -> pl.DataFrame:
        """The answers in input order, with their fold and a column for each model's prediction."""
        columns = {"fold": self.fold, **self.chances}
        ordered = (pl.Series(name, self.log.in_input_order(of)) for name, of in columns.items())
        return answer_table(self.log).with_columns(ordered)

    def learning_curves(self, model: str | None = None) -> pl.DataFrame:
        """Observed and predicted success by concept and opportunity; by default, of the best."""
        return criticism.learning_curves(self.log, self._chances_of(model))

    def item_fit(self, model: str | None = None) -> pl.DataFrame:
        """Every item, the worst fitted first, with a `finding` where luck cannot explain it."""
        return criticism.item_fit(self.log, self._chances_of(model))

    def concept_fit(self, model: str | None = None) -> pl.DataFrame:
        return criticism.concept_fit(self.log, self._chances_of(model))

    def known(self) -> pl.DataFrame:
        """Whether "known" is true of the held-out learners, beside three right in a row."""
        course, found = self._course, defaultdict(list)
        for split in self.splits:
            for label, model in {**split.models, UNFITTED: UNFITTED_FILTER}.items():
                found[label].append(known_check.verdicts(model, split.held_out, course))
        rows = [(label, *known_check.summary(np.vstack(each))) for label, each in found.items()]
        return _table(rows, known_check.HEADINGS)

    def placement(self, questions: int = 5) -> pl.DataFrame:
        """How well a few placement questions predict the rest of each held-out learner's exam."""
        if not isinstance(questions, int) or questions < 1:
            raise KenloomError(f"questions must be a whole number of 1 or more, not {questions!r}.")
        course, found = self._course, defaultdict(list)
        for seen, held_out, models in self.splits:
            irt = placement_check.fit_irt(placement_check.papers(seen, course))
            for label, model in {**models, UNFITTED: UNFITTED_FILTER}.items():
                found[label].append(placement_check.errors(model, held_out, course, irt, questions))
        rows = [(label, *np.vstack(each).mean(axis=0).tolist()) for label, each in found.items()]
        return _table(rows, placement_check.HEADINGS)

    @cached_property
    def _course(self) -> Course:
        return self.course or course_of(self.splits[0].seen, self.splits[0].held_out)

    def save_report(self, path: str | PathLike[str], title: str = "Model evaluation") -> None:
        """Write one self-contained HTML page."""
        page = render(title, self.method, self.log, self.chances, self.scores, self.best)
        with replacing(Path(path)) as draft:
            draft.write_text(page, encoding="utf-8")

    def __repr__(self) -> str:
        return f"{self.method}\n\n{as_text(self.scores, metrics.HEADINGS)}"

    def _chances_of(self, model: str | None) -> Floats:
        if model is not None and model not in self.chances:
            raise unknown("model", model, self.chances)
        return self.chances[model or self.best]


def _table(rows: Sequence[Sequence[Any]], headings: Mapping[str, str]) -> pl.DataFrame:
    schema = pl.Schema({"model": pl.String, **dict.fromkeys(headings, pl.Float64)})
    return pl.DataFrame(rows, schema, orient="row")


def as_text(table: pl.DataFrame, headings: Mapping[str, str]) -> str:
    """A table with a row for each model, in columns."""
    rows = [["model", *headings.values()]]
    rows += [[name, *map(metrics.figure, values)] for name, *values in table.rows()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "   ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
        for name, *cells in rows
    )


def evaluate(
    log: Source | Log,
    models: ModelSource | Sequence[ModelSource] = USUAL_MODELS,
    *,
    test: Source | Log | None = None,
    folds: int = 5,
    seed: int = 0,
    course: CourseSource | None = None,
    columns: Columns | None = None,
    q_matrix: QSource | None = None,
    progress: Progress | None = None,
    **options: Any,
) -> Evaluation:
    """Cross-validate by learner; or, given `test`, fit to all of `log` and predict that.

    A model's name is fitted afresh to each fold, with those `options` that it has. A model that is
    fitted already is used as it is, unless it was fitted to the very answers that it would
    predict: then it too is fitted afresh, with the options that it had.
    """
    labelled = _labelled(list(models) if isinstance(models, list | tuple) else [models])
    shared = {option for model in labelled.values() for option in options_of(model)}
    fitters = {
        label: fitter_or_fitted(
            model, {o: v for o, v in options.items() if o in options_of(model) or o not in shared}
        )
        for label, model in labelled.items()
    }
    taught = as_course(course)
    read = partial(read_for, taught, columns=columns, q_matrix=q_matrix)
    scored = train = read(log)
    if test is None:
        fold = _folds_by_learner(train, folds, seed)
        count = int(fold.max()) + 1
        splits, method = _splits(train, fold), f"{count}-fold cross-validation by learner, on"
    else:
        scored = read(test)
        fold, count = np.zeros(len(scored.learner_ids), np.int64), 1
        splits = iter([(train, scored, np.ones(len(scored), np.bool_))])
        method = f"Fitted to {counted(len(train), 'answer')}, and tested on"

    notes = []
    for label, model in labelled.items():
        if not (isinstance(model, str) and model in FITTERS):
            fitters[label], note = _held_out(fitters[label](LocalShards(train), None), scored)
            notes.append(f"{label} {note}")

    chances = {name: np.empty(len(scored)) for name in (*fitters, *BASELINES)}
    done, fits = 0, count * len(fitters)

    def report(share: float) -> None:
        if progress is not None:
            progress((done + share) / fits)

    fitted: list[Split] = []
    for seen, held_out, rows in splits:
        fitted.append(Split(seen, held_out, {}))
        for label, obtain in fitters.items():
            fitted[-1].models[label] = obtain(LocalShards(seen, taught), report)
            chances[label][rows] = fitted[-1].models[label].chances(held_out)
            done += 1
        for name, baseline in BASELINES.items():
            chances[name][rows] = baseline(seen, held_out)
    size = f"{counted(len(scored), 'answer')} by {counted(len(scored.learner_ids), 'learner')}"
    return Evaluation(
        scored,
        "\n".join([f"{method} {size}.", *notes]),
        fold[scored.learner],
        chances,
        fitted,
        taught,
    )


def _held_out(
    fitted: FittedModel, scored: Log
) -> tuple[Callable[[Shards, Progress | None], FittedModel], str]:
    """How to score a fitted model on answers that it has not seen, and what to say of that."""
    if fitted.training and overlaps(fitted.training, scored):
        note = "has seen these answers, so it was fitted afresh with the options that it had."
        return fitter(fitted.name, fitted.training.options), note
    note = "was fitted to other answers, and is used as it is."
    if not fitted.training:
        note = "does not say what it was fitted to. If to these answers, its scores are too good."
    return fitter_or_fitted(fitted, {}), note


def _labelled(models: Sequence[Any]) -> dict[str, ModelSource]:
    if not models:
        raise KenloomError("Name at least one model to evaluate.")
    labelled: dict[str, ModelSource] = {}
    for model in models:
        label = f"fitted {model.name}" if isinstance(model, FittedModel) else str(model)
        taken = label in labelled or label in BASELINES
        labelled[f"{label} ({len(labelled) + 1})" if taken else label] = model
    return labelled


def _folds_by_learner(log: Log, folds: int, seed: int) -> Ints:
    learners = len(log.learner_ids)
    if not isinstance(folds, int) or folds < 2:
        raise KenloomError(f"folds must be a whole number of 2 or more, not {folds!r}.")
    if learners < 2:
        raise KenloomError(
            "Cross-validation holds learners out, and this log has only one. Give a test log."
        )
    return np.random.default_rng(seed).permutation(learners) % folds


def _splits(log: Log, fold: Ints) -> Iterator[tuple[Log, Log, Flags]]:
    """The other learners' answers, a fold's own, and where those stand in the log."""
    for held_out in (fold == number for number in np.unique(fold)):
        yield log.of_learners(~held_out), log.of_learners(held_out), held_out[log.learner]
