"""One test of a program, and whether a run passes it. That is decided here, outside the sandbox."""

import builtins
import math
import warnings
from ast import literal_eval
from dataclasses import dataclass, replace

from kenloom.grading.tracebacks import explanation, traceback
from kenloom.language import tr
from kenloom.results import Verdict
from kenloom.sandbox import Program, Run

NOT_A_LITERAL = object()
_LONGEST_SHOWN = 2000


@dataclass(frozen=True, slots=True)
class CodeTest:
    call: str = ""
    input: str = ""
    gives: str | None = None
    prints: str | None = None
    raises: str | None = None
    setup: str = ""
    files: tuple[tuple[str, str], ...] = ()
    name: str = ""
    hidden: bool = False
    concepts: tuple[str, ...] = ()
    bugs: tuple[tuple[str, str], ...] = ()
    """Each misconception, with the wrong result that shows it, or "" if any wrong result does."""

    @property
    def expected(self) -> str:
        return "\n".join(filter(None, (self.prints, self.gives, self.raises)))

    def program(self, written: Program) -> Program:
        """The test's files take the place of any of the same name."""
        files = tuple((dict(written.files) | dict(self.files)).items())
        return Program(written.source, self.input, files, self.setup, self.call)

    def passes(self, run: Run) -> bool:
        if run.stopped or (self.call and not run.called):
            return False
        if self.raises:
            ended_well = bool(run.failure and self.raises in (run.failure.name, *run.failure.bases))
        else:
            ended_well = run.failure is None
        return (
            ended_well
            and (self.prints is None or lines_of(run.printed) == lines_of(self.prints))
            and (self.gives is None or _same(literal(run.value or ""), literal(self.gives)))
        )

    def shows(self, wrong: str, run: Run) -> bool:
        """Whether the run has this wrong result: a value, what is printed, or an error's name."""
        if run.stopped or self.passes(run):
            return False
        if run.failure:
            return wrong == run.failure.name
        if not wrong:
            return True
        if self.gives is None:
            return lines_of(run.printed) == lines_of(wrong)
        return _same(literal(run.value or ""), literal(wrong))

    def untried(self) -> Verdict:
        """All that a learner may know of the test beforehand."""
        if self.hidden:
            return Verdict(None, hidden=True)
        return Verdict(None, False, self.name, self.call, self.input, self.expected)

    def verdict(self, program: Program, run: Run) -> Verdict:
        if self.passes(run):
            return replace(self.untried(), passed=True)
        if self.hidden:
            # A program could put the test's input in any text of its own, an error's name included.
            name = run.failure.name if run.failure else ""
            error = name if name.endswith("Error") and hasattr(builtins, name) else ""
            advice = explanation(Run(stopped=run.stopped))
            return Verdict(False, hidden=True, error=error, advice=advice)
        shown = [run.printed.rstrip() if self.prints is not None else ""]
        shown += [run.value or ""] if self.gives or self.raises else []
        return replace(
            self.untried(),
            passed=False,
            got=_shortened("\n".join(filter(None, shown))),
            error=traceback(program, run),
            advice=explanation(run) or self._advice(run),
        )

    def _advice(self, run: Run) -> str:
        if run.failure:
            return ""
        if self.raises:
            return tr("It should raise {error}, but raised nothing.", error=self.raises)
        if self.gives not in (None, "None") and run.value == "None":
            if run.printed:
                return tr("The function prints, but returns nothing. Use return to give the value.")
            return tr("The call gave None. Does every path through the function end in a return?")
        if self.prints and not run.printed.strip():
            return tr("Nothing was printed.")
        if self.prints and lines_of(run.printed) != lines_of(self.prints):
            got, expected = ("".join(text.split()) for text in (run.printed, self.prints))
            if got.casefold() == expected.casefold():
                return tr("Nearly. Check the capitals, spaces and line breaks.")
        return ""


def lines_of(text: str) -> list[str]:
    """Without the spaces that cannot be seen on a screen."""
    return [line.rstrip() for line in text.rstrip().splitlines()]


def literal(text: str) -> object:
    try:
        with warnings.catch_warnings(action="ignore"):
            return literal_eval(text)
    except (ValueError, TypeError, SyntaxError, MemoryError, RecursionError, OverflowError):
        return NOT_A_LITERAL


def _same(got: object, expected: object) -> bool:
    """Types count, as 4.0 or True for an int is a beginner's mistake. An int may equal a float."""
    if isinstance(expected, float) and isinstance(got, int | float) and not isinstance(got, bool):
        return abs(got) < 1e308 and math.isclose(got, expected, rel_tol=1e-9, abs_tol=1e-12)
    if type(got) is not type(expected) or got is NOT_A_LITERAL:
        return False
    if isinstance(got, list | tuple) and isinstance(expected, list | tuple):
        return len(got) == len(expected) and all(map(_same, got, expected))
    if isinstance(got, dict) and isinstance(expected, dict):
        return got.keys() == expected.keys() and all(_same(got[k], expected[k]) for k in got)
    return got == expected


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "…"
