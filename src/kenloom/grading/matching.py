"""A key for matching each of several things with an option."""

from fractions import Fraction

from kenloom.grading.choice import ChoiceKey
from kenloom.grading.fields import (
    MAX_OPTIONS,
    Fields,
    Kind,
    is_all_or_nothing,
    read_pairs,
    read_texts,
)
from kenloom.grading.key import BadKey, Part
from kenloom.grading.parts import PartsKey, neutral_order
from kenloom.language import tr


def _read(fields: Fields, prompt: str, language: str) -> PartsKey:
    pairs = read_pairs(fields, "matches", "prompt: its match")
    matches = read_texts({"matches": list(pairs.values())}, "matches")
    extra = read_texts(fields, "distractors") if "distractors" in fields else ()
    options = neutral_order(matches + extra)
    if not 2 <= len(options) <= MAX_OPTIONS:
        raise BadKey(
            "matches", tr("There must be 2 to {most} different answers to match.", most=MAX_OPTIONS)
        )
    keys = (ChoiceKey(options, tuple(Fraction(o == match) for o in options)) for match in matches)
    return PartsKey("matching", tuple(map(Part, pairs, keys)), is_all_or_nothing(fields, "matches"))


MATCHING = Kind("matches", ("distractors", "form"), _read)
