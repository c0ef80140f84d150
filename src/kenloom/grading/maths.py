"""Keys for typed maths: numbers, expressions and equations, alone or in lists."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from kenloom.grading.characters import plain_characters
from kenloom.grading.equivalence import EXACT, Tolerance, differ_by_constant, equivalent, pair_off
from kenloom.grading.fields import Fields, Kind, read_amount, read_forms, read_texts
from kenloom.grading.forms import FORMS, STYLES, WORK_IT_OUT, advice_on_form, has_style, subject
from kenloom.grading.key import BadKey, Response, Result
from kenloom.grading.latex import latex
from kenloom.grading.literals import is_worked_out, style
from kenloom.grading.numerals import AUTHORS, Numerals, spell
from kenloom.grading.parser import parse
from kenloom.grading.question import repeats_question
from kenloom.grading.tokens import Unreadable
from kenloom.grading.tree import (
    COMPOUND,
    Node,
    entries,
    isolated,
    letters,
    substitute,
    unlabelled,
    unsigned,
    walk,
)
from kenloom.grading.typed import typed_text
from kenloom.grading.values import magnitude, value
from kenloom.language import current_language, sentences, tr

_E = Node("constant", text="e")
# With this many letters that the key lacks, a response is words: "idk", "seven".
_STRAY_LETTERS = 3
_THOUSANDS = re.compile(r"(?<![\d.])[1-9]\d{0,2},\d{3}(?!\d)")


@dataclass(frozen=True, slots=True)
class MathsKey:
    kind: str
    source: str
    """The first accepted answer, as the author wrote it."""
    accepted: tuple[Node, ...]
    numerals: Numerals
    forms: frozenset[str]
    tolerance: Tolerance
    ordered: bool
    prompt: str

    options = ()
    parts = ()
    guess = 0.0

    @property
    def answer(self) -> str:
        return self.numerals.localise(self.source)

    @property
    def shown(self) -> str:
        return f"${self._latex(self.accepted[0])}$"

    def preview(self, response: str) -> Result:
        try:
            given = self._read(response)
        except Unreadable as error:
            return Result(None, error.message)
        return Result(None, self.doubt(response) or self._not_an_answer(given), self._latex(given))

    def doubt(self, response: Response) -> str:
        """What to ask if the reader's language takes 1.500 for 1500 and the course's does not.

        `grade` never asks it, so that a stored response has the same score whoever is reading.
        """
        reader = Numerals.of(current_language())
        if self.numerals.point_groups or not reader.point_groups or self._has_decimals():
            return ""
        if not (readings := reader.two_readings(plain_characters(typed_text(response)))):
            return ""
        decimal, whole = readings
        # With exactly three places, the decimal would be in doubt again.
        shorter = decimal.rstrip("0").rstrip(",")
        return _which_of(shorter if shorter != decimal else f"{decimal}0", whole)

    def grade(self, response: Response) -> Result:
        try:
            given = self._read(response)
        except Unreadable as error:
            return Result(None, error.message)
        reading = self._latex(given)
        if objection := self._not_an_answer(given):
            return Result(None, objection, reading)
        verdicts = (self._judge(key, given) for key in self.accepted)
        right, message = max(verdicts, key=lambda verdict: (verdict[0], bool(verdict[1])))
        # A function can be its own antiderivative, and the key then differs only by its constant.
        may_repeat = self.forms == {"antiderivative"}
        if right and not may_repeat and repeats_question(given, self.accepted, self.prompt):
            right, message = False, tr("That is the question. Work it out.")
        return Result(float(right), message, reading)

    def _latex(self, tree: Node) -> str:
        return latex(tree, decimal_comma=self.numerals.decimal_comma)

    def _letters(self) -> set[str]:
        return {letter for key in self.accepted for letter in letters(key)}

    def _read(self, response: Response) -> Node:
        text = typed_text(response)
        if isinstance(response, int | float):
            return parse(spell(response), AUTHORS)
        numerals, known = self._numerals_for(text), self._letters()
        if (readings := numerals.two_readings(plain_characters(text))) and self._has_decimals():
            raise Unreadable(_which_of(*readings))
        given = parse(text, numerals, known)
        if numerals.comma_separates and re.search(r"\d,\d", text) and self._has_decimals():
            # In (0,5; 2) or ±0,5, only a decimal comma gives as many values as the key has.
            sizes = set(map(_count_values, self.accepted))
            with suppress(Unreadable):
                other = parse(text, replace(numerals, comma_separates=False), known)
                if _count_values(given) not in sizes and _count_values(other) in sizes:
                    given = other
        # Phones capitalise the first letter.
        recased = {
            name: Node("letter", text=name.swapcase())
            for name in letters(given) - known
            if name.swapcase() in known
        }
        return substitute(given, recased) if recased else given

    def _has_decimals(self) -> bool:
        """Whether a learner has cause to type a decimal mark among fewer than four digits.

        It does not depend on the response, so asking what was meant does not say what is right.
        """
        if self.tolerance != EXACT:
            totals = (unlabelled(entry) for key in self.accepted for entry in entries(key))
            found = (value(total, {}) for total in totals if not letters(total))
            if any(amount is not None and magnitude(amount) < 1000 for amount in found):
                return True
        amounts = (value(n, {}) for key in self.accepted for n in walk(key) if style(n))
        return any(isinstance(a, Fraction) and a.denominator > 1 and abs(a) < 1000 for a in amounts)

    def _numerals_for(self, text: str) -> Numerals:
        """The key says whether a comma separates, and whether an e is Euler's number."""
        nodes = [node for key in self.accepted for node in walk(key)]
        kinds = {node.kind for node in nodes}
        # Semicolons free the comma to be part of a number, except within (1,2); (3,4).
        freed = ";" in text and (self.numerals.decimal_comma or "tuple" not in kinds)
        return replace(
            self.numerals,
            comma_separates=bool(kinds & {"list", "tuple", "plusminus"}) and not freed,
            exponents=_E not in nodes or any(style(node) == "scientific" for node in nodes),
        )

    def _not_an_answer(self, given: Node) -> str:
        """Why readable maths is still no attempt at this kind of question."""
        for entry in entries(given):
            if entry.kind == "relation":
                continue
            if self.kind == "number" and letters(entry):
                return tr("Type just the number, without letters or units.")
            if len(letters(entry) - self._letters()) >= _STRAY_LETTERS:
                return tr("Type maths rather than words.")
            if entry.kind not in COMPOUND and not letters(entry) and value(entry, {}) is None:
                return tr("That has no value, or is too large to work out.")
            if self.kind == "equation" and not any(
                isolated(part) for key in self.accepted for part in entries(key)
            ):
                return tr("Type both sides, with a sign such as = or < between them.")
        return ""

    def _judge(self, key: Node, given: Node) -> tuple[bool, str]:
        keys, givens, ordered = self._line_up(key, given)
        if self.kind == "number" and not all(is_worked_out(unlabelled(g)) for g in givens):
            return False, WORK_IT_OUT
        if len(keys) != len(givens):
            several = tr("Check how many values to give.")
            return False, tr("Give one answer.") if len(keys) == 1 else several
        pairs = pair_off(keys, givens, self._has_value_of, ordered=ordered)
        if pairs is None:
            if ordered and pair_off(keys, givens, self._has_value_of):
                return False, tr("Check the order.")
            return False, _near_miss(keys[0], givens[0]) if len(keys) == 1 else ""
        for entry, match in pairs:
            if "antiderivative" in self.forms and letters(entry) - letters(match):
                return False, tr("Add the constant of integration.")
            if advice := advice_on_form(*_align(entry, match), self.forms):
                return False, sentences(tr("The value is right, but the form is not."), advice)
        return True, ""

    def _line_up(self, key: Node, given: Node) -> tuple[list[Node], list[Node], bool]:
        """The answers on each side, and whether their order counts."""
        keys, givens = entries(key), entries(given)
        if len(keys) > 1 and given.text == "()":
            givens = list(given.parts)
        elif key.text == "()" and given.kind == "list":
            return list(key.parts), givens, True
        # For x = 2, y = 3, only their order says which of two bare numbers is which.
        labels = {found[0] for entry in keys if (found := isolated(entry))}
        bare = any(entry.kind != "relation" for entry in givens)
        return keys, givens, self.ordered or (len(labels) > 1 and bare)

    def _has_value_of(self, key: Node, given: Node) -> bool:
        key, given = _align(key, given)
        if "antiderivative" in self.forms:
            zero = {"C": Node("number", text="0")}
            return differ_by_constant(substitute(key, zero), substitute(given, zero))
        return equivalent(key, given, self.tolerance)


