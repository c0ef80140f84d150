"""A log of answers as arrays that kernels can walk, learner by learner and in time order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import blake2b
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

import numpy as np
import polars as pl
from numpy.typing import ArrayLike, NDArray

from kenloom.logs.answers import Answers
from kenloom.logs.labels import JOINER, Labels
from kenloom.logs.report import Report

Scalar = TypeVar("Scalar", bound=np.generic)

OVERALL = "overall"  # the one concept of a log that names none


class Presented(NamedTuple):
    """What a course adds to a log about how its tasks were put."""

    difficulty: NDArray[np.float64]  # by answer
    guess: NDArray[np.float64]  # by item: the score of a blind guess
    generated: NDArray[np.bool_]  # by item: whether each answer was to a new task


@dataclass(frozen=True, eq=False, repr=False)
class Log:
    """One row for each answer, sorted by learner and then by time; ties keep their input order.

    Codes index the id tables, which are in order of first appearance. Learner l's answers are
    rows `starts[l]:starts[l + 1]`. Combination k, a set of concepts that may be empty, is
    `combination_concepts[combination_starts[k]:combination_starts[k + 1]]`.
    """

    learner_ids: Sequence[str]
    item_ids: Sequence[str]
    concept_ids: Sequence[str]
    starts: NDArray[np.int64]
    item: NDArray[np.int32]
    correct: NDArray[np.float64]  # 0..1
    time: NDArray[np.float64]  # seconds; zeros unless `timed`
    timed: bool
    combination: NDArray[np.int32]
    combination_starts: NDArray[np.int64]
    combination_concepts: NDArray[np.int32]
    position: NDArray[np.int64]  # the answer's place among the kept answers in input order
    source_row: NDArray[np.int64]  # its row among the source's data rows, from 0
    report: Report  # of the source as it was read, also in a subset
    presented: Presented | None = None

    def __len__(self) -> int:
        return len(self.correct)

    def __repr__(self) -> str:
        return (
            f"Log(answers={len(self)}, learners={len(self.learner_ids)}, "
            f"items={len(self.item_ids)}, concepts={len(self.concept_ids)}, timed={self.timed})"
        )

    @property
    def learner(self) -> NDArray[np.int32]:
        """Each answer's learner code."""
        return np.arange(len(self.learner_ids), dtype=np.int32).repeat(np.diff(self.starts))

    @cached_property
    def draws(self) -> NDArray[np.float64]:
        """By learner: a number from 0 to 1 to sample them by, the same however a log is split."""
        digests = b"".join(blake2b(n.encode(), digest_size=4).digest() for n in self.learner_ids)
        return np.frombuffer(digests, "<u4").astype(np.float64) / 2.0**32

    @property
    def combinations(self) -> list[tuple[str, ...]]:
        """Each combination's concept ids, sorted."""
        names = [self.concept_ids[code] for code in self.combination_concepts.tolist()]
        return [tuple(sorted(names[a:b])) for a, b in pairwise(self.combination_starts.tolist())]

    def tags(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """A row and a concept code for each concept of each answer, in the order of the rows."""
        sizes = np.diff(self.combination_starts)[self.combination]
        rows, first = np.arange(len(self)).repeat(sizes), self.combination_starts[self.combination]
        places = np.arange(len(rows)) + (first - _starts(sizes)[:-1])[rows]
        return rows, self.combination_concepts[places].astype(np.int64)

    def in_input_order(self, values: NDArray[Scalar]) -> NDArray[Scalar]:
        """Put values that follow this log's rows into the order of the source."""
        ordered = np.empty_like(values)
        ordered[self.position] = values
        return ordered

    def of_learners(self, indices: ArrayLike) -> "Log":
        """The answers of some learners, by index or mask. Items and concepts keep their codes."""
        chosen = np.asarray(indices)
        learners = np.arange(len(self.learner_ids))[chosen if chosen.size else slice(0)]
        counts = np.diff(self.starts)[learners]
        starts = _starts(counts)
        rows = np.arange(starts[-1]) + (self.starts[learners] - starts[:-1]).repeat(counts)
        position = np.empty(len(rows), np.int64)
        position[self.position[rows].argsort(kind="stable")] = np.arange(len(rows))
        shown = self.presented
        return replace(
            self,
            learner_ids=[self.learner_ids[learner] for learner in learners],
            starts=starts,
            item=self.item[rows],
            correct=self.correct[rows],
            time=self.time[rows],
            combination=self.combination[rows],
            position=position,
            source_row=self.source_row[rows],
            presented=shown and shown._replace(difficulty=shown.difficulty[rows]),
        )

    def to_frame(self) -> pl.DataFrame:
        """The plain layout in input order, with `order_id` where nothing else holds the order."""

        def named(names: Sequence[str], codes: NDArray[np.int32]) -> pl.Series:
            return pl.Series(names, dtype=pl.String).gather(self.in_input_order(codes))

        concepts = [self.concept_ids[code] for code in self.combination_concepts]
        joined = [JOINER.join(concepts[a:b]) for a, b in pairwise(self.combination_starts)]
        learner = self.learner
        columns: dict[str, Any] = {
            "learner": named(self.learner_ids, learner),
            "item": named(self.item_ids, self.item),
            "concepts": named(joined, self.combination),
            "correct": self.in_input_order(self.correct),
        }
        if self.timed:
            columns["time"] = self.in_input_order(self.time)
        if not _is_sorted([learner, self.time, self.position]):
            columns["order_id"] = self.in_input_order(np.arange(len(self)))
        return pl.DataFrame(columns)


def code_answers(answers: Answers, report: Report) -> Log:
    """Sort and code answers whose ids are numbered in order of first appearance."""
    count = len(answers.row)
    concepts = answers.concepts or Labels.constant((OVERALL,), count)
    code_of: dict[str, int] = {}
    combinations = concepts.map(
        lambda names: tuple(sorted(code_of.setdefault(name, len(code_of)) for name in names))
    )
    item = answers.item or Labels.constant("", count)
    if "" in item.names:
        # The brackets keep such an item apart from a real one that is named like its concept.
        item = item.combine(concepts, lambda name, of: name or f"({JOINER.join(sorted(of))})")

    keys = [k for k in (answers.learner.codes, answers.time, answers.order) if k is not None]
    position = np.arange(count) if (in_order := _is_sorted(keys)) else _sorting(keys)
    rows = slice(None) if in_order else position
    return Log(
        learner_ids=answers.learner.names,
        item_ids=item.names,
        concept_ids=list(code_of),
        starts=_starts(np.bincount(answers.learner.codes)),
        item=item.codes[rows],
        correct=answers.correct[rows],
        time=np.zeros(count) if answers.time is None else answers.time[rows],
        timed=answers.time is not None,
        combination=combinations.codes[rows],
        combination_starts=_starts([len(codes) for codes in combinations.names]),
        combination_concepts=np.array([c for cs in combinations.names for c in cs], np.int32),
        position=position,
        source_row=answers.row[rows],
        report=report,
    )


def _starts(counts: ArrayLike) -> NDArray[np.int64]:
    return np.concatenate([[0], np.cumsum(counts, dtype=np.int64)])


def _is_sorted(keys: Sequence[NDArray[Any]]) -> bool:
    """Whether the rows rise by the first key, ties by the second, and so on."""
    tied: NDArray[np.bool_] | bool = True
    for key in keys:
        if (tied & (key[1:] < key[:-1])).any():
            return False
        tied = tied & (key[1:] == key[:-1])
    return True


def _sorting(keys: Sequence[NDArray[Any]]) -> NDArray[np.int64]:
    """The stable order by learner and then by the other keys."""
    learner, *moments = keys
    # Most logs are in time order within each learner, and need only this pass.
    order = _stable_order(learner)
    if _is_sorted([key[order] for key in keys]):
        return order
    order = _stable_order(moments.pop())
    for key in [*reversed(moments), learner]:
        order = order[_stable_order(key[order])]
    return order


def _stable_order(key: NDArray[Any]) -> NDArray[np.int64]:
    rise: NDArray[Any] = key - key.min()
    if not rise.max() < 2**31 or not np.array_equal(rise, whole := rise.astype(np.int64)):
        return key.argsort(kind="stable")
    # With the row in the low bits, numpy's vectorised sort is stable, and several times faster.
    whole <<= 32
    whole |= np.arange(len(key), dtype=np.uint32)
    whole.sort()
    whole &= 2**32 - 1
    return whole
