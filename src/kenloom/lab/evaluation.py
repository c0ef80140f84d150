"""Models compared on answers that they were not fitted to."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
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
from kenloom.lab import contenders, criticism, intervals, known_check, metrics, placement_check
from kenloom.lab.baselines import BASELINES, Predictor
from kenloom.lab.contenders import Contender, Fitter, Replayed
from kenloom.lab.course_log import course_of, with_fixed_tags
from kenloom.lab.fitting import CourseSource, as_course, read_for
from kenloom.lab.intervals import Score
from kenloom.lab.parameters import mean_over_folds
from kenloom.lab.report import Evaluated, render
from kenloom.lab.shards import LocalShards, Progress
from kenloom.lab.tracing import answer_table
from kenloom.logs import Log, Source
from kenloom.logs.headers import Columns
from kenloom.logs.q_matrix import QSource
from kenloom.models import UNFITTED_FILTER, FittedModel, Model

USUAL_MODELS = ("filter", "bkt")
UNFITTED = "filter, unfitted"
PAIRED = ("auc", "log_loss", "rmse")


class Split(NamedTuple):
    seen: Log
    held_out: Log
    models: dict[str, Predictor]
    """As fitted to `seen`."""

    @property
    def teaching(self) -> dict[str, Model]:
        """Those that can follow a live learner, and the unfitted filter."""
        found = {name: m.model if isinstance(m, Replayed) else m for name, m in self.models.items()}
        able = {name: model for name, model in found.items() if isinstance(model, Model)}
        return {**able, UNFITTED: UNFITTED_FILTER}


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
        """A row for each model and baseline: its scores, and then their 95% intervals by learner.

        AUC is null if all outcomes are right, or wrong. With one learner, so is every interval.
        """
        return _with_intervals(self._scores, metrics.HEADINGS)

    @cached_property
    def _scores(self) -> dict[str, dict[str, Score | None]]:
        correct, learner = self.log.correct, self.log.learner.astype(np.int64)
        return {
            name: intervals.scores(correct, chances, self.fold, learner)
            for name, chances in self.chances.items()
        }

    def fold_scores(self) -> pl.DataFrame:
        """A row for each model and fold."""
        rows = []
        for name, chances in self.chances.items():
            for fold in np.unique(self.fold).tolist():
                held = self.fold == fold
                pair = self.log.correct[held], chances[held]
                others = metrics.log_loss, metrics.rmse, metrics.calibration_error
                auc = metrics.auc(*pair, self.fold[held])
                rows.append((name, fold, auc, *(score(*pair) for score in others)))
        return _table(rows, ["fold", *metrics.HEADINGS]).cast({"fold": pl.Int64})

    def differences(self, against: str | None = None) -> pl.DataFrame:
        """Each other model's scores less those of `against`, by default the best.

        The 95% intervals are paired: both models predicted the same learners.
        """
        self._chances_of(against := against or self.best)
        base = self._scores[against]
        found = {
            name: {score: intervals.difference(own[score], base[score]) for score in PAIRED}
            for name, own in self._scores.items()
            if name != against
        }
        return _with_intervals(found, PAIRED)

    @cached_property
    def _rivals(self) -> list[str]:
        """Those whose log loss is not clearly above the best model's."""
        behind = (pl.col("log_loss_low") > 0).fill_null(False)
        return self.differences().filter(~behind).sort("log_loss")["model"].to_list()

    @property
    def clear_best(self) -> str | None:
        """The best model, if its lead over every other and every baseline is more than luck."""
        return None if self._rivals else self.best

    @property
    def verdict(self) -> str:
        if self.clear_best:
            return f"{self.best} predicts best: its log loss is clearly below every other's."
        rivals = " or ".join(self._rivals)
        return f"No model is clearly best: on log loss, {self.best} does not clearly beat {rivals}."

    def parameters(self) -> dict[str, pl.DataFrame]:
        """By model: the parameters of each concept or item, as their mean over the folds' fits."""
        return mean_over_folds([split.models for split in self.splits])

    @property
    def best(self) -> str:
        """The model, never a baseline, with the least log loss. See `clear_best` too."""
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
        found = defaultdict(list)
        for split in self.splits:
            held_out = with_fixed_tags(split.held_out)
            course = self.course or course_of(held_out)
            for label, model in split.teaching.items():
                found[label].append(known_check.verdicts(model, held_out, course))
        rows = [(label, *known_check.summary(np.vstack(each))) for label, each in found.items()]
        return _table(rows, known_check.HEADINGS)

    def placement(self, questions: int = 5) -> pl.DataFrame:
        """How well a few placement questions predict the rest of each held-out learner's exam."""
        if not isinstance(questions, int) or questions < 1:
            raise KenloomError(f"questions must be a whole number of 1 or more, not {questions!r}.")
        course = self.course or course_of(self.splits[0].seen, self.splits[0].held_out)
        found = defaultdict(list)
        for split in self.splits:
            seen, held_out = split.seen, split.held_out
            irt = placement_check.fit_irt(placement_check.exam_scores(seen, course))
            for label, model in split.teaching.items():
                found[label].append(placement_check.errors(model, held_out, course, irt, questions))
        rows = [(label, *np.vstack(each).mean(axis=0).tolist()) for label, each in found.items()]
        return _table(rows, placement_check.HEADINGS)

    def save_report(self, path: str | PathLike[str], title: str = "Model evaluation") -> None:
        """Write one self-contained HTML page."""
        evaluated = Evaluated(
            self.method, self.log, self.chances, self.best, self.verdict,
            self.scores, self.differences(), self.fold_scores(), self.parameters(),
        )  # fmt: skip
        page = render(title, evaluated)
        with replacing(Path(path)) as draft:
            draft.write_text(page, encoding="utf-8")

    def __repr__(self) -> str:
        parts = [
            self.method,
            as_text(self.scores, metrics.HEADINGS),
            f"Differences from {self.best}, with intervals paired by learner:",
            as_text(self.differences(), {name: metrics.HEADINGS[name] for name in PAIRED}),
            self.verdict,
        ]
        return "\n\n".join(parts)

    def _chances_of(self, model: str | None) -> Floats:
        if model is not None and model not in self.chances:
            raise unknown("model", model, self.chances)
        return self.chances[model or self.best]


