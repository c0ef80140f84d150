"""Running a Python program that nobody trusts: CPython under wasmtime, in a process of its own."""

from kenloom.sandbox.programs import MAIN, Failure, Program, Run
from kenloom.sandbox.queues import Unavailable, available, prepare, run, run_briefly

__all__ = [
    "MAIN",
    "Failure",
    "Program",
    "Run",
    "Unavailable",
    "available",
    "prepare",
    "run",
    "run_briefly",
]
