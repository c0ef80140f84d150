"""Ordering: each entry is given a place."""

from collections.abc import Sequence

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
from kenloom.web.common.slots import Entry, Order, Slot, option_name, options_by_name


class Ordering(QuestionKind):
    field = "order"
    key_kinds = ("ordering",)
    label = tr("Ordering")
    template = "kinds/ordering.html"
    must_shuffle = True
    tables = (Table("steps", [Column("text", tr("Step"))], 3),)

    def widget(self, key: Key, order: Order, work: Work) -> list[Slot]:
        values = dict(enumerate(work.get("given", ())))
        return [
            Slot(n + 1, entry, values.get(n, ""), _places(key, entry), [], None)
            for n, entry in enumerate(key.options[at] for at in order(key, ""))
        ]

    def response(self, key: Key, given: Sequence[str]) -> Given:
        named = options_by_name(key)
        at_place = {place: name for name, _, place in (value.partition(":") for value in given)}
        return tuple(named.get(at_place.get(str(n + 1), ""), "") for n in range(len(named)))

    def form(self, item: Fields) -> KeyForm:
        return self.form_with([{"text": step} for step in item["order"]])

    def fields(self, form: KeyForm, before: Fields) -> Fields:
        steps = [row["text"] for row in form.tables["steps"]]
        require_distinct(steps, 2, tr("Fill in the steps: at least 2, with none left half empty."))
        return {"order": steps}


def _places(key: Key, entry: str) -> list[Entry]:
    """The places that an ordering's entry can be given, from 1."""
    name = option_name(entry)
    return [Entry(f"{name}:{n + 1}", str(n + 1)) for n in range(len(key.options))]
