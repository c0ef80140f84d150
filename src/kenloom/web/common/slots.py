"""The fields of a question of several parts, and what a form's values for them mean.

A form holds places on screen and never an author's order, which would give the key away.
"""

import re
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from kenloom.course.markup import to_html, to_text
from kenloom.grading import Key, blank_marker, option_letter

Order = Callable[[Key, str], list[int]]
"""The order in which a key's options are shown, given a name for that list."""

_FIRST_STAND_IN = 0xF0000  # Private characters, which Markdown and maths pass through whole.
_TAG_OR_STAND_IN = re.compile(r'<(?:"[^"]*"|[^">])*>|[\U000f0000-\U000f00ff]')


class Slot(NamedTuple):
    number: int
    label: str
    """Markdown beside the field; for a blank, its name."""
    given: str
    entries: list[str]
    """Plain text for a drop-down list, or nothing where the learner types."""
    lettered: list[str]
    """The options as Markdown, where a drop-down list can hold only their letters."""
    score: float | None
    maths: bool = False


def slots_of(key: Key, order: Order, given: Sequence[str], scores: Sequence[float]) -> list[Slot]:
    values, marks = dict(enumerate(given)), dict(enumerate(scores))
    if key.kind == "ordering":
        places = [str(place) for place in range(1, len(key.options) + 1)]
        entries = (key.options[at] for at in order(key, ""))
        return [Slot(n + 1, e, values.get(n, ""), places, [], None) for n, e in enumerate(entries)]
    slots = []
    for n, (part, options) in enumerate(zip(key.parts, _options(key, order), strict=True)):
        rich = any("<math" in html or "<img" in html for html in map(to_html, options))
        texts = [option_letter(at).upper() if rich else to_text(o) for at, o in enumerate(options)]
        lettered, maths = options if rich else [], part.key.kind != "text"
        slots.append(
            Slot(n + 1, part.label, values.get(n, ""), texts, lettered, marks.get(n), maths)
        )
    return slots


def response_in(key: Key, order: Order, given: Sequence[str]) -> tuple[str, ...]:
    if key.kind == "ordering":
        at_place = dict(zip(given, (key.options[at] for at in order(key, "")), strict=False))
        return tuple(at_place.get(str(place), "") for place in range(len(key.options)))
    return tuple(
        {str(at): option for at, option in enumerate(options)}.get(value, "") if options else value
        for options, value in zip_longest(_options(key, order), given, fillvalue="")
    )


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


def _options(key: Key, order: Order) -> list[list[str]]:
    """Each part's options as shown. Parts with the same options show them in the same order."""
    return [
        [part.key.options[at] for at in order(part.key, "".join(part.key.options))]
        for part in key.parts
    ]
