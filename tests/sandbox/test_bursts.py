"""A server's threads, when many programs arrive at once."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Semaphore

from kenloom.sandbox import Program, Queued, Run, queues, run_or_queue
from tests.patience import HANG


def test_threads_that_were_waiting_are_freed_once_the_loops_prove_endless(monkeypatch):
    brief, long = queues._Queue(0, 0), queues._Queue(0, 0)
    brief.processes, long.processes, brief.has_run = [], [], True  # So that neither moves.
    monkeypatch.setattr(queues, "_queues", {"brief": brief, "long": long})
    monkeypatch.setattr(queues, "_may_wait", Semaphore(0))
    with ThreadPoolExecutor(6) as threads:
        checks = [threads.submit(run_or_queue, Program(f"while {n}: pass")) for n in range(1, 7)]
        try:
            while brief.waiting.qsize() < len(checks):
                time.sleep(0.01)
            assert not any(check.done() for check in checks)
            long.submit(Program("while True: pass"))
            assert all(isinstance(check.exception(HANG), Queued) for check in checks)
        finally:
            while not brief.waiting.empty():
                brief.waiting.get()[1].set_result(Run())
