"""Multiple choice: pick one option, or tick several."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from kenloom.authoring.existing import listed, unlisted
from kenloom.authoring.material import Fields
from kenloom.errors import KenloomError
from kenloom.grading import Key
from kenloom.grading.choice import TWO_WAY
from kenloom.grading.fields import read_amount
from kenloom.language import tr
from kenloom.web.common.entries import Column, Row, Table
from kenloom.web.common.kinds.kind import (
    EITHER,
    NO_PART_MARKS,
    Given,
    KeyForm,
    QuestionKind,
    Work,
    either,
    remarks_of,
    require_distinct,
    text_of,
)
from kenloom.web.common.slots import Order, option_name, options_by_name

RIGHT = "right"
FULL_MARKS = (RIGHT, "1", "100%")
_CREDITS = {"": tr("Wrong"), RIGHT: tr("Right")} | {
    s: s for s in ("75%", "50%", "25%", "-50%", "-100%")
}
_COLUMNS = (
    Column("was", widget="hidden"),
    Column("text", tr("Option")),
    Column("credit", tr("Mark"), "select", _CREDITS),
    Column("say", tr("Feedback (optional)")),
)


class Option(NamedTuple):
    name: str
    text: str
    picked: bool


class Choice(QuestionKind):
    field = "choices"
    key_kinds = ("choice", "choices")
    label = tr("Multiple choice")
    template = "kinds/choice.html"
    tables = (Table("options", _COLUMNS, 4),)
    settings = ("right_option",)
    """In a varied question, a formula may say which option is right."""
    rules = {"several": tr("Let learners tick several, even if only one is right")} | NO_PART_MARKS

    def widget(self, key: Key, order: Order, work: Work) -> list[Option]:
        given, texts = work.get("given", ()), (key.options[at] for at in order(key, ""))
        return [Option(option_name(text), text, option_name(text) in given) for text in texts]

    def response(self, key: Key, given: Sequence[str]) -> Given:
        picked = tuple(text for name, text in options_by_name(key).items() if name in given)
        return picked if key.kind == "choices" or len(picked) != 1 else picked[0]

    def offers(self, key: Key, given: Sequence[str]) -> bool:
        return options_by_name(key).keys() >= set(given)

    def fixed_options(self, key: Key) -> object:
        """A pick of one option stays fair while the right one is the same."""
        return key.answer if key.kind == "choice" else super().fixed_options(key)

    def form(self, item: Fields) -> KeyForm:
        form = self.form_with(option_rows(item, [r for r in remarks_of(item) if "answer" in r]))
        options = [row["text"] for row in form.tables["options"]]
        answers = map(text_of, listed(item.get("answer")))
        formulas = [answer for answer in answers if "@{" in answer and answer not in options]
        form.settings = {"right_option": EITHER.join(formulas)}
        if isinstance(item.get("answer"), list) and len(item["answer"]) == 1:
            form.forms = ["several"]
        return form

    def fields(self, form: KeyForm, before: Fields) -> Fields:
        rows = form.tables["options"]
        remarks = [{"answer": row["text"], "say": row["say"]} for row in rows if row["say"]]
        formulas = listed(either(form.settings.get("right_option", "")))
        return _choice_fields(rows, formulas) | {"feedback": remarks}


def option_rows(item: Fields, remarks: list[Fields]) -> list[Fields]:
    right = [text_of(answer) for answer in listed(item.get("answer"))]
    choices = item.get("choices")
    if choices is None:
        right = [right[0].capitalize()]
        choices = next(pair for pair in TWO_WAY if right[0] in pair)
    if not isinstance(choices, dict):
        choices = {option: RIGHT if text_of(option) in right else "" for option in choices}
    elif len(full := [o for o, credit in choices.items() if text_of(credit) in FULL_MARKS]) == 1:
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
    exact = text_of(answer) in map(text_of, choices)
    fold = str if exact else str.casefold
    return fold(text_of(answer)) == fold(text_of(option))


def _choice_fields(rows: list[Row], formulas: list[str]) -> Fields:
    require_distinct(
        [row["text"] for row in rows],
        2,
        tr("Fill in the options: at least 2, with none left half empty."),
    )
    credits = {row["text"]: row["credit"] for row in rows}
    if not (formulas or any(credits.values())):
        raise KenloomError(tr("Mark at least one option as right."))
    right = [option for option, credit in credits.items() if credit == RIGHT]
    if set(credits.values()) <= {"", RIGHT}:
        return {"choices": list(credits), "answer": unlisted(right + formulas)}
    if formulas:
        raise KenloomError(tr("Part marks cannot go with a formula for the right option."))
    marks = _tick_all_marks(list(credits.values())) if len(right) > 1 else {"": "0", RIGHT: "100%"}
    return {"choices": {option: marks.get(credit, credit) for option, credit in credits.items()}}


def _tick_all_marks(credits: list[str]) -> Row:
    """Right options share what the part marks leave. A wrong one costs what it would without."""
    parts = [read_amount("choices", credit)[0] for credit in credits if credit not in ("", RIGHT)]
    left, right = Fraction(1) - sum(part for part in parts if part > 0), credits.count(RIGHT)
    if left <= 0:
        raise KenloomError(
            tr("The part marks add up to 100% or more, so the right options earn none.")
        )
    return {RIGHT: _mark(left / right), "": _mark(Fraction(-1, len(credits) - right))}


def _mark(share: Fraction) -> str:
    return f"{share * 100}%" if (share * 100).denominator == 1 else str(share)
