"""Group commit: writes that arrive while the disk is busy share the next transaction and sync."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from itertools import groupby
from threading import Condition
from typing import Any, NamedTuple, TypeVar

from django.db import connection, transaction

Job = TypeVar("Job")
T = TypeVar("T")


class _Write(NamedTuple):
    row: tuple[str, ...]
    job: Any
    run: Callable[[Sequence[Any]], Sequence[Any]]
    outcome: Future[Any]


_waiting: list[_Write] = []
_committing: list[_Write] = []
# With a plain lock, a write that is done would queue behind the next group's sync.
_turn = Condition()


def commit(row: tuple[str, ...], job: Job, write: Callable[[Sequence[Job]], Sequence[T]]) -> T:
    """Write the job, perhaps on another thread, and give its result once it is durable.

    `row` names what it locks. `write` may be given other jobs with it, and if it raises, all fail.
    Inside a transaction it simply joins that one.
    """
    if connection.in_atomic_block:
        return write([job])[0]
    outcome: Future[T] = Future()
    with _turn:
        _waiting.append(_Write(row, job, write, outcome))
        _turn.wait_for(lambda: outcome.done() or not _committing)
        if outcome.done():
            return outcome.result()
        _committing.extend(_waiting)
        _waiting.clear()
    try:
        _commit_together(_committing)
    finally:
        with _turn:
            _committing.clear()
            _turn.notify_all()
    return outcome.result()


def _commit_together(writes: list[_Write]) -> None:
    # Every process takes its locks in the same order, so none can deadlock.
    writes = sorted(writes, key=lambda write: write.row)
    results: list[Any] = []
    try:
        with transaction.atomic():
            for run, alike in groupby(writes, key=lambda write: write.run):
                results += run([write.job for write in alike])
    except Exception as error:
        for write in writes:
            write.outcome.set_exception(error)
    else:
        for write, result in zip(writes, results, strict=True):
            write.outcome.set_result(result)
