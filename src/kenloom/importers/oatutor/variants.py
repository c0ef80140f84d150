"""A step's variants as one varied item.

Each variant is converted on its own, since its values are LaTeX that decides the kind of key.
The words that then differ become the columns of `rows`.
"""

import re
from collections.abc import Sequence
from typing import Any

from kenloom.authoring.material import Fields
from kenloom.errors import KenloomError
from kenloom.importers.varied import example_of
from kenloom.language import tr

_PIECE = re.compile(r"\d+(?:\.\d+)?|\\?[^\W\d]+|.", re.DOTALL)
_SHAPE = tr("They do not all have the same kind of answer, options and hints.")

Columns = dict[tuple[str, ...], str]
"""The name of each list of values."""


def as_rows(variants: Sequence[Fields], language: str) -> Fields:
    """Raises a KenloomError if they differ in more than their wording."""
    columns: Columns = {}
    credit = {name: value for name, value in variants[0].items() if name == "credit"}
    merged = _merged(
        [{n: v for n, v in each.items() if n != "credit"} for each in variants], columns
    )
    if not columns:
        return variants[0]
    rows = [{name: values[n] for values, name in columns.items()} for n in range(len(variants))]
    example_of(item := {"rows": rows} | merged | credit, language)
    return dict(item)


def _merged(versions: Sequence[Any], columns: Columns) -> Any:
    first = versions[0]
    if any(type(each) is not type(first) for each in versions):
        raise KenloomError(_SHAPE)
    if isinstance(first, str):
        return _text(versions, columns)
    if any(len(each) != len(first) for each in versions):
        raise KenloomError(_SHAPE)
    if isinstance(first, list):
        return [_merged(entries, columns) for entries in zip(*versions, strict=True)]
    if any(each.keys() != first.keys() for each in versions):
        raise KenloomError(_SHAPE)
    return {name: _merged([each[name] for each in versions], columns) for name in first}


def _text(versions: Sequence[str], columns: Columns) -> str:
    def slot(values: Sequence[str]) -> str:
        if len(set(values)) == 1:
            return values[0].replace("@{", "@@{")
        return f"@{{{columns.setdefault(tuple(values), f'v{len(columns) + 1}')}}}"

    pieces = [_PIECE.findall(text) for text in versions]
    if len(set(map(len, pieces))) == 1:
        places = list(zip(*pieces, strict=True))
        # A value in a row has no space around it, so a space cannot be one.
        if all(len(set(place)) == 1 or all(map(str.strip, place)) for place in places):
            return "".join(map(slot, places))
    start = next(
        (n for n, at in enumerate(zip(*pieces, strict=False)) if len(set(at)) > 1),
        min(map(len, pieces)),
    )
    while start and not all(each[start:] and each[start].strip() for each in pieces):
        start -= 1
    return slot(["".join(pieces[0][:start])]) + slot(["".join(each[start:]) for each in pieces])
