"""A number or a date as an Excel cell shows it, in English and with no thousands separators."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_LITERAL = r'"[^"]*"|\\.|\[[^\]]*\]|[_*].'
_SECTION = re.compile(rf"(?:{_LITERAL}|[^;])+")
_NUMBER_PART = re.compile(
    rf"{_LITERAL}|(?P<fraction>(?:[#0,]+\\? +)?[#0?]+/(?:[1-9]\d*|[#0?]+))"
    r"|(?P<digits>[#0?,]*\.?[#0?]+,*(?:[Ee][-+][0#]+)?|General)|.",
    re.I,
)
_DATE_PART = re.compile(rf"{_LITERAL}|am/pm|y+|m+|d+|h+|s+|.", re.I)
_DAY_ZERO = datetime(1899, 12, 30)
_EXACT = Context(prec=700, rounding=ROUND_HALF_UP)


def shown_number(value: float, pattern: str) -> str:
    sections = _SECTION.findall(pattern) or ["General"]
    # A second section is for negative numbers, and writes its own sign or brackets.
    own_sign = value < 0 and len(sections) > 1 and bool(re.search(r"[-(]", sections[1]))
    parts = list(_NUMBER_PART.finditer(sections[own_sign]))
    # Excel keeps 15 digits, so 2.675 rounds up though its double is a little less.
    size = Decimal(f"{abs(value):.15g}") * 100 ** sum(part[0] == "%" for part in parts)
    numeric = [part for part in parts if part.lastgroup]
    if len(numeric) != 1:  # Such as a telephone number's pattern, or text.
        return f"{value:.15g}"
    digits = (_fraction if numeric[0].lastgroup == "fraction" else _digits)(size, numeric[0][0])
    text = "".join(digits if part.lastgroup else _literal(part[0]) for part in parts).strip()
    return "-" * (value < 0 and not own_sign) + text


def shown_date(value: datetime | date | time | timedelta, pattern: str) -> str:
    if isinstance(value, timedelta):
        moment = _DAY_ZERO + value
    elif isinstance(value, time):
        moment = datetime.combine(_DAY_ZERO, value)
    else:
        moment = value if isinstance(value, datetime) else datetime.combine(value, time())
    if pattern == "mm-dd-yy":  # The standard short date, whose order follows the reader's country.
        return moment.date().isoformat()
    parts = _DATE_PART.findall((_SECTION.findall(pattern) or [""])[0])
    codes = [part.lower() for part in parts]
    hour = (moment.hour % 12 or 12) if "am/pm" in codes else moment.hour
    elapsed = int((moment - _DAY_ZERO).total_seconds())
    numbers = {"d": moment.day, "m": moment.month, "h": hour, "s": moment.second}
    numbers |= {"[h": elapsed // 3600, "[m": elapsed // 60, "[s": elapsed}
    named = {"ddd": "%a", "dddd": "%A", "mmm": "%b", "mmmm": "%B", "yy": "%y", "yyyy": "%Y"}
    named["am/pm"] = "%p"
    units = {at: c.strip("[")[0] for at, c in enumerate(codes) if re.fullmatch(r"\[?[ymdhs]+]?", c)}
    order = ["", *units.values(), ""]
    shown = list(map(_literal, parts))
    for at, code in enumerate(codes):
        if code in named:
            shown[at] = moment.strftime(named[code])
    for (at, unit), before, after in zip(units.items(), order, order[2:], strict=False):
        name = "[" * codes[at].startswith("[") + unit
        if codes[at] not in named and name in numbers:
            is_minutes = name == "m" and (before == "h" or after == "s")
            width = len(codes[at].strip("[]"))
            shown[at] = f"{moment.minute if is_minutes else numbers[name]:0{width}}"
    return "".join(shown).strip()


def _literal(part: str) -> str:
    if part.startswith("["):  # A colour or a condition, or else a currency such as [$€-407].
        return part[2:-1].partition("-")[0] if part.startswith("[$") else ""
    return "" if part[0] in "_*" else part[1:] if part[0] == "\\" else part.strip('"')


def _digits(size: Decimal, pattern: str) -> str:
    if pattern.lower() == "general":
        return f"{float(size):.15g}"
    mantissa, exponent, _ = pattern.upper().partition("E")
    size /= 1000 ** (len(mantissa) - len(mantissa.rstrip(",")))
    whole, _, places = mantissa.replace(",", "").partition(".")
    if exponent:
        return f"{float(size):.{len(places)}E}"
    rounded = size.quantize(Decimal(1).scaleb(-len(places)), context=_EXACT)
    units, _, decimals = f"{rounded:f}".partition(".")
    decimals = decimals.rstrip("0").ljust(places.count("0"), "0")
    return units.zfill(whole.count("0")) + (f".{decimals}" if decimals else "")


def _fraction(size: Decimal, pattern: str) -> str:
    below = pattern.partition("/")[2][:9]
    if below[0] in "#0?":
        nearest = Fraction(size).limit_denominator(10 ** len(below) - 1)
        numerator, denominator = nearest.as_integer_ratio()
    else:
        numerator, denominator = round(size * int(below)), int(below)
    whole, rest = divmod(numerator, denominator)
    if " " not in pattern:
        return f"{numerator}/{denominator}"
    return str(whole) if not rest else f"{whole or ''} {rest}/{denominator}".strip()
