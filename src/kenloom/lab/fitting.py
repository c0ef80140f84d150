"""From a log to a fitted model, on this machine or on a cluster."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib.util import find_spec
from inspect import signature
from os import PathLike
from typing import Any

from kenloom.compiled import compile_first
from kenloom.course import Course, load_course
from kenloom.course.model_choice import MODELS
from kenloom.errors import KenloomError, did_you_mean, unknown
from kenloom.lab.baselines import REFERENCE_MODELS
from kenloom.lab.bkt_fit import fit_bkt
from kenloom.lab.course_log import with_course
from kenloom.lab.filter_fit import fit_filter
from kenloom.lab.kbs_fit import fit_kbs
from kenloom.lab.shards import LocalShards, Progress, Shards
from kenloom.lab.training import training_on
from kenloom.logs import Log, Source, read_log
from kenloom.logs.headers import Columns
from kenloom.logs.q_matrix import QSource
from kenloom.models import FittedModel, resolve_model

CourseSource = Course | str | PathLike[str]
ModelSource = FittedModel | str | PathLike[str]
"""The name of a model to fit, or one that is fitted already, or the path where one was saved."""

FITTERS: dict[str, Callable[..., FittedModel]] = {
    "filter": fit_filter,
    "bkt": fit_bkt,
    "kbs": fit_kbs,
}


def fit(
    log: Source | Log,
    model: str = "filter",
    *,
    course: CourseSource | None = None,
    columns: Columns | None = None,
    q_matrix: QSource | None = None,
    progress: Progress | None = None,
    scheduler: str | None = None,
    **options: Any,
) -> FittedModel:
    """Learn the parameters of "filter", "bkt" or "kbs" from a path, or a pandas or polars frame.

    `course` supplies its items' concepts, difficulties and guesses, and "kbs" needs one.
    `scheduler` is the address of a Dask cluster, for a folder of Parquet parts. "bkt" takes
    `forgets`, `per_item` and `fixed`.
    """
    obtain = fitter(model, options)
    with open_shards(log, course, columns, q_matrix, scheduler) as shards:
        return obtain(shards, progress)


def options_of(model: ModelSource) -> list[str]:
    if not isinstance(model, str) or model not in FITTERS:
        return []
    return [
        p.name for p in signature(FITTERS[model]).parameters.values() if p.kind == p.KEYWORD_ONLY
    ]


def fitter(
    model: str, options: Mapping[str, Any]
) -> Callable[[Shards, Progress | None], FittedModel]:
    """The function that fits a model. Mistakes show now, before a large log is read."""
    if not isinstance(model, str) or model not in FITTERS:
        problem = str(unknown("model", model, FITTERS))
        if model in MODELS:
            problem = f"The model {model!r} does not learn from a log."
        elif model in REFERENCE_MODELS:
            problem = f"The model {model!r} is only for `evaluate`, which gives its parameters too."
        raise KenloomError(f"{problem} Fit one of {', '.join(FITTERS)}.")
    for option in options.keys() - options_of(model):
        others = [name for name in FITTERS if option in options_of(name)]
        hint = f" It is for {others[0]!r}." if others else did_you_mean(option, options_of(model))
        raise KenloomError(f"The model {model!r} has no option {option!r}.{hint}")

    def fit_to(shards: Shards, progress: Progress | None) -> FittedModel:
        compile_first()  # Even a short log is gone through many times.
        fitted = FITTERS[model](shards, progress, **options)
        fitted.training = training_on(shards, options)
        if progress is not None:
            progress(1.0)
        return fitted

    return fit_to


def fitter_or_fitted(
    model: ModelSource, options: Mapping[str, Any]
) -> Callable[[Shards, Progress | None], FittedModel]:
    """As `fitter`, but a model that is fitted already is used as it is."""
    if isinstance(model, str) and (model in FITTERS or model in REFERENCE_MODELS):
        return fitter(model, options)
    fitted = resolve_model(model)
    if not isinstance(fitted, FittedModel):
        raise KenloomError(f"The model {model!r} cannot work from a log.")
    if options:
        raise KenloomError(f"The model is fitted already, so {min(options)!r} cannot apply to it.")
    return lambda shards, progress: fitted


def as_course(course: CourseSource | None) -> Course | None:
    return course if course is None or isinstance(course, Course) else load_course(course)


def read_for(
    course: Course | None, log: Source | Log, columns: Columns | None, q_matrix: QSource | None
) -> Log:
    """A log that is read already, and knows its course, stays as it is."""
    answers = read_log(log, columns=columns, q_matrix=q_matrix)
    return answers if course is None or answers.presented else with_course(answers, course)


@contextmanager
def open_shards(
    log: Source | Log,
    course: CourseSource | None = None,
    columns: Columns | None = None,
    q_matrix: QSource | None = None,
    scheduler: str | None = None,
) -> Iterator[Shards]:
    taught = as_course(course)
    if scheduler is None:
        yield LocalShards(read_for(taught, log, columns, q_matrix), taught)
        return
    if find_spec("distributed") is None:
        raise KenloomError("A scheduler needs Dask. Install it with: pip install 'kenloom[dask]'")
    from kenloom.lab.cluster import ClusterShards, connect

    with connect(scheduler) as client:
        yield ClusterShards(client, log, taught, columns, q_matrix)
