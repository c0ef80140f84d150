"""One typed answer: a short text, a number, an expression or an equation."""

from dataclasses import replace

from kenloom.authoring.existing import listed, unlisted
from kenloom.authoring.material import Fields
from kenloom.errors import KenloomError
from kenloom.grading.forms import FORMS
from kenloom.grading.text import FORMS as TEXT_FORMS
from kenloom.language import tr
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
    "cased": tr("Capitals matter"),
    "wildcard": tr("* stands for any text"),
    "punctuated": tr("Punctuation matters"),
    "simplified": tr("Must be simplified"),
    "expanded": tr("Must be expanded"),
    "factored": tr("Must be factored"),
    "solved": tr("Must be solved for its letter"),
    "antiderivative": tr("Is an antiderivative, with + C"),
    "fraction": tr("Must be a fraction"),
    "decimal": tr("Must be a decimal"),
    "mixed": tr("Must be a mixed number"),
    "scientific": tr("Must be in scientific notation"),
}
_REMARKS = (
    Column("answer", tr("If they answer")),
    Column("tolerance", tr("Within"), "short"),
    Column("score", tr("Earns"), "short"),
    Column("say", tr("Say")),
)


class Typed(QuestionKind):
    template = "kinds/typed.html"
    shows_reading = True
    tables = (Table("answers", [Column("text", tr("Right answer"))]), Table("remarks", _REMARKS))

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
            raise KenloomError(tr("Give the right answer."))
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
    Typed("number", tr("Number")),
    Typed("text", tr("Short text")),
    Typed("expression", tr("Expression")),
    Typed("equation", tr("Equation")),
)
