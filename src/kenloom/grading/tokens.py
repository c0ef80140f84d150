"""Typed maths, Unicode maths and LaTeX, cut into the one set of tokens that the grammar reads."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from typing import NamedTuple

from kenloom.errors import KenloomError
from kenloom.grading.characters import plain_characters
from kenloom.grading.numerals import Numerals
from kenloom.grading.values import FUNCTIONS
from kenloom.language import tr

MAX_EXPONENT = 400


class Unreadable(KenloomError):
    """Text that is not maths. The message is for whoever typed it."""


class Piece(NamedTuple):
    type: str
    value: str
    start: int
    end: int


_GREEK = {
    unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda"): letter
    for letter in "αβγδεζηθκλμνξρστφχψω"
}
# Typed without a backslash, the short names would swallow products such as `nu` and `xi`.
_GREEK_WORDS = "alpha beta gamma delta epsilon theta lambda mu rho sigma tau phi omega"

_SPELLINGS = {
    ("_PLUS", "+"): "+",
    ("_MINUS", "-"): "- ー",
    ("_PLUSMINUS", "±"): r"± +/- \pm",
    ("_TIMES", "*"): r"* × · ⋅ ∙ • ∗ \times \cdot \ast",
    ("DIVIDE", ""): "/",
    ("DIVIDE", "÷"): r"÷ \div",
    ("_POWER", "^"): "^ **",
    ("_UNDER", "_"): "_",
    ("_BANG", "!"): "!",
    ("_PERCENT", "%"): r"% \%",
    ("RELATION", "="): r"= == ≈ \approx",
    ("RELATION", "≠"): r"≠ != <> \ne \neq",
    ("RELATION", "<"): r"< \lt",
    ("RELATION", ">"): r"> \gt",
    ("RELATION", "≤"): r"≤ ⩽ <= =< \le \leq \leqslant",
    ("RELATION", "≥"): r"≥ ⩾ >= \ge \geq \geqslant",
    ("_UNION", "∪"): r"∪ \cup",
    ("_COMMA", ","): ", ; &",
    ("_ROW", ""): "\\\\",
    ("OPEN", "("): "(",
    ("OPEN", "["): "[",
    ("OPEN", "{"): r"{ \{",
    ("CLOSE", ")"): ")",
    ("CLOSE", "]"): "]",
    ("CLOSE", "}"): r"} \}",
    ("BAR", "|"): r"| \vert \lvert \rvert",
    ("_FRAC", ""): r"\frac \dfrac \tfrac",
    ("ROOT", "2"): r"√ sqrt Sqrt \sqrt",
    ("ROOT", "3"): "∛ cbrt",
    ("CONSTANT", r"\pi"): r"π pi Pi \pi",
    ("CONSTANT", r"\infty"): r"∞ inf infty infinity Inf Infinity \infty",
    ("SPACE", ""): r"$ \$ € £ ¥ ~ \, \; \: \! \( \) \[ \] \left \right \quad \displaystyle"
    r" \operatorname \mathrm \mathit \text",
}
_FIXED = {spelling: token for token, all_of in _SPELLINGS.items() for spelling in all_of.split()}
_FIXED |= {
    spelling: ("FUNCTION", name)
    for name in FUNCTIONS
    if name != "factorial"
    for spelling in (name, name.capitalize(), rf"\{name}", f"{{{name}}}")
}
_FIXED |= {s: ("LETTER", rf"\{name}") for name, c in _GREEK.items() for s in (c, rf"\{name}")}
_FIXED |= {name: ("LETTER", rf"\{name}") for name in _GREEK_WORDS.split()}
_FIXED |= dict.fromkeys(("Δ", r"\Delta"), ("LETTER", r"\Delta"))


# Calculators' and other countries' names. They could as well be products: asin is a times sin.
_OTHER_NAMES = {
    prefix + name.removeprefix("arc"): name
    for name in FUNCTIONS
    for prefix in ("a", "ar", "arc ", "inv")
    if name.startswith("arc")
}
_OTHER_NAMES |= {"tg": "tan", "ctg": "cot", "cotg": "cot", "cotan": "cot", "arctg": "arctan"}
_OTHER_NAMES |= {"cosec": "csc", "sen": "sin", "arcsen": "arcsin", "lg": "log"}
_OTHER_NAMES |= {name: name for name in FUNCTIONS if name != "factorial"}
_OTHER_NAME = re.compile(
    "|".join(sorted([*_OTHER_NAMES, "sqrt"], key=len, reverse=True)), re.IGNORECASE | re.ASCII
)
_LETTER_AS_TIMES = re.compile(r"[xXхХ](?=\s*\.?[0-9])")


def _alternative(spelling: str) -> str:
    is_command = spelling[0] == "\\" and spelling[-1].isalpha()
    return re.escape(spelling) + ("(?![a-zA-Z])" if is_command else "")


_TOKEN = re.compile(
    "|".join(
        f"(?P<{name}>{pattern})"
        for name, pattern in {
            "word_comma": r",?\s+(?:or|and)\s+|\\text\{\s*(?:or|and)\s*\}",
            "union": r"(?<=[])])\s*U\s*(?=[(\[]|\\left)",
            "space": r"\s+|\\ |(?:°|\\degree|\^\\circ|\^\{\\circ\})(?=\s*(?:[,;]|$))|\.\s*$",
            "name": r"\A(?:[fghpFGHP](?:\^\{?-1\}?)?|[a-zA-Z](?='))'*"
            r"(?:\\left)?\([a-z](?:\\right)?\)(?=\s*=)",
            "begin": r"\\begin\{[bp]?matrix\}|\A\s*\[\s*\[(?=[^][]*\]\s*[],;])",
            "end": r"(?:\\\\\s*)?\\end\{[bp]?matrix\}",
            "short_frac": r"\\[dt]?frac\s*[0-9]\s*[0-9]",
            "index": r"\\sqrt\s*\[",
            "log_base": r"log[0-9]+(?=\()|log[₀-₉]+",
            "raised": r"[⁻⁺]?[⁰¹²³⁴-⁹ⁿˣ]+",
            "vulgar": r"[¼-¾⅐-⅞]",
            "fixed": "|".join(map(_alternative, sorted(_FIXED, key=len, reverse=True))),
            "letter": r"[a-zA-Z]",
        }.items()
    )
)
_MIXED = re.compile(
    r"([0-9]+)(?:\s+([0-9]+)\s*/\s*([0-9]+)(?![0-9.^])"
    r"|\s*\\[dt]?frac\{([0-9]+)\}\{([0-9]+)\}|\s*([¼-¾⅐-⅞]))"
)
_AND = re.compile(r"([0-9]+)(\s+(?:and|und|et|och|&)\s+)", re.IGNORECASE)
_DECORATION = re.compile(r"(?:_\{([a-zA-Z0-9]+)\}|_([0-9]+|[a-zA-Z])|([₀-₉]+))?('*)")
_TYPED_ROW = re.compile(r"\]\s*(?:(\])|[,;]\s*\[)")
_ENDS_OPERAND = {"NUMBER", "MIXED", "LETTER", "CONSTANT", "CLOSE", "_BAR_CLOSE", "_BANG"}


def tokens(typed: str, numerals: Numerals, letters: Collection[str] | None = None) -> list[Piece]:
    """For a response, `letters` are the key's. Others may stand for a function or for times."""
    text = plain_characters(typed)
    found: list[Piece] = []
    start = open_bars = 0
    typed_matrix = False
    while start < len(text):
        previous = found[-1] if found else Piece("", "", 0, 0)
        if number := _number(text, start, numerals, previous):
            made, end = [number[:2]], number.end
        elif typed_matrix and (row := _TYPED_ROW.match(text, start)):
            made, end = [("_END" if row[1] else "_ROW", "")], row.end()
        elif letters is not None and (word := _word(text, start, letters, previous)):
            made, end = [word[:2]], word.end
        elif match := _TOKEN.match(text, start):
            made, end = list(_meaning(match.lastgroup, match[0])), match.end()
            typed_matrix |= match.lastgroup == "begin" and "[" in match[0]
        else:
            stray = re.match(r"\\[a-zA-Z]+|.", text[start:], re.DOTALL)
            raise Unreadable(
                tr(
                    "“{text}” at character {place} is not understood.",
                    text=stray and stray[0],
                    place=start + 1,
                )
            )
        for kind, value in made:
            if kind == "BAR":
                closes = open_bars > 0 and previous.type in _ENDS_OPERAND
                kind = "_BAR_CLOSE" if closes else "_BAR_OPEN"
                open_bars += -1 if closes else 1
            elif kind == "LETTER" and (marks := _DECORATION.match(text, end)):
                below = marks[1] or marks[2] or _plain(marks[3] or "")
                value, end = value + (f"_{{{below}}}" if below else "") + marks[4], marks.end()
                kind = "CONSTANT" if value in ("e", "i") else kind
            found.append(Piece(kind, value, start, end))
        start = end
    return found