def _table(rows: Sequence[Sequence[Any]], columns: Iterable[str]) -> pl.DataFrame:
    schema = pl.Schema({"model": pl.String, **dict.fromkeys(columns, pl.Float64)})
    return pl.DataFrame(rows, schema, orient="row")


def _with_intervals(
    found: Mapping[str, Mapping[str, Score | None]], names: Collection[str]
) -> pl.DataFrame:
    rows = []
    for model, scores in found.items():
        ends = [end for each in scores.values() for end in (each.interval if each else [None] * 2)]
        rows.append((model, *(each and each.value for each in scores.values()), *ends))
    return _table(rows, [*names, *(f"{name}_{end}" for name in names for end in ("low", "high"))])


def as_text(table: pl.DataFrame, headings: Mapping[str, str]) -> str:
    """A table with a row for each model, in columns. Intervals go beneath their scores."""
    rows = [["model", *headings.values()]]
    for row in table.iter_rows(named=True):
        rows.append([row["model"], *(metrics.figure(row[name]) for name in headings)])
        if any(ranges := [intervals.as_range(row, name) for name in headings]):
            rows.append(["  95% interval", *ranges])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "   ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
        for name, *cells in rows
    )


def evaluate(
    log: Source | Log,
    models: Contender | Sequence[Contender] = USUAL_MODELS,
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
    predict: then it too is fitted afresh, with the options that it had. Any other object with
    `start(course)` is replayed, after its `fit(log)` if it has one.
    """
    named = contenders.labelled(models)
    found = contenders.fitters_of(named, options)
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

    notes, fitters = [], dict[str, Fitter]()
    for label, each in found.items():
        if isinstance(each, FittedModel):
            fitters[label], note = contenders.held_out(each, scored)
            notes.append(f"{label} {note}")
        else:
            fitters[label] = each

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
