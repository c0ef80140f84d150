"""How numbers are written: what a comma, a point or a space between digits means."""

import math
import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

# Languages that write 1,5 for one and a half, split by whether they write 1.500 for 1500.
_POINT_GROUPS = "az bs ca da de el es eu gl hr id is it mk nl pt ro sl sr tr vi"
_SPACE_GROUPS = "af be bg cs et fi fr hu hy ka kk lt lv nb nn no pl ru sk sq sv uk uz"
_DECIMAL_POINT_REGIONS = ("de-ch", "it-ch", "es-mx", "es-us", "es-419")

_SPACE = r"(?:[ \u00a0\u2009\u202f]|\\,)"
_COMMA = r"(?:,|\{,\})"


@dataclass(frozen=True, slots=True)
class Numerals:
    decimal_comma: bool = False
    point_groups: bool = False
    comma_separates: bool = False
    """Whether a bare comma always ends a number, as it does in a list."""
    exponents: bool = True
    """Whether `2e-3` is a number, rather than twice e less three."""

    @staticmethod
    def of(language: str) -> "Numerals":
        tag = language.lower().replace("_", "-")
        base = "en" if tag in _DECIMAL_POINT_REGIONS else tag.partition("-")[0]
        point_groups = base in _POINT_GROUPS.split()
        return Numerals(point_groups or base in _SPACE_GROUPS.split(), point_groups)

    def read(self, text: str, start: int) -> tuple[str, int] | None:
        """The number at `start`, with a decimal point and no grouping, and where it ends."""
        found = _pattern(self).match(text, start)
        if not found:
            return None
        whole = re.sub(r"\D", "", found["whole"] or "0")
        decimals = f".{found['decimals']}" if found["decimals"] else ""
        return whole + decimals + found["exponent"].lower(), found.end()

    def two_readings(self, text: str) -> tuple[str, str] | None:
        """For a number such as 2,704, whose mark may group thousands or begin the decimals."""
        if not self.point_groups and (self.decimal_comma or self.comma_separates):
            return None
        mark, decimal = (r"\.", ",") if self.point_groups else (",", ".")
        found = re.search(rf"(?<![\d.,])([1-9]\d{{0,2}}){mark}(\d{{3}})(?![.,]?\d)", text)
        return (f"{found[1]}{decimal}{found[2]}", found[1] + found[2]) if found else None

    def localise(self, key: str) -> str:
        """A key, which has decimal points and separating commas, as a learner would type it."""
        if not self.decimal_comma:
            return key
        return re.sub(r"(?<=\d)\.(?=\d)", ",", re.sub(r"(?<!\\),", ";", key))


AUTHORS = Numerals(comma_separates=True)
"""Keys and Python numbers are read the same way in every language."""


@cache
def _pattern(numerals: Numerals) -> re.Pattern[str]:
    comma = r"\{,\}" if numerals.comma_separates else _COMMA
    marks = [_SPACE]
    if numerals.point_groups:
        marks.append(r"\.")
    if not numerals.decimal_comma:
        marks.append(comma)
    grouped = "|".join(rf"[1-9]\d{{0,2}}(?:{mark}\d{{3}})+(?!\d)" for mark in marks)
    # Another language's grouping is read wherever it can mean nothing else: 1.234,5 or 1,234,567.
    for mark, decimal in ((r"\.", comma), (comma, r"\.")):
        grouped += rf"|[1-9]\d{{0,2}}{mark}\d{{3}}(?:(?:{mark}\d{{3}})+(?!\d)|(?={decimal}\d))"
    exponent = r"(?:[eE][-+]?\d+)?" if numerals.exponents else ""
    return re.compile(
        rf"(?=\.?\d)(?P<whole>{grouped}|\d+)?(?:(?:\.|{comma})(?P<decimals>\d+)|\.(?![.\d]))?"
        rf"(?P<exponent>{exponent})",
        re.ASCII,
    )


def spell(value: object) -> str:
    """Text for a value from Python. A float sheds its binary noise: 0.1 + 0.2 is 0.3."""
    if isinstance(value, str):
        return str.__str__(value)  # A message's English, whatever the reader's language.
    if not isinstance(value, float) or not math.isfinite(value):
        return str(value)
    decimal = f"{value:.15g}"
    if float(decimal) != value and float(ratio := Fraction(value).limit_denominator(1000)) == value:
        return str(ratio)
    return decimal
