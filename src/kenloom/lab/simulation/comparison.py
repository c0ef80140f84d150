"""Policies compared on the same pupils, with bootstrap confidence intervals."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import product
from os import PathLike
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
import polars as pl

from kenloom.compiled import Floats
from kenloom.course import Course, load_course
from kenloom.errors import KenloomError, unknown
from kenloom.lab.shards import Progress
from kenloom.lab.simulation.families import FAMILIES, Family
from kenloom.lab.simulation.lesson import Policy, teach
from kenloom.lab.simulation.policies import BEST, POLICIES, USUAL
from kenloom.lab.simulation.practice_graph import needs_of
from kenloom.lab.simulation.pupils import Pupil

RESAMPLES = 2000
MOST_LEARNERS = 10_000

T = TypeVar("T")


class Interval(NamedTuple):
    """An estimate, and its 95% confidence interval."""

    value: float | None
    low: float | None
    high: float | None


def simulate(
    course: Course | str | PathLike[str],
    *,
    families: Iterable[str] | Mapping[str, Family] | None = None,
    policies: Iterable[str] | Mapping[str, Policy] | None = None,
    learners: int = 20,
    seed: int = 0,
    progress: Progress | None = None,
) -> pl.DataFrame:
    """A row for each family and policy: the tasks that it takes to teach 90% of the course.

    `waste` is the tasks beyond the all-seeing teacher's, as a ratio to the waste of three in a
    row. Both of those always run. A family's name may be the path of a saved `bkt` model.
    """
    course = course if isinstance(course, Course) else load_course(course)
    if course.experiment:  # Its arms are drawn with no seed, and would replace the policies.
        course = replace(course, experiment=None)
    if not needs_of(course):
        raise KenloomError(f"The course {course.id!r} has no items, so there is nothing to ask.")
    if not isinstance(learners, int) or not 2 <= learners <= MOST_LEARNERS:
        raise KenloomError(f"learners must be from 2 to {MOST_LEARNERS:,}, not {learners!r}.")
    kinds = _chosen("family", families, FAMILIES, _saved_family)
    ways = _chosen("policy", policies, POLICIES) | {name: POLICIES[name] for name in (USUAL, BEST)}

    runs = list(product(kinds.items(), ways.values(), range(learners)))
    results = []
    for (name, family), policy, learner in runs:
        person = f"{seed} {name} {learner}"
        results.append(teach(course, Pupil(course, family, person), policy, person))
        if progress:
            progress(len(results) / len(runs))

    rows = []
    by_family = np.array(results, float).reshape(len(kinds), len(ways), learners, 2)
    for name, by_policy in zip(kinds, by_family, strict=True):
        tasks = dict(zip(ways, by_policy[..., 0], strict=True))
        for way, finished in zip(ways, by_policy[..., 1], strict=True):
            waste = ratio(tasks[way] - tasks[BEST], tasks[USUAL] - tasks[BEST])
            rows.append((name, way, *ratio(tasks[way], np.ones(learners)), *waste, finished.mean()))
    figures = [f"{name}{end}" for name in ("tasks", "waste") for end in ("", "_low", "_high")]
    schema = {"family": str, "policy": str} | dict.fromkeys([*figures, "finished"], float)
    return pl.DataFrame(rows, schema, orient="row")


def ratio(ours: Floats, theirs: Floats) -> Interval:
    """The ratio of the means of paired samples. There is none unless `theirs` is clearly over 0."""
    picks = np.random.default_rng(0).integers(len(ours), size=(RESAMPLES, len(ours)))
    below = theirs[picks].sum(axis=1)
    if np.quantile(below, 0.025) <= 0.0:
        return Interval(None, None, None)
    low, high = np.quantile(ours[picks].sum(axis=1) / below.clip(1e-9), [0.025, 0.975])
    return Interval(float(ours.sum() / theirs.sum()), float(low), float(high))


def _saved_family(name: str) -> Family | None:
    return Family.from_model(name) if Path(name).is_file() else None


def _chosen(
    noun: str,
    asked: Iterable[str] | Mapping[str, T] | None,
    known: Mapping[str, T],
    load: Callable[[str], T | None] = lambda name: None,
) -> dict[str, T]:
    if isinstance(asked, Mapping):
        return dict(asked)
    chosen = {}
    for name in map(str, [asked] if isinstance(asked, str) else asked or known):
        if (found := known.get(name) or load(name)) is None:
            raise KenloomError(f"{unknown(noun, name, known)} Choose from {', '.join(known)}.")
        chosen[name] = found
    return chosen
