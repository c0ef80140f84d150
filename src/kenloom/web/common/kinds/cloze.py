"""Fill the blanks: each blank's field stands in the prompt."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from kenloom.authoring.existing import listed
from kenloom.authoring.material import Fields
from kenloom.course.markup import to_html
from kenloom.errors import KenloomError
from kenloom.grading import Key, blank_marker, kind_in
from kenloom.grading.forms import FORMS
from kenloom.language import tr
from kenloom.web.common.entries import Column, Row, Table
from kenloom.web.common.kinds.choice import FULL_MARKS, RIGHT, Choice, option_rows
from kenloom.web.common.kinds.kind import (
    EITHER,
    Given,
    KeyForm,
    QuestionKind,
    Work,
    either,
    filled,
    remarks_of,
    require_distinct,
    text_of,
)
from kenloom.web.common.kinds.typed import TYPED
from kenloom.web.common.slots import Order, Slot, part_slots, parts_response

_FIRST_STAND_IN = 0xF0000  # Private characters, which Markdown and maths pass through whole.
_TAG_OR_STAND_IN = re.compile(r'<(?:"[^"]*"|[^">])*>|[\U000f0000-\U000f00ff]')
_BLANK_KINDS: dict[str, QuestionKind] = {kind.field: kind for kind in (Choice(), *TYPED)}
_LABELS = {"text": tr("Text"), "choices": tr("Drop-down")} | {
    f: _BLANK_KINDS[f].label for f in FORMS
}
_COLUMNS = (
    Column("was", widget="hidden"),
    Column("name", tr("Blank"), "short"),
    Column("kind", tr("Kind"), "select", _LABELS),
    Column("answer", tr("Right answer")),
    Column("others", tr("Wrong options")),
)


class Cloze(QuestionKind):
    field = "blanks"
    key_kinds = ("cloze",)
    label = tr("Fill the blanks")
    template = "kinds/cloze.html"
    shows_prompt = True
    tables = (Table("blanks", _COLUMNS),)

    def widget(self, key: Key, order: Order, work: Work) -> list[Slot]:
        return part_slots(key, order, work)

    def response(self, key: Key, given: Sequence[str]) -> Given:
        return parts_response(key, given)

    def form(self, item: Fields) -> KeyForm:
        return self.form_with([_blank_row(name, blank) for name, blank in item["blanks"].items()])

    def fields(self, form: KeyForm, before: Fields) -> Fields:
        rows, old = form.tables["blanks"], before.get("blanks") or {}
        require_distinct(
            [row["name"] for row in rows],
            1,
            tr("Fill in the blanks: at least 1, with none left half empty."),
        )
        return {"blanks": {row["name"]: _blank(row, old.get(row["was"])) for row in rows}}


def cloze_html(prompt: str, slots: Sequence[Slot], base: str, *, focus: bool) -> SafeString:
    """The prompt with each blank's field in its place, or after it if that place is not text."""
    fields = {}
    for slot in slots:
        stand_in = chr(_FIRST_STAND_IN + slot.number)
        prompt = prompt.replace(blank_marker(slot.label), stand_in)
        context = {"slot": slot, "blank": True, "focus": focus and slot.number == 1}
        fields[stand_in] = render_to_string("kinds/slot.html", context)

    def place(found: re.Match[str]) -> str:
        return fields.pop(found[0], found[0]).strip()

    html = _TAG_OR_STAND_IN.sub(place, to_html(prompt, base=base))
    return SafeString(html + "".join(fields.values()))


def _kind(blank: Fields) -> str:
    return kind.field if (kind := kind_in(filled(blank))) else ""


def _blank_row(name: str, blank: Any) -> Row:
    blank = filled(blank) if isinstance(blank, dict) else {"text": blank}
    form = _BLANK_KINDS[_kind(blank)].form(blank)
    rows = form.tables.get("options") or form.tables["answers"]
    right = [r["text"] for r in rows if r.get("credit", RIGHT) in FULL_MARKS]
    others = [row["text"] for row in rows if row["text"] not in right]
    answers = {"answer": EITHER.join(right), "others": EITHER.join(others)}
    return {"was": name, "name": name, "kind": form.kind} | answers


def _blank(row: Row, before: Any) -> Any:
    if before is not None and row == _blank_row(row["was"], before) | {"name": row["name"]}:
        return before
    if not (answer := either(row["answer"])):
        raise KenloomError(tr("Give the right answer for blank {name}.", name=row["name"]))
    old = before if isinstance(before, dict) else {}
    kept = {name: old.get(name) for name in ("weight", "form", "tolerance", "ordered", "feedback")}
    if row["kind"] != _kind(old):
        kept = {"weight": kept["weight"]}
    if row["kind"] != "choices":
        return filled({row["kind"]: answer} | kept)
    right, others = listed(answer), listed(either(row["others"]))
    was = option_rows(old, []) if _kind(old) == "choices" else []
    was_right = [r["text"] for r in was if r["credit"] in FULL_MARKS]
    was_other = {r["text"]: r["credit"] for r in was if r["text"] not in was_right}
    reworded = _rewordings(was_right, right) | _rewordings(list(was_other), others)
    # An option that is still there has only been moved between right and wrong.
    reworded = {o: now for o, now in reworded.items() if o not in (*right, *others)}
    marks = {reworded.get(option, option): credit for option, credit in was_other.items()}
    options = {o: "1" if o in right else marks.get(o) or "0" for o in sorted([*right, *others])}
    remarks = (
        r | {"answer": reworded[text_of(r["answer"])]}
        if text_of(r.get("answer")) in reworded
        else r
        for r in remarks_of(kept)
    )
    kept["feedback"] = [r for r in remarks if text_of(r.get("answer", right[0])) in options]
    return filled({"choices": options} | kept)


def _rewordings(before: list[str], now: list[str]) -> Row:
    """Each text that is gone from a list, with the new one that stands in its place."""
    return {
        old: new
        for change, a, a_end, b, b_end in SequenceMatcher(None, before, now).get_opcodes()
        if change == "replace"
        for old, new in zip(before[a:a_end], now[b:b_end], strict=False)
        if new not in before
    }
