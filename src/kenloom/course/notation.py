"""Numbers put into maths as a teacher would write them: `x - 3`, never `1x + -3`.

Nothing here changes the value of the maths.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from kenloom.grading.numerals import Numerals

GAP = "\x01"
"""Stands in a text for each number to be put in."""

Setting = Literal["latex", "key", "prose"]

# How far to look on each side of a number, which keeps the time linear.
_NEAR = 120
_RELATION = r"[=<>≤≥≠]|\\(?:[lgn]eq?|approx)(?![a-z])"
_NOT_LETTERS = re.compile(r"\\(?:text|mathrm|begin|end)\{[^{}]*\}|\\[a-zA-Z]+|[a-zA-Z]{3,}|\bor\b")
_OPERAND = (
    r"(?:[\d)\]}|!%²³]|(?<![a-zA-Z\\])[a-zA-Z]{1,2}|\\(?:pi|theta|alpha|beta)|\\[a-z]+ ?[a-z]\b)"
)
_OPERAND_IN_PROSE = r"(?:[\d)²³]|(?<![a-zA-Z])[xyz])"
_SIGN = re.compile(r"([-+−])\s*\Z")
_TIMES = re.compile(r"(?:[*/×÷·±]|\\(?:times|cdot|div|pm|mp|sin|cos|tan|ln|log))\s*\Z")
_FACTOR = re.compile(r"(?:[\d)]|(?<![a-zA-Z\\])[a-zA-Z]|frac\{[^{}]*\}\{[^{}]*\})\s*\Z")
_DIVIDED = re.compile(r"(?:[/÷^]|\\div|\*\*)\s*-?\Z")
_ARGUMENT = re.compile(r"(?:[\^_]|\\sqrt|\\[dt]?frac(?:\{[^{}]*\})?)\s*\Z")
_BASE = re.compile(r"(?<!_)[a-zA-Z)](\^\{?)\Z")
_POWER = re.compile(r"\s*(?:\^(?!\{?\\circ)|[²³])")
_MULTIPLIED = re.compile(
    rf"(?!e[-+]?[\d{GAP}])(?=[a-zA-Z])"
    r"| ?(?=[xyz](?![a-zA-Z])|\\(?:pi|theta|sqrt|sin|cos|tan|ln|log))"
)
_UNKNOWN_IN_PROSE = re.compile(r"(?<![a-zA-Z])[xyz](?![a-zA-Z])")
_LETTERS_OF_A_TERM = re.compile(
    r"(?:[a-zA-Z](?:\^(?:\d|\{\d+\}))?){0,3}"
    rf"(?=\s*(?:[-+,)\]}}]|[.?](?!\d)|{_RELATION}|\\right|\Z))"
)
_OPENING = re.compile(rf"(?:\A|[({{\[,]|{_RELATION})\s*\Z")


class Number(NamedTuple):
    text: str
    """Such as -3, 2.50, 1/3 or 6.02e23."""
    signed: bool = False
    """Whether its sign takes the place of the + before it, even in plain arithmetic."""
    bracketed: bool = False
    """Whether it always has brackets when it is negative."""
    grouped: bool = False


def with_numbers(text: str, numbers: Iterator[Number], setting: Setting, language: str) -> str:
    done, rest = "", text
    while GAP in rest:
        start, _, rest = rest.partition(GAP)
        done += start
        place = _Place(done[-_NEAR:], rest[:_NEAR], setting, Numerals.of(language))
        place.put(next(numbers))
        done, rest = done[:-_NEAR] + place.before, place.after + rest[_NEAR:]
    return done + rest


class _Place:
    """The text on each side of a gap. `put` adds the number to `before`, and may alter both."""

    def __init__(self, before: str, after: str, setting: Setting, numerals: Numerals) -> None:
        self.before, self.after, self.setting, self.numerals = before, after, setting, numerals
        self.in_prose = setting == "prose"
        side = f"{re.split(_RELATION, before)[-1]} {re.split(_RELATION, after)[0]}"
        self.in_algebra = bool(
            _UNKNOWN_IN_PROSE.search(side)
            if self.in_prose
            else re.search("[a-zA-Z]", _NOT_LETTERS.sub("", side))
        )

    def put(self, number: Number) -> None:
        negative, size = number.text.startswith("-"), number.text.removeprefix("-")
        digits = self._digits(size, number.grouped)
        if re.search(r"\d[eE][-+]?\Z" if negative else r"\d[.,eE]?\Z", self.before):
            self.before += "-" * negative + digits  # It goes on with a number, as in 0.@{n}.
        elif number.text == "1" and self._drop_first_power():
            pass
        elif not self.in_prose and _ARGUMENT.search(self.before):
            whole = "-" * negative + digits
            bare = len(whole) == 1 and self.before.endswith(("^", "_"))
            self.before += whole if bare and not self.after[:1].isdigit() else f"{{{whole}}}"
        elif self._needs_brackets(number, negative, size):
            self.before += f"({'-' * negative}{digits})"
        elif not (size == "0" and self.in_algebra and self._drop_zero_term()):
            if negative:
                self._put_minus(number.signed)
            if not (size == "1" and self._drop_unit_factor()):
                self.before += digits

    def _digits(self, size: str, grouped: bool) -> str:
        if self.setting == "key":
            return size
        latex, comma = self.setting == "latex", self.numerals.decimal_comma
        if "/" in size:
            return re.sub("(.*)/(.*)", r"\\frac{\1}{\2}", size) if latex else size
        size, _, power = size.partition("e")
        whole, _, decimals = size.partition(".")
        mark, space = ("{,}", r"\,") if latex else (",", "\u202f")
        if grouped and whole:
            whole = f"{int(whole):,}".replace(",", space if comma else mark)
        size = whole + (f"{mark if comma else '.'}{decimals}" if decimals else "")
        if not power:
            return size
        return rf"{size} \times 10^{{{int(power)}}}" if latex else f"{size} × 10^{int(power)}"

    def _sign_before(self) -> tuple[re.Match[str] | None, bool]:
        """Any + or - just before, and whether it joins two terms."""
        if not (sign := _SIGN.search(self.before)):
            return None, False
        head = self.before[: sign.start()]
        operand = _OPERAND_IN_PROSE if self.in_prose else _OPERAND
        joins = bool(re.search(rf"{operand}\s*\Z", head))
        # In prose it may be a dash, a hyphen or a bullet.
        is_sign = not self.in_prose or joins or (sign[0] == "-" and not head[-1:].isalpha())
        return (sign if is_sign else None), joins

    def _needs_brackets(self, number: Number, negative: bool, size: str) -> bool:
        compound = "/" in size or "e" in size
        raised = _POWER.match(self.after) or (
            not self.in_prose and self.after.startswith(("!", "**"))
        )
        if raised and (negative or compound):
            return True
        if compound and _DIVIDED.search(self.before) and (self.setting != "latex" or "e" in size):
            return True
        if "/" in size and self.setting != "latex" and re.match(r"[a-zA-Z(\\]", self.after):
            return True
        if not negative or number.bracketed:
            return negative
        if self._sign_before()[0]:
            # In arithmetic, 5 - (-3) is the question, and 5 + 3 would be half of its answer.
            return not (number.signed or self.in_algebra)
        if self.in_prose:
            return bool(re.search(r"[\d)]\s*[*/×÷·^]\s*\Z", self.before))
        return bool(_TIMES.search(self.before) or _FACTOR.search(self.before))

    def _put_minus(self, signed: bool) -> None:
        sign, joins = self._sign_before()
        if not (sign := sign or (_SIGN.search(self.before) if signed else None)):
            self.before += "-"
            return
        head, space = self.before[: sign.start()], sign[0][1:]
        opposite = "-" if sign[1] == "+" else "+"
        opens = _OPENING.search(head) or (self.in_prose and not joins)
        self.before = head if opposite == "+" and opens else head + opposite + space

    def _drop_first_power(self) -> bool:
        if self.in_prose or not self.in_algebra or not (base := _BASE.search(self.before)):
            return False
        closing = "}" if base[1].endswith("{") else ""
        if not self.after.startswith(closing) or re.match(
            rf"[\d{GAP}]", self.after[len(closing) :]
        ):
            return False
        self.before, self.after = self.before[: base.start(1)], self.after[len(closing) :]
        return True

    def _drop_unit_factor(self) -> bool:
        if _DIVIDED.search(self.before):
            return False
        if self.in_prose:
            return bool(_UNKNOWN_IN_PROSE.match(self.after))
        if self.setting == "latex" and re.fullmatch("[a-wA-Z]+", self.after) and not self.before:
            return False  # A number and letters alone may be a measurement, such as 1m.
        if found := _MULTIPLIED.match(self.after):
            self.after = self.after[found.end() :]
            return True
        return self.in_algebra and self.after.startswith(("(", r"\left("))

    def _drop_zero_term(self) -> bool:
        term = _LETTERS_OF_A_TERM.match(self.after)
        if not term or (self.in_prose and term[0] and not _UNKNOWN_IN_PROSE.match(term[0])):
            return False
        (sign, joins), rest = self._sign_before(), self.after[term.end() :]
        head = self.before[: sign.start()] if sign else self.before
        if joins:
            self.before, self.after = head.rstrip(), rest
            return True
        if not _OPENING.search(head) and not (self.in_prose and term[0]):
            return False
        following = re.match(r"\s*([-+])\s*", rest)
        self.before = head + (following[1].strip("+") if following else "0")
        self.after = rest[following.end() :] if following else rest
        return True
