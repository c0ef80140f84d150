"""Runs that are kept on disk, so that checking a course again runs only the code that changed."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from kenloom.errors import KenloomError
from kenloom.files import replacing
from kenloom.sandbox.processes import Process, available
from kenloom.sandbox.programs import Program, Run, run_from
from kenloom.sandbox.queues import running_briefly_on

_MOST_PROCESSES = 8


@contextmanager
def keeping_runs(folder: Path) -> Iterator[None]:
    """For a command that runs all of a course's own code. It uses every core, too."""
    kept, count = _KeptRuns(folder), min(_MOST_PROCESSES, os.cpu_count() or 1)
    with running_briefly_on([_Keeping(kept) for _ in range(count)]):
        yield
    kept.save()


class _KeptRuns:
    def __init__(self, folder: Path) -> None:
        self._name = _digest(ascii(folder.resolve()))
        self.used: dict[str, Run] = {}

    @cached_property
    def earlier(self) -> dict[str, Run]:
        with suppress(OSError, ValueError, TypeError, LookupError, AttributeError):
            saved = json.loads(self._file.read_bytes())
            return {key: run_from(fields) for key, fields in saved.items()}
        return {}

    def save(self) -> None:
        """Only the runs that were used, so that the file does not grow with each edit."""
        if self.used and self.used != self.earlier:
            with suppress(KenloomError), replacing(self._file) as draft:
                draft.write_text(json.dumps({key: asdict(run) for key, run in self.used.items()}))

    @cached_property
    def _file(self) -> Path:
        from kenloom.sandbox.building import cached_file  # It imports wasmtime.

        # Another build of the sandbox may give other results.
        return cached_file().with_suffix(f".runs-{self._name}.json")


class _Keeping(Process):
    def __init__(self, kept: _KeptRuns) -> None:
        super().__init__(niceness=0)
        self._kept = kept

    def run(self, program: Program, fuel: int) -> Run:
        key = _digest(ascii((program, fuel)))
        run = (available() and self._kept.earlier.get(key)) or super().run(program, fuel)
        self._kept.used[key] = run
        return run


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]
