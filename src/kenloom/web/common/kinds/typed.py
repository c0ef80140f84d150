"""One typed answer: a short text, a number, an expression or an equation."""

from dataclasses import replace

from kenloom.authoring.existing import listed, unlisted
from kenloom.authoring.material import Fields
from kenloom.errors import KenloomError
from kenloom.grading.forms import FORMS
from kenloom.grading.text import FORMS as TEXT_FORMS
from kenloom.web.common.entries import Column, Table
from kenloom.web.common.kinds.kind import (
    EITHER,
    KeyForm,
    QuestionKind,
    either,
    filled,
    remarks_of,
    text_of,
)

_RULES = {
    "cased": "Capitals matter",
    "wildcard": "* stands for any text",
    "punctuated": "Punctuation matters",
    "simplified": "Must be simplified",
    "expanded": "Must be expanded",
    "factored": "Must be factored",
    "solved": "Must be solved for its letter",
    "antiderivative": "Is an antiderivative, with + C",
    "fraction": "Must be a fraction",
    "decimal": "Must be a decimal",
    "mixed": "Must be a mixed number",
    "scientific": "Must be in scientific notation",
}
_REMARKS = (
    Column("answer", "If they answer"),
    Column("tolerance", "Within", "short"),
    Column("score", "Earns", "short"),
    Column("say", "Say"),
)


class Typed(QuestionKind):
    template = "kinds/typed.html"
    shows_reading = True
    tables = (Table("answers", [Column("text", "Right answer")]), Table("remarks", _REMARKS))

    def __init__(self, field: str, label: str) -> None:
        self.field, self.key_kinds, self.label = field, (field,), label
        self.settings = ("tolerance",) if field in FORMS else ("run", "input")
        offered = FORMS.get(field, TEXT_FORMS)
        self.rules = {name: label for name, label in _RULES.items() if name in offered}

    def form(self, item: Fields) -> KeyForm:
        remarks = [remark for remark in remarks_of(item) if "answer" in remark]
        form = self.form_with(
            [{"text": answer} for answer in listed(item.get(self.field))],
            [remark | {"answer": EITHER.join(listed(remark["answer"]))} for remark in remarks],
        )
        return replace(form, settings={name: text_of(item.get(name)) for name in self.settings})

    def fields(self, form: KeyForm, before: Fields) -> Fields:
        answers, remarks = form.tables["answers"], form.tables["remarks"]
        if not (answers or form.settings.get("run")):
            raise KenloomError("Give the right answer.")
        # No column shows that a remark is tried first, so that goes with its answer.
        first = {EITHER.join(listed(r.get("answer"))): r.get("first") for r in remarks_of(before)}
        remarks = [row | {"first": first.get(row["answer"]) or ""} for row in remarks]
        return {
            self.field: None
            if form.settings.get("run")
            else unlisted([row["text"] for row in answers]),
            **form.settings,
            "ordered": before.get("ordered") if self.field in FORMS else None,
            "feedback": [filled(row | {"answer": either(row["answer"])}) for row in remarks],
        }


TYPED = (
    Typed("number", "Number"),
    Typed("text", "Short text"),
    Typed("expression", "Expression"),
    Typed("equation", "Equation"),
)
