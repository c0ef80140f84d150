"""The headings of `:::` blocks."""

import re
from typing import NamedTuple

from kenloom.language import tr

STRETCHTEXT = {"explain": tr("Explanation"), "detail": tr("More detail")}
"""The blocks that fold, and the title of one that has none."""
KINDS = (*STRETCHTEXT, "when", "otherwise")

_OPEN_WHEN = re.compile(r"\|\s*when\b")


class Heading(NamedTuple):
    kind: str
    title: str
    condition: str | None


def heading(info: str) -> Heading:
    """`info` is what follows the colons."""
    kind, rest, *_ = [*info.split(maxsplit=1), "", ""]
    if kind == "when":
        return Heading(kind, "", rest.strip())
    title, *condition = _OPEN_WHEN.split(rest, maxsplit=1)
    return Heading(kind, title.strip(), condition[0].strip() if condition else None)
