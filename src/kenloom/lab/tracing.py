"""A fitted model run over a log: a prediction for each answer, or mastery for each learner."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np
import polars as pl

from kenloom.course import Course
from kenloom.events import GRADES
from kenloom.knowledge import Knowledge
from kenloom.lab.course_log import answers_by_learner, course_for, with_fixed_tags
from kenloom.lab.fitting import CourseSource, ModelSource, fitter_or_fitted, open_shards
from kenloom.lab.shards import Progress, Shards
from kenloom.logs import Log, Source
from kenloom.logs.headers import Columns
from kenloom.logs.q_matrix import QSource
from kenloom.models import FittedModel

STEP = pl.Schema(
    {"row": pl.Int64}
    | dict.fromkeys(("learner", "item", "concept"), pl.String)
    | dict.fromkeys(("correct", "p", "before", "mastery", *GRADES), pl.Float64)
)


def trace(
    log: Source | Log,
    model: ModelSource = "filter",
    *,
    course: CourseSource | None = None,
    columns: Columns | None = None,
    q_matrix: QSource | None = None,
    progress: Progress | None = None,
    scheduler: str | None = None,
    steps: bool = False,
    **options: Any,
) -> pl.DataFrame:
    """Each learner's mastery of each concept that they met. A model's name is fitted first.

    With `steps`, there is a row for each answer and each of its concepts.
    """
    obtain = fitter_or_fitted(model, options)
    with open_shards(log, course, columns, q_matrix, scheduler) as shards:
        return pl.concat((every_step if steps else masteries)(obtain(shards, progress), shards))


def masteries(model: FittedModel, shards: Shards) -> Iterator[pl.DataFrame]:
    """Batches of learner, concept, answers and mastery, with learners in order of appearance."""
    return (batch.drop("row") for batch in shards.tables(_masteries, model, shards.course))


def every_step(model: FittedModel, shards: Shards) -> Iterator[pl.DataFrame]:
    """Batches with the columns of STEP, in input order."""
    return shards.tables(_steps, model, shards.course)


def predictions(model: FittedModel, shards: Shards) -> Iterator[pl.DataFrame]:
    """Batches of `answer_table` with a column `p`."""
    return shards.tables(_predictions, model)


def answer_table(log: Log) -> pl.DataFrame:
    """The answers in input order. `row` is each one's data row in the source, counted from 0."""
    answers = log.to_frame().select("learner", "item", "concepts", "correct")
    return answers.insert_column(0, pl.Series("row", log.in_input_order(log.source_row)))


def _predictions(log: Log, model: FittedModel) -> pl.DataFrame:
    return answer_table(log).with_columns(p=model.predict(log))


def _steps(log: Log, model: FittedModel, course: Course | None) -> pl.DataFrame:
    tagged = with_fixed_tags(log)
    course, rows = course_for(tagged, course), []
    columns = log.source_row, log.item, model.chances(log)
    places = zip(*(column.tolist() for column in columns), strict=True)
    for learner, answers in answers_by_learner(tagged, course):
        knowledge = Knowledge(course, model)
        for answer, (row, item, chance) in zip(answers, places, strict=False):
            concepts, beliefs = course.counted_items[answer.item].concepts, knowledge.beliefs
            before = [beliefs(answer.at)[concept].mastery for concept in concepts]
            knowledge.apply(answer)
            for concept, was in zip(concepts, before, strict=True):
                now = beliefs(answer.at)[concept]
                figures = answer.score, chance, was, now.mastery, *now.grades
                rows.append((row, learner, log.item_ids[item], concept, *figures))
    # The entropy of the four grades, as a share of the most that it can be.
    entropy = sum(-pl.col(grade) * pl.col(grade).clip(1e-300).log(4) for grade in GRADES)
    steps = pl.DataFrame(rows, STEP, orient="row").with_columns(uncertainty=entropy)
    return steps.sort("row", maintain_order=True)


def _masteries(log: Log, model: FittedModel, course: Course | None) -> pl.DataFrame:
    first_rows = np.minimum.reduceat(log.source_row, log.starts[:-1])
    row = pl.col("learner").replace_strict(log.learner_ids, first_rows, return_dtype=pl.Int64)
    traced = model.trace(log) if course is None else _in_course(log, model, course)
    return traced.with_columns(row=row).sort("row", maintain_order=True)


def _in_course(log: Log, model: FittedModel, course: Course) -> pl.DataFrame:
    """Concepts that the course has get what a `Learner` would believe after the same answers."""
    traced = model.trace(log)
    mastery, by_learner = traced["mastery"].to_list(), defaultdict(list)
    for row, (learner, concept) in enumerate(traced.select("learner", "concept").iter_rows()):
        if concept in course.concepts:
            by_learner[learner].append((row, concept))
    for learner, answers in answers_by_learner(log, course):
        knowledge = Knowledge(course, model)
        for answer in answers:
            knowledge.apply(answer)
        for row, concept in by_learner[learner] if answers else ():
            beliefs = knowledge.beliefs(answers[-1].at)
            mastery[row] = float(beliefs.mastery[beliefs.number(concept)])
    return traced.with_columns(pl.Series("mastery", mastery, pl.Float64))
