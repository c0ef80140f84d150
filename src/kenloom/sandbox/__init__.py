"""Running a Python program that nobody trusts: CPython under wasmtime, in a process of its own."""

from kenloom.sandbox.processes import Unavailable, available
from kenloom.sandbox.programs import MAIN, Failure, Program, Run
from kenloom.sandbox.queues import (
    QUEUED,
    Queued,
    limit_waiting,
    patiently,
    prepare,
    run,
    run_briefly,
    run_or_queue,
    start,
)

__all__ = [
    "MAIN",
    "QUEUED",
    "Failure",
    "Program",
    "Queued",
    "Run",
    "Unavailable",
    "available",
    "limit_waiting",
    "patiently",
    "prepare",
    "run",
    "run_briefly",
    "run_or_queue",
    "start",
]
