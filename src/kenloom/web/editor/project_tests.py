"""A project's tests in its form: those of a code question, each with the concepts that it shows."""

from typing import Any

from kenloom.authoring.existing import listed, unlisted
from kenloom.authoring.material import Fields
from kenloom.course.check_code import fault_in_code
from kenloom.errors import KenloomError
from kenloom.grading.code_fields import read_code
from kenloom.language import tr
from kenloom.sandbox import available
from kenloom.web.common.entries import Column
from kenloom.web.common.kinds import KINDS
from kenloom.web.common.kinds.kind import EITHER, KeyForm, either
from kenloom.web.editor.editor_request import EditorRequest

_CODE = KINDS["code"]
_TESTS = _CODE.tables[0]._replace(
    columns=[
        *(column for column in _CODE.tables[0].columns if column.name != "bugs"),
        Column("concepts", tr("Concept that it shows"), "concept"),
    ]
)


def opened_tests(editing: EditorRequest, code: Fields) -> KeyForm:
    form, tests = _CODE.form({"code": code}), listed(code.get("tests"))
    for row, test in zip(form.tables["tests"], tests, strict=True):
        del row["bugs"]  # Only a question's tests show misconceptions.
        row["concepts"] = EITHER.join(
            editing.labels.get(c, c) for c in listed(test.get("concepts"))
        )
    return form


def sent_tests(editing: EditorRequest) -> KeyForm:
    settings = {name: editing.sent(name) for name in _CODE.settings}
    return KeyForm(_CODE.field, {"tests": _TESTS.read(editing.request.POST)}, settings=settings)


def shown_tests(form: KeyForm) -> dict[str, Any]:
    return {"form": {"key": form}, "tables": {"tests": _TESTS.shown(form.tables["tests"])}}


def code_from(editing: EditorRequest, form: KeyForm, before: Fields) -> Fields:
    """Empty if the form is. Tests that the model answer fails are refused."""
    if form == opened_tests(editing, before):
        return before
    if not (form.tables["tests"] or any(form.settings.values())):
        return {}
    code: Fields = _CODE.fields(form, {"code": before})["code"]
    for row, test in zip(form.tables["tests"], code["tests"], strict=True):
        if concepts := editing.concepts_called(listed(either(row["concepts"]))):
            test["concepts"] = unlisted(concepts)
        else:
            test.pop("concepts", None)
    key = read_code({"code": code})
    if available() and (fault := fault_in_code(key)):
        raise KenloomError(fault)
    return code
