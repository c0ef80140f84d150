"""Taking turns at the runner processes, first come, first served.

Every program first gets a little fuel, which is enough for nearly all. One that needs more starts
again in a second queue, so that endless loops wait only for one another.
"""

import atexit
import os
import sys
from collections import OrderedDict
from collections.abc import Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from contextvars import ContextVar
from queue import SimpleQueue
from threading import Lock, Semaphore, Thread

from kenloom.errors import KenloomError
from kenloom.language import tr
from kenloom.sandbox.processes import Process
from kenloom.sandbox.programs import BRIEF_FUEL, FUEL, Program, Run

QUEUED = tr("Your program is waiting for its turn. Try again in a moment.")
MOST_QUEUED = 200
_REMEMBERED = 1000
_SECONDS_TO_WAIT, _SECONDS_BETWEEN_LOOKS = 3, 0.02


class Queued(KenloomError):
    """The run goes on in the background. Ask for the same program again to get its result."""


class _Queue:
    def __init__(self, fuel: int, niceness: int) -> None:
        size = max(1, min(4, (os.cpu_count() or 1) // 2))
        self.processes = [Process(niceness) for _ in range(size)]
        self.waiting = SimpleQueue[tuple[Program, Future[Run]]]()
        self.has_run = False
        self._fuel, self._lock, self._started = fuel, Lock(), False
        # A run depends on nothing but its program, so it can be shared and remembered.
        self._runs = OrderedDict[Program, Future[Run]]()

    def submit(self, program: Program, most_queued: float = float("inf")) -> Future[Run]:
        with self._lock:
            for process in () if self._started else self.processes:
                Thread(target=self._serve, args=[process], daemon=True).start()
            self._started = True
            future = self._runs.get(program)
            if future is None or (future.done() and future.exception()):
                if self.waiting.qsize() >= most_queued:
                    raise Queued(QUEUED)
                future = self._runs[program] = Future()
                self.waiting.put((program, future))
            self._runs.move_to_end(program)
            if len(self._runs) > _REMEMBERED:
                self._runs.popitem(last=False)
            return future

    def _serve(self, process: Process) -> None:
        while True:
            program, future = self.waiting.get()
            try:
                future.set_result(process.run(program, self._fuel))
                self.has_run = True
            except Exception as error:
                future.set_exception(error)


_queues: dict[str, _Queue] = {}
_inherited: list[_Queue] = []
_may_wait: Semaphore | None = None
_patient = ContextVar("patient", default=False)


def run(program: Program) -> Run:
    """Raises Unavailable. The first run on a computer waits about half a minute for the build."""
    brief = run_briefly(program)
    return _queues["long"].submit(program).result() if brief.stopped == "time" else brief


def run_briefly(program: Program) -> Run:
    """With little fuel, for when nobody should be kept waiting."""
    return _queues["brief"].submit(program).result()


def run_or_queue(program: Program) -> Run:
    """As `run`, but after `limit_waiting` it raises Queued rather than hold a thread for long."""
    if _may_wait is None or _patient.get():
        return run(program)
    future = _queues["brief"].submit(program)
    # A burst of endless loops shows itself only after its threads have begun to wait.
    while not (future.done() or _is_slow()):
        wait([future], _SECONDS_BETWEEN_LOOKS)
    brief = _soon(future, _may_wait)
    if brief.stopped != "time":
        return brief
    return _soon(_queues["long"].submit(program, MOST_QUEUED), _may_wait)


def limit_waiting(threads: int) -> None:
    """For a server, which must keep the rest of its threads for pages."""
    global _may_wait
    _may_wait = Semaphore(threads)


@contextmanager
def patiently() -> Iterator[None]:
    """Within this, nothing raises Queued: for a teacher's work, which needs every result."""
    token = _patient.set(True)
    try:
        yield
    finally:
        _patient.reset(token)


@contextmanager
def running_briefly_on(processes: list[Process]) -> Iterator[None]:
    """Within this, these processes take the place of the brief queue's."""
    usual, _queues["brief"] = _queues["brief"], _Queue(BRIEF_FUEL, niceness=0)
    _queues["brief"].processes = processes
    try:
        yield
    finally:
        _queues["brief"] = usual
        for process in processes:
            process.stop()


def start(program: Program) -> None:
    """Begin a run in the background, so that `run` will soon have its result."""
    _queues["brief"].submit(program)


def prepare() -> None:
    """Build the sandbox if need be and start it, in the background."""
    start(Program(""))


def _is_slow() -> bool:
    """The brief queue is, while the sandbox is being built or a class is in endless loops."""
    crowded = _queues["brief"].waiting.qsize() > 2 and not _queues["long"].waiting.empty()
    return crowded or not _queues["brief"].has_run


def _soon(future: Future[Run], may_wait: Semaphore) -> Run:
    allowed = may_wait.acquire(blocking=False)
    try:
        return future.result(_SECONDS_TO_WAIT if allowed else 0)
    except TimeoutError:
        raise Queued(QUEUED) from None
    finally:
        if allowed:
            may_wait.release()


def _open_queues() -> None:
    # After a fork, the parent's runners are not ours to use or to finalise.
    _inherited.extend(_queues.values())
    _queues.update(brief=_Queue(BRIEF_FUEL, niceness=0), long=_Queue(FUEL, niceness=15))


@atexit.register
def stop_runners() -> None:
    """They start again when they are needed."""
    for queue in _queues.values():
        for process in queue.processes:
            process.stop()


_open_queues()
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_open_queues)
