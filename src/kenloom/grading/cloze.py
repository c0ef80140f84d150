"""A key for blanks in the prompt, each with a key of its own."""

import re
from collections.abc import Mapping

from kenloom.errors import did_you_mean
from kenloom.grading.choice import CHOICE
from kenloom.grading.fields import Fields, Kind, is_all_or_nothing, read_amount, read_pairs
from kenloom.grading.key import BadKey, Part
from kenloom.grading.maths import EQUATION, EXPRESSION, NUMBER
from kenloom.grading.parts import PartsKey
from kenloom.grading.reading import fields_of, read_one_of
from kenloom.grading.text import TEXT
from kenloom.language import tr

_BLANK_KINDS = (CHOICE, TEXT, NUMBER, EXPRESSION, EQUATION)
_BLANK_FIELDS = (*fields_of(_BLANK_KINDS), "weight")
_MARKER = re.compile(r"\[\[(\w+)\]\]")


def blank_marker(name: str) -> str:
    """What stands for a blank in a cloze item's prompt."""
    return f"[[{name}]]"


def _read(fields: Fields, prompt: str, language: str) -> PartsKey:
    blanks, marked = read_pairs(fields, "blanks", "name: {key}"), _MARKER.findall(prompt)
    for name in blanks:
        if marked.count(name) != 1:
            raise BadKey(
                "blanks",
                tr("The prompt needs {marker} once, for that blank.", marker=blank_marker(name)),
            )
    # The parts go in reading order, whatever order the author listed them in.
    names = sorted(blanks, key=marked.index)
    parts = tuple(_blank(name, blanks[name], language) for name in names)
    return PartsKey("cloze", parts, is_all_or_nothing(fields, "blanks"))


def _blank(name: str, given: object, language: str) -> Part:
    fields = given if isinstance(given, Mapping) else {"text": given}
    try:
        for field in fields:
            if field not in _BLANK_FIELDS:
                advice = did_you_mean(str(field), _BLANK_FIELDS)
                raise BadKey(
                    field, tr("A blank has no field {field!r}.{advice}", field=field, advice=advice)
                )
        key = read_one_of(_BLANK_KINDS, fields, "", language)
        if key.kind == "choices":
            raise BadKey("choices", tr("A blank takes one option, not several."))
        if not 0 < (weight := read_amount("weight", fields.get("weight", 1))[0]) <= 1_000_000:
            raise BadKey("weight", tr("`weight` must be above 0, and at most a million."))
    except BadKey as error:
        raise BadKey(
            "blanks", tr("In blank {name!r}: {error}", name=name, error=error.message)
        ) from None
    return Part(name, key, float(weight))


CLOZE = Kind("blanks", ("form",), _read)
