"""The fields of a question of several parts, and what a form's values for them mean.

A form names the options that were picked, and never their places on screen or in the key.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from typing import Any, NamedTuple

from kenloom.course.markup import to_html, to_text
from kenloom.grading import Key, option_letter

Order = Callable[[Key, str], list[int]]
"""The order in which a key's options are shown, given a name for that list."""


class Entry(NamedTuple):
    value: str
    text: str


class Slot(NamedTuple):
    number: int
    label: str
    """Markdown beside the field; for a blank, its name."""
    given: str
    entries: list[Entry]
    """Those of a drop-down list, or nothing where the learner types."""
    lettered: list[str]
    """The options as Markdown, where a drop-down list can hold only their letters."""
    score: float | None
    maths: bool = False


def option_name(option: str) -> str:
    """What a form sends for an option. It comes from the wording alone, and so tells no more."""
    return sha256(json.dumps(option).encode()).hexdigest()[:16]


def options_by_name(key: Key) -> dict[str, str]:
    return {option_name(option): option for option in key.options}


def part_slots(key: Key, order: Order, work: Mapping[str, Any]) -> list[Slot]:
    values, marks = (dict(enumerate(work.get(name, ()))) for name in ("given", "part_scores"))
    slots = []
    for n, (part, options) in enumerate(zip(key.parts, _options(key, order), strict=True)):
        rich = any("<math" in html or "<img" in html for html in map(to_html, options))
        texts = [option_letter(at).upper() if rich else to_text(o) for at, o in enumerate(options)]
        listed = list(map(Entry, map(option_name, options), texts))
        lettered, maths = options if rich else [], part.key.kind != "text"
        slots.append(
            Slot(n + 1, part.label, values.get(n, ""), listed, lettered, marks.get(n), maths)
        )
    return slots


def parts_response(key: Key, given: Sequence[str]) -> tuple[str, ...]:
    values = dict(enumerate(given))
    return tuple(_answer(part.key, values.get(n, "")) for n, part in enumerate(key.parts))


def _answer(key: Key, value: str) -> str:
    return options_by_name(key).get(value, "") if key.options else value


def _options(key: Key, order: Order) -> list[list[str]]:
    """Each part's options as shown. Parts with the same options show them in the same order."""
    return [
        [part.key.options[at] for at in order(part.key, "".join(part.key.options))]
        for part in key.parts
    ]
