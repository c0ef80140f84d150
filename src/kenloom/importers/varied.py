"""What the importers of questions with variables share."""

import re
from collections.abc import Collection
from itertools import count
from typing import Any

from kenloom.authoring.material import Fields
from kenloom.course import Item
from kenloom.course.fields import Reading
from kenloom.course.item_fields import place_of_item, read_item
from kenloom.course.source import as_node
from kenloom.course.variables import is_name
from kenloom.errors import KenloomError

_FIRST_STAND_IN = 0xE000
_STAND_IN = re.compile("[\ue000-\uf8ff]")


class Placeholders:
    """Holds each `@{…}` as one private character while its text is converted to Markdown."""

    def __init__(self) -> None:
        self._marks: dict[str, str] = {}

    def mark(self, formula: str) -> str:
        return self._marks.setdefault(formula, chr(_FIRST_STAND_IN + min(len(self._marks), 0x18FF)))

    def restored(self, fields: Any) -> Any:
        written = {mark: f"@{{{formula}}}" for formula, mark in self._marks.items()}

        def restore(value: Any) -> Any:
            if isinstance(value, dict):
                return {restore(name): restore(entry) for name, entry in value.items()}
            if isinstance(value, list):
                return list(map(restore, value))
            text = str(value).replace("@{", "@@{")
            return _STAND_IN.sub(lambda found: written.get(found[0], found[0]), text)

        return restore(fields)


def usable_name(name: str, taken: Collection[str]) -> str:
    """Other systems allow names that a formula cannot hold, such as `lambda` or `top speed`."""
    plain = re.sub(r"\W", "_", name)
    tries = (f"{plain if is_name(f'{plain}_') else 'v'}_{n}" for n in count(1))
    return (
        plain if is_name(plain) and plain not in taken else next(n for n in tries if n not in taken)
    )


def example_of(fields: Fields, language: str) -> Item:
    """One draw of a varied item. Raises a KenloomError if there is none."""
    reading = Reading(language, defined={"concept": {"any": as_node(None)}})
    item = read_item(reading, "imported", as_node(fields | {"concepts": "any"}))
    for problem in reading.problems:
        if problem.severity == "error":
            raise KenloomError(problem.inside(place_of_item("imported")))
    return item.example
