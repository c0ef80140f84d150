"""An item's key as the rows of a form, and back. A row is text by the name of its column."""

from dataclasses import dataclass, field
from difflib import SequenceMatcher
from fractions import Fraction
from typing import Any

from kenloom.authoring.existing import listed, unlisted
from kenloom.authoring.material import Fields
from kenloom.errors import KenloomError
from kenloom.grading.fields import read_amount

TYPED = ("number", "text", "expression", "equation")
OUTCOMES = ("right", "partly", "wrong")
RIGHT = "right"
_FULL_MARKS = (RIGHT, "1", "100%")
_EITHER = " | "
_TWO_WAY = (("True", "False"), ("Yes", "No"))

Row = dict[str, str]

COLUMNS = {
    "options": ("was", "text", "credit", "say"),
    "answers": ("text",),
    "remarks": ("answer", "tolerance", "score", "say"),
    "pairs": ("left", "right"),
    "steps": ("text",),
    "blanks": ("was", "name", "kind", "answer", "others"),
}
_TABLES = {"choices": ["options"], "matches": ["pairs"], "order": ["steps"], "blanks": ["blanks"]}
_TABLES |= {kind: ["answers", "remarks"] for kind in TYPED}


@dataclass
class KeyForm:
    kind: str = ""
    """The field that holds the key, or blank where there is none."""
    tables: dict[str, list[Row]] = field(default_factory=dict)
    forms: list[str] = field(default_factory=list)
    tolerance: str = ""
    outcomes: Row = field(default_factory=dict)
    """What is said of any right, partly right or wrong answer."""


def tables_of(kind: str) -> list[str]:
    return _TABLES.get(kind, [])


def key_form(item: Fields) -> KeyForm:
    item = {name: value for name, value in item.items() if value is not None}
    kind = _kind(item)
    forms, remarks = listed(item.get("form")), _remarks(item)
    particular = [remark for remark in remarks if "answer" in remark]
    rows: dict[str, list[Fields]] = {}
    if kind == "choices":
        rows["options"] = _option_rows(item, particular)
        if isinstance(item.get("answer"), list) and len(item["answer"]) == 1:
            forms = [*forms, "several"]
    elif kind in TYPED:
        rows["answers"] = [{"text": answer} for answer in listed(item[kind])]
        rows["remarks"] = [r | {"answer": _EITHER.join(listed(r["answer"]))} for r in particular]
    elif kind == "matches":
        rows["pairs"] = [{"left": left, "right": right} for left, right in item[kind].items()]
        rows["pairs"] += [{"right": extra} for extra in listed(item.get("distractors"))]
    elif kind == "order":
        rows["steps"] = [{"text": step} for step in item[kind]]
    elif kind == "blanks":
        rows["blanks"] = [_blank_row(name, blank) for name, blank in item[kind].items()]
    outcomes = {o: _text([r["say"] for r in remarks if r.get("when") == o]) for o in OUTCOMES}
    return KeyForm(
        kind,
        {name: [_row(name, row) for row in table] for name, table in rows.items()},
        sorted(set(forms)),
        _text(item.get("tolerance")),
        {outcome: said for outcome, said in outcomes.items() if said},
    )


def key_fields(form: KeyForm, before: Fields) -> Fields:
    """`before` is the item as it was, for the details that the form does not show."""
    kind, tables = form.kind, form.tables
    remarks: list[Fields] = []
    if kind == "choices":
        fields = _choice_fields(tables["options"])
        remarks = [{"answer": r["text"], "say": r["say"]} for r in tables["options"] if r["say"]]
    elif kind in TYPED:
        if not tables["answers"]:
            raise KenloomError("Give the right answer.")
        fields = {kind: unlisted([row["text"] for row in tables["answers"]])}
        if kind != "text":
            fields |= {"tolerance": form.tolerance, "ordered": before.get("ordered")}
        remarks = [_filled(row | {"answer": _either(row["answer"])}) for row in tables["remarks"]]
    elif kind == "matches":
        pairs = [row for row in tables["pairs"] if row["left"]]
        _require_distinct([row["left"] for row in pairs], 1, "things to match")
        extra = [row["right"] for row in tables["pairs"] if not row["left"]]
        fields = {kind: {row["left"]: row["right"] for row in pairs}, "distractors": extra}
    elif kind == "order":
        fields = {kind: [row["text"] for row in tables["steps"]]}
        _require_distinct(fields[kind], 2, "steps")
    elif kind == "blanks":
        _require_distinct([row["name"] for row in tables["blanks"]], 1, "blanks")
        old = before.get("blanks") or {}
        fields = {kind: {row["name"]: _blank(row, old.get(row["was"])) for row in tables["blanks"]}}
    else:
        return {}
    remarks += [{"when": outcome, "say": said} for outcome, said in form.outcomes.items()]
    feedback = before.get("feedback") if remarks == _remarks(before) else remarks
    return _filled(fields | {"form": unlisted(form.forms), "feedback": feedback})


def _kind(item: Fields) -> str:
    return next((kind for kind in _TABLES if kind in item), "choices" if "answer" in item else "")


def _remarks(item: Fields) -> list[Fields]:
    given = item.get("feedback")
    if isinstance(given, dict):
        return [{"answer": answer, "say": say} for answer, say in given.items()]
    return listed(given)


