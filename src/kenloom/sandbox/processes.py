"""A runner process as its parent sees it, and whether this computer can have one."""

import json
import logging
import os
import subprocess
import sys
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from importlib.util import find_spec
from typing import Any

from kenloom.errors import KenloomError
from kenloom.language import tr
from kenloom.sandbox.programs import Program, Run, run_from

_NOT_NOW = tr("The program could not be run just now. Please try again.")
_fault: str = ""


class Unavailable(KenloomError):
    """Programs cannot be run on this computer."""


class Process:
    """A runner, which is started on first use and again if it has died."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._child: subprocess.Popen[str] | None = None

    def run(self, program: Program, fuel: int) -> Run:
        request = json.dumps({"program": asdict(program), "fuel": fuel}) + "\n"
        for _ in range(2):
            if self._child is None:
                self._start()
            if reply := self._exchange(request):
                return run_from(reply)
            self.stop()
        raise KenloomError(_NOT_NOW)

    def stop(self) -> None:
        if child := self._child:
            self._child = None
            with suppress(OSError), child:
                child.kill()

    def _start(self) -> None:
        if not available():
            raise Unavailable(_fault)
        # With -P, no file in the working folder can stand in for a module.
        command = [sys.executable, "-P", "-m", "kenloom.sandbox.runner", str(self._niceness)]
        # One that is still building outlives a stopped server, and must not hold its terminal.
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        self._child = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=nowhere, text=True)
        if (greeting := self._exchange("")) != {}:
            if self._child is None:  # It was stopped meanwhile, which is no fault of this computer.
                raise KenloomError(_NOT_NOW)
            self.stop()
            raise _give_up(
                greeting["fault"].rstrip(".") if greeting else tr("wasmtime did not start")
            )

    def _exchange(self, request: str) -> Any:
        if not (self._child and self._child.stdin and self._child.stdout):
            return None
        try:
            self._child.stdin.write(request)
            self._child.stdin.flush()
            return json.loads(self._child.stdout.readline())
        except (OSError, ValueError):
            return None


def available() -> bool:
    """Whether programs can be run, as far as is known without trying."""
    _look_for_faults()
    return not _fault


@cache
def _look_for_faults() -> None:
    if os.environ.get("KENLOOM_SANDBOX") == "off":
        _give_up(tr("KENLOOM_SANDBOX is off"))
    elif not (find_spec("wasmtime") and find_spec("componentize_py")):
        _give_up(tr("wasmtime and componentize-py are not both installed"))


def _give_up(cause: str) -> Unavailable:
    global _fault
    if not _fault:
        _fault = tr("Programs cannot be run on this computer: {cause}.", cause=cause)
        logging.getLogger(__name__).warning("%s Questions that run code are left out.", _fault)
    return Unavailable(_fault)
