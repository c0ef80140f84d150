"""The process that runs programs: a line of JSON in, and a line of JSON out.

A program gets the few functions that `Runner` defines, and every other system call traps.
"""

import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import asdict, replace
from itertools import count
from threading import Thread
from types import SimpleNamespace
from typing import Any

from wasmtime import Engine, Store, WasmtimeError
from wasmtime.component import Component, Linker

from kenloom.sandbox import building
from kenloom.sandbox.programs import (
    MAX_MEMORY,
    MAX_OUTPUT,
    Failure,
    Run,
    Stop,
    failure_from,
    storable,
)

# Some instructions, such as filling memory, take much longer than their fuel suggests.
MAX_CPU_SECONDS = 10
# A call out of the sandbox costs almost no fuel, so each counts as this much.
CALL_FUEL = 400_000
CLOCK_STARTS = 1_735_732_800  # Noon on 1 January 2025, in UTC.


class Recording:
    """What one run reports. A program can report anything, so all of it is capped and checked."""

    def __init__(self, fuel: int, interactive: bool) -> None:
        self.run, self.interactive = Run(), interactive
        self.calls_left, self.milliseconds = fuel // CALL_FUEL, count()

    def count_call(self) -> None:
        self.calls_left -= 1
        if self.calls_left < 0:
            self.stop("time")

    def stop(self, why: Stop) -> None:
        self.run = replace(self.run, stopped=why)
        raise WasmtimeError(why)

    def report(self, kind: str, text: str) -> None:
        run, text = self.run, storable(text[: MAX_OUTPUT + 1])
        if kind in ("printed", "shown"):
            printed = run.printed + text * (kind == "printed")
            screen = run.screen + text
            self.run = replace(run, screen=screen[:MAX_OUTPUT], printed=printed[:MAX_OUTPUT])
            if len(screen) > MAX_OUTPUT:
                self.stop("output")
        elif kind == "calling":
            self.run = replace(run, printed="", called=True)
        elif kind == "value":
            self.run = replace(run, value=text)
        elif kind == "waiting" and self.interactive:
            self.stop("input")
        elif kind == "error":
            try:
                self.run = replace(run, failure=failure_from(json.loads(text)))
            except (ValueError, TypeError, LookupError, RecursionError, OverflowError):
                self.run = replace(run, failure=Failure("Exception"))

    def trapped(self, message: str) -> Run:
        if self.run.stopped:
            return self.run
        if "all fuel consumed" in message or "wasm trap: interrupt" in message:
            return replace(self.run, stopped="time")
        if "call stack exhausted" in message:
            return replace(self.run, failure=Failure("RecursionError", "nested too deeply"))
        return replace(self.run, stopped="forbidden" if "unknown import" in message else "memory")


class Runner:
    def __init__(self, engine: Engine, component: Component) -> None:
        self.engine, self.component = engine, component
        self.recording, self.deadline = Recording(0, False), float("inf")
        self.linker = self._linker()
        Thread(target=self._watch, daemon=True).start()

    def run(self, program: dict[str, Any], fuel: int) -> Run:
        self.recording = Recording(fuel, program["interactive"])
        self.deadline = time.process_time() + MAX_CPU_SECONDS
        with Store(self.engine) as store:
            store.set_limits(memory_size=MAX_MEMORY)
            store.set_fuel(fuel)
            store.set_epoch_deadline(1)
            start = self.linker.instantiate(store, self.component).get_func(store, "run")
            assert start is not None
            try:
                start(store, json.dumps(program | {"files": dict(program["files"])}))
            except WasmtimeError as trap:
                return self.recording.trapped(str(trap))
        return self.recording.run

    def _watch(self) -> None:
        while True:
            time.sleep(1)
            if time.process_time() > self.deadline:
                self.engine.increment_epoch()

    def _linker(self) -> Linker:
        def wall_clock() -> SimpleNamespace:
            seconds, milliseconds = divmod(next(self.recording.milliseconds), 1000)
            return SimpleNamespace(seconds=CLOCK_STARTS + seconds, nanoseconds=milliseconds * 10**6)

        inert: dict[str, dict[str, Callable[..., object]]] = {
            "wasi:filesystem/preopens": {"get-directories": list},
            "wasi:cli/environment": {"get-environment": list, "get-arguments": list},
            "wasi:clocks/wall-clock": {"now": wall_clock},
            "wasi:clocks/monotonic-clock": {
                "now": lambda: next(self.recording.milliseconds) * 10**6
            },
            "wasi:random/random": {"get-random-bytes": self._zeros, "get-random-u64": int},
        }
        linker = Linker(self.engine)
        with linker.root() as root:
            root.add_func("report", self._counted(lambda *told: self.recording.report(*told)))
            for name in self.component.type.imports(self.engine):
                if functions := inert.get(name.partition("@")[0]):
                    with root.add_instance(name) as interface:
                        for function, body in functions.items():
                            interface.add_func(function, self._counted(body))
        linker.define_unknown_imports_as_traps(self.component)
        return linker

    def _zeros(self, size: int) -> bytes:
        if size > 4096:
            self.recording.stop("forbidden")
        for _ in range(size // 32):  # Each byte crosses on its own.
            self.recording.count_call()
        return bytes(size)

    def _counted(self, body: Callable[..., object]) -> Callable[..., object]:
        def function(_store: object, *arguments: object) -> object:
            self.recording.count_call()
            return body(*arguments)

        return function


def _component(engine: Engine) -> Component:
    if (component := building.load(engine)) is None:
        command = [sys.executable, "-P", "-m", building.__name__]
        built = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
        if (component := building.load(engine)) is None:
            raise RuntimeError(built.stderr.strip().rpartition("\n")[2] or "its build was stopped")
    return component


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # It ends when its input does.
    if sys.platform != "win32":
        os.nice(int(sys.argv[1]))
    try:
        engine = building.new_engine()
        runner = Runner(engine, _component(engine))
    except (RuntimeError, WasmtimeError) as error:
        print(json.dumps({"fault": str(error)}), flush=True)
        return
    print("{}", flush=True)
    for line in sys.stdin:
        print(json.dumps(asdict(runner.run(**json.loads(line)))), flush=True)


if __name__ == "__main__":
    main()