def _option_rows(item: Fields, remarks: list[Fields]) -> list[Fields]:
    right = [_text(answer) for answer in listed(item.get("answer"))]
    choices = item.get("choices")
    if choices is None:
        right = [right[0].capitalize()]
        choices = next(pair for pair in _TWO_WAY if right[0] in pair)
    if not isinstance(choices, dict):
        choices = {option: RIGHT if _text(option) in right else "" for option in choices}
    elif len(full := [o for o, credit in choices.items() if _text(credit) in _FULL_MARKS]) == 1:
        choices = choices | {full[0]: RIGHT}
    return [
        {
            "was": option,
            "text": option,
            "credit": "" if credit in ("0", "0%") else credit,
            "say": [r.get("say") for r in remarks if _names(r["answer"], option, choices)],
        }
        for option, credit in choices.items()
    ]


def _names(answer: str, option: str, choices: Fields) -> bool:
    """Feedback may name an option in any case, unless it names another exactly."""
    exact = _text(answer) in map(_text, choices)
    fold = str if exact else str.casefold
    return fold(_text(answer)) == fold(_text(option))


def _choice_fields(rows: list[Row]) -> Fields:
    _require_distinct([row["text"] for row in rows], 2, "options")
    credits = {row["text"]: row["credit"] for row in rows}
    if not any(credits.values()):
        raise KenloomError("Mark at least one option as right.")
    right = [option for option, credit in credits.items() if credit == RIGHT]
    if set(credits.values()) <= {"", RIGHT}:
        return {"choices": list(credits), "answer": unlisted(right)}
    marks = _tick_all_marks(list(credits.values())) if len(right) > 1 else {"": "0", RIGHT: "100%"}
    return {"choices": {option: marks.get(credit, credit) for option, credit in credits.items()}}


def _tick_all_marks(credits: list[str]) -> Row:
    """Right options share what the part marks leave. A wrong one costs what it would without."""
    parts = [read_amount("choices", credit)[0] for credit in credits if credit not in ("", RIGHT)]
    left, right = Fraction(1) - sum(part for part in parts if part > 0), credits.count(RIGHT)
    if left <= 0:
        raise KenloomError("The part marks add up to 100% or more, so the right options earn none.")
    return {RIGHT: _mark(left / right), "": _mark(Fraction(-1, len(credits) - right))}


def _mark(share: Fraction) -> str:
    return f"{share * 100}%" if (share * 100).denominator == 1 else str(share)


def _blank_row(name: str, blank: Any) -> Row:
    form = key_form(blank if isinstance(blank, dict) else {"text": blank})
    rows = form.tables.get("options") or form.tables["answers"]
    right = [r["text"] for r in rows if r.get("credit", RIGHT) in _FULL_MARKS]
    others = [row["text"] for row in rows if row["text"] not in right]
    answers = {"answer": _EITHER.join(right), "others": _EITHER.join(others)}
    return {"was": name, "name": name, "kind": form.kind} | answers


def _blank(row: Row, before: Any) -> Any:
    if before is not None and row == _blank_row(row["was"], before) | {"name": row["name"]}:
        return before
    if not (answer := _either(row["answer"])):
        raise KenloomError(f"Give the right answer for blank {row['name']}.")
    old = before if isinstance(before, dict) else {}
    kept = {name: old.get(name) for name in ("weight", "form", "tolerance", "ordered", "feedback")}
    if row["kind"] != _kind(old):
        kept = {"weight": kept["weight"]}
    if row["kind"] != "choices":
        return _filled({row["kind"]: answer} | kept)
    right, others = listed(answer), listed(_either(row["others"]))
    was = _option_rows(old, []) if _kind(old) == "choices" else []
    was_right = [r["text"] for r in was if r["credit"] in _FULL_MARKS]
    was_other = {r["text"]: r["credit"] for r in was if r["text"] not in was_right}
    reworded = _rewordings(was_right, right) | _rewordings(list(was_other), others)
    # An option that is still there has only been moved between right and wrong.
    reworded = {o: now for o, now in reworded.items() if o not in (*right, *others)}
    marks = {reworded.get(option, option): credit for option, credit in was_other.items()}
    options = {o: "1" if o in right else marks.get(o) or "0" for o in sorted([*right, *others])}
    remarks = (
        r | {"answer": reworded[_text(r["answer"])]} if _text(r.get("answer")) in reworded else r
        for r in _remarks(kept)
    )
    kept["feedback"] = [r for r in remarks if _text(r.get("answer", right[0])) in options]
    return _filled({"choices": options} | kept)


def _rewordings(before: list[str], now: list[str]) -> Row:
    """Each text that is gone from a list, with the new one that stands in its place."""
    return {
        old: new
        for change, a, a_end, b, b_end in SequenceMatcher(None, before, now).get_opcodes()
        if change == "replace"
        for old, new in zip(before[a:a_end], now[b:b_end], strict=False)
        if new not in before
    }


def _require_distinct(texts: list[str], least: int, what: str) -> None:
    if len(texts) < least or not all(texts):
        raise KenloomError(f"Fill in the {what}: at least {least}, with none left half empty.")
    for text in texts:
        if texts.count(text) > 1:
            raise KenloomError(f"Two of the {what} are the same: {text}")


def _row(table: str, values: Fields) -> Row:
    return {column: _text(values.get(column)) for column in COLUMNS[table]}


def _text(value: Any) -> str:
    return "\n\n".join(str(each).strip() for each in listed(value) if each)


def _either(text: str) -> Any:
    return unlisted([each.strip() for each in text.split(_EITHER) if each.strip()])


def _filled(fields: Fields) -> Fields:
    return {name: value for name, value in fields.items() if value}