def _which_of(decimal: str, whole: str) -> str:
    return tr(
        "Do you mean {decimal} or {whole}? Type it in one of those ways.",
        decimal=decimal,
        whole=whole,
    )


def _count_values(tree: Node) -> int:
    return sum(
        sum(map(_count_values, entry.parts)) if entry.kind in ("tuple", "union", "matrix") else 1
        for entry in entries(tree)
    )


def _align(key: Node, given: Node) -> tuple[Node, Node]:
    """Let `5` answer `x = 5`, `x = 5` answer `5`, and `51` answer `51%`."""
    if key.kind == "relation":
        if given.kind != "relation" and (labelled := isolated(key)):
            given = Node("relation", (labelled[0], given), "=")
        return key, given
    if (labelled := isolated(given)) and labelled[0].text not in letters(key):
        given = labelled[1]
    if style(key) == "percent":
        return _without_percent(key), _without_percent(given)
    return key, given


def _without_percent(tree: Node) -> Node:
    if tree.kind == "negative":
        return Node("negative", (_without_percent(tree.parts[0]),))
    return tree.parts[0] if tree.kind == "percent" else tree


def _near_miss(key: Node, given: Node) -> str:
    """What to say of a wrong answer that is nearly the key, or is 0.51 for 51%."""
    key, given = unlabelled(key), unlabelled(given)
    if style(key) == "percent" and equivalent(key, given):
        return tr("The value is right, but the form is not.")
    return tr("That is close, but it is not exact.") if _is_rounded(key, given) else ""


