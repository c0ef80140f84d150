"""The fields of a question of several parts, and what a form's values for them mean.

A form names the options that were picked, and never their places on screen or in the key.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from kenloom.course.markup import to_html, to_text
from kenloom.grading import Key, blank_marker, option_letter
from kenloom.web.common.fingerprints import option_name, options_by_name

Order = Callable[[Key, str], list[int]]
"""The order in which a key's options are shown, given a name for that list."""

_FIRST_STAND_IN = 0xF0000  # Private characters, which Markdown and maths pass through whole.
_TAG_OR_STAND_IN = re.compile(r'<(?:"[^"]*"|[^">])*>|[\U000f0000-\U000f00ff]')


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


def slots_of(key: Key, order: Order, given: Sequence[str], scores: Sequence[float]) -> list[Slot]:
    values, marks = dict(enumerate(given)), dict(enumerate(scores))
    if key.kind == "ordering":
        entries = (key.options[at] for at in order(key, ""))
        return [
            Slot(n + 1, entry, values.get(n, ""), _places(key, entry), [], None)
            for n, entry in enumerate(entries)
        ]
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


def response_in(key: Key, given: Sequence[str]) -> tuple[str, ...]:
    if key.kind == "ordering":
        named = options_by_name(key)
        at_place = {place: name for name, _, place in (value.partition(":") for value in given)}
        return tuple(named.get(at_place.get(str(n + 1), ""), "") for n in range(len(named)))
    values = dict(enumerate(given))
    return tuple(_answer(part.key, values.get(n, "")) for n, part in enumerate(key.parts))


def cloze_html(prompt: str, slots: Sequence[Slot], base: str, *, focus: bool) -> SafeString:
    """The prompt with each blank's field in its place, or after it if that place is not text."""
    fields = {}
    for slot in slots:
        stand_in = chr(_FIRST_STAND_IN + slot.number)
        prompt = prompt.replace(blank_marker(slot.label), stand_in)
        context = {"slot": slot, "blank": True, "focus": focus and slot.number == 1}
        fields[stand_in] = render_to_string("hyperbook/slot.html", context)

    def place(found: re.Match[str]) -> str:
        return fields.pop(found[0], found[0]).strip()

    html = _TAG_OR_STAND_IN.sub(place, to_html(prompt, base=base))
    return SafeString(html + "".join(fields.values()))


def _answer(key: Key, value: str) -> str:
    return options_by_name(key).get(value, "") if key.options else value


def _places(key: Key, entry: str) -> list[Entry]:
    """The places that an ordering's entry can be given, from 1."""
    name = option_name(entry)
    return [Entry(f"{name}:{n + 1}", str(n + 1)) for n in range(len(key.options))]


def _options(key: Key, order: Order) -> list[list[str]]:
    """Each part's options as shown. Parts with the same options show them in the same order."""
    return [
        [part.key.options[at] for at in order(part.key, "".join(part.key.options))]
        for part in key.parts
    ]
