"""Taking turns at the runner processes.

Every program first gets a little fuel, which is enough for nearly all. One that needs more starts
again in a second queue, so that endless loops wait only for one another.
"""

import atexit
import json
import logging
import os
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from contextvars import ContextVar
from dataclasses import asdict
from functools import cache, lru_cache
from importlib.util import find_spec
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any

from kenloom.errors import KenloomError
from kenloom.sandbox.programs import BRIEF_FUEL, FUEL, Program, Run, run_from

while_waiting: ContextVar[Callable[[], AbstractContextManager[object]]] = ContextVar(
    "while_waiting", default=nullcontext
)
"""Entered for as long as a run takes, so that a server can give the thread's turn to another."""


class Unavailable(KenloomError):
    """Programs cannot be run on this computer."""


class _Process:
    """A runner, which is started on first use and again if it has died."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._child: subprocess.Popen[str] | None = None

    def run(self, program: Program, fuel: int) -> Run:
        request = json.dumps({"program": asdict(program), "fuel": fuel}) + "\n"
        try:
            for _ in range(2):
                if self._child is None:
                    self._start()
                if reply := self._exchange(request):
                    return run_from(reply)
                self.stop()
        except BaseException:
            self.stop()  # Or the next program would get this one's reply.
            raise
        raise KenloomError("The program could not be run just now. Please try again.")

    def stop(self) -> None:
        if child := self._child:
            self._child = None
            with suppress(OSError), child:
                child.kill()

    def _start(self) -> None:
        # With -P, no file in the working folder can stand in for a module.
        command = [sys.executable, "-P", "-m", "kenloom.sandbox.runner", str(self._niceness)]
        pipe = subprocess.PIPE
        self._child = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)
        if (greeting := self._exchange("")) != {}:
            raise _give_up(greeting["fault"] if greeting else "wasmtime did not start")

    def _exchange(self, request: str) -> Any:
        if not (self._child and self._child.stdin and self._child.stdout):
            return None
        try:
            self._child.stdin.write(request)
            self._child.stdin.flush()
            return json.loads(self._child.stdout.readline())
        except (OSError, ValueError):
            return None


class _Queue:
    """First come, first served."""

    def __init__(self, fuel: int, niceness: int) -> None:
        size = max(1, min(4, (os.cpu_count() or 1) // 2))
        self.processes = [_Process(niceness) for _ in range(size)]
        self._fuel, self._idle, self._lock = fuel, list(self.processes), Lock()
        self._waiting = deque[SimpleQueue[_Process]]()

    def run(self, program: Program) -> Run:
        with while_waiting.get()(), self._turn() as process:
            if not available():
                raise Unavailable(_fault or _known_fault())
            return process.run(program, self._fuel)

    @contextmanager
    def _turn(self) -> Iterator[_Process]:
        mine = SimpleQueue[_Process]()
        with self._lock:
            if self._idle:
                mine.put(self._idle.pop())
            else:
                self._waiting.append(mine)
        process = mine.get()
        try:
            yield process
        finally:
            with self._lock:
                if self._waiting:
                    self._waiting.popleft().put(process)
                else:
                    self._idle.append(process)


_queues: dict[str, _Queue] = {}
_inherited: list[_Queue] = []
_fault = ""


def run(program: Program) -> Run:
    """Raises Unavailable. The first run on a computer waits about half a minute for the build."""
    brief = run_briefly(program)
    return _run_at_length(program) if brief.stopped == "time" else brief


# A run depends on nothing but its program, so it can be remembered.
@lru_cache(maxsize=512)
def run_briefly(program: Program) -> Run:
    """With a twentieth of the fuel, for when nobody should be kept waiting."""
    return _queues["brief"].run(program)


@lru_cache(maxsize=128)
def _run_at_length(program: Program) -> Run:
    return _queues["long"].run(program)


def available() -> bool:
    """Whether programs can be run, as far as is known without trying."""
    return not (_fault or _known_fault())


def prepare() -> None:
    """Build the sandbox if need be and start it, in the background."""

    def start() -> None:
        with suppress(KenloomError):
            run(Program(""))

    Thread(target=start, daemon=True).start()


@cache
def _known_fault() -> str:
    if os.environ.get("KENLOOM_SANDBOX") == "off":
        return str(_give_up("KENLOOM_SANDBOX is off"))
    if not (find_spec("wasmtime") and find_spec("componentize_py")):
        return str(_give_up("wasmtime and componentize-py are not both installed"))
    return ""


def _give_up(cause: str) -> Unavailable:
    global _fault
    if not _fault:
        _fault = f"Programs cannot be run on this computer: {cause.rstrip('.')}."
        logging.getLogger(__name__).warning("%s Questions that run code are left out.", _fault)
    return Unavailable(_fault)


def _open_queues() -> None:
    # After a fork, the parent's runners are not ours to use or to finalise.
    _inherited.extend(_queues.values())
    _queues.update(brief=_Queue(BRIEF_FUEL, niceness=2), long=_Queue(FUEL, niceness=15))


@atexit.register
def _stop_runners() -> None:
    for queue in _queues.values():
        for process in queue.processes:
            process.stop()


_open_queues()
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_open_queues)
