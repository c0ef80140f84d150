"""Matching: a drop-down list beside each thing."""

from collections.abc import Sequence

from kenloom.authoring.existing import listed
from kenloom.authoring.material import Fields
from kenloom.grading import Key
from kenloom.language import tr
from kenloom.web.common.entries import Column, Table
from kenloom.web.common.kinds.kind import (
    Given,
    KeyForm,
    QuestionKind,
    Work,
    require_distinct,
)
from kenloom.web.common.slots import Order, Slot, part_slots, parts_response


class Matching(QuestionKind):
    field = "matches"
    key_kinds = ("matching",)
    label = tr("Matching")
    template = "kinds/matching.html"
    tables = (Table("pairs", [Column("left", tr("This")), Column("right", tr("Goes with"))], 3),)

    def widget(self, key: Key, order: Order, work: Work) -> list[Slot]:
        return part_slots(key, order, work)

    def response(self, key: Key, given: Sequence[str]) -> Given:
        return parts_response(key, given)

    def form(self, item: Fields) -> KeyForm:
        pairs = [{"left": left, "right": right} for left, right in item["matches"].items()]
        return self.form_with(pairs + [{"right": e} for e in listed(item.get("distractors"))])

    def fields(self, form: KeyForm, before: Fields) -> Fields:
        pairs = [row for row in form.tables["pairs"] if row["left"]]
        require_distinct(
            [row["left"] for row in pairs],
            1,
            tr("Fill in the things to match: at least 1, with none left half empty."),
        )
        extra = [row["right"] for row in form.tables["pairs"] if not row["left"]]
        return {"matches": {row["left"]: row["right"] for row in pairs}, "distractors": extra}
