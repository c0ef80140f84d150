"""The fields of a question's form: what each is called, and what was sent in them."""

from dataclasses import replace
from typing import Any

from kenloom.authoring.item_forms import ItemForm
from kenloom.authoring.key_forms import OUTCOMES, RIGHT, KeyForm, tables_of
from kenloom.grading.fields import ALL_OR_NOTHING
from kenloom.grading.forms import FORMS
from kenloom.web.editor.editor_request import EditorRequest
from kenloom.web.editor.entries import Cell, Column, Table, concept_list

KINDS = {
    "choices": "Multiple choice",
    "number": "Number",
    "text": "Short text",
    "expression": "Expression",
    "equation": "Equation",
    "matches": "Matching",
    "order": "Ordering",
    "blanks": "Fill the blanks",
}

_FORMS = {
    "choices": ("several", ALL_OR_NOTHING),
    "text": ("cased", "wildcard"),
    **FORMS,
    **dict.fromkeys(("matches", "order", "blanks"), (ALL_OR_NOTHING,)),
}
_FORM_LABELS = {
    "several": "Let learners tick several, even if only one is right",
    ALL_OR_NOTHING: "No marks unless all of it is right",
    "cased": "Capitals matter",
    "wildcard": "* stands for any text",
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
_CREDITS = {"": "Wrong", RIGHT: "Right"} | {s: s for s in ("75%", "50%", "25%", "-50%", "-100%")}
_BLANK_KINDS = {"text": "Text", "choices": "Drop-down"} | {kind: KINDS[kind] for kind in FORMS}
_DIFFICULTY = Column(
    "difficulty",
    options={"": "Not set", "0.1": "Very easy", "0.3": "Easy", "0.5": "Medium"}
    | {"0.7": "Hard", "0.9": "Very hard"},
)

_WAS, _SAY = Column("was", widget="hidden"), Column("say", "Feedback (optional)")
_CONCEPTS = concept_list("concepts", "Concept")
_HINTS = Table("hints", [_WAS, Column("text", "Hint")])
_KEY_TABLES = (
    Table(
        "options",
        [_WAS, Column("text", "Option"), Column("credit", "Mark", "select", _CREDITS), _SAY],
        4,
    ),
    Table("answers", [Column("text", "Right answer")]),
    Table(
        "remarks",
        [
            Column("answer", "If they answer"),
            Column("tolerance", "Within", "short"),
            Column("score", "Earns", "short"),
            Column("say", "Say"),
        ],
    ),
    Table("pairs", [Column("left", "This"), Column("right", "Goes with")], 3),
    Table("steps", [Column("text", "Step")], 3),
    Table(
        "blanks",
        [
            _WAS,
            Column("name", "Blank", "short"),
            Column("kind", "Kind", "select", _BLANK_KINDS),
            Column("answer", "Right answer"),
            Column("others", "Wrong options"),
        ],
    ),
)


def sent_form(editing: EditorRequest) -> ItemForm:
    """Its concepts are as they were typed. The other kinds' rows are kept, for `of_its_kind`."""
    sent, kind = editing.request.POST, editing.sent("kind")
    outcomes = {outcome: editing.sent(f"when-{outcome}") for outcome in OUTCOMES}
    key = KeyForm(
        kind if kind in KINDS else "",
        {table.name: table.read(sent) for table in _KEY_TABLES},
        sorted(set(sent.getlist("form")).intersection(_FORMS.get(kind, ()))),
        editing.line("tolerance") if kind in FORMS else "",
        {outcome: said for outcome, said in outcomes.items() if said},
    )
    return ItemForm(
        concepts=[row["concept"] for row in _CONCEPTS.read(sent)],
        difficulty=editing.line("difficulty"),
        prompt=editing.sent("prompt"),
        key=key,
        hints=_HINTS.read(sent),
        solution=editing.sent("solution"),
    )


def of_its_kind(editing: EditorRequest, form: ItemForm) -> ItemForm:
    tables = {name: form.key.tables[name] for name in tables_of(form.key.kind)}
    concepts = editing.concepts_called(form.concepts)
    return replace(form, concepts=concepts, key=replace(form.key, tables=tables))


def shown_form(form: ItemForm) -> dict[str, Any]:
    key = form.key
    return {
        "form": form,
        "kinds": KINDS,
        "concepts": _CONCEPTS.shown([{"concept": label} for label in form.concepts]),
        "difficulty": Cell(_DIFFICULTY, form.difficulty),
        "hints": _HINTS.shown(form.hints),
        "tables": {
            table.name: table.shown(key.tables.get(table.name, [])) for table in _KEY_TABLES
        },
        "rules": [
            (name, label, " ".join(kind for kind in KINDS if name in _FORMS[kind]))
            for name, label in _FORM_LABELS.items()
        ],
    }
