"""Which way of tagging a log's items with concepts predicts its answers best."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from kenloom.errors import KenloomError
from kenloom.lab.baselines import BASELINES
from kenloom.lab.contenders import Contender
from kenloom.lab.evaluation import Evaluation, evaluate
from kenloom.logs import Log, Source, read_log
from kenloom.logs.headers import Columns
from kenloom.logs.q_matrix import QSource


def compare_skill_models(
    log: Source | Log,
    skill_models: Sequence[str | PathLike[str]] | Mapping[str, QSource] | None = None,
    models: Contender | Sequence[Contender] = "afm",
    *,
    columns: Columns | None = None,
    **options: Any,
) -> Evaluation:
    """Evaluate the models under each skill model, on the same folds. Options are `evaluate`'s.

    A skill model is a column's name or a Q-matrix; by default, they are the log's own KC models.
    The result's curves, misfits and parameters are those of the best.
    """
    if isinstance(log, Log):
        raise KenloomError("A Log has its concepts already. Give the file or frame that it is of.")
    given = skill_models or read_log(log, columns=columns).report.skill_models
    named = given if isinstance(given, Mapping) else {str(each): each for each in given}
    if len(named) < 2:
        raise KenloomError(
            f"Comparing needs two skill models or more, and found {len(named)}. Name each "
            "column of concepts, or each Q-matrix's file."
        )
    results: dict[str, Evaluation] = {}
    for name, tags in named.items():
        if isinstance(tags, str) and not Path(tags).is_file():
            own = {**(columns or {}), "concepts": tags}
            results[name] = evaluate(log, models, columns=own, **options)
        else:
            results[name] = evaluate(log, models, columns=columns, q_matrix=tags, **options)
    first, *_ = results
    for name, result in results.items():
        if not np.array_equal(result.log.source_row, results[first].log.source_row):
            raise KenloomError(
                f"{first!r} and {name!r} keep different rows of the log, so their scores cannot "
                "be compared. Give every row an item."
            )
    chances = {
        f"{label}, {name}": predicted
        for name, result in results.items()
        for label, predicted in result.chances.items()
        if label not in BASELINES
    }
    name = min(results, key=lambda name: _least_loss(results[name]))
    best = results[name]
    splits = [
        split._replace(models={f"{label}, {name}": m for label, m in split.models.items()})
        for split in best.splits
    ]
    baselines = {label: best.chances[label] for label in BASELINES}
    return replace(best, chances=chances | baselines, splits=splits)


def _least_loss(result: Evaluation) -> float:
    return float(result.scores.filter(model=result.best)["log_loss"].item())
