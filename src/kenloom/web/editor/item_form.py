"""An item as a form shows it, and back. A part that was not edited stays exactly as written."""

from dataclasses import dataclass, field, replace
from typing import Any

from kenloom.authoring.existing import listed, unlisted
from kenloom.authoring.material import Fields
from kenloom.course.audience import BuggyAnswer
from kenloom.course.bugs import fault_in
from kenloom.errors import KenloomError
from kenloom.grading import KEY_FIELDS, BadKey, kind_in, read_key
from kenloom.language import tr
from kenloom.web.common.entries import Row
from kenloom.web.common.kinds import KINDS
from kenloom.web.common.kinds.choice import FULL_MARKS
from kenloom.web.common.kinds.kind import KeyForm, filled, remarks_of, text_of
from kenloom.web.editor.vary_form import VaryForm, vary_changes, vary_form

OUTCOMES = ("right", "partly", "wrong")


@dataclass
class ItemForm:
    concepts: list[str] = field(default_factory=list)
    difficulty: str = ""
    prompt: str = ""
    key: KeyForm = field(default_factory=KeyForm)
    hints: list[Row] = field(default_factory=list)
    """Each one's wording, and its position before the edit."""
    solution: str = ""
    vary: VaryForm = field(default_factory=VaryForm)


def item_form(item: Fields) -> ItemForm:
    hints = listed(item.get("hints"))
    return ItemForm(
        concepts=listed(item.get("concepts")),
        difficulty=text_of(item.get("difficulty")),
        prompt=text_of(item.get("prompt")),
        key=key_form(item),
        hints=[{"was": str(at), "text": _wording(hint)} for at, hint in enumerate(hints)],
        solution=text_of(item.get("solution")),
        vary=vary_form(item),
    )


def filled_in(form: ItemForm, before: Fields, language: str) -> Fields:
    """The item's fields after the edit."""
    if not form.concepts:
        raise KenloomError(tr("Choose the concept that this question tests."))
    if form.key.kind and not form.prompt:
        raise KenloomError(tr("Write the question."))
    shown, changes = item_form(before), vary_changes(form.vary, before)
    for name in ("concepts", "difficulty", "prompt"):
        if getattr(form, name) != getattr(shown, name):
            changes[name] = getattr(form, name)
    if form.key != shown.key:
        key = key_fields(form.key, before)
        changes |= dict.fromkeys(before.keys() & KEY_FIELDS) | key
        if key and "draft" in before:
            changes["draft"] = None
        changes["bugs"] = _bugs(form, before, key, language)
    if form.hints != shown.hints:
        old = {str(at): hint for at, hint in enumerate(listed(before.get("hints")))}
        changes["hints"] = [_hint(row["text"], old.get(row["was"])) for row in form.hints]
    if form.solution != shown.solution:
        changes["solution"] = form.solution
    return {name: v for name, v in (before | changes).items() if v or name not in changes}


def key_form(item: Fields) -> KeyForm:
    item = {name: value for name, value in item.items() if value is not None}
    if (kind := kind_in(item)) is None:
        return KeyForm()
    form, remarks = KINDS[kind.field].form(item), remarks_of(item)
    outcomes = {o: text_of([r["say"] for r in remarks if r.get("when") == o]) for o in OUTCOMES}
    forms = sorted({*form.forms, *listed(item.get("form"))})
    return replace(form, forms=forms, outcomes=filled(outcomes))


def key_fields(form: KeyForm, before: Fields) -> Fields:
    if not form.kind:
        return {}
    fields = KINDS[form.kind].fields(form, before)
    remarks = fields.pop("feedback", [])
    remarks += [{"when": outcome, "say": said} for outcome, said in form.outcomes.items()]
    feedback = before.get("feedback") if remarks == remarks_of(before) else remarks
    return filled(fields | {"form": unlisted(form.forms), "feedback": feedback})


def _wording_field(hint: Fields) -> str:
    return next((name for name in ("prompt", "text", "title") if text_of(hint.get(name))), "text")


def _wording(hint: Any) -> str:
    return text_of(hint.get(_wording_field(hint)) if isinstance(hint, dict) else hint)


def _hint(text: str, before: Any) -> Any:
    """A scaffold keeps its own answer and hints."""
    if text == _wording(before):
        return before
    return before | {_wording_field(before): text} if isinstance(before, dict) else text


def _bugs(form: ItemForm, before: Fields, fields: Fields, language: str) -> Fields:
    """A misconception's answer follows its option, and goes once it is right or is no option."""
    if not before.get("bugs") or not ((kind := kind_in(fields)) and kind.single):
        return {}
    try:
        key = None if form.vary else read_key(fields, prompt=form.prompt, language=language)
    except BadKey as error:
        raise KenloomError(error.message) from None
    options = form.key.tables.get("options", ())
    renamed = {row["was"]: row["text"] for row in options}
    wrong = [row["text"] for row in options if row["credit"] not in FULL_MARKS]
    bugs = {}
    for label, written in before["bugs"].items():
        names = frozenset(name.strip() for name in label.split("+"))
        answers = (renamed.get(answer.strip(), answer) for answer in listed(written))
        if key:
            kept = [a for a in answers if not fault_in(BuggyAnswer(names, a), key)]
        else:  # With varied numbers, only the options can be compared as they are written.
            kept = [a for a in answers if not renamed or a in wrong]
        if kept:
            bugs[label] = kept if isinstance(written, list) else kept[0]
    return bugs
