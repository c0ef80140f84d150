"""Writing, running and checking a program in the terminal."""

import os
import shlex
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from secrets import randbits
from tempfile import TemporaryDirectory
from textwrap import indent

from kenloom import sandbox
from kenloom.grading.code import CodeKey
from kenloom.grading.tracebacks import explanation, traceback
from kenloom.results import Verdict

_HOW = "Type or paste the whole program, then :run or :check. :edit opens it in your editor."
_MARKS = {True: "✓", False: "✗", None: "·"}


class ProgramEntry:
    """Holds one question's program between tries."""

    def __init__(
        self, code: CodeKey, ask: Callable[[str], str], say: Callable[[str], None]
    ) -> None:
        self._code, self._ask, self._say, self._source = code, ask, say, code.starter
        for name, text in code.files:
            say(f"The file {name}:\n{indent(text.rstrip(), '    ')}")
        if code.starter:
            say(f"Start from:\n{code.starter.rstrip()}")
        say(tests_as_text([test.untried() for test in code.tests]))
        say(_HOW)

    def read(self) -> str:
        """The program to check, or a command that is not about programs."""
        lines: list[str] = []
        while True:
            line = self._ask("… " if lines else "> ")
            if not (command := line.strip()).startswith(":"):
                lines += [line] if lines or command else []
                continue
            self._source, lines = "\n".join(lines) or self._source, []
            if command == ":check":
                return self._source
            if command == ":run":
                self._run()
            elif command == ":edit":
                self._edit()
            else:
                return command

    def _run(self) -> None:
        program = replace(self._code.program(self._source), seed=randbits(31), interactive=True)
        shown = 0
        while (run := sandbox.run(program)).stopped == "input":
            typed = self._ask(run.screen[shown:]) + "\n"
            program, shown = replace(program, input=program.input + typed), len(run.screen + typed)
        told = (run.screen[shown:].rstrip(), traceback(program, run), explanation(run))
        self._say("\n".join(filter(None, told)) or "It ran, and printed nothing more.")

    def _edit(self) -> None:
        usual = "notepad" if os.name == "nt" else "nano"
        editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or usual
        with TemporaryDirectory() as folder:
            file = Path(folder, sandbox.MAIN)
            file.write_text(self._source, "utf-8")
            try:
                subprocess.run([*shlex.split(editor, posix=os.name != "nt"), file], check=False)
                self._source = file.read_text("utf-8", errors="replace")
            except (OSError, ValueError):
                self._say(f"{editor} did not start. Set EDITOR to the command for your editor.")
        self._say(f"{self._source.rstrip()}\nNow :run or :check it.")


def tests_as_text(tests: Sequence[Verdict]) -> str:
    lines = []
    for test in tests:
        title = "A hidden test" if test.hidden else test.name or test.call or "The program"
        lines.append(f"{_MARKS[test.passed]} {title}")
        if not test.passed:
            facts = {"input": test.input, "expected": test.expected, "got": test.got}
            facts = {"call": test.call if test.name else "", **facts}
            told = [f"{name + ':':10}{_hanging(text)}" for name, text in facts.items() if text]
            lines += [indent(text, "    ") for text in (*told, test.error, test.advice) if text]
    return "\n".join(lines)


def _hanging(text: str) -> str:
    return text.rstrip().replace("\n", "\n" + " " * 10)
