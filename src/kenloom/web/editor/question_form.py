"""The fields of a question's form: what each is called, and what was sent in them."""

from dataclasses import replace
from typing import Any

from kenloom.language import tr, tr_as
from kenloom.web.common.entries import Cell, Column, Table, concept_list
from kenloom.web.common.kinds import KINDS
from kenloom.web.common.kinds.kind import KeyForm, filled
from kenloom.web.editor.editor_request import EditorRequest
from kenloom.web.editor.item_form import OUTCOMES, ItemForm
from kenloom.web.editor.vary_form import VaryForm

_DIFFICULTY = Column(
    "difficulty",
    options={
        "": tr("Not set"),
        "0.1": tr("Very easy"),
        "0.3": tr("Easy"),
        "0.5": tr_as("difficulty", "Medium"),
    }
    | {"0.7": tr("Hard"), "0.9": tr("Very hard")},
)
_CONCEPTS = concept_list("concepts", tr("Concept"))
_VARIED = Table("vary", [Column("name", tr("Name"), "short"), Column("values", tr("Values"))])
_HINTS = Table("hints", [Column("was", widget="hidden"), Column("text", tr("Hint"))])


def sent_form(editing: EditorRequest) -> ItemForm:
    """Its concepts are as they were typed. The other kinds' rows are kept, for `of_its_kind`."""
    sent = editing.request.POST
    key = KeyForm(
        tables={table.name: table.read(sent) for table in _key_tables()},
        outcomes=filled({outcome: editing.sent(f"when-{outcome}") for outcome in OUTCOMES}),
    )
    if kind := KINDS.get(editing.sent("kind")):
        key.kind = kind.field
        key.forms = sorted(kind.rules.keys() & sent.getlist("form"))
        key.settings = {name: editing.sent(name) for name in kind.settings}
    return ItemForm(
        concepts=[row["concept"] for row in _CONCEPTS.read(sent)],
        difficulty=editing.line("difficulty"),
        prompt=editing.sent("prompt"),
        key=key,
        hints=_HINTS.read(sent),
        solution=editing.sent("solution"),
        vary=VaryForm(_VARIED.read(sent), editing.sent("rows"), editing.line("where")),
    )


def of_its_kind(editing: EditorRequest, form: ItemForm) -> ItemForm:
    own = KINDS[form.key.kind].tables if form.key.kind else ()
    tables = {table.name: form.key.tables[table.name] for table in own}
    concepts = editing.concepts_called(form.concepts)
    return replace(form, concepts=concepts, key=replace(form.key, tables=tables))


def shown_form(form: ItemForm) -> dict[str, Any]:
    """Kinds may share a template or a rule, so each comes with the kinds that it is for."""
    kinds, rows = KINDS.values(), form.key.tables
    rules = {name: label for kind in kinds for name, label in kind.rules.items()}
    return {
        "form": form,
        "kinds": kinds,
        "concepts": _CONCEPTS.shown([{"concept": label} for label in form.concepts]),
        "difficulty": Cell(_DIFFICULTY, form.difficulty),
        "varied": _VARIED.shown(form.vary.names),
        "hints": _HINTS.shown(form.hints),
        "tables": {table.name: table.shown(rows.get(table.name, [])) for table in _key_tables()},
        "templates": [
            (template, " ".join(kind.field for kind in kinds if kind.template == template))
            for template in dict.fromkeys(kind.template for kind in kinds)
        ],
        "rules": [
            (name, label, " ".join(kind.field for kind in kinds if name in kind.rules))
            for name, label in rules.items()
        ],
    }


def _key_tables() -> list[Table]:
    return list({table.name: table for kind in KINDS.values() for table in kind.tables}.values())
