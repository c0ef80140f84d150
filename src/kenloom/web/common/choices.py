"""The order in which a question's options are shown."""

import re
from collections.abc import Iterator, Sequence
from random import Random

from kenloom.course import Hint, Item
from kenloom.grading.key import Key
from kenloom.web.common.kinds import kind_of

_ABOUT_OTHER_OPTIONS = re.compile(
    r"\b(above|below|all|both|neither|none|other|these|previous|true|false|yes|no)\b"
    r"|\b([a-e1-5]|i+) (and|or|&|und|oder|et|ou|y|en|och) ([a-e1-5]|i+|iv)\b"
    r"|^\W*([a-e]|i+|iv)([.):]\s|\W*$)",
    re.IGNORECASE,
)
_ABOUT_POSITIONS = re.compile(
    r"\b(option|choice|answer)s? \(?[a-e1-5]\b|(^|\s)\([a-e]\)"
    r"|\b(first|second|third|fourth|last) (option|choice|answer|one)",
    re.IGNORECASE,
)


def option_order(item: Item, key: Key, language: str, seed: str) -> list[int]:
    """The author's positions, shuffled the same way for a seed, unless their order may matter.

    Wording that depends on the order is recognised in English only. In other languages the last
    option, which may say "none of the above", stays last.
    """
    count, in_english = len(key.options), language.lower().startswith("en")
    wording = item.prompt, item.solution, *_texts(item.hints)
    if kind_of(key).must_shuffle:
        moved = count
    elif _order_matters(key.options, wording):
        moved = 0
    else:
        moved = count if in_english else max(count - 1, 0)
    order = list(range(moved))
    Random(seed).shuffle(order)
    return [*order, *range(moved, count)]


def _order_matters(options: Sequence[str], wording: Sequence[str]) -> bool:
    return any(map(_ABOUT_OTHER_OPTIONS.search, options)) or any(
        map(_ABOUT_POSITIONS.search, wording)
    )


def _texts(hints: tuple[Hint, ...]) -> Iterator[str]:
    for hint in hints:
        yield hint.text
        yield from _texts(hint.hints)
