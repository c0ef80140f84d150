"""A key for a program. The score is the share of its tests that pass."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from kenloom import sandbox
from kenloom.errors import KenloomError
from kenloom.grading.code_tests import CodeTest
from kenloom.grading.key import Response, Result
from kenloom.grading.markdown import fenced
from kenloom.grading.typed import typed_text
from kenloom.language import tr, tr_plural
from kenloom.results import Verdict
from kenloom.sandbox import Program

MAX_SOURCE = 20_000
# An endless loop would otherwise use up the fuel of every test in turn.
_MOST_TIMEOUTS = 2


@dataclass(frozen=True, slots=True)
class CodeKey:
    answer: str
    tests: tuple[CodeTest, ...]
    starter: str = ""
    files: tuple[tuple[str, str], ...] = ()
    all_or_nothing: bool = False

    kind = "code"
    options = ()
    parts = ()
    guess = 0.0

    @property
    def shown(self) -> str:
        return fenced(self.answer, "python")

    def preview(self, response: str) -> Result:
        if len(response) > MAX_SOURCE:
            return Result(
                None, tr("That is longer than the limit of {most:,} characters.", most=MAX_SOURCE)
            )
        return Result(None, "" if response.strip() else tr("Write your program first."))

    def program(self, source: str, files: Mapping[str, str] | None = None) -> Program:
        """The learner's source and any other files of theirs, beside the question's own."""
        return Program(
            plain_source(source), files=tuple({**(files or {}), **dict(self.files)}.items())
        )

    def grade(self, response: Response, files: Mapping[str, str] | None = None) -> Result:
        source = typed_text(response)
        if (unreadable := self.preview(source)).message:
            return unreadable
        try:
            verdicts = self._verdicts(self.program(source, files))
        except KenloomError as error:
            return Result(None, error.message)
        scores = tuple(float(bool(verdict.passed)) for verdict in verdicts)
        score = min(scores) if self.all_or_nothing else sum(scores) / len(scores)
        message = tr_plural(
            "{passed} of {count} test passed.",
            "{passed} of {count} tests passed.",
            len(scores),
            passed=int(sum(scores)),
        )
        return Result(score, message, part_scores=scores, tests=verdicts)

    def bugs_shown(self, response: Response) -> tuple[str, ...]:
        """The misconceptions that the tests find. After `grade`, the runs are remembered."""
        shown, written = set[str](), self.program(typed_text(response))
        with suppress(KenloomError):
            for test in (test for test in self.tests if test.bugs):
                run = sandbox.run_briefly(test.program(written))
                shown |= {name for name, wrong in test.bugs if test.shows(wrong, run)}
        return tuple(sorted(shown))

    def _verdicts(self, written: Program) -> tuple[Verdict, ...]:
        verdicts, timeouts = [], 0
        for test in self.tests:
            if timeouts == _MOST_TIMEOUTS:
                verdicts.append(test.untried())
                continue
            # Each test has a sandbox of its own, so a shown one cannot tell of a hidden one.
            run = sandbox.run_or_queue(program := test.program(written))
            timeouts += run.stopped == "time"
            verdicts.append(test.verdict(program, run))
        return tuple(verdicts)


def plain_source(source: str) -> str:
    """Without a form's line ends, or the no-break spaces that indent code pasted from a page."""
    source = source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return re.sub(r"(?m)^[ \xa0]+", lambda indent: " " * len(indent[0]), source)
