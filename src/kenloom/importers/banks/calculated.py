"""Moodle's calculated questions, as varied questions."""

import html
import re
from xml.etree.ElementTree import Element

from kenloom.authoring.material import Fields
from kenloom.importers.banks.keys import Answer, number, numeral
from kenloom.importers.banks.question import Unsupported
from kenloom.importers.banks.xml_files import text_at
from kenloom.importers.varied import Placeholders, usable_name
from kenloom.language import tr

_WILDCARD = re.compile(r"\{([^\W\d][^{}<>]{0,60})\}")
_FORMULA = re.compile(r"\{=((?:[^{}]|\{[^{}]*\})++)\}")
# PHP's functions that go by another name here. The brackets are put back once all are done.
_FUNCTIONS = {
    "pi": "pi",
    "pow": "⟨⟨{0}⟩^⟨{1}⟩⟩",
    "log": "ln⟨{0}⟩",
    "log, with a base": "⟨ln⟨{0}⟩/ln⟨{1}⟩⟩",
    "log1p": "ln⟨1+⟨{0}⟩⟩",
    "expm1": "⟨exp⟨{0}⟩-1⟩",
    "fmod": "⟨sign⟨{0}⟩*⟨abs⟨{0}⟩%abs⟨{1}⟩⟩⟩",
    "deg2rad": "radians⟨{0}⟩",
    "rad2deg": "degrees⟨{0}⟩",
}
_MAX_FORMULA = 1_000


class Wildcards:
    """Moodle asks only the sets of values that were made for a question, so those are its `rows`.

    An author may have chosen them by hand. With fewer than two, the ranges are used.
    """

    def __init__(self, element: Element) -> None:
        self._names: dict[str, str] = {}
        self._placeholders = Placeholders()
        sets: dict[str, dict[str, str]] = {}
        ranges: Fields = {}
        for wildcard in element.iterfind("dataset_definitions/dataset_definition"):
            written = text_at(wildcard, "name/text")
            name = self._names[written] = usable_name(written, ["pi", *self._names.values()])
            for item in wildcard.iterfind("dataset_items/dataset_item"):
                if value := text_at(item, "value"):
                    sets.setdefault(text_at(item, "number"), {})[name] = numeral(number(value))
            if found := _range(wildcard):
                ranges[name] = found
        rows = [row for row in sets.values() if len(row) == len(self._names)]
        self._drawn = (
            {"vary": ranges}
            if len(rows) < 2 and len(ranges) == len(self._names)
            else {"rows": rows}
        )
        if self._names and not any(self._drawn.values()):
            raise Unsupported(tr("The export has no values for its wildcards."))

    def marked(self, text: str, style: str = "") -> str:
        """The text, ready to be converted. `style` rounds its formulas."""
        mark, names = self._placeholders.mark, self._names
        text = _FORMULA.sub(lambda found: mark(_decimal(self._formula(found[1]), style)), text)
        return _WILDCARD.sub(lambda f: mark(names[f[1]]) if f[1] in names else f[0], text)

    def worked_out(self, answer: Answer, tolerance_type: str) -> Answer:
        formula, tolerance = self._formula(answer.text), abs(answer.tolerance)
        if tolerance_type == "3":  # Geometric: from the value over 1 + t to the value times that.
            low, high = 1 / (1 + tolerance), 1 + tolerance
            formula = f"({formula}) * {numeral(round((low + high) / 2, 12))}"
            tolerance = round((high - low) / (high + low), 12)
        text = self._placeholders.mark(_decimal(formula, ""))
        return answer._replace(text=text, tolerance=tolerance, relative=tolerance_type != "2")

    def varied(self, item: Fields) -> Fields:
        # With no wildcard, its formulas must still be worked out.
        drawn = self._drawn if self._names else {"where": "true"}
        return drawn | dict(self._placeholders.restored(item))

    def _formula(self, php: str) -> str:
        def named(found: re.Match[str]) -> str:
            if found[1] not in self._names:
                raise Unsupported(tr("The export has no values for {found}.", found=found[0]))
            return self._names[found[1]]

        # In PHP, ^ is no power, and % works on whole numbers.
        plain = " ".join(_WILDCARD.sub(named, html.unescape(php)).split())
        if re.fullmatch(r"[\w\s+\-*/(),.]+", plain):
            while "(" in plain and len(plain) <= _MAX_FORMULA:
                if plain == (plain := re.sub(r"(\w*)\s*\(([^()]*)\)", _call, plain)):
                    break
            if len(plain) <= _MAX_FORMULA:
                return plain.translate(str.maketrans("⟨⟩¦", "(),"))
        raise Unsupported(tr("The formula {php!r} cannot be worked out.", php=php[:60]))


def rounding(answer: Element) -> str:
    """How the formulas in an option are shown: to so many decimals or significant figures."""
    length = text_at(answer, "correctanswerlength")
    if not re.fullmatch("[0-9]", length):
        return ""
    by_figures = text_at(answer, "correctanswerformat") == "2"
    return f".{max(1, int(length))}g" if by_figures else f".{length}f"


def _decimal(formula: str, style: str) -> str:
    """Moodle shows a third as a decimal, never as a fraction."""
    if style:
        return f"{formula}:{style}"
    return f"sigfig({formula}, 12)" if re.search(r"[/^]|\*\*", formula) else formula


def _call(found: re.Match[str]) -> str:
    name, arguments = found[1].lower(), [each.strip() for each in found[2].split(",")]
    name = "log, with a base" if name == "log" and arguments[1:] else name
    if name in _FUNCTIONS and len(arguments) > ("{1}" in _FUNCTIONS[name]):
        return re.sub(
            r"⟨([\w.]+)⟩(?=\^)|(?<=\^)⟨([\w.]+)⟩", r"\1\2", _FUNCTIONS[name].format(*arguments)
        )
    return f"{name}⟨{'¦ '.join(arguments)}⟩"


def _range(wildcard: Element) -> Fields | None:
    low, high, places = (text_at(wildcard, f"{n}/text") for n in ("minimum", "maximum", "decimals"))
    if not (low and high and re.fullmatch("[0-9]", places)):
        return None
    step = numeral(number(f"1e-{places}"))
    return {"from": numeral(number(low)), "to": numeral(number(high)), "step": step}