def _word(text: str, start: int, letters: Collection[str], previous: Piece) -> Piece | None:
    """What letters stand for, unless the key has the letters that they would multiply by."""
    known = {letter.lower() for letter in letters}
    times = previous.type in ("NUMBER", "CLOSE") and _LETTER_AS_TIMES.match(text, start)
    if times and "x" not in known:
        return Piece("_TIMES", "*", start, start + 1)
    if not (found := _OTHER_NAME.match(text, start)) or found[0] in _FIXED:
        return None
    name = found[0].lower()
    if name in _FIXED:  # The usual name, in any case.
        return None if known >= set(name) else Piece(*_FIXED[name], start, found.end())
    if name[0] in known or not re.match(r"\s*[\w(^\\]", text[found.end() :]):
        return None
    return Piece("FUNCTION", _OTHER_NAMES[name], start, found.end())


def _number(text: str, start: int, numerals: Numerals, previous: Piece) -> Piece | None:
    read = numerals.read(text, start)
    if read is None:
        return None
    if previous.type in ("NUMBER", "MIXED") or (previous.type, previous.end) == ("LETTER", start):
        raise Unreadable(
            tr("An operator is missing before the number at character {place}.", place=start + 1)
        )
    if not numerals.comma_separates and (joined := _AND.match(text, start)):
        # Where no list is expected, "1 and 1/2" is a mixed number.
        text = text[: joined.start(2)] + " " * len(joined[2]) + text[joined.end(2) :]
    if previous.type not in ("_POWER", "_UNDER", "DIVIDE") and (mixed := _MIXED.match(text, start)):
        whole, *rest = filter(None, mixed.groups())
        top, bottom = _plain(rest[0]).split("⁄") if mixed[6] else rest
        if not mixed[4] or int(top) < int(bottom):
            return Piece("MIXED", f"{whole} {top} {bottom}", start, mixed.end())
    digits, end = read
    if abs(int(digits.partition("e")[2] or 0)) > MAX_EXPONENT:
        raise Unreadable(
            tr("The exponent of the number at character {place} is too large.", place=start + 1)
        )
    return Piece("NUMBER", digits, start, end)


def _meaning(rule: str | None, text: str) -> Iterator[tuple[str, str]]:
    match rule:
        case "fixed" if _FIXED[text][0] != "SPACE":
            yield _FIXED[text]
        case "letter":
            yield "LETTER", text
        case "name":
            yield "LETTER", re.sub(r"\\left|\\right", "", re.sub(r"\{?-1\}?", "{-1}", text))
        case "word_comma":
            yield "_COMMA", ","
        case "begin" | "end" | "index" | "union":
            yield f"_{rule.upper()}", ""
        case "short_frac" | "vulgar":
            yield "_FRAC", ""
            for digits in re.findall("[0-9]+" if rule == "vulgar" else "[0-9]", _plain(text)):
                yield from (("OPEN", "{"), ("NUMBER", digits), ("CLOSE", "}"))
        case "log_base":
            yield from (("FUNCTION", "log"), ("_UNDER", "_"))
            yield from (("OPEN", "{"), ("NUMBER", _plain(text[3:])), ("CLOSE", "}"))
        case "raised":
            yield from (("_POWER", "^"), ("OPEN", "{"))
            yield from (piece[:2] for piece in tokens(_plain(text), Numerals()))
            yield "CLOSE", "}"


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text)
