"""An item's `vary`, `rows` and `where` as a teacher types them, and back."""

import re
from dataclasses import dataclass, field
from typing import Any

from kenloom.authoring.existing import listed
from kenloom.authoring.material import Fields
from kenloom.errors import KenloomError
from kenloom.language import tr
from kenloom.web.common.entries import Row
from kenloom.web.common.kinds.kind import EITHER, text_of

_RANGE = re.compile(r"([^'\"]+?) to ([^'\"]+?)(?:,? (?:step|by|in steps of) (.+))?", re.IGNORECASE)


@dataclass
class VaryForm:
    names: list[Row] = field(default_factory=list)
    """Each one's `name`, and its `values`: a range, a list or a formula."""
    rows: str = ""
    """A table whose first line has the names."""
    where: str = ""

    def __bool__(self) -> bool:
        return bool(self.names or self.rows or self.where)


def vary_form(item: Fields) -> VaryForm:
    rows, conditions = listed(item.get("rows")), listed(item.get("where"))
    lines = [rows[0], *([row[name] for name in rows[0]] for row in rows)] if rows else []
    return VaryForm(
        [{"name": name, "values": _typed(v)} for name, v in (item.get("vary") or {}).items()],
        "\n".join(EITHER.join(map(text_of, line)) for line in lines).strip(),
        " and ".join(f"({c})" if conditions[1:] else " ".join(c.split()) for c in conditions),
    )


def vary_changes(form: VaryForm, before: Fields) -> Fields:
    """Only the fields that were edited."""
    shown, changes = vary_form(before), Fields()
    if form.names != shown.names:
        old, vary = before.get("vary") or {}, Fields()
        for row in form.names:
            name = row["name"].removeprefix("@{").removesuffix("}")
            if not name or not row["values"]:
                raise KenloomError(tr("Give each number that varies both a name and its values."))
            if name in vary:
                raise KenloomError(tr("Two of the numbers that vary are called {name}.", name=name))
            vary[name] = old[name] if row in shown.names else _values(row["values"])
        changes["vary"] = vary
    if form.rows != shown.rows:
        changes["rows"] = _rows(form.rows)
    if form.where != shown.where:
        changes["where"] = form.where
    return changes


def require_formula(item: Fields, before: Fields) -> None:
    """A number that was just made a range leaves the old answer wrong for nearly every draw."""
    old, answer = before.get("vary") or {}, text_of(item.get("number"))
    ranges = {name for name, values in (item.get("vary") or {}).items() if isinstance(values, dict)}
    if answer and "@{" not in answer and ranges - old.keys():
        raise KenloomError(
            tr(
                "The numbers now change, but the answer is still {answer}. "
                "Write it as a formula, such as @{{2 * {name}}}. "
                "If it really never changes, write @{{{answer}}}.",
                answer=answer,
                name=min(ranges),
            )
        )


def _typed(values: Any) -> str:
    if isinstance(values, dict):
        step = f" step {values['step']}" if values.get("step") else ""
        return f"{values['from']} to {values['to']}{step}"
    if isinstance(values, list):
        return EITHER.join(map(text_of, values)) + " |" * (len(values) == 1)
    return text_of(values)


def _values(typed: str) -> Any:
    if "|" not in typed and (ends := _RANGE.fullmatch(re.sub("(?i)^from ", "", typed))):
        return {"from": ends[1], "to": ends[2]} | ({"step": ends[3]} if ends[3] else {})
    # In a formula, a comma is within brackets or quotes.
    if "|" in typed or ("," in typed and not re.search("['\"(]", typed)):
        entries = (entry.strip() for entry in typed.split("|" if "|" in typed else ","))
        return list(filter(None, entries))
    return typed


def _rows(typed: str) -> list[Row]:
    """Cells that were pasted from a spreadsheet have tabs between them."""
    lines = [line for line in typed.splitlines() if line.strip()]
    cells = [[cell.strip() for cell in line.split("\t" if "\t" in line else "|")] for line in lines]
    if len(cells) == 1:
        raise KenloomError(
            tr("Under the names of the values that go together, give a line of values.")
        )
    for line, row in zip(lines, cells, strict=True):
        if len(row) != len(set(cells[0])):
            raise KenloomError(
                tr("This line needs one value for each different name: {line}", line=line)
            )
    return [dict(zip(cells[0], row, strict=True)) for row in cells[1:]]
