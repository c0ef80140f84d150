"""A program, which is written in an editor and graded by tests."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kenloom.authoring.existing import listed
from kenloom.authoring.material import Fields
from kenloom.errors import KenloomError
from kenloom.grading import Key, code_in
from kenloom.grading.code import MAX_SOURCE, CodeKey, plain_source
from kenloom.language import tr
from kenloom.results import Verdict
from kenloom.sandbox import QUEUED
from kenloom.web.common.entries import Table
from kenloom.web.common.kinds.code_form import (
    TEST_COLUMNS,
    edited_files,
    edited_test,
    files_text,
    row_of,
)
from kenloom.web.common.kinds.kind import Given, KeyForm, QuestionKind, Work, filled, text_of
from kenloom.web.common.slots import Order

_PROGRAMS = ("starter", "model")


@dataclass(frozen=True)
class CodeWidget:
    """What kinds/code_editor.html and kinds/code_tests.html show."""

    source: str
    starter: str
    files: tuple[tuple[str, str], ...]
    tests: Sequence[Verdict]
    queued: bool = False

    @classmethod
    def of(cls, code: CodeKey, source: str | None, tests: Sequence[Fields]) -> "CodeWidget":
        verdicts = [Verdict(**test) for test in tests] or [test.untried() for test in code.tests]
        return cls(code.starter if source is None else source, code.starter, code.files, verdicts)

    @property
    def files_json(self) -> str:
        return json.dumps(dict(self.files))

    @property
    def shown_tests(self) -> list[tuple[Verdict, bool]]:
        """Each with whether its error is a new one: a syntax error is told once, not each time."""
        shown = [test for test in self.tests if not test.hidden]
        told = [(test.error, test.advice) for test in shown]
        return [(test, told.index(told[at]) == at) for at, test in enumerate(shown)]

    @property
    def hidden_tests(self) -> list[Verdict]:
        return [test for test in self.tests if test.hidden]

    @property
    def hidden_passed(self) -> int:
        return sum(bool(test.passed) for test in self.hidden_tests)

    @property
    def hidden_failure(self) -> Verdict | None:
        return next((test for test in self.hidden_tests if test.passed is False), None)

    @property
    def tried(self) -> bool:
        return any(test.passed is not None for test in self.tests)

    @property
    def example_call(self) -> str:
        calls = (test.call for test in self.tests if test.call and "\n" not in test.call)
        return next(calls, "")


class Code(QuestionKind):
    field = "code"
    key_kinds = ("code",)
    label = tr("Python program")
    template = "kinds/code.html"
    # A form sends a line break as two characters, and the key must see that a text is too long.
    longest = 2 * MAX_SOURCE + 2
    tables = (Table("tests", TEST_COLUMNS, 2),)
    settings = ("starter", "model", "files")

    def widget(self, key: Key, order: Order, work: Work) -> CodeWidget | None:
        if (code := code_in(key)) is None:
            return None
        source = next(map(plain_source, work.get("given", ())), None)
        widget = CodeWidget.of(code, source, work.get("tests", ()))
        return replace(widget, queued=work.get("message") == QUEUED)

    def response(self, key: Key, given: Sequence[str]) -> Given:
        return plain_source("".join(given))

    def form(self, item: Fields) -> KeyForm:
        code = item["code"] if isinstance(item["code"], dict) else {}
        tests = [test for test in listed(code.get("tests")) if isinstance(test, dict)]
        form = self.form_with([row_of(test) | {"was": str(at)} for at, test in enumerate(tests)])
        programs = {name: text_of(code.get(name)) for name in _PROGRAMS}
        return replace(form, settings=programs | {"files": files_text(code.get("files"))})

    def fields(self, form: KeyForm, before: Fields) -> Fields:
        if not (form.settings["model"] and form.tables["tests"]):
            raise KenloomError(tr("Write a model answer, and at least one test."))
        code = before["code"] if isinstance(before.get("code"), dict) else {}
        old = {str(at): test for at, test in enumerate(listed(code.get("tests")))}
        tests = [edited_test(row, old.get(row["was"], {})) for row in form.tables["tests"]]
        programs = {name: (text := form.settings[name]) and f"{text}\n" for name in _PROGRAMS}
        files = edited_files(form.settings["files"], code.get("files"))
        return {"code": filled(code | programs | {"files": files, "tests": tests})}