def _is_rounded(key: Node, given: Node) -> bool:
    """Whether the response is the key to two or more decimal places."""
    places = len(unsigned(given).text.partition(".")[2])
    if style(given) != "decimal" or places < 2 or letters(key):
        return False
    expected, found = value(key, {}), value(given, {})
    if not isinstance(expected, Fraction | float) or not isinstance(found, Fraction) or not found:
        return False
    step = Fraction(1, 2 * 10**places)
    return found - step <= expected <= found + step


def read_maths_key(kind: str, fields: Fields, prompt: str, language: str) -> MathsKey:
    sources, numerals = read_texts(fields, kind), Numerals.of(language)
    accepted = tuple(_tree(kind, source, numerals) for source in sources)
    forms = read_forms(fields, kind, FORMS[kind])
    answers = [entry for tree in accepted for entry in entries(tree)]
    if kind == "equation" and all(subject(a) and len(letters(a)) == 1 for a in answers):
        forms |= {"solved"}
    if "solved" in forms and not all(map(subject, answers)):
        raise BadKey(
            "form", tr("A solved equation has a letter alone on one side, and the key has not.")
        )
    for form in sorted(forms & STYLES.keys()):
        if not all(has_style(unlabelled(answer), form) for answer in answers):
            raise BadKey(
                "form",
                tr(
                    "The key {source!r} is not itself in {form} form.", source=sources[0], form=form
                ),
            )
    if "antiderivative" in forms and any(answer.kind in COMPOUND for answer in answers):
        raise BadKey("form", tr("An antiderivative is one expression, such as x^2 + C."))
    ordered = spell(fields.get("ordered", False)).lower()
    if ordered not in ("true", "false"):
        raise BadKey("ordered", tr("`ordered` is true or false."))
    tolerance = _tolerance(fields["tolerance"]) if "tolerance" in fields else EXACT
    return MathsKey(
        kind, sources[0], accepted, numerals, forms, tolerance, ordered == "true", prompt
    )


def _tree(kind: str, source: str, numerals: Numerals) -> Node:
    try:
        tree = parse(source)
    except Unreadable as error:
        raise BadKey(
            kind,
            tr("The key {source!r} cannot be read. {error}", source=source, error=error.message),
        ) from None
    ambiguous = r"\d,\d" if numerals.decimal_comma else _THOUSANDS
    if tree.kind == "list" and re.search(ambiguous, source):
        raise BadKey(
            kind,
            tr(
                "{source!r} could be one number or a list. In a key, write numbers as 1500.5, "
                "and put a space after each comma of a list.",
                source=source,
            ),
        )
    for entry in entries(tree):
        if (entry.kind == "relation") != (kind == "equation"):
            fitting = "expression" if kind == "equation" else "equation"
            raise BadKey(
                kind,
                tr(
                    "The key {source!r} is not a valid `{kind}`. Use `{fitting}`.",
                    source=source,
                    kind=kind,
                    fitting=fitting,
                ),
            )
        if kind == "number" and not is_worked_out(entry):
            raise BadKey(
                kind,
                tr("The key {source!r} is not a plain number. Use `expression`.", source=source),
            )
        plain = unsigned(entry).kind == "number" or entry.kind in COMPOUND
        if not plain and not letters(entry) and value(entry, {}) is None:
            raise BadKey(
                kind, tr("The key {source!r} has no value, or is too large.", source=source)
            )
    return tree


def _tolerance(given: object) -> Tolerance:
    amount, relative = read_amount("tolerance", given)
    if amount < 0:
        raise BadKey("tolerance", tr("`tolerance` cannot be negative."))
    return Tolerance(relative=amount) if relative else Tolerance(absolute=amount)


NUMBER, EXPRESSION, EQUATION = (
    Kind(field, ("form", "tolerance", "ordered"), partial(read_maths_key, field), single=True)
    for field in ("number", "expression", "equation")
)
