"""A log split by learner, so that work on it can be done wherever the pieces are held."""

from collections.abc import Callable, Iterator
from typing import Any, Protocol, TypeVar

import polars as pl

from kenloom.course import Course
from kenloom.logs import Log

Progress = Callable[[float], None]
"""Told the share of the work that is done, from 0 to 1."""

Sum = TypeVar("Sum")


class Shards(Protocol):
    course: Course | None
    """The course that the log was matched up with, if any."""

    @property
    def vocabulary(self) -> Log:
        """A log with the item, concept and combination tables that every shard uses.

        Its report is of the whole. Its answers are unspecified: reach them through `total`.
        """

    def total(self, measure: Callable[..., Sum], *arguments: Any) -> Sum:
        """The sum over the shards of `measure(shard, *arguments)`, a module-level function."""

    def tables(self, make: Callable[..., pl.DataFrame], *arguments: Any) -> Iterator[pl.DataFrame]:
        """The rows of every `make(shard, *arguments)`, in batches and in the source's order.

        `make` gives them sorted by a column `row`, which holds one of the log's `source_row`.
        """


class LocalShards:
    def __init__(self, log: Log, course: Course | None = None) -> None:
        self.log = self.vocabulary = log
        self.course = course

    def total(self, measure: Callable[..., Sum], *arguments: Any) -> Sum:
        return measure(self.log, *arguments)

    def tables(self, make: Callable[..., pl.DataFrame], *arguments: Any) -> Iterator[pl.DataFrame]:
        yield make(self.log, *arguments)
